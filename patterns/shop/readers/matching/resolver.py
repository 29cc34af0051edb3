"""The resolver: a mention as catalog variants, or as the choice that is still open."""

from collections.abc import Sequence
from dataclasses import asdict, dataclass, field, replace
from typing import cast

import numpy as np

from ...facts import UNITS, figure, fits
from ...requests import Kind, Request
from ...settings import MAX_CENTS
from ..languages import is_talk, keys
from ..languages.goods import goods
from .index import PURPOSE, Mask, Term
from .mention import Mention
from .scene import Scene
from .text import MEASURE, key

PAGE = 8  # products in one list
RANKED = 3  # products in a piece of advice
SIZES = ("xs", "s", "m", "l", "xl", "xxl")


@dataclass(frozen=True)
class Found:
    skus: list[str]
    missing: str = ""  # words that the catalog lacks; `skus` is then the nearest that it has
    topic: str = ""  # "option" if it has the product, or the feature that ranks the list
    rest: list[str] = field(default_factory=list)
    budget: list[int] = field(default_factory=list)

    def request(self, kind: Kind) -> Request:
        given = {name: value for name, value in asdict(self).items() if value}
        return cast(Request, {"kind": kind, "skus": [], **given})


def pick(mention: Mention, scene: Scene, against: Mention | None = None) -> Found:
    """The variants that a shopper who is choosing could mean, nearest to the talk first."""
    index, known = scene.index, not mention.has("indefinite")
    pools = [*(choice["skus"] for choice in scene.choices), scene.focus, scene.listed, scene.line]
    if mention.place is not None:
        found = vary(_at(mention.place, scene), mention, scene)
    elif (
        mention.nouns
        or (mention.unknown and not mention.options)
        or mention.terms
        and not any(pools)
    ):
        mask, missing = _matching(mention, scene)
        mask, listed = _named(mask, mention, scene), index.mask(scene.listed)
        near = [index.mask(scene.offered), index.mask(scene.focus * known)]
        near += [
            index.siblings(listed) if mention.options else listed,
            index.mask(scene.cart) & known,
        ]
        described = (
            listed & index.fitting(mention.terms, anywhere=True) & mention.has("one", "relative")
        )
        mask = next((m for m in (*(mask & pool for pool in near), described) if m.any()), mask)
        found = Found(_best(mask, mention, scene), *missing)
        sized = vary(found.skus, mention, scene) if found.topic == "option" else found
        found = found if sized.missing or len(sized.skus) == len(found.skus) else sized
    else:
        tries = [vary(pool, mention, scene) for pool in (*pools, list(scene.cart)) if pool]
        found = min(tries, key=lambda each: bool(each.missing), default=Found([]))
    unwanted = among(found.skus, against, scene) if against and against.said else []
    skus = [sku for sku in found.skus if sku not in unwanted] or found.skus
    return paged(replace(found, skus=_by_price(skus, mention, scene)), scene)


def among(skus: Sequence[str], mention: Mention, scene: Scene) -> list[str]:
    """Those of some variants, such as the cart's, that every word fits."""
    mask = scene.index.mask(skus) & scene.index.fitting(mention.terms)
    if (place := mention.place) is not None:
        listed = [sku for sku in _at(place, scene) if sku in skus]
        mask &= scene.index.mask(listed or list(scene.cart)[place - (place > 0) :][:1])
    best = set(_best(_named(mask, mention, scene), mention, scene))
    unknown = mention.unknown and not mention.terms
    return [] if unknown else _by_price([sku for sku in skus if sku in best], mention, scene)


def vary(skus: Sequence[str], mention: Mention, scene: Scene) -> Found:
    """The same products with the options that were named, and the others as they were."""
    index, base = scene.index, scene.index.mask(skus)
    mask, lacking = index.siblings(base), []
    for term in mention.terms:
        meant = term.mask if term.meets(mask) else index.mask(_by_size(term, skus, mention, scene))
        lacking += [term] if term.is_option and not (mask & meant).any() else []
        mask = mask & meant if (mask & meant).any() else mask
    if lacking and skus:
        alike = index.mask(s for sku in skus for s in others(sku, lacking[0].kind, scene))
        return Found(index.skus(mask & alike) or index.skus(mask), " ".join(mention.text), "option")
    had = {(v.product_id, *item) for v in map(scene.variant, skus) for item in v.options.items()}
    best = map(scene.variant, _best(mask & base if (mask & base).any() else mask, mention, scene))
    moved = {v.sku: sum((v.product_id, *i) not in had for i in v.options.items()) for v in best}
    fewest = min(moved.values(), default=0)
    return Found([sku for sku in moved if moved[sku] == fewest])


def _by_size(term: Term, skus: Sequence[str], mention: Mention, scene: Scene) -> list[str]:
    """ "The big one" among 500 ml and 1 l, or "the smallest" among M and L."""
    values = [(s, "".join(keys(v))) for s in skus for v in scene.variant(s).options.values()]
    sizes = {s: float(measure[1]) for s, v in values if (measure := MEASURE.fullmatch(v))}
    sizes |= {s: SIZES.index(v) for s, v in values if v in SIZES and mention.has("more")}
    end = max if key("large") in term.keys else min if "small" in term.keys else None
    return [sku for sku in sizes if sizes[sku] == end(sizes.values())] if end else []


def others(sku: str, feature: str, scene: Scene) -> list[str]:
    """This variant, then those that differ from it in one feature alone, or in any."""
    options, index = scene.variant(sku).options, scene.index
    fixed = {(k, v) for k, v in options.items() if index.feature(k) != feature}
    fixed = fixed if len(fixed) < len(options) or feature in ("colour", "size") else set()
    siblings = index.skus(index.siblings(index.mask([sku])))
    return [sku, *(s for s in siblings if s != sku and fixed <= scene.variant(s).options.items())]


def search(mention: Mention, scene: Scene) -> Found:
    """What to show: everything that fits, best first, within the budget."""
    index, missing, budget = scene.index, ("", ""), budget_of(mention, scene)
    narrows = budget or mention.feature or mention.has("cheapest", "dearest")
    anything = mention.has("anything") and not mention.has("cheapest") and not mention.options
    on_show = index.kin(index.mask(scene.listed or scene.focus))
    if mention.nouns or mention.unknown:
        mask, missing = _matching(mention, scene)
    elif mention.place is not None or (
        mention.terms and not narrows and not mention.has("anything")
    ):
        return pick(mention, scene)
    else:  # "under 400" narrows the last search
        mask = index.fitting(mention.options)
        near = mask & on_show & bool((narrows or mention.options) and not anything)
        mask = near if near.any() else mask
    exact = _named(mask, mention, scene)
    mask = exact if (mention.options or mention.has("definite")) and not mention.plural else mask
    listed = mask & index.mask(scene.listed)  # "the Pros" are those on show
    if mention.has("definite") and listed.any() and not any(term.kind for term in mention.terms):
        mask = listed if mention.terms else mask
    mask = index.mask(_best(mask, mention, scene)) if mention.options else mask
    if limits := budget or scene.state.get("budget", []):
        within = mask & (index.prices >= limits[0]) & (index.prices <= limits[1])
        if budget or (within.any() and len(np.unique(index.product_of[mask])) > 1):
            mask, budget = within, limits
    order = -_sum(mention.terms, scene) - 0.01 * exact
    if mention.has("cheapest", "dearest") or (budget and not mention.terms):
        order = index.prices * (-1 if mention.has("dearest") else 1)
    skus = [index.variants[i].sku for i in np.argsort(order, kind="stable") if mask[i]]
    before = scene.state.get("request", {}).get("topic", "") if not mention.said else ""
    feature = mention.feature or before * bool(mention.amounts and before in UNITS)
    if rated := {s: n for s in skus if feature and (n := figure(index.product(s), feature))}:
        best = sorted(rated, key=rated.__getitem__, reverse=feature != "weight")
        return paged(Found(best, missing[0], feature, budget=budget), scene, RANKED)
    return paged(Found(skus, *missing, budget=budget), scene)


def paged(found: Found, scene: Scene, size: int = PAGE) -> Found:
    ids = scene.products(found.skus)
    skus = [sku for sku in found.skus if scene.variant(sku).product_id in ids[:size]]
    return replace(found, skus=skus, rest=ids[size : size + 3 * PAGE])


def next_page(scene: Scene) -> Request:
    rest, (low, high) = scene.state.get("rest", []), scene.state.get("budget") or (0, MAX_CENTS)
    variants = sorted(
        (v for v in scene.index.variants if v.product_id in rest),
        key=lambda v: rest.index(v.product_id),
    )
    skus = [v.sku for v in variants if low <= v.price_cents <= high] or [v.sku for v in variants]
    return paged(Found(skus, topic="more"), scene).request("search")


def budget_of(mention: Mention, scene: Scene) -> list[int]:
    cents = sorted(round(min(abs(a), 1e9) * 10**scene.settings.decimals) for a in mention.amounts)
    floor = mention.has("at_least") and not mention.has("not", "at_most")
    return (
        cents[:1] + cents[-1:] if len(cents) != 1 else [*cents, MAX_CENTS] if floor else [0, *cents]
    )


def _matching(mention: Mention, scene: Scene) -> tuple[Mask, tuple[str, str]]:
    """The variants that fit most of the words; and if some don't fit, the words and their kind."""
    index = scene.index
    nouns = [*mention.nouns, *(index.term(key(word)) for word in mention.unknown)]
    met = np.zeros(len(index.variants))
    for term in *nouns, *mention.options:  # a product's name counts for more than a trait
        worth = 1 if term.is_option or term.kind == "trait" else 3 + term.titled
        met += worth * (term.weights > PURPOSE) + (0.5 + term.weights) * (term.weights > 0)
    nearest = (met >= met.max(initial=0) - 0.9) & (_sum(nouns or mention.options, scene) > 0)
    if len(nouns) == 1 and nouns[0].kind == "goods":  # a charger "for a laptop" is not nearly one
        nearest &= nouns[0].mask
    product = index.fitting(nouns, loosely=True)
    particular = nouns and mention.options and not (mention.has("indefinite") or mention.plural)
    named = _named(product, mention, scene, in_full=True) if particular else product
    if (whole := nearest & named & index.fitting(mention.options, loosely=True)).any():
        return _suited(whole, mention, scene), ("", "")
    if nouns and product.any():
        said = [w for w in mention.text if not any(key(w.split()[-1]) in t.keys for t in nouns)]
        best = index.fitting(nouns) if index.fitting(nouns).any() else product
        return _named(best, mention, scene), (" ".join(said or mention.text), "option")
    extras = {name[-1] for name in goods().narrower[keys("accessory")]}
    kinds = [term for term in nouns if term.kind == "goods" and term.keys & extras]
    if kinds and not any(term.meets(nearest) for term in kinds):  # a phone is not nearly its case
        nearest = index.fitting(kinds[-1:])
    return _named(nearest, mention, scene), (" ".join(mention.text)[:80], "")


def _suited(mask: Mask, mention: Mention, scene: Scene) -> Mask:
    """Those that are for what was named, if the catalog says that of any."""
    index, purpose, named = scene.index, mention.purpose, Mention(mention.purpose)
    wished = (w for w in mention.wishes if w in goods().words or not is_talk(w))
    meant = purpose and (among(list(scene.cart), named, scene) or pick(named, scene).skus)
    tests = [
        term.weights > 0 for term in (*purpose, *(index.term(*keys(w)) for w in wished if keys(w)))
    ]
    if meant and len(scene.products(meant)) == 1:
        other = index.product(meant[0])
        tests.insert(0, index.mask(s for s in index.skus(mask) if fits(index.product(s), other)))
    return next((mask & test for test in tests if (mask & test).any()), mask)


def _named(mask: Mask, mention: Mention, scene: Scene, *, in_full: bool = False) -> Mask:
    """ "iPhone 15" means that one, although "iPhone 15 Pro" holds the same words."""
    index, said = scene.index, {key for term in mention.terms for key in term.keys}
    titles = (
        {int(p): index.titles[p] for p in np.unique(index.product_of[mask])}
        if said or mention.has("plainest")
        else {}
    )
    full = {p: len(set(title)) for p, title in titles.items() if title and said.issuperset(title)}
    keep = [p for p in full if full[p] == max(full.values())]
    if not keep and len(titles) <= 50 and not in_full:
        ends = [set(t) for t in titles.values() if t and (t[-1] in said or mention.has("plainest"))]
        keep = [p for p, title in titles.items() if not any(end < set(title) for end in ends)]
    return mask & np.isin(index.product_of, keep) if keep else mask


def _sum(terms: list[Term], scene: Scene) -> np.ndarray:
    return sum((term.weights for term in terms), np.zeros(len(scene.index.variants)))


def _best(mask: Mask, mention: Mention, scene: Scene) -> list[str]:
    """Of each product, the variants that fit best: "blue" is Blue before it is Navy Blue."""
    scores, owners = _sum(mention.terms, scene) * mask, scene.index.product_of
    top = np.zeros(len(scene.index.products))
    np.maximum.at(top, owners, scores)
    return scene.index.skus(mask & (scores >= top[owners] - 1e-3))


def _by_price(skus: list[str], mention: Mention, scene: Scene) -> list[str]:
    """ "The cheapest", or "the 32 euro one"."""
    prices = {sku: scene.variant(sku).price_cents for sku in skus}
    named = budget_of(mention, scene)[1:] if mention.has("definite") else []
    ends = [
        end(prices.values(), default=0)
        for role, end in (("cheapest", min), ("dearest", max))
        if mention.has(role)
    ]
    at_it = [sku for sku in skus if [prices[sku]] == (named or ends)[:1]]
    owners = scene.products(at_it) if scene.products(skus)[1:] else []
    return [s for s in skus if s in at_it or scene.variant(s).product_id in owners] or skus


def _at(place: int, scene: Scene) -> list[str]:
    """By place in the last list or, if one product's options were offered, among those."""
    rows, offered = scene.shown, list(map(scene.variant, scene.offered))
    for name in (
        reversed(list(offered[0].options)) if len(scene.products(scene.offered)) == 1 else ()
    ):
        values = list(dict.fromkeys(v.options.get(name) for v in offered))
        by_value = [[v.sku for v in offered if v.options.get(name) == value] for value in values]
        rows = by_value if values[1:] else rows
    at = place - 1 if place > 0 else len(rows) + place if place else len(rows) // 2
    return rows[at] if 0 <= at < len(rows) else []
