"""The resolver: a mention as catalog variants, or as the choice that is still open."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace

import numpy as np

from ...requests import Kind, Request
from ..languages import keys
from .facts import figure, fits
from .index import PURPOSE, Mask, Term
from .mention import Mention
from .scene import Scene
from .text import MEASURE, key

PAGE = 8  # products in one list
SIZES = ("xs", "s", "m", "l", "xl", "xxl")
RANKED = 3  # products in a piece of advice


@dataclass(frozen=True)
class Found:
    skus: list[str]
    missing: str = ""  # words that the catalog lacks; `skus` is then the nearest that it has
    topic: str = ""  # "option" if it has the product, or the feature that ranks the list
    rest: list[str] = field(default_factory=list)
    budget: list[int] = field(default_factory=list)

    def request(self, kind: Kind) -> Request:
        request: Request = {"kind": kind, "skus": self.skus}
        for name in ("missing", "topic", "rest", "budget"):
            if value := getattr(self, name):
                request[name] = value  # type: ignore[literal-required]
        return request


def pick(mention: Mention, scene: Scene, against: Mention | None = None) -> Found:
    """The variants that a shopper who is choosing could mean."""
    index = scene.index
    if mention.place is not None:
        mask = index.mask(_at(mention.place, scene))
        found = vary(index.skus(mask), mention, scene)
    elif mention.nouns or (mention.unknown and not mention.options):
        mask, missing = _matching(mention, scene)
        mask = _named_in_full(mask, mention, scene)
        near = [scene.offered, *([] if mention.has("indefinite") else [scene.focus]), scene.listed]
        near += [] if mention.has("indefinite") else [list(scene.cart)]
        for skus in near:
            if (both := mask & index.mask(skus)).any():
                mask = (
                    both
                    if skus is not scene.listed or not mention.options
                    else mask & _kin(skus, scene)
                )
                break
        found = Found(index.skus(_best(mask, mention, scene)), *missing)
    else:
        pools = [*(scene.on_sale(c["skus"]) for c in scene.choices), scene.focus, scene.listed]
        pools = [pool for pool in (*pools, scene.line, list(scene.cart)) if pool]
        tries = [vary(pool, mention, scene) for pool in pools]
        found = next((t for t in tries if not t.missing), tries[0] if tries else Found([]))
        if not pools and mention.options:
            found = Found(index.skus(_matching(mention, scene)[0]))
    skus = found.skus
    if against and against.said:
        unwanted = set(among(skus, against, scene))
        skus = [sku for sku in skus if sku not in unwanted] or skus
    return paged(replace(found, skus=_by_price(skus, mention, scene)), scene)


def _kin(skus: list[str], scene: Scene) -> Mask:
    return scene.index.siblings(scene.index.mask(skus))


def among(skus: Sequence[str], mention: Mention, scene: Scene) -> list[str]:
    """Those of some variants, such as the cart's, that every word fits."""
    mask = scene.index.mask(skus)
    for term in mention.terms:
        mask &= term.mask
    if mention.unknown and not mention.terms:
        return []
    if mention.place is not None:
        listed = [sku for sku in _at(mention.place, scene) if sku in skus]
        in_cart = list(skus)[mention.place - (mention.place > 0) :][:1]
        mask &= scene.index.mask(listed or (in_cart if list(skus) == list(scene.cart) else []))
    fitting = set(scene.index.skus(_best(_named_in_full(mask, mention, scene), mention, scene)))
    return _by_price([sku for sku in skus if sku in fitting], mention, scene)


def vary(skus: Sequence[str], mention: Mention, scene: Scene) -> Found:
    """The same products with the options that were named, and the others as they were."""
    index, base = scene.index, scene.index.mask(skus)
    mask, lacking = index.siblings(base), []
    for term in mention.terms:
        if term.meets(mask):
            mask &= term.mask
        elif ends := _by_size(term, skus, mention, scene):
            mask &= index.mask(ends)
        elif term.is_option:
            lacking.append(term)
    if lacking and skus:
        names = {name for term in lacking for name in _options_like(term, skus, scene)}
        found = [s for sku in skus for s in others(sku, names, scene, itself=True)]
        kept = [s for s in dict.fromkeys(found) if mask[index.position[s]]] or index.skus(mask)
        return Found(kept, " ".join(mention.text), "option")
    meant = index.skus(_best(mask & base if (mask & base).any() else mask, mention, scene))
    if (mask & base).any():
        return Found(meant)
    had = {(v.product_id, *item) for v in map(scene.variant, skus) for item in v.options.items()}
    same = {
        v.sku: sum((v.product_id, *item) in had for item in v.options.items())
        for v in map(scene.variant, meant)
    }
    return Found([sku for sku in meant if same[sku] == max(same.values())])


def _by_size(term: Term, skus: Sequence[str], mention: Mention, scene: Scene) -> list[str]:
    """ "The big one", where sizes are figures such as 500 ml and 1 l."""
    found = (
        (s, MEASURE.fullmatch("".join(keys(v))))
        for s in skus
        for v in scene.variant(s).options.values()
    )
    sizes = {sku: float(measure[1]) for sku, measure in found if measure}
    for place, size in enumerate(SIZES if mention.has("more") else ()):
        sizes |= dict.fromkeys(
            scene.index.skus(scene.index.mask(skus) & scene.index.term(size).mask), place
        )
    end = max if key("large") in term.keys else min if "small" in term.keys else None
    return [sku for sku in sizes if sizes[sku] == end(sizes.values())] if end else []


def _options_like(term: Term, skus: Sequence[str], scene: Scene) -> set[str]:
    """The options that a value which these products lack would belong to."""
    names = {name for sku in skus for name in scene.variant(sku).options}
    return {name for name in names if scene.index.feature(name) == term.kind} or names


def others(sku: str, names: set[str], scene: Scene, *, itself: bool = False) -> list[str]:
    """The variants that differ from this one in those options alone."""
    fixed = {k: v for k, v in scene.variant(sku).options.items() if k not in names}
    siblings = scene.index.skus(_kin([sku], scene))
    alike = [s for s in siblings if fixed.items() <= scene.variant(s).options.items()]
    return [s for s in alike if itself or s != sku]


def search(mention: Mention, scene: Scene) -> Found:
    """What to show: everything that fits, best first, within the budget."""
    index, missing = scene.index, ("", "")
    budget = budget_of(mention, scene)
    narrows = budget or mention.feature or mention.has("cheapest", "dearest")
    if mention.nouns or mention.unknown:
        mask, missing = _matching(mention, scene)
    elif mention.place is not None or (
        not narrows and not mention.has("anything") and mention.terms
    ):
        return pick(mention, scene)
    else:
        mask = np.ones(len(index.variants), dtype=bool)
        on_show = index.kin(index.mask(scene.listed or scene.focus))
        mask = on_show if narrows and on_show.any() and not mention.has("anything") else mask
        for term in mention.options:
            mask = mask & term.mask
    exact = _named_in_full(mask, mention, scene)
    if (exact != mask).any() and (mention.options or mention.has("definite")):
        mask = exact
    remembered = [] if budget else scene.state.get("budget", [])
    if limits := budget or remembered:
        within = mask & (index.prices >= limits[0]) & (index.prices <= limits[1])
        if budget or (within.any() and len(np.unique(index.product_of[mask])) > 1):
            mask, budget = within, limits
    order = -_scores(mention, scene) - 0.01 * exact
    if mention.has("cheapest", "dearest") or (budget and not mention.terms):
        order = index.prices * (-1 if mention.has("dearest") else 1)
    skus = [index.variants[i].sku for i in np.argsort(order, kind="stable") if mask[i]]
    found = Found(skus, *missing, budget=budget)
    return _ranked(found, mention.feature, scene) if mention.feature else paged(found, scene)


def _ranked(found: Found, feature: str, scene: Scene) -> Found:
    """Those with the highest figures for a feature, if the catalog gives any."""
    index = scene.index
    product = {sku: index.products[index.product_of[index.position[sku]]] for sku in found.skus}
    rated = {p.id: figure(p, feature) for p in {p.id: p for p in product.values()}.values()}
    best = sorted(
        (s for s in found.skus if rated[product[s].id]), key=lambda s: -rated[product[s].id]
    )
    if not best:
        return paged(found, scene)
    return replace(paged(replace(found, skus=best), scene, RANKED), topic=feature)


def paged(found: Found, scene: Scene, size: int = PAGE) -> Found:
    ids = scene.products(found.skus)
    first = set(ids[:size])
    skus = [sku for sku in found.skus if scene.variant(sku).product_id in first]
    return replace(found, skus=skus, rest=ids[size : size + 3 * PAGE])


def next_page(scene: Scene) -> Request:
    products = {product.id: product for product in scene.index.products}
    rest = [products[id] for id in scene.state.get("rest", []) if id in products]
    limits = scene.state.get("budget") or [0, np.inf]
    variants = [v for product in rest for v in product.variants]
    skus = [v.sku for v in variants if limits[0] <= v.price_cents <= limits[1]]
    return paged(Found(skus or [v.sku for v in variants], topic="more"), scene).request("search")


def budget_of(mention: Mention, scene: Scene) -> list[int]:
    cents = sorted(round(min(a, 1e9) * 10**scene.settings.decimals) for a in mention.amounts)
    if len(cents) == 1:
        floor = mention.has("at_least") and not mention.has("not", "at_most")
        return [cents[0], 10**12] if floor else [0, cents[0]]
    return cents[:1] + cents[-1:]


def _matching(mention: Mention, scene: Scene) -> tuple[Mask, tuple[str, str]]:
    """The variants that fit most of the words; and if some don't fit, the words and their kind."""
    index = scene.index
    described = [index.term(key(word)) for word in mention.unknown]
    terms = [*mention.terms, *described]
    met = np.zeros(len(index.variants))
    for term in terms:  # to fit a word that names a product counts for more than to fit a trait
        worth = 1 if term.is_option or term.kind == "trait" else 3 + term.titled
        met += worth * (term.weights > PURPOSE) + (0.5 + term.weights) * (term.weights > 0)
    nouns = [term for term in terms if not term.is_option]
    mask = met >= max(met.max() - 0.9, 0.1)
    if nouns and not any(term.weights[mask].any() for term in nouns):
        mask[:] = False
    whole = mask & np.all([term.weights > 0 for term in terms], axis=0)
    if nouns and len(nouns) < len(terms):  # a title said in full outranks a colour that it lacks
        whole &= _named_in_full(
            np.all([t.weights > 0 for t in nouns], axis=0), mention, scene, only_full=True
        )
    if whole.any():
        return _suited(whole, mention.purpose, scene), ("", "")
    product = mask & np.all([term.weights > 0 for term in nouns], axis=0)
    if product.any() and nouns:
        named = np.all([term.mask for term in nouns], axis=0)
        product = _named_in_full(named, mention, scene) if named.any() else product
        said = " ".join(
            w for w in mention.text if not any(key(w.split()[-1]) in t.keys for t in nouns)
        )
        return product, (said or " ".join(mention.text), "option")
    return _named_in_full(mask, mention, scene), (" ".join(mention.text)[:80], "")


def _suited(mask: Mask, purpose: list[Term], scene: Scene) -> Mask:
    """Those that are for what was named, if the catalog says that of any."""
    if not purpose:
        return mask
    index, named = scene.index, Mention(purpose)
    meant = among(list(scene.cart), named, scene) or among(list(index.position), named, scene)
    if len(scene.products(meant)) == 1:
        other = index.products[index.product_of[index.position[meant[0]]]]
        fitting = [p for p in np.unique(index.product_of[mask]) if fits(index.products[p], other)]
        if fitting:
            return mask & np.isin(index.product_of, fitting)
    for term in purpose:
        mask = mask & (term.weights > 0) if term.weights[mask].any() else mask
    return mask


def _named_in_full(mask: Mask, mention: Mention, scene: Scene, only_full: bool = False) -> Mask:
    """ "iPhone 15" means that one, although "iPhone 15 Pro" holds the same words."""
    index, said = scene.index, {key for term in mention.terms for key in term.keys}
    titles = {int(p): index.titles[p] for p in np.unique(index.product_of[mask])}
    full = {p: set(title) for p, title in titles.items() if title and said.issuperset(title)}
    if full:
        keep = [p for p in full if len(full[p]) == max(map(len, full.values()))]
    elif len(titles) <= 50 and not only_full:
        ends = [set(t) for t in titles.values() if t and (t[-1] in said or mention.has("plainest"))]
        keep = [p for p, title in titles.items() if not any(end < set(title) for end in ends)]
    else:
        return mask
    return mask & np.isin(index.product_of, keep)


def _scores(mention: Mention, scene: Scene) -> np.ndarray:
    return np.sum(
        [np.zeros(len(scene.index.variants)), *(t.weights for t in mention.terms)], axis=0
    )


def _best(mask: Mask, mention: Mention, scene: Scene) -> Mask:
    """Of each product, the variants that fit best: "blue" is Blue before it is Navy Blue."""
    scores, owners = _scores(mention, scene) * mask, scene.index.product_of
    top = np.zeros(len(scene.index.products))
    np.maximum.at(top, owners, scores)
    return mask & (scores >= top[owners] - 1e-3)


def _by_price(skus: list[str], mention: Mention, scene: Scene) -> list[str]:
    prices = {sku: scene.variant(sku).price_cents for sku in skus}
    if mention.amounts and mention.has("definite"):  # "the 32 euro one"
        return [s for s in skus if prices[s] == budget_of(mention, scene)[1]] or skus
    if not skus or not mention.has("cheapest", "dearest"):
        return skus
    extreme = (max if mention.has("dearest") else min)(prices.values())
    products = scene.products(sku for sku in skus if prices[sku] == extreme)
    if len(scene.products(skus)) == 1:
        return [sku for sku in skus if prices[sku] == extreme]
    return [sku for sku in skus if scene.variant(sku).product_id in products]


def _at(place: int, scene: Scene) -> list[str]:
    """By place in the last list or, if one product's options were offered, among those."""
    rows = scene.shown
    if scene.choices and len(scene.products(scene.offered)) == 1:
        offered = scene.on_sale(scene.choices[0]["skus"])
        names = [n for n in scene.variant(offered[0]).options]
        values = {
            n: list(dict.fromkeys(scene.variant(s).options.get(n) for s in offered)) for n in names
        }
        if name := next((n for n in names if len(values[n]) > 1), None):
            rows = [
                [s for s in offered if scene.variant(s).options.get(name) == v]
                for v in values[name]
            ]
    at = (
        len(rows) // 2
        if place == 0 and len(rows) % 2
        else place - 1
        if place > 0
        else len(rows) + place
    )
    return rows[at] if 0 <= at < len(rows) else []
