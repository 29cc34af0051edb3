"""The resolver: a mention as catalog variants, or as the choice that is still open."""

from collections.abc import Sequence
from dataclasses import asdict, dataclass, field, replace
from itertools import pairwise
from typing import cast

import numpy as np

from ...facts import feature_of, fits, labelled
from ...requests import Kind, Request
from ...settings import MAX_CENTS
from ..languages import keys
from ..languages.goods import goods
from .index import OPENING, PURPOSE, Mask, Term
from .mention import Mention
from .scene import Scene
from .sizes import by_size, is_lettered, sizes_of
from .text import key

MAX_TRIED = 50  # accessories that are tried against the cart
PAGE = 8  # products in one list
TRAITS = ("", "trait", "colour", "size", "paired", "brand")  # may stand in a description alone


@dataclass(frozen=True)
class Found:
    skus: list[str]
    missing: str = ""  # words that the catalog lacks; `skus` is then the nearest that it has
    topic: str = ""  # "option" if it has the product, or the feature that ranks the list
    rest: list[str] = field(default_factory=list)
    budget: list[int] = field(default_factory=list)
    wishes: str = ""  # the words that ordered it

    def request(self, kind: Kind) -> Request:
        given = {name: value for name, value in asdict(self).items() if value}
        return cast(Request, {"kind": kind, "skus": [], **given})


def first(*masks: Mask) -> Mask:
    """The first that holds any variant, or else the last."""
    return next((mask for mask in masks if mask.any()), masks[-1])


def pick(mention: Mention, scene: Scene, against: Mention | None = None) -> Found:
    """The variants that a shopper who is choosing could mean, nearest to the talk first."""
    pools = [*(choice["skus"] for choice in scene.choices), scene.focus, scene.listed]
    moved_on = not mention.said and set(scene.focus).isdisjoint(scene.offered)
    moved_on &= scene.question != "quantity"
    pools = [scene.focus] * (scene.just_named or moved_on) + pools
    if mention.has("other") and scene.shown[1:] and not (scene.choices or scene.cart):
        pools.insert(0, [sku for sku in scene.listed if sku not in scene.focus])
    if mention.has("cheapest", "dearest") and scene.served == "details":
        pools.insert(0, [sku for skus in scene.lately for sku in skus])  # "the cheaper one"
    if mention.amounts and mention.has("definite"):  # "the 199 one"
        prices = ((sku, scene.variant(sku).price_cents) for sku in scene.listed)
        pools.insert(0, [sku for sku, cents in prices if is_priced(cents, mention, scene)])
    if mention.purpose and mention.options:  # "a 12 for the blouse"
        pools.insert(0, scene.index.skus(scene.nearby & scene.index.fitting(mention.purpose)))
    points = mention.has("one", "more", "relative") or len(scene.products(scene.focus)) != 1
    spoken_of = _spoken_of(mention, scene) if mention.has("definite") and points else []
    in_full = mention.nouns[1:] and scene.index.fitting(mention.nouns).any()
    elliptic = mention.has("one", "which") and (mention.nouns or mention.unknown) and not in_full
    if mention.has("plainest") and not mention.nouns:  # of "Hoodie" and "Hoodie with Zipper"
        plain = scene.index.skus(named(scene.index.mask(scene.listed), mention, scene))
        pools.insert(0, plain * (len(plain) < len(scene.listed)))
    pools.insert(len(scene.choices) * bool(mention.options), spoken_of)
    described = any(map(scene.index.describes, mention.unknown))
    only_unknown = mention.unknown and (described or not mention.options)
    if mention.place is not None:
        found = vary(_at(mention.place, scene), mention, scene)
    elif spoken_of and elliptic:
        titled = scene.index.mask(scene.listed) & (score(mention.nouns, scene) > OPENING)
        named_so = among(scene.index.skus(titled), Mention(mention.nouns), scene)
        found = vary(named_so or spoken_of, replace(mention, terms=mention.options), scene)
    elif (
        mention.nouns
        or only_unknown
        or (mention.terms and not (any(pools) or scene.cart or scene.lately))
    ):
        found = _by_name(mention, scene)
    else:
        # An option stays with the goods at hand if they have that sort of option at all.
        sorts = set() if mention.has("definite") else {term.kind for term in mention.options}
        at_hand = any(sorts & set(map(feature_of, scene.variant(s).options)) for s in scene.focus)
        if not at_hand:
            pools += [scene.line, list(scene.cart), *scene.lately * bool(mention.options)]
        tries = [vary(pool, mention, scene) for pool in pools if pool]
        found = min(tries, key=lambda each: bool(each.missing), default=Found([]))
    unwanted = among(found.skus, against, scene) if against and against.said else []
    skus = [sku for sku in found.skus if sku not in unwanted] or found.skus
    return paged(replace(found, skus=_by_price(skus, mention, scene)), scene)


def _spoken_of(mention: Mention, scene: Scene) -> list[str]:
    """Of a list, those whose text says most about the words: "the stronger one"."""
    words = mention.topic + mention.text * bool(mention.nouns)
    if not (words and scene.shown[1:]):
        return []
    told = scene.index.speaking_of(" ".join(words)) * scene.index.mask(scene.listed)
    return scene.index.skus((told > 0) & (told == told.max()))


def _by_name(mention: Mention, scene: Scene) -> Found:
    index, known = scene.index, not mention.has("indefinite")
    mask, missing = matching(mention, scene)
    # "A watch" may be any in that category.
    slack = 0.15 if mention.has("definite") or mention.options else 0.25
    fit = score(mention.nouns, scene) * mask  # what has the name comes before what has a synonym
    mask, listed = named(mask & (fit > fit.max() - slack), mention, scene), index.mask(scene.listed)
    shown = index.siblings(listed) if mention.options else listed
    it, held = index.mask(scene.focus) & known, index.mask(scene.cart) & known
    mask = index.mask(best(mask, mention, scene))
    near = (mask & pool for pool in (index.mask(scene.offered), it, shown, held))
    described = listed & index.fitting(mention.terms, ("goods", *TRAITS))  # "the one with a light"
    if missing[0] and not mask.any() and described.any():  # by a word of its description
        return Found(best(described, mention, scene))
    skus = index.skus(first(*near, mask))
    if missing[0] or mention.compares:  # "the big one"
        sized = vary(skus, mention, scene)
        if mention.options and not sized.missing:
            return replace(sized, missing=missing[0] * (not missing[1]))
    return Found(skus, *missing)


def among(skus: Sequence[str], mention: Mention, scene: Scene) -> list[str]:
    """Those of some variants, such as the cart's, that every word fits."""
    mask = scene.index.mask(skus) & scene.index.fitting(mention.terms)
    if (place := mention.place) is not None:
        listed = [sku for sku in _at(place, scene) if sku in skus]
        mask &= scene.index.mask(listed or list(scene.cart)[place - (place > 0) :][:1])
    kept = set(best(named(mask, mention, scene), mention, scene))
    unknown = mention.unknown and not mention.terms
    return [] if unknown else _by_price([sku for sku in skus if sku in kept], mention, scene)


def vary(skus: Sequence[str], mention: Mention, scene: Scene) -> Found:
    """The same products with the options that were named, and the others as they were."""
    index, base = scene.index, scene.index.mask(skus)
    mask, lacking = index.siblings(base), []
    if mention.options and not (mask & index.fitting(mention.options, TRAITS)).any():
        mask = first(index.family(base) & ~mask & index.fitting(mention.options), mask)
    for term in sorted(mention.terms, key=lambda term: term.kind == "size"):
        ranked = index.mask(by_size(term, index.skus(first(mask & base, mask)), scene))
        stands_in = ranked.any() and bool(sizes_of(skus, scene)) and not is_lettered(skus, scene)
        meant = first(ranked & mention.compares, term.mask & mask, ranked & stands_in)
        # "The 8 inch one" may be found by its description.
        if mention.has("definite") and term.kind != "colour":
            sizeless = term.kind == "size" and mention.nouns and not sizes_of(skus, scene)
            meant = first(meant, (term.weights > 0) & mask, mask & bool(sizeless))
        lacking += [term] if term.is_option and not (mask & meant).any() else []
        mask = first(mask & meant, mask)
    if lacking and mention.options[1:]:  # red only in L, and M only in grey
        either = index.siblings(base) & (score(mention.options, scene) > PURPOSE)
        return Found(index.skus(first(either, mask)), " ".join(mention.text), "option")
    if lacking and skus:
        alike = index.mask(s for sku in skus for s in others(sku, lacking[0].kind, scene))
        return Found(index.skus(first(mask & alike, mask)), " ".join(mention.text), "option")
    had = {(v.product_id, *item) for v in map(scene.variant, skus) for item in v.options.items()}
    mask = index.mask(best(mask, mention, scene))  # "black" moves on from Black & White
    fittest = map(scene.variant, index.skus(first(mask & base, mask)))
    moved = {v.sku: sum((v.product_id, *i) not in had for i in v.options.items()) for v in fittest}
    fewest = min(moved.values(), default=0)
    unasked = " ".join(mention.text) * (fewest > len(mention.terms))  # navy, but only in a double
    return Found([sku for sku in moved if moved[sku] == fewest], unasked, "option" * bool(unasked))


def others(sku: str, feature: str, scene: Scene) -> list[str]:
    """This variant, then those that differ from it in one feature alone, or in any."""
    options = scene.variant(sku).options
    fixed = {(k, v) for k, v in options.items() if feature_of(k) != feature}
    fixed = fixed if len(fixed) < len(options) or feature in ("colour", "size") else set()
    siblings = (v for v in scene.index.product(sku).variants if v.sku != sku)
    return [sku, *(v.sku for v in siblings if fixed <= v.options.items())]


def paged(found: Found, scene: Scene, size: int = PAGE) -> Found:
    ids = scene.products(found.skus)
    page, owner = set(ids[:size]), scene.index.owner
    skus = [sku for sku in found.skus if owner[sku] in page]
    return replace(found, skus=skus, rest=ids[size : size + 3 * PAGE])


def budget_of(mention: Mention, scene: Scene) -> list[int]:
    cents = sorted(round(min(abs(a), 1e9) * 10**scene.settings.decimals) for a in mention.amounts)
    cents = cents[-1:] if mention.has("or") else cents  # "25 or 30" is no range
    floor = mention.has("at_least") and not mention.has("not", "at_most")
    cents = cents if len(cents) != 1 else [*cents, MAX_CENTS] if floor else [0, *cents]
    return cents[:1] + cents[-1:]


def is_priced(cents: int, mention: Mention, scene: Scene) -> bool:
    """People round: "the 6 euro one" may cost 6.04, or 5.99."""
    unit = 10**scene.settings.decimals
    return any(abs(cents - amount) < unit for amount in budget_of(mention, scene)[1:])


def matching(mention: Mention, scene: Scene) -> tuple[Mask, tuple[str, str]]:
    """The variants that fit most of the words; and if some don't fit, the words and their kind."""
    index = scene.index
    nouns = [*mention.nouns, *(index.term(key(word)) for word in mention.unknown)]
    met = np.zeros(len(index.variants))
    for term in *nouns, *mention.options:  # a product's name counts for more than a trait
        worth = 1 if term.is_option or term.kind == "trait" else 3 + term.titled
        names = term.mask if term.kind == "trait" else term.weights > PURPOSE
        met += worth * names + (0.5 + term.weights) * (term.weights > 0)
    nearest = (met >= met.max(initial=0) - 0.9) & (score(nouns or mention.options, scene) > 0)
    # The parka is a "winter coat" if its description has both words.
    heads = [term for term in nouns if term.titled and term.kind == "goods"]
    loosely = bool(nouns[1:]) & (score(heads, scene) > PURPOSE if heads else True)
    product = first(
        index.fitting(nouns, TRAITS), index.fitting(nouns, ("goods", *TRAITS)) & loosely
    )
    if nouns and index.fitting(nouns).any():  # a case that fits the iPhone 14 is no blue iPhone 14
        product &= np.any([term.mask for term in nouns], axis=0)
    any_such = mention.has("indefinite") or mention.plural  # "a blue hoodie", but not "a blue S24"
    particular = nouns and mention.options and not (any_such and nouns[-1].kind == "goods")
    exact = named(product, mention, scene, in_full=True) if particular else product
    fitting = exact & index.fitting(mention.options, TRAITS)
    if (whole := first(nearest & fitting, fitting)).any():  # an "iPhone case" is nearly an iPhone
        if all(t.kind in ("trait", "brand") for t in nouns):  # "wireless ones", of the kind on show
            whole = first(whole & index.kin(scene.nearby), whole)
        return suited(whole, mention, scene), ("", "")
    if nouns and product.any():
        said = [w for w in mention.text if not any(key(w.split()[-1]) in t.keys for t in nouns)]
        product = named(first(index.fitting(nouns), product), mention, scene)
        return product, (" ".join(said or mention.text), "option")
    kinds = [term for term in nouns if term.kind == "goods" and term.keys & goods().accessories]
    if kinds and not any(term.meets(nearest) for term in kinds):  # a phone is not nearly its case
        nearest = index.fitting(kinds[-1:])
    if not nearest.any():  # one word of the name, or what it is for: "paper for the air fryer"
        parts = [index.term(key) for key in keys(" ".join(mention.text))]
        told = index.speaking_of(" ".join(w for w in mention.topic if w not in mention.text))
        nearest = first(score(parts, scene) > PURPOSE, told > 0.8 * told.max(initial=0))
    return named(nearest, mention, scene), (" ".join(mention.text)[:80], "")


def meant_for(mention: Mention, scene: Scene) -> list[str]:
    """What the goods are for: "for my iPhone", "for it"."""
    owned = Mention(mention.purpose)
    meant = owned.terms and (among(list(scene.cart), owned, scene) or pick(owned, scene).skus)
    return meant or scene.focus * (mention.has("for") and mention.has("pronoun"))


def suited(mask: Mask, mention: Mention, scene: Scene) -> Mask:
    """Those that are for what was named, if the catalog says that of any."""
    index, purpose, meant = scene.index, mention.purpose, meant_for(mention, scene)
    wished = [index.term(*keys(w)) for w in mention.wishes if keys(w)]
    if mention.has("fit") and not meant:  # "that fits it"
        some = [index.product(sku) for sku in index.skus(mask)[:MAX_TRIED]]
        its = (*scene.cart, *scene.focus[:1])
        meant = [sku for sku in its if any(fits(each, index.product(sku)) for each in some)][-1:]
    tests = [term.weights > 0 for term in purpose + wished if mention.nouns]
    devices = list({p.id: p for p in map(index.product, meant)}.values())[:PAGE]
    if devices:
        verdicts = {s: {fits(index.product(s), p) for p in devices} for s in index.skus(mask)}
        # Where some list what they fit, one that lists nothing is taken to fit anything.
        listed = any("fits" in labelled(index.product(sku)) for sku in verdicts)
        good = {True, None} if listed and {None} != set().union(*verdicts.values()) else {True}
        tests.insert(0, index.mask(sku for sku in verdicts if verdicts[sku] & good))
    return first(*(mask & test for test in tests), mask)


def named(mask: Mask, mention: Mention, scene: Scene, *, in_full: bool = False) -> Mask:
    """ "iPhone 15" means that one, although "iPhone 15 Pro" holds the same words."""
    index, said = scene.index, {key for term in mention.terms for key in term.keys}
    if not (said or mention.has("plainest")):
        return mask
    titles = {p: index.titles[p] for p in np.unique(index.product_of[mask]).tolist()}
    full = {p: len(set(title)) for p, title in titles.items() if title and said.issuperset(title)}
    for p, size in list(full.items()):  # "bracelet" is not all of "Bangle Bracelet"
        touching = sum(not term.keys.isdisjoint(titles[p]) for term in mention.terms)
        if touching == 1 < size and titles[p] not in goods().kind:
            del full[p]
    keep = [p for p in full if full[p] == max(full.values())]
    if not keep and len(titles) <= 50 and not in_full:
        ends = [set(t) for t in titles.values() if t and (t[-1] in said or mention.has("plainest"))]
        keep = [p for p, title in titles.items() if not any(end < set(title) for end in ends)]
    return mask & np.isin(index.product_of, keep) if keep else mask


def score(terms: list[Term], scene: Scene) -> np.ndarray:
    return sum((term.weights for term in terms), np.zeros(len(scene.index.variants)))


def best(mask: Mask, mention: Mention, scene: Scene) -> list[str]:
    """Of each product, the variants that fit best: "blue" is Blue before it is Navy Blue."""
    scores, owners = score(mention.terms, scene) * mask, scene.index.product_of
    top = np.zeros(len(scene.index.products))
    np.maximum.at(top, owners, scores)
    skus = scene.index.skus(mask & (scores >= top[owners] - 1e-3))
    if not mention.options[1:] or len(skus) > MAX_TRIED:
        return skus
    # "Green and white" is all of Green & White, and only part of Pink, Green & White.
    said = set(pairwise(keys(" ".join(mention.text))))
    values = {sku: map(keys, scene.variant(sku).options.values()) for sku in skus}
    whole = {s: sum(len(v) for v in values[s] if v[1:] and said >= {*pairwise(v)}) for s in skus}
    most = {scene.index.owner[sku]: whole[sku] for sku in sorted(skus, key=whole.__getitem__)}
    return [sku for sku in skus if whole[sku] == most[scene.index.owner[sku]]]


def _by_price(skus: list[str], mention: Mention, scene: Scene) -> list[str]:
    """ "The cheapest", or "the 32 euro one"."""
    stated = budget_of(mention, scene)[1:] if mention.has("definite") else []
    least = mention.has("cheapest") or (mention.has("plainest") and not scene.products(skus)[1:])
    if not (stated or least or mention.has("dearest")):
        return skus
    prices = {sku: scene.variant(sku).price_cents for sku in skus}
    rising = sorted(prices.values())
    wanted = stated or (rising if least else rising[-1:])
    at_it = {sku for sku in skus if prices[sku] in wanted[:1]}
    at_it = at_it or {sku for sku in skus if is_priced(prices[sku], mention, scene)}
    owners = set(scene.products(at_it) if scene.products(skus)[1:] else [])
    return [s for s in skus if s in at_it or scene.variant(s).product_id in owners] or skus


def _at(place: int, scene: Scene) -> list[str]:
    """By place in the last list or, if one product's options were offered, among those."""
    rows, offered = scene.shown, list(map(scene.variant, scene.offered))
    names = list(offered[0].options) if len(scene.products(scene.offered)) == 1 else []
    for name in reversed(names):
        values = list(dict.fromkeys(v.options.get(name) for v in offered))
        by_value = [[v.sku for v in offered if v.options.get(name) == value] for value in values]
        rows = by_value if values[1:] else rows
    at = place - 1 if place > 0 else len(rows) + place if place else len(rows) // 2
    return rows[at] if 0 <= at < len(rows) else []
