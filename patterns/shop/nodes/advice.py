"""What a shop assistant says about products: only what the catalog says, or that it doesn't."""

from itertools import islice

from .. import facts
from ..catalog import Product, Variant
from ..context import Context
from ..state import RootState
from ..wording import Voice
from .choices import by_product, describe, priced

MAX_COMPARED = 8
MAX_KIN = 200  # products of a kind that are tried against an accessory


def details(state: RootState, shop: Context) -> str:
    """A line for each product, with what the catalog says of each topic."""
    say, skus, topics = shop.voice(state), state["request"].get("skus", []), _topics(state)
    products = _products(skus, shop)[: MAX_COMPARED if topics else 3]
    if not products:
        return say("which_product")
    known = [p for p in products if any(_answers(p, topic) for topic in topics)]
    if products[4:] and topics and not known:
        return say("not_stated_of_any")
    lines, stocks = [], shop.store.stocks([v.sku for p in products for v in p.variants])
    for product in known if known and products[2:] else products:
        options = {facts.feature_of(name) for name in product.variants[0].options}
        meant = [v for v in product.variants if v.sku in skus or options & set(topics)]
        line = describe(meant, stocks, say)
        if {"price", *options} & set(topics) and (each := priced(meant, say)):
            line += f"\n{each}"
        asked = [topic for topic in topics if topic not in ("price", *options)]
        lines.append(" · ".join([line, *_facts(product, asked, say, alone=not products[1:])]))
        lines += [] if topics else _about(product, say)
        if "size" in options & set(topics) and (said := facts.prose(product)):  # "it runs small"
            lines.append(say.quoted(said))
    for topic in topics:
        figures = _figures(products, topic)
        if len(figures) > 1:
            best = [p.title for p in products if figures.get(p.id) == max(figures.values())]
            sentence = "level" if len(best) == len(figures) else "highest"
            lines.append(say(sentence, titles=say.each(best), feature=say.name(topic)))
    if not all(any(_answers(p, topic) for p in products) for topic in topics):
        lines.append(say("not_stated" if all(map(facts.names_goods, topics)) else "not_sure"))
    return "\n".join(lines)


def spoken_of(state: RootState, shop: Context) -> list[str]:
    """What "it" means next: of several products, the one that led, or those that had an answer."""
    skus, topics = state["request"].get("skus", []), _topics(state)
    products = _products(skus, shop)[:MAX_COMPARED]
    figures = _figures(products, topics[-1]) if topics and products[2:] else {}
    best = {id for id in figures if figures[id] == max(figures.values())}
    return _of(best or {p.id for p in products for t in topics if _answers(p, t)}, skus, shop)


def _topics(state: RootState) -> list[str]:
    return list(filter(None, state["request"].get("topic", "").split(", ")))


def _answers(product: Product, topic: str) -> bool:
    return bool(topic == "price" or facts.stated(product, topic) or facts.mentions(product, topic))


def _figures(products: list[Product], topic: str) -> dict[str, float]:
    return {product.id: n for product in products if (n := facts.figure(product, topic))}


def _facts(product: Product, topics: list[str], say: Voice, *, alone: bool) -> list[str]:
    """The sentences that speak of it come first. The rest may answer it in other words."""
    stated = {topic: value for topic in topics if (value := facts.stated(product, topic))}
    said: list[str] = []
    for topic in (topic for topic in topics if topic not in stated):
        found = facts.mentions(product, topic)
        # Whether a charger comes with it is not answered in other words.
        rest = alone if found else not facts.names_goods(topic)
        said += [text for text in found if not facts.is_tabled(text)] + facts.prose(product) * rest
    values = [say.option(topic, value.split(", ")) for topic, value in stated.items()]
    return values + [say.quoted(list(dict.fromkeys(said)), facts.prose(product))] * bool(said)


def fit(state: RootState, shop: Context) -> str:
    """Whether an accessory suits another product, usually one in the cart."""
    say, request = shop.voice(state), state["request"]
    sides = request.get("skus", []), request.get("old", [])
    items, others = (_products(skus, shop)[:MAX_COMPARED] for skus in sides)
    if not items:
        return say("which_product")
    pairs = [pair for a in items for b in others if a is not b for pair in ((a, b), (b, a))]
    suited: dict[str, list[str]] = {}
    for item, other in (pair for pair in pairs if facts.fits(*pair)):
        suited.setdefault(item.title, []).append(other.title)
    if suited:
        return "\n".join(say("fits", item=a, other=say.each(b)) for a, b in suited.items())
    unfit = [pair for pair in pairs if facts.fits(*pair) is False]
    maybe = [item for item in items if not any(item in pair for pair in unfit)]
    if maybe:
        return _made_for(maybe[:3], say)
    item, other = unfit[0]
    if others[1:]:
        return say("only_made_for", item=item.title, names=facts.stated(item, "fits"))
    if items[1:] and item in items:
        return say("none_fits", other=other.title)
    return f"{say('does_not_fit', item=item.title, other=other.title)}\n{_made_for([item], say)}"


def _made_for(items: list[Product], say: Voice) -> str:
    lines, unsure = [], False
    for item in items:
        names, said = facts.stated(item, "fits"), facts.prose(item)
        if names or not said:
            lines.append(say("made_for" if names else "fit_unknown", item=item.title, names=names))
        else:
            lines.append(f"{item.title}: {say.quoted(said)}")
            unsure = True
    return "\n".join(lines + [say("not_sure")] * unsure)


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
    (item,), theirs = _products([variant.sku], shop), _products(state.get("theirs", []), shop)
    held = _products(list(state.get("cart", {})), shop)
    held += [] if theirs[1:] else theirs  # "an Android" is no one phone
    held = [other for other in held if other.variants[0].price_cents > variant.price_cents]
    verdicts = [facts.fits(item, other) for other in held]
    for other in held if False in verdicts and True not in verdicts else ():
        kin = (p for p in shop.catalog.products if p.category == other.category)
        if other.category and any(facts.fits(item, p) for p in islice(kin, MAX_KIN)):
            return " " + shop.voice(state)("misfit", item=item.title, other=other.title)
    return ""


def _about(product: Product, say: Voice) -> list[str]:
    said = facts.prose(product)
    rows = ((n, v) for n, v in facts.labelled(product).items() if not any(v in s for s in said))
    table = " · ".join(say.option(name, value.split(", ")) for name, value in rows)
    return [line for line in (table, said and say.quoted(said)) if line] or [say("no_details")]


def _products(skus: list[str], shop: Context) -> list[Product]:
    found = (shop.catalog.product(variants[0].product_id) for variants in by_product(skus, shop))
    return [product for product in found if product]
