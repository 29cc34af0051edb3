"""The rows that are for sale, gathered into products whose variants each have their own SKU."""

import hashlib
import json
import re
import unicodedata
from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Literal

from ...files.tables import Row
from ...files.text import fold
from ..catalog import Product, Variant
from ..store import Listing
from .sheet import MAX_NAME, Sheet, one_line

KEPT: Literal["kept"] = "kept"
STOCK_KEPT = "no quantity, so stock stays as it was (not counted, if new)"
Stock = int | None | Literal["kept"]  # a count, not counted, or as it was before the import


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
        self._alike: dict[int, set[tuple[str, ...]]] = {}  # rows with one row's options

    def withdraw(
        self, row: Row, product: Product, sku: str, options: Mapping[str, str], why: str
    ) -> None:
        sku = self._own_sku(row, sku) or _generated_sku(product, options)
        self._withdrawn[_shared(sku, product, options)] = sku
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
        self._offers[_choice(product, options)] = Offer(
            row, product, sku, options, offer.cents, offer.stock, offer.pool
        )

    def listing(self) -> Listing:
        products: dict[str, tuple[Product, list[Variant]]] = {}
        stock: dict[str, int | None] = {}
        pools = {}
        for sku, offer in self._by_sku().items():
            product = offer.product
            variant = Variant(sku, product.id, product.title, offer.options, offer.cents)
            products.setdefault(product.id, (product, []))[1].append(variant)
            if offer.pool:
                pools[sku] = offer.pool
            if offer.stock != KEPT:
                stock[offer.pool or sku] = offer.stock
        listed = tuple(replace(p, variants=tuple(variants)) for p, variants in products.values())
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
