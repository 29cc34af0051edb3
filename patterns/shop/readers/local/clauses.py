"""Tagged words, cut into clauses, each with what it says about goods."""

from dataclasses import dataclass, field
from itertools import chain, groupby, pairwise

from ..languages import every, senses
from ..matching.mention import Mention
from .tables import choose, of, true
from .tagger import Word, beside, neighbours

MASKS = {"thing": "*", "place": "~", "unknown": "%", "count": "#", "money": "$"}
GOODS = ("*", "~", "%")  # a product, an option or a place in a list, and a quality or unknown word
JOINERS = ("or", "than", "and", "but", "instead_of", "except")
IDLE = ("filler", "currency", "counter", "wish")
COUNTING = ("count", "indefinite", "more")
MAX_CLAUSES = 24


@dataclass(eq=False)
class Clause:
    words: list[Word]
    joiner: str = ""  # what joins it to the one before: one of JOINERS, or "if"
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
            other_object=any(
                a.has("definite", "indefinite") and b.tag == "talk" and b.roles <= {"not_goods"}
                for a, b in pairwise(self.words)
            ),
            unsure=not self.sure,
            firm=self.margin > 0,  # it stands beside any other clause
            weak=self.margin < 0,
            terse=len(self.masked) < 4,
            marked=self.marked,
            asks_outright=outright,
            asks=outright or (self.marked and not said.has("request")),  # "can I get…?" doesn't
        )

    @property
    def masked(self) -> list[str]:
        """For the classifier: goods and numbers as placeholders, so that any catalog will do."""
        inside, idle = _inside_names(self.words), _idle(self.words)
        masks = (_mask(word) for at, word in enumerate(self.words) if at not in idle | inside)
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


def _mask(word: Word) -> str:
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
        elif (
            word.has("interjection")
            and before.has("thing")
            and not word.has("not")
            or word.has("rank")
            and not word.has("article")
            and after.has("place", "thing")
        ):
            idle.add(at)
        elif word.has("for") and after.has("mine") and asked:
            idle |= set() if beside(words, at + 2).has("thing") else {at, at + 1, at + 2}
    return idle


def _inside_names(words: list[Word], *but: str) -> set[int]:
    """The small words between two that name goods: "case IN blue"."""
    named = [at for at, word in enumerate(words) if word.has("thing", "place")]
    gaps = [range(start + 1, end) for start, end in pairwise(named)]
    small = {at for at, word in enumerate(words) if word.has("link") and not word.has(*but)}
    return {at for gap in gaps if small.issuperset(gap) for at in gap}


def cut(words: list[Word]) -> list[Clause]:
    clauses, either, so_far = [Clause([])], False, set[str]()
    for at, word in enumerate(words):
        last, after = clauses[-1], beside(words, at + 1)
        joiner = "and" if word.text == "+" and at else next(filter(word.has, JOINERS), "")
        agrees = word.has("clear_yes") and after.has("opener", "filler", "and")  # "si, ponlo"
        so_far = of("so_far", *(w.signs for w in last.words[-1:])) | (
            so_far if last.words[1:] else set()
        )
        signs = so_far | {f"after:{last.joiner}"}
        signs |= true(all_interjections=all(w.has("interjection") for w in last.words))
        if word.has("checking") and not last.words and after.text == "?" and clauses[1:]:
            next((c for c in reversed(clauses) if c.words), last).marked = True
        elif word.has("if") and (
            beside(words, at - 1).has("asking") or at == 1 and words[0].text == "que"
        ):
            clauses[-1] = Clause([], marked=True)  # "I'm asking if it has nuts"
        elif word.tag == "stop":
            last.marked |= word.text == "?"
            if either:  # "a mug or a cup?" asks about both
                clauses[-2].marked |= last.marked
            clauses.append(Clause([], marked=word.text == "¿"))
        elif (
            word.has("also")
            and last.words
            and all(w.has("subject", "auxiliary") for w in last.words)
        ):
            last.words.append(word)  # "I also need"
        elif joiner and not beside(words, at - 1).tag == after.tag == "money":
            clauses.append(Clause([], joiner, last.marked))
        elif word.has("if") and after.tag != "stop" and not agrees:
            clauses.append(Clause([word], "if", last.marked))
        elif last.words and choose("cuts", signs | neighbours(words, at)) == "cut":
            clauses.append(Clause([word]))
        else:
            last.words.append(word)
        either = joiner == "or" and clauses[-1] is not last or either and clauses[-1] is last
    correcting: frozenset[str] = frozenset()  # in "no, sorry, the red one", it carries on
    for clause in clauses:
        clause.mention = mention_in(clause.words)
        correcting = correcting if clause.joiner != "and" else frozenset()
        correcting |= clause.mention.roles & {"correction"}
        clause.mention.roles |= correcting
    return [clause for clause in clauses if clause.masked][:MAX_CLAUSES]


def mention_in(words: list[Word]) -> Mention:
    found, purpose = Mention(), False  # "a case for my iPhone" asks for no iPhone
    for at, word in enumerate(words):
        after = beside(words, at + 1)
        purpose |= word.has("for", "fit") and bool(found.text or after.has("mine"))
        purpose |= word.has("pivot") and after.has("mine") and bool(found.text)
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
        found.roles |= word.roles - {"definite", "indefinite", "mine"} if purpose else word.roles
    # "A mug that won't chip" refuses nothing.
    found.roles -= {role for w in words if w.tag == "wish" for role in w.roles} - {"fit", "for"}
    if found.nouns and found.has("indefinite") and not found.has("definite"):
        found.place = None  # "a second case" and "a case first" point at no list
    return found
