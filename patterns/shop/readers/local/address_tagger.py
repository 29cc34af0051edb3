"""Which words of a message give which part of an address. scripts/train_addresses.py trains it."""

import re
import tomllib
from bisect import bisect_left, bisect_right
from collections.abc import Mapping
from functools import cache
from itertools import takewhile
from typing import NamedTuple

import numpy as np

from ....files.text import unaccented
from ..languages import Lexicon, data, has_role, is_everyday, is_talk
from ..matching.text import fold
from .linear import Cues, linear

# Name, Last name, Road, House number, Unit (a flat, a floor), City, State, Zip, Kountry, and X for
# an old value that is being corrected. V starts a unit, since units may touch. O is any other word.
LABELS = "NLRHUCSZKXVO"
WORD = re.compile(r"(?:# ?)?\w+(?:['’°/-]\w+)*°?")
PROPER = {"first_name", "surname", "cities", "regions", "citiesTrue", "citiesFalse"}
BREAKS = tuple(",;:?!\n(")
STOP = re.compile(r"[,;:?!\n(]|(?<=[a-zá-ú]{5})\. ")  # "Prof." ends no sentence
LEADS = {"R": {"street_before"}, "V": {"flat", "building", "floor"}}  # "calle", "oficina"
BEAM = 4


class Part(NamedTuple):
    label: str
    start: int
    end: int
    text: str


@cache
def lists() -> Lexicon:
    return Lexicon(tomllib.loads(data("addresses.toml")) | tomllib.loads(data("places.toml")))


def kinds_of(words: list[str]) -> list[set[str]]:
    """The lists that each word is in, alone or as part of a phrase."""
    found = [set(lists().names.get((word,), ())) for word in words]
    for at in range(len(words)):
        size, names = lists().at(words[at:])
        for inside in range(at, at + size * (size > 1)):
            found[inside] |= {*names, *(f"{name}{inside > at}" for name in names)}
    return found


def word_cues(text: str, asked: str, notes: Mapping[str, str]) -> list[tuple[str, Cues]]:
    """For each word, the punctuation before it and its cues.

    `notes` says which words are "goods" in the catalog, and which are "known" from the address.
    """
    typed, gaps = WORD.findall(text), [gap.strip(" ")[:1] for gap in WORD.split(text)]
    words, own = [fold(word) or word for word in typed], []
    for as_typed, word, kinds in zip(typed, words, kinds_of(words), strict=True):
        shape = re.sub(
            r"\d", "9", re.sub("[A-Z]+", "A", re.sub("[a-z]+", "a", unaccented(as_typed)))
        )[:6]
        common = is_everyday(word) or not kinds <= PROPER
        sort = "talk" if is_talk(word) else "word" if is_everyday(word, rarer=True) else "rare"
        marks = {shape, sort, f"{shape} {sort} {text.islower()}", f"note {notes.get(word)}"}
        marks.add(f"={word}" if common or not word.isalpha() else f"-{word[-3:]}")
        own.append(marks | kinds)
    stretch = np.cumsum([gap in BREAKS for gap in gaps]).tolist()
    numbers = [at for at, word in enumerate(words) if word[0].isdigit()]
    code = max((at for at in numbers if re.match(r"\d{4}|\d[a-z]{2}$", words[at])), default=None)
    found, denies = [], any(notes.get(word) == "known" for word in words)
    for at, gap in enumerate(gaps[:-1]):
        near = range(
            bisect_left(stretch, stretch[at]), bisect_right(stretch, stretch[at], hi=len(words))
        )
        place = f"{gap}_{gaps[at + 1]} {min(len(near), 4)}"
        to_code = code is not None and np.clip(at - code, -5, 3)
        whole = f"{asked} {min(len(words), 5)} {code is None} {denies}"
        cues = {"", place, whole, f"code {to_code}", f"number {numbers[:1] > [at]} {to_code}"}
        cues |= {f"ends {gaps[near[-1] + 1]}", *(f"near {c}" for i in near[:8] for c in own[i])}
        for step in range(-3, 3):
            beside = own[at + step] if 0 <= at + step < len(own) else ["end"]
            cues |= {f"{step} {stretch[at] in stretch[at + step :][:1]} {c}" for c in beside}
        cues |= {f"{where} {cue}" for cue in own[at] for where in (whole, place)}
        found.append((gap, dict.fromkeys(cues, 1.0)))
    return found


def path_cues(path: str, gap: str) -> Cues:
    """What the labels so far say of the next."""
    before = path.replace("O", "")[-1:]
    cues = [f"after {path[-1:]} {gap}", f"after {path[-2:]}", f"last {before} {path[-1:] == 'O'}"]
    return dict.fromkeys(cues + [f"has {label} {label == path[-1]}" for label in set(path)], 1.0)


def _likeliest(
    cued: list[tuple[str, Cues]], words: list[str], gaps: list[str], kinds: list[set[str]]
) -> str:
    """A label for each word, by a beam search from left to right."""
    model, beam = linear("addresses"), [(0.0, "")]
    for at, (gap, cues) in enumerate(cued):
        own, grown = model.scores(cues), []
        for total, path in beam:
            odds = own + model.scores(path_cues(path, gap))
            odds += total - np.logaddexp.reduce(odds)
            grown += [(x, path + label) for x, label in zip(odds, model.labels, strict=True)]
        initial = at and gaps[at] == "." and len(words[at - 1] + words[at]) == 2
        if initial or kinds[at] & {"citiesTrue", "regionsTrue"} and not gap:
            # Neither "S.L." nor "Nuevo León" is cut in two.
            grown = [(x, path) for x, path in grown if path[-1] == path[-2].replace("V", "U")]
        beam = sorted(grown, reverse=True)[:BEAM]
        beam = [each for each in beam if each[0] > beam[0][0] - 6]
    return beam[0][1]


def parts_in(text: str, asked: str, notes: Mapping[str, str]) -> list[Part]:
    words, gaps = list(map(fold, WORD.findall(text))), WORD.split(text)
    kinds = kinds_of(words)
    labels = [*_likeliest(word_cues(text, asked, notes), words, gaps, kinds), "O"]
    for at, listed in enumerate(kinds):  # where the lists know better than the examples
        unlabelled, ends = labels[at] == "O", labels[at - 1] in "ZS" and not words[at + 1 :]
        leads_in = has_role(words[at], "for")
        if unlabelled and gaps[at + 1] == " " and listed & LEADS.get(labels[at + 1], set()):
            labels[at] = labels[at + 1]
        elif unlabelled and words[at] == "c/o" and labels[at + 1] in "NU":  # the host is no buyer
            host = len(list(takewhile(labels[at + 1].__eq__, labels[at + 1 :])))
            labels[at : at + 1 + host] = "U" * (1 + host)
        elif unlabelled and ends and "countries" in listed:
            labels[at] = "K"
        elif leads_in and labels[at] == "N" or "postal_code" in listed and labels[at] in "CSK":
            labels[at] = "O"  # "para" and "CP" only announce the next part
    road = words[1:] and kinds[0] & {"street_before", "first_name"} == {"street_before"}
    if road and asked == "address" and {*labels[:-1]} == {"N"}:  # "Plaza Nueva" is nobody's name
        labels[:-1] = "R" * len(words)
    numbered = words[1:] and "number" in kinds_of(words[-2:])[0] and re.match(r"\d\d", words[-1])
    if asked == "summary" and numbered and {*labels} == {"O"}:  # too high for a place in a list
        labels[-2] = "H"
    parts: list[Part] = []
    for word, label, last in zip(WORD.finditer(text), labels, ["O", *labels], strict=False):
        goes_on = label == last.replace("V", "U") != "O"
        goes_on |= label == last == "V" and parts[-1].text.isalpha()  # "Apt" is no unit yet
        joins = goes_on and not STOP.search(text[: word.start()], parts[-1].end)
        if joins and label == "N" and text[parts[-1].end] == ".":  # "Black. Carol Dunn"
            before = fold(parts[-1].text).split()[-1]
            joins = len(before) < 5 and not (before[1:] and is_talk(before))
        start, end = parts.pop().start if joins else word.start(), word.end()
        parts += [Part(label.replace("V", "U"), start, end, text[start:end])] * (label != "O")
    return parts
