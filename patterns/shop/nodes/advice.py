"""What a shop assistant says about products: only what the catalog says, or that it doesn't."""

from itertools import islice

from .. import facts
from ..catalog import Product, Variant
from ..context import Context
from ..state import RootState
from ..wording import Voice
from .choices import by_product, describe

MAX_COMPARED = 8
MAX_KIN = 200  # products of a kind that are tried against an accessory


def details(state: RootState, shop: Context) -> str:
    say, topic = shop.voice(state), state["request"].get("topic", "")
    products = _products(state["request"].get("skus", []), shop)[:MAX_COMPARED]
    if not products:
        return say("which_product")
    options = {facts.feature_of(name) for name in products[0].variants[0].options}
    on_its_line = topic == "price" or (topic in options and not products[1:])
    if topic and not on_its_line:
        known = [p for p in products if facts.stated(p, topic) or facts.mentions(p, topic)]
        if not known and len(products) > 2:
            return say("not_stated_of_any")
        if not known:  # what it does say may answer the question in other words
            said = [f"{p.title}: {say.quoted(facts.prose(p))}" for p in products if facts.prose(p)]
            lead = "not_sure" if said else "not_stated_of_any" if products[1:] else "not_stated"
            return "\n".join([say(lead, title=products[0].title), *said])
        lines = [fact(product, topic, say) for product in (known if products[2:] else products)]
        if not any(
            facts.stated(p, topic) or facts.mentions(p, topic, loosely=False) for p in known
        ):
            lines.insert(0, say("only_related"))
        figures = {p.title: n for p in products if (n := facts.figure(p, topic))}
        best = [title for title in figures if figures[title] == max(figures.values())]
        if len(figures) > 1:
            sentence = "level" if len(best) == len(figures) else "highest"
            lines.append(say(sentence, titles=say.each(best), feature=say.name(topic)))
        return "\n".join(lines)
    lines = []
    for product in products[: MAX_COMPARED if topic else 3]:
        meant = [
            v for v in product.variants if topic in options or v.sku in state["request"]["skus"]
        ]
        lines.append(describe(meant, shop.store.stocks([variant.sku for variant in meant]), say))
        lines += [] if topic else _about(product, say)
    return "\n".join(lines)


def spoken_of(state: RootState, shop: Context) -> list[str]:
    """What "it" means next: of several products, those that had an answer."""
    skus, topic = state["request"].get("skus", []), state["request"].get("topic", "")
    known = {
        p.id for p in _products(skus, shop) if facts.stated(p, topic) or facts.mentions(p, topic)
    }
    return _of(known, skus, shop)


def fact(product: Product, topic: str, say: Voice) -> str:
    if value := facts.stated(product, topic):
        return f"{product.title} · {say.option(topic, value.split(', '))}"
    if said := facts.mentions(product, topic):
        return f"{product.title}: {say.quoted(said)}"
    return say("not_stated", title=product.title)


def fit(state: RootState, shop: Context) -> str:
    """Whether an accessory suits another product, usually one in the cart."""
    say, request = shop.voice(state), state["request"]
    sides = request.get("skus", []), request.get("old", [])
    items, others = (_products(skus, shop)[:MAX_COMPARED] for skus in sides)
    if not items:
        return say("which_product")
    pairs = [pair for a in items for b in others if a is not b for pair in ((a, b), (b, a))]
    if suited := [(item, other) for item, other in pairs if facts.fits(item, other)]:
        return "\n".join(say("fits", item=a.title, other=b.title) for a, b in suited[:MAX_COMPARED])
    unfit = [(item, other) for item, other in pairs if facts.fits(item, other) is False][:1]
    lines = [say("does_not_fit", item=a.title, other=b.title) for a, b in unfit if not others[1:]]
    for item in [a for a, _ in unfit] or items[:3]:
        names, said = facts.stated(item, "fits"), facts.prose(item)
        sentence = (
            "only_made_for" if unfit and others[1:] else "made_for" if names else "fit_unknown"
        )
        lines.append(say(sentence, item=item.title, names=names))
        lines += [say.quoted(said)] if said and not names else []
    return "\n".join(lines)


def fitting(state: RootState, shop: Context) -> list[str]:
    """What "it" means next: of several accessories, those that fit."""
    skus = state["request"].get("skus", [])
    others = _products(state["request"].get("old", []), shop)[:MAX_COMPARED]
    fit = {p.id for p in _products(skus, shop) if any(facts.fits(p, other) for other in others)}
    return _of(fit, skus, shop)


def _of(ids: set[str], skus: list[str], shop: Context) -> list[str]:
    return [v.sku for group in by_product(skus, shop) for v in group if v.product_id in ids] or skus


def misfit(variant: Variant, state: RootState, shop: Context) -> str:
    """A warning, if an accessory fits some phones, say, but not the dearer one in the cart."""
    (item,), held = _products([variant.sku], shop), _products(list(state.get("cart", {})), shop)
    held = [other for other in held if other.variants[0].price_cents > variant.price_cents]
    verdicts = [facts.fits(item, other) for other in held]
    for other in held if False in verdicts and True not in verdicts else ():
        kin = (p for p in shop.catalog.products if p.category == other.category)
        if other.category and any(facts.fits(item, p) for p in islice(kin, MAX_KIN)):
            return " " + shop.voice(state)("misfit", item=item.title, other=other.title)
    return ""


def _about(product: Product, say: Voice) -> list[str]:
    table = " · ".join(say.option(n, v.split(", ")) for n, v in facts.labelled(product).items())
    said = facts.prose(product)
    return [line for line in (table, said and say.quoted(said)) if line] or [say("no_details")]


def _products(skus: list[str], shop: Context) -> list[Product]:
    found = (shop.catalog.product(variants[0].product_id) for variants in by_product(skus, shop))
    return [product for product in found if product]
