"""What a shop's owner does: see and dispatch orders, and look after shoppers' data."""

import csv
import time
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import asdict
from datetime import UTC, datetime, timedelta
from decimal import Decimal
from os import PathLike
from typing import Any, TextIO
from uuid import uuid4

from langchain_core.runnables import RunnableConfig
from sqlalchemy import column, select, table, update

from .pricing import Address
from .store import Database, Order, Store, orders, schema
from .store.upgrade import upgrade

ADDRESS = tuple(asdict(Address()))
COLUMNS = ("order", "status", "placed", "dispatched", "conversation", *ADDRESS, "sku", "item")
COLUMNS += ("quantity", "returned", "unit_price", "order_total", "order_refunded", "currency")


class Owner:
    """It reads no messages and moves no money, so it needs neither a reader nor a gateway."""

    def __init__(self, database: Database) -> None:
        self._database, self._store = database, Store(database)
        with database.lock("the database"):
            upgrade(database)
            self._saver = database.checkpointer()
        self.settings = self._store.snapshot()[1]

    @classmethod
    @contextmanager
    def of(cls, location: str | PathLike[str]) -> Iterator["Owner"]:
        database = Database.at(location)
        try:
            with database.explained():
                if not database.has_shop():
                    raise ValueError(f"there is no shop in {database.name}")
                yield cls(database)
        finally:
            database.close()

    def orders(self, *, waiting: bool = False) -> tuple[Order, ...]:
        """All of them, or only those that are paid and have not left."""
        unsent = [schema.orders.c.status == "paid", schema.orders.c.dispatched.is_(None)]
        with self._database.engine.connect() as db:
            return orders.find(db, *(unsent if waiting else ()))

    def dispatch(self, ids: Iterable[str]) -> None:
        """Mark orders as sent, all or none. They can then be returned, but not changed."""
        with self._database.writing() as db:
            for id in ids:
                number = int(id) - orders.FIRST_ID if id.isdecimal() and len(id) < 10 else 0
                found = orders.find(db, schema.orders.c.number == number)
                if not found or found[0].status != "paid":
                    cause = f"is {found[0].status}" if found else "doesn't exist"
                    raise ValueError(f"order {id} {cause}, so nothing was marked")
                if not found[0].dispatched:
                    orders.change(db, found[0], dispatched=int(time.time()))

    def write_csv(self, file: TextIO, *, waiting: bool = False) -> None:
        """One row for each line of each order."""
        writer = csv.writer(file)
        writer.writerow(COLUMNS)
        for order in self.orders(waiting=waiting):
            dates = [when and f"{when:%Y-%m-%d %H:%M}" for when in (order.placed, order.dispatched)]
            typed = [order.conversation, *asdict(order.address).values()]
            kept = {x.sku: x.quantity for x in order.kept if order.status != "refunded"}
            for line in order.lines:
                cents = line.unit_cents, order.total_cents, order.refunded_cents
                writer.writerow(
                    [order.id, order.status, *dates, *map(as_text, [*typed, line.sku, line.title])]
                    + [line.quantity, line.quantity - kept.get(line.sku, 0)]
                    + [*(Decimal(c).scaleb(-self.settings.decimals) for c in cents), order.currency]
                )

    def export(self, conversation: str) -> dict[str, Any]:
        """Everything that is kept about one shopper: their orders, and each saved state."""
        saved = list(self._saver.list(_thread(conversation)))[::-1]
        with self._database.engine.connect() as db:
            own = select(schema.orders).where(schema.orders.c.conversation == conversation)
            rows = [dict(row._mapping) for row in db.execute(own.order_by("number"))]
        if not (saved or rows):
            raise ValueError(f"nothing is kept about {conversation!r}")
        return {
            "conversation": conversation,
            "orders": [{"id": str(orders.FIRST_ID + row.pop("number")), **row} for row in rows],
            "checkpoints": [
                {"saved": each.checkpoint["ts"], "state": each.checkpoint["channel_values"]}
                for each in saved
            ],
        }

    def erase(self, conversation: str) -> None:
        """Forget a shopper. Their orders stay in the books, with no name, address or link."""
        with self._database.lock(f"the conversation {conversation!r}"):
            self.export(conversation)
            for order in self._store.orders(conversation):
                if order.status != "refunded" and not (order.status == "paid" and order.dispatched):
                    raise ValueError(
                        f"order {order.id} still needs its address; dispatch or settle it first"
                    )
            self._saver.delete_thread(conversation)
            own = update(schema.orders).where(schema.orders.c.conversation == conversation)
            with self._database.writing() as db:
                db.execute(own.values(conversation=f"erased-{uuid4().hex}", address={}))
        self._database.scrub()

    def expire(self, days: int) -> int:
        """Delete the conversations that have been idle so long. Their orders stay, whole."""
        cutoff, expired = datetime.fromtimestamp(time.time(), UTC) - timedelta(days=days), 0
        with self._database.engine.connect() as db:
            threads = table("checkpoints", column("thread_id"))
            names: list[str] = list(db.scalars(select(threads.c.thread_id).distinct()))
        for name in names:
            with self._database.lock(f"the conversation {name!r}"):
                last = self._saver.get(_thread(name))
                idle = last and datetime.fromisoformat(last["ts"]) < cutoff
                settled = all(o.status in ("paid", "refunded") for o in self._store.orders(name))
                if idle and settled:
                    self._saver.delete_thread(name)
                    expired += 1
        self._database.scrub()
        return expired


def as_text(cell: str | None) -> str:
    """A spreadsheet would run "=…" as a formula, and drop the zero of "02108"."""
    text = cell or ""
    risky = text.lstrip().startswith(("=", "+", "-", "@")) or text[:1] == "0" and text.isdigit()
    return f"'{text}" if risky else text


def _thread(conversation: str) -> RunnableConfig:
    return {"configurable": {"thread_id": conversation}}
