"""Run an agent on every scenario, several times, each time in a new sandbox."""

from collections import Counter
from collections.abc import Callable, Iterable
from time import perf_counter
from typing import Any

from anthropic import AnthropicError, APIError

from ..llm import DONE, Stopped, stop_for
from ..runtime import trace
from ..tools import awaited
from .reports import Report, Trial
from .scenarios import Scenario
from .trajectory import Trajectory

Agent = Callable[[Any, Any], Any]  # from a task and a world to an answer

# These say nothing about the agent, and would strike every later trial too.
NOT_THE_AGENT = ("auth", "billing", "unknown_model", "unknown_price", "interrupted")


def evaluate(
    agent: Agent,
    scenarios: Iterable[Scenario],
    *,
    trials: int = 1,
    progress: Callable[[int, int], object] = lambda done, total: None,
) -> Report:
    """Call `agent(task, world)` on each scenario, `trials` times over.

    Ctrl+C, or a fault in the account, ends the run early and keeps the trials that finished.
    """
    suite = list(scenarios)
    if not suite or trials < 1:
        raise ValueError("an evaluation needs at least one scenario, and trials of 1 or more")
    if twice := [name for name, n in Counter(s.name for s in suite).items() if n > 1]:
        raise ValueError(f"two scenarios are called {twice[0]!r}")
    for scenario in suite:  # before anything is spent
        scenario.require_work()

    finished: list[Trial] = []
    try:
        progress(0, trials * len(suite))
        for _ in range(trials):  # round by round, so that a run cut short is still balanced
            for scenario in suite:
                trial = _try(agent, scenario)
                if trial.stop in NOT_THE_AGENT:
                    return Report(tuple(finished), trial.stop, trial.faults[0])
                finished.append(trial)
                progress(len(finished), trials * len(suite))
    except KeyboardInterrupt:
        return Report(tuple(finished), "interrupted")
    return Report(tuple(finished))


def _try(agent: Agent, scenario: Scenario) -> Trial:
    with scenario.sandbox() as world:
        with trace() as run:
            began = perf_counter()
            stop, detail, answer = _answer(agent, scenario.task, world)
            seconds = perf_counter() - began
        faults = scenario.faults(world, answer)
    if stop != DONE:
        faults = (f"{stop}: {detail}" if detail else stop, *faults)
    trajectory = Trajectory.of(run, seconds, scenario.dangerous)
    return Trial(scenario.name, stop, answer, faults, trajectory, run)


def _answer(agent: Agent, task: Any, world: Any) -> tuple[str, str, Any]:
    """How the agent stopped, why, and its answer. A pattern's result is opened for these."""
    try:
        result = awaited(agent(task, world))
    except Stopped as stop:
        return stop.reason, stop.detail, ""
    except Exception as error:
        if isinstance(error, AnthropicError) and not isinstance(error, APIError):
            raise  # the client is set up wrongly, or a scripted reply is missing
        if isinstance(error, APIError) and (fault := stop_for(error, "")).reason in NOT_THE_AGENT:
            return fault.reason, error.message, ""  # from an agent that uses the SDK by itself
        return "crashed", f"{type(error).__name__}: {error}", ""
    stop_reason, detail = DONE, ""
    if hasattr(result, "stop") and hasattr(result, "output"):
        stop_reason, detail, result = result.stop, getattr(result, "detail", ""), result.output
    return stop_reason, detail, "" if result is None else result
