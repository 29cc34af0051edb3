"""A simulated model, for learners who have no real one. It knows the answers, and spoils some.

Its mistakes depend on the message and on how often it was asked, never on the prompt's wording.
So a score can't be raised by rewording, and only the order of parallel calls can change it.
"""

import json
from collections import Counter
from collections.abc import Iterator, Sequence
from random import Random
from threading import Lock
from typing import Any

from ...llm import LLM
from ...testing import NoReply, api_error, scripted
from ...testing.api_rules import Request, Schema, schema_of
from ...testing.fake_api import Answer
from ..exercises.stand_ins import sent
from .campsite import ASKED, BOOKINGS, DETAILS, HELD_OUT, PAGES, PRACTICE, Outcome

# How many of each 30 messages. They are dealt, not drawn, so that neither part is easier by luck.
MISREADS = {"fast": 7, "strong": 1}  # other messages at each try
OUTAGES = 1
HABITS = {"fast": 1, "strong": 0}  # the same messages at every try
ACTIONS = "book", "cancel", "answer", "person"
OTHER_NAMES = "category", "label"  # as `by_model` and `vote` ask for an action or a page

NO_TOOLS = "The simulated model can't use tools. Call them from your code, or use a real model."
NO_MESSAGE = "The simulated model needs the whole text of one of the campsite's messages."


def simulated(tier: str) -> LLM:
    times_asked, lock = Counter[str](), Lock()

    def answer(request: Request) -> Answer:
        if request.get("tools"):
            raise NoReply(NO_TOOLS)
        text = _message_in(request)
        with lock:
            times_asked[text] += 1
            turn = f"{tier} {times_asked[text]}"
        place, luck = _place(text, turn), Random(f"{turn} {text}")
        if place < OUTAGES:
            return api_error(529, "a simulated outage")
        reading = ASKED[text].model_dump() | {"confidence": luck.choice([0.7, 0.9, 0.9, 0.95, 1])}
        if _place(text, tier) < HABITS[tier]:
            reading |= _mistake(ASKED[text], Random(text))
        elif place < OUTAGES + MISREADS[tier]:
            reading |= _mistake(ASKED[text], luck)
        schema = schema_of(request)
        return dict(_fields(schema, schema, reading)) if schema else json.dumps(reading)

    return scripted(answer)


def _place(text: str, seed: str) -> int:
    """Where a message comes when its part is shuffled."""
    parts = ([case.text for case in part] for part in (PRACTICE, HELD_OUT))
    texts = next(part for part in parts if text in part)
    Random(seed).shuffle(texts)
    return texts.index(text)


def _message_in(request: Request) -> str:
    """The last one, since a prompt may begin with others as examples."""
    text = sent(request)
    places = {m: max(text.rfind(m), text.rfind(json.dumps(m)[1:-1])) for m in ASKED}
    message = max(places, key=places.__getitem__)
    if places[message] < 0:
        raise NoReply(NO_MESSAGE)
    return message


def _mistake(asked: Outcome, luck: Random) -> dict[str, Any]:
    field = luck.choice(["action", *DETAILS.get(asked.action, ())])
    right = getattr(asked, field)
    names = {"action": ACTIONS, "booking": [*BOOKINGS], "page": [*PAGES]}.get(field)
    options: Sequence[object] = names or [max(1, (right or 2) + step) for step in (-2, -1, 1, 2)]
    wrong = luck.choice([option for option in options if option != right])
    return {field: wrong, "confidence": luck.choice([0.5, 0.6, 0.7, 0.95])}


def _fields(part: Schema, root: Schema, reading: dict[str, Any]) -> Iterator[tuple[str, Any]]:
    for name, field in part.get("properties", {}).items():
        forms = [
            root["$defs"][form["$ref"].rpartition("/")[2]] if "$ref" in form else form
            for form in field.get("anyOf", [field])
        ]
        kind, choices = forms[0].get("type"), forms[0].get("enum", ())
        known = name
        if name in OTHER_NAMES:
            known = "page" if PAGES.keys() & choices else "action"
        if known in reading:
            value = reading[known]
            if value is None and not any(form.get("type") == "null" for form in forms):
                value = "" if kind == "string" else 0
            if value and choices and value not in choices and not {*choices} & {*ACTIONS, *PAGES}:
                raise NoReply(f"The simulated model does not know these choices: {choices}.")
            yield name, value
        elif kind == "object":
            yield name, dict(_fields(forms[0], root, reading))
        elif kind == "string" and not choices:  # such as a reason
            yield name, "Simulated."
        else:
            raise NoReply(f"The simulated model has no field {name!r}. It has: {[*reading]}.")
