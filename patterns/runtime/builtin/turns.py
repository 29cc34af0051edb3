"""A Messages request as a plain chat, and the model's words as a reply.

Left free, a small model describes tool calls and makes none. So with tools, each of its turns is
one JSON object under a grammar: a thought, and then either a call or the reply.
"""

import json
import re
from dataclasses import dataclass
from typing import Any

from ...testing.api_rules import Block, Request, Schema, blocks, schema_of
from ...testing.fake_api import Staged
from .schemas import simplified, sketch

MAX_THOUGHT = 400  # characters
ANSWER, END_OF_ANSWER = "<answer>\n", "</answer>"
USING_TOOLS = """You have these tools:
{menu}

Each of your turns is one JSON object. To use a tool:
{{"think": "what I know, and what I need next", "tool": "its name", "arguments": {{...}}}}
You will then get its result. When nothing is left to look up or to do:
{{"think": "what I found", "reply": {reply}}}
Never guess a fact that a tool can give you. Nothing is done until you have used the tool for it."""


@dataclass(frozen=True)
class Chat:
    messages: list[dict[str, str]]
    schema: Schema | None  # what the model's next turn must fit
    has_tools: bool

    @classmethod
    def of(cls, request: Request) -> "Chat":
        """Raises ValueError if the request holds something that this model can't take."""
        shape = simplified(given) if (given := schema_of(request)) else None
        tools = request.get("tools", [])
        system, schema = _text(request.get("system", [])), shape
        if tools:
            reply = sketch(shape) if shape else '"your answer"'
            system += "\n\n" + USING_TOOLS.format(menu="\n".join(map(_entry, tools)), reply=reply)
            schema = _turn_schema(tools, request.get("tool_choice", {}), shape)
        elif shape:
            system += f"\n\nReply with one line of JSON: {sketch(shape)}"
        messages = [{"role": "system", "content": system.strip()}] if system else []
        for message in request["messages"]:
            as_json = tools and message["role"] == "assistant"
            content = (_as_turn if as_json else _text)(message["content"])
            messages.append({"role": message["role"], "content": content})
        # llama.cpp would read <|im_end|> in a customer's message as the real end of a turn.
        safe = [m | {"content": m["content"].replace("<|", "<\u200b|")} for m in messages]
        return cls(safe, schema, bool(tools))

    @property
    def opening(self) -> str:
        """What free text must start with. After a prompt in tags, a small model may copy them."""
        in_tags = re.match(r"<\w+>\n", self.messages[-1]["content"])
        return ANSWER if in_tags and not self.schema else ""

    def reply(self, words: str) -> Staged:
        """What a finished turn says."""
        if not self.has_tools:
            return Staged(text=words.removeprefix(self.opening).strip())
        turn = json.loads(words, strict=False)
        if "tool" in turn:
            return Staged(thinking=turn["think"], calls=[(turn["tool"], turn["arguments"])])
        said = turn["reply"]
        return Staged(thinking=turn["think"], text=said if isinstance(said, str) else _json(said))


def _entry(tool: dict[str, Any]) -> str:
    if "input_schema" not in tool:
        raise ValueError(f"the built-in model can't run the server tool {tool.get('name')}")
    purpose = " ".join(tool.get("description", "").split())
    return f"- {tool['name']} {sketch(_arguments(tool))}: {purpose}"


def _arguments(tool: dict[str, Any]) -> Schema:
    return simplified(tool["input_schema"]) | {"description": ""}


def _turn_schema(
    tools: list[dict[str, Any]], choice: dict[str, Any], shape: Schema | None
) -> Schema:
    def turn(**fields: Schema) -> Schema:
        fields = {"think": {"type": "string", "maxLength": MAX_THOUGHT}, **fields}
        closed = {"required": list(fields), "additionalProperties": False}
        return {"type": "object", "properties": fields, **closed}

    kind = choice.get("type", "auto")
    allowed = [t for t in tools if kind != "none" and choice.get("name", t["name"]) == t["name"]]
    calls = [turn(tool={"const": t["name"]}, arguments=_arguments(t)) for t in allowed]
    answer = turn(reply=shape or {"type": "string", "minLength": 1})
    return {"anyOf": calls if kind in ("any", "tool") else [*calls, answer]}


def _as_turn(content: str | list[Block]) -> str:
    """An earlier turn as the model would have written it, so that the cached prompt still fits."""
    thought = " ".join(b["thinking"] for b in blocks(content) if b["type"] == "thinking")
    said = "\n".join(b["text"] for b in blocks(content) if b["type"] == "text")
    calls = [
        {"think": thought or said, "tool": block["name"], "arguments": block["input"]}
        for block in blocks(content)
        if block["type"] == "tool_use"
    ]
    return "\n".join(map(_json, calls or [{"think": thought, "reply": said}]))


def _text(content: str | list[Block]) -> str:
    def words(block: Block) -> str:
        match block["type"]:
            case "text":
                return str(block["text"])
            case "thinking" | "redacted_thinking":
                return ""
            case "tool_use":
                return _json({"tool": block["name"], "arguments": block["input"]})
            case "tool_result":
                result = "Error: " * bool(block.get("is_error")) + _text(block.get("content", []))
                return f"<tool_response>\n{result}\n</tool_response>"
        raise ValueError(f"the built-in model reads only text, and no {block['type']} block")

    return "\n".join(filter(None, map(words, blocks(content))))


def _json(value: object) -> str:
    return json.dumps(value, ensure_ascii=False)
