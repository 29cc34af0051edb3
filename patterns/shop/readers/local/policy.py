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
    ("yes", "swap_or_add"): lambda clause, scene: [{"kind": "search", "skus": scene.focus}],  # asks again
    ("swap", "swap_or_add"): do.swap_offered,
    ("yes", "address"): say("resume"),
    ("yes", "offer"): say("unclear"),
    ("yes", "summary ordered"): say("pay"),  # only proposed: consent.py decides
    ("retry", "summary ordered"): say("pay"),
    ("yes retry", ANY): say("acknowledge"),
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
    ("clear", ANY): say("clear_cart"),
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


def decide(clause: Clause, scene: Scene) -> list[Request]:
    action = next(
        action
        for (intents, situations), action in TABLE.items()
        if clause.intent in intents.split() and (situations == ANY or scene.situation in situations.split())
    )
    requests = action(clause, scene)
    if _is_request(clause, scene):
        return requests
    return [{**r, "tentative": True} if r["kind"] in EDITS else r for r in requests]


def _is_request(clause: Clause, scene: Scene) -> bool:
    """Is it clear enough to edit the cart on?"""
    refuses = clause.intent in ("reject", "remove", "keep")
    negated = clause.has("not") and (not refuses or clause.has("double_negative"))
    asks = clause.asks and not (scene.choices and clause.intent in ("bare", "yes"))
    return clause.sure and not (asks or negated or clause.joiner == "if")
