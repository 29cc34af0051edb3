"""Ways out of the queue. Anyone may propose, and only a named reviewer's word changes the books."""

from dataclasses import replace
from sqlite3 import Connection
from typing import Literal

from babel.numbers import is_currency

from .checks import Problem, arithmetic, bad_tax_id
from .erp import ERP, Case, Proposal, Supplier, load_case, set_status
from .extraction import Invoice, money
from .grounding import not_in_document
from .matching import (
    add_draft,
    cited_order,
    find_order,
    find_supplier,
    mismatches,
    same_number,
    tax_id_of,
)
from .workflow import CHECKED, advance, summary

Action = Literal["book", "add_supplier", "reject"]


def propose(
    erp: ERP, case: int, action: Action, *, why: str, supplier: int | None = None, order: str = ""
) -> Proposal:
    """Attach a proposal to a waiting case, in place of any other. It holds no amounts."""
    with erp.writing() as db:
        effect = effect_of(db, _waiting(db, case), action, supplier, order)
        supplier = supplier if action == "book" else None
        insert = "REPLACE INTO proposals VALUES (NULL, ?, ?, ?, ?, ?, ?)"
        row = db.execute(insert, [case, action, supplier, order, why, effect])
        return Proposal(row.lastrowid or 0, action, supplier, order, why, effect)


def accept(erp: ERP, proposal: int, *, reviewer: str, note: str = "") -> Case:
    """Carry out one proposal, once, if its effect is still the one that the reviewer read."""
    with erp.writing() as db:
        found = db.execute("SELECT case_id FROM proposals WHERE id = ?", [proposal]).fetchone()
        if not found:
            raise ValueError(f"there is no proposal {proposal}; it may have been replaced")
        case = _sign(db, found["case_id"], reviewer)
        assert (plan := case.proposal)
        if (now := effect_of(db, case, plan.action, plan.supplier, plan.order)) != plan.effect:
            raise ValueError(f"the records have changed, so propose again. It would now be: {now}")
        if plan.action != "reject":
            assert (invoice := case.invoice)
            supplier, order = _target(db, case, invoice, plan.action, plan.supplier, plan.order)
            if plan.action == "add_supplier":
                insert = "INSERT INTO suppliers (name, tax_id, currency) VALUES (?, ?, ?)"
                row = db.execute(insert, [supplier.name, supplier.tax_id, supplier.currency])
                supplier = replace(supplier, id=row.lastrowid or 0)
            add_draft(db, case.id, invoice, supplier.id, order)
        status = "rejected" if plan.action == "reject" else "drafted"
        set_status(db, case.id, status, case.reason, plan.why)
        return _noted(db, case.id, note)


def reject(erp: ERP, case: int, *, reviewer: str, why: str) -> Case:
    """Close a waiting case with no draft, whatever has been proposed."""
    with erp.writing() as db:
        set_status(db, case, "rejected", _sign(db, case, reviewer).reason, why)
        return load_case(db, case)


def correct(erp: ERP, case: int, invoice: Invoice, *, reviewer: str, note: str = "") -> Case:
    """Send a person's own reading through the checks and the look-up, as a scan needs."""
    invoice = Invoice.model_validate(invoice.model_dump(warnings=False))  # model_copy doesn't
    with erp.writing() as db:
        current = _sign(db, case, reviewer)
        [drawn] = db.execute("SELECT drawn FROM cases WHERE id = ?", [case]).fetchone()
        faults = [*arithmetic(invoice), *bad_tax_id(invoice)]
        if current.text:
            faults += not_in_document(invoice, f"{current.text}\n{drawn}")
        elif not (invoice.number and is_currency(invoice.currency)):
            faults.append("an invoice needs a number, and a currency code such as EUR")
        if faults:
            raise ValueError("; ".join(faults))
        advance(db, current, invoice, [])
        return _noted(db, case, note)


def effect_of(db: Connection, case: Case, action: str, supplier_id: int | None, order: str) -> str:
    """What a proposal would do, or a ValueError if nobody may do that. It only reads."""
    if action == "reject":
        return "Reject the invoice. No draft is made."
    if not (invoice := case.invoice) or case.reason not in CHECKED:
        raise ValueError(f"{case.name} has not passed the checks, so it can't be booked")
    supplier, order = _target(db, case, invoice, action, supplier_id, order)
    for earlier in same_number(db, invoice, supplier):
        if int(earlier["date"][:4]) == invoice.date.year:
            raise ValueError(f"{invoice.number} was already drafted, from {earlier['name']}")
    overridden = list(mismatches(db, invoice, supplier, order))
    if action == "book" and (not supplier.tax_id or supplier.tax_id != tax_id_of(invoice)):
        ids = (
            f"{tax_id_of(invoice) or 'missing'}, and the supplier's {supplier.tax_id or 'missing'}"
        )
        overridden.insert(0, Problem("unknown_supplier", f"the invoice's tax id is {ids}"))
    whom = supplier.name
    if action == "add_supplier":
        whom = f"a new supplier, {whom} ({supplier.tax_id or 'no tax id'})"
    effect = f"Draft {money(invoice.total, invoice.currency)} for {whom}"
    effect += f", on order {order}." if order else ", with no order."
    return f"{effect} This overrides: {summary(overridden)}." if overridden else effect


def _target(
    db: Connection, case: Case, invoice: Invoice, action: str, supplier_id: int | None, order: str
) -> tuple[Supplier, str]:
    """The supplier and the order that a proposal means. By default, those on the invoice."""
    supplier = find_supplier(db, invoice)
    if action == "add_supplier":
        if supplier:
            raise ValueError(f"{supplier.name} already has this tax id; book the invoice instead")
        supplier = Supplier(0, invoice.supplier, tax_id_of(invoice), invoice.currency, "")
    elif action != "book":
        raise ValueError(f"the action is 'book', 'add_supplier' or 'reject', not {action!r}")
    elif supplier_id is not None:
        row = db.execute("SELECT * FROM suppliers WHERE id = ?", [supplier_id]).fetchone()
        supplier = row and Supplier(*row)
    if not supplier:
        raise ValueError("to book this invoice, give the id of a supplier that exists")
    named = find_order(db, order)
    if order and not (named and named["supplier"] == supplier.id):
        raise ValueError(f"{supplier.name} has no order {order}")
    return supplier, order or cited_order(db, invoice, supplier, case.text)


def _noted(db: Connection, id: int, note: str) -> Case:
    """The case, with the reviewer's note as the last line of its detail."""
    case = load_case(db, id)
    if note.strip() not in ("", case.detail):
        detail = f"{case.detail}\n{case.reviewer}: {note.strip()}".lstrip()
        set_status(db, id, case.status, case.reason, detail)
    return load_case(db, id)


def _waiting(db: Connection, id: int) -> Case:
    if (case := load_case(db, id)).status != "waiting":
        raise ValueError(f"{case.name} is no longer waiting: its status is {case.status}")
    return case


def _sign(db: Connection, id: int, reviewer: str) -> Case:
    if not reviewer.strip():
        raise ValueError("a decision needs the reviewer's name")
    case = _waiting(db, id)
    db.execute("UPDATE cases SET reviewer = ? WHERE id = ?", [reviewer.strip(), id])
    return case
