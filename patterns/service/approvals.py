"""Runs that wait for a person, kept in a SQLite file. A decision names one call and works once.

A saved run is only data, and data can be copied. So the right to resume it lives here, and is
taken in one transaction before the call runs.
"""

import json
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from dataclasses import asdict, replace
from os import PathLike
from pathlib import Path
from typing import Any

from pydantic import TypeAdapter

from ..agent import NEEDS_APPROVAL, Agent, Decision, Output, Run
from ..files.sqlite_format import create_or_check
from ..llm import ToolCall

FORMAT = 1
RESUMING = "resuming"  # the stop of a run that some process has taken, and may have died with
SCHEMA = """CREATE TABLE runs (id TEXT PRIMARY KEY, stop TEXT, progress INT, run TEXT);
CREATE INDEX runs_by_stop ON runs (stop)"""
SAVE = """INSERT INTO runs VALUES (:id, :stop, :progress, :run) ON CONFLICT (id)
DO UPDATE SET stop = :stop, progress = :progress, run = :run WHERE progress <= :progress"""
FURTHER = "SELECT 1 FROM runs WHERE id = ? AND progress > ?"
as_run = TypeAdapter(Run[Any]).validate_python


class AlreadyDecided(ValueError):
    """Someone else got there first, or the same decision arrived twice. Nothing was run."""


class PausedRuns:
    """The saved runs in the file at `path`. Threads and processes can share it."""

    def __init__(self, path: str | PathLike[str]) -> None:
        self.path = Path(path).absolute()
        try:
            with self._transaction() as db:
                create_or_check(db, path, SCHEMA, version=FORMAT)
                db.execute("SELECT progress FROM runs LIMIT 0")
        except sqlite3.DatabaseError as error:
            raise ValueError(f"{path} can't be opened as a file of paused runs: {error}") from None

    def save(self, run: Run[Any]) -> None:
        """Keep a run, whatever stopped it. An old copy never replaces one that has got further."""
        with self._transaction() as db:
            _save(db, run)

    def load(self, run_id: str) -> Run:
        with self._transaction() as db:
            for [text] in db.execute("SELECT run FROM runs WHERE id = ?", [run_id]).fetchall():
                return as_run(json.loads(text))
        raise ValueError(f"no run is saved with the id {run_id!r}")

    def waiting(self, *, stop: str = NEEDS_APPROVAL) -> list[Run]:
        """The runs that wait for a decision, or those with another `stop`, oldest first."""
        with self._transaction() as db:
            rows = db.execute("SELECT run FROM runs WHERE stop = ? ORDER BY rowid", [stop])
            return [as_run(json.loads(text)) for [text] in rows]

    def resume(self, agent: Agent[Output], run: Run[Any], decision: Decision) -> Run[Output]:
        """Act on a decision about `run.pending`, carry on, and save the run that results."""
        decided = with_decision(agent, run, decision)
        with self._transaction() as db:
            if db.execute(FURTHER, [run.id, _progress(run)]).fetchall():
                raise AlreadyDecided(f"this {decision.call.name} call has already been decided")
            # If we die from here on, this is what is left: a run that won't make the call again.
            _save(db, replace(run.abandoned(), stop=RESUMING))
        run = decided.resume(run)
        self.save(run)
        return run

    @contextmanager
    def _transaction(self) -> Iterator[sqlite3.Connection]:
        with closing(sqlite3.connect(self.path, timeout=30, isolation_level=None)) as db, db:
            db.execute("BEGIN IMMEDIATE")
            yield db


def with_decision(agent: Agent[Output], run: Run[Any], decision: Decision) -> Agent[Output]:
    """An agent that uses this decision once. A mistake is refused before it can use it up."""
    if not run.pending:
        raise AlreadyDecided(f"this run waits for no decision: its stop is {run.stop!r}")
    if decision.call.id in (result.call.id for result in run.results):
        raise AlreadyDecided("the decision is not about the call that waits, but an earlier one")
    if decision.call != run.pending:
        raise ValueError("the decision is not about the call that this run waits for")
    if decision.approved:
        tools = {tool.name: tool for tool in agent.tools}
        if decision.call.name not in tools:
            raise ValueError(f"this agent has no tool {decision.call.name!r}")
        tools[decision.call.name].validate(decision.call.arguments | decision.edits)
    unused = [decision]

    def approve(call: ToolCall) -> Any:
        return unused.pop() if unused else agent.approve(call)

    return replace(agent, approve=approve)


def as_data(run: Run[Any]) -> dict[str, Any]:
    """For JSON. A typed output is kept as the text that it was read from."""
    return asdict(replace(run, output=None if run.output is None else run.steps[-1].text))


def _progress(run: Run[Any]) -> int:
    return len(run.steps) + len(run.results) + len(run.follow_ups)


def _save(db: sqlite3.Connection, run: Run[Any]) -> None:
    row = {"id": run.id, "stop": run.stop, "progress": _progress(run)}
    db.execute(SAVE, {**row, "run": json.dumps(as_data(run))})
