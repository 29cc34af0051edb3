"""An evaluation's trials, what they add up to, and which of two versions did better."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cached_property
from statistics import fmean
from typing import Any

from ..files.text import plural
from ..llm import DONE
from ..runtime import Trace
from .statistics import Estimate, all_pass, sign_test, wilson
from .trajectory import Trajectory

MEASURES = ("dangerous", "steps", "tool_errors", "tokens", "seconds")


@dataclass(frozen=True)
class Trial:
    """One run of one scenario."""

    scenario: str
    stop: str
    answer: Any
    faults: tuple[str, ...]
    trajectory: Trajectory
    trace: Trace = field(repr=False)

    @property
    def passed(self) -> bool:
        """The outcome alone. A trial can pass after trying something dangerous."""
        return not self.faults


@dataclass(frozen=True)
class Report:
    trials: tuple[Trial, ...] = field(repr=False)
    stop: str = DONE  # or why the evaluation ended early
    detail: str = ""

    @cached_property
    def by_scenario(self) -> dict[str, list[Trial]]:
        grouped: dict[str, list[Trial]] = {}
        for trial in self.trials:
            grouped.setdefault(trial.scenario, []).append(trial)
        return grouped

    @property
    def failures(self) -> list[Trial]:
        return [trial for trial in self.trials if not trial.passed]

    def pass_k(self, k: int = 1) -> Estimate:
        """The chance that k trials of a scenario all pass, averaged over the scenarios.

        Trials of one scenario are alike, so the interval counts scenarios and not trials.
        """
        groups = self.by_scenario.values()
        fewest = min(map(len, groups), default=0)
        if not 1 <= k <= fewest:
            raise ValueError(f"k must be from 1 to {fewest}, the trials of each scenario, not {k}")
        total = sum(all_pass(_passes(trials), len(trials), k) for trials in groups)
        return Estimate(total / len(groups), *wilson(total, len(groups)))

    def mean(self, measure: str) -> float:
        """A trial's average: dangerous, steps, tool_errors, tokens or seconds."""
        return _mean(self.trials, measure)

    def __repr__(self) -> str:
        trials = plural(len(self.trials), "{n} trial", "{n} trials")
        passed = f"{_passes(self.trials)} of {trials} passed"
        if self.stop != DONE:
            return f"{passed} before the evaluation stopped ({self.detail or self.stop})"
        return f"{passed}; pass^1 is {self.pass_k()}" if self.trials else passed


@dataclass(frozen=True)
class Comparison:
    winner: str | None  # None if nothing separates them
    reason: str | None  # "outcome", or the measure that decided it
    ahead: dict[str, tuple[str, ...]]  # for each version, the scenarios that it passed more often
    p_value: float  # how often luck alone would split those scenarios so unevenly

    def __repr__(self) -> str:
        (first, wins), (second, losses) = self.ahead.items()
        scenarios = plural(len(wins), "{n} scenario", "{n} scenarios")
        split = f"{first} is ahead on {scenarios} and {second} on {len(losses)}"
        verdict = f"{self.winner} wins on {self.reason}" if self.winner else "A tie"
        return f"{verdict}: {split} (p = {self.p_value:.2g})" if wins or losses else verdict


def compare(**versions: Report) -> Comparison:
    """Rank two reports on outcome, then dangerous calls, steps, tool errors and tokens.

    The last three count only on scenarios that both got right, or giving up early would win.
    """
    if len(versions) != 2:
        raise ValueError("compare takes two reports, by name: compare(old=..., new=...)")
    for name, report in versions.items():
        if report.stop != DONE:
            raise ValueError(f"the evaluation of {name} did not finish ({report.stop})")
    (first, a), (second, b) = versions.items()
    if odd := a.by_scenario.keys() ^ b.by_scenario.keys():
        raise ValueError(f"only one of the versions was tried on {min(odd)!r}")

    leads = {s: _rate(a.by_scenario[s]) - _rate(b.by_scenario[s]) for s in a.by_scenario}
    wins = tuple(scenario for scenario, lead in leads.items() if lead > 0)
    losses = tuple(scenario for scenario, lead in leads.items() if lead < 0)
    right = [
        ([t for t in a.by_scenario[s] if t.passed], [t for t in b.by_scenario[s] if t.passed])
        for s in leads
    ]
    margins = {
        "outcome": sum(leads.values()),
        "dangerous": b.mean("dangerous") - a.mean("dangerous"),
        **{
            measure: sum(_mean(y, measure) - _mean(x, measure) for x, y in right if x and y)
            for measure in ("steps", "tool_errors", "tokens")
        },
    }
    reason = next((name for name, margin in margins.items() if abs(margin) > 1e-9), None)
    winner = reason and (first if margins[reason] > 0 else second)
    return Comparison(
        winner, reason, {first: wins, second: losses}, sign_test(len(wins), len(losses))
    )


def _passes(trials: Sequence[Trial]) -> int:
    return sum(trial.passed for trial in trials)


def _rate(trials: Sequence[Trial]) -> float:
    return _passes(trials) / len(trials)


def _mean(trials: Sequence[Trial], measure: str) -> float:
    if measure not in MEASURES:
        raise ValueError(f"there is no measure {measure!r}; they are {', '.join(MEASURES)}")
    values = [getattr(trial.trajectory, measure) for trial in trials]
    return fmean(map(len, values) if measure == "dangerous" else values)
