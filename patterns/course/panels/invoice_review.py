"""The invoices' review queue, as a widget."""

from collections.abc import Callable
from typing import Any

import ipywidgets as ui

from ...invoices import ERP, Case, accept, correct, propose, reject
from ...invoices.extraction import money
from ...invoices.workflow import CHECKED
from ..views import Html, as_html, note, plain, table
from ..views.palette import GREEN, ORANGE, PURPLE, RULE
from .controls import Panel, attempt

NEW = 0  # in place of a supplier's id


class ReviewQueue(Panel):
    """The waiting cases. A decided one stays in view, so that a double click is harmless."""

    def __init__(self, erp: ERP, *, reviewer: str = "you") -> None:
        self.erp, self.reviewer = erp, reviewer
        cases = sorted(erp.queue(), key=lambda case: not case.proposal)
        waiting = [(f"{case.name} ({case.reason})", case.id) for case in cases]
        suppliers = [(f"{s.name} ({s.tax_id or 'no tax id'})", s.id) for s in erp.suppliers()]
        suppliers = [("the one with its tax id", -1), ("a new supplier", NEW), *suppliers]
        self.choice = ui.Dropdown(options=waiting, description="Invoice", layout={"width": "36em"})
        self.supplier = ui.Dropdown(
            options=suppliers, description="Book to", layout={"width": "26em"}
        )
        self.why = ui.Text(placeholder="your reason", description="Note", layout={"width": "26em"})
        self.view, self.message = ui.HTML(), ui.HTML()
        self.accept = self._button("Accept proposal", self._accept)
        self.reject = self._button("Reject invoice", self._reject)
        self.confirm = self._button("Confirm reading", self._confirm)
        self.propose = self._button("Propose booking", self._propose)
        controls = [
            ui.HBox([self.accept, self.confirm]),
            ui.HBox([self.why, self.reject]),
            ui.HBox([self.supplier, self.propose]),
        ]
        if not waiting:
            super().__init__([ui.HTML(note("Nothing is waiting.", colour=GREEN).markup)])
            return
        super().__init__([self.choice, self.view, *controls, self.message])
        self.choice.observe(self._turn, "value")
        self._show()

    def _button(self, label: str, action: Callable[[], object]) -> ui.Button:
        def act() -> Html:
            action()
            return Html("")

        def clicked(_: Any) -> None:
            self.message.value = attempt(act)
            self._show()

        button = ui.Button(description=label)
        button.on_click(clicked)
        return button

    def _accept(self) -> None:
        if self.shown.proposal:  # the one on the screen, which may since have been replaced
            accept(self.erp, self.shown.proposal.id, reviewer=self.reviewer)

    def _confirm(self) -> None:
        if self.shown.invoice:
            correct(self.erp, self.shown.id, self.shown.invoice, reviewer=self.reviewer)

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

    def _turn(self, change: object) -> None:
        self.message.value, self.why.value, self.supplier.index = "", "", 0
        self._show()

    def _show(self) -> None:
        case = self.shown = self.erp.case(self.choice.value)
        waiting = case.status == "waiting"
        self.accept.disabled = not (waiting and case.proposal)
        self.confirm.layout.display = None if waiting and case.reason == "doubtful" else "none"
        self.confirm.disabled = bool(self.confirm.layout.display)
        self.reject.disabled = not waiting
        self.propose.disabled = self.supplier.disabled = not (waiting and case.reason in CHECKED)
        self.view.value = as_html(_card(case))


def _card(case: Case) -> list[Html]:
    if case.status != "waiting":
        title = f"{case.status.capitalize()}{f' by {case.reviewer}' if case.reviewer else ''}."
        return [_side_by_side(case), note(case.detail, title, GREEN)]
    card = [_side_by_side(case), note(case.detail, "Why it waits:", ORANGE)]
    if proposal := case.proposal:
        card += [
            note(proposal.effect, "Proposal:", PURPLE),
            note(proposal.why, "The proposer says:", PURPLE),
        ]
    return card


def _side_by_side(case: Case) -> Html:
    style = f"border:1px solid {RULE};padding:8px;font:12px/1.5 monospace;white-space:pre-wrap"
    page = plain(case.text or "No text could be read. Open the file itself.")
    markup = f'<div style="{style};flex:1 1 26em;max-height:24em;overflow:auto">{page}</div>'
    if invoice := case.invoice:
        fields = [
            ("Supplier", invoice.supplier),
            ("Tax id", invoice.tax_id),
            ("Number", invoice.number),
            ("Date", invoice.date),
            ("Order", invoice.order),
            ("Net", money(invoice.net, invoice.currency)),
            *(
                (f"Tax, {tax.rate.normalize():f}%", money(tax.amount, invoice.currency))
                for tax in invoice.taxes
            ),
            ("Total", money(invoice.total, invoice.currency)),
        ]
        markup += f"<div>{table(fields, ['Field', 'As read']).markup}</div>"
    return Html(f'<div style="display:flex;gap:16px;flex-wrap:wrap;max-width:900px">{markup}</div>')
