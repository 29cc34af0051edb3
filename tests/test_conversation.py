"""A second message, and an answer with a type."""

from dataclasses import replace

import pytest
from pydantic import BaseModel, Field

from patterns.agent import Agent, Decision
from patterns.augmented import Passage, answer
from patterns.chaining import Step, chain
from patterns.routing import Route, by_model, by_rules, cascade, dispatch, specialist
from patterns.service.approvals import AlreadyDecided, PausedRuns
from patterns.testing import Staged, api_error, prompt_of, scripted, use_tool
from patterns.tools import tool

LOOK = Staged(thinking="Look.", calls=[("look_up", {"order": 1})])
EARLIER = [
    {"role": "user", "content": "Can I return a charger?"},
    {"role": "assistant", "content": "Within 30 days [1]."},
]


@tool
def look_up(order: int) -> str:
    """Find an order."""
    return "shipped"


class Status(BaseModel):
    days: int = Field(ge=0)


def test_a_reply_appends_to_the_history_and_gets_its_own_steps():
    agent = Agent(scripted(*[LOOK, "Shipped."] * 4), [look_up], max_steps=2)
    run = agent.run("Where is it?")
    for _ in range(3):
        before, run = run.messages, agent.reply(run, "And now?")
        assert run.stop == "done" and run.messages[: len(before)] == before


@pytest.mark.parametrize("first", [LOOK, api_error(529)], ids=["an approval", "an outage"])
def test_a_message_can_follow_any_stop(first):
    agent = Agent(scripted(first, "Fine."), [replace(look_up, needs_approval=True)])
    run = agent.reply(agent.run("Where is it?"), "Never mind.")
    assert run.output == "Fine." and all(result.is_error for result in run.results)
    assert prompt_of(agent.llm.requests[-1]) == "Never mind."


def test_compaction_keeps_the_latest_message_word_for_word():
    agent = Agent(scripted("Hello.", LOOK, "Shipped."), [look_up])
    run = replace(agent, compact=lambda run: "A summary.").reply(agent.run("Hi"), "Where is 1?")
    assert run.stop == "done" and "Where is 1?" in prompt_of(agent.llm.requests[-1])


def test_an_answer_beside_the_last_call_ends_the_run():
    run = Agent(scripted(replace(LOOK, text="It is sent."), Staged()), [look_up]).run("Go.")
    assert (run.stop, run.output) == ("done", "It is sent.")


def test_resuming_after_silence_does_not_repeat_the_request():
    agent = Agent(scripted(LOOK, Staged(), "Shipped."), [look_up])
    assert agent.resume(agent.run("Go.")).output == "Shipped."
    assert agent.llm.requests[1] != agent.llm.requests[2]


def test_a_tool_that_was_cut_off_needs_approval_until_it_next_works():
    agent = Agent(scripted(LOOK, LOOK, LOOK, LOOK, "Ok."), [replace(look_up, needs_approval=True)])
    run = agent.run("Go.").abandoned()
    agent = replace(
        agent, tools=[look_up], approve=lambda call: Decision(call, approved=said.pop())
    )
    said = [True, False]
    assert agent.resume(run).stop == "done" and said == []


def test_a_decision_on_a_finished_run_is_already_decided(tmp_path):
    agent = Agent(scripted("Hello."), [])
    run = agent.run("Hi")
    with pytest.raises(AlreadyDecided):
        PausedRuns(tmp_path / "p.sqlite").resume(agent, run, Decision(run.pending, approved=True))


def test_a_follow_up_question_is_searched_with_the_one_before_it():
    llm = scripted("Also 30 days [1].")

    def retrieve(query):
        return [Passage("returns", "30 days.")] if "return" in query else []

    assert answer(llm, "And a case?", retrieve=retrieve, history=EARLIER).cited[1].id == "returns"
    assert [m["role"] for m in llm.requests[0]["messages"]] == ["user", "assistant", "user"]


def test_routers_and_handlers_get_earlier_turns_if_they_take_them():
    llm = scripted({"category": "returns", "confidence": 1}, "Yes.")
    router = cascade(
        lambda message: Route(message, None, 0, "mine"),
        by_rules({"returns": ["return"]}),
        by_model(llm, {"returns": "Returns", "other": "The rest"}),
    )
    routed = dispatch(router, {"returns": specialist(llm, "Help.")}, "And a case?", history=EARLIER)
    assert (routed.output, routed.route.by) == ("Yes.", "model")
    assert all("a charger" in str(request["messages"]) for request in llm.requests)


def test_an_agent_can_end_in_a_model_and_a_wrong_one_is_asked_for_again():
    agent = Agent(
        scripted(use_tool("look_up", order=1), {"days": -1}, {"days": 2}), [look_up], shape=Status
    )
    run = agent.run("When?")
    assert (run.stop, run.output) == ("invalid_reply", None)
    assert agent.resume(run).output == Status(days=2)


def test_a_chain_can_end_in_a_model_and_a_wrong_one_earns_a_retry():
    steps = [Step("read", "Read."), Step("count", "Count.", shape=Status)]
    result = chain(scripted("Two days.", {"days": -2}, {"days": 2}), "When?", steps)
    assert result.output == Status(days=2) and "days" in result.attempts[1].faults
