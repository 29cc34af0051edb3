"""Checks for lesson 08."""

from collections.abc import Callable, Mapping
from typing import Any

from anthropic.types import ToolUseBlock

from ...llm import ToolCall
from ...testing import scripted
from ...tools import Tool, run_tool
from ..helpdesk import Helpdesk
from . import exercise, expect


@exercise
def check_answer_all(answer_all: Callable[[Mapping[str, Tool], list[ToolUseBlock]], Any]) -> None:
    calls = [
        ToolUseBlock(type="tool_use", id=f"call_{n}", name="get_order", input={"order_id": order})
        for n, order in enumerate(["A-1001", "A-9999", "A-1002"], 1)
    ]
    message = answer_all({"get_order": Helpdesk().tool("get_order")}, calls)
    expect(isinstance(message, dict) and message.get("role") == "user", "return one user message.")
    answered = [block["tool_use_id"] for block in message["content"]]
    expect(
        sorted(answered) == [call.id for call in calls],
        f"the model made three calls, and your message answers {answered}: the API refuses that.",
    )
    failed = [block["tool_use_id"] for block in message["content"] if block.get("is_error")]
    expect(
        failed == ["call_2"],
        "only call_2 asks for an order that doesn't exist: mark only that one.",
    )


@exercise
def check_overpaid(overpaid: Tool) -> None:
    for order, euros, case in [
        ("A-1001", 508.99, "The order was charged twice."),
        ("A-1006", 0, "The order has a payment that failed."),
        ("A-1009", 0, "The order's second charge has been refunded."),
        ("A-1013", 49.94, "The order was charged three times."),
        ("A-1019", 0, "The order's shipping fee has been refunded."),
    ]:
        got = overpaid(order)
        expect(got == euros, f"{order} is overpaid by {euros}, not {got}.", case)
    told = overpaid.description.lower()
    expect("euro" in told or "eur" in told.split(), "the docstring must tell the model the unit.")


@exercise
def check_parcel_tools(parcel_tools: Callable[[Helpdesk, str], list[Tool]]) -> None:
    tools = parcel_tools(Helpdesk(), "tom@example.com")
    names, needed = {tool.name for tool in tools}, {"list_orders", "track_parcel"}
    expect(names >= needed, "the agent must be able to find Tom's orders and track them.")
    expect(names == needed, f"the agent does not need {', '.join(sorted(names - needed))}.")
    for order, his in ("A-1003", True), ("A-1001", False):
        result = run_tool(scripted(), tools, ToolCall("id", "track_parcel", {"order_id": order}))
        expect(not (his and result.is_error), f"Tom can't track his own parcel, {order}.")
        expect(his or result.is_error, f"Tom can track Lucía's parcel, {order}.")
