"""Children's sizes are ages: "she's 4 months old" picks the size 3-6M."""

import re
from collections.abc import Mapping, Sequence
from itertools import takewhile
from weakref import WeakKeyDictionary

import numpy as np

from ..languages import every, has_role
from .index import Index, Term
from .text import fold, key

SPAN = re.compile(r"(\d\d?)(?: ?(?:-|a|to) ?(\d\d?))? ?([a-z]+)?")
MONTHS = {"m": 1, "y": 12, "a": 12}  # as sizes abbreviate them
ANY_AGE = 0.25  # what is not sold by age fits, after all that is

Span = tuple[int, int, bool]  # from and to, in months, and whether it was written as a range
_SPANS: WeakKeyDictionary[Index, dict[int, Span]] = WeakKeyDictionary()  # by a variant's position


def age_at(texts: Sequence[str], index: Index) -> tuple[int, Term] | None:
    """How many of these words give an age, and the sizes for it, if the shop sells by age."""
    size, months = _said(texts)
    if not size or key(texts[0]) in index.named and not months:  # a title may say "newborn"
        return None
    if (spans := _SPANS.get(index)) is None:
        found = enumerate(_span(variant.options) for variant in index.variants)
        spans = _SPANS[index] = {at: span for at, span in found if span}
    if not spans:
        return None
    weights = np.full(len(index.variants), ANY_AGE, np.float32)
    for at, (low, high, is_range) in spans.items():  # a little less at the end of a range
        weights[at] = 1 if low <= months < high else 0.95 * (months == high and is_range)
    return size, Term("size", frozenset(), weights, is_option=True, titled=False)


def _said(texts: Sequence[str]) -> tuple[int, float]:
    """ "Newborn", "two years" or "9 a 12 meses", as a count of words and an age in months."""
    units = [every("ages").get(word) for word in texts[:4]]
    if units[0] == "0":
        return len(list(takewhile(lambda unit: unit == "0", units))), 0
    for size, unit in enumerate(units, 1):
        if unit:
            said = ("1" if has_role(word, "article_or_one") else word for word in texts[: size - 1])
            figures = (every("numbers").get(word, word) for word in said)
            if (span := SPAN.fullmatch(" ".join(figures))) and not span[3]:
                return size, (int(span[1]) + int(span[2] or span[1])) / 2 * int(unit)
    return 0, 0


def _span(options: Mapping[str, str]) -> Span | None:
    for name, value in options.items():
        if not (span := SPAN.fullmatch(fold(value))):
            continue
        unit, is_range = span[3] or fold(name), bool(span[2])
        # "2 m" is a length, but "0-3M" is no range of metres.
        if each := int(every("ages").get(unit, 0)) or is_range * MONTHS.get(unit, 0):
            return int(span[1]) * each, int(span[2] or int(span[1]) + 1) * each, is_range
    return None
