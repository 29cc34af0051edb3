"""Telling a person from a town, a region or a country, with lists of common ones."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from ...requests import Field
from ..languages import has_role, is_talk
from ..matching.text import fold
from .shapes import listed, shape
from .spelling import is_word

PLACES = listed("cities", "regions", "countries")
Odds = dict[Field, float]


class Name(NamedTuple):
    at: int
    words: list[str]
    odds: Odds  # what its place in the message says for each field


def bare(words: list[str]) -> str:
    return " ".join(fold(word).strip(".") for word in words)


def is_state(words: list[str]) -> bool:
    return " ".join(words).isupper() and bare(words) in listed("region_code") - {"ok", "hi"}


def trimmed(words: list[str]) -> list[str]:
    """Without the talk around a value: "it's in Salem, thanks". "La Habana" keeps its article."""
    while words and bare(words[-1:]) in listed("filler") and not is_state(words[-1:]):
        polite = has_role(bare(words[-1:]), "closing", "filler", "interjection")
        if words[1:] and " ".join(words).istitle() and not polite:
            break  # Omar Said
        words = words[:-1]
    while words and bare(words[:1]) in listed("filler", "lead") and not is_state(words[:1]):
        leads = bare(words[:1]) in listed("particle", "first_name", "town_word")
        if {bare(words), bare(words[:2])} & PLACES or (leads and " ".join(words[:2]).istitle()):
            break
        words = words[1:]
    return words


def is_proper(words: list[str], expected: bool) -> bool:
    """Could they be a name? Everyday words are, only where a list or their capitals say so."""
    if is_state(words) or bare(words) in PLACES:
        return True
    for size, places in (1, listed("region_code")), (2, PLACES):  # "lake oswego or"
        if words[size:] and bare(words[-size:]) in places:
            return is_proper(words[:-size], expected)
    words = [word for word in words if bare([word]) not in listed("particle")]
    plain = bare(words).split()
    if not re.fullmatch(r"([^\W\d](?:[^\W\d]|[.-])* ){1,7}", " ".join([*plain, ""])):
        return False
    common = [w for w in plain if is_word(w) and w not in PLACES | listed("first_name", "surname")]
    unusual = plain[1:] and (len(common) * 2 <= len(plain) or not any(map(is_talk, plain)))
    if all(word[0].isupper() for word in words) and (expected or unusual):
        return True
    everyday = set(common) - listed("town_word")
    if plain[1:] and plain[0] in listed("first_name"):
        return not any(map(is_talk, everyday))
    return not (everyday or all(map(is_talk, plain))) and bool(re.search("[aeiouy]", plain[0]))


def name_in(words: list[str]) -> list[str]:
    """The name that the words begin with: talk may follow it."""
    starts = (trimmed(words[:size]) for size in range(min(len(words), 9), 0, -1))
    return next((start for start in starts if is_proper(start, True)), [])


def is_chat(words: list[str]) -> bool:
    plain = set(shape("OF_A_BUILDING").sub("", bare(words)).split()) - listed("particle")
    return sum(word.isalpha() and is_talk(word) for word in plain) * 2 >= len(words)


def likeness(typed: list[str], after_city: bool) -> Odds:
    """How much the words sound like each field. Below zero, they aren't one."""
    words = (text := bare(typed)).split()
    first_name, city = words[0] in listed("first_name"), text in listed("cities")
    townish = listed("town_word") & set(words) or text.endswith(tuple(listed("town_ending")))
    person = 3 * first_name + 2 * (words[-1] in listed("surname"))
    region = text in listed("regions", "region_code")
    if shape("COMPANY").search(text):
        return {"name": 1}
    return {
        "city": 5 - first_name if city else 3 if townish and not person else int(not words[1:]),
        "name": person + 2 * bool(words[1:]) - 2 * city,
        "region": (6 if after_city else 3 - 3 * city) if region else 0.5 if after_city else -20,
        "country": 5 if text in listed("countries") else -20,
    }


def readings(words: list[str], odds: Odds) -> Iterator[tuple[float, dict[Field, str]]]:
    """Each way to give the words to the fields in `odds`, scored: "ana gil madrid" fills two."""
    joins = [bare([word]) in listed("particle") and not is_state([word]) for word in words]
    for size in range(len(words), 0, -1):
        head, tail = words[:size], words[size:]
        if tail and (joins[size - 1] or (joins[size] and bare(tail[:2]) not in PLACES)):
            continue
        for field, sound in likeness(head, "city" not in odds).items():
            if field in odds and (score := sound + odds[field]) >= 0:
                free = {other: odds[other] for other in odds if other != field}
                for more, fields in readings(tail, free) if tail else [(0, {})]:
                    yield score + more, {field: " ".join(head).strip("."), **fields}


def share_out(names: list[Name]) -> tuple[dict[Field, str], dict[int, str]]:
    """The likeliest way to give the names to the fields, and those left over, by position."""
    plans: list[tuple[float, dict[Field, str], dict[int, str]]] = [(0, {}, {})]
    for at, words, odds in names:
        grown = []
        for score, fields, left in plans:
            free = {field: odds[field] for field in odds if field not in fields}
            for gain, new in readings(words, free):
                grown.append((score + gain - 3 * (len(new) - 1), fields | new, left))
            grown.append((score, fields, left | {at: " ".join(words)}))
        plans = sorted(grown, key=lambda plan: -plan[0])[:8]
    return plans[0][1:]
