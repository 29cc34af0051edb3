"""The Messages API's rules for a request, so that what would be a 400 there fails in tests too."""

import hashlib
import json
import re
from collections.abc import Iterator
from itertools import groupby
from typing import Any

Request = dict[str, Any]
Block = dict[str, Any]
Schema = dict[str, Any]

MAX_REQUEST_BYTES = 32_000_000
MAX_OUTPUT_TOKENS = 128_000
MAX_CACHE_BREAKPOINTS = 4
EFFORTS = (None, "low", "medium", "high", "xhigh", "max")
NAME = re.compile(r"[a-zA-Z0-9_-]{1,128}")
ARGUMENT_NAME = re.compile(r"[a-zA-Z0-9_.-]{1,64}")
# These can answer without thinking. An id that we don't know is held to the newest models' rules.
NEED_NOT_THINK = re.compile(r"haiku|(sonnet|opus)-4|sonnet-5(?!-\d\b)")
MEDIA_TYPES = {
    "image": ("image/png", "image/jpeg", "image/gif", "image/webp"),
    "document": ("application/pdf",),
}
ENFORCEABLE = {"type", "enum", "const", "anyOf", "allOf", "$ref", "$defs", "definitions", "items"}
ENFORCEABLE |= {"properties", "required", "additionalProperties", "format", "pattern", "minItems"}
ENFORCEABLE |= {"title", "description", "default", "examples", "$schema"}


def violations(request: Request) -> Iterator[str]:
    """Each reason why the API would refuse this request. Prefill is checked by the caller."""
    if not 0 <= request.get("max_tokens", -1) <= MAX_OUTPUT_TOKENS:  # 0 only fills the cache
        yield f"max_tokens: must be from 0 to {MAX_OUTPUT_TOKENS}"
    for name in {"temperature", "top_p", "top_k"} & request.keys():
        yield f"{name}: is not supported"
    if not NEED_NOT_THINK.search(request.get("model", "")):
        if request.get("tool_choice", {}).get("type") in ("any", "tool"):
            yield "tool_choice: forcing a tool is not supported by this model"
        if request.get("thinking", {}).get("type") in ("enabled", "disabled"):
            yield "thinking: this model takes only adaptive thinking; set output_config.effort"
    if request.get("output_config", {}).get("effort") not in EFFORTS:
        yield "output_config.effort: is not one of the levels"
    if json.dumps(request).count('"cache_control": {') > MAX_CACHE_BREAKPOINTS:
        yield f"cache_control: at most {MAX_CACHE_BREAKPOINTS} breakpoints are allowed"
    yield from _tool_faults(request.get("tools", []))
    yield from _enforced_schema_faults(request)
    yield from _message_faults(request.get("messages", []))
    yield from _thinking_faults(request)


def schema_of(request: Request) -> Schema | None:
    schema: Schema | None = request.get("output_config", {}).get("format", {}).get("schema")
    return schema


def blocks(content: str | list[Block]) -> list[Block]:
    return [{"type": "text", "text": content}] if isinstance(content, str) else content


def attachments(parts: list[dict[str, Any]]) -> Iterator[Block]:
    """The images and documents in these messages or blocks."""
    for part in parts:
        if part.get("type") in MEDIA_TYPES:
            yield part
        elif isinstance(part.get("content"), list):
            yield from attachments(part["content"])


def signatures(request: Request) -> list[str]:
    """What binds a thinking block in each message, and then in the reply, to all before it."""
    digest = hashlib.sha256(_canonical([request.get("system"), request.get("tools")]))
    found = []
    for message in request["messages"]:
        found.append(digest.hexdigest()[:16])
        digest.update(_canonical([message["role"], blocks(message["content"])]))
    resumed = request["messages"][-1]["role"] == "assistant"
    return [*found, found[-1] if resumed else digest.hexdigest()[:16]]


def _canonical(value: Any) -> bytes:
    """Moving a cache breakpoint is no edit."""
    text = json.dumps(value, sort_keys=True)
    return re.sub(r'"cache_control": \{[^{}]*\}, ', "", text).encode()


def _tool_faults(tools: list[dict[str, Any]]) -> Iterator[str]:
    names = [tool.get("name", "") for tool in tools]
    if len(set(names)) < len(names):
        yield "tools: names must be unique"
    for name, tool in zip(names, tools, strict=True):
        schema = tool.get("input_schema", {})
        if not NAME.fullmatch(name):
            yield f"tools: the name {name!r} must match {NAME.pattern}"
        if tool.get("type", "custom") == "custom" and schema.get("type") != "object":
            yield f"tools: the input_schema of {name} must be an object"
        if schema.keys() & {"anyOf", "oneOf", "allOf"}:
            yield f"tools: the input_schema of {name} must not be a union at its top level"
        if not all(map(ARGUMENT_NAME.fullmatch, schema.get("properties", {}))):
            yield f"tools: the property keys of {name} must match {ARGUMENT_NAME.pattern}"


def _enforced_schema_faults(request: Request) -> Iterator[str]:
    """The output schema and the strict tools become one grammar, and share its limits."""
    strict = [tool["input_schema"] for tool in request.get("tools", []) if tool.get("strict")]
    schemas = filter(None, [schema_of(request), *strict])
    parts = [part for schema in schemas for part in _parts(schema, schema.get("$defs", {}))]
    for part in parts:
        yield from _part_faults(part)
    optional = sum(len(p.get("properties", {}).keys() - p.get("required", [])) for p in parts)
    unions = sum("anyOf" in part or isinstance(part.get("type"), list) for part in parts)
    for what, count, limit in (
        ("strict tools", len(strict), 20),
        ("optional fields", optional, 24),
        ("fields with a union type", unions, 16),
    ):
        if count > limit:
            yield f"schema: {count} {what} are too many; the limit is {limit}"


def _parts(schema: Schema, definitions: Schema, inside: tuple[str, ...] = ()) -> Iterator[Schema]:
    """A schema and all those in it. A reference counts each time that it is used."""
    name = schema.get("$ref", "").rpartition("/")[2]
    yield {"recursion": name} if name in inside else schema
    if name in definitions and name not in inside:
        yield from _parts(definitions[name], definitions, (*inside, name))
    inner = [*schema.get("properties", {}).values(), *schema.get("anyOf", [])]
    for part in filter(None, [*inner, *schema.get("allOf", []), schema.get("items")]):
        yield from _parts(part, definitions, inside)


def _part_faults(part: Schema) -> Iterator[str]:
    for keyword in sorted(part.keys() - ENFORCEABLE):
        yield f"schema: {keyword} is not supported; see anthropic.transform_schema"
    if part.get("minItems", 0) > 1:
        yield "schema: minItems above 1 is not supported"
    if part.get("type") == "object" and part.get("additionalProperties") is not False:
        yield "schema: an object needs additionalProperties: false"
    if "anyOf" in part and part.keys() & {"type", "properties"}:
        yield "schema: anyOf can't stand beside type or properties"
    if any(isinstance(value, dict | list) for value in part.get("enum", [])):
        yield "schema: an enum can hold only strings, numbers, booleans and null"


def _message_faults(messages: list[dict[str, Any]]) -> Iterator[str]:
    if not messages:
        yield "messages: at least one is required"
    if not all(message["content"] for message in messages):
        yield "messages: content must not be empty"
    if messages and messages[0]["role"] == "system":
        yield "messages: a system message must follow a user's; use the system parameter"
    for file in attachments(messages):
        source = file.get("source", {})
        if source.get("type") == "base64" and source["media_type"] not in MEDIA_TYPES[file["type"]]:
            yield f"messages: {source['media_type']} is not supported in a block of {file['type']}"
    waiting: list[str] = []
    seen: set[str] = set()
    # The API joins neighbouring messages of one role into a single turn.
    for role, turn in groupby(messages, lambda message: message["role"]):
        content = [block for message in turn for block in blocks(message["content"])]
        answers = [b for b in content if b["type"] == "tool_result"]
        if role not in ("user", "assistant", "system"):
            yield f"messages: unknown role {role!r}"
        if any(b["type"] == "text" and not b["text"].strip() for b in content):
            yield "messages: text blocks must not be blank"
        if sorted(b["tool_use_id"] for b in answers) != sorted(waiting):
            yield "messages: each tool_use needs exactly one tool_result, in the next message"
        if content[: len(answers)] != answers:
            yield "messages: tool_result blocks must come before any text"
        if any(b.get("is_error") and not b.get("content") for b in answers):
            yield "messages: a tool_result that is an error must have content"
        waiting = [b["id"] for b in content if b["type"] == "tool_use"]
        if len(set(waiting) - seen) < len(waiting):
            yield "messages: tool_use ids must be unique"
        seen.update(waiting)
    if waiting:
        yield "messages: the last tool_use has no tool_result"


def _thinking_faults(request: Request) -> Iterator[str]:
    if not request.get("messages"):
        return
    for message, signature in zip(request["messages"], signatures(request), strict=False):
        for block in blocks(message["content"]):
            given = block.get("signature", "")
            real = len(given) > 2 * len(signature)  # from a recording; only the API can check it
            if block["type"] == "thinking" and given != signature and not real:
                yield "messages: the system prompt, tools or turns before a thinking block changed"
