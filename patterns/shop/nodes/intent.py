"""analyze_intent: the only node that interprets a message."""

from ..context import Context
from ..readers.consent import consents
from ..requests import EDITS, MAX_REQUESTS, Kind, Request
from ..state import IN_CHECKOUT, OFFERS, RootState

HARMLESS = ("greet", "thanks", "goodbye", "acknowledge")


def analyze_intent(state: RootState, shop: Context) -> RootState:
    """Read a new message into a queue of requests; on each pass, hand on the next one."""
    message = state.get("message")
    if message is None:
        return {"request": state["queue"][0], "queue": state["queue"][1:], "reply": ""}

    reading = shop.reader.read(message, state, shop.catalog, shop.settings)
    queue = _with_consent(reading.requests or [{"kind": "unclear"}], message, state, shop)
    if queue[0]["kind"] in ("acknowledge", "unclear", "cancel"):
        queue[0] = {**queue[0], "topic": state.get("question", "")}  # the reply depends on it
    if len(queue) > MAX_REQUESTS:
        queue = [*queue[:MAX_REQUESTS], {"kind": "too_much"}]
    if "[card]" in message:
        queue = [{"kind": "card"}, *(r for r in queue if r["kind"] != "unclear")]
    is_new = "language" not in state
    purchase = shop.payments.purchases(shop.conversation) if is_new else state.get("purchase", 0)
    if shop.payments.outstanding(shop.conversation, purchase):
        queue.insert(0, {"kind": "recover"})

    kinds = [request["kind"] for request in queue]
    interrupted = state.get("phase") in IN_CHECKOUT or {"address", "checkout"} & set(kinds)
    if interrupted and kinds[-1] not in ("checkout", "resume", "pay", "cancel", "goodbye"):
        queue.append({"kind": "resume"})  # so that checkout picks up where it was

    return {
        "message": None,
        "messages": [{"role": "shopper", "text": message}],
        "language": reading.language,
        "request": queue[0],
        "queue": queue[1:],
        "reply": "",
        "question": "",
        "confused": state.get("confused", 0) + 1 if kinds[0] == "unclear" else 0,
        "theirs": next((r["theirs"] for r in queue if "theirs" in r), state.get("theirs", [])),
        "earlier_cart": _earlier_cart(kinds, state),
        "purchase": purchase,
        "offer": state.get("offer", {}) if {"address", "redirect", "return"} & set(kinds) else {},
        "choices": _still_open(queue, state),
    }


def _with_consent(
    requests: list[Request], message: str, state: RootState, shop: Context
) -> list[Request]:
    """A reader may propose to move money. Only the shopper's own plain yes allows it."""
    agreed = (
        not shop.crossed
        and sum(request["kind"] not in HARMLESS for request in requests) == 1
        and consents(message, state)
    )
    wanted = OFFERS.get(state.get("question", ""), "pay")
    return [
        {**request, "agreed": agreed and request["kind"] == wanted}
        if request["kind"] in ("pay", "return", "redirect")
        else request
        for request in requests
    ]


def _earlier_cart(kinds: list[Kind], state: RootState) -> dict[str, int] | None:
    """An undo takes back all that one message did, and never reaches behind a payment."""
    if {"pay", "recover"} & set(kinds):
        return None
    return state.get("cart", {}) if set(EDITS) & set(kinds) else state.get("earlier_cart")


def _still_open(queue: list[Request], state: RootState) -> list[Request]:
    """A yes-or-no offer lapses with the next message. A choice among options may last."""
    choices = [c for c in state.get("choices", []) if len(c.get("skus", [])) > 1]
    return choices if _still_choosing(queue, state) else []


def _still_choosing(queue: list[Request], state: RootState) -> bool:
    """An open choice survives an aside, but not a move to other products or to paying."""
    offered = {sku for choice in state.get("choices", []) for sku in choice.get("skus", [])}
    if any(offered.intersection(request.get("skus", [])) for request in queue):
        return True
    moves_on = {"search", "cancel", "acknowledge", *EDITS}
    if state.get("cart"):
        moves_on |= {"checkout", "pay"}
    return not any(request["kind"] in moves_on for request in queue)
