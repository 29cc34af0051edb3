"""Parallelization, in a school kitchen."""

from collections.abc import Callable, Mapping
from contextlib import nullcontext
from typing import Any

from ....testing import Staged
from ....testing.api_rules import Request, schema_of
from ....testing.fake_api import Answer
from .. import exercise, expect
from ..stand_ins import FAILURES, Overlap, failed, says, sent
from ..trial import Situation, Trial

# No recipe names an allergen, so that a name in a request says which one is asked about.
STEW = "Mussels in white wine, with a spoon of tahini."
SALAD = "Grated carrot, with a Dijon dressing."
IN_STEW = {"sesame": "yes", "lupin": "no", "molluscs": "yes", "celery": "no", "sulphites": "yes"}
IN_SALAD = {"celery": "no", "mustard": "yes", "sesame": "no"}


@exercise
def check_find_allergens(find_allergens: Callable[..., Any]) -> None:
    def case(situation: Situation, recipe: str, truth: Mapping[str, str], **details: Any) -> None:
        _try(find_allergens, Trial(situation), recipe, truth, **details)

    overlap = Overlap()
    case("Every call works.", STEW, IN_STEW, overlap=overlap)
    expect(overlap.peak > 1, "the calls ran one after another. Run them at the same time.")
    expect(overlap.peak <= 3, f"{overlap.peak} calls ran at once, and the limit is 3.")
    case("The replies are 'Yes.' and 'No.'.", SALAD, IN_SALAD, style=lambda w: f"{w.title()}.")
    for reply in "Not sure.", "I do not know.", "Yes and no.":
        case(f"The reply about celery is {reply!r}.", SALAD, IN_SALAD, trouble=reply)
    for failure in FAILURES:
        case(["The call about celery goes wrong.", failure], STEW, IN_STEW, trouble=failure)


def _try(
    find_allergens: Callable[..., Any],
    trial: Trial,
    recipe: str,
    truth: Mapping[str, str],
    overlap: Overlap | None = None,
    style: Callable[[str], str] = str,
    trouble: str | None = None,
) -> None:
    asked = []

    def answer(request: Request) -> Answer:
        text = sent(request)
        expect(recipe in text, "a call was not sent the recipe.")
        named = [allergen for allergen in truth if allergen in text.lower()]
        expect(len(named) == 1, f"each call should name one allergen, but one named {named}.")
        asked.append(allergen := named[0])
        # The first call ends last, which shows a result that is in the order of arrival.
        hold = 0.3 if allergen == next(iter(truth)) else 0.1
        with overlap.call(hold) if overlap else nullcontext():
            word = truth[allergen]
            reply = says(request, word if schema_of(request) else style(word), yes=word == "yes")
        if allergen == "celery" and trouble:
            return failed(reply, trouble) if trouble in FAILURES else Staged(text=trouble)
        return reply

    got = trial.run(find_allergens, trial.model(answer), recipe, [*truth])
    trial.expect_result(got, {**truth, "celery": "unknown"} if trouble else truth)
    trial.expect(list(got) == [*truth], f"the order should be {[*truth]}, not {list(got)}.")
    for allergen in truth:
        count, may_retry = asked.count(allergen), trouble and allergen == "celery"
        trial.expect(
            count == 1 or count and may_retry, f"{allergen} needs one call, and you made {count}."
        )
