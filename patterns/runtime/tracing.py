"""Collect a run's OpenTelemetry spans: `with trace() as run: ...`.

The provider is private. A global one would take the host application's spans, or send it prompts.
"""

import json
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import asdict, dataclass, field
from os import PathLike
from pathlib import Path
from typing import Any

import anthropic
from opentelemetry import trace as otel
from opentelemetry.context import Context
from opentelemetry.sdk import trace as sdk
from opentelemetry.sdk.trace.export import BatchSpanProcessor, SpanExporter
from opentelemetry.sdk.trace.sampling import Decision, Sampler, SamplingResult

from ..testing.api_rules import schema_of
from .model_ids import price_of

FORMAT = 1
MODEL_CALL = "anthropic.messages.create"
_collecting: ContextVar[tuple["Trace", ...]] = ContextVar("collecting", default=())


@dataclass(frozen=True)
class Span:
    """One timed piece of a run: a model call, a tool call or a pattern's step."""

    name: str
    id: str
    parent: str | None
    start: float  # seconds since 1970
    seconds: float
    attributes: dict[str, Any]
    error: str | None = None

    @property
    def input_tokens(self) -> int:
        """Cached ones included."""
        return int(self.attributes.get("gen_ai.usage.input_tokens", 0))

    @property
    def output_tokens(self) -> int:
        return int(self.attributes.get("gen_ai.usage.output_tokens", 0))

    @property
    def _model(self) -> str:
        """Offline, the built-in model answers requests that name another."""
        live = self.attributes.get("patterns.origin") == "live"
        return str(self.attributes.get("patterns.model" if live else "gen_ai.request.model", ""))

    @property
    def dollars(self) -> float | None:
        """At list price. None if the price is unknown, which is not the same as free."""
        if not (price := price_of(self._model)):
            return None
        read = self.attributes.get("gen_ai.usage.cache_read.input_tokens", 0)
        written = self.attributes.get("gen_ai.usage.cache_write.input_tokens", 0)
        cached = {"cache_read_input_tokens": read, "cache_creation_input_tokens": written}
        fresh = self.input_tokens - read - written
        return price.cost({"input_tokens": fresh, "output_tokens": self.output_tokens, **cached})


@dataclass
class Trace:
    spans: list[Span] = field(default_factory=list)  # in the order that they ended

    @property
    def calls(self) -> list[Span]:
        """The model calls."""
        return [span for span in self.spans if span.name == MODEL_CALL]

    @property
    def tools(self) -> list[Span]:
        return [span for span in self.spans if span.attributes.get("kind") == "tool"]

    @property
    def tokens(self) -> int:
        return sum(call.input_tokens + call.output_tokens for call in self.calls)

    @property
    def dollars(self) -> float | None:
        costs = [call.dollars for call in self.calls]
        return None if None in costs else sum(filter(None, costs))

    def save(self, path: str | PathLike[str]) -> None:
        """Write the trace as JSON. It holds every prompt and reply, and no credential."""
        content = {"format": FORMAT, "spans": [asdict(span) for span in self.spans]}
        Path(path).write_text(json.dumps(content, indent=1), encoding="utf-8")

    @classmethod
    def load(cls, path: str | PathLike[str]) -> "Trace":
        try:
            content = json.loads(Path(path).read_bytes())
            if content["format"] == FORMAT:
                return cls([Span(**span) for span in content["spans"]])
        except (ValueError, KeyError, TypeError) as error:
            raise ValueError(f"{path} is not a saved trace ({error!r})") from None
        raise ValueError(f"{path} has format {content['format']}; this release reads {FORMAT}")


@contextmanager
def trace() -> Iterator[Trace]:
    """Collect what the models from `connect()` do inside this block. Blocks can nest."""
    collected = Trace()
    token = _collecting.set((*_collecting.get(), collected))
    try:
        yield collected
    finally:
        _collecting.reset(token)


def private_provider(exporter: SpanExporter | None = None) -> sdk.TracerProvider:
    provider = sdk.TracerProvider(_WhenWanted(bool(exporter)), shutdown_on_exit=bool(exporter))
    provider.add_span_processor(_Collector())
    if exporter:
        provider.add_span_processor(BatchSpanProcessor(exporter))
    return provider


def traced(provider: sdk.TracerProvider, backend: str) -> dict[str, Any]:
    """The client options that put whole requests and replies in the provider's spans."""

    def add_what_the_sdk_omits(
        request: anthropic.APIRequest, call_next: anthropic.CallNext
    ) -> anthropic.APIResponse[Any]:
        span = otel.get_current_span()
        body: Any = request.json
        if span.is_recording() and body:
            span.set_attribute("patterns.backend", backend)
            if tools := body.get("tools"):
                span.set_attribute("gen_ai.tool.definitions", json.dumps(tools, default=str))
            if schema := schema_of(body):
                span.set_attribute("patterns.output_schema", json.dumps(schema))
        return call_next(request)

    content = {"content_mode": "content", "max_content_bytes": 32_000_000}
    return {
        "open_telemetry": {"tracer_provider": provider, "traces": content, "propagation": False},
        "middleware": [add_what_the_sdk_omits],
    }


@dataclass
class _WhenWanted(Sampler):
    """Spans that nobody collects are not worth recording."""

    always: bool

    def should_sample(
        self, parent_context: Any, trace_id: int, name: str, kind: Any = None,
        attributes: Any = None, links: Any = None, trace_state: Any = None,
    ) -> SamplingResult:  # fmt: skip
        wanted = self.always or _collecting.get()
        return SamplingResult(Decision.RECORD_AND_SAMPLE if wanted else Decision.DROP, attributes)

    def get_description(self) -> str:
        return "WhenWanted"


class _Collector(sdk.SpanProcessor):
    def __init__(self) -> None:
        self._homes: dict[int, tuple[Trace, ...]] = {}  # a stream's span may end in another context

    def on_start(self, span: sdk.Span, parent_context: Context | None = None) -> None:
        self._homes[span.context.span_id] = _collecting.get()

    def on_end(self, span: sdk.ReadableSpan) -> None:
        start, end = span.start_time or 0, span.end_time or 0
        ended = Span(
            name=span.name,
            id=f"{span.context.span_id:016x}",
            parent=f"{span.parent.span_id:016x}" if span.parent else None,
            start=start / 1e9,
            seconds=(end - start) / 1e9,
            attributes=dict(span.attributes or {}),
            error=None if span.status.is_ok else span.status.description or "error",
        )
        for home in self._homes.pop(span.context.span_id, ()):
            home.spans.append(ended)

    def force_flush(self, timeout_millis: int = 30_000) -> bool:
        return True
