"""A question about the product on show, and the talk around it.

People explain themselves: "My son is 7. I was going to get two. Is it too small?" Read one at a
time, such clauses look like orders and searches. So the message keeps to its subject, and a
clause needs a reason to leave it. tables/inquiry.txt gives the reasons.
"""

from dataclasses import replace
from itertools import pairwise

from ..languages import is_everyday, packs
from ..matching.index import Mask
from ..matching.scene import Scene
from .clauses import Clause
from .tables import choose, true
from .tagger import Word, beside

SOUND = 0.3  # the classifier's margin above which a request stands beside a question


def as_inquiry(clauses: list[Clause], scene: Scene) -> list[Clause]:
    browsing = scene.situation not in ("offer", "address", "summary", "ordered")
    if len(scene.products(scene.focus)) != 1 or not browsing:
        return clauses
    it = scene.index.siblings(scene.index.mask(scene.focus))
    parts: dict[Clause, str] = {}
    for before, clause in pairwise([Clause([]), *clauses]):
        listing = parts.get(before) == "remark" and before.mention.count
        parts[clause] = choose("inquiry", _signs(clause, it, scene) | true(after_remark=listing))
    if "question" not in parts.values() or "turn" in parts.values():
        return clauses
    kept: list[Clause] = []
    remarks = [w for c in clauses if parts[c] == "remark" for w in c.words if w.tells]
    for clause in clauses:
        if parts[clause] != "remark":
            kept.append(_about(clause, it, remarks) if parts[clause] == "question" else clause)
        elif clause.marked and kept and kept[-1].intent == "details":  # "is it soft | or itchy?"
            kept[-1].words += [w for w in clause.words if w.tells and w not in kept[-1].words]
    return kept


def _about(question: Clause, it: Mask, remarks: list[Word]) -> Clause:
    """Other goods are only what it asks about: "how many balloons does it fill?"."""
    said, words = question.mention, list(question.words)
    if not said.has("fit"):
        terms = [term for term in said.terms if term.meets(it) or term.kind == "colour"]
        said = replace(said, terms=terms, unknown=[], place=None)
        said.amounts = said.amounts * said.has("currency")
    if not (said.feature or any(word.tells for word in words)):  # "will that do?"
        words += remarks
    joiner = question.joiner * (question.joiner not in ("than", "instead_of"))
    return replace(question, words=words, intent="details", mention=said, joiner=joiner)


def _signs(clause: Clause, it: Mask, scene: Scene) -> set[str]:
    said, words = clause.mention, clause.words
    pointers = [w.has("pronoun") > w.has("article", "reflexive") for w in words]
    others = [at for at, w in enumerate(words) if w.term and w.term.titled and not w.term.meets(it)]
    subject = any(not any(pointers[:at]) and _is_definite(words, at) for at in others)
    named = any(_is_name(words[at]) for at in others) and not said.has("fit")
    held = (said.has("plural") or said.plural) and any(
        t.meets(scene.index.mask(scene.cart) & ~it) for t in said.nouns
    )
    return clause.signs | true(
        sound=clause.sure and clause.margin > SOUND,
        it=any(pointers),
        other_goods=others,
        names_other=named or held or subject,
        its_own=said.nouns and all(((t.weights > 0) & it).any() for t in said.nouns),
        topic=any(each.topics.find([word.text for word in words]) for each in packs()),
        list=scene.shown[1:],
    )


def _is_name(word: Word) -> bool:
    """A brand or a model, and no everyday word that happens to be in a title."""
    kind = word.term.kind if word.term else ""
    return kind == "brand" or not (kind or is_everyday(word.text, rarer=True))


def _is_definite(words: list[Word], at: int) -> bool:
    while beside(words, at - 1).has("thing", "unknown", "other"):
        at -= 1
    return not at or words[at - 1].has("definite") and not words[at - 1].has("mine")
