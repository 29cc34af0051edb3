"""Lesson 12's other libraries: the client that it lends them, and what it says of each."""

import ast
import asyncio
import sys
from types import SimpleNamespace

import anthropic
import nbformat
import pytest

from patterns.course.bridge import async_client
from patterns.course.helpdesk import SYSTEM, Helpdesk
from patterns.course.outline import lesson_files
from patterns.limits import Budget
from patterns.llm import Stopped, user
from patterns.testing import NoReply, api_error, scripted, use_tool
from patterns.tools import tool

CELLS = {c.id: c.source for c in nbformat.read(lesson_files()["12_from_loop_to_graph"], 4).cells}
REQUEST = {"model": "scripted", "max_tokens": 100, "messages": [user("Hi")]}
MISSING_ORDER = use_tool("track_parcel", order_id="A-9")


@tool
def broken() -> str:
    """Fail in a way that nobody expected."""
    raise KeyError("boom")


def on_pydantic_ai(llm, tools):
    pytest.importorskip("pydantic_ai")
    names = {"SYSTEM": SYSTEM, "reading": tools}
    exec(CELLS["runner-wrap"] + "\n" + CELLS["pydantic-agent"], names)
    return asyncio.run(names["on_pydantic_ai"](llm, "Hi"))


def on_the_runner(llm, tools):
    models = SimpleNamespace(client=llm.client, strong=llm)
    names = {"SYSTEM": SYSTEM, "reading": tools, "models": models, "gist": str}
    names["TOM"] = {"messages": [user("Hi")]}
    exec(CELLS["runner-wrap"] + "\n" + CELLS["runner-run"], names)
    return names["reply"].stop_reason


def last_result(llm):
    return llm.requests[-1]["messages"][-1]["content"][0]


def test_the_async_client_streams_too():
    async def stream():
        async with async_client(scripted("Two words")).messages.stream(**REQUEST) as reply:
            return [piece async for piece in reply.text_stream]

    assert asyncio.run(stream()) == ["Two ", "words"]


@pytest.mark.parametrize(
    ("replies", "error"), [([], NoReply), ([api_error(529)], anthropic.OverloadedError)]
)
def test_a_failure_comes_through_the_async_client_unchanged(replies, error):
    with pytest.raises(error):
        asyncio.run(async_client(scripted(*replies)).messages.create(**REQUEST))


@pytest.mark.parametrize("run", [on_the_runner, on_pydantic_ai])
def test_a_budget_covers_the_library(run):
    llm = scripted(lambda request: MISSING_ORDER).using(Budget(steps=2))
    with Helpdesk() as desk, pytest.raises(Stopped):
        run(llm, desk.tools(read_only=True))
    assert len(llm.requests) == 2


@pytest.mark.parametrize(
    ("run", "ending"), [(on_the_runner, "tool_use"), (on_pydantic_ai, "Stopped")]
)
@pytest.mark.filterwarnings("ignore:.*request_limit")
def test_the_model_reads_a_tools_error_and_the_run_ends_at_ten_calls(run, ending):
    llm = scripted(lambda request: MISSING_ORDER)
    with Helpdesk() as desk:
        assert run(llm, desk.tools(read_only=True)).startswith(ending)
    assert len(llm.requests) == 10
    assert last_result(llm)["is_error"] and "no order 'A-9'" in str(last_result(llm))


def test_an_unexpected_exception_goes_to_the_model_on_the_runner_but_ends_pydantic_ai():
    llm = scripted(use_tool("broken"), "Sorry.")
    assert on_the_runner(llm, [broken]) == "end_turn" and "boom" in str(last_result(llm))
    with pytest.raises(KeyError):
        on_pydantic_ai(scripted(use_tool("broken")), [broken])


def test_without_pydantic_ai_the_lesson_says_how_to_get_it(monkeypatch, capsys):
    monkeypatch.setitem(sys.modules, "pydantic_ai", None)
    cells = CELLS["pydantic-agent"] + "\n" + CELLS["pydantic-run"]
    asyncio.run(eval(compile(cells, "lesson", "exec", ast.PyCF_ALLOW_TOP_LEVEL_AWAIT), {}))
    assert "%pip install pydantic-ai-slim" in capsys.readouterr().out
