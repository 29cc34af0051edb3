"""Which variants a word could mean. Built once for each catalog, from its own words."""

import re
from collections import defaultdict
from collections.abc import Container, Iterable
from dataclasses import dataclass
from functools import cache, cached_property, lru_cache, reduce
from itertools import pairwise
from weakref import WeakKeyDictionary

import numpy as np
from numpy.typing import NDArray

from ...catalog import Catalog, Product
from ..languages import Phrase, any_of, every, has_role, keys, measured
from ..languages.goods import goods
from .spelling import Speller
from .text import fold, key, split

Mask = NDArray[np.bool_]  # one flag for each variant
Weights = NDArray[np.float32]

# How strongly a word names a product, by where it stands.
TITLE, CATEGORY, TAG, OPENING, PURPOSE, DESCRIPTION = 1.0, 0.8, 0.78, 0.7, 0.5, 0.2
MAX_DESCRIPTION = 2_000  # characters that are searched
COMPOUND = re.compile(r"([\d.,/]+)[a-z]+|([a-z]{3,})\d+|anti(\w{4,})")  # "65w", "Flip5"
MAX_TITLE = 12  # words
MAX_TERMS = 200  # kept at once: shoppers choose the phrases


@dataclass(frozen=True, eq=False)
class Term:
    """A word or short phrase that describes goods, whether or not this shop has them."""

    kind: str  # its section of goods.txt, or "" for a word that only the catalog knows
    keys: frozenset[str]  # with those of its synonyms
    weights: Weights
    is_option: bool  # a colour, a size: it picks a variant and names no product
    titled: bool  # it is in some product's title or category

    @cached_property
    def mask(self) -> Mask:
        return self.weights > DESCRIPTION

    def meets(self, mask: Mask) -> bool:
        return bool((self.mask & mask).any())


class Index:
    def __init__(self, catalog: Catalog) -> None:
        self.products = catalog.products
        self.variants = [variant for product in self.products for variant in product.variants]
        self.position = {variant.sku: i for i, variant in enumerate(self.variants)}
        self.owner = {variant.sku: variant.product_id for variant in self.variants}
        self.by_id = {product.id: product for product in self.products}
        self.every_sku = np.array(list(self.position), dtype=object)
        counts = [len(product.variants) for product in self.products]
        self.product_of = np.repeat(np.arange(len(counts)), counts)
        self.prices = np.array([variant.price_cents for variant in self.variants], dtype=np.int64)
        categories = np.unique([p.category for p in self.products], return_inverse=True)[1]
        self.category_of = categories[self.product_of]
        self.pairs: set[tuple[str, str]] = set()  # words that stand side by side in a name
        self.named: set[str] = set()  # the keys of every word outside descriptions
        self._names: dict[str, dict[int, float]] = defaultdict(dict)
        self._values: dict[str, dict[int, float]] = defaultdict(dict)
        self.term = lru_cache(MAX_TERMS)(self._term)
        self.speller = Speller(self._read_products())

    def _read_products(self) -> set[str]:
        """Fill the tables, and return the words of the names as they are written."""
        written: set[str] = set()
        purposes, denials, withs = map(any_of, ("for", "denies", "with"))
        withouts, links = map(any_of, ("without", "unsaid"))
        # What is "not waterproof" must not be found by that word.
        denial = re.compile(rf"(?i)\w+ not? inclu\w+|\b(?:{denials}) [^.,;]*")
        lack = re.compile(rf"(?i)\b(?:{withouts}|no) (\w+)|\b(\w+)[ -]free\b")  # as "nogluten"
        pair = re.compile(r"(?i)^[^>]+ (?:&|and|y) [^>]+$")
        pause = re.compile(rf"(?i)[.,;]| (?:{links}) ")

        @cache
        def words(text: str) -> Phrase:
            spelled = measured(split(text))
            written.update(spelled)
            self.pairs.update(pairwise(map(key, spelled)))
            parts = filter(None, map(COMPOUND.fullmatch, spelled))
            return keys(text) + tuple(key(part[part.lastindex or 0]) for part in parts)

        heads = [re.split(rf"(?i)\s(?:{purposes})\s", p.title)[0] for p in self.products]
        self.titles = list(map(keys, heads))
        values = {x for v in self.variants for x in v.options.values()}
        names = [x for x in values.union(p.brand for p in self.products) if " & " in x]
        names += [product.title for product in self.products]
        self._spelled = {_spelling(name) for name in names}
        self._spelled |= {_spelling(name.replace("&", "and")) for name in names if "&" in name}
        self._first_words = {title[:size] for title in self.titles for size in (1, 2)}
        things = [_kind(keys(re.split(rf"(?i)\s(?:{withs})\s", head)[0])) for head in heads]
        self.kinds = set(things)  # what sort of thing each title says that it is
        for i, (product, head) in enumerate(zip(self.products, heads, strict=True)):
            others = self.kinds - {things[i]}
            description = product.description[:MAX_DESCRIPTION]
            lacks = (f" no{''.join(word)}" for word in lack.findall(description))
            fields = [(DESCRIPTION, keys(denial.sub("", description) + "".join(lacks)))]
            opening = pause.split(description, maxsplit=1)[0]  # "Flat sandal in…"
            if ":" not in opening and len(keys(opening)) < 4 and (kind := _kind(keys(opening))):
                fields.append((OPENING, (kind,)))
            fields += [(PURPOSE, words(product.title))]
            fields += [(TAG, words(tag.rpartition(":")[2])) for tag in product.tags]
            group = words(product.category)
            if things[i] in group and pair.search(product.category):  # a hat in "Hats & Scarves"
                group = tuple(w for w in group if w == things[i] or not _kind((w,)))
            fields += [(CATEGORY, group + words(product.brand))]
            fields += [(TITLE, tuple(w for w in words(head) if w not in others))]
            for weight, found in fields:
                for word in found:
                    self._names[word][i] = weight
                if weight > DESCRIPTION:
                    self.named.update(found)
        for i, variant in enumerate(self.variants):
            for name, value in variant.options.items():
                answer = every("answers").get(fold(value))  # "Logo: No" is asked for as "no logo"
                text = {"yes": name, "no": f"no{name}", None: value}[answer]
                for word in words(text):  # "Blue" fits "blue" better than "Navy Blue" does
                    self._values[word][i] = 1.0 if len(keys(text)) == 1 else 0.95
        self.named.update(self._values)
        return written

    def title_at(self, words: list[str]) -> int:
        """The length of the whole title, or "Black & White" option, that these start with."""
        said = tuple(map(key, words[:MAX_TITLE]))
        return next((n for n in range(len(said), 1, -1) if said[:n] in self._spelled), 0)

    def describes(self, word: str) -> bool:
        return key(word) in self._names or key(word) in self._values

    def speaking_of(self, wishes: str) -> Weights:
        """How much each variant's text says about the words. A rare word counts for more."""
        scores = np.zeros(len(self.products), dtype=np.float32)
        for wish in keys(wishes):
            same, found = goods().alike((wish,)), np.zeros_like(scores)
            for word in same | goods().related((wish,)):
                hits = list(self._names.get(word, ()))
                found[hits] = np.maximum(found[hits], 1 if word in same else 0.6)
            for name in () if found.max(initial=0) == 1 else goods().serving(same):
                if self.named.issuperset(name):
                    found = np.maximum(found, 0.5 * (self._lookup(name)[0] > PURPOSE))
            scores += found * np.log((1 + len(found)) / (1 + np.count_nonzero(found)))
        return scores[self.product_of]

    def mask(self, skus: Iterable[str]) -> Mask:
        found = np.zeros(len(self.variants), dtype=bool)
        found[[self.position[sku] for sku in skus if sku in self.position]] = True
        return found

    def skus(self, mask: Mask) -> list[str]:
        return list(self.every_sku[mask])

    def product(self, sku: str) -> Product:
        return self.products[int(self.product_of[self.position[sku]])]

    def fitting(self, terms: Iterable[Term], described: Container[str] = ()) -> Mask:
        """The variants that every term fits. For the kinds `described`, a description will do."""
        masks = (term.weights > 0 if term.kind in described else term.mask for term in terms)
        return reduce(np.logical_and, masks, np.ones(len(self.variants), dtype=bool))

    def siblings(self, mask: Mask) -> Mask:
        """Every variant of the same products."""
        hit = np.bincount(self.product_of[mask], minlength=len(self.products)) > 0
        return hit[self.product_of]

    @cached_property
    def _family_of(self) -> NDArray[np.intp]:
        plain = [_without_options(product.title) for product in self.products]
        return np.unique(plain, return_inverse=True)[1][self.product_of]

    def family(self, mask: Mask) -> Mask:
        """Those whose titles differ only in a colour or a size: Grey Sofa and Yellow Sofa."""
        return np.isin(self._family_of, self._family_of[mask])

    def kin(self, mask: Mask) -> Mask:
        """Every variant in the same categories."""
        return np.isin(self.category_of, self.category_of[mask])

    def _term(self, *phrase: str) -> Term:
        known = goods()
        synonyms = known.synonyms.get(phrase, set()) - {phrase}
        kinds = {s for k in known.narrower.get(phrase, ()) for s in known.synonyms.get(k, {k})}
        names, values = self._lookup(phrase)
        grouped = (self._lookup(same)[0] == np.float32(CATEGORY) for same in (phrase, *synonyms))
        if any(found.any() for found in grouped):  # the shop has said what belongs to it
            kinds = set()
        near = 0.7 if (names == TITLE).any() or values.any() else 0.9
        # A word that is only an option here doesn't become a name through its synonyms.
        optional = values.any() and not (names > DESCRIPTION).any()
        for other, share in (dict.fromkeys(kinds, 0.6) | dict.fromkeys(synonyms, near)).items():
            if all(word in self._names or word in self._values for word in other):
                more_names, more_values = self._lookup(other)
                names = np.maximum(names, more_names * share * (not optional))
                values = np.maximum(values, more_values * share)
        kind = known.kind.get(phrase, "")
        titled = kind in ("goods", "paired", "brand") and (names > DESCRIPTION).any()
        forms = [phrase, *(synonyms if kind != "size" else ())]
        opens_title = not self._first_words.isdisjoint(forms)  # Clear Case
        leads = opens_title and not values.any()
        is_option = kind in ("colour", "size") and not leads or bool(values.any()) and not titled
        every_key = frozenset(word for other in (phrase, *synonyms) for word in other)
        weights = np.maximum(names[self.product_of], values)
        if is_option:  # a necklace that is tagged "blue" is not blue in its purple variant
            weights = np.where(self.siblings(values > 0), values, weights)
        in_title = not is_option and float(names.max(initial=0)) > PURPOSE
        return Term(kind, every_key, weights, is_option, in_title)

    def _lookup(self, phrase: Phrase) -> tuple[Weights, Weights]:
        """How well all of the words fit each product's names, and each variant's options."""
        found = []
        for postings, size in (self._names, len(self.products)), (self._values, len(self.variants)):
            weights = np.zeros((len(phrase), size), dtype=np.float32)
            for row, word in zip(weights, phrase, strict=True):
                if hits := postings.get(word):
                    row[np.fromiter(hits, np.intp)] = np.fromiter(hits.values(), np.float32)
            found.append(weights.min(axis=0))
        return found[0], found[1]


def _without_options(title: str) -> str:
    return " ".join(w for w in keys(title) if goods().kind.get((w,)) not in ("colour", "size"))


def _spelling(name: str) -> Phrase:
    return tuple(map(key, measured(split(name))))


def _kind(title: Phrase) -> str:
    """What sort of thing it is: a paint brush is no paint, and "tarta de queso" no cheese."""
    nouns = [w for w in title if goods().kind.get((w,)) == "goods" and not has_role(w, "package")]
    english = all("en" in goods().words.get(word, ["en"]) for word in nouns)
    return nouns[-1 if english else 0] if nouns else ""


_INDEXES: WeakKeyDictionary[Catalog, Index] = WeakKeyDictionary()


def index_of(catalog: Catalog) -> Index:
    if (index := _INDEXES.get(catalog)) is None:
        index = _INDEXES[catalog] = Index(catalog)
    return index
