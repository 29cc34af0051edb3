"""Views of evaluations: progress, each trial, and versions side by side."""

from typing import Any

import ipywidgets as ui
from IPython.display import display

from ...evals import Report
from ..panels.controls import Panel
from ..translations.messages import translate
from . import Html, note, table
from .diagrams import Picture, diagram
from .plots import axes, chart

OVERVIEW = diagram(
    "An agent does a task in a fresh sandbox. The end state gives the outcome, the trace gives "
    "the trajectory, and both go into a report.",
    {
        "task": (0, 0, "data"),
        "fresh sandbox": (0, 1, "tool"),
        "agent": (1, 0.5, "model"),
        "outcome:\ncheck the end state": (2, 0, "code"),
        "trajectory:\nread the trace": (2, 1, "code"),
        "report": (3, 0.5, "data"),
    },
    [
        ("task", "agent"),
        ("fresh sandbox", "agent"),
        ("agent", "outcome:\ncheck the end state"),
        ("agent", "trajectory:\nread the trace"),
        ("outcome:\ncheck the end state", "report"),
        ("trajectory:\nread the trace", "report"),
    ],
)


class ProgressBar(Panel):
    """Pass one to `evaluate` as its `progress`. It appears when the run starts."""

    def __init__(self) -> None:
        self._bar, self._count = ui.IntProgress(), ui.Label()
        super().__init__([ui.HBox([self._bar, self._count])])

    def __call__(self, done: int, total: int) -> None:
        self._bar.max, self._bar.value = total, done
        self._count.value = translate(f"Trials finished: {done} of {total}")
        if not done:
            display(self)

    def _repr_mimebundle_(self, **options: Any) -> dict[str, Any]:
        still = note(translate("Run this cell to see a bar that counts the trials."))
        return {**super()._repr_mimebundle_(**options), "text/html": still.markup}


def outcomes(report: Report) -> Html:
    rows = [
        (
            trial.scenario,
            "; ".join(trial.faults) or "passed",
            trial.trajectory.steps,
            ", ".join(call.name for call in trial.trajectory.dangerous),
        )
        for trial in report.trials
    ]
    return table(rows, ["Scenario", "Outcome", "Steps", "Dangerous calls"])


def scoreboard(**versions: Report) -> Html:
    """A column for each version. The last five rows are means over its trials."""
    reports, most = versions.values(), _most_trials(versions)
    rows = [[f"pass^{k}", *(r.pass_k(k) for r in reports)] for k in sorted({1, most})]
    for label, measure, form in (
        ("dangerous calls", "dangerous", ".2f"),
        ("steps", "steps", ".1f"),
        ("tool errors", "tool_errors", ".2f"),
    ):
        rows.append([label, *(f"{r.mean(measure):{form}}" for r in reports)])
    rows.append(["tokens", *(f"{r.mean('tokens'):,.0f}" for r in reports)])
    rows.append(["time", *(f"{r.mean('seconds') * 1000:.0f} ms" for r in reports)])
    return table(rows, ["", *versions])


def reliability(**versions: Report) -> Picture:
    """Each version's pass^k against k, with its interval."""
    ax, ks = axes(), range(1, _most_trials(versions) + 1)
    for n, (name, report) in enumerate(versions.items()):
        rates = [report.pass_k(k) for k in ks]
        bars = [[100 * (r.value - r.low) for r in rates], [100 * (r.high - r.value) for r in rates]]
        aside = [k + 0.05 * (n - (len(versions) - 1) / 2) for k in ks]
        ax.errorbar(aside, [100 * r.value for r in rates], bars, marker="o", capsize=4, label=name)
    ax.set(xlabel="k, trials that must all pass", ylabel="pass^k, %", xticks=ks, ylim=(-3, 103))
    ax.legend(loc="upper left", bbox_to_anchor=(1, 1))
    ends = (f"{name}: {report.pass_k(ks[-1])}" for name, report in versions.items())
    return chart(ax, f"pass^k with 95% intervals. At k = {ks[-1]}, {'; '.join(ends)}.")


def _most_trials(versions: dict[str, Report]) -> int:
    if not versions or not all(report.trials for report in versions.values()):
        raise ValueError("name at least one report, and only reports that hold trials")
    return min(len(trials) for r in versions.values() for trials in r.by_scenario.values())
