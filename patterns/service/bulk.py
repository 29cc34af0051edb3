"""Many inputs through any pattern: `for item in bulk(summarise, texts): ...`."""

from collections import deque
from collections.abc import Callable, Generator, Iterable, Sized
from concurrent.futures import Future, wait
from contextlib import ExitStack
from contextvars import copy_context
from dataclasses import dataclass, replace
from functools import partial
from itertools import islice
from queue import SimpleQueue
from random import random
from time import monotonic
from typing import Any, Generic, TypeVar

from ..limits import Budget
from ..llm import DONE, LLM, Stopped, host
from ..tools import awaited
from .hosting import Remote, hosted
from .journal import Journal, folder_of
from .leases import SECONDS, Lease, held
from .store import Store

Input = TypeVar("Input")
Value = TypeVar("Value")

AHEAD = 8  # inputs read for each worker, so that one slow input doesn't idle the others
WORTH_A_WAIT = ("rate_limited", "overloaded")
FATAL = ("auth", "billing", "unknown_model")  # every other input would fail in the same way


@dataclass(frozen=True)
class Item(Generic[Input, Value]):
    index: int
    input: Input
    stop: str
    result: Value | None  # what the work returned; None if it raised `Stopped`
    detail: str = ""


@dataclass(frozen=True)
class Progress:
    done: int = 0
    failed: int = 0
    total: int | None = None  # if the inputs have a length
    waiting: float = 0  # the seconds that are left of a rate limit


def bulk(
    work: Callable[[Input], Value],
    inputs: Iterable[Input],
    *,
    store: Store | None = None,
    job: str = "",
    key: Callable[[Input], object] | None = None,
    budget: Budget | None = None,
    workers: int = 16,
    patience: float = 3600,
    progress: Callable[[Progress], object] = lambda progress: None,
    lease: float = SECONDS,
) -> Generator[Item[Input, Value], None, None]:
    """An `Item` for each input, in order. Inputs are read only as they are needed.

    With a `store`, the same `job` run again pays only for what it lacks, as in `durably`. It knows
    an input by its position, or by `key(input)`. A rate limit makes all workers wait. If one call
    waits `patience` seconds, or the key or the account fails, the job raises `Stopped`.
    """
    if workers < 1 or bool(job) != (store is not None):
        raise ValueError("workers must be 1 or more, and a store and a job's name go together")
    if isinstance(inputs, str | bytes):
        raise ValueError("inputs must be a list or another iterable, and not one text")
    with ExitStack() as stack:
        holder = None
        if store:
            holding = held(store, folder_of(job), budget=budget, seconds=lease, wait=lease)
            holder = stack.enter_context(holding)
        pool = stack.enter_context(_Workers(workers, patience, holder, budget))

        def one(index: int, input: Input) -> Item[Input, Value]:
            with ExitStack() as journal:
                if store:
                    part = str(key(input) if key else index)
                    journal.enter_context(Journal(store, job, part, host()).hosting())
                return _item(work, index, input)

        started = (pool.submit(partial(one, *numbered)) for numbered in enumerate(inputs))
        window = deque(islice(started, workers * AHEAD))
        count = Progress(total=len(inputs) if isinstance(inputs, Sized) else None)
        while window:
            while not wait([window[0]], 0.5).done:
                progress(replace(count, waiting=pool.waiting))
            item = pool.result_of(window.popleft())
            good = item.stop == DONE
            progress(
                count := replace(count, done=count.done + good, failed=count.failed + (not good))
            )
            yield item
            window.extend(islice(started, 1))


def _item(work: Callable[[Input], Value], index: int, input: Input) -> Item[Input, Value]:
    try:
        result = awaited(work(input))
    except Stopped as stop:
        return Item(index, input, stop.reason, None, stop.detail)
    is_pattern = hasattr(result, "stop") and hasattr(result, "output")
    told: Any = result if is_pattern else None
    return Item(index, input, getattr(told, "stop", DONE), result, getattr(told, "detail", ""))


class _Workers:
    """Threads that wait out a rate limit together."""

    def __init__(
        self, count: int, patience: float, lease: Lease | None, budget: Budget | None
    ) -> None:
        self._patience, self._lease, self._budget = patience, lease, budget
        self._tasks: SimpleQueue[tuple[Future[Any], Callable[[], Any]] | None] = SimpleQueue()
        self._remote, self._not_before = Remote(), 0.0
        self._fatal: Stopped | None = None
        self._threads = [self._remote.start(self._work) for _ in range(count)]

    def __enter__(self) -> "_Workers":
        return self

    def __exit__(self, kind: type[BaseException] | None, *_: object) -> None:
        """Calls in flight are paid for, so let them be written down, unless Ctrl+C can't wait."""
        self._remote.cancel()
        for _thread in self._threads:
            self._tasks.put(None)
        while self._lease and kind is not KeyboardInterrupt and wait(self._threads, 0.1).not_done:
            pass

    @property
    def waiting(self) -> float:
        return max(0, self._not_before - monotonic())

    def submit(self, task: Callable[[], Value]) -> Future[Value]:
        self._tasks.put((future := Future[Value](), task))
        return future

    def result_of(self, future: Future[Item[Input, Value]]) -> Item[Input, Value]:
        if (item := future.result()).stop != DONE:
            self._remote.check()
            if self._fatal or item.stop == "taken_over":
                raise self._fatal or Stopped(item.stop, item.detail)
        return item

    def _work(self) -> None:
        with ExitStack() as stack:
            if self._lease:
                stack.enter_context(self._lease.hosting())
            stack.enter_context(hosted(send=partial(self._send, host().send)))
            while (taken := self._tasks.get()) and not self._remote.cancelled.is_set():
                future, task = taken
                try:
                    future.set_result(copy_context().run(task))
                except BaseException as bug:
                    future.set_exception(bug)

    def _send(self, send: Callable[..., Any], llm: LLM, request: dict[str, Any]) -> Any:
        llm = llm.using(self._budget) if self._budget and not self._lease else llm
        deadline, backoff = monotonic() + self._patience, 1.0
        while not self._fatal:
            if self.waiting:
                self._remote.cancelled.wait(min(self.waiting, 1))
                self._remote.check()
                continue
            try:
                return send(llm, request)
            except Stopped as stop:
                if stop.reason not in (*WORTH_A_WAIT, *FATAL):
                    raise
                until = monotonic() + (stop.retry_after or backoff * (1 + random()))
                if stop.reason in FATAL or until > deadline:
                    self._fatal = stop
                else:
                    self._not_before, backoff = max(self._not_before, until), min(2 * backoff, 30)
        raise Stopped(self._fatal.reason, self._fatal.detail)
