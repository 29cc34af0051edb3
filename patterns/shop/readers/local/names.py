"""Telling a person from a town, a region or a country, with lists of common ones."""

import re
from collections.abc import Iterator

from ...requests import Field
from ..languages import has_role, is_talk
from ..matching.text import fold
from .shapes import listed, shape
from .spelling import is_word

PLACES = listed("cities", "regions", "countries")
Fields = dict[Field, str]
Odds = dict[Field, float]
Name = tuple[int, list[str], Odds]  # where it stands, its words, and what that place suggests


def bare(words: list[str]) -> str:
    return " ".join(fold(word).strip(".") for word in words)


def is_state(words: list[str]) -> bool:
    return " ".join(words).isupper() and bare(words) in listed("region_code") - {"ok", "hi"}


def is_titled(words: list[str]) -> bool:
    return not any(word.islower() and word not in listed("particle") for word in words)


def trimmed(words: list[str]) -> list[str]:
    """Without the talk around a value: "it's in Salem, thanks". "La Habana" keeps its article."""
    while words and bare(words[-1:]) in listed("filler") and not is_state(words[-1:]):
        polite = has_role(bare(words[-1:]), "closing", "filler", "interjection")
        polite &= bare(words[-1:]) not in listed("surname")
        if words[1:] and " ".join(words).istitle() and not polite:
            break  # Omar Said
        words = words[:-1]
    while words and bare(words[:1]) in listed("filler", "lead") and not is_state(words[:1]):
        leads = bare(words[:1]) in listed("particle", "first_name", "title", "town_word")
        named = " ".join(words[:2]).istitle() or shape("FULL_NAME").match(bare(words))
        if {bare(words), bare(words[:2])} & PLACES or (leads and named):
            break
        words = words[1:]
    return words


def is_proper(words: list[str], expected: bool, due: bool = False) -> bool:
    """Could they be a name? Everyday words are, with a list or capitals, or where one is `due`."""
    if is_state(words) or bare(words) in PLACES:
        return True
    for size, places in (1, listed("region_code")), (2, PLACES):  # "lake oswego or"
        if words[size:] and bare(words[-size:]) in places:
            return is_proper(words[:-size], expected, due)
    words = [word for word in words if bare([word]) not in listed("particle")]
    plain = bare(words).split()
    if not re.fullmatch(r"([^\W\d](?:[^\W\d]|[.-])* ){1,7}", " ".join([*plain, ""])):
        return False
    common = set(filter(is_word, plain)) - PLACES - listed("first_name", "surname", "title")
    unusual = plain[1:] and (len(common) * 2 <= len(plain) or not any(map(is_talk, plain)))
    if all(word[0].isupper() for word in words) and (expected or unusual):
        return True
    everyday = common - listed("town_word", "street_before")
    due |= bool(plain[1:]) and plain[0] in listed("first_name", "title")
    talk = any(map(is_talk, everyday)) if due else everyday or all(map(is_talk, plain))
    return not talk and bool(re.search("[aeiouy]", bare(words) if due else plain[0]))


def name_in(words: list[str], due: bool = False) -> list[str]:
    """The name that the words begin with: talk may follow it."""
    starts = (trimmed(words[:size]) for size in range(min(len(words), 9), 0, -1))
    return next((start for start in starts if is_proper(start, True, due)), [])


def is_chat(words: list[str]) -> bool:
    plain = set(shape("OF_A_BUILDING").sub("", bare(words)).split()) - listed("particle")
    return sum(word.isalpha() and is_talk(word) for word in plain) * 2 >= len(words)


def likeness(typed: list[str], after_city: bool) -> Odds:
    """How much the words sound like each field. Below zero, they aren't one."""
    words = (text := bare(typed)).split()
    first_name, city = words[0] in listed("first_name", "title"), text in listed("cities")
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


def readings(words: list[str], odds: Odds, given: Fields) -> Iterator[tuple[float, Fields]]:
    """Each way to add the words to `given`, scored. "ana gil madrid" fills two, at a cost."""
    joins = [bare([word]) in listed("particle") and not is_state([word]) for word in words]
    joins[0] |= bare(words[:1]) in listed("title")
    for size in range(len(words), 0, -1):
        head, tail = words[:size], words[size:]
        if tail and (joins[size - 1] or (joins[size] and bare(tail[:2]) not in PLACES)):
            continue
        for field, sound in likeness(head, "city" in given).items():
            if field not in given and (score := sound + odds[field]) >= 0:
                new = given | {field: " ".join(head)}
                for more, fields in readings(tail, odds, new) if tail else [(0, new)]:
                    yield score + more - 3 * bool(tail), fields


def share_out(names: list[Name]) -> tuple[Fields, dict[int, str]]:
    """The likeliest way to give the names to the fields, and those left over, by position."""
    plans: list[tuple[float, Fields, dict[int, str]]] = [(0, {}, {})]
    for at, words, odds in names:
        grown = []
        for score, fields, left in plans:
            grown += [(score + gain, new, left) for gain, new in readings(words, odds, fields)]
            grown.append((score, fields, left | {at: " ".join(words)}))
        plans = sorted(grown, key=lambda plan: -plan[0])[:8]
    return plans[0][1:]
