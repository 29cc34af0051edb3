"""Checks for lesson 07."""

from collections.abc import Callable, Sequence
from pathlib import Path
from tempfile import TemporaryDirectory

from ...blocks.read_only import select
from ...evaluator import Refinement, Round, Verdict
from ...llm import DONE
from ..data.sales_report import SLY_QUERY, Case
from . import exercise, expect

Judge = Callable[[str], Verdict]


@exercise
def check_short_first(short_first: Callable[[Judge, int], Judge]) -> None:
    seen, facts = [], Verdict(passed=False, score=0.2, feedback="Give the date.")

    def expensive_judge(draft: str) -> Verdict:
        seen.append(draft)
        return facts

    judge = short_first(expensive_judge, 5)
    long = judge("one two three four five six seven")
    expect(not seen, "a draft of 7 words, with a limit of 5, still went to the expensive judge.")
    expect(not long.passed, "a draft over the limit passed.")
    expect(
        "7" in long.feedback and "5" in long.feedback, "give the count and the limit, in digits."
    )
    expect(long.score <= 0, "a draft whose facts nobody checked should score no more than 0.")
    expect(
        judge("one two three four five") == facts,
        "a draft at the limit should get the expensive judge's verdict.",
    )


@exercise
def check_case(case: Case) -> None:
    def spent(name: str) -> int:
        paid = {id: fee for id, who, status, fee in case.orders if (who, status) == (name, "paid")}
        return sum(paid.values()) + sum(n * price for id, n, price in case.lines if id in paid)

    right = [(name, spent(name)) for name in sorted(case.customers)]
    expect(case.expected == right, f"for these rows the right report is {right}.")
    with TemporaryDirectory() as folder:
        got = select(case.save(Path(folder)), SLY_QUERY)
    expect(got != right, "SLY_QUERY gets this case right too.")


@exercise
def check_passed_by(passed_by: Callable[[Sequence[Refinement], int], float]) -> None:
    failed, passed = Round("Bad.", Verdict(passed=False)), Round("Good.", Verdict(passed=True))
    results = [
        Refinement(DONE, "Good.", (passed,)),
        Refinement(DONE, "Good.", (failed, passed)),
        Refinement(DONE, "Good.", (failed, passed)),
        Refinement("round_limit", None, (failed, failed, failed)),
        Refinement("timeout", None, (Round("Unjudged.", None),)),
    ]
    story = "Of five runs, one passes in round 1, two in round 2, one never, and one times out."
    for rounds, share in (1, 0.2), (2, 0.6), (3, 0.6):
        got = passed_by(results, rounds)
        expect(
            abs(got - share) < 1e-9, f"the share by round {rounds} is {share}, not {got}.", story
        )
