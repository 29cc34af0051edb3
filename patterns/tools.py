"""A typed function as a tool: described to the model, validated, bounded in time and size."""

import asyncio
import inspect
import json
import re
from collections.abc import (
    AsyncIterator,
    Awaitable,
    Callable,
    Collection,
    Iterable,
    Iterator,
)
from concurrent.futures import Future, wait
from contextvars import copy_context
from dataclasses import KW_ONLY, dataclass
from functools import partial
from threading import Thread
from types import SimpleNamespace
from typing import Annotated, Any, TypeVar, get_type_hints, overload

import anthropic
from pydantic import ConfigDict, Field, PydanticUserError, ValidationError, create_model
from pydantic_core import to_json

from .llm import (
    CANCELLED,
    LLM,
    Block,
    Stopped,
    ToolCall,
    as_blocks,
    attachment,
    explain,
    host,
    is_attachment,
    media_type,
    sendable,
)

Value = TypeVar("Value")

ARGUMENT_NAME = re.compile(r"[a-zA-Z0-9_.-]{1,64}")
UNKNOWN = "The run was interrupted during this call: outcome unknown. Check before repeating it."


@dataclass(frozen=True)
class Tool:
    name: str
    description: str
    schema: dict[str, Any]
    function: Callable[..., Any]
    _: KW_ONLY
    validate: Callable[[dict[str, Any]], dict[str, Any]] = dict  # raises ValueError
    needs_approval: bool = False
    repeatable: bool = False  # whether a call whose outcome is unknown is safe to make again
    timeout: float = 30.0
    max_chars: int = 20_000

    def __post_init__(self) -> None:
        if not re.fullmatch(r"[a-zA-Z0-9_-]{1,128}", self.name):
            raise ValueError(f"{self.name!r} can't name a tool: use ASCII letters, digits, _ or -")
        for name in self.schema.get("properties", {}):
            if not ARGUMENT_NAME.fullmatch(name):
                rule = "use up to 64 ASCII letters, digits or _"
                raise ValueError(f"{self.name}: the API refuses an argument named {name!r}; {rule}")

    def __call__(self, *args: Any, **kwargs: Any) -> Any:
        return self.function(*args, **kwargs)

    @property
    def definition(self) -> dict[str, Any]:
        """All that the model knows of this tool."""
        return {"name": self.name, "description": self.description, "input_schema": self.schema}


@dataclass(frozen=True)
class ToolResult:
    call: ToolCall
    content: str
    is_error: bool = False
    attachments: tuple[Block, ...] = ()  # images and PDFs

    @property
    def block(self) -> dict[str, Any]:
        """The result as the API takes it, inside the next user message."""
        content = as_blocks([self.content, *self.attachments]) if self.attachments else self.content
        answer = {"tool_use_id": self.call.id, "content": content, "is_error": self.is_error}
        return {"type": "tool_result", **answer}


@overload
def tool(function: Callable[..., Any], /, **options: Any) -> Tool: ...
@overload
def tool(**options: Any) -> Callable[[Callable[..., Any]], Tool]: ...
def tool(function: Callable[..., Any] | None = None, /, **options: Any) -> Any:
    """Make a `Tool` from a function's name, docstring and annotations. It may be async.

    The options are those of `Tool`: `@tool(needs_approval=True, timeout=5, max_chars=2000)`.
    """
    if function is None:
        return partial(tool, **options)
    inner = _inner(function)
    name = options.pop("name", None) or getattr(inner, "__name__", type(inner).__name__)
    description = options.pop("description", None) or inspect.getdoc(inner)
    if not description:
        raise ValueError(f"{name} needs a docstring: it is how the model learns what the tool does")
    config = ConfigDict(extra="forbid", allow_inf_nan=False)  # NaN slips past `amount > limit`
    try:
        arguments = create_model(name, __config__=config, **_fields(name, function))
        schema = arguments.model_json_schema()
    except (NameError, PydanticUserError) as error:
        raise ValueError(
            f"{name}: each argument needs a type that JSON can hold, and that its module can see "
            f"at run time ({str(error).splitlines()[0]})"
        ) from None

    def validate(given: dict[str, Any]) -> dict[str, Any]:
        try:
            return {key.removeprefix("the_"): v for key, v in arguments.model_validate(given)}
        except ValidationError as error:
            raise ValueError(explain(error)) from None

    return Tool(name, description, schema, function, validate=validate, **options)


def _inner(function: Any) -> Any:
    return _inner(function.func) if isinstance(function, partial) else function


def _fields(name: str, function: Callable[..., Any]) -> dict[str, Any]:
    """The arguments that the model gives. What a `partial` has bound is not its to change."""
    bound = function.keywords if isinstance(function, partial) else {}
    inner = inspect.unwrap(_inner(function))
    module = getattr(inner, "__globals__", None) or vars(inspect.getmodule(inner))
    fields = {}
    for p in inspect.signature(function).parameters.values():
        if p.name in bound:
            continue
        if p.annotation is p.empty or p.kind not in (p.POSITIONAL_OR_KEYWORD, p.KEYWORD_ONLY):
            raise ValueError(f"{name}: {p.name} must be a named argument with a type annotation")
        # One at a time, since the other annotations may name what only a type checker imports.
        alone = SimpleNamespace(__annotations__={p.name: p.annotation})
        kind = get_type_hints(alone, module, include_extras=True)[p.name]
        default = ... if p.default is p.empty else p.default
        # The alias lets an argument be called `json` or `schema`, as a pydantic field can't be.
        fields[f"the_{p.name}"] = (Annotated[kind, Field(alias=p.name)], default)
    return fields


def run_tool(llm: LLM, tools: Iterable[Tool], call: ToolCall) -> ToolResult:
    """Answer one call. Whatever goes wrong becomes a result that the model can read.

    This runs the tool whether or not it `needs_approval`: asking is the caller's job.
    """
    host().check()
    named = {tool.name: tool for tool in tools}
    repeatable = call.name not in named or named[call.name].repeatable
    facts = {"kind": "tool", "arguments": json.dumps(call.arguments, ensure_ascii=False)}
    facts |= {"gen_ai.operation.name": "execute_tool", "gen_ai.tool.name": call.name}
    with llm.span(f"execute_tool {call.name}", **facts, **{"gen_ai.tool.call.id": call.id}) as span:
        result: ToolResult = host().run_tool(call, partial(_answer, named, call), repeatable)
        span.set_attributes({"result": result.content, "is_error": result.is_error})
        return result


def awaited(value: Value | Awaitable[Value]) -> Value:
    """What one of the caller's functions gave back, or will give if it was async."""
    if not inspect.isawaitable(value):
        return value

    async def outcome() -> Value:
        return await value

    # On another thread, since this one may have a loop that is running, as a notebook's has.
    on_a_loop = host().wait_for or (lambda work: in_background(partial(asyncio.run, work)).result())
    result: Value = on_a_loop(outcome())
    return result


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


def _answer(tools: dict[str, Tool], call: ToolCall) -> ToolResult:
    failed = partial(ToolResult, call, is_error=True)
    if not (chosen := tools.get(call.name)):
        return failed(f"There is no tool {call.name!r}. The tools are: {', '.join(tools)}.")
    try:
        arguments = chosen.validate(call.arguments)
    except ValueError as error:
        return failed(_capped(f"Invalid arguments. {error}", chosen.max_chars))
    running = in_background(lambda: _readable(_result(chosen, arguments)))
    if not wait([running], chosen.timeout).done:
        return failed(f"No answer after {chosen.timeout:g} s: outcome unknown. It may yet finish.")
    try:
        text, attachments = running.result()
    except asyncio.CancelledError:
        return failed(UNKNOWN)
    except Exception as error:
        if _is_setup_fault(error):
            raise
        if isinstance(error, Stopped) and error.reason == CANCELLED:
            return failed(UNKNOWN)
        return failed(_capped(f"{type(error).__name__}: {error}", chosen.max_chars))
    text = _capped(text, chosen.max_chars) if text.strip() else "(no output)"
    return ToolResult(call, text, attachments=attachments)


def _result(chosen: Tool, arguments: dict[str, Any]) -> Any:
    """A decorator can hide that a function is async, so go by what it returns."""
    value = chosen.function(**arguments)

    async def finish() -> Any:
        async with asyncio.timeout(chosen.timeout + 0.1):  # cancel it once nobody waits for it
            return [v async for v in value] if isinstance(value, AsyncIterator) else await value

    is_async = inspect.isawaitable(value) or isinstance(value, AsyncIterator)
    return awaited(finish()) if is_async else value


def _is_setup_fault(error: Exception) -> bool:
    """A tool's own client is set up wrongly, which no model can work around."""
    failed_call = isinstance(error, Stopped | anthropic.APIError)
    return isinstance(error, anthropic.AnthropicError) and not failed_call


def _capped(text: str, limit: int) -> str:
    text = sendable(text)
    if len(text) <= limit:
        return text
    return f"{text[:limit]}\n[Cut: this is {limit:,} of {len(text):,} characters. Ask for less.]"


def _readable(value: Any) -> tuple[str, tuple[Block, ...]]:
    """A result as text, or else JSON. An image or a PDF leaves a mark where it stood."""
    attachments: list[Block] = []

    def plain(part: Any) -> Any:
        if hasattr(part, "_repr_png_"):  # a Pillow image, for one
            part = part._repr_png_() or part
        if isinstance(part, bytes | bytearray | memoryview):
            part = _binary(bytes(part))
        if is_attachment(part):
            attachments.extend(as_blocks([part]))
            return f"[attachment {len(attachments)}]"
        if isinstance(part, dict):
            return {key: plain(inner) for key, inner in part.items()}
        if isinstance(part, list | tuple | Iterator):
            return [plain(inner) for inner in part]
        return part

    value = list(value) if isinstance(value, Iterator) else value  # a generator does its work now
    try:
        data = plain(value)
        if attachments and isinstance(value, list) and all(map(_is_block, value)):
            data = "\n".join(part if isinstance(part, str) else part["text"] for part in data)
        if not isinstance(data, str):
            data = to_json(data, fallback=lambda part: plain(_opened(part))).decode()
        return data, tuple(attachments)
    except (ValueError, RecursionError):  # the tool has acted: an error would invite a repeat
        return repr(value), ()


def _is_block(part: Any) -> bool:
    is_text = isinstance(part, dict) and part.get("type") == "text" and "text" in part
    return isinstance(part, str) or is_text or is_attachment(part)


def _binary(data: bytes) -> Block | str:
    try:
        return attachment(data) if media_type(data) else data.decode()
    except UnicodeError:
        return f"[{len(data):,} bytes that are not text, an image or a PDF]"
    except ValueError as error:
        return f"[Left out: {error}]"


def _opened(value: Any) -> Any:
    """The data in an object that JSON has no form for. Its `str` may hide or abbreviate that."""
    if hasattr(value, "columns") and hasattr(value, "to_dict"):  # a data frame
        return value.to_dict("split") if hasattr(value, "index") else value.to_dicts()
    if hasattr(value, "keys") and hasattr(value, "__iter__"):
        pairs = value.items() if hasattr(value, "items") else zip(value.keys(), value, strict=True)
        found = [(str(key), inner) for key, inner in pairs]  # a database row, or a series
        return dict(found) if len(dict(found)) == len(found) else found
    if hasattr(value, "tolist"):  # an array, or one of its numbers
        return value.tolist()
    if isinstance(value, Collection):
        return list(value)
    if str(value) == object.__repr__(value) and hasattr(value, "__dict__"):
        return {name: inner for name, inner in vars(value).items() if not name.startswith("_")}
    return str(value)
