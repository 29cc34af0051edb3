"""handle_return: cancel one of the shopper's own orders, or take back some of it, after a yes."""

from dataclasses import replace

from ..context import Context
from ..state import Offer, RootState
from ..store import Order


def handle_return(state: RootState, shop: Context) -> RootState:
    say, request = shop.voice(state), state["request"]
    if request.get("agreed"):
        return {"reply": _refund(state, shop)}

    paid = [order for order in shop.store.orders(shop.conversation) if order.status == "paid"]
    numbers, skus = request.get("topic", "").split(), set(request.get("skus", []))
    if not paid:
        return {"reply": f"{say('nothing_to_return')} {say.contact()}"}
    if numbers and not (paid := [order for order in paid if order.id in numbers]):
        return {"reply": say("refund_not_found", id=numbers[0])}
    # "The T-Shirt" is the V-Neck T-Shirt only if no plain one was bought.
    skus = {line.sku for order in paid for line in order.kept} & {*request.get("exact", [])} or skus
    holding = [order for order in paid if not skus or skus & {line.sku for line in order.kept}]
    if not holding or request.get("missing"):
        return {"reply": say("not_bought", items=say.items(paid[-1].kept))}
    order = holding[-1]
    if request.get("cancels") and order.dispatched:
        return {"reply": f"{say('too_late_to_cancel', id=order.id)} {say.policy('returns')}"}
    if order.is_older_than(days := shop.settings.return_days):
        return {"reply": f"{say('too_late_to_return', id=order.id, days=days)} {say.contact()}"}
    return _offer(order, skus, state, shop)


def _offer(order: Order, skus: set[str], state: RootState, shop: Context) -> RootState:
    say, request = shop.voice(state), state["request"]
    lines = tuple(
        replace(line, quantity=min(line.quantity, request.get("quantity", line.quantity)))
        for line in order.kept
        if line.sku in (skus or [line.sku]) and line.sku not in request.get("old", [])
    )
    if not lines:
        return {"reply": say("order_kept")}
    if lines != order.lines and not shop.payments.refunds_in_part:
        return {"reply": f"{say('only_whole', id=order.id)} {say.contact()}"}
    whole, cancels = lines == order.lines, bool(request.get("cancels"))
    sentence = "ask_part" if not whole else "ask_cancel" if cancels else "ask_refund"
    total = say.money(order.worth(lines))
    part = Offer(lines={line.sku: line.quantity for line in lines}, after=len(order.returns))
    return {
        "reply": say(sentence, id=order.id, items=say.items(lines), total=total),
        "refund": order.id,
        "offer": Offer(cancels=cancels) if whole else part,
        "question": "cancel_order" if cancels else "refund",
    }


def _refund(state: RootState, shop: Context) -> str:
    say, offer, id = shop.voice(state), state.get("offer", {}), state["refund"]
    if "lines" in offer:
        outcome = shop.payments.refund_part(shop.conversation, id, offer["lines"], offer["after"])
    else:
        outcome = shop.payments.refund(
            shop.conversation, id, unless_dispatched=offer.get("cancels", False)
        )
    done = "part" if "lines" in offer else "cancelled" if offer.get("cancels") else "refunded"
    status = done if outcome.status == "refunded" else outcome.status
    return say(f"refund_{status}", id=id, total=say.money(outcome.cents))
