"""A clause of tagged words, and what it says about goods."""

from dataclasses import dataclass, field
from itertools import chain, groupby, pairwise, takewhile

from ..languages import every, senses
from ..matching.mention import Mention
from .tables import of, true
from .tagger import Word, beside

MASKS = {"thing": "*", "place": "~", "unknown": "%", "count": "#", "money": "$"}
GOODS = ("*", "~", "%")  # a product, an option or a place in a list, and a quality or unknown word
IDLE = ("filler", "currency", "counter", "wish")
NAMING = ("article", "definite", "thing")
COUNTING = ("count", "indefinite", "more")


@dataclass(eq=False)
class Clause:
    words: list[Word]
    joiner: str = ""  # what joins it to the one before: "and", "but", "if" and so on
    marked: bool = False  # with a question mark
    intent: str = ""
    sure: bool = True  # the classifier is confident, and knows what each word is doing there
    margin: float = 1  # the classifier's score for that intent
    mention: Mention = field(default_factory=Mention)  # all that it says about goods
    against: Mention = field(default_factory=Mention)  # goods that these should replace

    @property
    def specific(self) -> bool:
        return self.mention.said or self.mention.count is not None or self.mention.has("other")

    @property
    def is_partitive(self) -> bool:
        """It counts some of what is held: "one of them", "half of the four"."""
        ofs = (at for at, word in enumerate(self.words) if at and word.has("of"))
        after = ([beside(self.words, at + step) for step in (-1, 1, 2)] for at in ofs)
        return any(
            some.has("count", "article_or_one", "package")
            and not then.has("thing")
            and (
                whole.has("them", "every") > whole.has("each")
                or whole.has("definite")
                and then.text in every("numbers")
            )
            for some, whole, then in after
        )

    @property
    def size_step(self) -> int:
        """1 for a size up, -1 for a size down, and 0 if it names a size or speaks of none."""
        said = self.mention
        numbered = any(word.roles >= {"size", "rank"} for word in self.words)  # "un número más"
        if not (said.feature == "size" or numbered) or said.options and not said.compares:
            return 0
        small = any("small" in term.keys for term in said.options)
        after = [b for a, b in pairwise(self.words) if a.has("size")]  # not "one MORE in that size"
        if small or any(word.has("fewer") for word in after) or "means:lower" in self.meanings:
            return -1
        more = any(word.has("more") for word in after)
        return int(said.compares or more or "means:raise" in self.meanings)

    @property
    def meanings(self) -> set[str]:
        return of("means", *(senses(word.text) for word in self.words))

    @property
    def signs(self) -> set[str]:
        said, first, second = self.mention, beside(self.words, 0), beside(self.words, 1)
        outright = said.has("wh") or first.has("auxiliary") and second.has("subject")
        outright |= first.has("inverts")
        parts = ("said", "terms", "nouns", "options", "unknown", "feature", "wishes")
        signs = {
            f"is:{self.intent}",
            f"after:{self.joiner}",
            said.feature,
            *said.roles,
            *self.meanings,
        }
        return signs.union(part for part in parts if getattr(said, part)) | true(
            count=said.count is not None,
            place=said.place is not None,
            amount=said.amounts,
            resizes=self.size_step,
            partitive=self.is_partitive,
            forbids=any(w.has("not") for w in takewhile(lambda w: not w.has("opener"), self.words)),
            other_object=any(
                a.has("definite", "indefinite", "more")
                and b.tag == "talk"
                and b.roles <= {"not_goods"}
                for a, b in pairwise(self.words)
            ),
            for_goods=any(
                a.has("for") and b.has("definite")
                for a, b in pairwise(takewhile(lambda w: not w.has("thing"), self.words[1:]))
            ),
            unsure=not self.sure,
            firm=self.margin > 0,  # it stands beside any other clause
            weak=self.margin < 0,
            terse=len(self.masked) < 4,
            marked=self.marked,
            timing=self.marked and "means:time" in signs,
            opens_named=first.has("definite") and second.has("thing", "place"),
            opens_why=first.has("because"),
            asks_outright=outright,
            asks=outright or (self.marked and not said.has("request")),  # "can I get…?" doesn't
        )

    @property
    def masked(self) -> list[str]:
        """For the classifier: goods and numbers as placeholders, so that any catalog will do."""
        inside, idle = _inside_names(self.words), _idle(self.words)
        masks = (mask_of(word) for at, word in enumerate(self.words) if at not in idle | inside)
        runs = groupby(masks, GOODS.__contains__)  # a name of several words is one placeholder
        parts = ([min(run, key=GOODS.index)] if goods else run for goods, run in runs)
        return " ".join(chain.from_iterable(parts)).split()

    def sides(self, role: str) -> tuple[Mention, Mention]:
        """What stands before the last such word, and what after: "swap this FOR that"."""
        end = max((at for at, w in enumerate(self.words) if w.has("thing", "place")), default=0)
        inside = _inside_names(self.words, role)
        cuts = [at for at, w in enumerate(self.words) if w.has(role) and at not in inside]
        at = max((at for at in cuts if at < end or role != "pivot"), default=-1)
        return mention_in(self.words[: max(at, 0)]), mention_in(self.words[at + 1 :])


def mask_of(word: Word) -> str:
    picks = word.has("cheapest", "dearest", "plainest") or (word.term and word.term.is_option)
    trait = word.term and word.term.kind == "trait" and not word.term.titled
    return "~" if picks else "%" if trait else MASKS.get(word.tag, word.text)


def _idle(words: list[Word]) -> set[int]:
    """Words that tell nothing of an intent: "please", "a BAG OF rice", "for my son"."""
    idle, asked = {at for at, word in enumerate(words) if word.has(*IDLE)}, False
    for at, word in enumerate(words):
        before, after = beside(words, at - 1), beside(words, at + 1)
        asked |= before.has(*MASKS, "also")
        if word.has("package") and before.has(*COUNTING) and not after.has("for"):
            idle |= {at, at + 1} if after.has("link") else {at}
        elif word.has("interjection") and not word.has("not"):
            idle |= {at} if before.has("thing") else set()
        elif word.has("rank") and not word.has("article") and after.has("place", "thing"):
            idle.add(at)
        elif word.has("for") and before.has("thing") and _only_says_why(words[at + 1 :]):
            idle |= set(range(at, len(words)))
        elif word.has("for") and after.has("mine") and asked:
            idle |= set() if beside(words, at + 2).has("thing") else {at, at + 1, at + 2}
    return idle


def _only_says_why(words: list[Word]) -> bool:
    plain = (w for w in words if not w.has("article", "link", "mine", "not_goods"))
    return all(w.has("talk", "unknown") and not (w.roles or senses(w.text)) for w in plain)


def _inside_names(words: list[Word], *but: str) -> set[int]:
    """The small words between two that name goods: "case IN blue"."""
    named = [at for at, word in enumerate(words) if word.has("thing", "place")]
    gaps = [range(start + 1, end) for start, end in pairwise(named)]
    small = {at for at, word in enumerate(words) if word.has("link") and not word.has(*but)}
    return {at for gap in gaps if small.issuperset(gap) for at in gap}


def mention_in(words: list[Word]) -> Mention:
    found, purpose = Mention(), False  # "a case for my iPhone" asks for no iPhone
    denied = False
    for at, word in enumerate(words):
        after = beside(words, at + 1)
        purpose |= word.has("for", "fit") and bool(found.text or after.has("mine"))
        purpose |= word.has("for") and bool(found.count) and not after.has(*NAMING)
        purpose |= (
            word.has("so_as") and bool(found.text) and not after.has(*NAMING, "count", "place")
        )
        purpose |= word.has("pivot") and after.has("mine") and bool(found.text)
        if word.tells and after.has("allergy"):  # "a nut allergy"
            found.unwanted, found.roles = [*found.unwanted, word.text], found.roles | {"nothing"}
            continue
        plain = word.has("unknown", "talk") and word.roles <= {"not_goods"}
        if word.tells:
            if purpose or not (word.term and word.term.titled):
                found.topic.append(word.text)
            if found.has("not", "without", "nothing"):
                found.unwanted.append(word.text)
            elif word.tag == "wish" or (plain and found.has("for")):
                found.wishes.append(word.text)
        if word.term and (purpose or word.tag == "wish") and not word.term.is_option:
            found.purpose += [word.term] * (word.text not in found.unwanted)
        elif word.term or (word.tag == "unknown" and not purpose):
            found.terms += [word.term] if word.term else []
            found.unknown += [] if word.term else [word.text]
            found.text.append(word.text)
        elif word.tag == "count" and not (purpose or after.has("not_goods")):
            found.count = word.value
        elif word.tag == "place":
            found.place = int(word.value)
        elif word.tag == "feature":
            found.feature = found.feature or every("features")[word.text]
        elif word.tag == "money" and word.text[-1] != "%":
            found.amounts.append(word.value)
        found.roles |= true(one=word.has("article") and after.has("of", "relative"))  # "el de…"
        found.roles |= word.roles - {"definite", "indefinite", "mine"} if purpose else word.roles
        if found.text and {"definite", "relative"} <= found.roles and not denied:
            found.roles -= {"not"}  # "the ones that don't fall out"
        denied = found.has("not")
    # "A mug that won't chip" refuses nothing.
    found.roles -= {role for w in words if w.tag == "wish" for role in w.roles} - {"fit", "for"}
    if found.nouns and found.has("indefinite") and not found.has("definite"):
        found.place = None  # "a second case" and "a case first" point at no list
    return found
