"""A need is a search by description, and a remark hints at what a search should find."""

from ...facts import UNITS
from .clauses import Clause

REMARKS = ("need", "aside")
DECISIONS = ("add", "set", "checkout", "yes")


def with_needs(clauses: list[Clause]) -> list[Clause]:
    hints = [word for clause in clauses for word in _hints(clause)]
    asked = [c.mention for c in clauses if c.intent not in (*REMARKS, "other", "thanks", "greet")]
    named = [said for said in asked if said.place or any(term.titled for term in said.nouns)]
    decides = any(clause.intent in DECISIONS for clause in clauses)
    for clause in clauses:
        said, intent = clause.mention, clause.intent
        said.hints = hints + said.topic
        limits = said.amounts or said.feature or said.options or said.has("something")
        cares = intent == "aside" and said.feature in UNITS and not decides
        vague = intent == "search" and said.has("something") and (said.topic or said.has("for"))
        if intent == "need" and named and not limits:  # it says what the goods are for
            clause.intent = "aside"
            named[0].unwanted += said.unwanted
        elif intent == "need" or cares or vague:
            clause.intent, said.roles = "search", said.roles | {"need"}
            if said.unwanted == said.text:  # "nothing with leather"
                said.terms, said.unknown, said.text = [], [], []
    return clauses


def _hints(clause: Clause) -> list[str]:
    said = clause.mention
    if clause.intent in REMARKS and not said.unwanted:
        return said.topic + said.text
    return said.topic if clause.intent in (*REMARKS, "search", "browse") else []
