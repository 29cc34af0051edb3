"""handle_checkout: totals, shipping, and the next step towards an order. It never charges."""

from heapq import nsmallest
from typing import cast

from ..context import Context
from ..requests import Field
from ..state import IN_CHECKOUT, OFFERS, RootState
from .choices import ask_which, products_of


def handle_checkout(state: RootState, shop: Context) -> RootState:
    say, kind = shop.voice(state), state["request"]["kind"]
    if kind == "view_cart":
        quote = shop.quote(state)
        reply = say.cart(quote) if quote.lines else say("cart_empty_total", zero=say.money(0))
        if state.get("choices") and state.get("phase") not in IN_CHECKOUT:  # not in the cart yet
            reply += "\n\n" + _unless_just_asked(state, shop)
        return {"reply": reply.strip()}
    if kind == "shipping":
        return {"reply": _shipping(state, shop)}
    if kind == "cancel" and state["request"].get("topic") in OFFERS:
        return {"reply": say("order_kept")}
    if kind == "cancel":
        kept = "cancelled" if state.get("phase") in IN_CHECKOUT else "cart_kept"
        reply = say(kept if state.get("cart") else "nothing_to_cancel")
        return {"reply": reply, "phase": "browsing", "summary": None}
    if kind == "resume" and (
        state.get("phase") not in IN_CHECKOUT or state["question"] or _asked(state)
    ):
        return {}  # there is nothing to resume, or the shopper has a question to answer first
    if kind == "resume" and not state.get("cart"):
        return {"phase": "browsing", "summary": None}
    choosing = state["question"] or any("skus" in request for request in state["queue"])
    if kind == "checkout" and not state.get("cart") and choosing:
        return {}
    if kind == "checkout" and (state["queue"] or state["question"]) and state.get("cart"):
        return {"phase": "address"}  # the rest of the message comes first; a resume follows it
    return next_step(state, shop)


def next_step(state: RootState, shop: Context) -> RootState:
    """Ask for whatever the order still lacks: a product, an address, or a yes."""
    say, quote = shop.voice(state), shop.quote(state)
    if state.get("choices") and quote.lines:
        reply = "" if _asked(state) else _unless_just_asked(state, shop)
        return {"reply": reply, "phase": "address", "summary": None}
    if not quote.lines:
        return {"reply": say("nothing_to_pay"), "phase": "browsing", "summary": None}
    if missing := quote.address.missing:
        fields = say.each([say(f"your_{field}") for field in missing])
        reply = say("ask_address" if len(missing) == 4 else "ask_missing", fields=fields)
        return {"reply": reply, "phase": "address", "question": cast(Field, missing[0])}

    before = state.get("summary")
    same = before is not None and before["fingerprint"] == quote.fingerprint
    resumed, total = state["request"]["kind"] == "resume", say.money(quote.total_cents)
    failed = same and state.get("phase") == "payment_failed"
    reminder = say("still_waiting", total=total, street=quote.address.street)
    return {
        "reply": reminder if same and resumed else say.summary(quote),
        "phase": "payment_failed" if failed else "summary",
        "summary": {"fingerprint": quote.fingerprint, "total_cents": quote.total_cents},
        # Once anything else has been said, "ok" may only mean "I see": it takes a clear yes.
        "question": "reconfirm" if same else "confirm",
    }


def _unless_just_asked(state: RootState, shop: Context) -> str:
    question = ask_which(state["choices"][0], state, shop)["reply"]
    return "" if any(question[:200] in m["text"] for m in state["messages"][-1:]) else question


def _asked(state: RootState) -> bool:
    return any(len(choice.get("skus", [])) < 2 for choice in state.get("choices", []))


def _shipping(state: RootState, shop: Context) -> str:
    say = shop.voice(state)
    address = {**state.get("address", {}), **state["request"].get("address", {})}
    quote = shop.quote({**state, "address": address})
    rate = shop.settings.shipping_rate(quote.address.postal_code)
    cents = quote.shipping_cents if quote.lines else rate.cents
    parts = [say("shipping_costs", cost=say.money(cents)) if cents else say("shipping_free")]
    if cents and rate.free_from_cents is not None:
        parts.append(say("free_from", amount=say.money(rate.free_from_cents)))
        if quote.lines:
            short = rate.free_from_cents - quote.goods_cents
            parts.append(say("short_by", amount=say.money(short)))
            if state["request"].get("topic") == "top_up":
                parts.append(_top_up(short, state, shop))
    if quote.lines:
        goods, total = say.money(quote.goods_cents), say.money(quote.total_cents)
        parts.append(say("with_shipping" if cents else "cart_total", goods=goods, total=total))
    if len(shop.settings.shipping) > 1 and not quote.address.postal_code:
        parts.append(say("rate_may_vary"))
    return " ".join(filter(None, parts))


def _top_up(lacking: int, state: RootState, shop: Context) -> str:
    """The cheapest things in stock that would make the shipping free."""
    say, firsts = shop.voice(state), (product.variants[0] for product in shop.catalog.products)
    held = {product.id for product in products_of(list(state.get("cart", {})), shop)}
    enough = (
        variant
        for variant in firsts
        if variant.price_cents >= lacking and variant.product_id not in held
    )
    cheapest = nsmallest(10, enough, key=lambda variant: variant.price_cents)
    stocks = shop.store.stocks([variant.sku for variant in cheapest])
    items = [f"{v.title} ({say.money(v.price_cents)})" for v in cheapest if stocks[v.sku] != 0]
    return say("top_up", items=say.either(items[:3])) if items else ""
