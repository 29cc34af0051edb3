"""One checked model call: what goes into it, what comes back, and the reasons a run stops.

A call returns a whole, usable reply or raises `Stopped`. Patterns catch that and nothing else.
"""

import re
from base64 import b64encode
from collections.abc import Callable, Coroutine, Iterable, Iterator, Mapping, Sequence
from contextlib import AbstractContextManager, contextmanager, nullcontext
from contextvars import ContextVar
from dataclasses import KW_ONLY, dataclass, field, replace
from email.utils import mktime_tz, parsedate_tz
from functools import cached_property, partial
from inspect import iscoroutinefunction
from itertools import takewhile
from json import JSONDecodeError, dumps
from os import PathLike
from pathlib import Path
from time import time
from typing import Any, Literal, Self, TypeVar, overload

import anthropic
from anthropic.types import Usage
from opentelemetry import trace
from pydantic import BaseModel, ValidationError

Block = dict[str, Any]
Message = dict[str, Any]  # {"role": ..., "content": ...}, as the API takes it
Content = str | Sequence[str | Mapping[str, Any] | BaseModel]
Shape = TypeVar("Shape", bound=BaseModel)

DONE = "done"
CANCELLED = "cancelled"
MAX_PAUSES = 4

UNUSABLE = {  # the API's stop reason: ours, and what it means
    "max_tokens": ("max_tokens", "the reply was cut off; raise max_tokens or ask for less"),
    "model_context_window_exceeded": ("context_full", "the conversation fills the context window"),
    "refusal": ("refusal", "the model declined to answer"),
    "schema_enforcement_failed": ("invalid_reply", "the reply did not keep to the schema"),
}
STATUSES = {401: "auth", 402: "billing", 403: "auth", 404: "unknown_model", 413: "context_full"}
STATUSES |= {400: "bad_request", 429: "rate_limited", 529: "overloaded"}
MID_STREAM = {"overloaded_error": 529, "rate_limit_error": 429, "billing_error": 402}
# An empty account comes as a 400 or a 429, and only some of these errors have a code.
NO_MONEY = re.compile("spend_limit_reached|credit balance is too low|specified .{0,20}usage limit")
MAX_FILE_BYTES = 23_000_000  # a request holds 32 MB, and base64 adds a third
MEDIA_TYPES = {
    rb"\x89PNG\r\n": "image/png",
    rb"\xff\xd8\xff": "image/jpeg",
    rb"GIF8[79]a": "image/gif",
    rb"RIFF....WEBP": "image/webp",
    rb"(?:\xef\xbb\xbf)?\s{0,1000}%PDF-": "application/pdf",
}


class Stopped(anthropic.AnthropicError):
    """The work can't go on. `reason` is a short name for code, and `detail` is for people."""

    def __init__(self, reason: str, detail: str = "", *, retry_after: float = 0) -> None:
        super().__init__(reason, detail)
        self.reason, self.detail = reason, detail
        self.retry_after = retry_after  # seconds, if the API named a wait

    def __str__(self) -> str:
        return f"{self.reason}: {self.detail}" if self.detail else self.reason


@dataclass(frozen=True)
class ToolCall:
    id: str
    name: str
    arguments: dict[str, Any]


@dataclass(frozen=True)
class Reply:
    content: list[dict[str, Any]]  # every block, thinking included, exactly as it came
    usage: Usage

    @property
    def text(self) -> str:
        return "".join(block["text"] for block in self.content if block["type"] == "text").strip()

    @property
    def calls(self) -> list[ToolCall]:
        uses = [block for block in self.content if block["type"] == "tool_use"]
        return [ToolCall(use["id"], use["name"], use["input"]) for use in uses]

    @property
    def message(self) -> Message:
        """The reply as the next message of a history."""
        return {"role": "assistant", "content": self.content}

    @property
    def last_words(self) -> str:
        """The text after any server tool's work, which is where a structured answer is."""
        closing = takewhile(lambda block: block["type"] == "text", reversed(self.content))
        return Reply([*closing][::-1], self.usage).text or self.text


@dataclass(frozen=True)
class LLM:
    """One of the SDK's synchronous clients, bound to a model. Threads can share one."""

    client: anthropic.Anthropic
    model: str
    _: KW_ONLY
    max_tokens: int = 8192  # thinking comes out of this too
    effort: Literal["low", "medium", "high", "xhigh", "max"] | None = None
    timeout: float = 240.0  # seconds, for each attempt; the SDK allows 230 for 8,192 tokens
    max_retry_wait: float = 30.0  # seconds; the SDK would sleep for as long as it is told to
    extra: Mapping[str, Any] = field(default_factory=dict, hash=False)  # more request fields

    def __post_init__(self) -> None:
        if iscoroutinefunction(getattr(self.client, "close", None)):
            raise ValueError("an LLM takes a synchronous client; run_async awaits any pattern")
        if ours := {"model", "max_tokens", "messages", "system", "stream"} & self.extra.keys():
            raise ValueError(f"{min(ours)} can't be in extra, since each call sets it")

    def ask(self, prompt: Content, *, system: str = "") -> str:
        """The model's answer, as text."""
        return in_words(self.call([user(prompt)], system=system)).text

    def parse(self, prompt: Content, shape: type[Shape], *, system: str = "") -> Shape:
        """The model's answer, as a validated instance of `shape`."""
        reply = in_words(self.call([user(prompt)], system=system, shape=shape))
        return parsed(reply.last_words, shape)

    def call(
        self,
        messages: Sequence[Message],
        *,
        system: str = "",
        tools: Sequence[Mapping[str, Any]] = (),
        shape: type[BaseModel] | None = None,
        cache: bool = False,
    ) -> Reply:
        """The next turn of a conversation: text, calls to some of the `tools`, or both."""
        config: dict[str, Any] = {"effort": self.effort} if self.effort else {}
        config |= self.extra.get("output_config", {})
        if shape:
            config["format"] = {"type": "json_schema", "schema": _schema_for(shape)}
        tools = [*tools, *self.extra.get("tools", ())]
        given = {"system": sendable(system), "tools": tools, "output_config": config}
        request = {"model": self.model, "max_tokens": self.max_tokens, **self.extra}
        request |= {name: value for name, value in given.items() if value}
        if cache:
            request.setdefault("cache_control", {"type": "ephemeral"})
        content: list[dict[str, Any]] = []
        for _ in range(MAX_PAUSES + 1):
            paused = [{"role": "assistant", "content": content}] if content else []
            response = host().send(self, request | {"messages": [*messages, *paused]})
            content = content + [b.to_dict() for b in response.content or [] if not _blank(b)]
            reply = Reply(content, response.usage)
            if response.stop_reason != "pause_turn" or reply.calls:  # calls need their results
                return _checked(reply, response)
            if response.container:  # where a server tool's code is running
                request["container"] = response.container.id
        raise Stopped("step_limit", f"the model paused its turn more than {MAX_PAUSES} times")

    def using(self, *middleware: anthropic.MiddlewareInput) -> Self:
        """The same model, with SDK middleware such as a `Budget` around each of its calls."""
        new = [entry for entry in middleware if entry not in self.client.middleware]
        return replace(self, client=self.client.with_middleware(*new))

    @contextmanager
    def span(self, name: str, **attributes: str | float) -> Iterator[trace.Span]:
        """Mark a step in whatever tracing the client has. With none, this does nothing."""
        provider = self.client.open_telemetry.get("tracer_provider")
        tracer = trace.get_tracer(__name__, tracer_provider=provider)
        with (
            tracer.start_as_current_span(name, attributes=attributes) as span,
            host().step(name, attributes, span) as watched,
        ):
            yield watched

    def send(self, request: dict[str, Any]) -> anthropic.types.Message:
        """One request as it stands, with the SDK's retries. The reply is not checked."""
        rest = dict(request)  # as extra_body, fields that are newer than the SDK pass too
        named = {name: rest.pop(name) for name in ("model", "max_tokens", "messages")}
        try:
            response = host().create(self._guarded, **named, extra_body=rest, timeout=self._timeout)
        except anthropic.APIError as error:
            raise stop_for(error, self.model) from None
        except JSONDecodeError:
            raise Stopped("api_error", "the server's answer is broken JSON") from None
        if getattr(response, "type", None) != "message":  # such as a proxy's login page
            raise Stopped("api_error", "the server's answer is not a message")
        return response

    @cached_property
    def _guarded(self) -> anthropic.Anthropic:
        return self.client.with_middleware(partial(_guard, self.max_retry_wait))

    @cached_property
    def _timeout(self) -> anthropic.Timeout:
        """For the request and not the client, so that a Budget can see it."""
        return anthropic.Timeout(self.timeout, connect=min(self.timeout, 10.0))


@dataclass(frozen=True)
class Host:
    """Where service/ steps into a run to stream, cancel or replay it, so no pattern has a twin."""

    check: Callable[[], None] = lambda: None  # before anything is spent or done; may raise Stopped
    send: Callable[[LLM, dict[str, Any]], anthropic.types.Message] = lambda llm, r: llm.send(r)
    create: Callable[..., anthropic.types.Message] = lambda client, **r: client.messages.create(**r)
    run_tool: Callable[..., Any] = lambda call, run, repeatable: run()
    step: Callable[..., AbstractContextManager[Any]] = lambda name, facts, span: nullcontext(span)
    wait_for: Callable[[Coroutine[Any, Any, Any]], Any] | None = None  # runs it on the host's loop


HOST = ContextVar("host", default=Host())  # noqa: B039 (it is frozen)
host = HOST.get


# What a message holds: text, or the API's content blocks, which add images and PDFs to it.


def attachment(file: bytes | str | PathLike[str]) -> Block:
    """An image or a PDF, given as bytes or a path, as a content block. Its name is ignored."""
    if not isinstance(file, bytes):
        with Path(file).open("rb") as opened:
            file = opened.read(MAX_FILE_BYTES + 1)
    if not (media := media_type(file)):
        raise ValueError("an attachment must be a PDF, or a PNG, JPEG, GIF or WebP image")
    if len(file) > MAX_FILE_BYTES:
        raise ValueError(f"an attachment can have at most {MAX_FILE_BYTES:,} bytes")
    source = {"type": "base64", "media_type": media, "data": b64encode(file).decode()}
    return {"type": "image" if media.startswith("image") else "document", "source": source}


def media_type(data: bytes) -> str | None:
    found = (media for start, media in MEDIA_TYPES.items() if re.match(start, data, re.DOTALL))
    return next(found, None)


def is_attachment(value: object) -> bool:
    if not isinstance(value, Mapping) or value.get("type") not in ("image", "document"):
        return False
    return isinstance(source := value.get("source"), Mapping) and "type" in source


def user(content: Content) -> Message:
    return {"role": "user", "content": as_sent(content)}


def as_sent(content: Content) -> str | list[Block]:
    return sendable(content) if isinstance(content, str) else as_blocks(content)


def as_blocks(content: Content) -> list[Block]:
    """Plain dicts, which can be saved and sent again. The API refuses blank text, so it goes."""
    parts = content if isinstance(content, list | tuple) else [content]
    return [b for b in map(_block, parts) if b["type"] != "text" or b["text"].strip()]


def text_of(content: Content) -> str:
    """The words alone."""
    if isinstance(content, str):
        return content
    return "\n".join(block["text"] for block in as_blocks(content) if block["type"] == "text")


def joined(*parts: Content) -> str | list[Block]:
    """The parts in order: as text if they all are, and otherwise as blocks."""
    texts = [part for part in parts if isinstance(part, str)]
    if len(texts) == len(parts):
        return "".join(texts)
    return [block for part in parts for block in as_blocks(part)]


@overload
def tagged(**parts: str) -> str: ...
@overload
def tagged(**parts: Content) -> Content: ...
def tagged(**parts: Content) -> Content:
    """Each part inside a tag that it can't close, which keeps data apart from instructions."""
    tags = re.compile(rf"<(?=\s*(?:/\s*)?(?:{'|'.join(parts)})\b)", re.IGNORECASE)

    def escaped(part: Content) -> Content:
        if isinstance(part, str):
            return tags.sub("&lt;", part)
        return [b | {"text": escaped(b["text"])} if "text" in b else b for b in as_blocks(part)]

    pieces: list[Content] = []
    for tag, part in parts.items():
        pieces += ["\n", f"<{tag}>\n", escaped(part), f"\n</{tag}>"]
    return joined(*pieces[1:])


def spoken(history: Iterable[Mapping[str, Any]]) -> list[Message]:
    """Earlier turns, without the thinking and tool calls that belong to some other prompt."""
    turns = []
    for turn in history:
        if not isinstance(turn, Mapping) or turn.get("role") not in ("user", "assistant"):
            raise ValueError('each turn must be {"role": "user" or "assistant", "content": ...}')
        said = [b for b in as_blocks(turn["content"]) if b["type"] == "text" or is_attachment(b)]
        if turn["role"] == "assistant":  # its citations point into that other prompt too
            said = as_blocks("".join(block.get("text", "") for block in said))
        if said:
            turns.append({"role": turn["role"], "content": said})
    return turns


def sendable(text: str) -> str:
    """Half an emoji, as a JavaScript client may leave when it cuts a string, can't be encoded."""
    return text.encode(errors="replace").decode()


def _block(part: object) -> Block:
    if isinstance(part, str):
        part = {"type": "text", "text": part}
    elif isinstance(part, BaseModel):
        part = part.model_dump(mode="json", exclude_unset=True)
    if not isinstance(part, Mapping) or "type" not in part:
        raise ValueError(
            f"content is text or a list of blocks, not {type(part).__name__}; "
            "attachment(file) makes a block of an image or a PDF"
        )
    block = dict(part)
    if block["type"] == "text":
        return block | {"text": sendable(block["text"])}
    if is_attachment(block) and not isinstance(data := block["source"].get("data", ""), str):
        # The SDK also takes a path or an open file here, and an open file can be read only once.
        read = Path(data).read_bytes() if isinstance(data, PathLike) else data.read()
        block["source"] = {**block["source"], "data": b64encode(read).decode()}
    return block


# Checking what came back.


def in_words(reply: Reply) -> Reply:
    """For a call that offered no tools. Any text beside a call is only its preamble."""
    if reply.calls:
        reason = "invalid_reply" if reply.text else "empty_reply"
        raise Stopped(reason, f"the reply calls {reply.calls[0].name}, and no tool was offered")
    return reply


def parsed(text: str, shape: type[Shape]) -> Shape:
    try:
        return shape.model_validate_json(re.sub(r"^```(?:json)?|```$", "", text))
    except ValidationError as error:
        raise Stopped("invalid_reply", explain(error)) from None


def explain(error: ValidationError) -> str:
    """What failed validation, in a line that a person or a model can act on."""
    faults = error.errors()[:5]
    return "; ".join(f"{'.'.join(map(str, f['loc'])) or 'value'}: {f['msg']}" for f in faults)


def _schema_for(shape: type[BaseModel]) -> dict[str, Any]:
    schema = anthropic.transform_schema(shape)
    if '"properties": {}' in dumps(schema):  # the API would allow no key in it
        raise ValueError(f"a dict in {shape.__name__} would come back empty: use a list of models")
    return schema


def _blank(block: anthropic.types.ContentBlock) -> bool:
    """The API can send an empty text block, but won't take one back."""
    return block.type == "text" and not (block.text or "").strip()


def _checked(reply: Reply, response: anthropic.types.Message) -> Reply:
    stop = response.stop_reason
    if stop in UNUSABLE:
        reason, detail = UNUSABLE[stop]
        raise Stopped(reason, getattr(response.stop_details, "explanation", None) or detail)
    if stop not in ("end_turn", "stop_sequence", "tool_use", "pause_turn"):
        raise Stopped("invalid_reply", f"unknown stop reason {stop!r}")
    if not (reply.calls if stop == "tool_use" else reply.text or reply.calls):
        raise Stopped("empty_reply", "the reply holds no answer")
    return reply


def stop_for(error: anthropic.APIError, model: str) -> Stopped:
    if isinstance(error, anthropic.APITimeoutError):
        return Stopped("timeout", f"{model} did not answer in time")
    if not isinstance(error, anthropic.APIStatusError):
        return Stopped("connection", f"{error.__cause__ or error.message}")
    status = MID_STREAM.get(error.type or "", 500) if error.status_code < 300 else error.status_code
    reason = _reason(status, f"{error.message} {error.error_code}")
    wait = _wait_asked(error.response.headers)
    return Stopped(reason, f"{model}: {error.message}", retry_after=wait)


def _reason(status: int, said: str) -> str:
    if NO_MONEY.search(said):
        return "billing"
    return "context_full" if "prompt is too long" in said else STATUSES.get(status, "api_error")


def _guard(
    longest_wait: float, request: anthropic.APIRequest, call_next: anthropic.CallNext
) -> anthropic.APIResponse[Any]:
    """Middleware sees every attempt, so this can also stop a retry."""
    host().check()
    response = call_next(request)
    if response.status_code >= 400 and (wait := _wait_asked(response.headers)) > longest_wait:
        reason = _reason(response.status_code, response.read().decode(errors="replace"))
        raise Stopped(reason, f"the API asks for a wait of {wait:.0f} s", retry_after=wait)
    return response


def _wait_asked(headers: Mapping[str, str]) -> float:
    """Seconds, from any of the three spellings that the SDK obeys."""
    for name, per_second in ("retry-after-ms", 1000), ("retry-after", 1):
        try:
            return float(headers.get(name, "")) / per_second
        except ValueError:
            continue
    date = parsedate_tz(headers.get("retry-after", ""))
    return mktime_tz(date) - time() if date else 0
