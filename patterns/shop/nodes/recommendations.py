"""recommend_products: suggest what goes with the things that were seen and bought."""

import heapq

from ..catalog import Product
from ..context import Context
from ..facts import fits
from ..settings import MAX_CENTS
from ..state import RootState
from .choices import by_product, listed, listings


def recommend_products(state: RootState, shop: Context) -> RootState:
    say = shop.voice(state)

    def ids(skus: list[str]) -> set[str]:
        return {variants[0].product_id for variants in by_product(skus, shop)}

    bought = [line.sku for order in shop.store.orders(shop.conversation) for line in order.lines]
    owned, asked = ids([*bought, *state.get("cart", {})]), ids(state["request"].get("skus", []))
    known = [p for id in {*owned, *state.get("seen", [])} if (p := shop.catalog.product(id))]
    tastes = {trait for product in known for trait in _traits(product)}
    covered = {p.category for p in known if p.id in owned and p.category}  # no second phone

    most = (state.get("budget") or [0, MAX_CENTS])[1]

    def appeal(product: Product) -> tuple[bool, bool, int]:
        return product.id in asked, product.category not in covered, len(_traits(product) & tastes)

    def suits(product: Product) -> bool:
        """It is within the budget, and not made for something other than what they have."""
        fitting = [fits(product, other) for other in known if other.id in owned]
        affordable = min(variant.price_cents for variant in product.variants) <= most
        return product.id not in owned and affordable and (True in fitting or False not in fitting)

    best = list(filter(suits, heapq.nlargest(100, shop.catalog.products, key=appeal)))[:20]
    stocks = shop.store.stocks([variant.sku for product in best for variant in product.variants])
    picks = by_product([v.sku for p in best for v in p.variants if stocks[v.sku] != 0], shop)[:3]
    if not picks:
        return {"reply": say("nothing_to_recommend")}
    related = any(_traits(p) & tastes for p in best if p.id == picks[0][0].product_id)
    opening = say("recommended" if related else "some_ideas")
    reply = "\n".join([opening, listed(picks, state, shop), say("pick")])
    return {"reply": reply, "shown": listings(picks), "rest": [], "focus": [], "question": "pick"}


def _traits(product: Product) -> set[str]:
    words = [word for word in product.title.split() if len(word) > 3]
    return {t.casefold() for t in (product.category, product.brand, *product.tags, *words) if t}
