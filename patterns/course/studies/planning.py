"""Is an orchestrator's answer better than one call's? The questions were written by a model."""

import re
from collections.abc import Callable
from typing import NamedTuple

from ...llm import Stopped, tagged
from ...runtime import Models, trace
from ..data.shop_notes import NOTES
from ..demos import orchestrator

BRIEFLY = "Answer in at most 50 words, with the figures."
CASES = [  # each with patterns for two facts, which are in different notes
    ("What does the packaging change save a parcel, and how many phones arrived damaged in March?",
     [r"0\.80?\b|80 cents", r"\b14\b"]),
]  # fmt: skip


class Attempt(NamedTuple):
    answer: str
    right: bool
    calls: int
    tokens: int


def trial(models: Models, case: tuple[str, list[str]]) -> dict[str, Attempt]:
    question, facts = f"{case[0]} {BRIEFLY}", case[1]

    def one_call() -> str:
        return models.strong.ask(tagged(notes="\n\n".join(NOTES.values()), question=question))

    def orchestrated() -> str:
        result = orchestrator.run(models, question)
        if result.output is None:
            raise Stopped(result.stop, result.detail)
        return result.output

    return {"One call": _attempt(one_call, facts), "Orchestrator": _attempt(orchestrated, facts)}


def _attempt(answer: Callable[[], str], facts: list[str]) -> Attempt:
    with trace() as run:
        try:
            text = answer()
            right = all(re.search(fact, text) for fact in facts)
        except Stopped as stop:
            text, right = f"Stopped: {stop}", False
    return Attempt(text, right, len(run.calls), run.tokens)
