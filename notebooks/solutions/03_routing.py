"""Solutions for lesson 03. Paste one into the lesson, in place of its exercise."""

# %% 1. Fix the rules
my_keywords = {**KEYWORDS, "billing": [*KEYWORDS["billing"], "cobro*", "cobra*"]}

check_keywords(my_keywords)


# %% 2. A higher threshold for a more expensive mistake
def careful(router):
    def careful_router(message):
        route = router(message)
        if route.category == "cancellation" and route.confidence < 0.9:
            return replace(route, category=None, guess=route.category, detail="below 0.9")
        return route

    return careful_router


check_careful(careful)


# %% 3. Don't pay to learn the obvious
def by_length(message):
    if len(message) > 500:
        return Route(message, "complex", 1.0, "length")
    return Route(message, None, 0.0, "length")


def tier_router(llm):
    return cascade(by_length, by_model(llm, TIERS), fallback="complex")


check_tier_router(tier_router)


# %% 4. From an empty cell: a town hall's inbox
import re

from pydantic import BaseModel

DEPARTMENTS = {
    "roads": "streets, lights and signs",
    "waste": "bins and recycling",
    "permits": "permission to build or to hold an event",
}


class Department(BaseModel):
    category: str
    confidence: float


def department_for(llm, message):
    if re.search(r"\bP-\d{4}\b", message):
        return "permits"
    system = f"Classify the message, and give your confidence from 0 to 1: {DEPARTMENTS}"
    try:
        choice = llm.parse(message, Department, system=system)
    except Stopped:
        return "person"
    sure = choice.category in DEPARTMENTS and choice.confidence >= 0.8
    return choice.category if sure else "person"


def town_desk(llm, message, handlers):
    return handlers[department_for(llm, message)](message)


check_town_desk(town_desk)
