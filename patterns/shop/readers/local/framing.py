"""How the rest of a message changes what a clause says: "if it is sturdy, I'll take two"."""

from itertools import pairwise

from ..matching.scene import Scene
from .clauses import Clause
from .tables import true

SHOPPING = ("add", "want", "search", "recommend", "browse", "checkout")


def framing(clause: Clause, message: list[Clause], scene: Scene) -> set[str]:
    before = message[: message.index(clause)]
    remarks = [c for c in message if c.intent == "aside" and c is not clause]
    # With no accent, "si sale bueno" looks like a yes.
    hedges = [c for c in before if c.joiner == "if" and c.intent == "yes" and c.words[2:]]
    lead = next((c for c in before[-1:] if c in remarks + hedges), Clause([]))
    # "I said" corrects the shop, and "my wife said" only reports.
    insists = lead.mention.has("correction") and not lead.mention.has("mine", "third")
    pairs = [(a, b) for a, b in pairwise(message) if b.joiner == "or"]
    return true(
        either=any(clause in pair and all(c.mention.nouns for c in pair) for pair in pairs),
        amid_talk=any(c.masked[2:] and not c.mention.has("also", "excess") for c in remarks),
        conditional=lead.joiner == "if" and clause.joiner in ("", "if") and not lead.marked,
        reported=lead.words[1:] and lead.words[-1].has("reporting") and not insists,
        complains=_complains(message, scene),
    )


def _complains(message: list[Clause], scene: Scene) -> bool:
    """Something was bought earlier and has gone wrong, and nothing new is asked for."""
    # The last reply sent the shopper to a person.
    referred = scene.state.get("request", {}).get("topic") == "contact" or scene.served == "return"
    bought = referred or any(c.mention.has("bought", "arrived") for c in message)
    wrong = (
        "means:fault" in c.meanings
        or (c.intent == "aside" and c.mention.has("not") and not referred)
        or (c.intent == "return" and referred)
        or (c.intent == "policy" and c.margin < 0 and not referred)  # "what can I do?"
        for c in message
    )
    shops = (c.intent in SHOPPING and c.margin > 0 and not c.mention.has("need") for c in message)
    return bought and any(wrong) and not any(shops)
