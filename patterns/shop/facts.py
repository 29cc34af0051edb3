"""What a catalog says about a product: its description, tags and options, as facts.

A description may label them ("Battery: 5000 mAh. Fits: Pixel 8a."), or say them in prose, in
which case the phrase that speaks of a feature stands for it. Nothing is made up.
"""

import re
from collections.abc import Collection
from functools import lru_cache

from .catalog import Product
from .readers.languages import every, keys, measured
from .readers.languages.goods import goods
from .readers.matching.text import MEASURE, key, number, split

MAX_TEXT = 2_000  # characters of a description that are read
LABELLED = re.compile(r"([^\W\d][\w ]{1,24}):\s*(.+)")
SENTENCE_END = re.compile(r"(?<=[.!?])(?<!prox\.)\s+(?![a-z]{2})|(?<=;)\s+(?=[\w ]{2,25}:)|\n")
UNITS = {"camera": "mp", "battery": "mah h", "storage": "gb", "screen": "inch", "weight": "g"}
# A sentence speaks of these if it holds a figure in one of their units.
MEASURED_IN = {"weight": "g lb oz", "size": "cm mm m inch ft ml qt g lb oz"}


@lru_cache(maxsize=2_000)
def _sentences(text: str) -> tuple[str, ...]:
    return tuple(s.strip() for s in SENTENCE_END.split(text[:MAX_TEXT]) if s.strip())


def feature_of(name: str) -> str:
    """ "Batería" is "battery". A label that the packs lack stands for itself."""
    words = split(name)
    return next((every("features")[w] for w in words if w in every("features")), " ".join(words))


def labelled(product: Product) -> dict[str, str]:
    """The facts that the description or a tag gives as "name: value", by feature."""
    pairs = (LABELLED.fullmatch(text) for text in (*product.tags, *_sentences(product.description)))
    return {feature_of(pair[1]): pair[2].rstrip(".;") for pair in pairs if pair}


def prose(product: Product) -> list[str]:
    return [text for text in _sentences(product.description) if not is_tabled(text)]


def is_tabled(sentence: str) -> bool:
    """It labels a feature that the shop can name in either language."""
    pair = LABELLED.fullmatch(sentence)
    return bool(pair and feature_of(pair[1]) in every("features").values())


def names_goods(topic: str) -> bool:
    return goods().kind.get(keys(topic)) == "goods"


def stated(product: Product, feature: str) -> str:
    """A feature's value from a label, the brand or the options, or "" if none gives it."""
    options = (item for variant in product.variants for item in variant.options.items())
    values = dict.fromkeys(value for name, value in options if feature_of(name) == feature)
    brand = product.brand if feature == "brand" else ""
    return ", ".join(values) or labelled(product).get(feature, brand)


def mentions(product: Product, topic: str) -> list[str]:
    """The sentences or tags that speak of a feature or of some words, or else of related ones."""
    named = {key(word) for word, feature in every("features").items() if feature == topic}
    words, texts = keys(topic), _sentences(product.description)
    same = named or goods().alike(words)
    related = goods().related(words if topic not in UNITS else ())
    tries = [(texts, same), (() if topic in UNITS else product.tags, same), (texts, related)]
    found = ([text for text in where if _speaks(text, cues)] for where, cues in tries)
    return next(filter(None, found), [text for text in texts if _shows(text, topic)])


def _shows(text: str, feature: str) -> bool:
    """It gives the feature without naming it: "13 lb", "in navy"."""
    if feature == "colour":
        return any(goods().kind.get((word,)) == "colour" for word in keys(text))
    named = _measures(" ".join(f"1 {word}" for word in feature.split()))  # "how many hours?"
    units = {*MEASURED_IN.get(feature, "").split(), *(unit for _, unit in named)}
    return any(unit in units for _, unit in _measures(text))


def _speaks(text: str, cues: Collection[str]) -> bool:
    return any(key(word) in cues for word in split(text))


def unanswered(question: str, policy: str) -> str:
    """A particular that the question names, such as "PayPal", and the policy doesn't speak of."""
    kinds = every("particulars")
    spoken = {kinds.get(word) for word in split(policy)}
    return next((w for w in split(question) if w in kinds and kinds[w] not in spoken), "")


def figure(product: Product, feature: str) -> float:
    """The number by which products compare on a feature, or 0 if the catalog gives none."""
    text = stated(product, feature) or " ".join(mentions(product, feature))
    units = UNITS.get(feature, "").split()
    return max((amount for amount, unit in _measures(text) if unit in units), default=0)


def _measures(text: str) -> list[tuple[float, str]]:
    found = (MEASURE.fullmatch(key(word)) for word in measured(split(text.replace('"', " inch"))))
    return [(number(match[1]) or 0, match[2]) for match in found if match]


def fits(accessory: Product, other: Product) -> bool | None:
    """None if the catalog doesn't say. Only a "Fits:" list can say no."""
    names = {keys(name) for name in re.split(r",| and | y ", labelled(accessory).get("fits", ""))}
    title = keys(other.title)
    groups = {keys(name) for name in (other.category, other.brand, *other.tags)}
    if any(name and (name == title[-len(name) :] or name in groups) for name in names):
        return True
    if any(names):
        return False
    text = " ".join(keys(f"{accessory.title}, {', '.join(accessory.tags)}"))
    return (
        True
        if title and text.endswith(" ".join(title)) or title in map(keys, accessory.tags)
        else None
    )
