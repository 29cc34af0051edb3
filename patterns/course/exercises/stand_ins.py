"""Parts for stand-in models. They look for the exercise's data in a request, never for wording."""

import json
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import replace
from threading import Condition
from typing import Any

from ...testing import Staged, api_error
from ...testing.api_rules import Request, Schema, schema_of
from ...testing.fake_api import Answer

FAILURES = {  # what happens to a call: the stop reason that it comes with
    "The reply is cut off at max_tokens.": "max_tokens",
    "The model refuses to answer.": "refusal",
    "The API returns an error.": None,
}


def sent(request: Request) -> str:
    """All the text of the system prompt and the messages, with each run of spaces as one."""

    def texts(part: Any) -> Iterator[str]:
        if isinstance(part, str):
            yield part
        elif isinstance(part, list):
            yield from (text for inner in part for text in texts(inner))
        elif isinstance(part, dict):
            yield from texts(part.get("text") or part.get("content"))

    return " ".join(" ".join(texts([request.get("system"), request["messages"]])).split())


def tool_results(request: Request) -> list[dict[str, Any]]:
    contents = (m["content"] for m in request["messages"] if isinstance(m["content"], list))
    return [block for content in contents for block in content if block["type"] == "tool_result"]


def says(request: Request, value: str | Mapping[str, Any], *, yes: bool = True) -> Staged:
    """A reply in the form that was asked for: the request's schema, or else text or JSON.

    Text goes in each text field of a schema, and `yes` in each true-or-false field.
    """
    reply = filled(schema, value, yes=yes) if (schema := schema_of(request)) else value
    return Staged(thinking="", text=reply if isinstance(reply, str) else json.dumps(reply))


def failed(reply: Staged, failure: str | None) -> Answer:
    """The reply after one of the FAILURES. Its words still look fine, as they can in life."""
    if failure is None:
        return reply
    reason = FAILURES[failure]
    return replace(reply, stop_reason=reason) if reason else api_error(529, "overloaded")


def filled(schema: Schema, value: Any, *, yes: bool = True, number: float = 1) -> Any:
    """`value`, in the shape of a schema. Fields that it says nothing about get plain values."""

    def fill(part: Schema, value: Any) -> Any:
        if "$ref" in part:
            return fill(schema["$defs"][part["$ref"].rpartition("/")[2]], value)
        if choices := part.get("anyOf") or part.get("allOf"):
            return fill(next((c for c in choices if c.get("type") != "null"), choices[0]), value)
        if part.get("type") == "object":
            fields = part.get("properties", {})
            if isinstance(value, Mapping):
                return {**value, **{n: fill(f, value.get(n, "")) for n, f in fields.items()}}
            return {name: fill(field, value) for name, field in fields.items()}
        if part.get("type") == "array":
            return [fill(part["items"], v) for v in value] if isinstance(value, list) else []
        if not isinstance(value, str):
            return value
        if options := part.get("enum"):
            same = (option for option in options if str(option).lower() == value.lower())
            return next(same, value or options[0])
        plain = {"boolean": yes, "number": number, "integer": round(number)}
        return plain.get(str(part.get("type")), value)

    return fill(schema, value)


class Overlap:
    """Counts the calls that run at once. Each waits a little, so that the others can arrive."""

    PATIENCE = 3.0  # seconds, spent only on code that makes its calls one after another

    def __init__(self) -> None:
        self.peak, self._running, self._waited = 0, 0, False
        self._changed = Condition()

    @contextmanager
    def call(self, hold: float = 0) -> Iterator[None]:
        with self._changed:
            self._running += 1
            self.peak = max(self.peak, self._running)
            self._changed.notify_all()
            self._changed.wait_for(lambda: self.peak > 1 or self._waited, self.PATIENCE)
            self._waited = True
            self._changed.wait_for(lambda: False, hold)
        try:
            yield
        finally:
            with self._changed:
                self._running -= 1
