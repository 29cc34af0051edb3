"""Prompt chaining, for the labels of a museum."""

import re
from collections.abc import Callable, Sequence
from typing import Any

from ....testing.api_rules import Request
from ....testing.fake_api import Answer
from .. import exercise, expect
from ..stand_ins import FAILURES, failed, says, sent
from ..trial import Situation, Trial

NOTES = "Item from the east store. Brass clock, Geneva, 1887, with 18 bells. Given by a family."
SHORT = "A brass clock with 18 bells, made in Geneva in 1887."
AT_LIMIT = (
    "Made in Geneva in 1887, this brass clock plays a short tune on its 18 bells at every hour."
    " Listen!"
)
ONE_OVER = (
    "This brass clock was made in Geneva in 1887, and it still plays a tune on 18 bells every"
    " single hour."
)
LONG = f"Come closer and look. {ONE_OVER}"
ITALIAN = "Un orologio in ottone con 18 campane, costruito a Ginevra nel 1887."
REORDERED = "Costruito a Ginevra nel 1887, questo orologio suona 18 campane."
NO_YEAR = "Un orologio in ottone con 18 campane, costruito a Ginevra."
NO_BELLS = "Un orologio in ottone con molte campane, costruito a Ginevra nel 1887."
MISSING = {NO_YEAR: "1887", NO_BELLS: "18"}


@exercise
def check_museum_label(museum_label: Callable[..., Any]) -> None:
    def case(situation: Situation, *drafts: Sequence[str], wanted: object, **details: Any) -> None:
        trial = Trial(situation, max_calls=4)
        got = trial.run(museum_label, trial.model(_model(*drafts, **details)), NOTES)
        trial.expect_result(got, wanted)

    both = SHORT, ITALIAN
    case("Both drafts are good.", [SHORT], [ITALIAN], wanted=both)
    case("The label has exactly 20 words.", [AT_LIMIT], [REORDERED], wanted=(AT_LIMIT, REORDERED))
    case("The first label has 21 words.", [ONE_OVER, SHORT], [ITALIAN], wanted=both)
    case("The first translation loses 1887.", [SHORT], [NO_YEAR, ITALIAN], wanted=both)
    case("A translation keeps 1887 but loses 18.", [SHORT], [NO_BELLS, ITALIAN], wanted=both)
    case("Each step needs its retry.", [LONG, SHORT], [NO_YEAR, ITALIAN], wanted=both)
    case("Two labels are too long.", [LONG, ONE_OVER], [ITALIAN], wanted=None)
    case("Two translations lose a number.", [SHORT], [NO_YEAR, NO_BELLS], wanted=None)
    for failure in FAILURES:
        for step, situation in [
            ("label", "The call for the label goes wrong."),
            ("translation", "The call for the translation goes wrong."),
        ]:
            case([situation, failure], [SHORT], [ITALIAN], wanted=None, failures={step: failure})


def _model(
    labels: Sequence[str], translations: Sequence[str], *, failures: dict[str, str] | None = None
) -> Callable[[Request], Answer]:
    """It translates if it is sent a good label, and writes a better draft if it is told why."""
    drafts, failing = {"label": labels, "translation": translations}, failures or {}
    tries = dict.fromkeys(drafts, 0)

    def answer(request: Request) -> Answer:
        text = sent(request)
        good = next((label for label in (SHORT, AT_LIMIT) if label in text), None)
        step = "translation" if good else "label"
        if good:
            expect("label" not in failing, "a label from a call that failed was translated.")
            expect(NOTES not in text, "the translation step was sent the notes as well.")
        elif not tries["label"]:
            expect(NOTES in text, "the first step was not sent the notes.")
        else:
            fault = "the next call was sent neither the notes nor a label that passed its gate."
            expect(NOTES in text, fault)
        tries[step] += 1
        expect(tries[step] <= 2, "a step was tried a third time. Each step gets one retry.")
        first = drafts[step][0]
        if tries[step] == 2 and step not in failing:
            expect(len(drafts[step]) > 1, "a draft passed its gate, but you asked for it again.")
            expect(first in text, "the retry was not sent the rejected draft.")
            reason = MISSING[first] if good else str(len(first.split()))
            rest = text.replace(first, "").replace(good or NOTES, "")
            told = reason in re.findall(r"\d+", rest)
            expect(told or not good, f"the retry was not told that {reason} is missing.")
            expect(told, f"the retry was not told that the label has {reason} words.")
        draft = first if tries[step] == 1 else drafts[step][-1]
        return failed(says(request, draft), failing.get(step))

    return answer
