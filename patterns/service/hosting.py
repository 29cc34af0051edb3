"""Step into whatever pattern runs in a block, and stop it from outside."""

import asyncio
from collections.abc import Callable, Coroutine, Iterator
from concurrent.futures import CancelledError, Future
from contextlib import contextmanager, suppress
from dataclasses import replace
from threading import Event, Lock
from typing import Any

from ..llm import CANCELLED, HOST, Stopped, host
from ..tools import Value, awaited, in_background


@contextmanager
def hosted(**functions: Any) -> Iterator[None]:
    """Replace some of the `Host`'s functions, in this block and on the threads that it starts."""
    token = HOST.set(replace(host(), **functions))
    try:
        yield
    finally:
        HOST.reset(token)


class Remote:
    """Runs work on threads, and can cancel it. Its async functions run on `loop`, if given."""

    def __init__(self, loop: asyncio.AbstractEventLoop | None = None) -> None:
        self.cancelled = Event()
        self._loop, self._outer = loop, host()
        self._on_the_loop: set[Future[Any]] = set()
        self._lock = Lock()

    def start(self, work: Callable[[], Value], **functions: Any) -> Future[Value]:
        wait_for = self._wait_for if self._loop else self._outer.wait_for
        with hosted(**{"check": self.check, "wait_for": wait_for, **functions}):
            return in_background(lambda: awaited(work()))

    def cancel(self) -> None:
        self.cancelled.set()
        with self._lock:
            for future in self._on_the_loop.copy():
                future.cancel()

    def check(self) -> None:
        self._outer.check()
        if self.cancelled.is_set():
            raise Stopped(CANCELLED, "the caller has left")

    def blocks_the_loop(self) -> bool:
        """Whether this is the loop's own thread, as in an async tool that makes a plain call."""
        with suppress(RuntimeError):
            return asyncio.get_running_loop() is self._loop
        return False

    def _wait_for(self, coroutine: Coroutine[Any, Any, Any]) -> Any:
        assert self._loop
        if self.blocks_the_loop():
            coroutine.close()
            raise RuntimeError("async code must start a pattern with `await run_async(...)`")
        if self._loop.is_closed():
            coroutine.close()
            raise Stopped(CANCELLED, "the caller has left")
        with self._lock:  # or it could begin, and then be missed by `cancel`
            self._on_the_loop.add(future := asyncio.run_coroutine_threadsafe(coroutine, self._loop))
        try:
            return future.result()
        except CancelledError:
            raise Stopped(CANCELLED, "the caller has left") from None
        finally:
            self._on_the_loop.discard(future)
