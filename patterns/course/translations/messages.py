"""Short texts, such as labels and checkers' messages, from one table keyed by their English.

A key has `{}` where its f-string has a value. A finished message is matched against those keys,
so the code that writes a message needs no change: only the place that shows it calls `translate`.
"""

import re
import tomllib
from collections.abc import Iterable, Sequence
from functools import cache
from operator import ne
from string import Formatter

from ..folder import enclosing_folder, read_manifest
from . import ENGLISH, FOLDER

MAX_DEPTH = 3  # of messages inside messages


def translate(english: str, language: str | None = None, depth: int = MAX_DEPTH) -> str:
    """The text in this language, or in that of the learner's folder. Unknown text is unchanged."""
    language = language or current_language()
    if known := table(language).get(english):
        return known
    for words, translation in _templates(language) if depth else ():
        if (values := _values_between(words, english)) is not None:
            return translation.format(*(_value(v, language, depth - 1) for v in values))
    return english


def translate_all(english: Iterable[str]) -> list[str]:
    return [translate(text) for text in english]


def translate_lines(english: str, language: str | None = None) -> str:
    """Each line alone, with its indent kept."""
    return re.sub(r"\S.*", lambda line: translate(line[0], language), english)


def _value(text: str, language: str, depth: int) -> str:
    """A value may itself be a message, or a list of them. One word is a name in the code."""
    if " " not in text:
        return text
    items = text.split("; ")
    said = [translate(item, language, depth) for item in items]
    if len(items) == 1 or all(map(ne, items, said)):
        return "; ".join(said)
    return translate(text, language, depth)


@cache
def current_language() -> str:
    """A lesson's kernel starts in the lesson's folder, which remembers its language."""
    try:
        return read_manifest(folder).language if (folder := enclosing_folder()) else ENGLISH
    except (OSError, ValueError):
        return ENGLISH  # `patterns lab` reports this. It must not stop a lesson


@cache
def table(language: str) -> dict[str, str]:
    return {key: text for part in sections(language).values() for key, text in part.items()}


def sections(language: str) -> dict[str, dict[str, str]]:
    if language == ENGLISH:
        return {}
    return tomllib.loads((FOLDER / language / "messages.toml").read_text(encoding="utf-8"))


def fixed_words(template: str) -> list[str]:
    """What stands before, between and after the values."""
    words = [""]
    for literal, field, _, _ in Formatter().parse(template):
        words[-1] += literal
        words += [""] * (field is not None)
    return words


@cache
def _templates(language: str) -> list[tuple[list[str], str]]:
    """Those with the longest opening first, so that an outer message wins over one inside it."""
    found = [(fixed_words(k), text) for k, text in table(language).items() if "{}" in k and text]
    return sorted(found, key=lambda t: (len(t[0][0]), sum(map(len, t[0]))), reverse=True)


def _values_between(words: Sequence[str], text: str) -> list[str] | None:
    first, *middle, last = words
    if not (text.startswith(first) and text[len(first) :].endswith(last)):
        return None
    values, rest = [], text[len(first) :].removesuffix(last)
    for word in middle:
        value, found, rest = rest.partition(word)
        if not found:
            return None
        values.append(value)
    return [*values, rest]
