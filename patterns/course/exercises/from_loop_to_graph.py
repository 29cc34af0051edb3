"""Checks for lesson 12. Each takes the lesson's `Context`, to run a graph on a scripted model."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any
from uuid import uuid4

from ...llm import user
from ...testing import Staged, scripted, use_tool
from ..helpdesk import Helpdesk
from . import exercise, expect

START = {"messages": [user("Where is order A-1003?")]}
LOOK = use_tool("track_parcel", order_id="A-1003")


@exercise
def check_tokens(graph: Any, context: Callable[..., Any]) -> None:
    llm = scripted(
        replace(LOOK, usage={"input_tokens": 100, "output_tokens": 20}),
        Staged(text="On its way.", usage={"input_tokens": 300, "output_tokens": 5}),
    )
    with Helpdesk() as desk:
        state = graph.invoke(START, context=context(llm, desk.tools(read_only=True)))
    expect(
        "tokens" in state, "the state has no `tokens`: LangGraph drops keys that it doesn't know"
    )
    expect(state["tokens"] != 305, "`tokens` is only the last call's count, so it needs a reducer")
    expect(state["tokens"] == 425, f"the calls used 425 tokens, and you counted {state['tokens']}")


@exercise
def check_limited(graph: Any, context: Callable[..., Any]) -> None:
    with Helpdesk() as desk:
        tools = desk.tools(read_only=True)
        llm = scripted(*[LOOK] * 6, "At last.")
        last = graph.invoke(START, context=context(llm, tools))["messages"][-1]
        calls = len(llm.requests)
        expect(calls == 4, f"a model that won't stop should get 4 calls, not {calls}.")
        expect(last["role"] == "user", "the last tool call has no result, so end after `act`")
        state = graph.invoke(START, context=context(scripted(LOOK, "On its way."), tools))
        expect(len(state["messages"]) == 4, "a short run should still end with the model's answer")


@exercise
def check_decide(decide: Callable[..., Any], graph: Any, context: Callable[..., Any]) -> None:
    small, large = (
        use_tool("refund", order_id="A-1008", amount=n, reason="Late") for n in (5, 800)
    )
    with Helpdesk() as desk:
        thread = {"configurable": {"thread_id": uuid4().hex}}
        case = {"config": thread, "context": context(scripted(small, large, "Done."), desk.tools())}

        def paid() -> list[int]:
            return [change.cents // 100 for change in desk.changes()]

        [first] = graph.invoke(START, **case)["__interrupt__"]
        decide(case, first, True)
        expect(paid() == [5], "approving the refund of 5 euros should pay it")
        decide(case, first, True)
        expect(paid() == [5], "a second click on the 5 euros approved the next refund, of 800")
        waiting = graph.get_state(thread).interrupts
        expect(waiting, "after the second click, the refund of 800 euros should still be waiting")
        decide(case, waiting[0], False)
        expect(paid() == [5], "the refund of 800 euros was denied, but it was paid")
        expect(not graph.get_state(thread).next, "a denial should let the run finish")
