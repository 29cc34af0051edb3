"""How well are invoices read, and how many wrong readings do the checks stop?"""

from pathlib import Path
from typing import NamedTuple

from ...invoices import Invoice, check, read_document
from ...invoices.extraction import extract
from ...llm import Stopped
from ...runtime import Models
from ..data.invoices import INBOX, PRINTED

CASES = [(INBOX[name], printed) for name, printed in PRINTED.items() if "scan" not in name][1::2]


class Trial(NamedTuple):
    file: str
    right: dict[str, bool]  # by field
    stopped_by: str  # the first check that the reading fails, if any
    is_sound: bool  # whether a perfect reading would pass the checks


def trial(models: Models, case: tuple[Path, Invoice]) -> Trial:
    path, printed = case
    document, wanted = read_document(path), comparable(printed)
    is_sound = not check(printed, document.evidence)
    try:
        invoice = extract(models.fast, document.text)
    except Stopped as stop:
        return Trial(path.name, dict.fromkeys(wanted, False), stop.reason, is_sound)
    right = {field: value == wanted[field] for field, value in comparable(invoice).items()}
    problems = check(invoice, document.evidence)
    return Trial(path.name, right, problems[0].reason if problems else "", is_sound)


def comparable(invoice: Invoice) -> dict[str, object]:
    """Lines are compared by their amounts, since a description can be worded in many ways."""
    fields: dict[str, object] = dict(invoice)
    fields["lines"] = sorted(line.amount for line in invoice.lines)
    fields["taxes"] = sorted((tax.rate, tax.base, tax.amount) for tax in invoice.taxes)
    return fields
