"""WooCommerce's product CSV, headed in English or Spanish.

A simple product is one row. A variable product is a row that describes it, and a row for each
variation, which names its parent by SKU or as "id:44".
"""

import html
import re
from collections import defaultdict
from collections.abc import Sequence
from datetime import date
from functools import cache

from ...files.tables import Row, Table
from ...files.text import fold
from ..catalog import Product
from .offers import KEPT, STOCK_KEPT, Offer, Offers, Stock
from .sheet import NO, Sheet, describe, whole
from .specifications import Specifications

TYPE = ("type", "tipo")
NAME = ("name", "nombre")
REGULAR = ("regular price", "precio normal", "precio regular")
SALE = ("sale price", "precio rebajado", "precio de oferta")
PUBLISHED = ("published", "publicado")
VISIBILITY = ("visibility in catalog", "visibility in catalogue", "visibilidad en el catalogo")
PARENT = ("parent", "superior", "principal", "padre")
IN_STOCK = ("in stock", "en inventario", "existencias", "en stock", "hay existencias")
BACKORDERS = ("backorders allowed", "permitir reservas de productos agotados")
SALE_STARTS = ("date sale price starts", "dia en que empieza el precio rebajado")
SALE_ENDS = ("date sale price ends", "dia en que termina el precio rebajado")
ATTRIBUTE = re.compile(r"attribute (\d+) name|nombre del atributo (\d+)")


def recognises(keys: Sequence[str]) -> bool:
    telltale = (*PARENT, *VISIBILITY, *PUBLISHED, "in stock", "en inventario")
    return all(set(names) & set(keys) for names in (TYPE, NAME, REGULAR, telltale))


def price_columns(table: Table) -> list[int]:
    return [i for i in (table.column(*REGULAR), table.column(*SALE)) if i is not None]


def read(sheet: Sheet, offers: Offers) -> None:
    export = _Export(sheet)
    for row in sheet.table.rows:
        export.read(row, offers)


def _values(text: str) -> list[str]:
    return [value.replace("\\,", ",") for value in re.split(r"(?<!\\), *", text) if value]


class _Export:
    def __init__(self, sheet: Sheet) -> None:
        self.sheet, field = sheet, sheet.field
        self.id, self.type, self.sku = field("id"), field(*TYPE), field("sku")
        self.name, self.parent = field(*NAME), field(*PARENT)
        self.published, self.visibility = field(*PUBLISHED), field(*VISIBILITY)
        self.regular, self.sale = field(*REGULAR), field(*SALE)
        self.sale_starts, self.sale_ends = field(*SALE_STARTS), field(*SALE_ENDS)
        self.stock, self.in_stock = field("stock", "inventario"), field(*IN_STOCK)
        self.backorders = field(*BACKORDERS)
        self.categories, self.tags = field("categories", "categorias"), field("tags", "etiquetas")
        self.brands, self.long = field("brands", "marcas"), field("description", "descripcion")
        self.short = field("short description", "descripcion corta")
        headings = filter(None, map(ATTRIBUTE.fullmatch, sheet.table.keys))
        self.attributes = [
            (field(key), field(f"attribute {n} value s", f"valor es del atributo {n}"))
            for n, key in sorted((int(match[1] or match[2]), match[0]) for match in headings)
        ]
        self.specifications = Specifications(sheet)
        self.rows = {
            key.casefold(): row
            for row in sheet.table.rows
            for key in (f"id:{whole(self.id(row))}", self.sku(row))
        }
        self.products: dict[int, Product] = {}
        self.variations: dict[int, list[Row]] = defaultdict(list)
        for row in sheet.table.rows:
            if parent := self.find_parent(row):
                self.variations[parent.number].append(row)
        self.values_of = cache(self._values_of)

    def read(self, row: Row, offers: Offers) -> None:
        kinds = set(fold(self.type(row)).split())
        if "variable" in kinds:
            return
        is_variation = bool(kinds & {"variation", "variacion"})
        parent = self.parent_of(row) if is_variation else row
        product = self.product(parent, is_simple=not is_variation)
        chosen = {name(row): value(row) for name, value in self.attributes if is_variation}
        options = {name: value.replace("\\,", ",") for name, value in chosen.items() if value}
        # An attribute that a variation leaves empty is sold in any of its parent's values.
        any_of = (name for name in chosen if name and name not in options)
        choices = {name: self.values_of(parent).get(name, []) for name in any_of}
        if not (is_variation or kinds <= {"simple", "virtual", "downloadable"}):
            left_out = f"a product of type {self.type(row)[:40]!r}"
        elif not (self.is_published(row) and self.is_published(parent)):
            left_out = "not published"
        elif fold(self.visibility(parent)) in ("hidden", "oculto"):
            left_out = "hidden"
        elif (cents := self.price(row)) is None:
            left_out = "no price"
        else:
            shares = self.shares_stock(row, parent)
            stock, pool = self.count(parent if shares else row), f"shared:{product.id}" * shares
            offers.add(Offer(row, product, self.sku(row), options, cents, stock, pool, choices))
            return
        offers.withdraw(row, product, self.sku(row), options, left_out)

    def shares_stock(self, row: Row, parent: Row) -> bool:
        """The exporter may write "parent", or leave the cell blank under a parent that counts."""
        if self.stock(row) or not self.stock(parent):
            return fold(self.stock(row)) == "parent"
        return fold(self.in_stock(row)) not in NO

    def _values_of(self, parent: Row) -> dict[str, list[str]]:
        return {name(parent): _values(value(parent)) for name, value in self.attributes}

    def find_parent(self, row: Row) -> Row | None:
        named = self.parent(row).casefold()
        return (self.rows.get(named) or self.rows.get(f"id:{named}")) if named else None

    def parent_of(self, row: Row) -> Row:
        if not (parent := self.find_parent(row)):
            raise self.sheet.table.error(
                row, f"its parent {self.parent(row)[:40]!r} is not in the file; export both"
            )
        return parent

    def product(self, row: Row, *, is_simple: bool) -> Product:
        if row.number not in self.products:
            # A simple product's attributes describe it: they offer no choice.
            given = ((name(row), value(row)) for name, value in self.attributes if is_simple)
            facts = (f"{name}: {value.replace(', ', ' / ')}" for name, value in given if value)
            self.products[row.number] = describe(
                f"woo:{whole(self.id(row)) or self.sku(row) or self.name(row).casefold()}",
                html.unescape(self.name(row)),
                category=html.unescape(self.categories(row)),
                brand=self.brands(row),
                tags=",".join([self.tags(row), *facts]),
                description="\n".join(dict.fromkeys([self.short(row), self.long(row)])),
                facts=self.specifications.of([("", row)], unless=self.variations[row.number]),
            )
        return self.products[row.number]

    def is_published(self, row: Row) -> bool:
        text = whole(self.published(row))  # -1 is a draft, 0 private, and 2 awaits review
        return text not in ("-1", "2") and self.sheet.flag(row, self.published, default=True)

    def price(self, row: Row) -> int | None:
        sale = self.sale.column if self.sale(row) and self.sale_is_running(row) else None
        if sale is None and not self.regular(row):
            return None
        return self.sheet.sale_price(row, self.regular.column, sale)

    def sale_is_running(self, row: Row) -> bool:
        starts, ends = self.day(row, self.sale_starts(row)), self.day(row, self.sale_ends(row))
        today = date.today()
        if (starts and starts > today) or (ends and ends >= today):
            self.sheet.note(row, "a scheduled sale: import again when it starts or ends")
        return (starts or today) <= today <= (ends or today)

    def day(self, row: Row, text: str) -> date | None:
        try:
            return date.fromisoformat(text[:10]) if text else None
        except ValueError:
            cause = f"write the sale date {text[:40]!r} as year-month-day, such as 2026-01-31"
            raise self.sheet.table.error(row, cause) from None

    def count(self, row: Row) -> Stock:
        flag = self.sheet.flag
        if fold(self.in_stock(row)) == "backorder" or fold(self.backorders(row)) == "notify":
            return None
        if not flag(row, self.in_stock, default=True):
            return 0
        if flag(row, self.backorders, default=False):
            return None
        if self.stock.column is None:
            self.sheet.note(row, STOCK_KEPT)
            return KEPT
        return self.sheet.count(row, self.stock(row)) if self.stock(row) else None
