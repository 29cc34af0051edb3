"""What a shop assistant says about products: only what the catalog says, or that it doesn't."""

from .. import facts
from ..catalog import Product
from ..context import Context
from ..state import RootState
from ..wording import Voice
from .choices import MAX_COMPARED, describe, priced, products_of, skus_of

CHOSEN = ("colour", "size")  # what a shopper expects to choose
SHORT = 220  # characters of a description that is worth quoting whole


def details(state: RootState, shop: Context) -> str:
    """A line for each product, with what the catalog says of each topic."""
    say, skus, topics = shop.voice(state), state["request"].get("skus", []), _topics(state)
    products = products_of(skus, shop)[: MAX_COMPARED if topics else 3]
    if not products:
        return say("which_product")
    words = state["request"].get("wishes", "")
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
        count, prices = state["request"].get("quantity", 0), {v.price_cents for v in meant}
        if count > 1 and len(prices) == 1:
            line += "\n" + say("cost_of", count=count, total=say.money(count * min(prices)))
        if "stock" in topics and (left := [stocks[v.sku] for v in meant if stocks[v.sku] != 0]):
            counted = left[0] and not left[1:]  # several variants may share one count
            line += " · " + say("units_left" if counted else "in_stock", count=left[0])
        asked = [topic for topic in topics if topic not in ("price", "stock", *options)]
        told = _facts(product, asked, words, say, alone=not products[1:])
        lines.append(" · ".join([line, *told]))
        lines += [] if topics or told else _about(product, say)
        if "size" in options & set(topics) and (said := facts.prose(product)):  # "it runs small"
            lines.append(say.quoted(said))
    if not (topics or any(product.description for product in products)):
        lines.append(say("no_details"))
    if not topics and len(products) == 2:
        lines += _for_the_extra(products, say)
    for topic in topics:
        figures = _figures(products, topic)
        if len(figures) > 1:
            best = [p.title for p in products if figures.get(p.id) == max(figures.values())]
            sentence = "level" if len(best) == len(figures) else "highest"
            lines.append(say(sentence, titles=say.each(best), feature=say.name(topic)))
    unanswered = [t for t in topics if not any(_answers(p, t, words) for p in products)]
    if unanswered and set(unanswered) <= set(CHOSEN):
        lines.append(say("no_choice", feature=say.either(list(map(say.name, unanswered)))))
    elif unanswered:
        silent = all(map(facts.names_goods, topics)) and not any(map(facts.contents, products))
        silent |= unanswered == topics and not any(map(facts.prose, products))
        unquoted = unanswered == topics and not any(map(_is_short, products))
        lines.append(
            say("not_stated" if silent else "not_found_in_text" if unquoted else "not_sure")
        )
    return "\n".join(lines)


def spoken_of(state: RootState, shop: Context) -> list[str]:
    """What "it" means next: of several products, the one that led, or those that had an answer."""
    skus, topics = state["request"].get("skus", []), _topics(state)
    products = products_of(skus, shop)[:MAX_COMPARED]
    figures = _figures(products, topics[-1]) if topics and products[2:] else {}
    best = {id for id in figures if figures[id] == max(figures.values())}
    return skus_of(best or {p.id for p in products for t in topics if _answers(p, t)}, skus, shop)


def _for_the_extra(pair: list[Product], say: Voice) -> list[str]:
    """What the dearer of two costs beyond the other, and the figures in which each leads."""
    prices = {product.id: min(v.price_cents for v in product.variants) for product in pair}
    cheap, dear = sorted(pair, key=lambda product: prices[product.id])
    extra, lines = prices[dear.id] - prices[cheap.id], []
    if extra:
        lines.append(say("costs_more", title=dear.title, amount=say.money(extra)))
    rated = {topic: _figures(pair, topic) for topic in facts.UNITS if topic != "weight"}
    for one, other in (dear, cheap), (cheap, dear):
        leads = [t for t, of in rated.items() if len(of) == 2 and of[one.id] > of[other.id]]
        if leads:
            features = say.each(list(map(say.name, leads)))
            lines.append(say("highest", titles=one.title, feature=features))
    return [" ".join(lines)] * bool(lines)


def _is_short(product: Product) -> bool:
    return len(" ".join(facts.prose(product))) < SHORT


def _topics(state: RootState) -> list[str]:
    return list(filter(None, state["request"].get("topic", "").split(", ")))


def _answers(product: Product, topic: str, words: str = "") -> bool:
    numbered = any(map(str.isdigit, "".join(product.variants[0].options.values())))
    known = topic in ("price", "stock") or topic == "size" and numbered  # it may be named "Months"
    return bool(known or facts.stated(product, topic) or facts.mentions(product, topic, words))


def _figures(products: list[Product], topic: str) -> dict[str, float]:
    return {product.id: n for product in products if (n := facts.figure(product, topic))}


def _facts(
    product: Product, topics: list[str], words: str, say: Voice, *, alone: bool
) -> list[str]:
    """What is labelled, then the sentences that speak of it. The rest may say it in other words."""
    stated = {topic: value for topic in topics if (value := facts.stated(product, topic))}
    said = facts.mentions(product, "", words)[:1] * (alone and len(stated) == len(topics))
    rest = False
    for topic in (topic for topic in topics if topic not in stated):
        said += (found := facts.mentions(product, topic, words))
        said += facts.contents(product) * (facts.names_goods(topic) and not found)
        # Whether a charger comes with it is not answered in other words.
        by_name_only = facts.names_goods(topic) or topic in CHOSEN
        rest |= _is_short(product) and (alone if found else not by_name_only)
    for label, _, value in (text.partition(":") for text in said if facts.is_tabled(text)):
        stated.setdefault(facts.feature_of(label), value.strip(" .;"))
    prose = facts.prose(product)
    said = list(dict.fromkeys([*(t for t in said if not facts.is_tabled(t)), *prose * rest]))
    said = [t for t in said if ":" not in t or facts.feature_of(t.partition(":")[0]) not in stated]
    values = [say.option(topic, value.split(", ")) for topic, value in stated.items()]
    return values + [say.quoted(said, prose)] * bool(said)


def _about(product: Product, say: Voice) -> list[str]:
    said = facts.prose(product)
    rows = ((n, v) for n, v in facts.labelled(product).items() if facts.is_tabled(f"{n}: {v}"))
    table = " · ".join(say.option(name, value.split(", ")) for name, value in rows)
    return [line for line in (table, said and say.quoted(said)) if line]
