"""Read a router's decision log for the classic mistakes. It needs no labels."""

import json
from collections import Counter, defaultdict
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from os import PathLike
from pathlib import Path
from random import Random

import numpy as np
from bm25s.stopwords import STOPWORDS_EN_PLUS, STOPWORDS_SPANISH
from pydantic import TypeAdapter, ValidationError
from sklearn.metrics import roc_auc_score

from ..blocks.encoder import Embed
from ..blocks.scorers import Array, Vocabulary, tokens, unit
from ..files.text import plural
from ..llm import explain
from ..routing import LOG_VERSION, Route

MAX_LOG_BYTES = 500_000_000
CATCH_ALLS = ("general", "other", "others", "misc", "unknown", "otro", "otros")
CROWDED = 0.4  # a catch-all's share of the traffic
DOUBTFUL = 0.8
FEWEST, MOST = 10, 60  # different messages of a category, to compare it with another
ALIKE = 0.7  # the area under the ROC curve, where 0.5 is a coin's
COMMON_WORDS = {part for word in (*STOPWORDS_EN_PLUS, *STOPWORDS_SPANISH) for part in tokens(word)}


@dataclass(frozen=True)
class Finding:
    kind: str  # catch_all, too_alike, too_many or doubtful
    summary: str
    about: tuple[str, ...] = ()  # the catch-all's telling words, or the categories concerned
    examples: tuple[str, ...] = ()


def review(
    log: Iterable[Route],
    *,
    handlers: int | None = None,
    catch_alls: Collection[str] = CATCH_ALLS,
    encoder: Embed | None = None,
) -> list[Finding]:
    """What looks wrong, given the number of distinct `handlers`.

    Undecided messages count with the `catch_alls`. An `encoder` compares categories by meaning as
    well as by wording.
    """
    routes, vague = list(log), {name.casefold() for name in catch_alls}
    if not routes:
        raise ValueError("the log holds no decisions")
    if handlers is not None and handlers < 1:
        raise ValueError(f"handlers must be 1 or more, not {handlers}")
    traffic, swallowed = defaultdict(list), []
    for route in routes:
        if route.decided and route.category and route.category.casefold() not in vague:
            traffic[route.category].append(route.message)
        else:
            swallowed.append(route.message)
    findings = []
    if len(swallowed) > CROWDED * len(routes):
        findings.append(_catch_all(swallowed, [m for own in traffic.values() for m in own]))
    findings.extend(_too_alike(traffic, encoder))
    used = sorted({route.category for route in routes if route.decided and route.category})
    if handlers and len(used) > 2 * handlers:
        summary = plural(
            handlers,
            "{used} categories lead to one handler. Merge them.",
            "{used} categories lead to {n} handlers. Merge those that share one.",
            used=len(used),
        )
        findings.append(Finding("too_many", summary, tuple(used)))
    if doubtful := [route for route in routes if route.decided and route.confidence < DOUBTFUL]:
        doubtful.sort(key=lambda route: route.confidence)
        lines = dict.fromkeys(f"{route.message[:200]} -> {route.category}" for route in doubtful)
        summary = (
            f"Decisions with a confidence below {DOUBTFUL}: {len(doubtful):,}. Read the lowest."
        )
        findings.append(Finding("doubtful", summary, (), tuple(lines)[:10]))
    return findings


def read_log(path: str | PathLike[str]) -> list[Route]:
    """The decisions that `routing.log_to` wrote. A last line still being written is left out."""
    path, shape = Path(path), TypeAdapter(Route)
    routes: list[Route] = []
    if path.stat().st_size > MAX_LOG_BYTES:
        raise ValueError(f"{path.name} is over {MAX_LOG_BYTES:,} bytes; review its latest part")
    with path.open(encoding="utf-8-sig", errors="replace") as lines:
        for number, line in enumerate(lines, 1):
            where = f"{path.name}, line {number}"
            try:
                entry = json.loads(line)
            except ValueError:
                if not line.strip() or (routes and not line.endswith("\n")):
                    continue
                raise ValueError(
                    f"{where} is not JSON; a log is UTF-8, one object a line"
                ) from None
            version = entry.get("version", LOG_VERSION) if isinstance(entry, dict) else LOG_VERSION
            if not isinstance(version, int) or version > LOG_VERSION:
                raise ValueError(f"{where} was written by a newer version of this package")
            try:
                routes.append(shape.validate_python(entry))
            except ValidationError as error:
                raise ValueError(f"{where} is not a decision: {explain(error)}") from None
    return routes


def _catch_all(swallowed: Sequence[str], others: Sequence[str]) -> Finding:
    """A word is telling if the catch-all got three quarters of the messages that have it."""

    def words(message: str) -> set[str]:
        return {word for word in tokens(message) if word.isalpha()} - COMMON_WORDS

    inside = Counter(word for message in swallowed for word in words(message))
    outside = Counter(word for message in others for word in words(message))
    telling = [
        word
        for word, count in sorted(inside.items(), key=lambda item: (-item[1], item[0]))
        if count >= max(3, len(swallowed) / 50, 3 * outside[word])
    ][:6]
    telling = [word for word in telling if 3 * inside[word] >= inside[telling[0]]]
    summary = f"{len(swallowed) / (len(swallowed) + len(others)):.0%} of the traffic "
    summary += "fell back or went to a catch-all. "
    if not telling:
        summary += "Its messages share no telling word: check the threshold before you split it."
        return Finding("catch_all", summary, (), tuple(m[:200] for m in swallowed[:5]))
    counts = ", ".join(f"{word} ({inside[word]})" for word in telling)
    summary += f"Its messages share: {counts}. A distinct subject may deserve a handler."
    examples = (next(m[:200] for m in swallowed if word in words(m)) for word in telling)
    return Finding("catch_all", summary, tuple(telling), tuple(dict.fromkeys(examples)))


def _too_alike(traffic: Mapping[str, list[str]], encoder: Embed | None) -> Iterator[Finding]:
    """Pairs of categories whose messages can't be told apart, even knowing where the rest went."""
    distinct = {name: sorted(set(messages)) for name, messages in sorted(traffic.items())}
    samples = {
        name: Random(0).sample(messages, min(MOST, len(messages)))
        for name, messages in distinct.items()
        if len(messages) >= FEWEST
    }
    if len(samples) < 2:
        return
    names, texts = list(samples), [message for own in samples.values() for message in own]
    owner = np.repeat(np.arange(len(names)), [len(own) for own in samples.values()])
    wording = Vocabulary.fit(texts).matrix(texts)
    meaning = np.array([unit(encoder(text)) if encoder else [] for text in texts])
    profiles = np.array(
        [
            unit(np.append(wording[owner == n].mean(axis=0).A1, meaning[owner == n].mean(axis=0)))
            for n in range(len(names))
        ]
    )
    nearest = np.argsort(-profiles @ profiles.T)[:, :4].tolist()
    for a, b in sorted({(min(a, b), max(a, b)) for a, near in enumerate(nearest) for b in near}):
        rows = (owner == a) | (owner == b)
        likeness = (wording[rows] @ wording[rows].T).toarray() + meaning[rows] @ meaning[rows].T
        if a != b and _separation(likeness, owner[rows] == a) < ALIKE:
            pair = names[a], names[b]
            summary = "{} and {} get messages too alike to tell apart. Merge or redefine them."
            examples = tuple(f"{m[:200]} -> {name}" for name in pair for m in samples[name][:2])
            yield Finding("too_alike", summary.format(*pair), pair, examples)


def _separation(likeness: Array, first: Array) -> float:
    """How well ridge regression on all the other messages places each one, in closed form."""
    inverse, sides = np.linalg.inv(likeness + 0.3 * np.eye(len(first))), first - first.mean()
    return float(roc_auc_score(first, sides - inverse @ sides / inverse.diagonal()))
