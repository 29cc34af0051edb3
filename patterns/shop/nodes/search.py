"""search_products: show what fits, at today's prices and stock."""

from collections import Counter

from ..context import Context
from ..facts import UNITS
from ..readers.languages.goods import language_of
from ..state import RootState
from ..wording import Voice
from .choices import (
    by_product,
    describe,
    in_stock_besides,
    instead,
    lacking,
    lines_of,
    listed,
    listings,
    misfit,
    noted,
    open_options,
    priced,
    seen_with,
)

MAX_KINDS = 12


def search_products(state: RootState, shop: Context) -> RootState:
    say, request = shop.voice(state), state["request"]
    found = by_product(request.get("skus", []), shop)
    missing, budget = request.get("missing"), request.get("budget")
    if request.get("topic") == "any_price":
        return {"reply": say("any_price"), "budget": []}
    if not found and request.get("topic") == "more":
        return {"reply": f"{say('no_more')} {say('what_else')}"}
    if not found and request.get("wishes") and not (missing or budget):
        hint = say("pick") if state.get("shown", [])[1:] else _range(shop, say)
        return {"reply": f"{say('need_unmet')} {hint}"}
    if not found:
        reply = say("not_stocked", words=missing) if missing else say("nothing_fits")
        if budget and not missing:
            reply = say("nothing_within", budget=say.budget(budget))
        return {"reply": f"{reply} {_range(shop, say)}", "shown": [], "rest": [], "focus": []}

    stocks = shop.store.stocks(request["skus"])
    found.sort(key=lambda variants: bool(misfit(variants[0], state, shop)))
    found.sort(key=lambda variants: all(stocks[variant.sku] == 0 for variant in variants))
    update: RootState = {
        "shown": listings(found),
        "rest": request.get("rest", []),
        "seen": seen_with(found, state),
        "focus": [],
    }
    mentioned = bool(missing and len(missing.split()) == 1 and noted(found[0], missing, shop, say))
    opening = [lacking(request, say, mentioned)] if missing else []
    if budget:
        update["budget"] = budget
        opening = opening or [say("within", budget=say.budget(budget))]
    feature = request.get("topic", "") if request.get("topic") in UNITS else ""
    if feature:
        opening = [*opening, say("ranked", feature=say.name(feature))]
    feature = missing if missing and mentioned else feature or request.get("wishes", "")
    if request.get("topic") == "range" and request.get("rest") and (kinds := _kinds(shop, say)):
        opening = [say("some_of_range", kinds=kinds)]
    if len(found) > 1:
        lines = [*(opening or [say("found")]), listed(found, state, shop, feature)]
        lines.append(say("pick_or_more" if request.get("rest") else "pick"))
        return {**update, "reply": "\n".join(lines), "question": "pick"}

    variants = found[0]
    available = [variant for variant in variants if stocks[variant.sku] != 0]
    variants = available if len(available) == 1 else variants  # the one that its line names
    update["focus"] = [variant.sku for variant in variants]
    lines = [*opening, describe(variants, stocks, say) + noted(variants, feature, shop, say)]
    lines += filter(None, [priced(available, say), misfit(variants[0], state, shop).strip()])
    held = lines_of(variants[0].product_id, state, shop)
    if not available and (rest := in_stock_besides(variants, shop)):
        left = instead(say("still_have"), [[variant] for variant in rest], state, shop)
        lines.append(left["reply"])
        update |= {**left, "question": "add"}
    elif not available:
        lines.append(say("what_else"))
    elif len(variants) == 1 and variants[0].sku in state.get("cart", {}):
        lines.append(say("in_your_cart"))
    elif len(variants) == len(held) == 1:  # another colour of what is in the cart
        lines.append(say("swap_or_add", old=say.title(held[0].label)))
        update["question"] = "swap_or_add"
    else:
        names = list(map(say.name, open_options(variants)))
        lines.append(say("offer_options", option=say.each(names)) if names else say("offer"))
        update["question"] = "add"
    return {**update, "reply": "\n".join(lines)}


def _range(shop: Context, say: Voice) -> str:
    """The shopper may have another word for something that is on sale."""
    return say("we_sell", kinds=kinds) if (kinds := _kinds(shop, say)) else say("what_else")


def _kinds(shop: Context, say: Voice) -> str:
    """A small shop's products, or else its largest categories, if it has any."""
    products = shop.catalog.products
    if len(products) <= MAX_KINDS:
        return ", ".join(product.title for product in products)
    sizes = Counter(p.category.split(">")[-1].strip() for p in products if p.category)
    kinds = [*sizes] if len(sizes) <= MAX_KINDS else [*dict(sizes.most_common(MAX_KINDS)), "etc"]
    names = ", ".join(dict.fromkeys(map(say.kind, kinds))) if kinds[1:] else ""
    # Shopify's own categories are in English, whatever the shop's language.
    titles = {p.category.split(">")[-1].strip(): p.title for p in reversed(products)}
    examples = ", ".join(titles.get(kind, kind) for kind in kinds)
    foreign = language_of(names, None) != say.language == language_of(examples, None)
    return examples if foreign else names
