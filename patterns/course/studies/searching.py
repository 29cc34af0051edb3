"""Does an agent that searches get more right than one search? The questions are model-written."""

import re
from functools import partial
from typing import NamedTuple

from ...agent import Agent, Run
from ...augmented import CITATION, Answer, answer
from ...blocks.retrieval import Index
from ...runtime import Models
from ...tools import tool
from ..data.staff_notes import NOTES

SYSTEM = "Answer from the shop's notes, in one short sentence."
MUST_SEARCH = f"""{SYSTEM}
You know nothing about the shop, so always call search first.
If the notes do not answer the question, search again with what you have learned."""
MAX_STEPS = 4
find = partial(Index(en=NOTES).search, k=2)


class Case(NamedTuple):
    kind: str
    question: str
    fact: str  # a pattern for what a right answer says


CASES = [
    Case("one note", "How much is gift wrapping?", r"3[.,]50?\b"),
    Case("two notes", "How long is the warranty on Pulse earbuds?", r"\b30\b|thirty"),
    Case("other words", "¿Tienen descuento para estudiantes?", r"\b12\b|doce"),
    Case("one note", "Where does Norvia do repairs?", r"Bilbao"),
    Case("two notes", "Where is the Brick charger repaired?", r"Bremen"),
    Case("other words", "What do you charge for fast shipping?", r"8[.,]90?\b"),
    Case("one note", "How long do you keep a pickup order?", r"\b9\b|nine"),
    Case("two notes", "What warranty does the Shell case have?", r"\b42\b|forty-two"),
    # MUST_SEARCH was written after reading replies to those eight, and before any to these.
    Case("other words", "¿Cuánto cuesta envolver un regalo?", r"3[.,]50?\b"),
    Case("one note", "Who makes the Orbit watch?", r"Norvia"),
    Case("two notes", "In which city are Pulse earbuds repaired?", r"porto"),
    Case("other words", "I'm at university. Do I pay less?", r"\b12\b|twelve"),
]


@tool
def search(query: str) -> str:
    """Search the notes by English keywords. If a fact is still missing, search again."""
    return "\n".join(passage.text for passage in find(query)) or "Nothing found. Try other words."


class Trial(NamedTuple):
    case: Case
    once: Answer  # one search, made by our code
    may: Run  # an agent that has the tool
    must: Run  # the same agent, told to use it


def is_right(case: Case, result: Answer | Run) -> bool:
    return bool(re.search(case.fact, CITATION.sub("", result.output or ""), re.IGNORECASE))


def trial(models: Models, case: Case) -> Trial:
    def agent(system: str) -> Run:
        return Agent(models.fast, [search], system=system, max_steps=MAX_STEPS).run(case.question)

    once = answer(models.fast, case.question, system=SYSTEM, retrieve=find)
    return Trial(case, once, agent(SYSTEM), agent(MUST_SEARCH))
