"""What a shop assistant says about products: only what the catalog says, or that it doesn't."""

from .. import facts
from ..catalog import Product
from ..context import Context
from ..state import RootState
from ..wording import Voice
from .choices import MAX_COMPARED, describe, priced, products_of, skus_of

CHOSEN = ("colour", "size")  # what a shopper expects to choose
SHORT = 160  # characters of a description that is worth quoting whole


def details(state: RootState, shop: Context) -> str:
    """A line for each product, with what the catalog says of each topic."""
    say, skus, topics = shop.voice(state), state["request"].get("skus", []), _topics(state)
    products = products_of(skus, shop)[: MAX_COMPARED if topics else 3]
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
        if "stock" in topics and (left := [stocks[v.sku] for v in meant if stocks[v.sku] != 0]):
            counted = left[0] and not left[1:]  # several variants may share one count
            line += " · " + say("units_left" if counted else "in_stock", count=left[0])
        asked = [topic for topic in topics if topic not in ("price", "stock", *options)]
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
    unanswered = [topic for topic in topics if not any(_answers(p, topic) for p in products)]
    if unanswered and set(unanswered) <= set(CHOSEN):
        lines.append(say("no_choice", feature=say.either(list(map(say.name, unanswered)))))
    elif unanswered:
        lines.append(say("not_stated" if all(map(facts.names_goods, topics)) else "not_sure"))
    return "\n".join(lines)


def spoken_of(state: RootState, shop: Context) -> list[str]:
    """What "it" means next: of several products, the one that led, or those that had an answer."""
    skus, topics = state["request"].get("skus", []), _topics(state)
    products = products_of(skus, shop)[:MAX_COMPARED]
    figures = _figures(products, topics[-1]) if topics and products[2:] else {}
    best = {id for id in figures if figures[id] == max(figures.values())}
    return skus_of(best or {p.id for p in products for t in topics if _answers(p, t)}, skus, shop)


def _topics(state: RootState) -> list[str]:
    return list(filter(None, state["request"].get("topic", "").split(", ")))


def _answers(product: Product, topic: str) -> bool:
    numbered = any(map(str.isdigit, "".join(product.variants[0].options.values())))
    known = topic in ("price", "stock") or topic == "size" and numbered  # it may be named "Months"
    return bool(known or facts.stated(product, topic) or facts.mentions(product, topic))


def _figures(products: list[Product], topic: str) -> dict[str, float]:
    return {product.id: n for product in products if (n := facts.figure(product, topic))}


def _facts(product: Product, topics: list[str], say: Voice, *, alone: bool) -> list[str]:
    """The sentences that speak of it come first. The rest may answer it in other words."""
    topics = [each for topic in topics for each in _tabled(product, topic) or [topic]]
    stated = {topic: value for topic in topics if (value := facts.stated(product, topic))}
    said: list[str] = []
    for topic in (topic for topic in topics if topic not in stated):
        found = facts.mentions(product, topic)
        # Whether a charger comes with it is not answered in other words.
        by_name_only = facts.names_goods(topic) or topic in CHOSEN
        rest = alone and len(product.description) < SHORT if found else not by_name_only
        said += [text for text in found if not facts.is_tabled(text)] + facts.prose(product) * rest
    values = [say.option(topic, value.split(", ")) for topic, value in stated.items()]
    return values + [say.quoted(list(dict.fromkeys(said)), facts.prose(product))] * bool(said)


def _tabled(product: Product, topic: str) -> list[str]:
    """The labelled features that answer it: the screen says how big a phone is."""
    found = [] if facts.stated(product, topic) else facts.mentions(product, topic)
    labels = [facts.feature_of(text.partition(":")[0]) for text in found]
    return labels if all(map(facts.is_tabled, found)) else []


def _about(product: Product, say: Voice) -> list[str]:
    said = facts.prose(product)
    rows = ((n, v) for n, v in facts.labelled(product).items() if facts.is_tabled(f"{n}: {v}"))
    table = " · ".join(say.option(name, value.split(", ")) for name, value in rows)
    return [line for line in (table, said and say.quoted(said)) if line] or [say("no_details")]
