from typing import get_args

import anthropic
import pytest
from anthropic.types import Model, StopReason
from pydantic import BaseModel, create_model

from patterns.llm import UNUSABLE, user
from patterns.runtime.model_ids import FAST, STRONG
from patterns.testing import Staged, scripted

USE = {"role": "assistant", "content": [{"type": "tool_use", "id": "1", "name": "t", "input": {}}]}
RESULT = {"type": "tool_result", "tool_use_id": "1", "content": "ok"}
TEXT = {"type": "text", "text": "Hi"}
TOOL = {"name": "t", "input_schema": {"type": "object"}}


class Tree(BaseModel):
    children: list["Tree"]


def output(schema):
    return {"output_config": {"format": {"type": "json_schema", "schema": schema}}}


def fields(count, definition):
    shape = create_model("Wide", **{f"f{n}": definition for n in range(count)})
    return output(anthropic.transform_schema(shape))


def send(llm, request):
    return llm.client.messages.create(
        model="m", max_tokens=9, messages=[user("Hi")], extra_body=request
    )


@pytest.mark.parametrize(
    ("request_", "fault"),
    [
        ({"max_tokens": -1}, "max_tokens"),
        ({"temperature": 0}, "temperature"),
        ({"tool_choice": {"type": "any"}}, "forcing"),
        ({"thinking": {"type": "disabled"}}, "adaptive"),
        ({"output_config": {"effort": "huge"}}, "effort"),
        ({"system": [TEXT | {"cache_control": {"type": "ephemeral"}}] * 5}, "breakpoints"),
        ({"messages": []}, "at least one"),
        ({"messages": [user("")]}, "empty"),
        ({"messages": [user(" ")]}, "blank"),
        ({"messages": [user("Hi"), {"role": "assistant", "content": "{"}]}, "prefill"),
        ({"messages": [user("Hi"), USE, user("Well?")]}, "exactly one tool_result"),
        ({"messages": [user([RESULT])]}, "exactly one tool_result"),
        ({"messages": [user("Hi"), USE, user([TEXT, RESULT])]}, "before any text"),
        ({"messages": [user("Hi"), USE, user([RESULT]), USE, user([RESULT])]}, "unique"),
        ({"tools": [TOOL, TOOL]}, "unique"),
        ({"tools": [TOOL | {"name": "a b"}]}, "must match"),
        ({"tools": [TOOL | {"input_schema": {"type": "object", "oneOf": []}}]}, "top level"),
        ({"tools": [TOOL | {"strict": True}]}, "additionalProperties"),
        (output({"type": "integer", "minimum": 1}), "minimum"),
        (output({"type": "string", "nullable": True}), "nullable"),
        (output({"type": "string", "anyOf": [{"const": "a"}]}), "beside"),
        (output({"enum": [["a"]]}), "enum"),
        (output(anthropic.transform_schema(Tree)), "recursion"),
        (fields(25, (int, 0)), "optional"),
        (fields(17, (int | None, ...)), "union"),
    ],
)
def test_what_the_api_refuses_is_refused(request_, fault):
    with pytest.raises(anthropic.BadRequestError, match=fault):
        send(scripted("Fine."), request_)


@pytest.mark.parametrize(
    "request_",
    [
        {"tools": [TOOL], "messages": [user("Hi"), USE, user([RESULT, TEXT])]},
        fields(24, (int, 0)),
        fields(16, (int | None, ...)),
    ],
)
def test_what_it_accepts_is_answered(request_):
    assert send(scripted("Fine."), request_).content[0].text == "Fine."


@pytest.mark.parametrize("edit", [{"system": "New."}, {"tools": [TOOL]}, {"first": "Hello"}])
def test_a_thinking_block_is_bound_to_all_that_came_before_it(edit):
    llm = scripted(Staged(thinking="Hm.", text="Yes."), "Fine.")
    reply = llm.call([user("Hi")]).message
    edit = dict(edit)
    edited = [user(edit.pop("first", "Hi")), reply, user("And?")]
    with pytest.raises(anthropic.BadRequestError, match="thinking block"):
        send(llm, {"messages": edited, **edit})
    assert llm.call([user("Hi"), reply, user("And?")]).text == "Fine."


def test_we_know_the_sdks_stop_reasons_and_it_knows_our_models():
    handled = {*UNUSABLE, "end_turn", "stop_sequence", "tool_use", "pause_turn"}
    assert set(get_args(StopReason)) == handled
    assert {FAST, STRONG} <= set(get_args(get_args(Model)[0]))


@pytest.mark.parametrize(
    "request_",
    [
        {"model": FAST, "tools": [TOOL], "tool_choice": {"type": "any"}},
        {"model": FAST, "thinking": {"type": "disabled"}},
        {"max_tokens": 0},
        {"messages": [user("Hi"), {"role": "system", "content": "Be brief."}]},
    ],
)
def test_what_only_looks_wrong_is_accepted(request_):
    assert send(scripted("Fine."), request_).type == "message"
