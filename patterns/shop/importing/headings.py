"""Which column of a typed sheet is which. Between two prices or two counts, it asks."""

import re
from collections.abc import Sequence

from ...files.currencies import unit_of
from ...files.money import single_unit
from ...files.tables import Table, TableError


def _names(text: str) -> tuple[str, ...]:
    return tuple(text.split(", "))


NAME = _names(
    "name, nombre, product name, nombre del producto, nombre producto, nombre de producto, "
    "item name, nombre del articulo, title, product title, titulo, product, producto, products, "
    "productos, item, articulo, model, modelo, description, descripcion"
)
PRICE = _names("price, precio, pvp, unit price, precio unitario, precio de venta, regular price")
SKU = _names(
    "sku, codigo sku, product sku, reference, referencia, ref, product code, item code, code, "
    "codigo, cod, codigo de producto, codigo del producto"
)
STOCK = _names(
    "stock, existencias, inventory, inventario, quantity, qty, cantidad, units, unidades, uds, "
    "in stock, en stock, on hand, available, disponible, disponibles, availability, disponibilidad"
)
FOR_SALE = _names("published, publicado, active, activo, visible, for sale, a la venta")
DETAILS = {
    "category": _names("category, categoria, categories, categorias, familia, type, tipo"),
    "brand": _names("brand, marca, vendor, manufacturer, fabricante"),
    "tags": _names("tags, etiquetas, keywords, palabras clave"),
    "description": _names("description, descripcion, details, detalles"),
}

_PRICE = re.compile(r"\b(prices?|precios?|pvp|p v p)\b")
_NEVER_CHARGED = re.compile(
    r"\b(cost[eo]?|compra|purchase|buy(ing)?|wholesale|trade|supplier|proveedor|mayorista|compare"
    r"|old|previous|was|antes|anterior|date|starts?|ends?|fecha|currency|moneda)\b"
)
_BESIDE_THE_PRICE = re.compile(  # the price only where there is no plainer one
    r"\b(list|lista|original|suggested|recommended|recomendado|total|min\w*|max\w*|per|por|kg|kilo"
    r"|before|without|ex|excl\w*|sin)\b"
)
_SALE = re.compile(
    r"\b(sale|offer|discount(ed)?|special|promo\w*|reduced|rebaja\w*|oferta|descuento)\b"
)
_SHELF = re.compile(r"\b(stock|existencias?|inventory|inventario|on hand)\b")
_AMOUNT = re.compile(r"\b(quantity|qty|cantidad)\b")
_NEVER_STOCK = re.compile(
    r"\b(min|minimum|minim[oa]|max|maximum|maxim[oa]|low|bajo|value|valor|code|codigo|id|sku"
    r"|number|no|date|fecha|location|ubicacion|reorder|alert|per|por|sold|vendid\w+)\b"
)
_MAYBE_PACK_SIZE = {"quantity", "qty", "cantidad", "units", "unidades", "uds"}
_MAYBE_FLAG = {"in stock", "en stock"}


def is_price(key: str) -> bool:
    return bool(_PRICE.search(key)) and not _NEVER_CHARGED.search(key)


def price_columns(table: Table) -> list[int]:
    """The price, and the sale price if there is one as well."""
    prices = [i for i, key in enumerate(table.keys) if is_price(key)]
    beside = {i for i in prices if _BESIDE_THE_PRICE.search(table.keys[i])}
    sales = [i for i in prices if _SALE.search(table.keys[i]) and i not in beside]
    regular = [i for i in prices if i not in sales]
    if any(unit_of(table.headings[i]).rest in PRICE for i in regular):
        regular = [i for i in regular if i not in beside]
    found = _only(table, regular, "price"), _only(table, sales, "sale price")
    return [column for column in found if column is not None]


def stock_column(table: Table) -> int | None:
    found = [
        i
        for i, key in enumerate(table.keys)
        if key in STOCK or _SHELF.search(key) or _AMOUNT.search(key)
        if not (_NEVER_STOCK.search(key) or _PRICE.search(key))
    ]
    counts = [
        i for i in found if any(row.cells[i].lstrip("'-")[:1].isdigit() for row in table.rows)
    ]
    if any(_SHELF.search(table.keys[i]) and table.keys[i] not in _MAYBE_FLAG for i in counts):
        counts = [i for i in counts if table.keys[i] not in _MAYBE_PACK_SIZE]
    if (column := _only(table, counts or found, "stock")) is not None:
        single_unit(table, column)
    return column


def _only(table: Table, columns: Sequence[int], what: str) -> int | None:
    """Empty columns, and those that agree, leave nothing to choose."""
    if not columns:
        return None
    first, *others = [i for i in columns if table.is_filled(i)] or columns
    for other in others:
        if row := next((row for row in table.rows if row.cells[first] != row.cells[other]), None):
            raise TableError(
                f"{table.name} has {table.headings[first]!r} and {table.headings[other]!r}, which "
                f"differ in row {row.number}. Which is the {what}? Delete the other column, or "
                "head it 'unused'"
            )
    return first
