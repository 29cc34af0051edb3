import pytest

from patterns.agent import Decision
from patterns.cli.starters.agent_example import support_agent
from patterns.service.approvals import AlreadyDecided, PausedRuns
from patterns.testing import scripted, use_tool

LOOK = use_tool("get_order", order_id="A-1001")
REFUND = use_tool("refund", order_id="A-1001", cents=4999)


@pytest.fixture
def orders():
    return {"A-1001": {"total": 4999, "paid": 9998}}


def test_a_refund_waits_for_a_person_and_is_paid_once(orders, tmp_path):
    agent = support_agent(scripted(LOOK, REFUND, "Refunded."), orders)
    run = agent.run("I was charged twice.")
    assert (run.stop, orders["A-1001"]["paid"]) == ("needs_approval", 9998)

    paused, yes = PausedRuns(tmp_path / "paused.sqlite"), Decision(run.pending, approved=True)
    assert paused.resume(agent, run, yes).output == "Refunded."
    with pytest.raises(AlreadyDecided):
        paused.resume(agent, run, yes)
    assert orders["A-1001"]["paid"] == 4999


def test_a_tool_error_goes_back_to_the_model(orders):
    llm = scripted(use_tool("get_order", order_id="1001"), "Which order was it?")
    run = support_agent(llm, orders).run("I was charged twice.")
    assert run.output == "Which order was it?"
    assert "no order '1001'" in run.results[0].content


def test_an_agent_that_goes_in_circles_is_stopped_and_keeps_its_work(orders):
    run = support_agent(scripted(lambda request: LOOK), orders).run("I was charged twice.")
    assert (run.stop, run.output, len(run.steps)) == ("repeating", None, 3)
