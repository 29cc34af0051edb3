"""Serve the built-in model to a room: one call at a time, behind a token and a bounded queue.

A request is a Messages request. Its response is lines of JSON: progress, then a reply or an error.
"""

import json
import secrets
from base64 import b64encode
from collections import deque
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import asdict
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from statistics import mean
from threading import Condition
from time import monotonic
from typing import Any
from urllib.parse import quote, unquote

from ...llm import Stopped
from ...testing.fake_api import Staged
from ..watching import Watcher, watch
from .model import BuiltinModel

MAX_REQUEST = 1_000_000  # bytes; many times what fits the model's context
TICK = 0.5  # seconds


class Full(Exception):
    pass


class Line:
    """First come, first served. Those who wait are told how long, from the last few calls."""

    def __init__(self, limit: int) -> None:
        self.limit = limit
        self._places: list[object] = []
        self._seconds: deque[float] = deque(maxlen=10)
        self._moved = Condition()

    def wait_for(self, ahead: int) -> str:
        length = (
            f"about {ahead * mean(self._seconds):.0f} s" if self._seconds else "no estimate yet"
        )
        return f"{ahead} ahead of you, {length}"

    @contextmanager
    def turn(self, tell: Callable[[str], object]) -> Iterator[None]:
        with self._moved:
            if len(self._places) > self.limit:
                raise Full(f"the queue is full ({self.wait_for(len(self._places))}); try later")
            self._places.append(mine := object())
        try:
            while ahead := self._ahead_of(mine):
                tell(f"In the room's queue: {self.wait_for(ahead)}")
            began = monotonic()
            yield
            self._seconds.append(monotonic() - began)
        finally:
            with self._moved:
                self._places.remove(mine)
                self._moved.notify_all()

    def _ahead_of(self, place: object) -> int:
        with self._moved:
            self._moved.wait_for(lambda: self._places[0] is place, TICK)
            return self._places.index(place)


class RoomServer(ThreadingHTTPServer):
    request_queue_size = 128

    def __init__(self, model: BuiltinModel, host: str, port: int, queue: int) -> None:
        super().__init__((host, port), _Handler)
        self.model, self.line, self.token = model, Line(queue), secrets.token_hex(12)

    def address(self, host: str) -> str:
        """What a learner puts in PATTERNS_BUILTIN_MODEL."""
        return f"http://{self.token}@{host}:{self.server_port}/{quote(self.model.name)}"


class _Handler(BaseHTTPRequestHandler):
    server: RoomServer
    timeout = 30  # a laptop that was shut must not hold up the line

    def do_GET(self) -> None:
        if self._is_welcome():
            self._begin(200, "Ready.")

    def do_POST(self) -> None:
        length = self.headers.get("content-length", "")
        if not (length.isdecimal() and int(length) <= MAX_REQUEST):
            return self._begin(413, f"a request may have at most {MAX_REQUEST:,} bytes")
        body = self.rfile.read(int(length))  # left unread, it would turn a refusal into a reset
        if self._is_welcome():
            with suppress(OSError):  # they left, which has also stopped the model
                self._begin(200)
                self._say(self._outcome(body))

    def _outcome(self, body: bytes) -> dict[str, Any]:
        def tell(line: str) -> None:
            self._say({"progress": line})

        try:
            with self.server.line.turn(tell), watch(Watcher(tell, every=TICK)):
                answer = self.server.model.answer(json.loads(body))
        except Full as full:
            return {"status": 529, "error": str(full)}
        except Stopped as stop:
            return {"status": 500, "error": str(stop)}
        except (ValueError, LookupError, TypeError, AttributeError):
            return {"status": 400, "error": "that is not a Messages request"}
        if isinstance(answer, Staged):
            return {"reply": asdict(answer)}
        return {"status": answer.status_code, "error": answer.json()["error"]["message"]}

    def _is_welcome(self) -> bool:
        expected = b"Basic " + b64encode(f"{self.server.token}:".encode())
        if not secrets.compare_digest(self.headers.get("authorization", "").encode(), expected):
            self._begin(401, "the token is wrong; it changes each time that the server starts")
        elif unquote(self.path.strip("/")) != self.server.model.name:
            self._begin(400, f"this server's model is {self.server.model.name}")
        else:
            return True
        return False

    def _begin(self, status: int, text: str = "") -> None:
        self.send_response(status)
        self.send_header("content-type", "text/plain; charset=utf-8")
        self.end_headers()
        self.wfile.write(text.encode())

    def _say(self, line: dict[str, Any]) -> None:
        self.wfile.write(json.dumps(line).encode() + b"\n")

    def log_message(self, format: str, *args: Any) -> None:
        pass
