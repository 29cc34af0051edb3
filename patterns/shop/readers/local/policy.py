"""The policy: from an intent, the situation and how sure the reading is, to what is done.

The cost of a mistake sets the bar. Showing and answering are free, so a guess will do. An edit
of the cart that is in doubt is offered, and one yes completes it. Money is not decided here.
"""

from ...requests import Request
from ..matching.scene import Scene
from . import actions as do
from .actions import Action, say
from .clauses import Clause

ANY = "*"
# (intent, what the shop is waiting for): the action. The first row that fits is used.
TABLE: dict[tuple[str, str], Action] = {
    ("greet", ANY): say("greet"),
    ("thanks", ANY): say("thanks"),
    ("goodbye", ANY): say("goodbye"),
    ("help", ANY): say("help"),
    ("aside", ANY): say("acknowledge"),
    ("other", ANY): do.shrug,
    ("yes", "add pick choice"): do.accept,
    ("yes", "swap_or_add"): lambda clause, scene: [
        {"kind": "search", "skus": scene.focus}
    ],  # asks again
    ("swap", "swap_or_add"): do.swap_offered,
    ("yes", "address"): say("resume"),
    ("yes", "offer"): say("unclear"),
    ("yes", "summary ordered"): say("pay"),  # only proposed: consent.py decides
    ("retry", "summary ordered"): say("pay"),
    ("yes retry", ANY): do.idle_yes,
    ("no", "summary address"): say("cancel"),
    ("no cancel reject remove keep", "offer"): say("acknowledge"),
    ("no", ANY): say("acknowledge"),
    ("search", ANY): do.show,
    ("browse", ANY): do.browse,
    ("more_results", ANY): do.show_more,
    ("details", ANY): do.tell,
    ("recommend", ANY): do.recommend,
    ("any_price", ANY): lambda clause, scene: [{"kind": "search", "topic": "any_price"}],
    ("want", ANY): do.want,
    ("bare", ANY): do.answer,
    ("add", ANY): do.add,
    ("more", ANY): do.more,
    ("set", ANY): do.set_quantity,
    ("swap", ANY): do.swap,
    ("remove cancel_order return", "ordered offer"): do.give_back,
    ("remove", ANY): do.remove,
    ("reject", ANY): do.reject,
    ("keep", ANY): do.keep,
    ("clear", ANY): do.clear,
    ("cart", ANY): say("view_cart"),
    ("shipping", ANY): do.shipping,
    ("checkout", ANY): do.checkout,
    ("cancel", "choice add pick"): say("acknowledge"),
    ("cancel_order", "summary address"): say("cancel"),
    ("cancel", ANY): say("cancel"),
    ("cancel_order return", ANY): do.give_back,
    ("change_address", ANY): do.change_address,
    ("delivery_note", ANY): say("delivery_note"),
    ("policy", ANY): do.policy,
    ("discount", ANY): say("discount"),
    ("orders", ANY): say("orders"),
}
EDITS = ("add", "remove", "set_quantity", "swap", "clear_cart")
STEPS = ("cancel", "checkout", "pay", "return")  # none is taken on an "if"


def decide(clause: Clause, scene: Scene) -> list[Request]:
    if _answers(clause, scene):
        return do.add(clause, scene)
    action = next(
        action
        for (intents, situations), action in TABLE.items()
        if clause.intent in intents.split()
        and (situations == ANY or scene.situation in situations.split())
    )
    requests = action(clause, scene)
    if not any(request["kind"] in EDITS for request in requests):
        return [r for r in requests if not (clause.joiner == "if" and r["kind"] in STEPS)]
    refusing = clause.intent in ("reject", "remove", "keep") and not clause.has("removing")
    if clause.has("not") and not refusing:  # "don't remove it", "I can't do without it"
        return [{"kind": "acknowledge"}]
    if clause.sure and not clause.asks and clause.joiner != "if":
        return requests
    return [{**r, "tentative": True} if r["kind"] in EDITS else r for r in requests]


def _answers(clause: Clause, scene: Scene) -> bool:
    """However it is put, a statement that names what the shop has just offered chooses it."""
    offered = scene.offered or scene.focus * (scene.question == "add" and len(scene.focus) > 1)
    mask, terms = scene.index.mask(offered), clause.mention.terms
    named = bool(clause.mention.options) and all(term.meets(mask) for term in terms)
    loose = clause.intent in ("other", "aside", "bare", "search", "details", "yes")
    return (
        named
        and loose
        and not (
            clause.asks or clause.has("not") or clause.mention.unknown or clause.mention.amounts
        )
    )
