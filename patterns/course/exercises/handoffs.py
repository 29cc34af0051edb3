"""Checks for the lesson on handoffs."""

import json
from collections.abc import Callable

from ...llm import LLM, Message, Stopped, user
from ...testing import Staged, scripted, use_tool
from ...tools import ToolResult
from . import NotYet, exercise, expect

TO_BILLING, TO_DELIVERY = use_tool("transfer_to_billing"), use_tool("transfer_to_delivery")


@exercise
def check_careful_turn(turn: Callable[[LLM, str, list[Message]], tuple[str, object]]) -> None:
    question = [user("Who can help me?")]
    for first, away, back in [
        ("delivery", TO_BILLING, TO_DELIVERY),
        ("billing", TO_DELIVERY, TO_BILLING),
    ]:
        llm = scripted(*[away, back] * 10, "Hello.")
        try:
            turn(llm, first, question)
        except Stopped:
            calls = len(llm.requests)
            expect(calls == 2, f"the agents should be stopped after 2 calls, but made {calls}.")
        else:
            raise NotYet("two agents passed the message back and forth, and nothing stopped them.")
    llm = scripted(TO_BILLING, use_tool("get_order", order_id="A-1004"), "You paid 49.98 EUR.")
    try:
        name, _ = turn(llm, "delivery", question)
    except Stopped as stop:
        raise NotYet(f"one handoff, a tool call and an answer should work: {stop}") from None
    expect(name == "billing", f"after one handoff, billing has the conversation, not {name!r}.")
    expect(len(llm.requests) == 3, "after a handoff, the new agent should work until it answers.")


@exercise
def check_with_facts(carry: Callable[[list[Message]], list[Message]]) -> None:
    question, facts, error = "Is my parcel late?", ["Held at Vigo", "Promised for May"], "No order"
    history = [user(question)]
    for content in facts[0], error, facts[1]:
        asks = Staged(thinking="Look it up.", text="One moment.", calls=[("track_parcel", {})])
        reply = scripted(asks).call(history)
        [call] = reply.calls
        history += [reply.message, user([ToolResult(call, content, content == error).block])]
    carried = carry(history)
    try:
        scripted("Yes.").call(carried, system="You are the next agent.")
    except Stopped as stop:
        raise NotYet(f"the API would reject the next agent's request: {stop.detail}") from None
    text = json.dumps(carried)
    expect(question in text, "the next agent still needs the customer's message.")
    for fact in facts:
        expect(fact in text, f"a tool found {fact!r}, and the next agent can't see that.")
    expect(error not in text, "one result was an error, so leave it out.")
