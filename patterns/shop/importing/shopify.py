"""Shopify's product CSV, in its old and new spellings.

Each row is a variant or an extra image. Only a product's first row describes it and names its
options.
"""

import html
from collections import defaultdict
from collections.abc import Iterator, Sequence

from ...files.tables import Row, Table
from ...files.text import fold
from .offers import KEPT, STOCK_KEPT, Offer, Offers, Stock
from .sheet import YES, Sheet, describe
from .specifications import Specifications

HANDLE = ("handle", "url handle")
PRICE = ("variant price", "price")
BODY = ("body html", "body", "description")
QUANTITY = ("variant inventory qty", "variant inventory quantity", "inventory quantity")
TRACKER = ("variant inventory tracker", "inventory tracker")
POLICY = ("variant inventory policy", "continue selling when out of stock", "inventory policy")


def recognises(keys: Sequence[str]) -> bool:
    return all(set(names) & set(keys) for names in (HANDLE, PRICE, ["title"]))


def price_columns(table: Table) -> list[int]:
    return [column for column in [table.column(*PRICE)] if column is not None]


def read(sheet: Sheet, offers: Offers) -> None:
    title, body, price = sheet.field("title"), sheet.field(*BODY), sheet.field(*PRICE)
    kind, category = sheet.field("type", "custom product type"), sheet.field("product category")
    vendor, tags, status = sheet.field("vendor"), sheet.field("tags"), sheet.field("status")
    published = sheet.field("published", "published on online store")
    written_sku = sheet.field("variant sku", "sku")
    quantity, tracker, policy = sheet.field(*QUANTITY), sheet.field(*TRACKER), sheet.field(*POLICY)
    has_tracker = sheet.table.column(*TRACKER) is not None
    option_fields = [
        (
            sheet.field(f"option{n} name", f"option {n} name"),
            sheet.field(f"option{n} value", f"option {n} value"),
        )
        for n in (1, 2, 3)
    ]
    specifications = Specifications(sheet)
    for id, rows in _products(sheet):
        first = rows[0]
        product = describe(
            id,
            html.unescape(title(first)),
            category=kind(first) or category(first).replace("Uncategorized", ""),
            brand=vendor(first),
            tags=tags(first),
            description=body(first),
            facts=specifications.of([("", first)]),
        )
        active = fold(status(first)) in ("", "active")
        for_sale = active and sheet.flag(first, published, default=True)
        for row in rows:
            values = [(name(first), value(row)) for name, value in option_fields]
            if row is not first and not (price(row) or written_sku(row) or values[0][1]):
                continue  # an extra image
            options = {
                name or f"Option {n}": value
                for n, (name, value) in enumerate(values, 1)
                if value and fold(value) != "default title"
            }
            if not (for_sale and price(row)):
                why = "no price" if for_sale else "not published"
                offers.withdraw(row, product, written_sku(row), options, why)
                continue
            stock: Stock = sheet.count(row, quantity(row)) if quantity(row) else KEPT
            # Shopify writes 0 for what it doesn't track. A count above that is believed.
            untracked = has_tracker and not tracker(row) and stock in (0, KEPT)
            if untracked or fold(policy(row)) in YES | {"continue"}:
                stock = None
            elif stock == KEPT:
                sheet.note(row, STOCK_KEPT)
            cents = sheet.price(row, price.column)
            offers.add(Offer(row, product, written_sku(row), options, cents, stock))


def _products(sheet: Sheet) -> Iterator[tuple[str, list[Row]]]:
    handle, title, body = sheet.field(*HANDLE), sheet.field("title"), sheet.field(*BODY)
    by_handle: dict[str, list[list[Row]]] = defaultdict(list)
    for row in sheet.table.rows:
        if not (key := (handle(row) or title(row)).casefold()):
            raise sheet.table.error(row, "it has neither a handle nor a title")
        groups = by_handle[key]
        if not groups:
            groups.append([])
        elif title(row) and title(first := groups[-1][0]) and body(row) not in ("", body(first)):
            sheet.note(row, "a second product under a handle already used, kept apart")
            groups.append([])
        groups[-1].append(row)
    for key, groups in by_handle.items():
        for n, rows in enumerate(groups, 1):
            rows.sort(key=lambda row: not title(row))  # a sorted sheet may have moved the first
            yield (key if n == 1 else f"{key}#{n}"), rows
