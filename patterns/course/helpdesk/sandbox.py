"""The sandbox: a database that starts the same every time, and says what has changed in it."""

import sqlite3
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from os import PathLike
from threading import RLock
from typing import Any, NamedTuple, Self
from weakref import finalize

from ...files.sqlite_format import create_or_check
from . import records

FORMAT = 1
SCHEMA = """
CREATE TABLE customers (email TEXT PRIMARY KEY, name TEXT, language TEXT);
CREATE TABLE orders (id TEXT PRIMARY KEY, email TEXT, status TEXT, placed TEXT, promised TEXT,
                     address TEXT, shipping_cents INT, total_cents INT);
CREATE TABLE items (order_id TEXT, name TEXT, quantity INT, price_cents INT);
CREATE TABLE payments (order_id TEXT, day TEXT, cents INT, status TEXT);
CREATE TABLE scans (order_id TEXT, day TEXT, note TEXT);
CREATE TABLE refunds (order_id TEXT, cents INT, reason TEXT);
CREATE TABLE changes (kind TEXT, order_id TEXT, cents INT, text TEXT)
"""


class Change(NamedTuple):
    """One thing that a tool did, written in the same transaction as the thing itself."""

    kind: str  # refund, cancel, address, email or escalation
    order_id: str
    cents: int  # paid back, by a refund or a cancellation
    text: str  # the reason, the new address or the email


class Sandbox:
    def __init__(self, path: str | PathLike[str] = ":memory:") -> None:
        self._lock = RLock()  # each tool call has a thread of its own
        try:
            self._db = sqlite3.connect(
                path, timeout=30, isolation_level=None, check_same_thread=False
            )
            self.close = finalize(self, self._db.close)
            self._db.row_factory = sqlite3.Row
            with self.transaction():
                if create_or_check(self._db, path, SCHEMA, version=FORMAT):
                    _fill(self._db)
                self.query("SELECT 1 FROM changes, scans LIMIT 1")
        except sqlite3.DatabaseError as error:
            raise ValueError(f"{path} can't be opened as a helpdesk: {error}") from None

    def changes(self) -> list[Change]:
        """All that the tools have done to this sandbox, in order."""
        return [Change(**row) for row in self.query("SELECT * FROM changes ORDER BY rowid")]

    def query(self, sql: str, *values: object) -> list[dict[str, Any]]:
        with self._lock:
            return [dict(row) for row in self._db.execute(sql, values)]

    @contextmanager
    def transaction(self) -> Iterator[None]:
        """Check and write with no other thread or process between."""
        with self._lock, self._db:
            self._db.execute("BEGIN IMMEDIATE")
            yield

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *exception: object) -> None:
        self.close()


def _fill(db: sqlite3.Connection) -> None:
    def add(table: str, *row: object) -> None:
        db.execute(f"INSERT INTO {table} VALUES ({', '.join('?' * len(row))})", row)

    addresses = {}
    for email, name, language, addresses[email] in records.CUSTOMERS:
        add("customers", email, name, language)
    for order, who, status, placed, promised, shipping, items in records.ORDERS:
        email, placed, promised = f"{who}@example.com", f"2026-{placed}", f"2026-{promised}"
        total = shipping + sum(records.PRICES[item] for item in items)
        add("orders", order, email, status, placed, promised, addresses[email], shipping, total)
        for item, quantity in Counter(items).items():
            add("items", order, item, quantity, records.PRICES[item])
        for outcome in records.PAYMENTS.get(order, ["captured"]):
            add("payments", order, placed, total, outcome)
        for day, note in records.SCANS.get(order, {}).items():
            add("scans", order, f"2026-{day}", note)
    for refund in records.REFUNDS:
        add("refunds", *refund)
