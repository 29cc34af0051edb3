"""The classifier: a clause and what the shop last asked, as one intent.

It is a linear model. scripts/train_reader.py fits it to the packs' examples, in weights/.
"""

from functools import cache
from itertools import combinations, pairwise

from ..languages import every, has_role, packs, senses
from .clauses import GOODS, Clause
from .linear import Cues, linear
from .tables import choose, true

UNSURE = -0.8  # a best margin below this means that no intent fits
GUESS = -0.45  # and one below this is only a guess
FIRM = 0.5  # one above this stands, even on a second look
CLEAR = 0.25  # an edit should beat every other intent by this much
MASKED_FEATURES = ("camera", "battery", "screen", "weight", "brand")
OPENINGS = ("wh", "auxiliary", "opener", "not", "subject", "article")
NAMING = ("article", "link", "one", "size", "also", "same", "each", "package", "softener")
SEEKING = ("want", "search", "add", "swap")
EDITS = (
    "want",
    "add",
    "more",
    "set",
    "remove",
    "swap",
    "bare",
    "reject",
    "yes",
    "keep",
    "clear",
    "undo",
)


def plain(masked: list[str]) -> tuple[str, ...]:
    """As the packs' patterns are written: one placeholder for all goods, and one for features."""
    words = ("si" if w == "sii" else "*" if w in GOODS else w for w in masked)
    return tuple("@" if every("features").get(w) in MASKED_FEATURES else w for w in words)


def _outline(masked: list[str]) -> tuple[str, ...]:
    """The same for "no el *" and "no las *"."""
    articles = {w: has_role(w, "definite") for w in masked if has_role(w, "article")}
    return tuple(str(articles.get(word, word)) for word in plain(masked))


def features(masked: list[str], asked: str) -> Cues:
    words = plain(masked)
    content = [word for word in words if not has_role(word, "article")]
    meant = sorted({sense for word in content for sense in senses(word)})
    found = {f"{a} {b}": 0.7 for a, b in pairwise(["<", *content, ">"])}
    found |= {f"{a}_{b}": 0.5 for a, b in pairwise(["<", *masked, ">"]) if {a, b} & set(GOODS[1:])}
    found |= {f"{word[:4]}-": 0.5 for word in content if len(word) > 3}  # other endings
    found |= {f"{a}<{b}": 0.7 for a in OPENINGS if has_role(words[0], a) for b in ("", *meant)}
    found |= {f"={sense}": 0.9 for sense in meant} | {"": 1}
    found |= {f"={a}={b}": 0.35 for a, b in combinations(meant, 2)}
    found |= {f"{asked}:{cue}": 0.5 for cue in ("", *meant) if asked}
    return found | dict.fromkeys(masked, 0.3) | dict.fromkeys(content, 0.9)


def surroundings(clause: Clause, before: str, alone: bool) -> Cues:
    """What the masked words don't show. `before` is the intent of the clause before."""
    hidden = (word.text for word in clause.words if word.has("unknown", "thing"))
    marks = {f"[{mark}]": 0.6 for mark in true(marked=clause.marked, alone=alone)}
    return dict.fromkeys(hidden, 0.5) | marks | {f"after:{before}": 0.3}


@cache
def patterns() -> dict[tuple[str, tuple[str, ...]], str]:
    examples = [example for each in packs() for example in each.examples]
    return {(asked, _outline(words)): intent for intent, asked, words in reversed(examples)}


def is_pattern(masked: list[str]) -> bool:
    return ("", _outline(masked)) in patterns()


def _margins(model: str, cues: Cues) -> Cues:
    return dict(zip(linear(model).labels, linear(model).scores(cues), strict=True))


def topic_scores(clause: Clause) -> Cues:
    """If it asks about a policy, how likely each usual topic is."""
    return _margins("topics", features(clause.masked, "") | surroundings(clause, "", False))


def label(clauses: list[Clause], asked: str) -> None:
    """Give each clause its intent. If none asks for anything, look again."""
    for again in False, True:
        for before, clause in pairwise([Clause([]), *clauses]):
            cues = surroundings(clause, before.intent, len(clauses) == 1)
            clause.intent, clause.sure, clause.margin = _intent(clause.masked, asked, cues, again)
        if any(clause.intent not in ("aside", "greet", "no") for clause in clauses):
            break


def _intent(masked: list[str], asked: str, around: Cues, again: bool) -> tuple[str, bool, float]:
    """The intent, whether tables/intents.txt finds it sure enough to act on, and its margin."""
    words, outline = plain(masked), _outline(masked)
    known = patterns().get((asked, outline)) or patterns().get(("", outline))
    if known and not ("%" in masked and known in SEEKING):  # "is it %" seeks no goods
        return known, True, 1
    states = any(has_role(word, "copula") for word in words)
    phrases = (pair for each in packs() for pair in each.grammar.scan(masked))
    also = {word for phrase, roles in phrases if "also" in roles for word in phrase.split()}
    if not states and all(w in "*~#$" or w in also or has_role(w, *NAMING) for w in masked):
        return "bare", True, 0  # it has no verb
    margins = _margins("intents", features(masked, asked) | around)
    rival = max(margin for intent, margin in margins.items() if intent not in EDITS)
    counts = ("#", "*") in pairwise(words) or has_role(words[0], "indefinite", "also")
    signs = true(second_look=again or counts and not states, no_cart=not asked, verbless=counts)
    signs |= true(stray=any(word not in linear("intents").cues for word in words))
    for intent, margin in sorted(margins.items(), key=lambda pair: -pair[1]):
        this = true(faint=margin <= GUESS, firm=margin > FIRM, close=margin - rival < CLEAR)
        this |= true(edit=intent in EDITS, weak=margin < 0).union(
            signs, [f"is:{intent}"], *map(senses, words)
        )
        if margin > UNSURE and (verdict := choose("intents", this)) != "skip":
            return intent, verdict != "guess", margin
    return "other", False, UNSURE
