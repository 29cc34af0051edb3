"""What a text prints: its numbers, ids, dates and currencies, however they are written."""

import datetime
import re
from collections.abc import Iterator
from contextlib import suppress
from decimal import Decimal
from functools import cache

from babel import Locale, UnknownLocaleError
from babel.dates import get_month_names
from babel.numbers import get_currency_name, get_currency_symbol, is_currency

from ..files.numbers import readings
from ..files.text import fold

LANGUAGES = ("en", "es", "ca", "de", "fr", "it", "nl", "pl", "pt")  # for the names of months
NUMBER = re.compile(r"[0-9]+(?:[.,][0-9]+|['’][0-9]{3}(?![0-9]))*")
SPACED = re.compile(r"(?<![0-9.,])(?=([0-9]{1,3}(?: [0-9]{3}){1,3}(?:[.,][0-9]+)?)(?![0-9]))")
GAP = r"(?: ?[^\w\s] ?|[ _])"  # between the parts of an id
CUSTOMARY = {  # signs in daily use that Babel lacks. They are short, so count only by a figure.
    **dict.fromkeys(("INR", "PKR", "LKR", "NPR", "MUR", "SCR"), "Rs|₨"),
    **dict.fromkeys(("SEK", "NOK", "DKK", "ISK"), "[sdn]?kr"),
    **{"CHF": "S?Fr", "CNY": "RMB|元", "JPY": "円|¥", "PLN": "zl", "CZK": "Kc", "TRY": "TL"},
    **{"AED": "Dhs?", "MAD": "Dhs?", "SAR": "SR", "KES": "KSh", "BDT": "Tk", "PHP": "PhP"},
    **{"ILS": "NIS", "RUB": "руб", "UAH": "грн", "RON": "lei", "THB": "บาท", "KRW": "원"},
}
UNITS = {"euro", "euros", "dollar", "dollars", "dolar", "dolares", "rupee", "rupees", "rupias"}
UNITS |= {"pesos", "francs", "francos", "yen", "yuan", "kronor", "kroner", "dirhams", "shillings"}
MINUS_BEFORE = re.compile(r"(?<![\w-])[-–](?: ?[$€£] ?|[A-Z]{3} ?)?$|(?:  |[$€£:] ?)[-–] $")
MINUS_AFTER = re.compile(r"-(?![\w-])| ?CR\b")


def numbers(text: str) -> Iterator[tuple[set[Decimal], int, int]]:
    """Each whole number in the text: what it can mean, and where it starts and ends."""
    spans = [m.span() for m in NUMBER.finditer(text)] + [m.span(1) for m in SPACED.finditer(text)]
    for start, end in spans:
        if values := set(readings(text[start:end]).values()):
            yield values, start, end


def amounts(text: str, *, decimals: int) -> set[Decimal]:
    """The numbers as signed money. In a currency with two decimals, 1.234 is over a thousand."""
    found = set()
    for values, start, end in numbers(text):
        value = min(values) if decimals == 3 else max(values)
        before, after = text[max(start - 8, 0) : start], text[end : end + 6]
        bracketed = re.search(r"\([$€£]? ?$", before) and re.match(r" ?[$€£]?\)", after)
        negative = bracketed or MINUS_BEFORE.search(before) or MINUS_AFTER.match(after)
        found.add(-value if negative else value)
    return found


def id_parts(identifier: str) -> list[str]:
    """The runs of letters and of digits, so that "FV 26/7" and "fv26-7" are the same id."""
    return re.findall(r"\d+|[^\W\d_]+", identifier.casefold())


def has_id(text: str, identifier: str) -> bool:
    """Whether the id is there whole. FV-2026-17 does not hold 2026-17, or FV-2026-1."""
    parts = id_parts(identifier)
    pattern = "".join(
        part + GAP + ("" if part.isdigit() and following.isdigit() else "?")
        for part, following in zip(parts, parts[1:], strict=False)
    )
    start, end = r"(?<![^\W_ºª])(?<!\w[/_-])(?<!_)(?<!\d[.,])", r"(?!\w|[/-]\w|[.,]\d)"
    return bool(parts and re.search(start + pattern + parts[-1] + end, text.casefold()))


def has_tax_id(text: str, tax_id: str) -> bool:
    """Tax ids are printed in groups of any size, and with or without the country in front."""
    pattern = "[ ./-]?".join("".join(id_parts(tax_id)))
    return bool(pattern and re.search(rf"(?<!\d){pattern}(?![^\W_])", text.casefold()))


def has_date(text: str, date: datetime.date) -> bool:
    words = re.findall(r"[0-9]+|[a-z]+", fold(text))
    figures = [n for w in words if (n := int(w[:9]) if w.isdigit() else _months().get(w))]
    printed = set(zip(figures, figures[1:], figures[2:], strict=False))
    day, month = date.day, date.month
    years = (date.year, date.year % 100) if date.year // 100 == 20 else (date.year,)
    orders = {(day, month, y) for y in years} | {(month, day, y) for y in years}
    return bool(printed & {*orders, (date.year, month, day)})


def has_currency(text: str, code: str) -> bool:
    if not is_currency(code):
        return False
    letters = r"[^\W\d_]"
    for sign in _signs(code):
        before, after = (
            f"(?<!{letters})" * sign[0].isalpha(),
            f"(?!{letters})" * sign[-1].isalpha(),
        )
        if re.search(before + re.escape(sign) + after, text):
            return True
    beside_a_figure = r"(?<![^\W\d_])(?:(?:{0})\.?:? {{0,2}}-?\d|(?:(?<=\d)|(?<=\d ))(?:{0})(?!\w))"
    if code in CUSTOMARY and re.search(
        beside_a_figure.format(CUSTOMARY[code]), text, re.IGNORECASE
    ):
        return True
    return bool(_names(code) & {*re.findall(f"{letters}+", fold(text))})


@cache
def _signs(code: str) -> set[str]:
    signs = {code, get_currency_symbol(code, "en")}
    with suppress(UnknownLocaleError, ValueError):  # a code starts with its country's: MXN is $
        signs.add(get_currency_symbol(code, Locale.parse(f"und_{code[:2]}")))
    return signs


@cache
def _names(code: str) -> set[str]:
    """The unit in words, as in "Rupees five hundred only". Some are too common to tell anything."""
    english = (get_currency_name(code, count, "en").split()[-1] for count in (1, 2))
    spanish = (get_currency_name(code, count, "es").split()[0] for count in (1, 2))
    names = {fold(name) for name in (*english, *spanish)} & UNITS
    return names | ({"eur"} if code == "EUR" else set())


@cache
def _months() -> dict[str, int]:
    return {
        fold(name).split()[-1]: number
        for language in LANGUAGES
        for names in (
            get_month_names("wide", locale=language),
            get_month_names("abbreviated", locale=language),
        )
        for number, name in names.items()
    }
