"""A typed function as a tool: described to the model, validated, bounded in time and size."""

import asyncio
import inspect
import json
import re
from collections.abc import AsyncIterator, Callable, Iterable
from concurrent.futures import CancelledError, wait
from dataclasses import KW_ONLY, dataclass
from functools import partial
from types import SimpleNamespace
from typing import Annotated, Any, get_type_hints, overload

import anthropic
from pydantic import ConfigDict, Field, PydanticUserError, ValidationError, create_model

from .content import Block, as_blocks, sendable
from .host import awaited, host, in_background
from .llm import LLM, Stopped, ToolCall, explain
from .tool_output import readable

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
    facts = {"kind": "tool", "arguments": json.dumps(call.arguments, ensure_ascii=False)}
    facts |= {"gen_ai.operation.name": "execute_tool", "gen_ai.tool.name": call.name}
    with llm.span(f"execute_tool {call.name}", **facts, **{"gen_ai.tool.call.id": call.id}) as span:
        result: ToolResult = host().run_tool(
            call, lambda: _answer({t.name: t for t in tools}, call)
        )
        span.set_attributes({"result": result.content, "is_error": result.is_error})
        return result


def _answer(tools: dict[str, Tool], call: ToolCall) -> ToolResult:
    failed = partial(ToolResult, call, is_error=True)
    if not (chosen := tools.get(call.name)):
        return failed(f"There is no tool {call.name!r}. The tools are: {', '.join(tools)}.")
    try:
        arguments = chosen.validate(call.arguments)
    except ValueError as error:
        return failed(_capped(f"Invalid arguments. {error}", chosen.max_chars))
    running = in_background(lambda: readable(_result(chosen, arguments)))
    if not wait([running], chosen.timeout).done:
        return failed(f"No answer after {chosen.timeout:g} s: outcome unknown. It may yet finish.")
    try:
        text, attachments = running.result()
    except (CancelledError, asyncio.CancelledError):
        return failed(UNKNOWN)
    except Exception as error:
        if _is_setup_fault(error):
            raise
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
