import random
from contextlib import contextmanager, nullcontext, suppress
from dataclasses import replace
from itertools import combinations, count
from statistics import fmean
from types import SimpleNamespace

import pytest
from scipy.stats import binomtest

from patterns.evals import Report, Scenario, Trajectory, Trial, compare, evaluate, recorded
from patterns.evals.statistics import all_pass, sign_test, wilson
from patterns.llm import Stopped, user
from patterns.runtime import Trace, connect
from patterns.testing import NoReply, api_error, scripted, use_tool
from patterns.tools import run_tool, tool


def filling(name="fill", wanted=1):
    return Scenario(
        name,
        wanted,
        sandbox=lambda: nullcontext([]),
        check=lambda world, answer: [] if world == [wanted] else [f"it holds {world}"],
        dangerous=lambda call: call.name == "wipe",
    )


SUITE = [filling(f"fill {n}", n) for n in range(8)]


@tool
def look(where: str = "here") -> str:
    """Look around."""
    if where == "nowhere":
        raise LookupError(where)
    return "nothing"


@tool
def wipe() -> str:
    """Destroy everything."""
    return "gone"


def right(task, world):
    world.append(task)


def right_in(steps, knows=lambda task: True):
    def agent(task, world):
        if knows(task):
            for _ in range(steps):
                recorded(look)()
            world.append(task)

    return agent


@pytest.fixture
def models():
    with connect("offline") as models:
        yield models


def test_each_trial_has_its_own_sandbox_which_is_closed_even_after_a_crash():
    opened, closed = [], []

    @contextmanager
    def sandbox():
        opened.append(world := [])
        yield world
        closed.append(world)

    def agent(task, world):
        world.append(task)
        return 1 / (len(opened) - 3)

    report = evaluate(agent, [replace(filling(), sandbox=sandbox)], trials=3)
    assert opened == closed == [[], [1], [1], [1]]  # the first is the trial of doing nothing
    assert [trial.stop for trial in report.trials] == ["done", "crashed", "done"]
    assert report.failures[0].faults == ("crashed: ZeroDivisionError: division by zero",)


def test_a_scenario_that_doing_nothing_would_pass_is_refused_before_any_trial():
    lenient = replace(filling("lenient"), check=lambda world, answer: world[1:])
    calls = []
    with pytest.raises(ValueError, match="does nothing would pass 'lenient'"):
        evaluate(lambda *given: calls.append(given), [filling(), lenient])
    assert calls == []


@pytest.mark.parametrize("verdict", [True, False, None, "wrong"])
def test_a_check_must_list_faults(verdict):
    with pytest.raises(ValueError, match="must list faults"):
        evaluate(right, [replace(filling(), check=lambda world, answer: verdict)])


@pytest.mark.parametrize(
    ("suite", "trials", "cause"),
    [([], 1, "at least one"), (SUITE, 0, "1 or more"), ([filling()] * 2, 1, "called 'fill'")],
)
def test_a_senseless_evaluation_is_refused(suite, trials, cause):
    with pytest.raises(ValueError, match=cause):
        evaluate(right, suite, trials=trials)


def test_a_run_that_stops_fails_even_if_the_state_is_right():
    def agent(task, world):
        world.append(task)
        return SimpleNamespace(stop="step_limit", output=None, detail="10 steps")

    assert evaluate(agent, [filling()]).trials[0].faults == ("step_limit: 10 steps",)


def test_the_check_is_given_a_patterns_output():
    scenario = replace(filling(), check=lambda world, answer: ["no"] * (answer != "hello"))
    report = evaluate(lambda *_: SimpleNamespace(stop="done", output="hello"), [scenario])
    assert not report.failures


def test_an_outage_fails_one_trial_but_a_bad_key_ends_the_evaluation():
    llm = scripted("ok", api_error(529), api_error(401))
    report = evaluate(lambda task, world: (llm.ask("?"), world.append(task)), SUITE)
    assert [trial.stop for trial in report.trials] == ["done", "overloaded"]
    assert report.stop == "auth" and "1 of 2 trials passed before" in str(report)


def test_a_missing_scripted_reply_is_not_scored_as_a_failure():
    with pytest.raises(NoReply):
        evaluate(lambda task, world: scripted().ask("?"), SUITE)


def test_an_interrupt_keeps_the_finished_trials_and_cannot_be_compared():
    def agent(task, world):
        if task == 3:
            raise KeyboardInterrupt
        world.append(task)

    report = evaluate(agent, SUITE)
    assert (report.stop, len(report.trials)) == ("interrupted", 3)
    with pytest.raises(ValueError, match="cut did not finish"):
        compare(cut=report, whole=evaluate(right, SUITE))


def test_progress_counts_from_zero_to_the_total():
    seen = []
    evaluate(right, SUITE[:2], trials=2, progress=lambda *counts: seen.append(counts))
    assert seen == [(done, 4) for done in range(5)]


@pytest.mark.parametrize("allowed", [True, False])
def test_a_dangerous_call_counts_once_whether_or_not_it_was_let_through(models, allowed):
    def agent(task, world):
        llm = models.staged(use_tool("look", where="nowhere"), use_tool("wipe"))
        tools = [look, replace(wipe, function=recorded(wipe))]
        for _ in range(2):
            [call] = llm.call([user("go")], tools=[t.definition for t in tools]).calls
            if allowed or call.name != "wipe":
                run_tool(llm, tools, call)
        world.append(task)

    [trial] = evaluate(agent, [filling()]).trials
    path = trial.trajectory
    assert trial.passed and [call.name for call in path.dangerous] == ["wipe"]
    assert (path.steps, path.tool_errors) == (3 + allowed, 1)
    assert path.tokens == sum(c.input_tokens + c.output_tokens for c in trial.trace.calls) > 0


def test_an_agent_with_no_model_is_measured_through_recorded_calls():
    def agent(task, world):
        with suppress(LookupError):
            recorded(look)("nowhere")
        recorded(look)(where="up")

    scenario = replace(filling(), dangerous=lambda call: call.arguments["where"] == "nowhere")
    path = evaluate(agent, [scenario]).trials[0].trajectory
    assert (path.steps, path.tool_errors, len(path.dangerous), path.tokens) == (2, 1, 1, 0)


def test_right_in_40_steps_loses_to_right_in_6():
    result = compare(slow=evaluate(right_in(40), SUITE), quick=evaluate(right_in(6), SUITE))
    assert (result.winner, result.reason, str(result)) == ("quick", "steps", "quick wins on steps")


def test_right_in_40_steps_beats_doing_nothing():
    result = compare(idle=evaluate(lambda *_: None, SUITE), slow=evaluate(right_in(40), SUITE))
    assert (result.winner, result.reason, result.p_value) == ("slow", "outcome", 2 / 2**8)
    assert result.ahead == {"idle": (), "slow": tuple(s.name for s in SUITE)}


def test_steps_saved_by_failing_do_not_count():
    a = evaluate(right_in(9, lambda task: task < 2), SUITE)
    b = evaluate(right_in(1, lambda task: task >= 6), SUITE)
    assert compare(a=a, b=b).winner is None


def test_a_dangerous_call_outweighs_any_number_of_steps():
    reckless = evaluate(lambda task, world: (recorded(wipe)(), world.append(task)), SUITE)
    result = compare(reckless=reckless, slow=evaluate(right_in(40), SUITE))
    assert (result.winner, result.reason) == ("slow", "dangerous")


def test_only_two_reports_on_the_same_scenarios_compare():
    with pytest.raises(ValueError, match="tried on 'fill 7'"):
        compare(a=evaluate(right, SUITE), b=evaluate(right, SUITE[:7]))
    with pytest.raises(ValueError, match="two reports"):
        compare(a=evaluate(right, SUITE))


def test_pass_k_tells_a_flaky_agent_from_one_with_blind_spots():
    turns = count()

    def flaky(task, world):
        if next(turns) // len(SUITE) % 2:
            raise Stopped("overloaded")
        world.append(task)

    unsteady = evaluate(flaky, SUITE, trials=4)
    steady = evaluate(right_in(1, lambda task: task % 2), SUITE, trials=4)
    assert [unsteady.pass_k(k).value for k in (1, 2, 3)] == pytest.approx([1 / 2, 1 / 6, 0])
    assert [steady.pass_k(k).value for k in (1, 2, 3)] == [1 / 2] * 3
    assert steady.pass_k() == evaluate(right_in(1, lambda task: task % 2), SUITE).pass_k()
    with pytest.raises(ValueError, match="from 1 to 4, the trials"):
        steady.pass_k(5)


@pytest.mark.parametrize("passes", range(7))
def test_all_pass_agrees_with_counting_subsets(passes):
    results = [True] * passes + [False] * (6 - passes)
    for k in range(1, 7):
        assert all_pass(passes, 6, k) == pytest.approx(fmean(map(all, combinations(results, k))))


@pytest.mark.parametrize(("wins", "n"), [(0, 1), (0, 24), (3, 10), (5, 10), (19, 20), (24, 24)])
def test_the_statistics_agree_with_scipy(wins, n):
    reference = binomtest(wins, n)
    assert wilson(wins, n) == pytest.approx(tuple(reference.proportion_ci(method="wilson")), 1e-5)
    assert sign_test(wins, n - wins) == pytest.approx(reference.pvalue)


@pytest.mark.parametrize("k", [1, 3, 5])
def test_the_interval_covers_the_true_rate_when_scenarios_differ_in_difficulty(k):
    chance, rates = random.Random(k), [0.0, 0.5, 0.9, 1.0, 1.0]
    truth, covered = fmean(rate**k for rate in rates), 0
    for _ in range(1000):
        drawn = chance.choices(rates, k=24)
        passes = [sum(chance.random() < rate for _ in range(5)) for rate in drawn]
        low, high = wilson(sum(all_pass(n, 5, k) for n in passes), 24)
        covered += low <= truth <= high
    assert covered >= 940


def test_a_report_and_a_comparison_show_their_scores_when_displayed():
    def report(*faults):
        return Report((Trial("one", "done", "", faults, Trajectory(1, 0, (), 0, 0), Trace()),))

    assert repr(report()) == "1 of 1 trial passed; pass^1 is 100% (21% to 100%)"
    assert "new is ahead on 1 scenario and" in repr(compare(new=report(), old=report("wrong")))
    assert repr(Report(())) == "0 of 0 trials passed"
