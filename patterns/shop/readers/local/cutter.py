"""Where a message's clauses end. A trained model finds the ends that have no comma."""

from collections.abc import Iterable
from itertools import takewhile

from ..languages import senses
from ..matching.index import Term
from .classifier import is_pattern
from .clauses import Clause, mask_of, mention_in
from .linear import Cues, linear
from .tables import choose, of, true
from .tagger import Word, beside, neighbours

JOINERS = ("or", "than", "and", "but", "instead_of", "except")
AFTER_A_YES = ("opener", "filler", "and", "count")  # in "si ponlo", "si" is no "if"
NAMING = ("article", "every", "count", "thing", "clear_yes")
MAX_CLAUSES = 24
MAX_AHEAD = 12  # words
CUT = 1.5  # the log odds that end a clause: most people do type their commas


def gap_cues(words: list[Word], start: int, at: int) -> Cues:
    """What tells whether a clause that began at `start` ends before `at`, with no comma."""
    near = [beside(words, i) if i >= start else Word("", "stop") for i in range(at - 2, at + 3)]
    a, b, c, d, e = map(mask_of, near)
    named = any(word.has("thing") for word in words[start:at][-8:])
    cues = [f"{b}|", f"|{c}", f"{b}|{c}", f"{a} {b}|", f"|{c} {d}", f"|{c} {d} {e}", f"|_ {d}"]
    cues += [
        f"{b}|{c} {d}",
        f"{named}|{c}",
        f"{mask_of(words[start])}_|{c}",
        f"{min(at - start, 5)}",
    ]
    for step, word in enumerate(near[1:4]):
        cues += [f"{step} {sign}" for sign in (word.tag, *word.roles, *senses(word.text))]
    return dict.fromkeys(cues, 1.0)


def _gap(words: list[Word], start: int, at: int, signs: set[str]) -> str:
    """tables/cuts.txt decides what it can, and a trained model the rest."""
    ahead = takewhile(lambda w: not w.has("stop", "for", "and"), words[at : at + 6])
    left, right = _names(words[start:at][-8:]), _names(ahead)
    other = left and right and not any(a.meets(b.mask) for a in left for b in right)
    found = choose("cuts", signs | neighbours(words, at) | true(other_product=other))
    found = found or ("cut" if linear("cuts").scores(gap_cues(words, start, at))[0] > CUT else "")
    if found == "cut" and "all_interjections" not in signs:  # a pack's pattern is one clause
        whole = words[start:at] + _until_stop(words, at)
        if not any(w.has("thing") for w in whole) and is_pattern(Clause(whole).masked):
            return "same"
    return found or "same"


def _names(words: Iterable[Word]) -> list[Term]:
    return [word.term for word in words if word.term and word.term.titled]


def _until_stop(words: list[Word], at: int) -> list[Word]:
    return list(takewhile(lambda word: not word.has("stop"), words[at : at + MAX_AHEAD]))


def _only_names(words: list[Word]) -> bool:
    return bool(words) and all(word.has(*NAMING) for word in words)


def cut(words: list[Word]) -> list[Clause]:
    clauses, either, so_far = [Clause([])], False, set[str]()
    for at, word in enumerate(words):
        last, after = clauses[-1], beside(words, at + 1)
        joiner = "and" if word.text == "+" and at else next(filter(word.has, JOINERS), "")
        agrees = word.has("clear_yes") and after.has(*AFTER_A_YES)
        so_far = of("so_far", *(w.signs for w in last.words[-1:])) | (
            so_far if last.words[1:] else set()
        )
        signs = so_far | {f"after:{last.joiner}"}
        signs |= true(all_interjections=all(w.has("interjection") for w in last.words))
        reported = () if last.words[1:] else ("relative",)  # "que si…"
        if word.has("checking") and not last.words and after.text == "?" and clauses[1:]:
            next((c for c in reversed(clauses) if c.words), last).marked = True
        elif word.has("if") and last.words and last.words[-1].has("asking", *reported):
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
            clauses[-1].mention.roles = word.roles & {"also", "not", "versus"}
        elif (
            {"clear_yes", "if"} <= word.roles
            and not last.words
            and _only_names(_until_stop(words, at + 1))
        ):
            clauses[-1:] = [Clause([word]), Clause([])]  # "si las dos" has no verb for an "if"
        elif word.has("if") and after.tag != "stop" and not agrees:
            clauses.append(Clause([word], "if", last.marked))
        elif last.words and (gap := _gap(words, at - len(last.words), at, signs)) != "same":
            clauses.append(Clause([word]) if gap == "cut" else Clause([], gap, last.marked))
        else:
            last.words.append(word)
        either = joiner == "or" and clauses[-1] is not last or either and clauses[-1] is last
    correcting: frozenset[str] = frozenset()  # in "no, sorry, the red one", it carries on
    for clause in clauses:
        clause.mention = mention_in(clause.words).plus(clause.mention)
        correcting = correcting if clause.joiner != "and" else frozenset()
        correcting |= clause.mention.roles & {"correction"}
        clause.mention.roles |= correcting
    return [clause for clause in clauses if clause.masked][:MAX_CLAUSES]
