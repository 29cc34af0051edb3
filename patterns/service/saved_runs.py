"""An agent's conversations, saved after each step, so that any worker can go on with them."""

import json
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import KW_ONLY, dataclass, replace
from typing import Any

from ..agent import NEEDS_APPROVAL, RUNNING, Agent, Decision, Output, Run
from ..limits import Budget
from ..llm import Content
from ..tools import awaited
from .approvals import as_data, as_run, with_decision
from .leases import LEASES, SECONDS, Busy, held, is_free
from .store import Record, Store, checked

RUNS = "runs"


class NoSuchRun(ValueError):
    """Nothing is saved under this id."""


@dataclass(frozen=True)
class SavedRuns:
    """The runs in a store, by ids of your choosing.

    `budget` makes a run's budget, which then covers all its messages, on whichever worker.
    A run that is in use is waited for, up to `wait` seconds, and then raises `Busy`.
    """

    store: Store
    _: KW_ONLY
    budget: Callable[[], Budget | None] = lambda: None
    lease: float = SECONDS  # how long a dead worker keeps its runs
    wait: float = 5.0

    def send(self, agent: Agent[Output], id: str, message: Content) -> Run[Output]:
        """Start a conversation, or go on with it. A call that waits for approval is dropped."""
        with self._taken(agent, id) as (saving, run):
            return saving.reply(run, message) if run else saving.run(message, id=id)

    def decide(self, agent: Agent[Output], id: str, decision: Decision) -> Run[Output]:
        """Act on a decision about the run's `pending` call. It works once: see `AlreadyDecided`."""
        self.load(id)  # or a mistyped id would leave a lease behind
        with self._taken(agent, id) as (saving, run):
            run = _found(run, id)
            return with_decision(saving, run, decision).resume(run)

    def resume(self, agent: Agent[Output], id: str) -> Run[Output]:
        """Go on from the last step that was saved, however the run stopped."""
        with self._taken(agent, id) as (saving, run):
            return saving.resume(_found(run, id))

    def load(self, id: str) -> Run[Any]:
        """The run as last saved. A typed output is its JSON here, and typed from `resume`."""
        return _found(_run_in(self.store.get(RUNS, checked(id))), id)

    def add(self, run: Run[Any]) -> bool:
        """Bring in a run from elsewhere, such as `PausedRuns`, unless its id is here already."""
        return self.store.put(_with(Record(RUNS, checked(run.id)), run))

    def waiting(self, *, stop: str = NEEDS_APPROVAL) -> list[str]:
        """The ids of the runs that wait for a decision, or of those with another `stop`."""
        return self.store.names(RUNS, stop)

    def orphans(self) -> list[str]:
        """The ids of the runs whose worker died, for `resume`."""
        running = self.waiting(stop=RUNNING)
        return [id for id in running if is_free(self.store.get(LEASES, f"run {id}"))]

    def delete(self, id: str) -> None:
        with held(
            self.store, f"run {checked(id)}", budget=None, seconds=self.lease, wait=self.wait
        ):
            self.store.delete(RUNS, id)
            self.store.delete(LEASES, f"run {id}")

    @contextmanager
    def _taken(
        self, agent: Agent[Output], id: str
    ) -> Iterator[tuple[Agent[Output], Run[Any] | None]]:
        """An agent that saves each step under `id`, and the run so far."""
        name, budget = f"run {checked(id)}", self.budget()
        with held(self.store, name, budget=budget, seconds=self.lease, wait=self.wait) as lease:
            first = record = self.store.get(RUNS, id)

            def write(run: Run[Any]) -> None:
                nonlocal record
                if (changed := _with(record, run)).data != record.data:
                    if not self.store.put(changed):
                        raise Busy(f"another worker has taken over {name}")
                    record = changed

            def save(run: Run[Any]) -> None:
                if run.stop == "taken_over":  # it is the new worker's to save
                    raise Busy(f"another worker has taken over {name}")
                write(run)
                awaited(agent.save(run))

            try:
                with lease.hosting():
                    yield replace(agent, save=save), _run_in(record)
            except Busy:
                raise
            except Exception as error:  # as an orphan, it would meet the same bug again and again
                if record is not first and record.state == RUNNING:
                    with suppress(Exception):
                        write(replace(self.load(id), stop="crashed", detail=repr(error)))
                raise


def _with(record: Record, run: Run[Any]) -> Record:
    return record.next(json.dumps(as_data(run)), run.stop)


def _run_in(record: Record) -> Run[Any] | None:
    return as_run(json.loads(record.data)) if record.version else None


def _found(run: Run[Any] | None, id: str) -> Run[Any]:
    if not run:
        raise NoSuchRun(f"no run is saved with the id {id!r}")
    return run
