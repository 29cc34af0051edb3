"""An MCP server's tools as ordinary `Tool`s, for code that is not async."""

import json
import re
from base64 import b64decode
from collections.abc import Collection, Iterator, Mapping, Sequence
from contextlib import ExitStack, closing, contextmanager, suppress
from functools import partial
from itertools import count
from os import PathLike, fspath
from tempfile import TemporaryFile
from typing import Any

import mcp
from anyio.from_thread import BlockingPortal, start_blocking_portal
from mcp.types import (
    CallToolResult,
    ContentBlock,
    EmbeddedResource,
    ResourceLink,
    TextContent,
    TextResourceContents,
)

from ..llm import Block, Content, attachment, media_type
from ..tools import Tool

MAX_PAGES = 100
MAX_DEPTH = 4  # of unions inside unions
UNIONS = ("anyOf", "oneOf", "allOf")


@contextmanager
def mcp_tools(
    command: Sequence[str | PathLike[str]],
    *,
    without_approval: Collection[str] = (),
    env: Mapping[str, str] | None = None,
    timeout: float = 30.0,
) -> Iterator[list[Tool]]:
    """Start the server that `command` runs, and give its tools until the block ends.

    What a server says of its own tools is only a hint, so each needs approval unless you name it in
    `without_approval`. The server gets `env`, and of our variables only such as PATH and HOME.
    """
    if isinstance(command, str) or not command:
        raise ValueError("command must be a list: the program, then each of its arguments")
    program, *arguments = [fspath(part) for part in command]
    server = mcp.StdioServerParameters(command=program, args=arguments, env=dict(env or {}))
    # The server's stderr goes to a file, since a notebook's own is not one that it could inherit.
    # `closing` keeps the caller's exceptions out of the SDK, which would wrap them in a group.
    with (
        TemporaryFile("w+", encoding="utf-8", errors="replace") as log,
        start_blocking_portal() as portal,
        closing(ExitStack()) as connection,
    ):
        client = mcp.Client(mcp.stdio_client(server, log), read_timeout_seconds=timeout)
        try:
            connection.enter_context(portal.wrap_async_context_manager(client))
            offered = portal.call(_listing, client)
        except* (mcp.MCPError, OSError) as errors:
            log.seek(0)
            said = log.read()[-1000:].strip() or _first(errors)
            raise ValueError(f"{program} did not answer as an MCP server: {said}") from None
        names = [tool.name for tool in offered]
        if unknown := sorted(set(without_approval) - set(names)):
            raise ValueError(f"the server has no tool {unknown[0]!r}; it has {', '.join(names)}")
        api_names = _for_the_api(names, "[^a-zA-Z0-9_-]", 128)  # MCP allows dots, for one
        yield [
            _as_tool(
                tool,
                name=api_names[tool.name],
                function=partial(_call, portal, client, tool.name),
                needs_approval=tool.name not in without_approval,
                timeout=timeout,
            )
            for tool in offered
        ]


def _as_tool(tool: mcp.Tool, **options: Any) -> Tool:
    """One schema that the API refuses would fail every request, for all the other tools too."""
    schema, description = dict(tool.input_schema), tool.description or tool.name
    if unions := {word: schema.pop(word) for word in UNIONS if word in schema}:
        description += f"\nThe arguments must also fit this schema: {json.dumps(unions)}"
        schema["properties"] = _properties(tool.input_schema, tool.input_schema)
    names = _for_the_api(schema.get("properties", {}), "[^a-zA-Z0-9_.-]", 64)
    if theirs := {new: old for old, new in names.items() if new != old}:
        description += "".join(f"\nGive {old} as {new}." for new, old in theirs.items())
        schema["properties"] = {names[name]: part for name, part in schema["properties"].items()}
        schema["required"] = [names.get(name, name) for name in schema.get("required", [])]

    def renamed(arguments: dict[str, Any]) -> dict[str, Any]:
        return {theirs.get(name, name): value for name, value in arguments.items()}

    schema["type"] = "object"
    return Tool(description=description, schema=schema, validate=renamed, **options)


def _properties(schema: Any, root: Mapping[str, Any], depth: int = 0) -> dict[str, Any]:
    """Those of a schema and of all its alternatives. The server checks which go together."""
    if not isinstance(schema, dict) or depth > MAX_DEPTH:
        return {}
    defined = root.get("$defs") or root.get("definitions") or {}
    inner = [part for word in UNIONS for part in schema.get(word, [])]
    inner.append(defined.get(schema.get("$ref", "").rpartition("/")[2]))
    found: dict[str, Any] = {}
    for properties in [_properties(part, root, depth + 1) for part in inner]:
        for name, part in properties.items():
            found[name] = part if found.get(name, part) == part else {"anyOf": [found[name], part]}
    return found | dict(schema.get("properties", {}))


def _for_the_api(names: Collection[str], refused: str, longest: int) -> dict[str, str]:
    """Each name, as one that the API takes and that is unlike the others."""
    given: dict[str, str] = {}
    for name in names:
        new = stem = re.sub(refused, "_", name)[:longest] or "_"
        numbers = count(2)
        while new != name and (new in names or new in given.values()):
            new = f"{stem[: longest - 6]}_{next(numbers)}"
        given[name] = new
    return given


async def _listing(client: mcp.Client) -> list[mcp.Tool]:
    tools, cursor = [], None
    for _ in range(MAX_PAGES):
        page = await client.list_tools(cursor=cursor)
        tools += page.tools
        if not (cursor := page.next_cursor):
            return tools
    raise ValueError(f"the server lists more than {MAX_PAGES} pages of tools")


def _call(portal: BlockingPortal, client: mcp.Client, name: str, /, **arguments: Any) -> Content:
    try:
        result = portal.call(client.call_tool, name, arguments)
    except (mcp.ConnectionClosedError, mcp.RequestTimeoutError) as error:
        raise ConnectionError(f"no answer from the server ({error}): outcome unknown.") from None
    parts = [part for block in result.content for part in _parts(block)]
    if (data := result.structured_content) is not None and not _said_in(result, data):
        parts.append(json.dumps(data, ensure_ascii=False))
    text = "\n".join(part for part in parts if isinstance(part, str))
    if result.is_error:
        raise ValueError(text)
    return text if all(isinstance(part, str) for part in parts) else parts


def _parts(block: ContentBlock) -> list[str | Block]:
    if isinstance(block, TextContent):
        return [block.text]
    if isinstance(block, ResourceLink):
        return [block.model_dump_json(exclude_none=True, exclude={"icons", "meta"})]
    if not isinstance(block, EmbeddedResource):
        return [_file(block.data, block.mime_type)]
    held = block.resource
    inside = (
        held.text if isinstance(held, TextResourceContents) else _file(held.blob, held.mime_type)
    )
    return [f"{held.uri}:", inside]


def _file(encoded: str, kind: str | None) -> str | Block:
    with suppress(ValueError):
        data = b64decode(encoded)
        is_text = re.search("^text/|json|xml", kind or "")
        return data.decode() if is_text and not media_type(data) else attachment(data)
    return f"[{kind or 'A file'} left out: a model can't read it]"


def _said_in(result: CallToolResult, data: Any) -> bool:
    """Most servers repeat their structured content as text, some under the key "result"."""

    def read(text: str) -> Any:
        with suppress(ValueError):
            return json.loads(text)
        return text

    texts = [block.text for block in result.content if isinstance(block, TextContent)]
    values = [*map(read, texts)]
    forms = [*texts, *values, texts, values] if texts else []
    return any(data in (form, {"result": form}) for form in forms)


def _first(error: BaseException) -> BaseException:
    return _first(error.exceptions[0]) if isinstance(error, BaseExceptionGroup) else error
