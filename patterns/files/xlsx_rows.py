"""The rows of an Excel workbook, with each cell as the text that a saved CSV would have."""

import re
import unicodedata
import warnings
from collections.abc import Callable, Iterator, Sequence
from datetime import datetime, time
from decimal import ROUND_HALF_UP, Decimal
from functools import lru_cache
from io import BytesIO
from typing import Any
from zipfile import ZipFile

from openpyxl import load_workbook

from .numbers import Stored
from .rows import Row, TableError

CELL_BYTES = 10  # the least that a cell counts for, since a sheet needn't store its empty ones
_SIGN = re.compile(r'\[\$([^\]-]+)|"\s*([A-Z]{3}|[A-Z]{0,2}\$)\s*"|(?<![\[_])([$£¥₠-⃀])')


def xlsx_rows(
    name: str,
    data: bytes,
    find_header: Callable[[Iterator[Sequence[str]]], int | None],
    max_bytes: int,
) -> Iterator[Row]:
    """The rows of the one visible sheet that has a header, or else of the first."""
    try:
        if sum(part.file_size for part in ZipFile(BytesIO(data)).infolist()) > max_bytes:
            raise TableError(f"{name} is over the limit of {max_bytes:,} bytes when unpacked")
        book = _Book(data)
        titles = [t for t in book.titles if find_header(book.rows(t)) is not None]
        if len(titles) > 1:
            raise TableError(f"{name} has a table on {titles[0]!r} and on {titles[1]!r}; keep one")
        size = 0
        for number, cells in enumerate(book.rows((titles or book.titles)[0]), 1):
            size += CELL_BYTES * (len(cells) + 1) + sum(map(len, cells))
            if size > max_bytes:
                raise TableError(f"{name} is over the limit of {max_bytes:,} bytes when unpacked")
            yield Row(number, cells)
    except TableError:
        raise
    except Exception as error:  # on a damaged file, openpyxl lets out errors of many kinds
        raise TableError(
            f"{name} is not a readable .xlsx workbook ({str(error)[:100]}); save the sheet as CSV"
        ) from None


class _Book:
    def __init__(self, data: bytes) -> None:
        self._data = data
        self._books: dict[bool, Any] = {}
        sheets = self._opened(results=False).worksheets
        self.titles = [sheet.title for sheet in sheets if sheet.sheet_state == "visible"]

    def rows(self, title: str) -> Iterator[tuple[str, ...]]:
        """A formula gives its saved result. One that has none stays a formula, not a blank."""
        results = enumerate(self._cells(title, results=True))
        for n, cells in enumerate(self._cells(title, results=False)):
            if any(cell.data_type == "f" for cell in cells):
                saved = next(row for at, row in results if at == n)
                cells = [
                    written if result.value is None and result.data_type == "n" else result
                    for written, result in zip(cells, saved, strict=True)
                ]
            yield tuple(map(_text, cells))

    def _cells(self, title: str, *, results: bool) -> Iterator[Sequence[Any]]:
        sheet = self._opened(results=results)[title]
        sheet.reset_dimensions()  # some programs state a wrong size, which would cut the sheet
        yield from sheet.iter_rows()

    def _opened(self, *, results: bool) -> Any:
        if results not in self._books:
            with warnings.catch_warnings(action="ignore"):  # about styles, which don't matter here
                file = BytesIO(self._data)
                self._books[results] = load_workbook(file, read_only=True, data_only=results)
        return self._books[results]


def _text(cell: Any) -> str:
    match cell.value:
        case None:
            return ""
        case bool(flag):
            return str(flag).upper()
        case int(number) | float(number):
            return _number(number, cell.number_format or "")
        case datetime() as moment if moment.time() == time():
            return str(moment.date())
        case value:
            return unicodedata.normalize("NFC", str(value).replace("_x000D_", "")).strip()


@lru_cache(maxsize=4096)
def _number(number: float, style: str) -> str:
    """With the style's currency, per cent sign or leading zeros, which are part of the value."""
    if abs(number) >= 1e15:  # Excel keeps 15 digits
        return f"{number:.14E}"
    value, style = Decimal(f"{number:.15g}"), style.split(";")[0]
    if "%" in style:
        return f"{value.scaleb(2):f}%"
    if re.fullmatch("0+", style) and value == int(value):
        return Stored(f"{value:0{len(style)}f}")
    if shown := re.search(r"0\.(00+)(?![0#E])", style):  # a computed price, as its owner sees it
        value = value.quantize(Decimal(1).scaleb(-min(len(shown[1]), 10)), ROUND_HALF_UP)
    sign = _SIGN.search(style)
    return Stored(f"{value:f} {sign[sign.lastindex or 0]}" if sign else f"{value:f}")
