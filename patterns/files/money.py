"""The amounts of money in some of a table's columns."""

import re
from collections.abc import Sequence
from decimal import Decimal

from babel.numbers import get_currency_precision

from .currencies import Unit, unit_of
from .numbers import decimal_mark, split_amount, value_of
from .rows import Row, Table, TableError
from .shifts import check_amounts

TOTAL = re.compile(r"(grand |sub ?)?total(s|es)?( general)?")  # what a row of sums says, folded


class Money:
    """Reads each cell by what its heading says, and by the decimal mark of all the others."""

    def __init__(self, table: Table, columns: Sequence[int]) -> None:
        self.table = table
        self.units = {column: single_unit(table, column) for column in columns}
        for column in columns:
            check_amounts(table, column)
        self.mark = decimal_mark(row.cells[i] for row in table.rows for i in columns)

    def signs(self, row: Row, column: int) -> tuple[str, ...]:
        """What the heading and the cell say of the currency."""
        amount = split_amount(row.cells[column])
        return self.units[column].signs + (amount.signs if amount else ())

    def value(self, row: Row, column: int, currency: str) -> Decimal:
        """In whole units of the currency, such as euros."""
        cell, decimals = row.cells[column], get_currency_precision(currency)
        try:
            if not self.units[column].in_cents:
                return value_of(cell, mark=self.mark, decimals=decimals)
            cents = value_of(cell, mark=self.mark, decimals=0)
            if decimals != 2 or cents != int(cents) or not (cell[0] + cell[-1]).isdigit():
                heading = self.table.headings[column]
                raise ValueError(f"{cell!r} under {heading!r} is not whole cents of {currency}")
            return Decimal(int(cents)).scaleb(-2)
        except ValueError as error:
            raise self.table.error(row, str(error)) from None


def single_unit(table: Table, column: int) -> Unit:
    """A heading's unit. One such as "thousands" is refused, since its figures are rounded."""
    if (unit := unit_of(table.headings[column])).multiple:
        raise TableError(
            f"{table.name}: {table.headings[column]!r} counts in {unit.multiple!r}; write the "
            "figures in full, and take that out of the heading"
        )
    return unit
