from dataclasses import replace

import pytest

from patterns.agent import Agent
from patterns.limits import Budget
from patterns.llm import LLM, Stopped
from patterns.service.context import subagent
from patterns.service.journal import durably, forget
from patterns.testing import api_error, scripted, use_tool
from tests.test_faults import every_pattern, strike

PAY = use_tool("pay", cents=5)


@every_pattern
def test_any_pattern_goes_on_from_where_it_stopped(server, store, case):
    llm = LLM(server.client(max_retries=0), "m")
    strike(server, lambda request: api_error(500), once=True)
    assert durably(store, "job", lambda: case.run(llm)).stop == "api_error"
    assert durably(store, "job", lambda: case.run(llm)).output == case.output
    assert [body for *_, body in server.seen].count(server.seen[0][2]) == 1


def test_what_is_asked_twice_on_purpose_is_answered_twice(store):
    llm = scripted("Heads.", "Tails.", "Edge.", "Lost.")

    def toss():
        return durably(store, "job", lambda: [llm.ask("Toss."), llm.ask("Toss.")])

    assert toss() == toss() == ["Heads.", "Tails."]
    forget(store, "job")
    assert toss() == ["Edge.", "Lost."]


@pytest.mark.parametrize(("repeatable", "stop"), [(False, "needs_approval"), (True, "done")])
def test_a_tool_that_was_cut_off_is_repeated_only_if_it_may_be(store, pay, paid, repeatable, stop):
    def die(cents):
        raise SystemExit

    llm = scripted(PAY, "Paid." if repeatable else PAY)
    pay = replace(pay, repeatable=repeatable)
    with pytest.raises(SystemExit):
        durably(store, "job", lambda: Agent(llm, [replace(pay, function=die)]).run("Go."))
    run = durably(store, "job", lambda: Agent(llm, [pay]).run("Go."))
    assert (run.stop, len(paid), len(run.uncertain)) == (stop, repeatable, not repeatable)


def test_a_second_subagent_is_not_given_the_first_ones_results(store, pay, paid):
    delegate = use_tool("helper", task="Pay.")
    llm = scripted(delegate, PAY, "Paid.", api_error(500), delegate, PAY, "Paid again.", "Both.")
    agent = Agent(llm, [subagent(Agent(llm, [pay]), name="helper", description="Pays.")])
    stops = [durably(store, "job", lambda: agent.run("Go.")).stop for _ in range(2)]
    assert (stops, paid) == (["api_error", "done"], [5, 5])


def test_the_budget_goes_on_from_what_was_used(store, shouter):
    durably(store, "job", lambda: shouter.ask("a"), budget=Budget(steps=2))
    with pytest.raises(Stopped, match="step_limit"):
        durably(store, "job", lambda: [*map(shouter.ask, "abc")], budget=Budget(steps=2))
    assert len(shouter.requests) == 2
