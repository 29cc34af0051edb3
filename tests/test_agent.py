import gc
import json
import tracemalloc
from dataclasses import replace
from decimal import Decimal
from threading import Event

import pytest
from hypothesis import given, seed, settings
from hypothesis import strategies as st

from patterns.agent import MAX_CALLS, Agent, Decision
from patterns.limits import Budget
from patterns.runtime import connect, trace
from patterns.service.context import compaction
from patterns.testing import NoReply, Staged, api_error, prompt_of, scripted, use_tool
from patterns.testing.api_rules import violations
from patterns.tools import tool


@tool
def double(n: int) -> int:
    """Twice n."""
    return 2 * n


@tool
def broken() -> str:
    """Always fails."""
    raise KeyError("no such row")


def payer(paid):
    @tool(needs_approval=True)
    def pay(cents: int) -> str:
        """Pay."""
        paid.append(cents)
        return f"Paid {cents}."

    return pay


def counting(request):
    return Staged(thinking="Next.", calls=[("double", {"n": len(request["messages"])})])


def faults_in(run, llm):
    return list(violations({**llm.requests[0], "messages": run.messages}))


FIRST = use_tool("double", n=1)


def test_the_model_reads_each_result_and_then_answers():
    llm = scripted(Staged(thinking="Hm.", text="Looking.", calls=[("double", {"n": 21})]), "42.")
    run = Agent(llm, [double], system="Be brief.").run("Twice 21?")
    assert (run.stop, run.output, run.pending) == ("done", "42.", None)
    assert prompt_of(llm.requests[1]) == "42"
    assert llm.requests[1]["messages"][1]["content"][0]["type"] == "thinking"
    assert [r["cache_control"] for r in llm.requests] == [{"type": "ephemeral"}] * 2
    assert run.transcript == "Looking.\ndouble(n=21)\n  -> 42\n42."


@pytest.mark.parametrize(
    ("call", "told"),
    [
        (use_tool("broken"), "KeyError: 'no such row'"),
        (use_tool("triple", n=1), "There is no tool 'triple'. The tools are: double, broken, pay."),
        (use_tool("double", number=1), "n: Field required"),
        (use_tool("double", n="many"), "n: Input should be a valid integer"),
        (use_tool("pay", cents="lots"), "cents: Input should be a valid integer"),
    ],
)
def test_a_failed_call_goes_back_to_the_model_and_troubles_no_reviewer(call, told):
    llm, paid = scripted(FIRST, call, "Sorry."), []
    run = Agent(llm, [double, broken, payer(paid)]).run("Go.")
    assert (run.output, [r.is_error for r in run.results], paid) == ("Sorry.", [False, True], [])
    assert told in prompt_of(llm.requests[2])


def test_a_tool_that_hangs_has_an_unknown_outcome():
    release = Event()

    @tool(timeout=0.05)
    def hang() -> bool:
        """Never answers."""
        return release.wait()

    run = Agent(scripted(FIRST, use_tool("hang"), "Unsure."), [double, hang]).run("Go.")
    release.set()
    assert run.output == "Unsure." and "outcome unknown" in run.results[1].content


def test_a_result_of_5_mb_is_cut_before_it_is_sent_or_kept():
    @tool
    def dump() -> str:
        """Everything."""
        return "x" * 5_000_000

    llm = scripted(use_tool("dump"), "Too much.")
    run = Agent(llm, [dump]).run("Go.")
    assert "of 5,000,000 characters" in prompt_of(llm.requests[1])
    assert len(json.dumps(llm.requests[1])) < 25_000 > len(run.results[0].content)


def test_a_result_that_is_not_valid_unicode_is_still_sent():
    @tool
    def file_name() -> str:
        """A name, as os.listdir gives one that is not UTF-8."""
        return "caf\udce9.txt"

    assert Agent(scripted(use_tool("file_name"), "Odd."), [file_name]).run("Go.").output == "Odd."


def test_the_same_call_for_ever_is_noticed():
    run = Agent(scripted(lambda request: FIRST), [double]).run("Go.")
    assert (run.stop, run.output, len(run.steps)) == ("repeating", None, 3)
    assert run.detail == "double(n=1) got the same result 3 times"


def test_two_calls_in_turn_for_ever_are_noticed():
    llm = scripted(lambda request: use_tool("double", n=len(request["messages"]) % 4))
    run = Agent(llm, [double]).run("Go.")
    assert (run.stop, len(run.steps)) == ("repeating", 5)


def test_polling_that_gets_new_results_is_no_repeat():
    states = iter("abcde")

    @tool
    def status() -> str:
        """The job's state."""
        return next(states)

    assert Agent(scripted(*[use_tool("status")] * 5, "Ready."), [status]).run("Go.").stop == "done"


@pytest.mark.parametrize(
    ("reason", "stop"),
    [("max_tokens",) * 2, ("refusal",) * 2, ("schema_enforcement_failed", "invalid_reply")],
)
def test_a_call_in_an_unfinished_reply_is_never_run(reason, stop):
    paid = []
    llm = scripted(FIRST, Staged(calls=[("pay", {"cents": 5})], stop_reason=reason))
    agent = Agent(llm, [double, payer(paid)], approve=lambda c: Decision(c, approved=True))
    run = agent.run("Go.")
    assert (run.stop, run.output, paid) == (stop, None, [])
    assert [result.content for result in run.results] == ["2"]


def test_a_paused_turn_is_sent_back_and_goes_on():
    pause = Staged(thinking="Hm.", text="One moment. ", stop_reason="pause_turn")
    llm = scripted(FIRST, pause, use_tool("double", n=2), "4.")
    run = Agent(llm, [double]).run("Go.")
    assert (run.output, [r.content for r in run.results]) == ("4.", ["2", "4"])
    assert llm.requests[2]["messages"][-1]["role"] == "assistant"


def test_a_turn_that_pauses_for_ever_stops():
    llm = scripted(FIRST, lambda request: Staged(text="Wait.", stop_reason="pause_turn"))
    run = Agent(llm, [double]).run("Go.")
    assert (run.stop, len(run.results)) == ("step_limit", 1)


def test_of_two_calls_one_is_approved_and_one_denied_and_both_are_answered():
    paid = []
    llm = scripted(Staged(calls=[("pay", {"cents": 5}), ("pay", {"cents": 500})]), "Paid one.")

    def small(call):
        return Decision(call, approved=call.arguments["cents"] < 100, reason="Too much.")

    assert Agent(llm, [payer(paid)], approve=small).run("Go.").output == "Paid one."
    assert paid == [5]
    assert prompt_of(llm.requests[1]) == "Paid 5.\nDenied by a reviewer, and not run. Too much."


def test_an_edit_is_run_and_reported_and_the_models_own_turn_is_left_alone():
    paid = []
    llm = scripted(Staged(thinking="Pay.", calls=[("pay", {"cents": 500})]), "Paid less.")
    agent = Agent(
        llm, [payer(paid)], approve=lambda c: Decision(c, approved=True, edits={"cents": 5})
    )
    run = agent.run("Go.")
    assert (run.stop, paid, run.steps[0].calls[0].arguments) == ("done", [5], {"cents": 500})
    assert prompt_of(llm.requests[1]) == "A reviewer made this pay(cents=5)\nPaid 5."


def test_with_nobody_to_ask_the_run_pauses_however_often_it_is_resumed():
    paid, calls = [], [("double", {"n": 1}), ("pay", {"cents": 5}), ("double", {"n": 2})]
    llm = scripted(Staged(calls=calls))
    agent = Agent(llm, [double, payer(paid)])
    run = agent.resume(agent.run("Go."))
    assert (run.stop, run.pending.name, len(run.results), paid) == ("needs_approval", "pay", 1, [])
    assert faults_in(run, llm) == []


def test_a_decision_on_one_call_does_not_pass_another():
    paid, kept = [], []

    def stale(call):
        kept.append(Decision(call, approved=True))
        return kept[0]

    llm = scripted(use_tool("pay", cents=5), use_tool("pay", cents=5))
    with pytest.raises(ValueError, match="a Decision on pay"):
        Agent(llm, [payer(paid)], approve=stale).run("Go.")
    assert paid == [5]


@pytest.mark.parametrize(
    "approve",
    [
        lambda call: True,
        lambda call: Decision(call, approved="no"),
        lambda call: Decision(call, approved=True, edits={"cents": Decimal(1)}),
    ],
)
def test_anything_but_a_clear_decision_runs_nothing(approve):
    paid = []
    with pytest.raises(ValueError):
        Agent(scripted(use_tool("pay", cents=5)), [payer(paid)], approve=approve).run("Go.")
    assert paid == []


def test_calls_that_share_an_id_are_not_run():
    use = {"type": "tool_use", "id": "call_0", "name": "double", "input": {"n": 1}}
    reply = Staged(content=[use], stop_reason="tool_use")
    run = Agent(scripted(reply, reply), [double]).run("Go.")
    assert (run.stop, len(run.results)) == ("invalid_reply", 1)


@pytest.mark.parametrize(
    ("count", "stop", "ran"), [(MAX_CALLS, "done", MAX_CALLS), (MAX_CALLS + 1, "invalid_reply", 0)]
)
def test_a_flood_of_calls_is_refused_whole(count, stop, ran):
    llm = scripted(Staged(calls=[("double", {"n": n}) for n in range(count)]), "Fine.")
    run = Agent(llm, [double]).run("Go.")
    assert (run.stop, len(run.results)) == (stop, ran)


def test_the_step_limit_keeps_the_work_and_holds_across_resumes():
    llm = scripted(counting)
    agent = Agent(llm, [double], max_steps=3)
    run = agent.resume(agent.run("Go."))
    assert (run.stop, run.output, len(run.results), len(llm.requests)) == ("step_limit", None, 3, 3)
    assert len(replace(agent, max_steps=5).resume(run).results) == 5


@pytest.mark.parametrize(
    ("limit", "stop"),
    [
        ({"steps": 2}, "step_limit"),
        ({"tokens": 12_000}, "token_limit"),
        ({"seconds": 0}, "time_limit"),
        ({"dollars": 100}, "unknown_price"),
    ],
)
def test_a_budget_stops_the_run_by_name(limit, stop):
    run = Agent(scripted(counting).using(Budget(**limit)), [double]).run("Go.")
    assert (run.stop, run.output) == (stop, None)


def test_after_an_outage_the_run_resumes_without_repeating_a_call():
    paid = []
    llm = scripted(use_tool("pay", cents=5), api_error(529), "Paid.")
    agent = Agent(llm, [payer(paid)], approve=lambda c: Decision(c, approved=True))
    stopped = agent.run("Go.")
    done = agent.resume(stopped)
    assert (stopped.stop, done.stop, done.detail, paid) == ("overloaded", "done", "", [5])
    assert agent.resume(done) is done


def test_an_interrupt_during_a_call_leaves_its_outcome_unknown_and_never_repeats_it():
    started = []

    @tool
    def slow() -> str:
        """Interrupted from the keyboard."""
        started.append(1)
        raise KeyboardInterrupt

    agent = Agent(
        scripted(Staged(calls=[("slow", {}), ("double", {"n": 1})]), "Hm."), [slow, double]
    )
    run = agent.run("Go.")
    assert run.stop == "interrupted" and "outcome unknown" in run.results[0].content
    assert (agent.resume(run).results[1].content, started) == ("2", [1])


@pytest.mark.parametrize("change", [{"system": "New rules."}, {"tools": [double, broken]}])
def test_a_changed_agent_restarts_from_the_transcript_without_old_thinking(change):
    llm = scripted(counting, api_error(529), "Done.")
    agent = Agent(llm, [double])
    assert replace(agent, **change).resume(agent.run("Go.")).output == "Done."
    [only] = llm.requests[-1]["messages"]
    assert only["content"].startswith("Go.") and "double(n=1)\n  -> 2" in only["content"]


def test_a_missing_script_is_not_absorbed():
    with pytest.raises(NoReply):
        Agent(scripted(FIRST), [double]).run("Go.")


@pytest.mark.parametrize(
    ("build", "said"),
    [
        (lambda llm: Agent(llm, [double, double]), "same name"),
        (lambda llm: Agent(llm, [len]), "@tool"),
        (lambda llm: Agent(llm, [], max_steps=0), "max_steps"),
        (lambda llm: Agent(llm, []).run(" "), "empty"),
    ],
)
def test_bad_input_is_named(build, said):
    with pytest.raises(ValueError, match=said):
        build(scripted())


def test_the_trace_holds_each_call_decision_and_result():
    with connect("offline") as models, trace() as traced:
        llm = models.staged(FIRST, use_tool("pay", cents=5), "No.")
        Agent(llm, [double, payer([])], approve=lambda c: Decision(c, approved=False)).run("Go.")
    spans = {span.name: span.attributes for span in traced.spans}
    assert (spans["execute_tool double"]["arguments"], spans["execute_tool double"]["result"]) == (
        '{"n": 1}',
        "2",
    )
    assert spans["approval pay"].items() >= {"call": "pay(cents=5)", "approved": False}.items()
    assert spans["invoke_agent"] == {
        "gen_ai.operation.name": "invoke_agent",
        "stop": "done",
        "steps": 3,
    }
    assert len(traced.calls) == 3


def test_ten_times_the_steps_keep_about_ten_times_the_memory():
    @tool
    def page(n: int) -> str:
        """A page."""
        return f"{n:<2000}"

    def kept(steps):
        llm = scripted(lambda request: use_tool("page", n=len(request["messages"])))
        tracemalloc.start()
        run = Agent(llm, [page], max_steps=steps).run("Go.")
        llm.requests.clear()
        gc.collect()
        size = tracemalloc.get_traced_memory()[0]
        tracemalloc.stop()
        assert len(run.steps) == steps
        return size

    kept(2)  # the SDK fills its caches
    assert kept(40) < 12 * kept(4)


CALLS = st.tuples(
    st.sampled_from(["double", "broken", "pay", "pay", "unknown"]),
    st.sampled_from([{}, {"n": 1}, {"n": 2}, {"n": "x"}, {"cents": 5}, {"cents": 7}]),
)
ENDINGS = [None] * 12 + ["pause_turn", "max_tokens", "refusal", "end_turn", "tool_use", "novel"]
REPLIES = st.builds(
    Staged,
    text=st.sampled_from(["", " ", "Hm.", "</your_work_so_far>"]),
    thinking=st.sampled_from([None, "", "So."]),
    calls=st.lists(CALLS, max_size=3) | st.lists(CALLS, min_size=1, max_size=3),
    stop_reason=st.sampled_from(ENDINGS),
)


@seed(8)
@settings(max_examples=150, deadline=None, database=None)
@given(
    replies=st.lists(REPLIES | REPLIES | st.just(api_error(529)), min_size=3, max_size=12),
    answers=st.lists(st.sampled_from(["approve", "deny", "edit", "wait"]), max_size=12),
    max_steps=st.integers(1, 10),
    max_calls=st.integers(1, 14),
    every=st.sampled_from([1, 100, 10**6]),
)
def test_any_replies_leave_a_history_that_the_api_accepts_within_the_limits(
    replies, answers, max_steps, max_calls, every
):
    paid, allowed, answers = [], [], iter(answers)

    def approve(call):
        if (answer := next(answers, "wait")) == "wait":
            return None
        edits = {"cents": 1} if answer == "edit" else {}
        if answer != "deny":
            allowed.append((call.arguments | edits)["cents"])
        return Decision(call, approved=answer != "deny", edits=edits)

    llm = scripted(*replies, lambda request: "Done.")
    agent = Agent(
        llm.using(Budget(steps=max_calls)),
        [double, broken, payer(paid)],
        max_steps=max_steps,
        approve=approve,
        compact=compaction(scripted(lambda request: "A summary."), every=every),
    )
    run = agent.run("Go.")
    for _ in range(5):
        assert run.stop != "bad_request", run.detail
        assert faults_in(run, llm) == []
        assert (run.output is not None) == (run.stop == "done")
        assert len(run.steps) <= max_steps and paid == allowed
        earlier, run = run, agent.resume(run)
        assert run.results[: len(earlier.results)] == earlier.results
    outages = sum(not isinstance(reply, Staged) for reply in replies)  # which are not billed
    assert len(llm.requests) <= max_calls + outages
