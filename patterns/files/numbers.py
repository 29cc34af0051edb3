"""Numbers as people write them, with either decimal mark.

A price scraper finds some number in any text, and Babel needs to be told the locale. Money has
to be refused where it can be read two ways.
"""

import re
import unicodedata
from collections.abc import Iterable
from dataclasses import dataclass
from decimal import Decimal
from functools import lru_cache

MAX_LENGTH = 32
EXPONENT = re.compile(r"\d([.,]\d+)?E\+\d+|\d[.,]\d+E-\d+")  # how a spreadsheet shortens a number
_SIGN = r"(?:[^\d\s.,+\u2212()'-]{1,10}(?:/?\.)?(?: [A-Z]{3}| ?\$)?)?"
_AMOUNT = re.compile(rf"'?({_SIGN})\s*([.,]?\d[\d.,'’\s]{{0,30}}?)(?:[.,]-)?\s*({_SIGN})")
_WRITTEN_WITH = {
    ".": re.compile(r"(\d*|[1-9]\d{0,2}(?:[, ]\d{3})+|[1-9]\d?(?:,\d\d)+,\d{3})(?:\.(\d+))?"),
    ",": re.compile(r"(\d*|[1-9]\d{0,2}(?:[. ]\d{3})+)(?:,(\d+))?"),
}


class Stored(str):
    """A number that a workbook holds as a number, so its point is surely a decimal point."""

    __slots__ = ()


@dataclass(frozen=True, slots=True)
class Amount:
    digits: str
    signs: tuple[str, ...]  # whatever stands before and after them


@lru_cache(maxsize=2**16)
def readings(digits: str) -> dict[str, Decimal]:
    """What the digits mean under each decimal mark that fits them. 1.234 fits both."""
    if not 0 < len(digits) <= MAX_LENGTH:
        return {}
    digits = re.sub(r"['’\s]", " ", digits)
    return {
        mark: Decimal(f"0{re.sub('[., ]', '', match[1])}.{match[2] or ''}")
        for mark, pattern in _WRITTEN_WITH.items()
        if (match := pattern.fullmatch(digits))
    }


@lru_cache(maxsize=2**16)
def split_amount(text: str) -> Amount | None:
    """A cell that holds one number of zero or more, perhaps between currency signs."""
    if len(text) > 100 or not (match := _AMOUNT.fullmatch(unicodedata.normalize("NFKC", text))):
        return None
    return Amount(match[2], (*match[1].split(), *match[3].split()))


def decimal_mark(cells: Iterable[str]) -> str | None:
    """The mark that a file uses, if its unambiguous numbers all agree."""
    amounts = filter(None, map(split_amount, {c for c in cells if not isinstance(c, Stored)}))
    marks = {mark for one in amounts if len(fits := readings(one.digits)) == 1 for mark in fits}
    return marks.pop() if len(marks) == 1 else None


def value_of(cell: str, *, mark: str | None, decimals: int) -> Decimal:
    """The one value of a cell, in a file that uses `mark`, for a unit that has `decimals`."""
    amount = split_amount(cell)
    fits = readings(amount.digits) if amount else {}
    if not (amount and fits):
        raise ValueError(f"{cell[:40]!r} is not a number")
    if isinstance(cell, Stored):
        return fits["."]
    if not decimals:
        fits = {mark: value for mark, value in fits.items() if value == int(value)} or fits
    if len(values := sorted(set(fits.values()))) == 1:
        return values[0]
    # The file's other amounts may show that this mark groups thousands. If they show that
    # it is the decimal mark, three decimals are likelier a slip than a price.
    if mark and (mark not in amount.digits or decimals == 3):
        return fits[mark]
    small, large = (f"{value.normalize():f}" for value in values)
    raise ValueError(
        f"{cell!r} is ambiguous: it could be {small} or {large}. A number that can be read two "
        "ways must be written without a thousands separator, and with other than three decimals"
    )
