"""Any pattern as a stream of events: `for event in stream(agent.run, "Where is my order?")`.

No call or tool begins until the consumer has taken every earlier event. So one who leaves, or
only stops reading, stops the spending.
"""

import asyncio
from collections.abc import AsyncGenerator, Callable, Generator, Iterator, Mapping
from concurrent.futures import Future
from contextlib import contextmanager, suppress
from contextvars import ContextVar
from functools import partial
from queue import Empty, SimpleQueue
from threading import Condition
from typing import Any

import anthropic
import httpx2
from anthropic.types import Message

from ..llm import Stopped, ToolCall, host
from ..tools import ToolResult
from .events import Event, Gate, Path, Result, StepEnded, StepStarted, Text, ToolEnded, ToolStarted
from .hosting import Remote

_path: ContextVar[Path] = ContextVar("path", default=())


def stream(work: Callable[..., Any], /, *args: Any, **kwargs: Any) -> Generator[Event, None, None]:
    """The events of `work(*args, **kwargs)` as they happen, and then its `Result`."""
    events: SimpleQueue[Event | None] = SimpleQueue()
    with _Feed(events.put).running(partial(work, *args, **kwargs)) as (outcome, taken):
        while event := _next(events):
            yield event
            taken()
    yield Result(outcome.result())


async def stream_async(
    work: Callable[..., Any], /, *args: Any, **kwargs: Any
) -> AsyncGenerator[Event, None]:
    """`stream`, for `async for`. Async tools run on this loop."""
    loop = asyncio.get_running_loop()
    events: asyncio.Queue[Event | None] = asyncio.Queue()
    feed = _Feed(lambda event: loop.call_soon_threadsafe(events.put_nowait, event), loop)
    with feed.running(partial(work, *args, **kwargs)) as (outcome, taken):
        while event := await events.get():
            yield event
            taken()
    yield Result(outcome.result())


def _next(events: SimpleQueue[Event | None]) -> Event | None:
    while True:
        with suppress(Empty):  # on Windows, an endless wait can't be interrupted
            return events.get(timeout=0.1)


class _Feed:
    """The host of one streamed run. It delivers each event, and then None."""

    def __init__(
        self,
        deliver: Callable[[Event | None], object],
        loop: asyncio.AbstractEventLoop | None = None,
    ) -> None:
        self._deliver, self._remote, self._outer = deliver, Remote(loop), host()
        self._sent = self._taken = 0
        self._changed = Condition()

    @contextmanager
    def running(self, work: Callable[[], Any]) -> Iterator[tuple[Future[Any], Callable[[], None]]]:
        try:
            outcome = self._remote.start(
                work, check=self._check, create=self._create, step=self._step, run_tool=self._tool
            )
            outcome.add_done_callback(lambda _: self._emit(None))
            yield outcome, self._take
        finally:
            with self._changed:
                self._remote.cancel()
                self._changed.notify_all()

    def _emit(self, event: Event | None) -> None:
        with self._changed:
            if not self._remote.cancelled.is_set():
                self._sent += 1
                self._deliver(event)

    def _take(self) -> None:
        with self._changed:
            self._taken += 1
            self._changed.notify_all()

    def _check(self) -> None:
        with self._changed:
            sent, left = self._sent, self._remote.cancelled.is_set
            if not self._remote.blocks_the_loop():
                self._changed.wait_for(lambda: self._taken >= sent or left())
        self._remote.check()

    @contextmanager
    def _step(self, name: str, facts: Mapping[str, Any], span: Any) -> Iterator[Any]:
        path, noted = _path.get(), _Noted(span, facts)
        is_tool = facts.get("gen_ai.operation.name") == "execute_tool"  # it has events of its own
        if not is_tool:
            self._emit(StepStarted(name, path))
        token = _path.set((*path, name))
        try:
            yield noted
        finally:
            _path.reset(token)
            if gate := _gate(name, noted.facts, path):
                self._emit(gate)
            if not is_tool:
                self._emit(StepEnded(name, noted.facts, path))

    def _tool(self, call: ToolCall, run: Callable[[], ToolResult], repeatable: bool) -> ToolResult:
        self._emit(ToolStarted(call, path := _path.get()[:-1]))
        result: ToolResult = self._outer.run_tool(call, run, repeatable)
        self._emit(ToolEnded(result, path))
        return result

    def _create(self, client: anthropic.Anthropic, **request: Any) -> Any:
        if "format" in request["extra_body"].get("output_config", {}):  # half an object is no use
            return self._outer.create(client, **request)
        with client.messages.create(**request, stream=True) as events:
            response = events.response
            if "event-stream" not in response.headers.get("content-type", ""):
                return self._whole(response)
            response.stream = _Watched(response.stream, self._remote)
            return self._read(anthropic.MessageStream(events, anthropic.NOT_GIVEN))

    def _read(self, events: anthropic.MessageStream[Any]) -> Message:
        ended = False
        try:
            for event in events:
                if event.type == "text" and event.text:
                    self._emit(Text(event.text, _path.get()))
                ended = ended or event.type == "message_stop"
        except httpx2.TimeoutException:
            raise Stopped("timeout", "the reply stalled midway") from None
        except httpx2.RequestError as error:
            raise Stopped("connection", f"the reply was cut midway: {error}") from None
        except (ValueError, LookupError, AttributeError, TypeError) as error:
            raise Stopped("api_error", f"the server's stream is broken: {error}"[:300]) from None
        if not ended:  # a tool call that was cut short would look like a whole one
            raise Stopped("connection", "the reply was cut midway")
        return events.current_message_snapshot

    def _whole(self, response: httpx2.Response) -> Message:
        """From a server or a proxy that doesn't stream."""
        response.read()
        message = Message.construct(**body if isinstance(body := response.json(), dict) else {})
        for block in getattr(message, "content", None) or []:
            if block.type == "text":
                self._emit(Text(block.text, _path.get()))
        return message


def _gate(name: str, facts: Mapping[str, Any], path: Path) -> Gate | None:
    if name == "gate" and "faults" in facts:
        return Gate(not facts["faults"], facts["faults"], path)
    if name == "judge" and "passed" in facts:
        return Gate(facts["passed"], facts["feedback"], path)
    return None


class _Noted:
    """A span that remembers what it is told, as one that isn't being recorded doesn't."""

    def __init__(self, span: Any, facts: Mapping[str, Any]) -> None:
        self._span, self.facts = span, dict(facts)

    def set_attributes(self, facts: Mapping[str, Any]) -> None:
        self.facts |= facts
        self._span.set_attributes(facts)

    def set_attribute(self, name: str, value: Any) -> None:
        self.set_attributes({name: value})

    def __getattr__(self, name: str) -> Any:
        return getattr(self._span, name)


class _Watched(httpx2.SyncByteStream):
    """Bytes and not events, since a thinking model may send only pings, which the SDK hides."""

    def __init__(self, source: Any, remote: Remote) -> None:
        self._source, self._remote = source, remote

    def __iter__(self) -> Iterator[bytes]:
        for chunk in self._source:
            if self._remote.cancelled.is_set():
                self._remote.check()
            yield chunk

    def close(self) -> None:
        self._source.close()

    def __getattr__(self, name: str) -> Any:
        return getattr(self._source, name)  # the SDK keeps its tracing there
