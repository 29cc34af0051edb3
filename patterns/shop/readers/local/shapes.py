"""What streets, postal codes, phone numbers and emails look like, built from the packs' words."""

import re
import unicodedata
from functools import cache

from ..languages import packs


def folded(text: str) -> str:
    """In lower case with no accents, letter for letter, so that a match's span fits the text."""
    return "".join(unicodedata.normalize("NFD", letter)[0].lower()[0] for letter in text)


@cache
def listed(name: str) -> list[str]:
    return [phrase for pack in packs() for phrase in pack.phrases("address", name)]


def any_of(name: str) -> str:
    return "|".join(sorted(listed(name), key=len, reverse=True)).replace(" ", r"[ ./-]{1,2}")


IS = rf"(?:\s*(?:[:=]|\b(?:{any_of('is')})\b))*\s*"
_CODE = r"\d{5}(?:-\d{4})?|[a-z]{1,2}\d[a-z\d]? ?\d[a-z]{2}|[a-z]\d[a-z] ?\d[a-z]\d"
POSTAL_CODE = re.compile(rf"(?<![\w$€£-])(?<!\d[.,])(?:{_CODE})(?![\w€-])")
POSTAL_LABELLED = re.compile(
    rf"\b(?:{any_of('postal_code')})\b\.?(?:'?s)?{IS}(?P<value>(?:{_CODE})\b|\d[\w-]{{0,12}})"
)
EMAIL = re.compile(
    rf"(?:\b(?:{any_of('email')}){IS})?(?<![\w.+-])(?P<value>[\w.+-]+@[\w-]+(?:\.[\w-]+)+)"
)
PHONES = (
    re.compile(
        rf"\b(?:{any_of('phone')})\b\.?{IS}(?P<value>\+?\(?\d(?:[ .()-]{{0,2}}\d){{8,9}})(?!\d)"
    ),
    re.compile(
        r"(?<![\w-])(?P<value>\+\d(?:[ .()-]{0,2}\d){8,11}|\d{9,11}"
        r"|\(?\d{3}\)?[ .-]\d{3}[ .-]\d{3,4}|\d{3}(?: \d\d){3}|\d\d \d{4} \d{4})(?![\w-])"
    ),
)
HOUSE_NUMBER = re.compile(rf"\b(?:{any_of('house_number')}){IS}(\d{{1,4}})\b")

_ORDINAL = r"\d{1,2}\.?(?:st|nd|rd|th|er|ero|era|ro|ra|do|da|to|ta|mo|vo|no|[ºª°oa])"
_LETTER = r"[a-h](?=$|[,;.\n]| [\d\x01]| (?:de|en|in) )"
_UNIT = (
    rf"(?:(?:{any_of('district')})\b\.? [a-z ]{{2,30}}?(?= *(?:[,.\d\x01]|$))"
    rf"|(?:{any_of('flat')})\b\.?(?: ?#?(?:\d{{1,4}}[ºª°a-z]?|[a-h]\d{{0,3}})(?!\w))?"
    rf"|# ?\w{{1,4}}\b|{_ORDINAL}(?: ?[a-h]\b)?(?!\w)|\d{{1,2}}[ºª°]\d[ºª°a]?|\d{{1,2}} ?[a-h]\b"
    rf"|\d{{1,2}}(?=$|[,;-]| \d{{5}}| \x01)|{_LETTER})"
)
_UNITS = rf"(?:[ ,-]{{1,3}}{_UNIT}){{0,6}}"
UNIT = re.compile(rf"(?=.*\d|\w+ \w|izq|dcha){_UNIT}(?<!^\d)(?<!^\d\d){_UNITS}")
_WORD = r"[a-z][a-z'’.·-]{0,24}"
_NUMBER = r"(?:(?:n[º°o]?|num|numero)\.? ?|# ?)?(?:\b\d{1,4}(?:-?[a-z]| bis|-\d{1,3})?\b|s/n)"
STREETS = (
    re.compile(  # Calle Mayor 5, 3º B
        rf"\b(?:{any_of('street_before')})(?:[./] ?| )(?!es |is )"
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
DENIAL = rf"\b(?:{any_of('denial')}) (?:(?:el|en|in) )?"
