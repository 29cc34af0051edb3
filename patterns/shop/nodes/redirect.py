"""A change of address for an order that is paid and has not left. It needs a yes."""

from dataclasses import asdict
from typing import cast

from ..context import Context
from ..pricing import Address
from ..requests import Field
from ..state import RootState
from ..store import Order


def latest_order(state: RootState, shop: Context) -> Order | None:
    """With nothing in the cart, talk of an address is about the last order."""
    if state.get("cart") or not state.get("purchase"):
        return None
    paid = [order for order in shop.store.orders(shop.conversation) if order.status == "paid"]
    return paid[-1] if paid else None


def address_of(order: Order, state: RootState) -> dict[Field, str]:
    """The new address so far, or else the order's own."""
    current = {name: value for name, value in asdict(order.address).items() if value}
    return state.get("offer", {}).get("address") or cast(dict[Field, str], current)


def offer(order: Order, address: dict[Field, str], state: RootState, shop: Context) -> RootState:
    say, new = shop.voice(state), Address(**address)
    rates = {shop.settings.shipping_rate(a.postal_code) for a in (new, order.address)}
    if len(rates) > 1:  # it would change what was paid
        return {"reply": f"{say('other_rate', id=order.id)} {say.contact()}"}
    if new == order.address:
        return {"reply": say("same_address", id=order.id, address=say.address(new))}
    reply = say("ask_redirect", id=order.id, address=say.address(new))
    return {
        "reply": reply,
        "offer": {"order": order.id, "address": address},
        "question": "redirect",
    }


def redirect(state: RootState, shop: Context) -> RootState:
    say, agreed = shop.voice(state), state.get("offer", {})
    if not state["request"].get("agreed") or "address" not in agreed:
        return {"reply": say("order_kept")}
    new = Address(**agreed["address"])
    if not shop.store.redirect(shop.conversation, agreed["order"], new):
        return {"reply": f"{say('already_left', id=agreed['order'])} {say.contact()}"}
    reply = say("redirected", id=agreed["order"], address=say.address(new))
    return {"reply": reply, "address": agreed["address"]}
