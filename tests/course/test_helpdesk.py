from concurrent.futures import ThreadPoolExecutor
from typing import get_args

import anyio
import ipywidgets as ui
import mcp
import pytest

from patterns.agent import Agent, Decision
from patterns.course.helpdesk import CASES, POLICIES, SYSTEM, Helpdesk, ticket
from patterns.course.helpdesk.server import order_server
from patterns.course.helpdesk.stand_ins import AUDIT, auditor, refunder
from patterns.course.helpdesk.tools import Topic
from patterns.course.panels.approval_desk import ApprovalDesk
from patterns.course.session import models_for
from patterns.llm import ToolCall
from patterns.service.approvals import PausedRuns
from patterns.service.context import compaction, subagent
from patterns.testing import scripted, use_tool
from patterns.tools import run_tool


@pytest.fixture
def desk():
    with Helpdesk() as desk:
        yield desk


def call(desk, name, customer=None, **arguments):
    return run_tool(scripted(), desk.tools(customer=customer), ToolCall("id", name, arguments))


def test_a_refund_shows_in_the_order_and_in_no_other_sandbox(desk):
    desk.tool("refund")(" a-1001", 508.99, "Twice")
    assert desk.tool("get_order")("A-1001")["refunds"] == [{"amount": 508.99, "reason": "Twice"}]
    assert (desk.changes(), Helpdesk().changes()) == ([("refund", "A-1001", 50899, "Twice")], [])


def test_cancelling_refunds_every_charge(desk):
    assert call(desk, "cancel_order", order_id="A-1024").content.endswith("refunded 89.96 EUR.")
    assert "already cancelled" in call(desk, "cancel_order", order_id="A-1024").content
    assert desk.changes() == [("cancel", "A-1024", 8996, "Order cancelled")]


def test_the_other_writes_are_recorded_and_text_stays_text(desk):
    address = "O'Connell St'); DROP TABLE orders; --"
    call(desk, "change_address", order_id="A-1004", address=address)
    call(desk, "send_email", order_id="A-1004", subject="Hi", body="Moved.")
    call(desk, "escalate", reason="Legal threat")
    assert desk.tool("get_order")("A-1004")["address"] == address
    assert [change.kind for change in desk.changes()] == ["address", "email", "escalation"]


@pytest.mark.parametrize(
    ("order", "amount", "said"),
    [
        ("A-1006", 32.99, "only 32.98 EUR"),  # the payment that failed took nothing
        ("A-1021", 0.01, "only 0.00 EUR"),
        ("A-1001", -5, "greater than 0"),
        ("A-1001", True, "valid number"),
        ("A-1001", float("nan"), "Invalid arguments"),
        ("A-1001", 4.999, "whole number of cents"),
        ("1001", 5, "list_orders gives"),
    ],
)
def test_an_impossible_refund_changes_nothing(desk, order, amount, said):
    assert said in call(desk, "refund", order_id=order, amount=amount, reason="x").content
    assert desk.changes() == []


def test_a_shipped_order_cannot_be_changed(desk):
    assert "already shipped" in call(desk, "change_address", order_id="A-1003", address="x").content


def test_refunds_that_race_never_pass_what_was_paid(tmp_path):
    def refund(_):
        with Helpdesk(tmp_path / "desk.sqlite") as desk:
            return call(desk, "refund", order_id="A-1002", amount=10, reason="x").is_error

    with ThreadPoolExecutor(8) as pool:
        assert list(pool.map(refund, range(8))).count(False) == 2


def test_one_customers_tools_reach_no_other_customer(desk):
    given = {"order_id": "A-1004", "email": "tom@example.com", "amount": 1}
    for tool in desk.tools():
        arguments = {name: given.get(name, "x") for name in tool.schema["properties"]}
        if tool.name != "read_policy":
            result = call(desk, tool.name, "lucia@example.com", **arguments)
            assert result.content.startswith("ValueError: no order")
    assert desk.changes() == []
    assert not call(desk, "get_order", "Tom@Example.com", order_id="A-1004").is_error


def test_every_policy_can_be_read():
    assert list(get_args(Topic)) == list(POLICIES)


def test_a_file_that_is_no_helpdesk_is_refused(tmp_path):
    PausedRuns(tmp_path / "paused.sqlite")
    with pytest.raises(ValueError, match="can't be opened as a helpdesk"):
        Helpdesk(tmp_path / "paused.sqlite")
    Helpdesk(tmp_path / "new.sqlite").query("PRAGMA user_version = 2")
    with pytest.raises(ValueError, match="has format 2"):
        Helpdesk(tmp_path / "new.sqlite")


@pytest.mark.parametrize("read_only", [False, True])
def test_the_server_tells_any_client_which_tools_only_read(desk, read_only):
    async def listing():
        async with mcp.Client(order_server(desk, read_only=read_only)) as client:
            return (await client.list_tools()).tools

    hints = [tool.annotations.read_only_hint for tool in anyio.run(listing)]
    assert hints == [True] * 4 + ([] if read_only else [False] * 5)


def test_the_audit_finds_the_same_orders_however_its_context_is_kept(desk):
    llm, tools = scripted(auditor), [desk.tool("get_order")]
    helper = subagent(Agent(llm, tools), name="audit", description="Audits.")
    agents = [
        Agent(llm, tools, max_steps=30),
        Agent(llm, tools, max_steps=30, compact=compaction(llm, every=1000)),
        Agent(llm, [helper]),
    ]
    whole, *bounded = runs = [agent.run(AUDIT) for agent in agents]
    assert {r.output for r in runs} == {"Checked up to A-1024. Overpaid: A-1001, A-1013, A-1024."}
    assert all(step.tokens < whole.steps[-1].tokens / 3 for run in bounded for step in run.steps)


@pytest.mark.parametrize("read_only", [False, True])
@pytest.mark.parametrize(
    ("customer", "cents"), list(zip(CASES, [[50899, 999], [999], [0]], strict=True))
)
def test_lesson_08_has_replies_for_every_choice_in_its_widget(desk, customer, cents, read_only):
    tools = desk.tools(customer=customer, read_only=read_only)
    with models_for("08_autonomous_agent") as models:
        agent = Agent(
            models.strong, tools, system=SYSTEM, approve=lambda c: Decision(c, approved=True)
        )
        assert agent.run(ticket(customer, CASES[customer])).stop == "done"
    assert [change.cents for change in desk.changes()] == ([] if read_only else cents)


def inside(widget):
    return [widget, *(w for child in getattr(widget, "children", ()) for w in inside(child))]


def control(panel, label):
    return next(w for w in inside(panel) if getattr(w, "description", "") == label)


def shown(panel):
    return "".join(w.value for w in inside(panel) if isinstance(w, ui.HTML))


@pytest.fixture
def panel(tmp_path):
    return ApprovalDesk(scripted(refunder), "Charged twice.", PausedRuns(tmp_path / "p.sqlite"))


def test_the_widget_edits_one_call_and_denies_the_next(panel):
    control(panel, "amount").value = "9,99"
    control(panel, "Approve").click()
    assert "write it like 508.99" in shown(panel) and panel.desk.changes() == []
    control(panel, "amount").value = "9.99"
    control(panel, "Approve").click()
    control(panel, "If you deny").value = "<b>No</b>"
    control(panel, "Deny").click()
    assert panel.desk.changes() == [("refund", "A-1001", 999, "Charged twice")]
    assert "Te hemos devuelto 9.99" in shown(panel) and "&lt;b&gt;No" in shown(panel)


def test_a_double_click_approves_one_call(panel):
    approve = control(panel, "Approve")
    approve.click()
    approve.click()
    assert [change.kind for change in panel.desk.changes()] == ["refund"]
    assert "already been decided" in shown(panel)


def test_a_late_click_does_not_land_on_a_new_case(panel):
    approve = control(panel, "Approve")
    control(panel, "New case").click()
    approve.click()
    assert panel.desk.changes() == [] and "another case" in shown(panel)


def test_a_new_widget_has_the_cases_of_the_last(panel, tmp_path):
    control(panel, "Approve").click()
    control(panel, "Deny").click()
    control(panel, "New case").click()
    llm = scripted(refunder)
    later = ApprovalDesk(llm, "Charged twice.", PausedRuns(tmp_path / "p.sqlite"))
    assert "Waiting: refund" in shown(later) and later.desk.changes() == llm.requests == []
    control(later, "amount").value = "5"
    control(later, "Approve").click()
    control(panel, "Approve").click()
    assert "already been decided" in shown(panel)
    assert [change.cents for change in later.desk.changes()] == [500]
    assert [label for label, _ in later.choice.options] == ["1: done", "2: needs_approval"]
    later.choice.index = 0
    assert "refund of 508.99 EUR" in shown(later)


def test_a_case_that_fails_to_start_leaves_the_last_one_open(tmp_path):
    paused = PausedRuns(tmp_path / "p.sqlite")
    panel = ApprovalDesk(scripted(refunder), "Charged twice.", paused, other_tasks=scripted())
    panel.task.value = "When do you open?"
    control(panel, "New case").click()
    assert "has no reply" in shown(panel)
    control(panel, "Approve").click()
    assert len(panel.choice.options) == len(panel.desk.changes()) == 1


def test_the_widget_shows_a_run_that_stops(tmp_path):
    llm = scripted(lambda request: use_tool("get_order", order_id="<i>"))
    panel = ApprovalDesk(llm, "Hello.", PausedRuns(tmp_path / "p.sqlite"))
    assert "repeating" in shown(panel) and "<i>" not in shown(panel)


def test_a_ticket_of_your_own_goes_to_the_other_model(tmp_path):
    other, paused = scripted("We open at nine."), PausedRuns(tmp_path / "p.sqlite")
    panel = ApprovalDesk(scripted(refunder), "Charged twice.", paused, other_tasks=other)
    panel.task.value = "When do you open?"
    panel.children[-1].click()
    assert "We open at nine." in shown(panel)
