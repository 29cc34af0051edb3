"""collect_shipping_info: keep the parts of an address, whole or in pieces."""

from typing import cast, get_args

from ..context import Context
from ..requests import Field
from ..state import RootState
from .redirect import address_of, latest_order, offer, redirect

MAX_FIELD = 120
SPOKEN: tuple[Field, ...] = (
    "name",
    "street",
    "city",
    "region",
    "postal_code",
    "country",
    "phone",
    "email",
)


def collect_shipping_info(state: RootState, shop: Context) -> RootState:
    say, request = shop.voice(state), state["request"]
    if request["kind"] == "redirect":
        return redirect(state, shop)
    order = latest_order(state, shop)
    if order and order.dispatched:
        return {"reply": f"{say('already_left', id=order.id)} {say.contact()}"}
    old = address_of(order, state) if order else state.get("address", {})
    given = request.get("address", {})
    update: RootState = {"phase": "address"} if state.get("cart") else {}
    if not given:  # "change the address": the old one stands until another replaces it
        if request.get("topic") not in get_args(Field):
            return {**update, "reply": say("ask_new_address"), "question": "street"}
        field = cast(Field, request["topic"])
        reply = say("ask_field", field=say(f"your_{field}"))
        return {**update, "reply": reply, "question": field}

    refused = [
        field
        for field, value in given.items()
        if len(value) > MAX_FIELD
        or (field == "postal_code" and not shop.settings.is_postal_code(value))
    ]
    taken = {f: given[f] for f in SPOKEN if f in given and f not in refused}
    moved = "city" in old and taken.get("city", old["city"]) != old["city"]
    retyped = "street" in old and {"street", "city", "postal_code"} <= set(taken)
    stale = ("region", "country") if moved or retyped else ()
    address = {field: value for field, value in old.items() if field not in stale} | taken
    if order and not refused:
        return offer(order, address, state, shop)
    update |= {"offer": {"order": order.id, "address": address}} if order else {"address": address}
    values = ", ".join(taken.values()).removesuffix(".")
    lines = [say("noted", values=values)] if taken and not order else []
    if refused:
        field = refused[0]
        reason = "bad_postal_code" if len(given[field]) <= MAX_FIELD else "too_long"
        lines.append(say(reason, value=given[field], field=say(f"your_{field}")))
        update["question"] = field
    elif _nothing_follows(state):
        lines.append(say("nothing_to_pay"))
    return {**update, "reply": " ".join(lines)}


def _nothing_follows(state: RootState) -> bool:
    waiting = state.get("cart") or state.get("choices") or state.get("question")
    return not waiting and all(request["kind"] == "resume" for request in state["queue"])
