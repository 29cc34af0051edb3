"""What the three layouts share: checked values going in, and a listing coming out."""

import hashlib
import html
import json
import re
import unicodedata
from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from decimal import ROUND_HALF_UP, Decimal
from typing import Literal

from babel.numbers import get_currency_precision

from ...files.currencies import SHARED_SIGNS, can_mean, currency_named
from ...files.money import Money
from ...files.numbers import EXPONENT, split_amount, value_of
from ...files.tables import Row, Table
from ...files.text import fold
from ..catalog import Product, Variant
from ..settings import MAX_CENTS, Settings
from ..store import Listing

MAX_NAME = 300
MAX_DESCRIPTION = 2_000
MAX_STOCK = 10**9
YES = {"1", "true", "yes", "y", "si", "verdadero"}
NO = {"0", "false", "no", "n", "falso"}
KEPT: Literal["kept"] = "kept"
STOCK_KEPT = "no quantity, so stock stays as it was (not counted, if new)"
Stock = int | None | Literal["kept"]  # a count, not counted, or as it was before the import


@dataclass(frozen=True, slots=True)
class Field:
    """Call it with a row for that row's cell, which is "" if the file lacks the column."""

    column: int | None
    heading: str

    def __call__(self, row: Row) -> str:
        return "" if self.column is None else row.cells[self.column]


@dataclass(frozen=True, slots=True)
class Offer:
    """One row that is for sale."""

    row: Row
    product: Product
    sku: str  # as written, so perhaps none
    options: Mapping[str, str]
    cents: int
    stock: Stock
    pool: str = ""  # where it shares its stock with other variants


class Sheet:
    """A platform's export may hold what would be a slip in a typed sheet, such as a SKU twice.

    So where `is_export`, that is settled with a note, and not refused.
    """

    def __init__(
        self, table: Table, price_columns: Sequence[int], currency: str | None, *, is_export: bool
    ) -> None:
        self.table, self.is_export = table, is_export
        self.used: set[int | None] = set(price_columns)
        self._withdrawn: dict[str, str] = {}  # each SKU, by what it becomes if it is shared
        self._notes: dict[str, list[int]] = defaultdict(list)
        self._offers: dict[object, Offer] = {}  # by product and options
        self._alike: dict[int, set[tuple[str, ...]]] = {}  # rows with one row's options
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
                count = value_of(
                    digits if digits != text else text, mark=self._money.mark, decimals=0
                )
            except ValueError as error:
                raise self.table.error(row, str(error)) from None
        if count is None or count != int(count) or count > MAX_STOCK:
            raise self.table.error(row, f"the stock {text[:40]!r} is not a whole number of units")
        if unsigned != text.lstrip("'"):
            self.note(row, "negative stock, taken as none")
            return 0
        return int(count)

    def withdraw(
        self, row: Row, product: Product, sku: str, options: Mapping[str, str], why: str
    ) -> None:
        sku = self._own_sku(row, sku) or _generated_sku(product, options)
        self._withdrawn[_shared(sku, product, options)] = sku
        self.note(row, f"left out: {why}")

    def add(self, offer: Offer) -> None:
        row, product = offer.row, offer.product
        options = {one_line(name): one_line(value) for name, value in offer.options.items()}
        sku = self._own_sku(row, offer.sku)
        if not product.title:
            raise self.table.error(row, "it has no name")
        if max(map(len, [product.title, sku, *options, *options.values()])) > MAX_NAME:
            raise self.table.error(row, f"a name, SKU or option is over {MAX_NAME} characters")
        if first := self._offers.get(_choice(product, options)):
            if not self.is_export:
                label = Variant(sku, product.id, product.title, first.options, 0).label
                raise self.table.error(row, f"{label!r} is already in row {first.row.number}")
            alike = self._alike.setdefault(first.row.number, {first.row.cells})
            if row.cells in alike:
                self.note(row, "left out: it repeats another row")
                return
            self.note(row, "the same options as another row, so it is told apart by a number")
            alike.add(row.cells)
            name, number = next(reversed(options), "Option"), len(alike)
            numbered = options | {name: f"{options.get(name, '')} #{number}".strip()}
            self.add(replace(offer, options=numbered))
            return
        if not offer.cents:
            self.note(row, "a price of zero, so it is given away")
        self._offers[_choice(product, options)] = replace(offer, sku=sku, options=options)

    def listing(self) -> Listing:
        products: dict[str, tuple[Product, list[Variant]]] = {}
        stock: dict[str, int | None] = {}
        pools = {}
        for sku, offer in self._by_sku().items():
            product = offer.product
            variant = Variant(sku, product.id, product.title, offer.options, offer.cents)
            products.setdefault(product.id, (product, []))[1].append(variant)
            if offer.pool:
                pools[sku] = offer.pool
            if offer.stock != KEPT:
                stock[offer.pool or sku] = offer.stock
        if unused := self.table.unused(self.used):
            self.note(self.table.rows[0], unused)
        notes = tuple(f"{_rows(rows)}: {what}" for what, rows in self._notes.items())
        listed = tuple(replace(p, variants=tuple(variants)) for p, variants in products.values())
        return Listing(listed, self.currency, stock, pools, self._off_sale(), notes)

    def _by_sku(self) -> dict[str, Offer]:
        """Every row that shares a SKU gets a new one, so that their order doesn't matter."""
        uses = Counter(offer.sku for offer in self._offers.values())
        found: dict[str, Offer] = {}
        for offer in self._offers.values():
            sku = offer.sku or _generated_sku(offer.product, offer.options)
            if self.is_export and offer.sku and uses[sku] > 1:
                self.note(offer.row, "a SKU that several rows share, so each has its own ending")
                sku = _shared(sku, offer.product, offer.options)
            if (first := found.setdefault(sku, offer)) is not offer:
                cause = f"the SKU {sku!r} is already in row {first.row.number}"
                raise self.table.error(offer.row, cause)
        return found

    def _off_sale(self) -> set[str]:
        """Also the other form of a shared SKU, under which an earlier import may have listed it."""
        uses = Counter([*self._withdrawn.values(), *(o.sku for o in self._offers.values())])
        shared = {sku for sku, count in uses.items() if sku and count > 1}
        endings = {ended for ended, sku in self._withdrawn.items() if sku in shared}
        return {*self._withdrawn.values(), *shared, *endings}

    def _own_sku(self, row: Row, written: str) -> str:
        if re.fullmatch(r"\d[.,]\d+E[+-]\d+", written):
            raise self.table.error(row, f"the SKU {written} has lost digits; format it as text")
        return one_line(written.removeprefix("'"))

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
    id: str, title: str, *, category: str, brand: str, tags: str, description: str
) -> Product:
    """A product that has no variants yet. Exports write descriptions in HTML."""
    prose = html.unescape(re.sub(r"</?[a-zA-Z!][^<>]*>|\\n", " ", description[:50_000]))
    return Product(
        id,
        one_line(title),
        (),
        one_line(category[:MAX_NAME]),
        one_line(brand[:MAX_NAME]),
        tuple(filter(None, map(one_line, re.split("[,;]", tags[:MAX_DESCRIPTION])))),
        one_line(prose)[:MAX_DESCRIPTION],
    )


def whole(text: str) -> str:
    """A code such as 1 or -1, less the "'" or the ".0" that programs add."""
    return re.sub(r"^'|[.,]0+$", "", text)


def one_line(text: str) -> str:
    """Without line breaks, or control characters that could drive a terminal."""
    text = " ".join(text.split())
    return text if text.isprintable() else "".join(filter(str.isprintable, text)).strip()


def _choice(product: Product, options: Mapping[str, str]) -> object:
    return product.id, frozenset((name, value.casefold()) for name, value in options.items())


def _generated_sku(product: Product, options: Mapping[str, str]) -> str:
    """It depends on nothing but the product and its options."""
    values = sorted(value.casefold() for value in options.values())
    digest = hashlib.sha256(json.dumps([product.id, values]).encode()).hexdigest()
    words = unicodedata.normalize("NFC", fold(" ".join([product.id, *values]))[:60]).split()
    return "-".join([*words, digest[:8]])


def _shared(sku: str, product: Product, options: Mapping[str, str]) -> str:
    return f"{sku}-{_generated_sku(product, options)[-8:]}"


def _rows(rows: list[int]) -> str:
    more = f" and {len(rows) - 5:,} more" if len(rows) > 5 else ""
    return f"{'Rows' if len(rows) > 1 else 'Row'} {', '.join(map(str, rows[:5]))}{more}"
