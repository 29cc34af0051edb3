"""The points at which a service can step into any pattern. With no service, they do nothing.

A pattern is plain synchronous code. To stream, cancel or replay one, the files in service/ replace
some of these functions for the length of a run, which is why no pattern needs a second version.
"""

import asyncio
from collections.abc import Awaitable, Callable, Coroutine, Iterator
from concurrent.futures import Future
from contextlib import AbstractContextManager, contextmanager, nullcontext
from contextvars import ContextVar, copy_context
from dataclasses import dataclass, replace
from inspect import isawaitable
from threading import Thread
from typing import Any, TypeVar

from anthropic.types import Message

Value = TypeVar("Value")


def in_background(work: Callable[[], Value]) -> Future[Value]:
    """Python can't kill a thread, so use a daemon: one that hangs won't keep the program alive."""
    future: Future[Value] = Future()
    future.set_running_or_notify_cancel()

    def run() -> None:
        try:
            future.set_result(work())
        except BaseException as error:
            future.set_exception(error)

    Thread(target=copy_context().run, args=[run], daemon=True).start()
    return future


def _on_a_new_loop(coroutine: Coroutine[Any, Any, Any]) -> Any:
    """On another thread, since this one may have a loop that is running, as a notebook's has."""
    return in_background(lambda: asyncio.run(coroutine)).result()


@dataclass(frozen=True)
class Host:
    # Before anything is spent or done. It raises `Stopped` to end the run.
    check: Callable[[], None] = lambda: None
    # Around each model call, and then the SDK's own call inside that.
    send: Callable[[Any, dict[str, Any]], Message] = lambda llm, request: llm.send(request)
    create: Callable[..., Message] = lambda client, **request: client.messages.create(**request)
    # Around each tool call, and each span.
    run_tool: Callable[[Any, Callable[[], Any]], Any] = lambda call, run: run()
    step: Callable[..., AbstractContextManager[Any]] = lambda name, facts, span: nullcontext(span)
    # For an async tool, or any other async function that a pattern was given.
    wait_for: Callable[[Coroutine[Any, Any, Any]], Any] = _on_a_new_loop


_NO_HOST = Host()
_host = ContextVar("host", default=_NO_HOST)
host = _host.get


@contextmanager
def hosted(**functions: Any) -> Iterator[None]:
    """Replace some of the host's functions, in this block and on the threads that it starts."""
    token = _host.set(replace(host(), **functions))
    try:
        yield
    finally:
        _host.reset(token)


def awaited(value: Value | Awaitable[Value]) -> Value:
    """What a function gave back, or will give if it was async."""
    if not isawaitable(value):
        return value

    async def wait() -> Value:
        return await value

    result: Value = host().wait_for(wait())
    return result
