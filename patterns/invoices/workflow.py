"""Version 1, a workflow: extract, check, look up, draft. What fails a stage waits in the queue."""

from collections.abc import Sequence
from os import PathLike
from sqlite3 import Connection

from ..llm import LLM, Block, Stopped
from .checks import Problem, check
from .erp import ERP, Case, load_case, set_status
from .extraction import Invoice, extract
from .matching import OPEN_QUESTIONS, add_draft, cited_order, find_supplier, mismatches
from .reading import Document, read_document

CHECKED = (*OPEN_QUESTIONS, "number_reused")  # the reasons that only a sound reading can have
MAX_SHOWN = 8


def process(llm: LLM, erp: ERP, path: str | PathLike[str], *, scans: LLM | None = None) -> Case:
    """Take one file as far as it can go. Given again, it is retried only if it still waits."""
    document = read_document(path)
    with llm.span(f"invoice {document.name}", invoice=document.name):
        case = _receive(erp, document)
        if case.status != "waiting":
            return case
        if case.reason in CHECKED:  # the reading is sound, but the records may have changed
            return _record(erp, case, case.invoice, [])
        if document.scan and (scans or case.invoice):
            return _look_at(scans, erp, case, document.scan)
        try:
            if document.fault:
                raise document.fault
            invoice = extract(llm, document.text)
        except Stopped as stop:
            return _record(erp, case, case.invoice, [Problem(stop.reason, stop.detail)])
        with llm.span("check"):
            problems = check(invoice, document.evidence)
        with llm.span("queue" if problems else "look up"):
            return _record(erp, case, invoice, problems)  # a draft, if the look-up agrees


def advance(
    db: Connection, case: Case, invoice: Invoice | None, problems: Sequence[Problem]
) -> Case:
    """Draft the invoice if it has no problems and matches the records. Otherwise say why not."""
    if invoice and not problems:
        supplier = find_supplier(db, invoice)
        order = cited_order(db, invoice, supplier, case.text)
        problems = list(mismatches(db, invoice, supplier, order))
        if supplier and not problems:
            add_draft(db, case.id, invoice, supplier.id, order)
    reason = problems[0].reason if problems else ""
    status = {"": "drafted", "duplicate": "duplicate"}.get(reason, "waiting")
    detail = problems[0].detail if status == "duplicate" else summary(problems)
    if (invoice, reason, detail) != (case.invoice, case.reason, case.detail):
        db.execute("DELETE FROM proposals WHERE case_id = ?", [case.id])  # for another question
        set_status(db, case.id, status, reason, detail)
        saved = invoice and invoice.model_dump_json()
        db.execute("UPDATE cases SET invoice = ? WHERE id = ?", [saved, case.id])
    return load_case(db, case.id)


def summary(problems: Sequence[Problem]) -> str:
    details = list(dict.fromkeys(problem.detail for problem in problems))
    more = [f"and {len(details) - MAX_SHOWN} more"] if len(details) > MAX_SHOWN else []
    return "; ".join(details[:MAX_SHOWN] + more)


def _look_at(llm: LLM | None, erp: ERP, case: Case, scan: Block) -> Case:
    """There is no text to hold the reading against, so a person must confirm it."""
    if not llm or case.reason == "doubtful":
        return case
    try:
        invoice = extract(llm, [scan])
    except Stopped as stop:
        return _record(erp, case, case.invoice, [Problem(stop.reason, stop.detail)])
    problems = [p for p in check(invoice, "") if p.reason not in ("not_in_document", "doubtful")]
    unseen = Problem("doubtful", "it was read from a scan: compare the reading with the original")
    return _record(erp, case, invoice, [*problems, unseen])


def _receive(erp: ERP, document: Document) -> Case:
    """Queue the file before the model is asked, so that a crash can't lose it."""
    with erp.writing() as db:
        query = "SELECT id, name FROM cases WHERE digest = ? ORDER BY name != ?, id"
        first = db.execute(query, [document.digest, document.name]).fetchone()
        if first and first["name"] == document.name:
            return load_case(db, first["id"])
        state = ["waiting", "interrupted", "its processing has not finished"]
        if first:
            state = ["duplicate", "duplicate", f"it is the same file as {first['name']}"]
        insert = """INSERT INTO cases (status, reason, detail, name, digest, text, drawn)
            VALUES (?, ?, ?, ?, ?, ?, ?)"""
        values = [*state, document.name, document.digest, document.text, document.drawn]
        return load_case(db, db.execute(insert, values).lastrowid or 0)


def _record(erp: ERP, case: Case, invoice: Invoice | None, problems: Sequence[Problem]) -> Case:
    with erp.writing() as db:
        now = load_case(db, case.id)  # someone else may have got further while the model read
        if now.status != "waiting" or (now.reason in CHECKED and now.invoice != invoice):
            return now
        return advance(db, now, invoice, problems)
