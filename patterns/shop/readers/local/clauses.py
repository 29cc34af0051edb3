"""Tagged words, cut into clauses, each with what it says about goods."""

from dataclasses import dataclass, field
from itertools import pairwise

from ..languages import every
from ..matching.mention import Mention
from .tagger import Word, beside

MASKS = {"thing": "*", "place": "*", "count": "#", "money": "$"}
MAX_CLAUSES = 24


@dataclass
class Clause:
    words: list[Word]
    joiner: str = ""  # the role of the word before it: "and", "but", "if", "instead_of", "except"
    marked: bool = False  # with a question mark
    intent: str = ""
    sure: bool = True  # the classifier is confident, and knows what each word is doing there
    mention: Mention = field(default_factory=Mention)  # all that it says about goods
    against: Mention = field(default_factory=Mention)  # goods that these should replace

    def has(self, *roles: str) -> bool:
        return any(word.has(*roles) for word in self.words if word.tag != "thing")

    @property
    def asks(self) -> bool:
        """A question, and no request that is put as one."""
        first, second = beside(self.words, 0), beside(self.words, 1)
        inverted = first.has("auxiliary") and second.has("subject")
        return self.has("wh") or inverted or (self.marked and not self.has("request"))

    @property
    def masked(self) -> list[str]:
        """For the classifier: goods and numbers as placeholders, so that any catalog will do."""
        inside, idle = _inside_names(self.words), _idle(self.words)
        texts = [
            "*" if at in inside or _is_adjective(word) else MASKS.get(word.tag, word.text)
            for at, word in enumerate(self.words)
            if at not in idle
        ]
        return [w for a, b in pairwise(["", *texts]) if a != b or b != "*" for w in b.split()]

    def sides(self, *roles: str) -> tuple[Mention, Mention]:
        """What stands before the last such word, and what after: "swap this FOR that"."""
        said = [at for at, w in enumerate(self.words) if w.tag in ("thing", "place")]
        cuts = [at for at, w in enumerate(self.words) if w.has(*roles) and w.tag == "talk"]
        if "pivot" in roles:
            inside = _inside_names(self.words, "pivot")
            cuts = [at for at in cuts if said and at < said[-1] and at not in inside]
        if not cuts:
            return Mention(), mention_in(self.words)
        return mention_in(self.words[: cuts[-1]]), mention_in(self.words[cuts[-1] + 1 :])


def _is_adjective(word: Word) -> bool:
    return word.tag == "unknown" or word.has("cheapest", "dearest", "plainest")


def _idle(words: list[Word]) -> set[int]:
    """Words that tell nothing of an intent: "please", "a BAG OF rice", "for my son"."""
    idle = {at for at, word in enumerate(words) if word.has("filler", "currency", "counter")}
    for at, word in enumerate(words[1:], 1):
        before, after = words[at - 1], beside(words, at + 1)
        if word.has("package") and (before.tag == "count" or before.has("indefinite", "more")):
            idle |= {at, at + 1} if after.has("link") else {at}
        elif word.has("rank") and not word.has("article") and after.tag in ("place", "thing"):
            idle.add(at)
        elif word.has("for") and after.has("mine") and beside(words, at + 2).tag != "thing":
            asked = any(w.tag in MASKS or w.has("also") for w in words[:at])
            idle |= set(range(at, at + 3)) if asked else set()
    return idle


def _inside_names(words: list[Word], *but: str) -> set[int]:
    """The small words between two that name goods: "case IN blue"."""
    named = [at for at, word in enumerate(words) if word.tag in ("thing", "place")]
    return {
        at
        for start, end in pairwise(named)
        if all(w.has("link") and not w.has(*but) for w in words[start + 1 : end])
        for at in range(start + 1, end)
    }


def cut(words: list[Word]) -> list[Clause]:
    clauses = [Clause([])]
    for at, word in enumerate(words):
        last, after = clauses[-1], beside(words, at + 1)
        joiner = next((r for r in ("and", "but", "instead_of", "except") if word.has(r)), "")
        joiner = "and" if word.text == "+" and last.words else joiner
        in_range = beside(words, at - 1).tag == after.tag == "money"
        if word.tag == "stop":
            last.marked |= word.text == "?"
            clauses.append(Clause([], marked=word.text == "¿"))
        elif joiner and word.tag == "talk" and not in_range:
            clauses.append(Clause([], joiner, last.marked))
        elif (
            word.has("if")
            and after.tag != "stop"
            and not (word.has("clear_yes") and after.has("opener", "filler"))
        ):
            clauses.append(Clause([word], "if", last.marked))
        elif last.words and _starts_anew(last, word, after):
            clauses.append(Clause([word]))
        else:
            last.words.append(word)
    corrects = False  # in "no, sorry, the red one", the first words colour the last
    for clause in clauses:
        clause.mention = mention_in(clause.words)
        corrects |= clause.has("correction")
        clause.mention.roles |= {"correction"} if corrects else set()
    return [clause for clause in clauses if clause.masked][:MAX_CLAUSES]


def _starts_anew(clause: Clause, word: Word, after: Word) -> bool:
    """People leave out the comma: "ok add a case 2 chargers not the black one"."""
    so_far, before = clause.words, clause.words[-1]
    if all(w.has("interjection") for w in so_far):
        return not before.has("not") and not word.has("filler", "interjection", "continues")
    if word.tag == "talk" and word.has("opener"):
        return not before.has("leads", "request", "filler", "wh")
    if not any(w.tag in ("thing", "count") for w in so_far):
        return False
    if clause.joiner == "instead_of":
        return (
            word.tag == "talk"
            and not word.has("one", "filler", "counter")
            and after.tag != "thing"
            or word.has("article")
        )
    if word.has("not"):
        named = before.tag in ("thing", "count")
        return named and (after.tag in ("thing", "count") or after.has("article"))
    counted = [at for at, w in enumerate(so_far) if w.tag == "count"]
    if counted and beside(so_far, counted[-1] - 1).text == "x":
        return word.tag == "thing" and before.tag == "count"
    shares = after.tag == "thing" and not before.has("at", "for", "article")
    return word.tag == "count" and bool(counted) and so_far[-1].tag != "count" and shares


def mention_in(words: list[Word]) -> Mention:
    found, purpose = Mention(), False
    for at, word in enumerate(words):
        after = beside(words, at + 1)
        if word.has("for") and (found.terms or after.has("mine") or found.unknown):
            purpose = True  # "a case for my iPhone" asks for no iPhone
        elif word.term:
            (found.purpose if purpose and not word.term.is_option else found.terms).append(
                word.term
            )
            found.text += [] if purpose else [word.text]
        elif word.tag == "unknown" and not purpose:
            found.unknown.append(word.text)
            found.text.append(word.text)
        elif word.tag == "count" and not (purpose or after.has("not_goods")):
            found.count = word.value
        elif word.tag == "place":
            found.place = int(word.value)
        elif word.tag == "feature":
            found.feature = found.feature or every("features")[word.text]
        elif word.tag == "money" and word.value:
            found.amounts.append(word.value)
        if word.tag != "thing" and not purpose:
            found.roles |= word.roles
    return found
