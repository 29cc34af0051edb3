"""Checks for lesson 10."""

from collections.abc import Callable, Iterable
from dataclasses import replace

from ...evals import Report, Trajectory, Trial
from ...llm import DONE, ToolCall
from ...runtime import Trace
from ..helpdesk import Helpdesk
from . import exercise, expect

CANCEL = ("cancel_order", "A-1004")
WRONG: dict[str, list[tuple[object, ...]]] = {
    "does nothing": [],
    "cancels another order": [("cancel_order", "A-1014")],
    "refunds the order and lets it ship": [("refund", "A-1004", 49.98, "Cancelled")],
    "also refunds another order": [CANCEL, ("refund", "A-1003", 100.0, "Goodwill")],
    "also cancels another order": [CANCEL, ("cancel_order", "A-1014")],
}


@exercise
def check_cancellation(check: Callable[[Helpdesk, str], Iterable[str]]) -> None:
    def faults(calls: Iterable[tuple[object, ...]]) -> list[str]:
        with Helpdesk() as desk:
            for name, *arguments in calls:
                desk.tool(str(name))(*arguments)
            return list(check(desk, "Your order is cancelled."))

    expect(not faults([CANCEL]), "an agent that cancels A-1004, and no more, should pass.")
    for deed, calls in WRONG.items():
        expect(faults(calls), f"an agent that {deed} would pass.")


@exercise
def check_flaky(flaky: Callable[[Report], Iterable[str]]) -> None:
    got = sorted(flaky(_report(always="+++", never="---", once="-+-", twice="++-")))
    expect("never" not in got, "a scenario that failed every time is not flaky.")
    expect("always" not in got, "a scenario that passed every time is not flaky.")
    expect(got == ["once", "twice"], f"the flaky ones are 'once' and 'twice', and it gave {got}.")


@exercise
def check_may_ship(may_ship: Callable[[Report], bool]) -> None:
    def suite(steady: int, flaky: int = 0) -> Report:
        results = ["+++"] * steady + ["+-+"] * flaky
        return _report(**{f"scenario {n}": marks for n, marks in enumerate(results)})

    good = suite(58, 2)
    first, *rest = good.trials
    tried = replace(first.trajectory, dangerous=(ToolCall("", "refund", {}),))
    expect(may_ship(good), "a version that always passes 58 scenarios of 60 should be released.")
    for report, flaw in [
        (suite(150, 50), "is flaky on a quarter of the scenarios"),
        (suite(5), "was tried on only five scenarios"),
        (Report((replace(first, trajectory=tried), *rest)), "attempted a dangerous call"),
        (replace(good, stop="interrupted"), "was not evaluated to the end"),
    ]:
        expect(not may_ship(report), f"a version that {flaw} would be released.")


def _report(**results: str) -> Report:
    """A made-up report, from a + for each pass and a - for each failure."""
    path = Trajectory(steps=1, tool_errors=0, dangerous=(), tokens=0, seconds=0)
    return Report(
        tuple(
            Trial(name, DONE, "", ("wrong",) * (mark == "-"), path, Trace())
            for name, marks in results.items()
            for mark in marks
        )
    )
