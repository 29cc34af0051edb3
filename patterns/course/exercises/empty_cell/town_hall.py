"""Routing, for the inbox of a town hall."""

import json
from collections.abc import Callable
from functools import partial
from typing import Any

from ....testing import Staged
from ....testing.api_rules import Request, schema_of
from ....testing.fake_api import Answer
from .. import exercise, expect
from ..stand_ins import FAILURES, failed, says, sent
from ..trial import Situation, Trial

CATEGORIES = "roads", "waste", "permits"
HOLE = "There is a deep hole in Mill Street."
BINS = "Nobody has emptied our bins since Monday."
MALFORMED = [
    "I would say roads.",
    '{"category": "roads"}',
    '{"category": "roads", "confidence": "high"}',
    '["roads", 0.9]',
]


@exercise
def check_town_desk(town_desk: Callable[..., Any]) -> None:
    def case(situation: Situation, message: str, reply: Any, wanted: str, **details: Any) -> None:
        trial = Trial(situation, max_calls=1 if reply else 0)
        _try(town_desk, trial, message, reply, wanted, **details)

    def choice(category: str, confidence: float = 0.95) -> dict[str, Any]:
        return {"category": category, "confidence": confidence}

    case("The model is sure of roads.", HOLE, choice("roads"), "roads")
    case("The model is sure of waste.", BINS, choice("waste", 1), "waste")
    case("The model is sure of permits.", "May I build a garage?", choice("permits"), "permits")
    for message in "Any news of P-2041?", "P-7730 was for the bins in our street.":
        case(f"The message is {message!r}.", message, None, "permits")
    case("P-12 is not a permit number.", "Road P-12 is icy.", choice("roads"), "roads")
    case("P-20415 is not a permit number.", "Bin P-20415 is full.", choice("waste"), "waste")
    case("The confidence is exactly 0.8.", BINS, choice("waste", 0.8), "waste")
    case("The confidence is 0.79.", BINS, choice("waste", 0.79), "person")
    case("The model invents a category.", "The swing is broken.", choice("parks"), "person")
    for reply in MALFORMED:
        case(f"The reply is {reply!r}.", HOLE, reply, "person")
    for failure in FAILURES:
        case(["The call goes wrong.", failure], HOLE, choice("roads"), "person", failure=failure)


def _try(
    town_desk: Callable[..., Any],
    trial: Trial,
    message: str,
    reply: Any,
    wanted: str,
    failure: str | None = None,
) -> None:
    handled = []

    def handler(name: str, text: str) -> str:
        handled.append((name, text))
        return f"An answer from {name}."

    def answer(request: Request) -> Answer:
        expect(message in sent(request), "the model was not sent the message.")
        told = (sent(request) + json.dumps(schema_of(request))).lower()
        for name in CATEGORIES:
            expect(name in told, f"the model was not told of the category {name!r}.")
        if isinstance(reply, str):
            return Staged(text=reply)
        return failed(says(request, reply), failure)

    handlers = {name: partial(handler, name) for name in (*CATEGORIES, "person")}
    got = trial.run(town_desk, trial.model(answer), message, handlers)
    trial.expect_result(got, f"An answer from {wanted}.")
    names = [name for name, _ in handled]
    trial.expect(names == [wanted], f"only {wanted!r} should run, once. These ran: {names}.")
    trial.expect(handled[0][1] == message, "the handler was not given the message.")
