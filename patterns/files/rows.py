"""A table's rows and headings, whichever kind of file they came from."""

from collections.abc import Collection
from dataclasses import dataclass

from .text import fold


class TableError(ValueError):
    """A file that can't be used. The message names it, with the row and the cause."""


@dataclass(frozen=True, slots=True)
class Row:
    number: int  # as a spreadsheet counts, from 1
    cells: tuple[str, ...]  # trimmed; in a table, as many as there are headings
    spaced: tuple[int, ...] = ()  # the cells that follow a comma and a space, as in a sentence


@dataclass(frozen=True)
class Table:
    name: str
    headings: tuple[str, ...]  # as written
    keys: tuple[str, ...]  # the headings, folded
    rows: tuple[Row, ...]
    separator: str  # "" in a workbook

    def column(self, *names: str) -> int | None:
        """Where the first of these headings is, if the table has any of them."""
        for key in map(fold, names):
            if self.keys.count(key) > 1:
                heading = self.headings[self.keys.index(key)]
                raise TableError(f"{self.name} has two columns headed {heading!r}; keep one")
            if key in self.keys:
                return self.keys.index(key)
        return None

    def is_filled(self, column: int) -> bool:
        return any(row.cells[column] for row in self.rows)

    def unused(self, used: Collection[int | None]) -> str:
        """A note that names every other column with something in it, or "" if there is none."""
        names = [
            repr(heading[:40]) if heading else f"{i + 1} (no heading)"
            for i, heading in enumerate(self.headings)
            if i not in used and self.is_filled(i)
        ]
        if len(names) > 1:
            return f"the columns {', '.join(names)} are not used"
        return f"the column {names[0]} is not used" if names else ""

    def error(self, row: Row, cause: str) -> TableError:
        return TableError(f"{self.name}, row {row.number}: {cause}")
