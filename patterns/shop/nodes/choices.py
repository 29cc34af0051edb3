"""Laying out products and options for the shopper to choose from."""

from collections.abc import Iterable, Mapping, Sequence
from itertools import islice

from ..catalog import Product, Variant
from ..context import Context
from ..facts import feature_of, fits, mentions, prose, stated
from ..requests import Request
from ..state import Listing, RootState
from ..wording import Voice

MAX_COMPARED = 8
MAX_KIN = 200  # products of a kind that are tried against an accessory
MAX_OFFERED = 5
MAX_SEEN = 12


def by_product(skus: Iterable[str], shop: Context) -> list[list[Variant]]:
    """The variants that are still in the catalog, grouped in their first order."""
    groups: dict[str, list[Variant]] = {}
    for sku in skus:
        if variant := shop.catalog.variant(sku):
            groups.setdefault(variant.product_id, []).append(variant)
    return list(groups.values())


def products_of(skus: list[str], shop: Context) -> list[Product]:
    found = (shop.catalog.product(variants[0].product_id) for variants in by_product(skus, shop))
    return [product for product in found if product]


def skus_of(ids: set[str], skus: list[str], shop: Context) -> list[str]:
    """Those that belong to these products, or else all."""
    return [v.sku for group in by_product(skus, shop) for v in group if v.product_id in ids] or skus


def seen_with(groups: Sequence[Sequence[Variant]], state: RootState) -> list[str]:
    """The products that the shopper has seen, with the first few of these as the latest."""
    ids = [group[0].product_id for group in groups[:3]]
    return ([id for id in state.get("seen", []) if id not in ids] + ids[::-1])[-MAX_SEEN:]


def lines_of(product_id: str, state: RootState, shop: Context) -> list[Variant]:
    """The variants of one product that the cart holds."""
    groups = by_product(state.get("cart", {}), shop)
    return next((group for group in groups if group[0].product_id == product_id), [])


def in_stock_besides(variants: Sequence[Variant], shop: Context) -> list[Variant]:
    """The variants most like those that were asked for, when those are sold out."""
    product = shop.catalog.product(variants[0].product_id)
    others = [v for v in product.variants if v not in variants] if product else []
    stocks = shop.store.stocks([variant.sku for variant in others])
    asked = variants[0].options.items()
    shared = {v.sku: len(v.options.items() & asked) for v in others if stocks[v.sku] != 0}
    return [v for v in others if shared.get(v.sku) == max(shared.values(), default=0)][:MAX_OFFERED]


def listings(groups: Sequence[Sequence[Variant]]) -> list[Listing]:
    return [{"title": group[0].title, "skus": [v.sku for v in group]} for group in groups]


def option_values(variants: Sequence[Variant]) -> dict[str, list[str]]:
    values: dict[str, dict[str, None]] = {}
    for variant in variants:
        for name, value in variant.options.items():
            values.setdefault(name, {})[value] = None
    return {name: list(found) for name, found in values.items()}


def open_options(variants: Sequence[Variant]) -> dict[str, list[str]]:
    """The options on which one product's variants still differ."""
    return {name: found for name, found in option_values(variants).items() if len(found) > 1}


def describe(variants: Sequence[Variant], stocks: Mapping[str, int | None], say: Voice) -> str:
    """One product on one line: its price, and the options that are in stock."""
    available = [variant for variant in variants if stocks[variant.sku] != 0]
    offered = available or variants
    prices = {variant.price_cents for variant in offered}
    price = say.money(min(prices))
    title = say.title(offered[0].label) if len(offered) == 1 else offered[0].title
    parts = [f"{title}: {price if len(prices) == 1 else say('price_from', price=price)}"]
    if not available:
        parts.append(say("sold_out_tag"))
    elif len(available) > 1:
        parts += [say.option(*option) for option in option_values(available).items()]
    elif stocks[available[0].sku] == 1:
        parts.append(say("last_unit_tag"))
    return " · ".join(parts)


def priced(variants: list[Variant], say: Voice) -> str:
    """The price of each size, if one option decides it."""
    for name, values in open_options(variants).items():
        pairs = dict.fromkeys((v.options.get(name, ""), v.price_cents) for v in variants)
        if len(pairs) == len(values) and len({cents for _, cents in pairs}) > 1:
            return " · ".join(f"{say.value(value)}: {say.money(cents)}" for value, cents in pairs)
    return ""


def lacking(request: Request, say: Voice, mentioned: bool = False) -> str:
    """Say what the catalog lacks, before showing the nearest that it has."""
    sentence = "only_mentioned" if mentioned else "only_similar"
    sentence = "no_such_option" if request.get("topic") == "option" else sentence
    return say(sentence, words=request["missing"])


def noted(variants: Sequence[Variant], feature: str, shop: Context, say: Voice) -> str:
    """What the catalog says of one feature, to end a product's line."""
    product = shop.catalog.product(variants[0].product_id)
    if not (feature and product) or any(
        feature_of(name) == feature for name in variants[0].options
    ):
        return ""
    if value := stated(product, feature):
        return f" · {say.option(feature, [value])}"
    said = [text for text in mentions(product, feature) if text in prose(product)]
    return f" · {say.quoted(said, prose(product))}" if said else ""


def unsuited(variant: Variant, state: RootState, shop: Context) -> Product | None:
    """The shopper's own phone, say, or a dearer one in the cart, if this accessory won't fit it."""
    (item,), theirs = products_of([variant.sku], shop), products_of(state.get("theirs", []), shop)
    theirs = [] if theirs[1:] else theirs  # "an Android" is no one phone
    held = products_of(list(state.get("cart", {})), shop) + theirs
    held = [other for other in held if other.variants[0].price_cents > variant.price_cents]
    verdicts = [fits(item, other) for other in held]
    for other in held if False in verdicts and True not in verdicts else ():
        kin = (p for p in shop.catalog.products if p.category == other.category)
        if other.category and any(fits(item, p) for p in islice(kin, MAX_KIN)):
            return other
    return None


def misfit(variant: Variant, state: RootState, shop: Context) -> str:
    other, say = unsuited(variant, state, shop), shop.voice(state)
    return " " + say("misfit", item=variant.title, other=other.title) if other else ""


def listed(
    groups: Sequence[Sequence[Variant]], state: RootState, shop: Context, feature: str = ""
) -> str:
    stocks = shop.store.stocks([variant.sku for group in groups for variant in group])
    say = shop.voice(state)
    lines = []
    for n, group in enumerate(groups, 1):
        other = unsuited(group[0], state, shop)
        warning = f" · {say('not_for', other=other.title)}" if other else ""
        line = describe(group, stocks, say) + warning + noted(group, feature, shop, say)
        lines.append(f"{n}. {line}")
    return "\n".join(lines)


def instead(
    lack: str, groups: list[list[Variant]], state: RootState, shop: Context, ask: str = ""
) -> RootState:
    """Offer the nearest that there is, and never substitute it unasked."""
    skus = [variant.sku for group in groups for variant in group]
    question = shop.voice(state)(ask or ("instead" if skus[1:] else "instead_of_it"))
    reply = "\n".join([lack, listed(groups, state, shop), question])
    return {"reply": reply, "shown": listings(groups), "focus": skus}


def ask_which(request: Request, state: RootState, shop: Context) -> RootState:
    """The one question that best narrows a request with several possible variants."""
    say = shop.voice(state)
    groups = by_product(request.get("skus", []), shop)
    variants = [variant for group in groups for variant in group]
    if not variants:
        return {"reply": say("which_product")}
    changing = len(request.get("old", [])) > 1
    if len(groups) > 1 and request["kind"] not in ("remove", "set_quantity"):
        question = say("which_to_swap" if changing else "which_of_these")
        reply = f"{question}\n{listed(groups, state, shop)}"
        return {"reply": reply, "shown": listings(groups), "focus": []}
    if request["kind"] == "remove" or len(groups) > 1 or not open_options(variants):
        labels = say.either([say.title(variant.label) for variant in variants])
        sentence = "which_to_remove" if request["kind"] == "remove" else "which_line"
        return {"reply": say(sentence, labels=labels)}
    stocks = shop.store.stocks([variant.sku for variant in variants])
    name, values = next(iter(open_options(variants).items()))
    in_stock = {v.options.get(name) for v in variants if stocks[v.sku] != 0}
    left = [say.value(v) + ("" if v in in_stock else f" ({say('sold_out_tag')})") for v in values]
    reply = say(
        "which_option", title=variants[0].title, option=say.name(name), values=say.either(left)
    )
    return {"reply": reply, "focus": [variant.sku for variant in variants]}
