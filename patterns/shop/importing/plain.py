"""A sheet that someone typed: a name and a price a row. Rows with one name are one product."""

import re
from collections import defaultdict
from collections.abc import Callable, Sequence
from decimal import Decimal

from ...files.money import TOTAL
from ...files.numbers import readings, split_amount
from ...files.tables import Row
from ...files.text import fold
from .headings import DETAILS, FOR_SALE, NAME, SKU, is_price, price_columns, stock_column
from .lists import PLURALS, with_choices
from .offers import KEPT, Offer, Offers
from .sheet import NO, YES, Sheet, describe, one_line
from .specifications import Specifications

OPTION = re.compile(
    r"colou?r|size|talla|talle|tamano|storage|almacenamiento|capacity|capacidad|memory|memoria"
    r"|material|flavou?r|sabor|finish|acabado|style|estilo|variant|variante|(option|opcion) ?\d?"
)
_NEVER_OPTION = re.compile(
    r"\b(id|ean|upc|isbn|barcode|barras|cost[eo]?|price|precio|pvp|stock|total|url|image|imagen"
    r"|foto|photo|supplier|proveedor|notes?|notas?|date|fecha|currency|moneda|divisa)\b"
)
NONE_LEFT = {"sold out", "out of stock", "agotado", "agotada", "sin stock", "sin existencias"}
SOLD_OUT, NOT_FOR_SALE = NO | NONE_LEFT, NONE_LEFT | {"coming soon", "proximamente"}
# Where owners with no stock column write "SOLD OUT".
REMARKS = re.compile(r"status|estado|label|etiqueta|badge|notes?|notas?|observaciones|comments")
UNCOUNTED = (YES - {"1"}) | {"unlimited", "ilimitado", "in stock", "en stock", "disponible"}


def recognises(keys: Sequence[str]) -> bool:
    return any(key in NAME for key in keys) and any(map(is_price, keys))


def read(sheet: Sheet, offers: Offers) -> None:
    table = sheet.table
    prices, stock = price_columns(table), stock_column(table)
    name, written_sku, for_sale = sheet.field(*NAME), sheet.field(*SKU), sheet.field(*FOR_SALE)
    details = {detail: sheet.field(*names) for detail, names in DETAILS.items()}
    taken = {
        table.column(*n) for n in (NAME, SKU, FOR_SALE, DETAILS["description"], DETAILS["tags"])
    }
    columns, spare = _option_columns(sheet, taken | {stock, *prices})
    lists = [i for i in spare if table.keys[i] in PLURALS]
    remarks = [i for i, key in enumerate(table.keys) if REMARKS.fullmatch(key) or i in lists]
    sheet.used |= {stock, *lists, *(i for _, i in columns)}
    specifications = Specifications(sheet)
    products, used = _products(sheet, name, prices[0]), set(sheet.used)
    chosen = {id: _choices(sheet, rows, columns, spare) for id, rows in products.items()}
    # One product's option is another's fact.
    specifications.claim([i for i in spare if i in sheet.used - used])
    for id, rows in products.items():
        given = {key: next(filter(None, map(get, rows)), "") for key, get in details.items()}
        choices = chosen[id]
        if len(set(texts := list(map(details["description"], rows))) - {""}) > 1:
            given["description"] = _each_described(texts, choices)
        labels = (", ".join(options.values()) for options in choices)
        facts = specifications.of(list(zip(labels, rows, strict=True)))
        product = describe(id, name(rows[0]), **given, facts=facts)
        for row, cells in zip(rows, choices, strict=True):
            options, listed = with_choices(cells, {table.headings[i]: row.cells[i] for i in lists})
            published = sheet.flag(row, for_sale, default=True)
            if why := _marked(sheet, row, remarks) if published else "not published":
                offers.withdraw(row, product, written_sku(row), options, why)
                continue
            cents = sheet.sale_price(row, prices[0], prices[1] if prices[1:] else None)
            count = KEPT if stock is None else _count(sheet, row, row.cells[stock])
            offers.add(Offer(row, product, written_sku(row), options, cents, count, choices=listed))


def _marked(sheet: Sheet, row: Row, columns: list[int]) -> str:
    for i in columns:
        if fold(row.cells[i]) in NOT_FOR_SALE:
            sheet.used.add(i)
            return f"marked {row.cells[i][:40]!r}"
    return ""


def _choices(
    sheet: Sheet, rows: list[Row], columns: list[tuple[Callable[[Row], str], int]], spare: list[int]
) -> list[dict[str, str]]:
    """The options of each of a product's rows. Any column may be what tells them apart."""
    choices = [{label(row): row.cells[i] for label, i in columns if row.cells[i]} for row in rows]
    for i in spare:
        alike = len({frozenset(options.items()) for options in choices}) < len(rows)
        if alike and len({row.cells[i] for row in rows} - {""}) > 1:
            sheet.used.add(i)
            for row, options in zip(rows, choices, strict=True):
                options |= {sheet.table.headings[i]: row.cells[i]} if row.cells[i] else {}
    return choices


def _each_described(texts: list[str], choices: list[dict[str, str]]) -> str:
    """A sentence that holds for only some variants starts with the options that they share."""
    rows_of: dict[str, list[dict[str, str]]] = defaultdict(list)
    for text, options in zip(texts, choices, strict=True):
        for sentence in filter(None, re.split(r"(?<=[.!?])\s+", text)):
            rows_of[sentence].append(options)
    common, sentences = _shared(choices), []
    for sentence, rows in rows_of.items():
        own = ", ".join(value for value in _shared(rows) if value not in common)
        ending = "" if sentence[-1] in ".!?>" else "."
        sentences.append(f"({own}) " * bool(own) + sentence + ending)
    return " ".join(sentences)


def _shared(choices: list[dict[str, str]]) -> list[str]:
    return [
        value for name, value in choices[0].items() if all(c.get(name) == value for c in choices)
    ]


def _option_columns(
    sheet: Sheet, taken: set[int | None]
) -> tuple[list[tuple[Callable[[Row], str], int]], list[int]]:
    """Each option's name and column; then the columns that might be options too."""
    options: list[tuple[Callable[[Row], str], int]] = []
    table, spare = sheet.table, []
    for i, (key, heading) in enumerate(zip(table.keys, table.headings, strict=True)):
        pair = re.fullmatch(r"(?:option|opcion) ?(\d) (name|nombre|value|valor)", key)
        if i in taken or not key or (pair and pair[2] in ("name", "nombre")):
            continue
        if pair:
            n = pair[1]
            named = sheet.field(f"option{n} name", f"option {n} name", f"opcion {n} nombre").column
            options.append((_label(f"Option {n}", named), i))
        elif prefixed := re.fullmatch(r"(?i)(?:option|opci[oó]n)\s*:\s*(.+)", heading):
            options.append((_label(prefixed[1]), i))
        elif OPTION.fullmatch(key):
            table.column(key)  # refuses two of them
            options.append((_label(heading.capitalize()), i))
        elif not _NEVER_OPTION.search(key):
            spare.append(i)
    return options, spare


def _label(heading: str, column: int | None = None) -> Callable[[Row], str]:
    return lambda row: heading if column is None else row.cells[column] or heading


def _products(sheet: Sheet, name: Callable[[Row], str], price: int) -> dict[str, list[Row]]:
    products = defaultdict(list)
    for above, row in zip([None, *sheet.table.rows], sheet.table.rows, strict=False):
        if _is_total(row, above, name(row), price):
            sheet.note(row, "left out: a total")
        else:
            products[one_line(name(row)).casefold()].append(row)
    return products


def _is_total(row: Row, above: Row | None, name: str, price: int) -> bool:
    """Total is also a brand, and a name. A total row has no other words, and adds others up."""
    first, *others = filter(None, row.cells)
    if len(first) > 20 or not TOTAL.fullmatch(fold(first)) or name not in ("", first):
        return False
    if fold(name) != "total":
        return True
    if above is None or not all(split_amount(cell) for cell in others):
        return False
    own, last = (_largest_reading(one.cells[price]) for one in (row, above))
    return not own or own >= last


def _largest_reading(cell: str) -> Decimal:
    amount = split_amount(cell)
    return max(readings(amount.digits if amount else "").values(), default=Decimal())


def _count(sheet: Sheet, row: Row, text: str) -> int | None:
    if not text:
        sheet.note(row, "no stock given, so it is not counted and never sells out")
    if not text or (words := fold(text)) in UNCOUNTED:
        return None
    return 0 if words in SOLD_OUT else sheet.count(row, text)
