"""Suppliers and purchase orders from a sheet. A file goes in whole or not at all."""

import logging
from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from functools import cache
from os import PathLike
from sqlite3 import Connection

from babel import Locale

from ..files.currencies import SHARED_SIGNS, can_mean, currency_named, unit_of
from ..files.money import TOTAL, Money
from ..files.numbers import split_amount
from ..files.tables import Row, Table, TableError, read_table
from ..files.text import fold
from .checks import standard_tax_id
from .erp import ERP
from .matching import find_order, key_of

TAX_ID = "tax id, tax number, vat, vat id, vat number, vat no, nif, cif, nif cif, cif nif, rfc"
CURRENCY = "currency, moneda, divisa"
SUPPLIERS = {  # the first two are required
    "name": "name, supplier, supplier name, vendor, company, nombre, proveedor, razon social",
    "tax_id": TAX_ID,
    "country": "country, country code, pais",
    "currency": CURRENCY,
    "terms": "terms, contract terms, contract, condiciones, contrato",
}
ORDERS = {  # the first three are required
    "number": "number, order, order number, po, po number, purchase order, pedido, numero",
    "supplier": f"{TAX_ID}, supplier tax id, supplier, vendor, proveedor",
    "net": "net, net amount, neto, importe neto, base imponible, amount, importe",
    "currency": CURRENCY,
    "description": "description, items, descripcion, concepto",
}
Listener = Callable[[str], object]
_warn: Listener = logging.getLogger(__name__).warning


def import_suppliers(
    erp: ERP,
    path: str | PathLike[str],
    *,
    country: str = "",
    currency: str = "EUR",
    on_note: Listener = _warn,
) -> int:
    """Add or update suppliers by tax id, and count them. The options fill what a row leaves out."""
    table, places = _table(path, SUPPLIERS, 2, "a name and a tax id", on_note)
    seen: dict[str, int] = {}
    with erp.writing() as db:
        unidentified = db.execute("SELECT name, id FROM suppliers WHERE tax_id IS NULL")
        without_tax_id = {fold(name): id for name, id in unidentified}
        for row in table.rows:
            cells = {field: row.cells[at] for field, at in places.items()}
            if not fold(name := " ".join(cells["name"].split())):
                raise table.error(row, "the supplier has no name")
            tax_id = standard_tax_id(cells["tax_id"], _country(cells.get("country") or country))
            if cells["tax_id"] and not tax_id:
                advice = "check it, and give its country in front, in a column or as country="
                raise table.error(row, f"{cells['tax_id']!r} is not a valid tax id; {advice}")
            _once(table, row, seen, tax_id or fold(name), tax_id or name)
            old = db.execute(
                "SELECT * FROM suppliers WHERE tax_id = ? OR id = ?",
                [tax_id, without_tax_id.pop(fold(name), None)],
            ).fetchone()
            old = old or {"id": None, "currency": currency, "terms": ""}
            code = _currency(table, row, cells.get("currency") or old["currency"])
            upsert = """INSERT INTO suppliers VALUES (?, ?, ?, ?, ?) ON CONFLICT (id)
                DO UPDATE SET (name, tax_id, currency, terms) =
                (excluded.name, excluded.tax_id, excluded.currency, excluded.terms)"""
            db.execute(upsert, [old["id"], name, tax_id, code, cells.get("terms", old["terms"])])
    return len(seen)


def import_orders(erp: ERP, path: str | PathLike[str], *, on_note: Listener = _warn) -> int:
    """Add or update purchase orders by number, one to a row, and count them."""
    table, places = _table(path, ORDERS, 3, "an order number, a supplier and a net amount", on_note)
    money = Money(table, [places["net"]])
    seen: dict[str, int] = {}
    with erp.writing() as db:
        known = _suppliers_by_any_name(db)
        for row in table.rows:
            cells = {field: row.cells[at] for field, at in places.items()}
            if not cells["supplier"] and TOTAL.fullmatch(fold(next(filter(None, row.cells)))):
                on_note(str(table.error(row, "left out, as a total")))
                continue
            if not (key := key_of(cells["number"])):
                raise table.error(row, "the order has no number")
            _once(table, row, seen, key, cells["number"])
            if len(named := known.get(_squeezed(cells["supplier"]), set())) != 1:
                whose = "several suppliers have" if named else "no supplier has"
                raise table.error(row, f"{whose} the tax id or name {cells['supplier']!r}")
            [(supplier, usual)] = named
            code, net = _net(money, row, places["net"], cells.get("currency", ""), usual)
            values = [key, cells["number"], supplier, code, net]
            old = find_order(db, cells["number"]) or {"description": ""}
            values.append(" ".join(cells.get("description", old["description"]).split()))
            db.execute("REPLACE INTO orders VALUES (?, ?, ?, ?, ?, ?)", values)
    return len(seen)


def _table(
    path: str | PathLike[str],
    columns: Mapping[str, str],
    required: int,
    expected: str,
    on_note: Listener,
) -> tuple[Table, dict[str, int]]:
    """The table, and where each of its fields is. A heading may have a unit: "Net (£)"."""
    needed = [set(names.split(", ")) for names in columns.values()][:required]

    def is_header(keys: Sequence[str]) -> bool:
        return all(names & {*keys, *(unit_of(key).rest for key in keys)} for names in needed)

    table = read_table(path, is_header=is_header, expected=expected)
    bare = replace(table, keys=tuple(unit_of(heading).rest for heading in table.headings))
    places = {}
    for field, names in columns.items():
        if (at := (bare if field == "net" else table).column(*names.split(", "))) is not None:
            places[field] = at
    if missing := [field for field in [*columns][:required] if field not in places]:
        raise TableError(f"{table.name} has no column headed just {missing[0]!r}")
    if unused := table.unused(places.values()):
        on_note(f"{table.name}: {unused}")
    return table, places


def _once(table: Table, row: Row, seen: dict[str, int], key: str, shown: str) -> None:
    if seen.setdefault(key, row.number) != row.number:
        raise table.error(row, f"{shown} is also in row {seen[key]}; keep one")


def _net(money: Money, row: Row, column: int, written: str, usual: str) -> tuple[str, str]:
    """The currency is the row's own, or else the heading's, or else the supplier's usual one."""
    table, cell = money.table, row.cells[column]
    if not split_amount(cell):
        raise table.error(row, f"{cell[:40]!r} is not an amount of zero or more")
    headed = (sign for sign in money.units[column].signs if not can_mean(sign, usual))
    code = _currency(table, row, written or next(headed, usual))
    for sign in money.signs(row, column):
        if not can_mean(sign, code):
            heading = table.headings[column]
            raise table.error(row, f"{cell!r} under {heading!r} is not an amount in {code}")
    return code, str(money.value(row, column, code))


def _currency(table: Table, row: Row, written: str) -> str:
    if written.casefold() in SHARED_SIGNS or not (code := currency_named(written)):
        raise table.error(row, f"{written!r} is not a currency code such as EUR or USD")
    return code


def _country(written: str) -> str:
    return _countries().get(fold(written), written)


@cache
def _countries() -> dict[str, str]:
    names = (pair for language in ("es", "en") for pair in Locale(language).territories.items())
    return {fold(name): code for code, name in names} | {"uk": "GB", "usa": "US"}


def _suppliers_by_any_name(db: Connection) -> dict[str, set[tuple[int, str]]]:
    known: dict[str, set[tuple[int, str]]] = {}
    for id, name, tax_id, currency in db.execute(
        "SELECT id, name, tax_id, currency FROM suppliers"
    ):
        for alias in (name, tax_id, tax_id[2:]) if tax_id else (name,):
            known.setdefault(_squeezed(alias), set()).add((id, currency))
    return known


def _squeezed(text: str) -> str:
    return fold(text).replace(" ", "")
