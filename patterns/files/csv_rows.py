"""The rows of a text file, with any usual separator."""

import csv
import io
import re
import unicodedata
from collections.abc import Callable, Iterator, Sequence
from itertools import islice

from .rows import Row, TableError
from .text import decode

SEPARATORS = ",;\t|"
_QUOTED = re.compile(r'"[^"]*"')


def csv_rows(
    name: str, data: bytes, find_header: Callable[[Iterator[Sequence[str]]], int | None]
) -> tuple[str, Iterator[Row]]:
    """The separator under which a header comes soonest and widest, and all the rows."""
    try:
        text = unicodedata.normalize("NFC", decode(data, name))
    except ValueError as error:
        raise TableError(str(error)) from None
    csv.field_size_limit(max(csv.field_size_limit(), len(text)))  # long descriptions are common
    found = []
    for separator in SEPARATORS:
        if (at := find_header(_opening(text, separator))) is not None:
            header = next(islice(_opening(text, separator), at, None))
            found.append((at, -len(header), separator))
    if not found:  # whole lines, for the message that says how the file begins
        return "", (Row(n, (line.strip(),)) for n, line in enumerate(text[:9999].splitlines(), 1))
    separator = min(found)[2]
    return separator, _records(name, _unpadded(text, separator), separator)


def _opening(text: str, separator: str) -> Iterator[Sequence[str]]:
    lines = io.StringIO(text[:200_000], newline=None)
    return csv.reader(lines, delimiter=separator, skipinitialspace=True)


def _unpadded(text: str, separator: str) -> str:
    """Without the spaces after a closing quotation mark, which `csv` takes for an error."""
    edge = rf"{re.escape(separator)}\r\n"
    if not re.search(rf'" ++(?![^{edge}])', text):
        return text
    return re.sub(rf'(?<![^{edge}])( *+"(?:[^"]++|"")*+") *', r"\1", text)


def _records(name: str, text: str, separator: str) -> Iterator[Row]:
    written: list[str] = []

    def lines() -> Iterator[str]:
        for line in io.TextIOWrapper(io.BytesIO(text.encode()), "utf-8"):  # smaller than StringIO
            written.append(line)
            yield line

    reader = csv.reader(lines(), delimiter=separator, skipinitialspace=True, strict=True)
    number = 0
    try:
        for number, cells in enumerate(reader, 1):
            spaced = _spaced("".join(written)) if separator == "," else ()
            written.clear()
            yield Row(number, tuple(map(str.strip, cells)), spaced)
    except csv.Error as error:
        raise TableError(
            f"{name}, row {number + 1}: a quotation mark is unclosed or misplaced ({error})"
        ) from None


def _spaced(record: str) -> tuple[int, ...]:
    if ", " not in record or ", " not in (bare := _QUOTED.sub("", record)):
        return ()
    cells = bare.split(",")
    return tuple(i for i, cell in enumerate(cells) if i and cell[:1] == " " and cell.strip())
