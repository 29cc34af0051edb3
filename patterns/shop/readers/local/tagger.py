"""The tagger: what each word of a message is. It knows the catalog, but no intent."""

from dataclasses import dataclass
from typing import Literal

import numpy as np

from ..languages import Pack, every, packs
from ..languages.goods import goods
from ..matching.index import Mask, Term
from ..matching.scene import Scene
from ..matching.text import MEASURE, key, number

Tag = Literal["thing", "count", "money", "place", "feature", "talk", "unknown", "stop"]
SMALL_WORDS = ("unsaid", "pronoun", "pivot", "not", "auxiliary", "subject", "filler", "counter")


@dataclass
class Word:
    text: str  # a word, or a phrase that the pack lists
    tag: Tag
    roles: frozenset[str] = frozenset()  # the pack's lists that it is in
    term: Term | None = None
    value: float = 0

    def has(self, *roles: str) -> bool:
        return not self.roles.isdisjoint(roles)


EDGE = Word("", "stop")


def beside(words: list[Word], at: int) -> Word:
    return words[at] if 0 <= at < len(words) else EDGE


def tag(texts: list[str], own: Pack, scene: Scene) -> list[Word]:
    words: list[Word] = []
    at = 0
    while at < len(texts):
        size, word = _word(texts, at, own, scene)
        words.append(word)
        at += size
    words = _whole_numbers(words)
    for at, word in enumerate(words):
        if word.tag == "talk" and _names_goods(words, at, scene):
            word.tag, word.term, word.roles = "thing", scene.index.term(key(word.text)), frozenset()
        if word.text in every("features") and not word.has("fit") and _is_feature(words, at, scene):
            word.tag, word.term = "feature", None
    for at, word in enumerate(words):
        before, after = beside(words, at - 1), beside(words, at + 1)
        if word.tag == "count":
            _tag_number(words, at, scene)
        elif word.tag == "unknown" and after.has("article", "mine") and not before.has("article"):
            word.tag = "talk"  # a verb that the pack lacks, and no part of a name
        elif word.tag == "place" and (after.has("not_goods") or _is_verb(before)):
            word.tag = "talk"  # "last night", "will the battery last"
        elif word.tag == "place" and before.has("indefinite"):
            word.tag, word.roles = "talk", frozenset({"also"})  # "a second one"
    return words


def _is_verb(before: Word) -> bool:
    return (
        before.tag == "feature" or before.has("subject", "auxiliary") and not before.has("definite")
    )


def _word(texts: list[str], at: int, own: Pack, scene: Scene) -> tuple[int, Word]:
    """The word or phrase that starts here, by itself, and its length."""
    text, index = texts[at], scene.index
    for size in (4, 3, 2):  # "power bank", "azul marino"
        said = tuple(map(key, texts[at : at + size]))
        if len(said) == size and (phrase := goods().spoken.get(said)):
            return size, Word(" ".join(texts[at : at + size]), "thing", term=index.term(*phrase))
    if "without" in own.grammar.names.get((text,), ()) and texts[at + 1 :]:
        lacking = key(f"no{texts[at + 1]}")  # "Logo: No"
        if lacking in index.named:
            return 2, Word(" ".join(texts[at : at + 2]), "thing", term=index.term(lacking))
    speaker = own if own.knows(text) else next((p for p in packs() if text in p.talk), own)
    size, roles = speaker.grammar.at(texts, at)
    if size > 1 and (key(text), key(texts[at + 1])) not in index.pairs:
        return size, Word(
            " ".join(texts[at : at + size]), "place" if "middle" in roles else "talk", roles
        )
    roles = speaker.grammar.names.get((text,), frozenset())
    if (value := speaker.numbers.get(text, number(text))) is not None:
        return 1, Word(text, "count", roles, value=value)
    if text in ",;:.?!¿\n":
        return 1, Word(text, "stop")
    if text in every("places") and not (text in index.named and text[0].isdigit()):
        return 1, Word(text, "place", roles, value=int(every("places")[text]))
    if text in speaker.talk or not text[0].isalnum():
        return 1, Word(text, "talk", roles)
    if text.endswith("%") and key(text) not in index.named:
        return 1, Word(text, "money")
    if key(text) in index.named or (key(text),) in goods().kind or MEASURE.fullmatch(text):
        return 1, Word(text, "thing", term=index.term(key(text)))
    return 1, Word(text, "talk" if any(p.knows(text) for p in packs()) else "unknown")


def _whole_numbers(words: list[Word]) -> list[Word]:
    """ "Twenty five", "a couple", "nine and a half" and "minus two" each become one number."""
    found: list[Word] = []
    for at, word in enumerate(words):
        last, after = beside(found, len(found) - 1), beside(words, at + 1)
        if word.has("half", "couple") and after.text not in every("features"):
            goods_next = next((w.term for w in words[at : at + 3] if w.term), None)
            pair = word.has("couple") and goods_next and goods_next.kind == "paired"
            word = Word(word.text, "count", value=1 if pair else 2 if word.has("couple") else 0.5)
        elif word.has("article_or_one") and (after.tag == "stop" or after.has("after_one")):
            word = Word(word.text, "count", value=1)
        spelled = word.tag == "count" and word.text.isalpha()
        tens = beside(found, len(found) - 2) if last.has("and") else last
        if last.tag == "count" and word.has("and_a_half"):
            last.value += 0.5
            last.text = f"{last.value:g}"
        elif spelled and last.tag == "count" and word.value in (12, 100, 1e3, 1e6):
            last.value *= word.value
        elif spelled and tens.tag == "count" and tens.text.isalpha() and _takes(tens, word):
            tens.value += word.value
            found = found if tens is last else found[:-1]
        elif word.tag == "count" and last.has("minus") and len(found) > 1:
            found[-1] = Word(f"-{word.text}", "count", value=-word.value)
        elif spelled and last.has("indefinite") and last.has("article") and word.value >= 12:
            found[-1] = word
        else:
            found.append(word)
    return found


def _takes(tens: Word, units: Word) -> bool:
    return tens.value >= 20 and tens.value % (10 if units.value < 10 else 100) == 0 < units.value


def _paired(words: list[Word], at: int, scene: Scene) -> bool:
    """Does it stand beside the same word as in a product's name?"""
    before, word, after = (_key(beside(words, at + step)) for step in (-1, 0, 1))
    pairs = scene.index.pairs
    return ((before, word) in pairs and not beside(words, at - 1).has("unsaid")) or (
        (word, after) in pairs and not beside(words, at + 1).has("unsaid")
    )


def _key(word: Word) -> str:
    return f"{word.value:g}" if word.tag == "count" else key(word.text)


def _names_goods(words: list[Word], at: int, scene: Scene) -> bool:
    """A word that asks for things, such as "clear" or "set", names one where its place says so."""
    word, before, after = words[at], beside(words, at - 1), beside(words, at + 1)
    term = scene.index.term(key(word.text))
    if " " in word.text or word.has(*SMALL_WORDS, "and", "plainest") or not term.mask.any():
        return False
    if _paired(words, at, scene):
        return True
    if word.has("package", "cart"):  # "a bag of", "in my bag"
        ours = word.has("cart") and before.has("definite") and beside(words, at - 2).tag == "talk"
        holds = after.has("link") and not any(
            w.term and term.meets(w.term.mask) for w in words[at : at + 3]
        )
        return not ours and not holds and (term.titled or term.is_option)
    if before.has("article", "size") or before.has("link") and (term.titled or term.is_option):
        return not word.has("link", "wh", "quality") or before.has("article", "size")
    if "thing" in (before.tag, after.tag):
        return bool(term.kind) and not word.has("opener", "quality")
    alone = all(w is word or w.tag == "stop" or w.has("filler", "link") for w in words)
    return alone and term.meets(scene.nearby)


def _goods_in(words: list[Word], scene: Scene) -> Mask:
    named = (word.term.mask for word in words if word.term and not word.term.is_option)
    return np.any([scene.index.mask([]), *named], axis=0)


def _is_feature(words: list[Word], at: int, scene: Scene) -> bool:
    """ "A good camera" asks about a phone, and "a camera" asks for one."""
    word = words[at]
    if word.tag == "thing" and _paired(words, at, scene):
        return False
    if (key(word.text),) not in goods().kind:
        return True
    asks = any(w.text == "?" or w.has("wh") for w in words)
    near = [*words[max(at - 2, 0) : at], *words[at + 1 : at + 3]]
    before = beside(words, at - 1)
    stocked = scene.index.term(key(word.text)).titled
    owned = before.has("definite", "for") and (asks or not stocked)
    return owned or any(w.has("quality") for w in near) or (asks and len(words) < 4 and not stocked)


def _tag_number(words: list[Word], at: int, scene: Scene) -> None:
    """A number is an amount of money, part of a name, a place in the list, or else a count."""
    word, before, after = words[at], beside(words, at - 1), beside(words, at + 1)
    term = scene.index.term(_key(word) if word.text.isalpha() else key(word.text))
    if not term.mask.any():
        term = scene.index.term(_key(word))
    if word.text.isalpha() and before.has("link") and after.tag != "thing":
        spelled = scene.index.term(key(word.text))  # "all in one"
        term = spelled if spelled.meets(_goods_in(words, scene)) else term
    named = _goods_in(words, scene)
    things = bool(named.any())
    pointed = before.has("definite", "rank") or before.has("link") and words[at - 2].has("definite")
    fits = term.meets(named if things else scene.nearby) or (
        pointed and word.value > 20 and term.titled
    )
    counts = after.tag == "thing" or after.has("counter", "package", "more") or before.text == "x"
    alone = all(
        w.tag in ("stop", "count", "place") or w.has("filler", "interjection", "and") for w in words
    )
    follows = before.tag in ("thing", "unknown")
    pronoun = before.tag in ("thing", "place") or before.has(
        "currency", "definite", "wh", "other", "also"
    )

    if word.has("one") and (pronoun or before.has("cheapest", "dearest", "plainest", "quality")):
        word.tag = "talk"
    elif _is_money(words, at, scene, counts, fits):
        word.tag = "money"
    elif follows and _paired(words, at, scene):
        word.tag, word.term = "thing", term
    elif before.text == "x" or after.has("counter", "more"):
        return
    elif fits and (before.has("size", "article") or before.tag == "count" or follows):
        in_list = pointed and not term.is_option and not things and word.value <= len(scene.shown)
        word.tag, word.term = ("place", None) if in_list else ("thing", term)
    elif fits and (word.value > 20 and not term.is_option or before.has("link", "rank") and things) or fits and not counts and (term.is_option or pointed) and not _recounts(words, scene):
        word.tag, word.term = "thing", term
    elif scene.shown and not counts and word.value % 1 == 0 and 0 < word.value <= 10:
        if pointed or (scene.question == "pick" and (alone or before.has("pivot"))):
            word.tag = "place"
    elif not counts and (before.has("size") or follows and _is_model(before, word, scene)):
        word.tag, word.term = "thing", term  # one that the catalog lacks: "iPhone 16"


def _recounts(words: list[Word], scene: Scene) -> bool:
    """With nothing on offer, a small number is likelier a new quantity than a new size."""
    small = all(w.value < 5 for w in words if w.tag == "count")
    return scene.question == "quantity" or (small and not scene.choices)


def _is_model(before: Word, word: Word, scene: Scene) -> bool:
    named = before.term and any(a in before.term.keys and b.isdigit() for a, b in scene.index.pairs)
    return word.text.isdigit() and (bool(named) or before.tag == "unknown" or word.value > 12)


def _is_money(words: list[Word], at: int, scene: Scene, counts: bool, fits: bool) -> bool:
    word, before, after = words[at], beside(words, at - 1), beside(words, at + 1)
    if before.has("currency") or after.has("currency"):
        return True
    if counts or before.tag == "thing" or before.has("size"):
        return False
    near = [before, after] if fits else [*words[max(at - 4, 0) : at], *words[at + 1 : at + 4]]
    limits = any(w.has("at_most", "at_least", "between") for w in near)
    if word.value >= 5 and limits and not any(w.has("up") for w in words):
        return True
    if any(every("features").get(w.text) == "price" for w in words[max(at - 6, 0) : at]):
        return not before.has("definite", "rank")
    if word.value % 1 and any(
        scene.variant(s).price_cents == round(word.value * 100) for s in scene.listed
    ):
        return True
    # Haggling: a figure that is below the price, and would be a strange quantity.
    sku = scene.line[-1] if scene.line else None
    if not sku or word.value <= scene.cart[sku] or scene.choices or fits:
        return False
    price = scene.variant(sku).price_cents / 10**scene.settings.decimals
    low = 4 if before.has("at") or after.has("and") else 12
    offered = (
        after.has("from") or after.has("at") and beside(words, at + 2).has("pronoun", "anything")
    )
    offered |= before.has("at") and beside(words, at - 2).tag == "count"  # "2 for 100"
    likely = price / 2 <= word.value < price and word.value > low
    return likely or offered or any(w.has("bargain", "down") for w in words)
