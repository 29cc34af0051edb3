"""The invoices' review queue, as a widget."""

from collections.abc import Callable, Mapping
from contextlib import suppress
from io import BytesIO
from pathlib import Path
from typing import Any

import ipywidgets as ui
from PIL import Image
from pypdf import PdfReader

from ...invoices import ERP, Case, accept, correct, propose, reject
from ...invoices.extraction import money
from ...invoices.workflow import CHECKED
from ..translations.messages import translate, translate_all
from ..views import Html, as_html, note, plain, table
from ..views.diagrams import Picture
from ..views.palette import GREEN, ORANGE, PURPLE, RULE
from .controls import Panel, attempt, relabel
from .invoice_form import InvoiceForm

NEW = 0  # in place of a supplier's id
WIDE = {"width": "min(96%, 32em)"}
MAX_SCAN_PAGES = 3
DECIDED = {
    "drafted": "Drafted by {}.",
    "rejected": "Rejected by {}.",
    "duplicate": "Closed as a duplicate by {}.",
}


class ReviewQueue(Panel):
    """The waiting cases, then the decided ones. `files` has each case's file, to show a scan.

    A case stays in view once it is decided, so that a double click is harmless.
    """

    def __init__(
        self, erp: ERP, *, reviewer: str = "you", files: Mapping[str, Path] | None = None
    ) -> None:
        self.erp, self.reviewer, self._files = erp, reviewer, files or {}
        cases = sorted(erp.queue(), key=lambda case: not case.proposal) + erp.decided()
        self._labels = {case.id: _label(case) for case in cases}
        self._forms: dict[int, InvoiceForm] = {}  # so that typing survives a look at another case
        self._notes: dict[int, str] = {}
        suppliers = [
            (f"{s.name} ({s.tax_id or translate('no tax id')})", s.id) for s in erp.suppliers()
        ]
        suppliers = [
            (translate("the one with its tax id"), -1),
            (translate("a new supplier"), NEW),
            *suppliers,
        ]
        self.choice = ui.Dropdown(
            options=self._options(), description=translate("Invoice"), layout=WIDE
        )
        self.supplier = ui.Dropdown(
            options=suppliers, description=translate("Supplier"), layout=WIDE
        )
        self.why = ui.Text(
            placeholder=translate("Saved with your decision"),
            description=translate("Note"),
            layout=WIDE,
        )
        self.view, self.message, self._entry = ui.HTML(), ui.HTML(), ui.VBox()
        self.accept = self._button("Accept proposal", self._accept)
        self.reject = self._button("Reject invoice", self._reject)
        self.confirm = self._button("Confirm fields", self._confirm)
        self.propose = self._button("Propose a draft", self._propose)
        self._proposing = ui.HBox([self.supplier, self.propose])
        controls = [self.why, ui.HBox([self.accept, self.confirm, self.reject]), self._proposing]
        if not cases:
            super().__init__([ui.HTML(note(translate("Nothing is waiting."), colour=GREEN).markup)])
            return
        super().__init__([self.choice, self.view, self._entry, *controls, self.message])
        self.choice.observe(self._turn, "value")
        self._show()

    @property
    def form(self) -> InvoiceForm:
        if self.shown.id not in self._forms:
            self._forms[self.shown.id] = InvoiceForm(self.shown.invoice)
        return self._forms[self.shown.id]

    def _options(self) -> list[tuple[str, int]]:
        return [(label, id) for id, label in self._labels.items()]

    def _button(self, english: str, action: Callable[[], object]) -> ui.Button:
        def act() -> Html:
            action()
            return Html("")

        def clicked(_: Any) -> None:
            self.message.value = attempt(act)
            self._show()

        button = ui.Button(description=translate(english), layout={"width": "auto", "flex": "none"})
        button.on_click(clicked)
        return button

    def _accept(self) -> None:
        if self.shown.proposal:  # the one on the screen, which may since have been replaced
            accept(self.erp, self.shown.proposal.id, reviewer=self.reviewer, note=self.why.value)

    def _confirm(self) -> None:
        invoice = self.form.invoice()
        correct(self.erp, self.shown.id, invoice, reviewer=self.reviewer, note=self.why.value)

    def _reject(self) -> None:
        reject(
            self.erp,
            self.shown.id,
            reviewer=self.reviewer,
            why=self.why.value or "No reason was given.",
        )

    def _propose(self) -> None:
        chosen, why = self.supplier.value, self.why.value or f"Proposed by {self.reviewer}."
        action: Any = "add_supplier" if chosen == NEW else "book"
        propose(self.erp, self.shown.id, action, why=why, supplier=chosen if chosen > 0 else None)

    def _turn(self, change: Any) -> None:
        self._notes[change.old] = self.why.value
        self.why.value = self._notes.get(change.new, "")
        self.message.value, self.supplier.index = "", 0
        self._show()

    def _show(self) -> None:
        case = self.shown = self.erp.case(self.choice.value)
        waiting, checked = case.status == "waiting", case.reason in CHECKED
        _offer(self.accept, waiting and bool(case.proposal))
        _offer(self.confirm, waiting and not checked)
        _offer(self.reject, waiting)
        _offer(self.why, waiting)
        _offer(self.propose, waiting and checked)
        _offer(self.supplier, waiting and checked)
        self._entry.children = [self.form] if waiting and not checked else []
        self.view.value = as_html(_card(case, self._files.get(case.name)))
        if self._labels[case.id] != _label(case):
            self._labels[case.id] = _label(case)
            relabel(self.choice, self._options(), case.id, self._turn)


def _offer(control: ui.Widget, offered: bool) -> None:
    control.disabled, control.layout.display = not offered, None if offered else "none"


def _label(case: Case) -> str:
    if case.status == "waiting":
        return f"{case.name} ({case.reason})"
    return f"✓ {case.name} ({case.status})"


def _card(case: Case, file: Path | None) -> list[Html]:
    original = _side_by_side(case, file)
    if case.status != "waiting":
        title = translate(DECIDED[case.status]).format(translate(case.reviewer or "the workflow"))
        return [original, note(case.detail, title, GREEN)]
    card = [original, note(case.detail, translate("Why it waits:"), ORANGE)]
    if case.reason not in CHECKED:
        card.append(
            note(translate("Type or correct the fields below, then confirm them."), colour=PURPLE)
        )
    if proposal := case.proposal:
        card += [
            note(proposal.effect, translate("Proposal:"), PURPLE),
            note(proposal.why, translate("The proposer says:"), PURPLE),
        ]
    return card


def _scan(file: Path) -> str:
    """The pictures in a file that has no text, or nothing if there are none to show."""
    with suppress(Exception):  # on a damaged file, pypdf and Pillow raise errors of every kind
        if file.suffix.lower() == ".pdf":
            pages = PdfReader(file).pages[:MAX_SCAN_PAGES]
            images = [found.image for page in pages for found in page.images if found.image]
        else:
            images = [Image.open(BytesIO(file.read_bytes()))]
        shown = ""
        for image in images:
            image.thumbnail((1400, 2000))
            image.convert("RGB").save(png := BytesIO(), "png")
            shown += Picture(png.getvalue(), f"The scan {file.name}").as_img()
        return shown
    return ""


def _side_by_side(case: Case, file: Path | None) -> Html:
    style = f"border:1px solid {RULE};padding:8px;font:12px/1.5 monospace;white-space:pre-wrap"
    scan = _scan(file) if file and not case.text else ""
    page = scan or plain(case.text or translate("No text could be read. Open the file itself."))
    markup = f'<div style="{style};flex:1 1 26em;overflow-wrap:anywhere">{page}</div>'
    if invoice := case.invoice:
        fields = [
            (translate("Supplier"), invoice.supplier),
            (translate("Tax id"), invoice.tax_id),
            (translate("Number"), invoice.number),
            (translate("Date"), invoice.date),
            (translate("Order"), invoice.order),
            (translate("Net"), money(invoice.net, invoice.currency)),
            *(
                (translate(f"Tax, {tax.rate.normalize():f}%"), money(tax.amount, invoice.currency))
                for tax in invoice.taxes
            ),
            (translate("Total"), money(invoice.total, invoice.currency)),
        ]
        markup += f"<div>{table(fields, translate_all(['Field', 'As read'])).markup}</div>"
    return Html(f'<div style="display:flex;gap:16px;flex-wrap:wrap;max-width:900px">{markup}</div>')
