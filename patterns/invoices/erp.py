"""A small ERP (a company's system of record) in one SQLite file, with its review queue."""

import datetime
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from dataclasses import dataclass, field
from decimal import Decimal
from os import PathLike
from pathlib import Path

from ..files.sqlite_format import create_or_check
from .extraction import Invoice

FORMAT = 1
APPLICATION = 0x494E5643  # "INVC", which tells this file from any other database
SCHEMA = Path(__file__).with_name("schema.sql")


@dataclass(frozen=True)
class Supplier:
    id: int
    name: str
    tax_id: str | None
    currency: str
    terms: str


@dataclass(frozen=True)
class Proposal:
    id: int
    action: str
    supplier: int | None
    order: str
    why: str  # the proposer's words
    effect: str  # what accepting will do, and which checks it overrides, in the code's words


@dataclass(frozen=True)
class Case:
    """One file, and what has become of it."""

    id: int
    name: str
    status: str  # waiting, drafted, duplicate or rejected
    reason: str  # why it waits, or once did
    detail: str
    reviewer: str
    invoice: Invoice | None = field(repr=False)
    text: str = field(repr=False)
    proposal: Proposal | None = field(repr=False)


@dataclass(frozen=True)
class Draft:
    """An entry for the accounts. Posting it and paying it happen elsewhere."""

    case: int
    supplier: str
    number: str
    date: datetime.date
    order: str | None
    currency: str
    net: Decimal
    total: Decimal


class ERP:
    """Opens the file, or creates it. Threads and processes can share one."""

    def __init__(self, path: str | PathLike[str]) -> None:
        self.path = Path(path).resolve()
        try:
            with self.writing() as db:
                schema = SCHEMA.read_text(encoding="utf-8")
                create_or_check(db, path, schema, version=FORMAT, application=APPLICATION)
        except sqlite3.DatabaseError as error:
            raise ValueError(f"{path} can't be opened as an ERP: {error}") from None

    @contextmanager
    def read_only(self) -> Iterator[sqlite3.Connection]:
        """A connection on which SQLite itself refuses every write."""
        with closing(sqlite3.connect(f"{self.path.as_uri()}?mode=ro", uri=True, timeout=30)) as db:
            db.setlimit(sqlite3.SQLITE_LIMIT_ATTACHED, 0)  # or it could open the file afresh
            db.row_factory = sqlite3.Row
            yield db

    @contextmanager
    def writing(self) -> Iterator[sqlite3.Connection]:
        """One transaction, which locks at its start so that what it reads stays true."""
        with closing(sqlite3.connect(self.path, timeout=30)) as db, db:
            db.row_factory = sqlite3.Row
            db.execute("PRAGMA foreign_keys = ON")
            db.execute("BEGIN IMMEDIATE")
            yield db

    def suppliers(self) -> list[Supplier]:
        with self.read_only() as db:
            return [Supplier(*row) for row in db.execute("SELECT * FROM suppliers ORDER BY id")]

    def case(self, id: int) -> Case:
        with self.read_only() as db:
            return load_case(db, id)

    def queue(self) -> list[Case]:
        """The cases that wait for a person, oldest first."""
        with self.read_only() as db:
            waiting = db.execute("SELECT id FROM cases WHERE status = 'waiting' ORDER BY id")
            return [load_case(db, id) for [id] in waiting]

    def decided(self, limit: int = 50) -> list[Case]:
        """The cases that a person has closed: the last `limit` to have arrived, oldest first."""
        query = """SELECT id FROM cases WHERE status != 'waiting' AND reviewer != ''
            ORDER BY id DESC LIMIT ?"""
        with self.read_only() as db:
            return [load_case(db, id) for [id] in db.execute(query, [limit])][::-1]

    def drafts(self) -> list[Draft]:
        query = """SELECT case_id, name, d.number, date, o.number, d.currency, d.net, total
            FROM drafts d JOIN suppliers s ON s.id = d.supplier
            LEFT JOIN orders o ON o.key = order_key ORDER BY case_id"""
        day = datetime.date.fromisoformat
        with self.read_only() as db:
            return [
                Draft(case, name, number, day(date), order, currency, Decimal(net), Decimal(total))
                for case, name, number, date, order, currency, net, total in db.execute(query)
            ]


def load_case(db: sqlite3.Connection, id: int) -> Case:
    columns = "id, name, status, reason, detail, reviewer, invoice, text"
    if not (row := db.execute(f"SELECT {columns} FROM cases WHERE id = ?", [id]).fetchone()):
        raise ValueError(f"there is no case {id}")
    columns = "id, action, supplier, order_number, why, effect"
    proposal = db.execute(f"SELECT {columns} FROM proposals WHERE case_id = ?", [id]).fetchone()
    invoice = row["invoice"] and Invoice.model_validate_json(row["invoice"])
    return Case(**{**row, "invoice": invoice}, proposal=proposal and Proposal(*proposal))


def set_status(db: sqlite3.Connection, id: int, status: str, reason: str, detail: str) -> None:
    update = "UPDATE cases SET status = ?, reason = ?, detail = ? WHERE id = ?"
    db.execute(update, [status, reason, detail, id])
