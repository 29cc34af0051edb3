"""The rows that are for sale, gathered into products whose variants each have their own SKU."""

import hashlib
import json
import re
import unicodedata
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from itertools import product as combinations
from math import prod
from typing import Literal

from ...files.tables import Row
from ...files.text import fold
from ..catalog import CHOICE, Product, Variant
from ..store import Listing
from .sheet import MAX_NAME, Sheet, one_line

KEPT: Literal["kept"] = "kept"
STOCK_KEPT = "no quantity, so stock stays as it was (not counted, if new)"
Stock = int | None | Literal["kept"]  # a count, not counted, or as it was before the import
Choices = Mapping[str, Sequence[str]]  # the options that a row sells in any of several values
MAX_CHOICES = 200  # variants from one row
MAX_SPREAD = 200_000  # and from all such rows


@dataclass(frozen=True, slots=True)
class Offer:
    """One row that is for sale."""

    row: Row
    product: Product
    sku: str  # as written, so perhaps none
    options: Mapping[str, str]
    cents: int
    stock: Stock
    pool: str = ""  # where it shares its stock with other variants
    choices: Choices = field(default_factory=dict)


class Offers:
    """A slip in a typed sheet, such as a SKU twice, is refused. An export's gets a note."""

    def __init__(self, sheet: Sheet) -> None:
        self.sheet = sheet
        self._withdrawn: dict[str, str] = {}  # each SKU, by what it becomes if it is shared
        self._offers: dict[object, Offer] = {}  # by product and options
        self._gone: set[object] = set()  # the same, of the rows that are left out
        self._alike: dict[int, set[tuple[str, ...]]] = {}  # rows with one row's options

    def withdraw(
        self, row: Row, product: Product, sku: str, options: Mapping[str, str], why: str
    ) -> None:
        sku = self._own_sku(row, sku) or _generated_sku(product, options)
        self._withdrawn[_shared(sku, product, options)] = sku
        self._gone.add(_choice(product, options))
        self.sheet.note(row, f"left out: {why}")

    def add(self, offer: Offer) -> None:
        row, product = offer.row, offer.product
        options = {one_line(name): one_line(value) for name, value in offer.options.items()}
        sku = self._own_sku(row, offer.sku)
        if not product.title:
            raise self.sheet.table.error(row, "it has no name")
        if max(map(len, [product.title, sku, *options, *options.values()])) > MAX_NAME:
            raise self.sheet.table.error(
                row, f"a name, SKU or option is over {MAX_NAME} characters"
            )
        if first := self._offers.get(_choice(product, options)):
            if not self.sheet.is_export:
                label = Variant(sku, product.id, product.title, first.options, 0).label
                raise self.sheet.table.error(row, f"{label!r} is already in row {first.row.number}")
            alike = self._alike.setdefault(first.row.number, {first.row.cells})
            if row.cells in alike:
                self.sheet.note(row, "left out: it repeats another row")
                return
            self.sheet.note(row, "the same options as another row, so it is told apart by a number")
            alike.add(row.cells)
            name, number = next(reversed(options), "Option"), len(alike)
            numbered = options | {name: f"{options.get(name, '')} #{number}".strip()}
            self.add(replace(offer, options=numbered))
            return
        if not offer.cents:
            self.sheet.note(row, "a price of zero, so it is given away")
        self._offers[_choice(product, options)] = replace(offer, sku=sku, options=options)

    def listing(self) -> Listing:
        products: dict[str, tuple[Product, list[Variant]]] = {}
        stock: dict[str, int | None] = {}
        pools = {}
        by_sku = self._by_sku()
        spread = dict(self._spread(by_sku))
        for sku, offer in by_sku.items():
            product = offer.product
            for own, options in spread.get(sku, {sku: offer.options}).items():
                variant = Variant(own, product.id, product.title, options, offer.cents)
                products.setdefault(product.id, (product, []))[1].append(variant)
                if offer.pool or (own != sku and offer.stock != KEPT):  # a row has one count
                    pools[own] = offer.pool or sku
            if offer.stock != KEPT:
                stock[offer.pool or sku] = offer.stock
        listed = tuple(replace(p, variants=tuple(variants)) for p, variants in products.values())
        rows = {own: sku for sku, variants in spread.items() for own in variants}
        notes = self.sheet.notes()
        return Listing(listed, self.sheet.currency, stock, pools, self._off_sale(), notes, rows)

    def _spread(
        self, by_sku: dict[str, Offer]
    ) -> Iterator[tuple[str, dict[str, Mapping[str, str]]]]:
        """A variant for each of a row's choices, unless a more particular row has that one."""
        rows = [
            (prod(map(len, o.choices.values())), sku, o) for sku, o in by_sku.items() if o.choices
        ]
        taken = self._gone | {key for key, offer in self._offers.items() if not offer.choices}
        room = MAX_SPREAD
        for count, sku, offer in sorted(rows, key=lambda row: (len(row[2].choices), row[0])):
            longest = max((len(v) for values in offer.choices.values() for v in values), default=0)
            if not 0 < count <= min(MAX_CHOICES, room) or longest > MAX_NAME:
                names = ", ".join(repr(name[:40]) for name in offer.choices)
                self.sheet.note(offer.row, f"sold in any {names}, so shoppers aren't asked for one")
                continue
            room, variants = room - count, dict[str, Mapping[str, str]]()
            for values in combinations(*(map(one_line, each) for each in offer.choices.values())):
                options = {**offer.options, **dict(zip(offer.choices, values, strict=True))}
                if (key := _choice(offer.product, options)) not in taken:
                    taken.add(key)
                    variants[CHOICE.join([sku, *values]) if count > 1 else sku] = options
            if not variants:
                self.sheet.note(offer.row, "left out: other rows have each of its choices")
            yield sku, variants

    def _by_sku(self) -> dict[str, Offer]:
        """Every row that shares a SKU gets a new one, so that their order doesn't matter."""
        uses = Counter(offer.sku for offer in self._offers.values())
        found: dict[str, Offer] = {}
        for offer in self._offers.values():
            sku = offer.sku or _generated_sku(offer.product, offer.options)
            if self.sheet.is_export and offer.sku and uses[sku] > 1:
                self.sheet.note(
                    offer.row, "a SKU that several rows share, so each has its own ending"
                )
                sku = _shared(sku, offer.product, offer.options)
            if (first := found.setdefault(sku, offer)) is not offer:
                cause = f"the SKU {sku!r} is already in row {first.row.number}"
                raise self.sheet.table.error(offer.row, cause)
        return found

    def _off_sale(self) -> set[str]:
        """Also the other form of a shared SKU, under which an earlier import may have listed it."""
        uses = Counter([*self._withdrawn.values(), *(o.sku for o in self._offers.values())])
        shared = {sku for sku, count in uses.items() if sku and count > 1}
        endings = {ended for ended, sku in self._withdrawn.items() if sku in shared}
        return {*self._withdrawn.values(), *shared, *endings}

    def _own_sku(self, row: Row, written: str) -> str:
        if re.fullmatch(r"\d[.,]\d+E[+-]\d+", written):
            raise self.sheet.table.error(
                row, f"the SKU {written} has lost digits; format it as text"
            )
        return one_line(written.removeprefix("'"))


def _choice(product: Product, options: Mapping[str, str]) -> object:
    return product.id, frozenset((name, value.casefold()) for name, value in options.items())


def _generated_sku(product: Product, options: Mapping[str, str]) -> str:
    """It depends on nothing but the product and its options."""
    values = sorted(value.casefold() for value in options.values())
    digest = hashlib.sha256(json.dumps([product.id, values]).encode()).hexdigest()
    words = unicodedata.normalize("NFC", fold(" ".join([product.id, *values]))[:60]).split()
    return "-".join([*words, digest[:8]])


def _shared(sku: str, product: Product, options: Mapping[str, str]) -> str:
    return f"{sku}-{_generated_sku(product, options)[-8:]}"
