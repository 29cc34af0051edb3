"""The tagger: what each word of a message is. It knows the catalog, but no intent."""

from dataclasses import dataclass
from itertools import takewhile

from ...facts import figure
from ..languages import Pack, every, has_role, is_everyday, keys, packs, senses
from ..languages.goods import goods
from ..matching.ages import age_at
from ..matching.index import Term
from ..matching.scene import Scene
from ..matching.text import MEASURE, key, number
from .tables import choose, of, true

KINDS = ("", "trait")
SMALL_WORDS = ("stop", "count", "place", "filler", "interjection", "and")


@dataclass
class Word:
    text: str  # a word, or a phrase that the pack lists
    tag: str  # thing, count, money, place, feature, wish, talk, unknown or stop
    roles: frozenset[str] = frozenset()  # the pack's lists that it is in
    term: Term | None = None
    value: float = 0
    described: bool = False  # some description has it
    settled: bool = False  # it is part of a whole title

    def has(self, *signs: str) -> bool:
        return self.tag in signs or not self.roles.isdisjoint(signs)

    @property
    def signs(self) -> set[str]:
        product = self.term and self.term.titled
        marks = true(question=self.text == "?", times=self.text == "x", product=product)
        marks |= true(pick=self.term and self.term.is_option)
        return {self.tag, every("features").get(self.text, ""), *self.roles, *marks}

    @property
    def tells(self) -> bool:
        """It says something that a description might: "rain", but not "please" or "two"."""
        if self.text in every("units") and self.text[1:] and not senses(self.text):
            return self.tag == "talk"
        if self.roles or not self.has("thing", "unknown", "talk", "wish"):
            return False
        rare = self.described or self.term or not is_everyday(self.text)
        return bool(rare or self.key in goods().used_for or goods().related((self.key,)))

    @property
    def key(self) -> str:
        return f"{self.value:g}" if self.tag == "count" else key(self.text)


def beside(words: list[Word], at: int) -> Word:
    return words[at] if 0 <= at < len(words) else Word("", "stop")


def neighbours(words: list[Word], at: int) -> set[str]:
    places = {"prev2": -2, "prev": -1, "next": 1, "next2": 2}
    around = (of(name, beside(words, at + step).signs) for name, step in places.items())
    return words[at].signs.union(*around)


def tag(texts: list[str], own: Pack, scene: Scene) -> list[Word]:
    words: list[Word] = []
    titled = 0  # how many of the words to come belong to a title, said in full
    while texts:
        word, titled = _first_word(texts, own, scene), max(titled, scene.index.title_at(texts))
        if titled and not word.has("thing", "pronoun"):  # "Two-Piece Suit" counts nothing
            word = Word(texts[0], "talk", frozenset({"link"}))
            if name := keys(word.text):
                word = Word(word.text, "thing", term=scene.index.term(*name))
        word.settled |= bool(titled) and not word.has("pronoun")
        size = word.text.count(" ") + 1
        words.append(word)
        texts, titled = texts[size:], max(titled - size, 0)
    names = (word for sku in scene.focus[:1] for word in keys(scene.variant(sku).title))
    words = _whole_numbers(words, any(goods().kind.get((word,)) == "paired" for word in names))
    for table in "words", "numbers":
        message = of("any", *(word.signs for word in words))
        for at, word in enumerate(words):
            if word.settled or word.tag == "stop" or (word.tag == "count") != (table == "numbers"):
                continue
            term = scene.index.term(key(word.text))
            if word.tag == "count" and not term.mask.any():  # "nine" is size 9
                term = scene.index.term(word.key)
            found = choose(table, message | _signs(words, at, term, scene))
            if found in ("also", "package"):
                word.tag, word.term, word.roles = "talk", None, frozenset({found})
            elif found == "thing":
                word.tag, word.term, word.roles = found, word.term or term, frozenset()
            elif found not in ("", "same"):
                word.tag, word.term = found, None
    return _with_wishes(words)


def _with_wishes(words: list[Word]) -> list[Word]:
    """In "a watch that won't break", the last words only describe: they ask for nothing."""
    for at, word in enumerate(words):
        named = beside(words, at - 1).has("thing") and word.has("relative", "without")
        named &= not any(w.has("definite") for w in words[max(at - 3, 0) : at])
        if named or beside(words, at - 1).has("something") and word.has("pivot"):
            tail = list(takewhile(lambda w: not w.has("stop", "and", "but"), words[at:]))
            signs = {sign for each in tail for sign in each.signs | senses(each.text)}
            if not signs & {"pick", "money", "count", "feature", "cheapest", "same_price", "ship"}:
                for each in tail:
                    each.tag, each.roles = "wish", each.roles & {"not", "without", "fit", "for"}
    return words


def _first_word(texts: list[str], own: Pack, scene: Scene) -> Word:
    """The word or phrase that the texts start with, taken by itself."""
    text, index, pair = texts[0], scene.index, tuple(map(key, texts[:2]))
    if age := age_at(texts, index):
        return Word(" ".join(texts[: age[0]]), "thing", term=age[1], settled=True)
    for size in range(min(4, len(texts)), 1, -1):  # "power bank", "azul marino"
        if phrase := goods().spoken.get(tuple(map(key, texts[:size]))):
            term = index.term(*phrase)  # "waterproof jacket" may only be found word by word
            if term.mask.any() or not index.fitting(map(index.term, phrase), KINDS).any():
                return Word(" ".join(texts[:size]), "thing", term=term)
    ours = own.knows(text) or pair[0] in index.named  # in English, "Poco" is only a name
    speaker = own if ours else next((p for p in packs() if text in p.talk), own)
    size, roles = speaker.grammar.at(texts)
    if "without" in roles and (lacking := key("no" + "".join(texts[1:2]))) in index.named:
        return Word(" ".join(texts[:2]), "thing", term=index.term(lacking))  # "Logo: No"
    free = texts[1:] and has_role(texts[1], "lacking") and text.isalpha() and not is_everyday(text)
    if free and pair not in index.pairs and not index.term(pair[0]).titled:  # "gluten free"
        return Word(" ".join(texts[:2]), "thing", term=index.term(key(f"no{text}")))
    in_name = tuple(map(key, texts[size - 1 : size + 1])) in index.pairs and "filler" in roles
    if size > 1 and pair not in index.pairs and not in_name:  # "un Poco X6"
        return Word(" ".join(texts[:size]), "place" if "middle" in roles else "talk", roles)
    roles = speaker.grammar.names.get((text,), frozenset())
    if (value := speaker.numbers.get(text, number(text))) is not None:
        return Word(text, "count", roles, value=value)
    if text in every("places") and not (text in index.named and text[0].isdigit()):
        return Word(text, "place", roles, value=int(every("places")[text]))
    if text in speaker.talk or not text[0].isalnum():
        return Word(text, "stop" if text in ",;:.?!¿\n" else "talk", roles)
    if text.endswith("%") and pair[0] not in index.named:
        return Word(text, "money")
    kind = goods().kind.get(pair[:1])
    common = kind and not (kind == "goods" and is_everyday(text))
    if pair[0] in index.named or common or MEASURE.fullmatch(text):
        return Word(text, "thing", term=index.term(pair[0]))
    tag = "talk" if is_everyday(text, rarer=True) else "unknown"
    return Word(text, tag, described=index.describes(text))


def _whole_numbers(words: list[Word], of_pairs: bool) -> list[Word]:
    """ "Twenty five", "a couple", "nine and a half" and "minus two" each become one number."""
    found: list[Word] = []
    for at, word in enumerate(words):
        last, after = beside(found, len(found) - 1), beside(words, at + 1)
        pair = any(w.term and w.term.kind == "paired" for w in words[max(at - 4, 0) : at + 3])
        pair |= of_pairs and word.has("pair")  # "otro par" of boots is one more
        halves = word.has("half") and not after.has("definite")  # not "half the price"
        if halves or word.has("couple") or word.has("pair") and last.has("also") and not pair:
            word = Word(word.text, "count", value=0.5 if word.has("half") else 2 - pair)
        elif word.has("article_or_one") and after.has("stop", "after_one"):
            word = Word(word.text, "count", value=1)
        spelled = word.tag == "count" and word.text.isalpha()
        tens = beside(found, len(found) - 2) if last.has("and") else last
        has_room = tens.value >= 20 and not tens.value % (10 if word.value < 10 else 100)
        if last.tag == "count" and word.has("and_a_half"):
            last.value += 6 if last.has("lot") else 0.5
            last.text = f"{last.value:g}"
        elif word.has("and_a_half"):  # "a cake and a half dozen buns"
            found += [Word("&", "talk", frozenset({"and"})), Word("0.5", "count", value=0.5)]
        elif spelled and last.tag == "count" and word.value in (12, 100, 1e3, 1e6):
            last.value *= word.value
        elif spelled and has_room and tens.text.isalpha():
            tens.value += word.value
            found = found if tens is last else found[:-1]
        elif word.tag == "count" and last.has("minus") and len(found) > 1:
            found[-1] = Word(f"-{word.text}", "count", value=-word.value)
        else:
            found.append(word)
    return found


def _signs(words: list[Word], at: int, term: Term, scene: Scene) -> set[str]:
    word, before, after = words[at], beside(words, at - 1), beside(words, at + 1)
    pairs, signs = scene.index.pairs, neighbours(words, at)
    signs |= true(everyday=is_everyday(word.text, rarer=True), bigness=term.kind == "size")
    stocked = bool(term.mask.any())
    if word.tag != "count" and not (
        stocked or word.has("sizing") or word.text in every("features")
    ):
        return signs
    # A number straight after a name belongs to that name, or to none.
    owners = [before] if word.tag == "count" and "product" in before.signs else words
    named = [w.term.mask for w in owners if w.term and w.term.titled]
    follows = {(before.key, key(word.text)), (before.key, word.key)} & pairs
    feature, at_hand = every("features").get(word.text), scene.focus or scene.listed
    leads = (word.key, after.key) in pairs
    signs |= (
        of("near", *(w.signs for w in words[max(at - 3, 0) : at + 3]))
        | true(
            stocked=stocked,
            on_topic=scene.focus,
            titled=term.titled,
            option=term.is_option,
            goods=term.kind,  # a word for goods in any shop
            rated=feature and any(figure(scene.index.product(s), feature) for s in at_hand),
            describes=word.text in every("features"),
            phrase=" " in word.text,
            fits=any(map(term.meets, named + [scene.nearby] * (not named or word.value > 12))),
            held_option=term.is_option
            and term.meets(scene.index.siblings(scene.index.mask(scene.cart))),
            described=any(((term.weights > 0) & mask).any() for mask in named),
            alone=all(w is word or w.has(*SMALL_WORDS) for w in words),
            goes_with_next=any(w.term and term.meets(w.term.mask) for w in words[at + 1 : at + 3]),
            paired=(follows and not before.has("unsaid")) or (leads and not after.has("unsaid")),
        )
    )
    return signs | _number_signs(words, at, scene) if word.tag == "count" else signs


def _number_signs(words: list[Word], at: int, scene: Scene) -> set[str]:
    value, before, after = words[at].value, beside(words, at - 1), beside(words, at + 1)
    cents, line = value * 10**scene.settings.decimals, scene.line[-1:]
    named = [w.term for w in words[max(at - 6, 0) : at] if w.term and w.term.titled]
    meant = scene.index.fitting(named) & bool(named and before.has("of"))  # "la mochila de 749"
    prices = scene.index.prices[meant | scene.index.mask(scene.listed + scene.focus)]
    article = before.roles if before.has("article") else beside(words, at - 2).roles
    article = article if before.has("link") else frozenset()
    size = after.text == "x" and beside(words, at + 2).has("count")  # "size 32 x2"
    picking = scene.shown[1:] and set(scene.offered) == set(scene.listed)
    asked = "pick" if picking else scene.question
    signs = {f"asked:{asked}", *(f"under_{n}" for n in (5, 13, 21, 100) if value < n)}
    return signs | true(
        part=any(w.tag == "count" and w.value > value for w in words[:at]),
        fraction=value % 1,
        digits=words[at].text.isdigit(),
        counts=before.text == "x" or after.has("thing", "counter", "package", "more") and not size,
        pointed=before.has("rank") or {"definite", "article"} <= article,
        in_list=scene.shown and value in range(1, 11),
        recount=scene.question == "quantity" or (value < 5 and not scene.choices),
        listed_price=(value % 1 or value > 20) and (abs(cents - prices) <= 1).any(),
        above_held=not scene.choices and any(value > scene.cart[sku] for sku in line),
        near_price=any(cents < scene.variant(sku).price_cents <= 2 * cents for sku in line),
    )
