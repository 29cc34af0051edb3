"""What the shop needs from a payment provider, and a sandbox that moves no real money."""

from collections import deque
from dataclasses import dataclass
from typing import Literal, Protocol, get_args

from sqlalchemy import func, insert, select

from .store import Database
from .store.schema import sandbox_ledger as ledger


class Gateway(Protocol):
    """Each method is safe to repeat with the same key, and raises if the outcome is unknown."""

    def charge(self, key: str, cents: int, currency: str, conversation: str) -> bool:
        """Charge the shopper who holds this conversation. False means declined."""

    def look_up(self, key: str) -> bool:
        """Say whether the charge went through. If it didn't, make sure that it never will."""

    def refund(self, key: str, cents: int) -> None:
        """Give back the charge made under this key."""


class PartialRefunds(Protocol):
    """A gateway that also has this method lets a shopper return some lines of an order."""

    def refund_part(self, key: str, refund_key: str, cents: int) -> None:
        """Give back part of the charge made under `key`, once for each `refund_key`."""


Fault = Literal["declined", "timeout", "lost_reply"]


@dataclass(frozen=True)
class Entry:
    key: str
    kind: Literal["charge", "refund"]
    cents: int


class Sandbox:
    """A gateway that accepts everything unless told to fail. Its ledger outlives the process."""

    def __init__(self, database: Database) -> None:
        self._database = database
        self._faults: deque[Fault] = deque()

    def fail_next(self, *faults: Fault) -> None:
        """Spoil the next charges or refunds, one fault each.

        A "timeout" strikes before the money moves and a "lost_reply" after it: to the shop,
        they look the same.
        """
        if unknown := set(faults) - set(get_args(Fault)):
            raise ValueError(f"{unknown.pop()!r} is not one of {', '.join(get_args(Fault))}")
        self._faults.extend(faults)

    def ledger(self) -> tuple[Entry, ...]:
        """All the money that has moved."""
        moved = select(ledger).where(ledger.c.cents.is_not(None)).order_by("key", "kind")
        with self._database.engine.connect() as db:
            return tuple(Entry(*row) for row in db.execute(moved))

    def charge(self, key: str, cents: int, currency: str, conversation: str) -> bool:
        return self._move(key, "charge", cents, self._next_fault())

    def look_up(self, key: str) -> bool:
        return self._record(key, "charge", None) is not None

    def refund(self, key: str, cents: int) -> None:
        self.refund_part(key, key, cents)

    def refund_part(self, key: str, refund_key: str, cents: int) -> None:
        charged = self._record(key, "charge", None)
        others = ledger.c.key.startswith(key), ledger.c.key != refund_key, ledger.c.kind == "refund"
        with self._database.engine.connect() as db:
            earlier = db.scalar(select(func.sum(ledger.c.cents)).where(*others)) or 0
        if charged is None or cents + earlier > charged:
            raise ValueError("a refund can't exceed its charge")
        if (fault := self._next_fault()) == "declined":
            raise ConnectionError("the sandbox refused the refund")
        self._move(refund_key, "refund", cents, fault)

    def _next_fault(self) -> Fault | None:
        try:
            return self._faults.popleft()
        except IndexError:
            return None

    def _move(self, key: str, kind: str, cents: int, fault: Fault | None) -> bool:
        if fault == "timeout":
            raise TimeoutError("the sandbox timed out")
        recorded = self._record(key, kind, None if fault == "declined" else cents)
        if fault == "lost_reply":
            raise TimeoutError("the sandbox timed out")
        return recorded is not None

    def _record(self, key: str, kind: str, cents: int | None) -> int | None:
        """The first thing recorded under a key stands."""
        with self._database.writing() as db:
            first = select(ledger.c.cents).where(ledger.c.key == key, ledger.c.kind == kind)
            if row := db.execute(first).first():
                return None if row.cents is None else int(row.cents)
            db.execute(insert(ledger).values(key=key, kind=kind, cents=cents))
            return cents
