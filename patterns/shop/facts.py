"""What a catalog says about a product: its description, tags and options, as facts.

A description may label them ("Battery: 5000 mAh. Fits: Pixel 8a."), or say them in prose, in
which case the phrase that speaks of a feature stands for it. Nothing is made up.
"""

import re
from collections.abc import Collection
from functools import lru_cache

from .catalog import Product
from .readers.languages import every, keys, measured, senses
from .readers.languages.goods import goods
from .readers.matching.text import MEASURE, key, number, split

MAX_TEXT = 2_000  # characters of a description that are read
LABELLED = re.compile(r"([^\W\d][\w ]{1,24}):\s*(.+)")
SENTENCE_END = re.compile(r"(?<=[.!?])(?<!prox\.)\s+(?![a-z]{2})|(?<=;)\s+(?=[\w ]{2,25}:)|\n")
UNITS = {"camera": "mp", "battery": "mah h", "storage": "gb", "screen": "inch", "weight": "g"}
# A sentence speaks of these if it holds a figure in one of their units.
MEASURED_IN = {"weight": "g lb oz", "size": "cm mm m inch ft ml qt oz"}
SPANS = {"height", "width", "length", "depth", "diameter"}
MAX_QUOTED = 3  # sentences on one topic
FAINT = 0.28  # a sentence that scores less says nothing of the question


@lru_cache(maxsize=2_000)
def _sentences(text: str) -> tuple[str, ...]:
    return tuple(dict.fromkeys(filter(None, map(str.strip, SENTENCE_END.split(text[:MAX_TEXT])))))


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


def mentions(product: Product, topic: str, around: str = "") -> list[str]:
    """The sentences, or else the tags, that say most about a topic, with the best first.

    A word that few sentences have counts for more. The words `around` the topic count for less.
    """
    asked = dict.fromkeys(keys(around), 0.7)
    asked |= dict.fromkeys([topic] if topic in every("features").values() else keys(topic), 1)
    scores = dict.fromkeys(_sentences(product.description), 0.0)
    tags = () if topic in UNITS else product.tags
    for word, worth in asked.items():
        hits = {text: like for text in (*scores, *tags) if (like := _likeness(text, word, tags))}
        for text, like in hits.items():
            scores[text] = scores.get(text, 0) + worth * like / len(hits) ** 0.25
    least = max(0.7 * max(scores.values(), default=0), FAINT)
    found = sorted((text for text in scores if scores[text] >= least), key=lambda t: -scores[t])
    return [text for text in found if text not in tags][:MAX_QUOTED] or found[:MAX_QUOTED]


def contents(product: Product) -> list[str]:
    """The sentences that say what is in it, or what comes with it."""
    return [
        text for text in prose(product) if any("contents" in senses(w) for w in split(text)[:2])
    ]


def _likeness(text: str, word: str, tags: Collection[str]) -> float:
    said, (same, related) = set(keys(text)), _cues(word)
    if said & same:
        return 0.7 if text in tags else 1
    if text in tags or word in UNITS and word != "weight":
        return 0
    if word[4:] and any(w[4:] and (w.startswith(word) or word.startswith(w)) for w in said):
        return 0.7  # "stove" and "stovetop"
    return 0.5 * bool(said & related) + 0.4 * _shows(text, word)


@lru_cache(maxsize=2_000)
def _cues(word: str) -> tuple[set[str], set[str]]:
    """The keys that mean the same, and those that speak of the same thing."""
    named = {key(name) for name, feature in every("features").items() if feature == word}
    return named or goods().alike((word,)), goods().related((key(word),) * (word not in UNITS))


def _shows(text: str, word: str) -> bool:
    """It gives the feature without naming it: "13 lb", "in navy"."""
    if word == "colour":
        return any(goods().kind.get((each,)) == "colour" for each in keys(text))
    return any(unit in _units_for(word) for _, unit in _measures(text))


@lru_cache(maxsize=2_000)
def _units_for(word: str) -> set[str]:
    """The units of a figure that answers it: inches for "height", and hours for "hours"."""
    feature = word if _cues(word)[1].isdisjoint(SPANS) else "size"
    named = " ".join(f"1{unit}" for name, unit in every("units").items() if key(name) == word)
    return {*MEASURED_IN.get(feature, "").split(), *(unit for _, unit in _measures(named))}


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
    found = (
        MEASURE.fullmatch(key(word))
        for word in measured(split(re.sub('["”″]|-(?=inch)', " inch ", text)))
    )
    return [(number(match[1]) or 0, match[2]) for match in found if match]


def fits(accessory: Product, other: Product) -> bool | None:
    """None if the catalog doesn't say. Only a "Fits:" list can say no."""
    names = {keys(name) for name in re.split(r",| and | y ", labelled(accessory).get("fits", ""))}
    title = keys(other.title)
    groups = {keys(name) for name in (other.category, other.brand, *other.tags)}
    if any(name and (name == title[-len(name) :] or name in groups) for name in names):
        return True
    if any(names):  # its list says nothing of other accessories
        return None if goods().accessories.intersection(title) else False
    text = " ".join(keys(f"{accessory.title}, {', '.join(accessory.tags)}"))
    return (
        True
        if title and text.endswith(" ".join(title)) or title in map(keys, accessory.tags)
        else None
    )
