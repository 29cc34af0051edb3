"""What the three layouts share: a table's cells as checked prices, counts and text."""

import html
import re
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from decimal import ROUND_HALF_UP, Decimal
from typing import NamedTuple

from babel.numbers import get_currency_precision

from ...files.currencies import SHARED_SIGNS, can_mean, currency_named
from ...files.money import Money
from ...files.numbers import EXPONENT, split_amount, value_of
from ...files.tables import Row, Table
from ...files.text import fold
from ..catalog import Product
from ..settings import MAX_CENTS, Settings

MAX_NAME = 300
MAX_DESCRIPTION = 2_000
MAX_FACTS = 1_400  # of those characters, from other columns
# What ends a line in HTML, and the code that page builders leave in it.
UNSHOWN = r"(?is)</(?:li|p|h\d|div|tr)>|<br ?/?>|\\n|<(style|script)\b.*?(?:</\1>|$)"
MAX_STOCK = 10**9
YES = {"1", "true", "yes", "y", "si", "verdadero"}
NO = {"0", "false", "no", "n", "falso"}


@dataclass(frozen=True, slots=True)
class Field:
    """Call it with a row for that row's cell, which is "" if the file lacks the column."""

    column: int | None
    heading: str

    def __call__(self, row: Row) -> str:
        return "" if self.column is None else row.cells[self.column]


class Facts(NamedTuple):
    """What a product's other columns say of it."""

    sentences: str
    tags: list[str]


class Sheet:
    def __init__(
        self, table: Table, price_columns: Sequence[int], currency: str | None, *, is_export: bool
    ) -> None:
        self.table, self.is_export = table, is_export
        self.used: set[int | None] = set(price_columns)
        self._notes: dict[str, list[int]] = defaultdict(list)
        self._money = Money(table, price_columns)
        self.currency = self._find_currency(price_columns, currency)
        self._decimals = get_currency_precision(self.currency)

    def field(self, *names: str) -> Field:
        self.used.add(column := self.table.column(*names))
        return Field(column, "" if column is None else self.table.headings[column])

    def note(self, row: Row, what: str) -> None:
        self._notes[what].append(row.number)

    def flag(self, row: Row, field: Field, default: bool) -> bool:
        if not (text := field(row)):
            return default
        if (word := fold(whole(text))) not in YES | NO:
            raise self.table.error(row, f"{field.heading!r} is {text[:40]!r}, not true or false")
        return word in YES

    def price(self, row: Row, column: int | None) -> int:
        if column is None or not (text := row.cells[column]):
            raise self.table.error(row, "it has no price")
        if EXPONENT.fullmatch(text):
            cause = f"the price {text[:40]} may have lost digits; format it as a number"
            raise self.table.error(row, cause)
        if not split_amount(text):
            raise self.table.error(row, f"{text[:40]!r} is not a price of zero or more")
        exact = self._money.value(row, column, self.currency).scaleb(self._decimals)
        if exact > MAX_CENTS:
            raise self.table.error(row, f"the price {text!r} is too large")
        cents = int(exact.to_integral_value(ROUND_HALF_UP))
        if abs(exact - cents) > Decimal("1e-6"):  # more than a spreadsheet's rounding error
            if not (self.is_export and cents):
                raise self.table.error(row, f"{text!r} has more decimals than {self.currency} has")
            self.note(row, f"a price with more decimals than {self.currency} has, rounded")
        return cents

    def sale_price(self, row: Row, regular: int | None, sale: int | None) -> int:
        """The price in the `sale` column, where that is a reduction, or else the regular one."""
        if sale is None or not row.cells[sale]:
            return self.price(row, regular)
        reduced = self.price(row, sale)
        if reduced and (regular is None or not row.cells[regular]):
            return reduced
        usual = self.price(row, regular)
        if reduced > usual and not self.is_export:
            cause = f"the sale price {row.cells[sale]} is above the price; keep the one to charge"
            raise self.table.error(row, cause)
        if not 0 < reduced <= usual:
            self.note(row, "a sale price that is zero or no reduction, so the regular one applies")
            return usual
        return reduced

    def count(self, row: Row, text: str) -> int:
        """Units in stock. A shop that has oversold writes a negative number, and has none."""
        if len(text) < 10 and text.isdecimal():
            return int(text)
        unsigned = text.lstrip("'").removeprefix("-")
        digits = re.sub(r"(?i)\s*(units?|unidad(es)?|uds?\.?|pcs\.?)$", "", unsigned[:40])
        count = None
        if (amount := split_amount(digits)) and not amount.signs:
            try:
                cell = text if digits == text else digits  # which may be a workbook's own number
                count = value_of(cell, mark=self._money.mark, decimals=0)
            except ValueError as error:
                raise self.table.error(row, str(error)) from None
        if count is None or count != int(count) or count > MAX_STOCK:
            raise self.table.error(row, f"the stock {text[:40]!r} is not a whole number of units")
        if unsigned != text.lstrip("'"):
            self.note(row, "negative stock, taken as none")
            return 0
        return int(count)

    def notes(self) -> tuple[str, ...]:
        """Once every row has been read."""
        unused = self.table.unused(self.used)
        notes = self._notes | ({unused: [self.table.rows[0].number]} if unused else {})
        return tuple(f"{_rows(rows)}: {what}" for what, rows in notes.items())

    def _find_currency(self, price_columns: Sequence[int], currency: str | None) -> str:
        signs: dict[str, Row] = {}  # each with the first row that it applies to
        code = self.field("currency", "moneda", "divisa")
        for row in self.table.rows:
            written = [sign for i in price_columns for sign in self._money.signs(row, i)]
            for sign in filter(None, [code(row), *written]):
                signs.setdefault(sign, row)
        whose = "the shop sells in"
        if currency is None:
            named = [s for s in sorted(signs, key=SHARED_SIGNS.__contains__) if currency_named(s)]
            currency = (named and currency_named(named[0])) or Settings().currency
            if named:
                whose = f"row {signs[named[0]].number} is in"
                if named[0].casefold() in SHARED_SIGNS:
                    self.note(signs[named[0]], f"{named[0]} taken as {currency}")
        for sign, row in signs.items():
            if can_mean(sign, currency):
                continue
            cause = f"the price is marked {sign[:20]!r}, but {whose} {currency}"
            if not currency_named(sign):
                cause = f"the price holds {sign[:20]!r}, which is no number or sign for {currency}"
            fix = "Correct the file, or start a new database with its currency in the settings"
            raise self.table.error(row, f"{cause}. {fix}")
        return currency


def describe(
    id: str, title: str, *, category: str, brand: str, tags: str, description: str, facts: Facts
) -> Product:
    """A product that has no variants yet. A long description leaves room for the facts."""
    told = _sentences(facts.sentences)[:MAX_FACTS]
    prose = _sentences(description)[: MAX_DESCRIPTION - (len(told) + 2) * bool(told)]
    named = [*re.split("[,;|]", tags[:MAX_DESCRIPTION]), *(tag.rstrip(".") for tag in facts.tags)]
    return Product(
        id,
        one_line(title),
        (),
        one_line(category[:MAX_NAME]),
        one_line(brand[:MAX_NAME]),
        tuple(filter(None, map(one_line, named))),
        f"{prose}{'.' * (prose[-1:] not in '.!?')} {told}".strip() if told else prose,
    )


def _sentences(text: str) -> str:
    """Exports write HTML. A paragraph or a point becomes a sentence, to be quoted alone."""
    lines = re.sub(UNSHOWN, "\n", text[:50_000])
    prose = html.unescape(re.sub(r"</?[a-zA-Z!][^<>]*>", " ", lines))
    prose = re.sub(r"(?<=\w) {1,3}(?=[,.]\s)", "", prose)  # where a tag was
    prose = re.sub(r"(?m)^[^\S\n]*+[-*] |[•●▪✔✓✅]", "\n", prose).strip()
    return one_line(re.sub(r"(?<=[\w%)*])[^\S\n]*+\n\s*+(?=[^a-zá-ú])", ". ", prose))


def whole(text: str) -> str:
    """A code such as 1 or -1, less the "'" or the ".0" that programs add."""
    return re.sub(r"^'|[.,]0+$", "", text)


def one_line(text: str) -> str:
    """Without line breaks, or control characters that could drive a terminal."""
    text = " ".join(text.split())
    return text if text.isprintable() else "".join(filter(str.isprintable, text)).strip()


def _rows(rows: list[int]) -> str:
    more = f" and {len(rows) - 5:,} more" if len(rows) > 5 else ""
    return f"{'Rows' if len(rows) > 1 else 'Row'} {', '.join(map(str, rows[:5]))}{more}"
