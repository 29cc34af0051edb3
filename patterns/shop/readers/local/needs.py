"""A need is a search by description, and a remark hints at what a search should find."""

from ...facts import UNITS
from ..matching.mention import Mention
from ..matching.resolver import named
from ..matching.scene import Scene
from .clauses import Clause

MAX_OWNED = 12  # products that "a Samsung" may be
REMARKS = ("need", "aside")
SEEKING = ("search", "browse", "details", "recommend")
DECISIONS = ("add", "set", "checkout", "yes")


def with_needs(clauses: list[Clause]) -> list[Clause]:
    hints = [word for clause in clauses for word in _hints(clause)]
    asked = [c.mention for c in clauses if c.intent not in (*REMARKS, "other", "thanks", "greet")]
    named = [said for said in asked if said.place or any(term.titled for term in said.nouns)]
    decides = any(clause.intent in DECISIONS for clause in clauses)
    inquires = any(clause.intent == "details" for clause in clauses)
    for clause in clauses:
        said = clause.mention
        avoids = clause.intent == "aside" and said.has("nothing") and said.unwanted and not inquires
        intent = "need" if avoids else clause.intent
        said.hints = hints + said.topic
        limits = said.amounts or said.feature or said.options or said.has("something")
        cares = intent == "aside" and said.feature in UNITS and not decides
        vague = intent == "search" and said.has("something") and (said.topic or said.has("for"))
        if intent == "need" and named and not limits:  # it says what the goods are for
            clause.intent, clause.margin = "aside", min(clause.margin, -0.1)
            named[0].unwanted += said.unwanted
        elif intent == "need" or cares or vague:
            clause.intent, said.roles = "search", said.roles | {"need"}
        lacks = said.has("nothing") or said.has("without") and not said.has("not")
        opens_denying = any(word.has("not") for word in clause.words[:3])  # "no tablets?"
        lacks |= intent == "search" and not opens_denying  # "a good camera, no Apple"
        if said.unwanted == said.text and (said.has("need") or lacks and intent in SEEKING):
            said.terms, said.unknown, said.text = [], [], []  # "nothing with leather"
            if said.unwanted and not said.has("pronoun", "definite"):
                clause.intent, said.roles = "search", said.roles | {"need"}
    return clauses


def owned(clauses: list[Clause], scene: Scene) -> list[str]:
    """What an accessory should fit from now on: "I have a Pixel 8a", "a case for my iPhone"."""
    for clause in clauses:
        said = clause.mention
        has = clause.intent == "own" or clause.intent in REMARKS and said.has("mine", "having")
        fitted = clause.sides("fit")[1].nouns if said.has("fit") else []
        terms = said.purpose or (said.nouns if has and not said.has("not") else fitted)
        # Neither "my phone" nor "the 13" says which.
        names = [
            t
            for t in terms
            if t.titled and t.kind not in ("goods", "trait") and not min(t.keys).isdigit()
        ]
        if names and (mask := scene.index.fitting(terms)).any():
            skus = scene.index.skus(named(mask, Mention(terms), scene))
            return list({scene.index.owner[sku]: sku for sku in skus}.values())[:MAX_OWNED]
    return []


def _hints(clause: Clause) -> list[str]:
    said = clause.mention
    if clause.intent in REMARKS and not said.unwanted:
        return said.topic + said.text
    return said.topic if clause.intent in (*REMARKS, "search", "browse") else []
