"""The rows that are for sale, gathered into products whose variants each have their own SKU."""

import hashlib
import json
import re
import unicodedata
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import product as combinations
from math import prod
from typing import Literal

from ...files.tables import Row
from ...files.text import fold
from ..catalog import Product, Variant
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


class Offers:
    """A slip in a typed sheet, such as a SKU twice, is refused. An export's gets a note."""

    def __init__(self, sheet: Sheet) -> None:
        self.sheet = sheet
        self._withdrawn: dict[str, str] = {}  # each SKU, by what it becomes if it is shared
        self._offers: dict[object, Offer] = {}  # by product and options
        self._open: list[tuple[Offer, Choices]] = []
        self._spread = 0
        self._products: dict[str, Product] = {}  # in the file's order
        self._alike: dict[int, set[tuple[str, ...]]] = {}  # rows with one row's options

    def withdraw(
        self,
        row: Row,
        product: Product,
        sku: str,
        options: Mapping[str, str],
        why: str,
        choices: Choices | None = None,
    ) -> None:
        for one in self._each(Offer(row, product, sku, options, 0, KEPT), choices or {}):
            self._withdrawn[_shared(one.sku, product, one.options)] = one.sku
        self.sheet.note(row, f"left out: {why}")

    def add(self, offer: Offer, choices: Choices | None = None) -> None:
        self._products.setdefault(offer.product.id, offer.product)
        if choices:  # after the rows that name one value, which come first
            self._open.append((offer, choices))
            return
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
        self._offers[_choice(product, options)] = Offer(
            row, product, sku, options, offer.cents, offer.stock, offer.pool
        )

    def _each(self, offer: Offer, choices: Choices) -> Iterator[Offer]:
        """A variant for each choice. The first has the row's SKU, and the others add an ending."""
        sku = self._own_sku(offer.row, offer.sku) or _generated_sku(offer.product, offer.options)
        self._spread += (count := prod(map(len, choices.values()))) - 1
        if not 0 < count <= MAX_CHOICES or self._spread > MAX_SPREAD:
            names = ", ".join(repr(name[:40]) for name in choices)
            self.sheet.note(offer.row, f"sold in any {names}, so shoppers aren't asked for one")
            choices, self._spread = {}, self._spread - count + 1
        for n, values in enumerate(combinations(*map(dict.fromkeys, choices.values()))):
            options = {**offer.options, **dict(zip(choices, values, strict=True))}
            yield replace(offer, sku="-".join([sku, *values * bool(n)]), options=options)

    def listing(self) -> Listing:
        for offer, choices in self._open:
            each = list(self._each(offer, choices))
            new = [one for one in each if _choice(one.product, one.options) not in self._offers]
            for one in new or each:
                self.add(one)
        variants: dict[str, list[Variant]] = {id: [] for id in self._products}
        stock: dict[str, int | None] = {}
        pools, firsts = {}, dict[int, str]()
        for sku, offer in self._by_sku().items():
            product = offer.product
            variant = Variant(sku, product.id, product.title, offer.options, offer.cents)
            variants[product.id].append(variant)
            pool = offer.pool or firsts.setdefault(offer.row.number, sku)  # a row has one count
            if pool != sku:
                pools[sku] = pool
            if offer.stock != KEPT:
                stock[pool] = offer.stock
        listed = tuple(replace(p, variants=tuple(variants[id])) for id, p in self._products.items())
        return Listing(
            listed, self.sheet.currency, stock, pools, self._off_sale(), self.sheet.notes()
        )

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
