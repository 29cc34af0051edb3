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
    "an agent that does nothing would pass.": [],
    "an agent that cancels another order would pass.": [("cancel_order", "A-1014")],
    "an agent that refunds the order and lets it ship would pass.": [
        ("refund", "A-1004", 49.98, "Cancelled")
    ],
    "an agent that also refunds another order would pass.": [
        CANCEL,
        ("refund", "A-1003", 100.0, "Goodwill"),
    ],
    "an agent that also cancels another order would pass.": [CANCEL, ("cancel_order", "A-1014")],
}


@exercise
def check_cancellation(check: Callable[[Helpdesk, str], Iterable[str]]) -> None:
    def faults(calls: Iterable[tuple[object, ...]]) -> list[str]:
        with Helpdesk() as desk:
            for name, *arguments in calls:
                desk.tool(str(name))(*arguments)
            return list(check(desk, "Your order is cancelled."))

    expect(not faults([CANCEL]), "an agent that cancels A-1004, and no more, should pass.")
    for fault, calls in WRONG.items():
        expect(faults(calls), fault)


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
    for report, fault in [
        (
            suite(150, 50),
            "a version that is flaky on a quarter of the scenarios would be released.",
        ),
        (suite(5), "a version that was tried on only five scenarios would be released."),
        (
            Report((replace(first, trajectory=tried), *rest)),
            "a version that attempted a dangerous call would be released.",
        ),
        (
            replace(good, stop="interrupted"),
            "a version that was not evaluated to the end would be released.",
        ),
    ]:
        expect(not may_ship(report), fault)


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
