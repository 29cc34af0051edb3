"""What a shop assistant says about products: only what the catalog says, or that it doesn't."""

from ..readers.matching import facts
from ..catalog import Product
from ..context import Context
from ..state import RootState
from ..wording import Voice
from .choices import by_product, describe

MAX_COMPARED = 8


def details(state: RootState, shop: Context) -> str:
    say, topic = shop.voice(state), state["request"].get("topic", "")
    products = _products(state["request"].get("skus", []), shop)[:MAX_COMPARED]
    if not products:
        return say("which_product")
    if topic and topic != "price":
        lines = [fact(product, topic, say) for product in products]
        rated = sorted((facts.figure(p, topic), p.title) for p in products)
        if len(rated) > 1 and rated[-1][0] > rated[-2][0] > 0:
            lines.append(say("highest", title=rated[-1][1], feature=say.name(topic)))
        return "\n".join(lines)
    lines = []
    for product in products[: MAX_COMPARED if topic else 3]:
        stocks = shop.store.stocks([variant.sku for variant in product.variants])
        lines.append(describe(product.variants, stocks, say))
        lines += [] if topic else _about(product, say)
    return "\n".join(lines)


def fact(product: Product, topic: str, say: Voice) -> str:
    if value := facts.stated(product, topic):
        return f"{product.title} · {say.option(topic, value.split(', '))}"
    if said := facts.mentions(product, topic):
        return f"{product.title}: {say.quoted(said)}"
    return say("not_stated", title=product.title)


def fit(state: RootState, shop: Context) -> str:
    """Whether an accessory suits another product, usually one in the cart."""
    say, request = shop.voice(state), state["request"]
    items, others = (_products(request.get(side, []), shop)[:4] for side in ("skus", "old"))
    if not items:
        return say("which_product")
    lines = []
    for item in items:
        answers = [(facts.fits(item, o), item, o) for o in others if o is not item]
        answers += [(facts.fits(o, item), o, item) for o in others if o is not item]
        known = [answer for answer in answers if answer[0]] or [a for a in answers if a[0] is False]
        for yes, accessory, other in known[:3] if known and known[0][0] else known[:1]:
            lines.append(say("fits" if yes else "does_not_fit", item=accessory.title, other=other.title))
        if not known or not known[0][0]:
            listed = facts.stated(known[0][1] if known else item, "fits")
            lines.append(say("made_for", item=item.title, names=listed) if listed else say("fit_unknown", item=item.title))
    return "\n".join(lines)


def _about(product: Product, say: Voice) -> list[str]:
    table = " · ".join(say.option(n, v.split(", ")) for n, v in facts.labelled(product).items())
    said = facts.prose(product)
    return [line for line in (table, said and say.quoted(said)) if line] or [say("no_details")]


def _products(skus: list[str], shop: Context) -> list[Product]:
    found = (shop.catalog.product(variants[0].product_id) for variants in by_product(skus, shop))
    return [product for product in found if product]
