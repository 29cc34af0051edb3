"""Any pattern, made to survive a crash: `durably(store, "order-17", lambda: chain(...))`.

Each reply and tool result is written down as it arrives. Run again, the work reads them back, and
so reaches the point where it died without paying for a call or repeating a tool.
"""

import json
from collections import Counter
from collections.abc import Callable
from contextlib import AbstractContextManager
from dataclasses import asdict, replace
from hashlib import sha256
from threading import Lock
from typing import Any, TypeVar

from anthropic.types import Message
from pydantic import TypeAdapter
from pydantic_core import to_jsonable_python

from ..limits import Budget
from ..llm import LLM, Host, ToolCall, host
from ..tools import UNKNOWN, ToolResult, awaited
from .hosting import hosted
from .leases import LEASES, SECONDS, held
from .store import Record, Store, checked

Value = TypeVar("Value")
_as_result = TypeAdapter(ToolResult).validate_python


def durably(
    store: Store,
    job: str,
    work: Callable[[], Value],
    *,
    budget: Budget | None = None,
    lease: float = SECONDS,
) -> Value:
    """Do `work()`, or go on with it if this `job` was begun before, by any worker.

    Your own code runs again from the start. A tool that was running in the crash is not run
    again: its result is "outcome unknown". Calls that failed are tried again.
    """
    with (
        held(store, folder_of(job), budget=budget, seconds=lease, wait=lease) as holder,
        holder.hosting(),
        Journal(store, job, "", host()).hosting(),
    ):
        return awaited(work())


def forget(store: Store, job: str) -> None:
    """Delete what a job wrote down, and its budget's count. Run again, it starts afresh."""
    with held(store, folder := folder_of(job), budget=None, seconds=SECONDS, wait=SECONDS):
        store.delete(folder)
        store.delete(LEASES, folder)


def folder_of(job: str) -> str:
    return f"job {checked(job)}"


class Journal:
    """One `part` of a job. Entries are found by content, since threads call in no fixed order."""

    def __init__(self, store: Store, job: str, part: str, outer: Host) -> None:
        self._store, self._job, self._part, self._outer = store, job, part, outer
        self._seen: Counter[str] = Counter()
        self._lock = Lock()

    def hosting(self) -> AbstractContextManager[None]:
        return hosted(send=self._send, run_tool=self._run_tool)

    def entry(self, content: Any) -> Record:
        """The same thing, asked again on purpose, gets another entry."""
        digest = _digest([self._part, content])
        with self._lock:
            self._seen[digest] += 1
            name = _digest([digest, self._seen[digest]])
        return self._store.get(folder_of(self._job), name)

    def _send(self, llm: LLM, request: dict[str, Any]) -> Message:
        if (entry := self.entry(request)).version:
            return Message.construct(**json.loads(entry.data))
        reply = self._outer.send(llm, request)
        self._store.put(entry.next(reply.to_json(indent=None, warnings=False)))
        return reply

    def _run_tool(
        self, call: ToolCall, run: Callable[[], ToolResult], repeatable: bool
    ) -> ToolResult:
        entry = self.entry([call.name, call.arguments])
        if entry.data:
            return replace(_as_result(json.loads(entry.data)), call=call)
        if (entry.version and not repeatable) or not self._store.put(begun := entry.next("")):
            return ToolResult(call, UNKNOWN, is_error=True)
        # What a subagent does is a part of its own, since a replay skips all of it.
        with Journal(self._store, self._job, entry.name, self._outer).hosting():
            result: ToolResult = self._outer.run_tool(call, run, repeatable)
        self._store.put(begun.next(json.dumps(asdict(result))))
        return result


def _digest(value: Any) -> str:
    text = json.dumps(value, sort_keys=True, default=to_jsonable_python)
    return sha256(text.encode()).hexdigest()
