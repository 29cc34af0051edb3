"""A request with no saved reply: what changed, and the reply that would fit it."""

import json
from collections.abc import Iterable
from difflib import SequenceMatcher
from typing import Any, Protocol

from jsonschema import Draft202012Validator
from jsonschema.exceptions import best_match

from ..testing.api_rules import Request, Schema, schema_of
from ..testing.fake_api import Staged
from .builtin.schemas import simplified

MAX_COMPARED = 400  # words
BLANKS: dict[str, Any] = {"integer": 1, "number": 1.0, "boolean": True, "null": None}
BLANKS |= {"object": {}, "array": [], "date": "2026-01-31"}


class Asked(Protocol):
    system: str
    prompt: str
    context: str


def what_changed(asked: Asked, saved: Iterable[Asked]) -> str:
    """Compared with the saved requests of the same step, which are those with the same system."""

    def likeness(entry: Asked) -> tuple[bool, bool, float]:
        pairs = (entry.system, asked.system), (entry.prompt, asked.prompt)
        words = [(a.split()[:MAX_COMPARED], b.split()[:MAX_COMPARED]) for a, b in pairs]
        ratio = sum(SequenceMatcher(None, a, b).quick_ratio() for a, b in words)
        return entry.system == asked.system, entry.prompt == asked.prompt, ratio

    if not (nearest := max(saved, key=likeness, default=None)):
        return "the offline backend was given no replies."
    for part, old, new in (
        ("system prompt", nearest.system, asked.system),
        ("message", nearest.prompt, asked.prompt),
    ):
        if old != new:
            pairs = enumerate(zip(old, new, strict=False))
            at = next((i for i, (a, b) in pairs if a != b), min(len(old), len(new)))
            near = slice(max(at - 30, 0), at + 50)
            return f"its {part} differs.\n  saved: {old[near]!r}\n  yours: {new[near]!r}"
    return f"its earlier turns, tools, schema or max_tokens differ (context {asked.context})."


def lines_to_paste(request: Request) -> list[str]:
    """Code that supplies a reply of the right shape: the answer, or a call to any one tool."""
    schema = schema_of(request)
    lines = [f"models.supply({_example(simplified(schema)) if schema else '...'!r})"]
    for name, arguments in _tools(request).items():
        given = _example(simplified(arguments))
        plain = all(key.isidentifier() for key in given)
        written = [f"{k}={v!r}" for k, v in given.items()] if plain else [f"**{given!r}"]
        call = f"use_tool({', '.join([repr(name), *written])})"
        lines.append(f"from patterns.testing import use_tool; models.supply({call})")
    return lines


def check_fit(reply: Staged, request: Request) -> None:
    """Refuse a reply that the API could not have given to this request."""
    if fault := _misfit(reply, request):
        shapes = "\n  ".join(lines_to_paste(request))
        raise ValueError(f"That reply doesn't fit: {fault}. Write it like this:\n  {shapes}")


def _misfit(reply: Staged, request: Request) -> str | None:
    tools, schema = _tools(request), schema_of(request)
    for name, arguments in reply.calls:
        if name not in tools:
            return f"this request offers no tool named {name!r}"
        if fault := _invalid(dict(arguments), tools[name]):
            return f"{name}: {fault}"
    if reply.calls or reply.content or reply.stop_reason:  # such as a refusal, staged on purpose
        return None
    if not reply.text.strip():
        return "it is empty"
    try:
        return _invalid(json.loads(reply.text), schema) if schema else None
    except ValueError:
        return "this step needs a dict, and not plain text"


def _invalid(value: Any, schema: Schema) -> str | None:
    error = best_match(Draft202012Validator(schema).iter_errors(value))
    return ": ".join([*map(str, error.absolute_path), error.message]) if error else None


def _tools(request: Request) -> dict[str, Schema]:
    return {t["name"]: t["input_schema"] for t in request.get("tools", []) if "input_schema" in t}


def _example(schema: Schema) -> Any:
    if "anyOf" in schema:
        return _example(schema["anyOf"][0])
    if "enum" in schema or "const" in schema:
        return (schema.get("enum") or [schema["const"]])[0]
    if "properties" in schema:
        fields = schema["properties"].items()
        return {name: _example(part) for name, part in fields if name in schema.get("required", [])}
    if "items" in schema:
        return [_example(schema["items"])]
    return BLANKS.get(str(schema.get("format") or schema.get("type")), "...")
