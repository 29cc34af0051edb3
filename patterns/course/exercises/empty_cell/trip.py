"""Orchestrator-workers, at a travel agency."""

from collections.abc import Callable, Sequence
from contextlib import nullcontext
from typing import Any

from ....testing import Staged
from ....testing.api_rules import Request, schema_of
from ....testing.fake_api import Answer
from .. import exercise, expect
from ..stand_ins import FAILURES, Overlap, failed, says, sent
from ..trial import Situation, Trial

WISH = "A week of markets and old streets, without a car."
GUIDES = {
    "Porto": "Trams run along the river, and the covered market opens at eight.",
    "Ghent": "The centre is closed to cars, and flowers are sold on Sundays.",
    "Turin": "Covered walks lead to a very large open market.",
    "Graz": "Farmers sell fruit every morning below the castle hill.",
    "Lyon": "Narrow passages join the old streets of the silk workers.",
}
QUESTIONS = {city: f"What can be seen on foot on day {n}?" for n, city in enumerate(GUIDES, 1)}
REPORTS = {city: f"Allow {n} hours for the walk." for n, city in enumerate(GUIDES, 2)}
MALFORMED = ["Go to Porto.", '{"subtasks": [{"city": "Porto"}]}', '{"cities": ["Porto"]}']


@exercise
def check_plan_trip(plan_trip: Callable[..., Any]) -> None:
    def case(situation: Situation, plan: Sequence[str], **details: Any) -> None:
        _try(plan_trip, Trial(situation), plan, **details)

    overlap, two = Overlap(), ["Ghent", "Porto"]
    case("The plan has two subtasks.", two, overlap=overlap)
    expect(overlap.peak > 1, "the workers ran one after another. Run them at the same time.")
    case("The plan has one subtask.", ["Lyon"])
    case("The plan has four subtasks.", ["Turin", "Graz", "Lyon", "Porto"])
    case("The plan is empty.", [], valid=False)
    case("The plan has five subtasks.", [*GUIDES], valid=False)
    case("The plan names a city that has no guide.", ["Porto", "Atlantis"], valid=False)
    case("The plan names a city twice.", ["Porto", "Graz", "Porto"], valid=False)
    for reply in MALFORMED:
        case(f"The plan is {reply!r}.", reply, valid=False)
    for failure in FAILURES:
        case(
            ["The call for the plan goes wrong.", failure],
            two,
            valid=False,
            failures={"plan": failure},
        )
        case(["One worker's call goes wrong.", failure], two, failures={"Porto": failure})
        case(
            ["The call for the synthesis goes wrong.", failure],
            two,
            failures={"synthesis": failure},
        )


def _try(
    plan_trip: Callable[..., Any],
    trial: Trial,
    plan: Sequence[str],  # the cities, or a malformed reply
    valid: bool = True,
    failures: dict[str, str] | None = None,
    overlap: Overlap | None = None,
) -> None:
    failing, worked = failures or {}, list[str]()
    synthesis = f"Visit {', then '.join(plan)}."

    def lead(request: Request) -> Answer:
        text = sent(request)
        expect(WISH in text, "a call to `lead` was not sent the wish.")
        if worked:
            expect("Porto" not in failing, "you asked for a synthesis, but a report is missing.")
            for city in plan:
                expect(REPORTS[city] in text, f"the synthesis was not sent the report on {city}.")
            return failed(says(request, synthesis), failing.get("synthesis"))
        for city, guide in GUIDES.items():
            told = city in f"{text} {schema_of(request)}"
            expect(told, f"the planner was not told that there is a guide to {city}.")
            expect(guide not in text, "the planner was sent a guide's text. Send only the names.")
        if isinstance(plan, str):
            return Staged(text=plan)
        subtasks = [
            {"question": QUESTIONS.get(city, "Where?") + " And at night?" * plan[:n].count(city)}
            | {"city": city}
            for n, city in enumerate(plan)
        ]
        return failed(says(request, {"subtasks": subtasks}), failing.get("plan"))

    def worker(request: Request) -> Answer:
        text = sent(request)
        expect(valid, "a worker was called. Check the plan before any work begins.")
        cities = [city for city, guide in GUIDES.items() if guide in text]
        expect(len(cities) == 1, f"a worker should be sent one guide, but it got {len(cities)}.")
        [city] = cities
        expect(city in plan, f"a worker read about {city}, which is not in the plan.")
        expect(QUESTIONS[city] in text, "a worker was not sent its subtask's question.")
        expect(city not in worked or city in failing, f"two workers read about {city}.")
        worked.append(city)
        with overlap.call() if overlap else nullcontext():
            return failed(says(request, REPORTS[city]), failing.get(city))

    got = trial.run(plan_trip, trial.model(lead), trial.model(worker), WISH, dict(GUIDES))
    trial.expect_result(got, synthesis if valid and not failing else None)
