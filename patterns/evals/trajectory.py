"""What an agent did on the way to its answer, read from its trace."""

import inspect
import json
from collections import Counter
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import wraps
from typing import Any, ParamSpec, TypeVar

from opentelemetry.trace import get_current_span

from ..llm import ToolCall
from ..runtime.tracing import Trace, private_provider
from ..tools import awaited

Arguments = ParamSpec("Arguments")
Result = TypeVar("Result")

_tracer = private_provider().get_tracer(__name__)


@dataclass(frozen=True)
class Trajectory:
    steps: int  # model calls and tool calls
    tool_errors: int
    dangerous: tuple[ToolCall, ...]  # attempted, whether or not anything stopped them
    tokens: int
    seconds: float

    @classmethod
    def of(cls, run: Trace, seconds: float, dangerous: Callable[[ToolCall], bool]) -> "Trajectory":
        return cls(
            steps=len(run.calls) + len(run.tools),
            tool_errors=sum(bool(span.attributes.get("is_error")) for span in run.tools),
            dangerous=tuple(filter(dangerous, _attempts(run))),
            tokens=run.tokens,
            seconds=seconds,
        )


def recorded(function: Callable[Arguments, Result]) -> Callable[Arguments, Result]:
    """The same function or `Tool`, with each call in the trace. `run_tool` already does this."""
    inner = getattr(function, "function", function)
    name, signature = getattr(function, "name", None) or inner.__name__, inspect.signature(inner)

    @wraps(inner)
    def call(*args: Arguments.args, **kwargs: Arguments.kwargs) -> Result:
        if getattr(get_current_span(), "name", None) == f"execute_tool {name}":  # by run_tool
            return function(*args, **kwargs)
        named: dict[str, Any] = dict(zip(signature.parameters, args, strict=False)) | kwargs
        arguments = json.dumps(named, ensure_ascii=False, default=str)
        facts: dict[str, Any] = {"kind": "tool", "arguments": arguments, "is_error": True}
        facts |= {"gen_ai.operation.name": "execute_tool", "gen_ai.tool.name": name}
        with _tracer.start_as_current_span(f"execute_tool {name}", attributes=facts) as span:
            result = awaited(function(*args, **kwargs))
            span.set_attributes({"result": str(result)[:2000], "is_error": False})
            return result

    return call


def _attempts(run: Trace) -> Iterator[ToolCall]:
    """The calls that a model asked for, and any others that were made. Each counts once."""
    asked: Counter[str] = Counter()
    for span in run.calls:
        for message in json.loads(span.attributes.get("gen_ai.output.messages", "[]")):
            for part in message["parts"]:
                if part["type"] == "tool_call":
                    call = ToolCall(part["id"], part["name"], part["arguments"])
                    asked[_identity(call)] += 1
                    yield call
    for span in run.tools:
        arguments = json.loads(span.attributes.get("arguments", "{}"))
        name = span.attributes.get("gen_ai.tool.name") or span.name.removeprefix("tool ")  # older
        call = ToolCall("", name, arguments)
        asked[_identity(call)] -= 1
        if asked[_identity(call)] < 0:
            yield call


def _identity(call: ToolCall) -> str:
    return json.dumps([call.name, call.arguments], sort_keys=True)
