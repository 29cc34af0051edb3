"""Currency signs, and the unit that a column's heading gives its amounts."""

import re
from contextlib import suppress
from dataclasses import dataclass
from functools import lru_cache

from babel import Locale, UnknownLocaleError
from babel.numbers import get_currency_symbol, is_currency

from .text import fold, unaccented

# The first currency is what the sign is taken for when nothing else says.
_SIGNS = {
    "€": "EUR",
    "$": "USD",
    "£": "GBP",
    "¥": "JPY CNY",
    "₹": "INR",
    "us$": "USD",
    "mx$": "MXN",
    "ca$": "CAD",
    "a$": "AUD",
    "r$": "BRL",
    "s/": "PEN",
    "euro": "EUR",
    "euros": "EUR",
    "dollars": "USD CAD AUD NZD",
    "dolares": "USD",
    "pounds": "GBP",
    "sterling": "GBP",
    "libras": "GBP",
    "pence": "GBP",
    "pesos": "MXN ARS CLP COP DOP PHP UYU",
    "rupees": "INR PKR LKR NPR",
    "yen": "JPY",
}
SHARED_SIGNS = {"$", "¥", "dollars", "dolares", "pesos", "rupees"}
_CENTS = {"cent", "cents", "¢", "ct", "cts", "centimos", "centavos", "pence", "minor"}
_MULTIPLE = re.compile(
    r"\b(thousands?|millions?|hundreds|dozens?|miles|millones|docenas?|x? ?1?000s?"
    r"|k|[km] ?(eur|usd|gbp))\b|\bm ?[€$£]|[€$£] ?m\b"
)
_TOKEN = re.compile(r"[A-Za-z]*\$|[^\W_]+|[¢-¥₠-⃀฿]")


@dataclass(frozen=True)
class Unit:
    """What a heading such as "Price (cents)" or "Net £" says about the numbers below it."""

    signs: tuple[str, ...]
    in_cents: bool
    multiple: str  # such as "thousands"
    rest: str  # the heading without those, folded


@lru_cache(maxsize=1024)
def unit_of(heading: str) -> Unit:
    heading = re.sub(r"(?<=[a-z])(?=[A-Z])", " ", unaccented(heading))  # PriceCents
    tokens = _TOKEN.findall(heading.replace("(p)", "(pence)"))
    signs, rest, in_cents = [], [], False
    for before, token in zip(["", *tokens], tokens, strict=False):
        is_measure = before.lower() in ("per", "por")  # a price per cup is not in Cuban pesos
        is_cents = token.lower() in _CENTS and not is_measure
        in_cents |= is_cents
        if not is_measure and (currency_named(token) or not (token.isalnum() or is_cents)):
            signs.append(token)
        elif not is_cents:
            rest.append(token)
    multiple = _MULTIPLE.search(heading.lower().replace("_", " "))
    words = re.sub(r" (in|en)$", "", fold(_MULTIPLE.sub("", " ".join(rest).lower())))
    return Unit(tuple(signs), in_cents, multiple[0].strip() if multiple else "", words)


def currency_named(sign: str) -> str | None:
    if len(code := sign.strip("$").upper()) == 3 and is_currency(code):
        return code
    return _SIGNS.get(_spelling(sign), "")[:3] or None


@lru_cache(maxsize=1024)
def can_mean(sign: str, currency: str) -> bool:
    """A "$" suits a price in dollars or in pesos, but not one in euros."""
    if currency == currency_named(sign) or currency in _SIGNS.get(_spelling(sign), "").split():
        return True
    symbols = [get_currency_symbol(currency, "en")]
    with suppress(UnknownLocaleError, ValueError):  # a currency's code starts with its country's
        symbols.append(get_currency_symbol(currency, Locale.parse(f"und_{currency[:2]}")))
    return _spelling(sign) in map(_spelling, symbols)


def _spelling(sign: str) -> str:
    return unaccented(sign).casefold().rstrip(".")
