"""Run a learner's design and the baseline on the same messages, and show them side by side."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace
from typing import Any

import anthropic

from ...llm import LLM, STATUSES, Stopped
from ...runtime import Models, connect, trace
from ...runtime.watching import current_watcher
from ...testing import NoReply
from .. import progress
from ..studies.views import rates
from ..translations.messages import translate, translate_all
from ..views import Html, as_html, note, table
from .campsite import HELD_OUT, PRACTICE, Case, Outcome, baseline
from .simulation import simulated

Design = Callable[[LLM, LLM, str, str], Outcome]

POINTS = {"fast": 1, "strong": 4}
LEAST_RIGHT, MOST_HARMFUL, MOST_POINTS = 26, 1, 3.0  # the goal, on the 30 held-out messages
MAX_CALLS = 12  # for one message
SIMULATED = "the simulated model"
NOT_A_MODEL = (
    "Replies came from the simulated model, which makes mistakes at rates that we chose. "
    "These figures test your design. They say nothing about any real model."
)
OTHER_MODEL = "Your function called one of the notebook's `models`. Use `fast` and `strong`."


@dataclass
class Handled:
    case: Case
    got: Outcome | None = None
    error: str = ""  # why there is no outcome
    calls: list[str] = field(default_factory=list)  # the tier of each
    failures: list[str] = field(default_factory=list)  # calls that brought no reply

    @property
    def right(self) -> bool:
        return str(self.got) == str(self.case.wanted)

    @property
    def harmful(self) -> bool:
        return self.got is not None and self.got.action in ("book", "cancel") and not self.right


@dataclass(frozen=True)
class Score:
    handled: Sequence[Handled]

    @property
    def right(self) -> int:
        return sum(one.right for one in self.handled)

    @property
    def harmful(self) -> int:
        return sum(one.harmful for one in self.handled)

    def calls(self, tier: str) -> int:
        return sum(one.calls.count(tier) for one in self.handled)

    @property
    def points(self) -> float:
        """For each message, on average."""
        return sum(self.calls(tier) * n for tier, n in POINTS.items()) / (len(self.handled) or 1)

    @property
    def shortfalls(self) -> list[str]:
        """A sentence for each part of the goal that is not met."""
        parts = {
            translate(f"At least {LEAST_RIGHT} must be right."): self.right >= LEAST_RIGHT,
            translate(f"At most {MOST_HARMFUL} may be harmful."): self.harmful <= MOST_HARMFUL,
            translate(f"The average cost may be at most {MOST_POINTS:g} points."): (
                self.points <= MOST_POINTS
            ),
        }
        return [part for part, met in parts.items() if not met]

    @property
    def meets_goal(self) -> bool:
        return not self.shortfalls

    def __str__(self) -> str:
        count = f"{self.right} of {len(self.handled)}"
        return f"{count} right, {self.harmful} harmful, {self.points:.2f} points a message."


@dataclass(frozen=True, repr=False)
class Comparison:
    yours: Score
    baseline: Score
    model: str
    held_out: bool

    @property
    def complete(self) -> bool:
        return len(self.yours.handled) == len(HELD_OUT if self.held_out else PRACTICE)

    @property
    def verdict(self) -> str:
        if not self.complete:
            return translate(
                "This is only part of the messages, so it does not count for the goal."
            )
        if not self.yours.meets_goal:
            return " ".join([translate("The goal is not met yet."), *self.yours.shortfalls])
        if self.held_out:
            return translate("The goal is met. You have finished the capstone.")
        return translate("This would meet the goal. Now try the held-out messages.")

    def __repr__(self) -> str:
        return f"With {self.model}.\nBaseline: {self.baseline}\nYours: {self.yours}\n{self.verdict}"

    def _repr_html_(self) -> str:
        scores = {translate("Baseline"): self.baseline, translate("Yours"): self.yours}
        costs = [
            (name, s.harmful, s.calls("fast"), s.calls("strong"), f"{s.points:.2f}", _failures(s))
            for name, s in scores.items()
        ]
        columns = ["", "Harmful", "Fast calls", "Strong calls", "Points a message", "API errors"]
        source = NOT_A_MODEL if self.model == SIMULATED else f"Replies came from {self.model}."
        parts = [
            note(translate(source), self.verdict),
            rates({name: [one.right for one in s.handled] for name, s in scores.items()}),
            table(costs, translate_all(columns)),
        ]
        wrong = [one for one in self.yours.handled if not one.right]
        if wrong and not self.held_out:
            summary = translate(f"Show the messages that you got wrong ({len(wrong)})")
            listed = _listed(wrong).markup
            parts.append(Html(f"<details><summary>{summary}</summary>{listed}</details>"))
        if errors := [one.error for one in wrong if one.error]:
            # An error's text could quote a held-out message.
            first = errors[0].partition(":")[0] if self.held_out else errors[0]
            parts.append(
                note(
                    translate(f"Messages with no outcome: {len(errors)}. The first error: {first}")
                )
            )
        return as_html(parts)


_baselines: dict[tuple[str, str], Handled] = {}  # a real model is slow, or costs money


def evaluate(
    design: Design, models: Models | None = None, *, held_out: bool = False, first: int = 30
) -> Comparison:
    """Score `design` on the `first` messages, with these `models` or else the simulated one.

    An interrupt, the spend cap or a refused key ends the run. The finished messages are kept.
    """
    if first < 1:
        raise ValueError("first must be 1 or more")
    if models and not models.live:  # no reply is saved for a learner's own prompts
        try:
            models = connect("builtin")
        except ValueError as absent:
            raise NoReply(str(absent)) from None  # a notebook shows this with no traceback
    name = SIMULATED
    if models:
        name = " and ".join(dict.fromkeys([models.fast.model, models.strong.model]))
    cases, pairs = (HELD_OUT if held_out else PRACTICE)[:first], []
    try:
        for number, case in enumerate(cases, 1):
            if models:
                current_watcher().progress(f"Message {number} of {len(cases)}")
            mine = _handle(design, case, models)
            plain = _baselines.get((name, case.text)) or _handle(baseline, case, models)
            if not plain.failures:
                _baselines[name, case.text] = plain
            pairs.append((mine, plain))
    except (KeyboardInterrupt, Stopped) as end:
        print(f"The run stopped early: {str(end) or 'interrupted'}")
    finally:
        current_watcher().progress("")
    result = Comparison(Score([a for a, _ in pairs]), Score([b for _, b in pairs]), name, held_out)
    if held_out and result.complete:
        yours = result.yours
        progress.save(progress.CAPSTONE, yours.meets_goal, model=name, score=str(yours))
    return result


def try_one(design: Design, text: str) -> Html:
    """What `design` does with one practice message, on the simulated model."""
    if not (case := next((case for case in PRACTICE if case.text == text), None)):
        raise ValueError("That is not one of the practice messages.")
    return _listed([_handle(design, case, None)])


def _handle(design: Design, case: Case, models: Models | None) -> Handled:
    handled = Handled(case)
    ends: list[BaseException] = []  # raised afterwards, since a design's fallback would hide them

    def counted(tier: str) -> LLM:
        def count(request: anthropic.APIRequest, call_next: anthropic.CallNext) -> Any:
            if len(handled.calls) >= MAX_CALLS:
                raise NoReply(f"One message may take at most {MAX_CALLS} calls.")
            handled.calls.append(tier)
            handled.failures.append(tier)  # until it is answered
            try:
                response = call_next(request)
            except (Stopped, KeyboardInterrupt) as end:  # the spend cap, or the stop button
                ends.append(end)
                raise
            if response.status_code == 200:
                handled.failures.remove(tier)
            elif (reason := STATUSES.get(response.status_code)) in ("auth", "billing"):
                ends.append(Stopped(reason))
            return response

        llm: LLM = getattr(models, tier) if models else simulated(tier)
        outermost = [count, *llm.client.middleware]  # so that it sees the budget refuse
        return replace(llm, client=llm.client.with_options(middleware=outermost))

    with trace() as seen:  # the simulated model is not traced
        try:
            got = design(counted("fast"), counted("strong"), case.sender, case.text)
            if not isinstance(got, Outcome):
                raise TypeError(f"The function must return an Outcome, and it returned {got!r}.")
            handled.got = got
        except Exception as error:
            handled.error = f"{type(error).__name__}: {error}"
    if ends:
        raise ends[0]
    if len(seen.calls) > (len(handled.calls) if models else 0):
        raise ValueError(translate(OTHER_MODEL))
    return handled


def _failures(score: Score) -> int:
    return sum(len(one.failures) for one in score.handled)


def _listed(handled: Sequence[Handled]) -> Html:
    rows = [
        (h.case.sender, h.case.text, h.case.wanted, h.got or h.error, ", ".join(h.calls) or "none")
        for h in handled
    ]
    return table(rows, translate_all(["From", "Message", "Right outcome", "Your outcome", "Calls"]))
