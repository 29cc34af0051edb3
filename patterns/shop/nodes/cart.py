"""add_to_cart: every edit of the cart. It asks when a request could mean several things."""

from ..catalog import Variant
from ..context import Context
from ..requests import MAX_QUANTITY, Request
from ..state import RootState
from .choices import (
    MAX_OFFERED,
    ask_which,
    by_product,
    in_stock_besides,
    instead,
    lacking,
    lines_of,
    misfit,
)

MAX_LINES = 50
MAX_CHOICES = 3


def add_to_cart(state: RootState, shop: Context) -> RootState:
    request = state["request"]
    skus = set(request.get("skus", []))
    waiting = [c for c in state.get("choices", []) if not skus.intersection(c.get("skus", []))]
    answered = len(waiting) < len(state.get("choices", []))

    update = _edit(request, state, shop)
    asked = update.get("choices", [])
    is_last = not any("skus" in later for later in state["queue"])
    if "cart" in update and is_last:
        quote = shop.quote({**state, "cart": update["cart"]})
        say = shop.voice(state)
        total = say("cart_total", total=say.money(quote.goods_cents))
        update["reply"] += " " + (total if quote.lines else say("now_empty"))
    if answered and waiting and not asked and is_last and not state["queue"][:-1]:
        question = ask_which(waiting[0], state, shop)
        update = {**update, **question, "reply": f"{update['reply']}\n{question['reply']}"}
    choices = [*asked, *waiting] if answered else [*waiting, *asked]
    return {**update, "choices": choices[:MAX_CHOICES]}


def _edit(request: Request, state: RootState, shop: Context) -> RootState:
    say, kind, cart = shop.voice(state), request["kind"], state.get("cart", {})
    groups = by_product(request.get("skus", []), shop)
    if kind == "add" and groups[1:]:  # "a cable" is one that suits the phone in the cart
        groups = [group for group in groups if not misfit(group[0], state, shop)] or groups
    variants = [variant for group in groups for variant in group]
    request = {**request, "skus": [v.sku for v in variants]} if kind == "add" else request
    quantity = request.get("quantity")

    if request.get("tentative") and (offer := _offer(request, variants, state, shop)):
        return offer
    request = _firm(request)
    if kind == "reorder":
        return _reorder(state, shop)
    if kind == "undo":
        lines = request.get("lines", {})
        return _set_lines(lines, state, shop) if lines else {"reply": say("nothing_to_undo")}
    if kind == "clear_cart":
        return {"reply": say("cleared"), "cart": {}, "focus": []}
    if kind == "remove" or (kind == "set_quantity" and quantity == 0):
        return _remove(request, variants, state, shop)
    if kind == "bad_quantity" or (quantity is not None and not 1 <= quantity <= MAX_QUANTITY):
        reply = say("bad_quantity", limit=MAX_QUANTITY)
        return {"reply": reply, "focus": [v.sku for v in variants], "question": "quantity"}
    if missing := request.get("missing"):
        if not variants:
            return {"reply": f"{say('not_stocked', words=missing)} {say('what_else')}", "focus": []}
        if request.get("topic") == "option" and not groups[1:] and len(variants) <= MAX_OFFERED:
            groups = [[variant] for variant in variants]  # grey and S may not go together
        return _choosing(request, instead(lacking(request, say), groups, state, shop))
    if kind == "swap" and variants and "old" not in request:
        request = {**request, "old": [v.sku for v in lines_of(variants[0].product_id, state, shop)]}
    old = [sku for sku in request.get("old", []) if sku in cart]
    if len(old) > 1 and len(groups) == 1:  # the lines of that product are the ones in question
        same = [g for g in by_product(old, shop) if g[0].product_id == variants[0].product_id]
        old = [variant.sku for variant in same[0]] if same else old
        request = {**request, "old": old}
    if len(old) > 1 and (len(groups) < 2 or all(len(group) == 1 for group in groups)):
        labels = [say.title(variant.label) for group in by_product(old, shop) for variant in group]
        return {"reply": say("which_to_change", labels=say.either(labels)), "choices": [request]}
    if not variants:
        return {"reply": say("no_other_option" if old else "which_product"), "question": "pick"}

    stocks = shop.store.stocks([variant.sku for variant in variants])
    if all(left == 0 for left in stocks.values()):
        names = [
            say.title(group[0].label) if len(group) == 1 else group[0].title for group in groups
        ]
        reply, rest = say("sold_out", label=say.each(names)), in_stock_besides(groups[0], shop)
        if groups[1:] or not rest:
            return {"reply": f"{reply} {say('what_else')}", "focus": list(stocks)}
        reply += " " + say("still_have")
        return _choosing(request, instead(reply, [[variant] for variant in rest], state, shop))
    left = [variant for variant in variants if stocks[variant.sku] != 0]
    if len(left) == 1 == len(groups) < len(variants):
        offer = instead(say("only_left"), [left], state, shop, "offer")
        return {**_choosing(request, offer), "shown": state.get("shown", [])}
    if len(variants) > 1:
        question, warning = ask_which(request, state, shop), misfit(variants[0], state, shop)
        reply = question["reply"] if groups[1:] else f"{warning} {question['reply']}".strip()
        return {**question, "reply": reply, "choices": [request]}
    return _put(request, variants[0], stocks[variants[0].sku], state, shop)


def _choosing(request: Request, offer: RootState) -> RootState:
    """The request stays open, for what was offered in its place."""
    choice: Request = {**request, "skus": offer["focus"]}
    choice.pop("missing", None)
    return {**offer, "choices": [choice]}


def _reorder(state: RootState, shop: Context) -> RootState:
    if not (orders := shop.store.orders(shop.conversation)):
        return {"reply": f"{shop.voice(state)('no_orders')} {shop.voice(state)('which_product')}"}
    return _set_lines({line.sku: line.quantity for line in orders[-1].lines}, state, shop)


def _set_lines(lines: dict[str, int], state: RootState, shop: Context) -> RootState:
    """Each as if it had been asked for by name, so at today's stock."""
    replies = []
    for sku, quantity in lines.items():
        update = _edit(Request(kind="set_quantity", skus=[sku], quantity=quantity), state, shop)
        state = {**state, "cart": update.get("cart", state.get("cart", {}))}
        replies.append(update["reply"])
    focus = [sku for sku in lines if sku in state["cart"]]
    return {"reply": "\n".join(replies), "cart": state["cart"], "focus": focus}


def _firm(request: Request) -> Request:
    firm = request.copy()
    firm.pop("tentative", None)
    return firm


def _offer(request: Request, variants: list[Variant], state: RootState, shop: Context) -> RootState:
    """Ask before an edit that the reader doubts. One that leads to a question anyway needs none."""
    say, kind = shop.voice(state), request["kind"]
    if kind == "clear_cart" or "lines" in request:
        return {"reply": say(f"offer_{kind}"), "choices": [_firm(request)]}
    if kind == "remove":
        variants = [variant for variant in variants if variant.sku in state.get("cart", {})]
    if len(variants) != 1 or request.get("missing"):
        return {}
    if kind == "add" and shop.store.stocks([variants[0].sku])[variants[0].sku] == 0:
        return {}
    label, quantity = say.title(variants[0].label), request.get("quantity")
    item = f"{quantity} × {label}" if quantity is not None else label
    reply = say(f"offer_{kind}", item=item, price=say.money(variants[0].price_cents))
    choice: Request = {**_firm(request), "skus": [variants[0].sku]}
    return {"reply": reply, "choices": [choice], "focus": [variants[0].sku]}


def _put(
    request: Request, variant: Variant, stock: int | None, state: RootState, shop: Context
) -> RootState:
    say, cart = shop.voice(state), dict(state.get("cart", {}))
    old = next((s for s in request.get("old", []) if s in cart and s != variant.sku), None)
    held, quantity = cart.get(variant.sku, 0), request.get("quantity")
    focus: RootState = {"focus": [variant.sku]}
    some = ""

    if old and (part := request.get("part", cart[old])) < cart[old]:
        wanted = held + (quantity or part)
        cart[old] -= part
        some = f"{part} × "
    elif old:
        wanted = held + (quantity or cart[old])
        cart = {variant.sku if sku == old else sku: n for sku, n in cart.items()}  # in its place
    elif quantity is None:  # "I like it", said twice, is still one
        wanted = held or 1
    else:
        wanted = held + quantity if request["kind"] == "add" else quantity

    if wanted == held:
        return {
            **focus,
            "reply": say("already_there", label=say.title(variant.label), quantity=held),
        }
    limit = MAX_QUANTITY if stock is None else min(stock, MAX_QUANTITY)
    if wanted > limit and wanted > held:
        reply = say("not_enough", label=say.title(variant.label), limit=limit)
        if limit <= held:
            return {**focus, "reply": reply, "question": "quantity"}
        swap: Request = {**request, "quantity": limit - held}
        choice: Request = swap if old else {"kind": "set_quantity", "quantity": limit}
        choice["skus"] = [variant.sku]
        reply += " " + say("offer_what_is_left", limit=limit)
        return {**focus, "reply": reply, "question": "quantity", "choices": [choice]}
    if not held and len(cart) >= MAX_LINES:
        return {**focus, "reply": say("cart_full", limit=MAX_LINES)}

    before, price = shop.catalog.variant(old or ""), say.money(variant.price_cents)
    reply = say(
        ("swapped_to_held" if held else "swapped") if before else "now_has" if held else "added",
        old=some + say.title(before.label) if before else "",
        label=say.title(variant.label),
        quantity=wanted,
        price=say("each", price=price) if wanted > 1 else price,
    )
    reply += "" if held else misfit(variant, state, shop)
    return {**focus, "reply": reply, "cart": {**cart, variant.sku: wanted}}


def _remove(
    request: Request, variants: list[Variant], state: RootState, shop: Context
) -> RootState:
    say, cart = shop.voice(state), dict(state.get("cart", {}))
    held = [variant for variant in variants if variant.sku in cart]
    if not held:
        waiting = variants and state.get("choices")
        return {"reply": say("left_out" if waiting else "not_in_cart" if cart else "cart_empty")}
    if len(held) > 1:
        choice: Request = {**request, "kind": "remove", "skus": [v.sku for v in held]}
        return {**ask_which(choice, state, shop), "choices": [choice]}
    variant = held[0]
    cart[variant.sku] -= request.get("quantity") or cart[variant.sku]
    if cart[variant.sku] > 0:
        reply = say("now_has", label=say.title(variant.label), quantity=cart[variant.sku])
    else:
        reply = say("removed", label=say.title(variant.label))
        del cart[variant.sku]
    return {"reply": reply, "cart": cart, "focus": [variant.sku]}
