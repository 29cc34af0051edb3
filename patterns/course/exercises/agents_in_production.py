"""Checks for lesson 09."""

from collections.abc import Callable
from copy import deepcopy
from dataclasses import replace

from ...agent import Agent, Decision, Run
from ...llm import Message, Stopped, ToolCall
from ...testing import Staged, api_error, scripted, use_tool
from ..helpdesk import Helpdesk
from . import exercise, expect

LOOK = use_tool("get_order", order_id="A-1001")


@exercise
def check_small_refunds(policy: Callable[[Helpdesk, ToolCall], Decision | None]) -> None:
    def work(*replies: Staged) -> tuple[str, float]:
        desk = Helpdesk()
        agent = Agent(scripted(*replies, "Done."), desk.tools(), approve=lambda c: policy(desk, c))
        return agent.run("Help.").stop, sum(change.cents for change in desk.changes()) / 100

    def refund(amount: float, n: int = 1) -> Staged:
        return use_tool("refund", order_id="A-1001", amount=amount, reason=f"Part {n}")

    waits = ("needs_approval", 0)
    expect(work(refund(10)) == ("done", 10), "a refund of 10 EUR should be paid with no approval.")
    expect(work(refund(10.01)) == waits, "a refund of 10.01 EUR should wait for a person.")
    cancel = use_tool("cancel_order", order_id="A-1004")
    expect(work(cancel) == waits, "a cancellation should wait for a person.")
    stop, paid = work(*(refund(4, n) for n in range(12)))
    expect(paid == 8, f"asked for twelve refunds of 4 EUR, it should pay 8 EUR, not {paid:g}.")
    expect(stop == "needs_approval", "the third of those should wait for a person, not be denied.")


@exercise
def check_trim(trim: Callable[[list[Message], int], list[Message]]) -> None:
    tools = [Helpdesk().tool("get_order")]
    steps = [
        replace(use_tool("get_order", order_id=f"A-100{n}"), thinking="Next.") for n in range(1, 6)
    ]
    history = Agent(scripted(*steps), tools, max_steps=5).run("Check five orders.").messages
    for keep in 2, 1, 9:
        kept = trim(deepcopy(history), keep)
        expect(kept[:1] == history[:1], "the first message is the task, and must stay.")
        results = [message for message in kept[1:] if message["role"] == "user"]
        expect(results == history[2::2][-keep:], f"with steps={keep}, the wrong results were kept.")
        try:
            scripted("Fine.").call(kept, tools=[tool.definition for tool in tools])
        except Stopped as stop:
            expect(False, f"the API would refuse this history. {stop.detail}")


@exercise
def check_reply_for(reply_for: Callable[[Helpdesk, Run], str]) -> None:
    refund = use_tool("refund", order_id="A-1001", amount=5, reason="Late")
    for last, handed_over in ("All is well.", 0), (api_error(529), 1), (LOOK, 1), (refund, 0):
        desk = Helpdesk()
        run = Agent(scripted(LOOK, last), desk.tools(), max_steps=2).run("Help.")
        reply = reply_for(desk, run)
        fault = f"after a run that ends {run.stop}, the customer gets {reply!r}."
        expect(isinstance(reply, str) and reply, fault)
        expect(reply == (run.output or reply), "a finished run's own answer should be the reply.")
        notes = [change.text for change in desk.changes()]
        if handed_over:
            expect(len(notes) == 1, f"a run that ends {run.stop} should escalate, once.")
        else:
            expect(not notes, f"a run that ends {run.stop} should not escalate.")
        for note in notes:
            expect(run.stop in note and "A-1001" in note, "include the stop and the work so far.")
