"""One worker at a time for each piece of saved work, and a budget that goes along with it.

A worker holds a lease and keeps renewing it. If the worker dies the lease runs out, and another
can take it. One that was only stalled finds that it has lost the lease, and stops.
"""

import json
from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager, suppress
from threading import Event, Lock
from time import monotonic, sleep, time
from typing import Any

from ..limits import Budget
from ..llm import LLM, Stopped, host
from ..tools import in_background
from .hosting import hosted
from .store import Record, Store

LEASES = "leases"
SECONDS = 15.0


class Busy(ValueError):
    """Another worker has this work now."""


class Lease:
    def __init__(self, store: Store, record: Record, budget: Budget | None, seconds: float) -> None:
        self._store, self._record, self._budget, self._seconds = store, record, budget, seconds
        self._used = _facts(record).get("used")
        self._until, self._lock = 0.0, Lock()
        self.released = Event()
        if budget and self._used:
            budget.restore(self._used)

    def renew(self) -> bool:
        """Write the lease and the budget, and say whether the lease was still ours."""
        with self._lock:
            until = 0 if self.released.is_set() else time() + self._seconds
            used = self._budget.saved() if self._budget else self._used
            renewed = self._record.next(json.dumps({"until": until, "used": used}))
            if ours := self._store.put(renewed):
                self._record, self._until = renewed, until
            return ours

    def hosting(self) -> AbstractContextManager[None]:
        """In this block, every model call counts against the budget, and needs the lease."""
        outer, budget = host(), self._budget

        def check() -> None:
            outer.check()
            # A call is checked once its worst case is reserved, so a crash can't hide its cost.
            if (budget or time() > self._until) and not self.renew() or self.released.is_set():
                raise Stopped("taken_over", "this worker no longer holds the run")

        def send(llm: LLM, request: dict[str, Any]) -> Any:
            return outer.send(llm.using(budget) if budget else llm, request)

        return hosted(check=check, send=send)

    def keep_alive(self) -> None:
        while not self.released.wait(self._seconds / 3):
            with suppress(Exception):  # a store that stays down will fail the work's own next write
                self.renew()


@contextmanager
def held(
    store: Store, name: str, *, budget: Budget | None, seconds: float, wait: float
) -> Iterator[Lease]:
    """Take the lease, waiting up to `wait` seconds for it. `budget` goes on from what was used."""
    if not seconds > 0:
        raise ValueError("a lease must last more than 0 seconds")
    deadline = monotonic() + wait
    while True:
        record = store.get(LEASES, name)
        if is_free(record) and (lease := Lease(store, record, budget, seconds)).renew():
            break
        if monotonic() >= deadline:
            raise Busy(f"another worker is working on {name}")
        sleep(0.1)
    in_background(lease.keep_alive)
    try:
        yield lease
    finally:
        lease.released.set()
        lease.renew()


def is_free(record: Record) -> bool:
    return bool(_facts(record).get("until", 0) < time())


def _facts(record: Record) -> dict[str, Any]:
    return dict(json.loads(record.data or "{}"))
