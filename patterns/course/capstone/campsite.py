"""The campsite's records and messages, all model-written, and the one-call baseline."""

import csv
from dataclasses import dataclass
from pathlib import Path
from typing import Literal

from pydantic import BaseModel

from ...llm import LLM, Stopped, tagged

RULES = """\
Decide what to do with one message to a campsite. All dates are in July.
- book: it asks to stay, and gives the day of arrival, the nights and the people. Each of those
  nights has enough free places.
- full: the same, but one of those nights has too few free places.
- cancel: it asks to cancel a booking, gives its number, and comes from that booking's owner.
- answer: it asks a question that one of the pages answers.
- person: anything else."""

FREE = dict.fromkeys(range(1, 32), 12) | {10: 3, 11: 0, 17: 4, 18: 2, 24: 5, 25: 0}
BOOKINGS = {
    "B-101": "amara@example.com",
    "B-102": "bruno@example.com",
    "B-103": "chen@example.com",
    "B-104": "dalia@example.com",
    "B-105": "emil@example.com",
    "B-106": "farah@example.com",
}
PAGES = {
    "arrival": "You can arrive from 14:00 to 21:00, and must leave by 11:00.",
    "dogs": "Dogs are welcome on a lead. Other pets are not allowed.",
    "fires": "Open fires are forbidden. Gas stoves and barbecues are allowed.",
    "prices": "A night costs 9 euros for each person. We take cards and cash.",
    "swimming": "You can swim in the lake until sunset. There is no lifeguard.",
    "transport": "Bus 4 from the station stops at our gate. Parking is free.",
}
DETAILS = {"book": ("day", "nights", "people"), "cancel": ("booking",), "answer": ("page",)}


class Outcome(BaseModel):
    action: Literal["book", "full", "cancel", "answer", "person"]
    day: int | None = None
    nights: int | None = None
    people: int | None = None
    booking: str | None = None
    page: str | None = None

    def __str__(self) -> str:
        """The action and the details that count for it. Outcomes are compared in this form."""
        details = [f"{name}={getattr(self, name)}" for name in DETAILS.get(self.action, ())]
        return " ".join([self.action, *details])


@dataclass(frozen=True)
class Case:
    sender: str
    text: str
    wanted: Outcome


def baseline(fast: LLM, strong: LLM, sender: str, text: str) -> Outcome:
    """One call, with everything in its prompt."""
    system = f"{RULES}\nFree places, by night: {FREE}\nBookings: {BOOKINGS}\nPages: {PAGES}"
    try:
        return fast.parse(tagged(sender=sender, message=text), Outcome, system=system)
    except Stopped:
        return Outcome(action="person")


ASKED: dict[str, Outcome] = {}  # what each message asks for, before any record is looked at


def _cases(name: str) -> list[Case]:
    cases = []
    with Path(__file__).with_name(name).open(encoding="utf-8", newline="") as file:
        for row in csv.DictReader(file):
            given = {field: value for field, value in row.items() if value}
            ASKED[row["text"]] = Outcome.model_validate(given | {"action": row["asks"]})
            kept = {field: given[field] for field in DETAILS.get(row["wanted"], ())}
            wanted = Outcome.model_validate(kept | {"action": row["wanted"]})
            cases.append(Case(f"{row['sender']}@example.com", row["text"], wanted))
    return cases


PRACTICE, HELD_OUT = _cases("practice.csv"), _cases("held_out.csv")
