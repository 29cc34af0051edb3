"""process_payment: the only node that charges, and only for the summary just agreed to."""

from ..context import Context
from ..state import RootState
from ..store import Order
from .checkout import next_step


def process_payment(state: RootState, shop: Context) -> RootState:
    say, purchase = shop.voice(state), state.get("purchase", 0)
    if state["request"]["kind"] == "recover":
        outcome = shop.payments.recover(shop.conversation, purchase)
        if outcome.status == "paid" and outcome.order:
            return _placed(outcome.order, state, shop)
        return {"reply": say(f"recovered_{outcome.status}") if outcome.status != "none" else ""}

    quote, summary = shop.quote(state), state.get("summary")
    if not quote.lines and state.get("phase") == "ordered":
        if state["messages"][-1]["role"] == "shop":  # an earlier pass has just said so
            return {}
        refunded = any(o.refunded_cents for o in shop.store.orders(shop.conversation)[-1:])
        return {"reply": say("already_refunded" if refunded else "already_ordered")}
    if summary is None or summary["fingerprint"] != quote.fingerprint:
        return _ask_again("changed" if summary else "", state, shop)
    if not state["request"].get("agreed"):
        return _ask_again("need_plain_yes", state, shop)

    outcome = shop.payments.take_order(shop.conversation, purchase, quote)
    if outcome.status == "paid" and outcome.order:
        return _placed(outcome.order, state, shop)
    if outcome.status == "sold_out":
        labels = say.each(
            [say.title(line.title) for line in quote.lines if line.sku in outcome.skus]
        )
        return {"reply": say("gone", labels=labels), "phase": "browsing", "summary": None}
    if outcome.status == "changed":  # this turn's catalog is already out of date
        return {"reply": say("just_changed"), "summary": None}
    reply = say(f"payment_{outcome.status}", total=say.money(quote.total_cents))
    return {"reply": reply, "phase": "payment_failed", "question": "reconfirm"}


def _ask_again(reason: str, state: RootState, shop: Context) -> RootState:
    step = next_step(state, shop)
    if reason and step.get("question") in ("confirm", "reconfirm"):
        step["reply"] = f"{shop.voice(state)(reason)}\n{step['reply']}"
    return step


def _placed(order: Order, state: RootState, shop: Context) -> RootState:
    say = shop.voice(state)
    bought = {line.sku: line.quantity for line in order.lines}
    left = {sku: n - bought.get(sku, 0) for sku, n in state.get("cart", {}).items()}
    reply = say(
        "placed",
        id=order.id,
        total=say.money(order.total_cents),
        items=say.items(order.lines),
        address=say.address(order.address),
    )
    return {
        "reply": reply,
        "cart": {sku: n for sku, n in left.items() if n > 0 and shop.catalog.variant(sku)},
        "purchase": state.get("purchase", 0) + 1,
        "phase": "ordered",
        "summary": None,
    }
