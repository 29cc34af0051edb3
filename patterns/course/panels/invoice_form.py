"""An invoice's fields as boxes, for a person to type or correct."""

import datetime
from collections.abc import Callable
from contextlib import suppress
from decimal import Decimal
from typing import Any

import ipywidgets as ui
from babel.numbers import get_currency_precision

from ...files.numbers import value_of
from ...invoices import Invoice
from ..translations.messages import translate

FIELD = {"style": {"description_width": "7em"}, "layout": {"width": "min(96%, 28em)"}}
BOXES = {  # each field's label, and what its empty box says
    "supplier": ("Supplier", "The seller's name"),
    "tax_id": ("Tax id", "The seller's tax id"),
    "country": ("Country", "Two letters, such as ES"),
    "number": ("Number", "The invoice's number"),
    "date": ("Date", "Year first, such as 2026-03-31"),
    "order": ("Order", "Our order's number, if it is printed"),
    "currency": ("Currency", "Three letters, such as EUR"),
    "net": ("Net", "The total before tax"),
    "total": ("Total", "The total with tax"),
    "lines": ("Lines", "One on each line: description; amount\nCables; 100.00"),
    "taxes": ("Taxes", "One on each line: rate; base; amount\n21; 100.00; 21.00"),
}
OPTIONAL = {"tax_id", "country", "order", "taxes"}


class InvoiceForm(ui.HBox):  # type: ignore[misc]
    def __init__(self, invoice: Invoice | None) -> None:
        self._read = invoice.model_dump() if invoice else {}
        self.boxes = {
            name: (ui.Textarea if "\n" in hint else ui.Text)(
                _as_text(self._read.get(name, "")),
                description=translate(label),
                placeholder=translate(hint),
                **FIELD,
            )
            for name, (label, hint) in BOXES.items()
        }
        super().__init__([*self.boxes.values()], layout={"flex_flow": "row wrap"})

    def invoice(self) -> Invoice:
        """What the boxes say, or a `ValueError` that names the first wrong one."""
        decimals = get_currency_precision(self.boxes["currency"].value.strip().upper())

        def amount(text: str) -> Decimal:
            value = value_of(text.removeprefix("-"), mark=None, decimals=decimals)
            return -value if text.startswith("-") else value

        def rate(text: str) -> Decimal:
            digits = text.removesuffix("%").strip().replace(",", ".")
            value = value_of(digits.removeprefix("-"), mark=".", decimals=3)
            return -value if text.startswith("-") else value

        readers: dict[str, Callable[[str], Any]] = {
            "date": _date,
            "net": amount,
            "total": amount,
            "lines": lambda text: _rows(text, description=str, amount=amount),
            "taxes": lambda text: _rows(text, rate=rate, base=amount, amount=amount),
        }
        fields = {**self._read, "kind": "invoice"}
        for name, box in self.boxes.items():
            if name in self._read and box.value == _as_text(self._read[name]):
                continue  # as it was read: typed in, "1.234" would be ambiguous
            if not box.value.strip() and name not in OPTIONAL:
                raise ValueError(translate(f"{box.description}: this box is empty"))
            try:
                fields[name] = readers.get(name, str)(box.value.strip())
            except ValueError as error:
                raise ValueError(f"{box.description}: {error}") from None
        return Invoice.model_validate(fields)


def _as_text(value: Any) -> str:
    if isinstance(value, tuple):
        return "\n".join("; ".join(map(_as_text, row.values())) for row in value)
    return f"{value:f}" if isinstance(value, Decimal) else str(value)


def _date(text: str) -> datetime.date:
    with suppress(ValueError):
        return datetime.date.fromisoformat(text)
    raise ValueError(translate(f"write the year first, such as 2026-03-31, and not {text!r}"))


def _rows(text: str, **columns: Callable[[str], Any]) -> list[dict[str, Any]]:
    rows = []
    for line in filter(str.strip, text.splitlines()):
        cells = [cell.strip() for cell in line.rsplit(";", len(columns) - 1)]
        if len(cells) != len(columns):
            raise ValueError(translate(f"{line!r} needs {len(columns)} parts, with ; between them"))
        pairs = zip(columns.items(), cells, strict=True)
        rows.append({name: read(cell) for (name, read), cell in pairs})
    return rows
