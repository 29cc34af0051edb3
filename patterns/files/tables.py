"""Read a table as spreadsheets save it: CSV or .xlsx, under any title."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import chain, islice
from os import PathLike
from pathlib import Path

from .csv_rows import csv_rows
from .rows import Row, Table, TableError
from .shifts import check_sentences
from .text import fold

__all__ = ["Row", "Table", "TableError", "read_table"]

HEADER_WITHIN = 50  # rows
MAX_COLUMNS = 2_000
_ZIP, _OLD_EXCEL = b"PK\x03\x04", b"\xd0\xcf\x11\xe0"


def read_table(
    path: str | PathLike[str],
    *,
    is_header: Callable[[Sequence[str]], bool],
    expected: str,
    max_rows: int = 500_000,
    max_bytes: int = 200_000_000,
) -> Table:
    """Read the rows below the header: the first row whose folded cells satisfy `is_header`.

    `expected` describes that header, such as "a name and a price", for when there is none.
    """

    def find_header(rows: Iterable[Sequence[str]]) -> int | None:
        keys = ([fold(cell[:200]) for cell in cells] for cells in islice(rows, HEADER_WITHIN))
        return next((n for n, cells in enumerate(keys) if is_header(cells)), None)

    path = Path(path)
    if path.stat().st_size > max_bytes:
        raise TableError(f"{path.name} is over the limit of {max_bytes:,} bytes")
    data = path.read_bytes()
    if data.startswith(_OLD_EXCEL):
        raise TableError(f"{path.name} is an .xls file, or has a password; save the sheet as CSV")
    if data.startswith(_ZIP):
        from .xlsx_rows import xlsx_rows  # openpyxl is slow to import

        separator, records = "", xlsx_rows(path.name, data, find_header, max_bytes)
    else:
        separator, records = csv_rows(path.name, data, find_header)
    opening = list(islice(records, HEADER_WITHIN))
    if (start := find_header(row.cells for row in opening)) is None:
        if not (first := next((row for row in opening if any(row.cells)), None)):
            raise TableError(f"{path.name} is empty")
        begins = ",".join(first.cells)[:80]
        raise TableError(f"{path.name} has no header row with {expected}; it begins {begins!r}")
    table = _table(path.name, chain(opening[start:], records), separator, max_rows)
    if not opening[start].spaced:
        check_sentences(table)
    return table


def _table(name: str, records: Iterator[Row], separator: str, max_rows: int) -> Table:
    headings = next(records).cells
    rows: list[Row] = []
    for row in records:
        if any(row.cells) and row.cells != headings:
            rows.append(row)
        if len(rows) > max_rows:
            raise TableError(f"{name} is over the limit of {max_rows:,} rows")
    width = _filled(headings)
    if separator:
        _check_lengths(name, rows, headings, separator)
    # A column with no heading is kept, so that it can be named as unused.
    width = max([width, *(_filled(row.cells) for row in rows if any(row.cells[width:]))])
    if width > MAX_COLUMNS:
        raise TableError(f"{name} is over the limit of {MAX_COLUMNS:,} columns")
    for i, row in enumerate(rows):
        if len(row.cells) != width:
            rows[i] = Row(row.number, _fitted(row.cells, width), row.spaced)
    headings = _fitted(headings, width)
    return Table(name, headings, tuple(map(fold, headings)), tuple(rows), separator)


def _check_lengths(name: str, rows: list[Row], headings: Sequence[str], separator: str) -> None:
    """One long row among shorter ones has had a value split, even if its last cell is empty."""
    width = _filled(headings)
    usual = max(len(headings), min((len(row.cells) for row in rows), default=0))
    for row in rows:
        stray_cents = separator == "," and "".join(row.cells[width:]).isdigit()
        if any(row.cells[len(headings) :]) or len(row.cells) > usual or stray_cents:
            raise TableError(
                f"{name}, row {row.number}: {len(row.cells)} cells under {width} headings; "
                f"put quotes around any value that holds {separator!r}"
            )


def _filled(cells: Sequence[str]) -> int:
    return max((n for n, cell in enumerate(cells, 1) if cell), default=0)


def _fitted(cells: tuple[str, ...], width: int) -> tuple[str, ...]:
    return cells[:width] + ("",) * (width - len(cells))
