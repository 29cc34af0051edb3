"""A trace as a timeline, where each row opens to show what happened."""

import json
import re
from collections import defaultdict
from collections.abc import Iterator
from typing import Any

from ...files.text import plural
from ...runtime import Span, Trace
from ...runtime.tracing import MODEL_CALL
from ..translations.messages import translate
from . import Html, plain
from .palette import KINDS, RULE

MAX_ROWS = 300
SCRIPTED = "Scripted replies: tokens are estimated and time is simulated, so cost is illustrative."
CAVEATS = dict.fromkeys(["script", "staged", "supplied", "offline"], SCRIPTED)
CAVEATS["recording"] = "Replayed: time is simulated."
MARKS = {"script": "scripted", "offline": "scripted", "recording": "recorded", "live": "just now"}
ROW = "display:inline-flex;width:calc(100% - 24px);align-items:center;gap:12px"
TEXT = "white-space:pre-wrap;font-family:monospace;font-size:12px;overflow-wrap:anywhere"


def timeline(run: Trace) -> Html:
    if not run.spans:
        return Html("<div>Nothing was traced.</div>", "An empty timeline")
    start = min(span.start for span in run.spans)
    length = max(span.start + span.seconds for span in run.spans) - start or 1
    rows = [_row(span, depth, start, length) for span, depth in list(_outline(run))[:MAX_ROWS]]
    calls = plural(len(run.calls), "{n} model call", "{n} model calls")
    total = f"{calls}, {run.tokens:,} tokens, {_money(run.dollars)}, {_time(length)}"
    origins = set(map(_origin, run.calls))
    notes = ["Click a row to open it.", *sorted({CAVEATS[o] for o in origins & CAVEATS.keys()})]
    if len(run.spans) > MAX_ROWS:
        notes.append(f"These are the first {MAX_ROWS} of {len(run.spans):,} rows.")
    markup = (
        f'<div style="font-size:13px;line-height:1.6;max-width:980px"><b>{plain(total)}</b>\n'
        f'{"".join(rows)}<div style="opacity:0.75">{translate(" ".join(notes))}</div></div>'
    )
    return Html(markup, f"A timeline of {calls}")


def _origin(span: Span) -> str:
    """A call that failed, or one in an older trace, names only its backend."""
    return str(
        span.attributes.get("patterns.origin") or span.attributes.get("patterns.backend", "")
    )


def _outline(run: Trace) -> Iterator[tuple[Span, int]]:
    """Parents before children. Parallel branches go by their index, not by who started first."""
    known = {span.id for span in run.spans}
    children = defaultdict(list)
    for span in run.spans:
        children[span.parent if span.parent in known else None].append(span)

    def under(parent: str | None, depth: int) -> Iterator[tuple[Span, int]]:
        spans = sorted(children[parent], key=lambda span: span.start)
        if all("index" in span.attributes for span in spans):
            spans.sort(key=lambda span: span.attributes["index"])
        for span in spans:
            yield span, depth
            yield from under(span.id, depth + 1)

    return under(None, 0)


def _row(span: Span, depth: int, start: float, length: float) -> str:
    is_call = span.name == MODEL_CALL
    kind = "model" if is_call else span.attributes.get("kind", "code")
    failed = span.error or span.attributes.get("is_error")
    colour = KINDS.get("stop" if failed else kind, KINDS["code"])[0]
    left, width = (span.start - start) / length * 99, max(span.seconds / length * 99, 0.6)
    label = span._model or span.name.removeprefix("execute_").replace("invoke_agent", "agent")
    if origin := _origin(span):
        label += f" ({MARKS.get(origin, origin)})"
    facts = _call_facts(span) if is_call else span.attributes.items()
    opened = "".join(
        f'<b>{plain(name)}</b><div style="{TEXT}">{plain(value)}</div>'
        for name, value in [*facts, ("error", span.error)]
        if value not in (None, "") and not re.fullmatch(r"kind|index|gen_ai\..*", name)
    )
    return (
        f'<details style="border-top:1px solid {RULE}"><summary style="cursor:pointer">'
        f'<span style="{ROW}"><span style="width:36%;box-sizing:border-box;padding-left:{depth}em">'
        f'{plain(label)}</span><span style="flex:1"><span style="display:block;height:10px;'
        f'background:{colour};margin-left:{left:.1f}%;width:{width:.1f}%"></span></span>'
        f'<span style="width:6em;text-align:right">{_time(span.seconds)}</span></span></summary>'
        f'<div style="padding:4px 24px 10px">{opened or "No details."}</div></details>\n'
    )


def _call_facts(call: Span) -> Iterator[tuple[str, Any]]:
    def loaded(name: str) -> Any:
        return json.loads(call.attributes.get(name, "[]"))

    yield "system", _said(loaded("gen_ai.system_instructions"))
    yield (
        "tools",
        "\n".join(json.dumps(t, ensure_ascii=False) for t in loaded("gen_ai.tool.definitions")),
    )
    yield "schema", call.attributes.get("patterns.output_schema")
    for message in loaded("gen_ai.input.messages"):
        yield message["role"], _said(message["parts"])
    for message in loaded("gen_ai.output.messages"):
        yield "reply", _said(message["parts"])
    yield "stop reason", call.attributes.get("anthropic.message.stop_reason")
    yield "tokens", f"{call.input_tokens:,} in, {call.output_tokens:,} out, {_money(call.dollars)}"


def _said(parts: list[dict[str, Any]]) -> str:
    def text(part: dict[str, Any]) -> str:
        match part["type"]:
            case "text":
                return str(part.get("content", part.get("text", "")))
            case "reasoning":
                return f"[thinking] {part.get('content', '')}"
            case "tool_call":
                return f"[calls] {part['name']} {json.dumps(part['arguments'], ensure_ascii=False)}"
            case "tool_call_response" if isinstance(part["response"], list):
                return f"[tool result] {_said(part['response'])}"
        return json.dumps(part, ensure_ascii=False)

    return "\n".join(map(text, parts))


def _money(dollars: float | None) -> str:
    return "no known price" if dollars is None else f"${dollars:.5f}"


def _time(seconds: float) -> str:
    return f"{seconds * 1000:.0f} ms" if seconds < 10 else f"{seconds:.0f} s"
