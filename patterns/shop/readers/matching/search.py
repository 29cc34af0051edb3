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

WIDE = ("anything", "need")
RANKED = 3  # products in a piece of advice


def search(mention: Mention, scene: Scene) -> Found:
    if by_screen := _by_screen(mention, scene):
        return by_screen
    index, budget, mention = scene.index, budget_of(mention, scene), _softened(mention, scene)
    if mention.has("same_price") and scene.focus:
        budget = [0, round(scene.variant(scene.focus[0]).price_cents * 11 // 10, -2)]
    wishes = " ".join(dict.fromkeys(mention.wishes + mention.hints + mention.unwanted))[:80]
    wished, missing = index.speaking_of(wishes), ("", "")
    limits = bool(budget or mention.feature or mention.has("cheapest", "dearest", "costly"))
    owned = index.siblings(index.mask(scene.cart))
    if {"one", "definite"} <= mention.roles and mention.said and scene.shown and not limits:
        return pick(mention, scene)  # "the cotton one"
    if mention.nouns or mention.unknown:
        mask, missing = matching(mention, scene)
    elif mention.place is not None or mention.terms and not (limits or mention.has(*WIDE)):
        return pick(mention, scene)
    elif (
        wishes
        and mention.has("need")
        and not (wished.any() or limits or mention.said or mention.unwanted == [wishes])
    ):
        return Found([], wishes=wishes)
    else:
        mask = _unnamed(mention, scene, wished * (not budget) * ~owned, limits)
    for word in mention.unwanted:
        has, lacks = (index.term(*keys(form) or [word]).weights > 0 for form in (word, f"no{word}"))
        # If nothing else is asked for, only what is said to lack it will do: it may be an allergy.
        alone = wishes == word and not (mention.said or limits)
        mask = lacks if alone else first(mask & (lacks | ~has), mask)
    if mention.has("with") and mention.topic and not mention.has("not", "without"):
        mask = first(mask & (index.speaking_of(" ".join(mention.topic)) > 0), mask)
    exact = named(mask, mention, scene)
    definite = mention.has("definite") and not limits  # not "the best camera"
    mask = exact if (mention.options or definite) and not mention.plural else mask
    brands = mention.terms and all(term.kind in ("", "brand") for term in mention.terms)
    if definite and brands and not mention.has("other"):
        mask = first(mask & index.mask(scene.listed), mask)  # "the Pros" are those on show
    mask = index.mask(best(mask, mention, scene)) if mention.options else mask
    if mention.has("cheapest", "costly") and mask.any():  # than this one, or else than most
        seen = index.prices[mask & index.mask(scene.focus)]
        top = seen.min() if seen.size else np.median(index.prices[mask]) if mention.feature else 0
        mask = first(mask & (index.prices < top), mask)
    if held := budget or scene.state.get("budget", []):
        within = mask & (index.prices >= held[0]) & (index.prices <= held[1])
        if budget or (index.siblings(within) != index.siblings(mask)).any() and within.any():
            mask, budget = within, held
    order = -score(mention.terms, scene) - 0.01 * exact - 0.5 * wished
    if mention.has("cheapest", "dearest", "costly"):
        nearest = mention.has("costly") and scene.focus  # to the one that cost too much
        order = index.prices * (-1 if mention.has("dearest") or nearest else 1)
    elif budget and not mention.terms:  # a gift is best near the top of its budget
        order = (
            index.prices / MAX_CENTS * (-1 if wishes or mention.has("roughly", "same_price") else 1)
            - wished
        )
    skus = list(index.every_sku[mask][np.argsort(order[mask], kind="stable")])
    before = scene.state.get("request", {}).get("topic", "") if not mention.said else ""
    feature = mention.feature or before * bool(mention.amounts and before in UNITS)
    if rated := {s: n for s in skus if feature and (n := figure(index.product(s), feature))}:
        leading = sorted(rated, key=rated.__getitem__, reverse=feature != "weight")
        return paged(Found(leading, missing[0], feature, budget=budget), scene, RANKED)
    return paged(
        Found(
            skus, *missing, budget=budget, wishes=wishes * bool(wished.any() or mention.unwanted)
        ),
        scene,
    )


def _by_screen(mention: Mention, scene: Scene) -> Found | None:
    """A small phone has no size S: it has a small screen."""
    index, sizes = scene.index, [term for term in mention.terms if term.kind == "size"]
    sizes = [term for term in sizes if not term.meets(index.fitting(mention.nouns))]
    if not sizes or not (mention.nouns or scene.nearby.any()):
        return None
    terms = [term for term in mention.terms if term not in sizes]
    mask = index.fitting(terms) & (index.kin(scene.nearby) | bool(mention.nouns))
    low, high = budget_of(mention, scene) or scene.state.get("budget") or (0, MAX_CENTS)
    skus = index.skus(mask & (index.prices >= low) & (index.prices <= high))
    inches = {sku: n for sku in skus if (n := figure(index.product(sku), "screen"))}
    ordered = sorted(inches, key=inches.__getitem__, reverse="small" not in sizes[0].keys)
    return paged(Found(ordered, wishes="screen"), scene, RANKED) if inches else None


def _unnamed(mention: Mention, scene: Scene, wished: Weights, limits: bool) -> Mask:
    """ "Under 400" narrows the last search, and "something for the rain" may leave it."""
    index, mask = scene.index, scene.index.fitting(mention.options)
    near = index.mask(scene.listed or scene.focus)
    near = mask & (near if mention.has("which") and scene.shown[1:] else index.kin(near))
    near &= (limits or mention.has("need")) and not mention.has("anything") or bool(mention.options)
    if mention.amounts and scene.focus and set(scene.focus) <= set(scene.cart):
        near &= mention.has("one", "cheapest", "similar")  # the shopper has chosen one of that kind
    if mention.has("something") and mention.amounts:  # any kind, if this kind costs more
        near &= index.prices <= budget_of(mention, scene)[1]
    if mention.has("cheapest") and scene.focus:  # the price comes before the wishes
        this = index.mask(scene.focus)
        cheaper = mask & (index.prices < index.prices[this].min())
        near = first(cheaper & near, cheaper & index.kin(this) & mention.has("something"), near)
    stays = limits or mention.has("which")
    mask = first(near & (wished > 0), near & stays, mask & (wished > 0), near, mask)
    return suited(first(mask & (wished > wished[mask].max(initial=0) / 2), mask), mention, scene)


def _softened(mention: Mention, scene: Scene) -> Mention:
    """A quality that is in no product's name becomes a wish, if some description speaks of it."""
    index, needs = scene.index, mention.has("need")
    hard = [t for t in mention.terms if t.mask.any() or not (needs and t.kind or t.kind == "trait")]
    words = [w for w in mention.text if not any(set(keys(w)) & term.keys for term in hard)]
    speaks = (index.speaking_of(" ".join(words)) * index.fitting(hard)).any()
    vague = needs and all(term.kind != "goods" or term in hard for term in mention.terms)
    softer = replace(mention, terms=hard, unknown=[], wishes=mention.wishes + words)
    return softer if words and (speaks or vague) else mention


def next_page(scene: Scene) -> Request:
    rest, (low, high) = scene.state.get("rest", []), scene.state.get("budget") or (0, MAX_CENTS)
    products = scene.index.by_id
    if not rest and scene.state.get("budget"):  # "what else" is anything within it
        seen = {*scene.state.get("seen", []), *scene.products([*scene.listed, *scene.cart])}
        within = scene.index.skus((scene.index.prices >= low) & (scene.index.prices <= high))
        rest = [id for id in scene.products(within) if id not in seen]
    variants = [variant for id in rest if id in products for variant in products[id].variants]
    skus = [v.sku for v in variants if low <= v.price_cents <= high] or [v.sku for v in variants]
    return paged(Found(skus, topic="more"), scene).request("search")
