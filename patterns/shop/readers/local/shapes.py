"""What streets, postal codes, phone numbers and emails look like, built from the packs' words."""

import re
import tomllib
from functools import cache

from ....files.text import unaccented
from ...requests import Field
from ..languages import data, expand

TAKEN, STREET = "\x01", "\x02"  # stand where a shape was found

WORDS = tomllib.loads(data("addresses.toml"))


def folded(text: str) -> str:
    """In lower case with no accents, letter for letter, so that a match's span fits the text."""
    return "".join((unaccented(letter).lower() or letter)[0] for letter in text)


@cache
def listed(name: str) -> list[str]:
    entries = " ".join(table.get(name, "") for table in WORDS.values()).split()
    return [phrase.replace("_", " ") for entry in entries for phrase in expand(entry)]


def any_of(name: str) -> str:
    return "|".join(sorted(listed(name), key=len, reverse=True)).replace(" ", r"[ ./-]{1,2}")


IS = rf"(?:\s*(?:[:=]|\b(?:{any_of('is')})\b))*\s*"
_CODE = r"\d{5}(?:-\d{4})?|[a-z]{1,2}\d[a-z\d]? ?\d[a-z]{2}|[a-z]\d[a-z] ?\d[a-z]\d"
_PHONE = r"\+\d(?:[ .()-]{0,2}\d){8,11}|\d{9,11}|\(?\d{3}\)?[ .-]\d{3}[ .-]\d{3,4}"
_PHONE += r"|\d{3}(?: \d\d){3}|\d\d \d{4} \d{4}"
POSTAL_CODE = re.compile(rf"(?<![\w$€£-])(?<!\d[.,])(?:{_CODE})(?![\w€-])")
CODE_LABEL = rf"\b(?:{any_of('postal_code')})\b\.?(?:'?s)?{IS}"
_SHAPES: list[tuple[Field, str, str]] = [  # a field, what may announce it, and its value
    ("email", rf"(?:\b(?:{any_of('email')}){IS})?(?<![\w.+-])", r"[\w.+-]+@[\w-]+(?:\.[\w-]+)+"),
    ("phone", rf"\b(?:{any_of('phone')})\b\.?{IS}", r"\+?\(?\d(?:[ .()-]{0,2}\d){8,9}(?!\d)"),
    ("phone", r"(?<![\w-])", rf"(?:{_PHONE})(?![\w-])"),
    (
        "postal_code",
        CODE_LABEL,
        rf"(?:{_CODE})\b|\d[\w-]{{0,12}}",
    ),
]
SHAPED = [(name, re.compile(f"{label}(?P<value>{value})")) for name, label, value in _SHAPES]
HOUSE_NUMBER = rf"\b(?:{any_of('house_number')}){IS}(\d{{1,4}})\b"

_ORDINAL = r"\d{1,2}\.?(?:st|nd|rd|th|er|ero|era|ro|ra|do|da|to|ta|mo|vo|no|[°oa])"
_LETTER = r"[a-h](?=$|[,;.\n]| [\d\x01]| (?:de|en|in) )"
_UNIT = (
    rf"(?:(?:{any_of('district')})\b\.? [a-z ]{{2,30}}?(?= *(?:[,.\d\x01]|$))"
    rf"|(?:{any_of('flat')})\b\.?(?: ?#?(?:\d{{1,4}}[°a-z]?|[a-h]\d{{0,3}})(?!\w))?"
    rf"|# ?\w{{1,4}}\b|{_ORDINAL}(?: ?[a-h]\b)?(?!\w)|\d{{1,2}}[°o]\d[°oa]?|\d{{1,2}} ?[a-h]\b"
    rf"|\d{{1,2}}(?=$|[,;-]| \d{{5}}| \x01| (?:{any_of('flat')})\b)|{_LETTER})"
)
_UNITS = rf"(?:[ ,-]{{1,3}}{_UNIT}){{0,6}}"
UNIT = re.compile(rf"(?=.*\d|\w+ \w|izq|dcha){_UNIT}(?<!^\d)(?<!^\d\d){_UNITS}")
BUILDING = re.compile(rf"{UNIT.pattern}|(?:\w+ )?(?:{any_of('flat')})\b.{{0,25}}")  # after a street
_WORD = r"[a-z][a-z'’.·-]{0,24}"
_NUMBER = r"(?:(?:n[°o]?|num|numero)\.? ?|# ?)?(?:\b\d{1,4}(?:-?[a-z]| bis|-\d{1,3})?\b|s/n)"
STREETS = (
    re.compile(  # Calle Mayor 5, 3º B
        rf"\b(?!(?<=[a-z][ -])c )(?:{any_of('street_before')})(?:[./] ?| )(?!es |is )"
        rf"(?:(?:\d{{1,2}} de )?(?:{_WORD} ){{0,5}}?(?:{_WORD})?),? ?{_NUMBER}"
        rf"(?! de \w+,? (?:n\S* )?\d{{1,4}}\b)(?: ?# ?\d+[a-z]?-\d+)?{_UNITS}"
    ),
    re.compile(  # Flat 2, 221B Baker Street
        rf"(?:\b(?:{any_of('flat')})\.? ?\w{{1,4}},? )?\b\d{{1,5}}[a-z]?,? "
        rf"(?:(?:(?!(?:{any_of('never_in_street')})\b)(?:{_WORD}|{_ORDINAL}) ){{1,4}}?"
        r"|(?=broadway))"
        rf"(?:{any_of('street_after')})\b(?: (?!st\.? [a-z])(?:{any_of('street_after')})\b)?"
        rf"(?:\.(?=,| apt))?(?: (?:[ns][ew]|[nsew])\b)?{_UNITS}"
    ),
    re.compile(  # 12 rue de Rivoli
        rf"\b\d{{1,4}},? (?:{any_of('street_before')}|avenue|boulevard) "
        rf"[a-z' -]{{3,40}}?(?=,|$| \d| \x01){_UNITS}"
    ),
)
_FIELDS = ("name", "maybe_name", "street", "city", "region", "country")
LABELS = re.compile(
    "|".join(rf"(?P<{name}>\b(?:{any_of(name)})\b(?:'?s\b)?{IS})" for name in _FIELDS)
)
TOWN = r"[A-Z]\w+ City\b(?! is\b|=)|Ciudad [A-Z]\w+"  # these hold a label's word
BREAK = re.compile(
    r"[,;:\n()/|!?¿¡—–\x01\x02]+|(?<!\bst)(?<!\b[dms]r)(?<!\bmrs)(?<!\bsra)(?<!\b\w)\.(?!\w)| - "
    rf"| (?:{any_of('and')}) |$"
)
DENIAL = rf"\b(?:{any_of('denial')}) (?:(?:el|en|in) )?"


def street_in(text: str) -> re.Match[str] | None:
    return next(filter(None, (pattern.search(folded(text)) for pattern in STREETS)), None)
