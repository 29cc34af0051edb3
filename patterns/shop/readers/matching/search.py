"""What to show for a search: everything that fits, best first, within the budget."""

from dataclasses import replace

import numpy as np

from ...facts import UNITS, figure
from ...requests import Request
from ...settings import MAX_CENTS
from ..languages import keys
from .index import Mask, Weights
from .mention import Mention
from .resolver import Found, best, budget_of, first, matching, named, paged, pick, score, suited
from .scene import Scene

RANKED = 3  # products in a piece of advice


def search(mention: Mention, scene: Scene) -> Found:
    index, budget, mention = scene.index, budget_of(mention, scene), _softened(mention, scene)
    wishes = " ".join(dict.fromkeys(mention.wishes + mention.hints + mention.unwanted))[:80]
    wished, missing = index.speaking_of(keys(wishes)), ("", "")
    narrows = bool(budget or mention.feature or mention.has("cheapest", "dearest", "need"))
    if mention.nouns or mention.unknown:
        mask, missing = matching(mention, scene)
    elif mention.place is not None or mention.terms and not (narrows or mention.has("anything")):
        return pick(mention, scene)
    elif (
        wishes
        and mention.has("need")
        and not (wished.any() or budget or mention.said or mention.feature)
    ):
        return Found([], wishes=wishes)
    else:
        mask = _unnamed(mention, scene, wished, narrows)
    for word in mention.unwanted:
        has, lacks = (index.term(*keys(form) or [word]).weights > 0 for form in (word, f"no{word}"))
        mask = first(mask & (lacks | ~has), mask)
    exact = named(mask, mention, scene)
    mask = exact if (mention.options or mention.has("definite")) and not mention.plural else mask
    proper = mention.terms and {term.kind for term in mention.terms} <= {"", "brand"}
    if mention.has("definite") and proper and (scene.shown[1:] or not mention.has("which")):
        mask = first(mask & index.mask(scene.listed), mask)  # "the Pros" are those on show
    mask = index.mask(best(mask, mention, scene)) if mention.options else mask
    if limits := budget or scene.state.get("budget", []):
        within = mask & (index.prices >= limits[0]) & (index.prices <= limits[1])
        if budget or (index.siblings(within) != index.siblings(mask)).any() and within.any():
            mask, budget = within, limits
    order = -score(mention.terms, scene) - 0.01 * exact - 0.5 * wished
    if mention.has("cheapest", "dearest") or (budget and not mention.terms):
        order = index.prices * (-1 if mention.has("dearest", "roughly") else 1)
    if budget and wishes and not (mention.terms or mention.has("cheapest")):  # a gift, say
        order = -wished - index.prices / MAX_CENTS
    skus = list(index.every_sku[mask][np.argsort(order[mask], kind="stable")])
    before = scene.state.get("request", {}).get("topic", "") if not mention.said else ""
    feature = mention.feature or before * bool(mention.amounts and before in UNITS)
    if rated := {s: n for s in skus if feature and (n := figure(index.product(s), feature))}:
        leading = sorted(rated, key=rated.__getitem__, reverse=feature != "weight")
        return paged(Found(leading, missing[0], feature, budget=budget), scene, RANKED)
    return paged(Found(skus, *missing, budget=budget, wishes=wishes * bool(wished.any())), scene)


def _unnamed(mention: Mention, scene: Scene, wished: Weights, narrows: bool) -> Mask:
    """ "Under 400" narrows the last search, and "something for the rain" may leave it."""
    index, mask = scene.index, scene.index.fitting(mention.options)
    near, most = index.mask(scene.listed or scene.focus), budget_of(mention, scene)[1:]
    wished = wished * (index.prices <= max(most, default=MAX_CENTS))
    wished *= mention.has("need") or not most  # within a budget, a mere hint only orders the list
    near = mask & (near if mention.has("which") and scene.shown[1:] else index.kin(near))
    if not (mention.options or narrows) or mention.has("anything") and not mention.said:
        near &= False
    elif mention.has("something") and mention.amounts:  # any kind, if this kind costs more
        near &= index.prices <= most[0]
    near = first(near & index.siblings(index.mask(scene.focus)) & bool(mention.options), near)
    stays = bool(mention.amounts or mention.feature or mention.has("which"))
    mask = first(near & (wished > 0), near & stays, mask & (wished > 0), near, mask)
    return suited(first(mask & (wished > wished[mask].max(initial=0) / 2), mask), mention, scene)


def _softened(mention: Mention, scene: Scene) -> Mention:
    """A quality that is in no product's name becomes a wish, if some description speaks of it."""
    index, needs = scene.index, mention.has("need")
    hard = [t for t in mention.terms if t.mask.any() or not (needs or t.kind == "trait")]
    words = [w for w in mention.text if not any(set(keys(w)) & term.keys for term in hard)]
    speaks = (index.speaking_of(keys(" ".join(words))) * index.fitting(hard)).any()
    if words and (
        speaks
        or needs
        and not any(term.kind == "goods" for term in mention.terms if term not in hard)
    ):
        return replace(mention, terms=hard, unknown=[], wishes=mention.wishes + words)
    return mention


def next_page(scene: Scene) -> Request:
    rest, (low, high) = scene.state.get("rest", []), scene.state.get("budget") or (0, MAX_CENTS)
    products = {product.id: product for product in scene.index.products}
    variants = [variant for id in rest if id in products for variant in products[id].variants]
    skus = [v.sku for v in variants if low <= v.price_cents <= high] or [v.sku for v in variants]
    return paged(Found(skus, topic="more"), scene).request("search")
