"""An address as it stands after a correction that gives only part of it."""

import re
from difflib import get_close_matches

from ...requests import Field
from ..matching.text import fold
from .address_tagger import WORD, Part, kinds_of, lists, parts_in

UNITS = {"floor", "side", "flat", "district", "building", "beside"}


def with_new_number(parts: list[Part], text: str) -> list[Part]:
    """If the tagger finds only an old number, and there is one other, that is the new one."""
    if [part.label for part in parts] != ["X"] or not parts[0].text.isdigit():
        return parts
    numbers = [n for n in re.finditer(r"\b\d+\b", text) if n[0] != parts[0].text]
    new = [Part("H", *number.span(), number[0]) for number in numbers if not numbers[1:]]
    return sorted(parts + new, key=lambda part: part.start)


def replaced(old: str, new: Part, known: dict[Field, str]) -> dict[Field, str]:
    """ "42, not 24": the field that holds the old value, with the new one in its place."""
    if new.label != "U" or len(new.text) <= len(old) + 1:  # "3ºD, not B" gives more than a door
        for field, value in known.items():
            if at := re.search(rf"(?i)(?<![a-z\d]){re.escape(old)}\b", value.replace("º", "°")):
                return {field: _spliced(value, at.span(), new.text)}
    return {}


def amended(street: str, line: list[Part], message: str) -> str:
    """Each part replaces the one of its kind, or else is added."""
    for part in line:
        # The word for a unit may stand apart from it: "the FLAT is 5B".
        before = lists().scan(WORD.findall(fold(message[: part.start])))
        named = [phrase for phrase, kinds in before if kinds & UNITS]
        new = part.text
        if part.label == "U" and named and not _kind(new):
            new = f"{named[-1]} {new}"
        olds = (old for old in parts_in(street, "street", {}) if old.label == part.label)
        if old := next((p for p in olds if p.label != "U" or _replaces(new, p.text)), None):
            street = _spliced(street, (old.start, old.end), _changed(old, part.text))
        else:
            street += (", " if part.label == "U" else " ") + new
    return street


def _kind(unit: str) -> str:
    """A flat, a floor or a district, or else a word such as "building". A bare "5B" has none."""
    words = WORD.findall(fold(unit))
    for word, kinds in zip(words, kinds_of(words), strict=True):
        if kinds & {"floor", "side"} or re.match(r"\d+\.?[oa°]", word) and re.search("[ºª°]", unit):
            return "floor"
        if kinds & UNITS:
            return min(kinds & {"flat", "district"}, default=word)
    return ""


def _replaces(new: str, old: str) -> bool:
    short, long = sorted([_kind(new), _kind(old)], key=len)
    if not short:  # a bare "5B" is a flat or a floor
        return long in ("", "flat", "floor") and bool(re.search(r"\d", old))
    return bool(re.match(".*".join(short), long))  # "pta" is "puerta"


def _changed(old: Part, new: str) -> str:
    """ "5B" keeps the word "Apt", "5" the door of "3ºA", and "C" its floor."""
    if old.label != "U" or _kind(new):
        return old.label == "R" and respelt(old.text, new) or new
    piece = r"\d+(?=[ºª°])" if new.isdigit() else r"(?<=[\dº° ])[a-zA-Z]$" if not new[1:] else "$^"
    found = re.search(piece, old.text) or re.search(r"(?<= ).+|^\S+$", old.text)
    return old.text[: found.start()] + new + old.text[found.end() :] if found else new


def _spliced(text: str, span: tuple[int, int], new: str) -> str:
    """With `new` in that place. The words before it are not doubled if `new` repeats them."""
    before, after = text[: span[0]].split(" "), text[span[1] :]
    repeats = before[-2:] == [new.split()[0], ""] and " " in new
    return " ".join([*before[:-2], ""] if repeats else before).lstrip() + new + after


def respelt(old: str, new: str) -> str:
    """`old` with `new` for the words that it is like, if that changes one word. Otherwise ""."""
    words, size = old.split(), len(new.split())
    runs = [" ".join(words[at : at + size]).rstrip(",") for at in range(len(words) - size + 1)]
    run = next(iter(get_close_matches(new.title(), [run.title() for run in runs], 1)), "")
    changes_one = run and len(set(fold(new).split()) - set(fold(run).split())) == 1
    return re.sub(f"(?i){re.escape(run)}", lambda _: new, old, count=1) if changes_one else ""
