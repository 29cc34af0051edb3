"""Join the clauses that lean on another: "two teas, one green and the other black"."""

from dataclasses import replace

import numpy as np

from ..matching.index import Term
from ..matching.mention import Mention
from .clauses import Clause

TAKING = ("add", "want", "bare", "swap", "more", "set")
LISTING = (*TAKING, "search", "remove", "reject", "details", "return", "recommend", "keep")
ASIDES = ("aside", "other", "thanks", "greet")


def link(clauses: list[Clause]) -> list[Clause]:
    linked: list[Clause] = []
    whole: Clause | None = None  # the last clause that named a product
    for clause in clauses:
        last = next((c for c in reversed(linked) if c.intent not in ASIDES), None)
        new = clause.mention
        if last and clause.joiner == "except" and last.intent in ("clear", "remove"):
            last.intent, last.mention = "keep", replace(new, roles=new.roles | {"only"})
        elif clause.joiner in ("instead_of", "except"):
            linked.append(replace(clause, intent="reject"))
        elif last and _narrows_a_search(last, clause):
            advised = "search" if clause.intent == "search" else last.intent
            last.mention, last.intent = last.mention.plus(new), advised
        elif clause.intent == "more" and whole and whole.intent in ASIDES and not new.said:
            linked.append(replace(whole, intent="search"))  # "my mug broke and I need another"
        elif whole and last and _describes(whole, clause):
            _share(whole, clause, linked)
        else:
            if last and clause.intent == "bare" and last.intent in LISTING and _lists(last, clause):
                counts = last.intent == "bare" and last.mention.count and last.mention.nouns
                clause.intent, clause.sure = "add" if counts else last.intent, last.sure
                new.feature = new.feature or last.mention.feature
                linked = [c for c in linked if c is not last or _holds_goods(last)]
            linked.append(clause)
            opens = new.options and not whole and clause.intent in TAKING
            whole = clause if new.nouns or new.place is not None or opens else whole
    taking = [c for c in linked if c.intent in ("want", "add", "more", "remove") and c.mention.said]
    for clause in taking if taking[1:] else ():  # a wish among orders is an order
        clause.intent = "add" if clause.intent == "want" else clause.intent
    return _contrasted(linked)


def _holds_goods(clause: Clause) -> bool:
    return clause.mention.said or clause.intent not in ("details", "recommend", "return")


def _lists(last: Clause, clause: Clause) -> bool:
    """ "Add a case and a charger" lists, but "not the black, the blue" contrasts."""
    if last.intent in ("reject", "remove", "keep"):
        return clause.joiner == "and" and clause.mention.count is None
    if last.intent in ("swap", "set", "more"):
        return clause.joiner == "and" and last.intent == "swap" and not clause.mention.nouns
    return last.intent != "search" or clause.mention.count is None or clause.joiner == "and"


def _narrows_a_search(last: Clause, clause: Clause) -> bool:
    """ "A phone, good camera, under 500" is one search."""
    looking = ("search", "want", "bare", "recommend", "browse")
    if last.intent not in looking or clause.intent not in (*looking, "details", "reject", "other"):
        return False
    for one, other in (last.mention, clause.mention), (clause.mention, last.mention):
        limits = one.amounts or one.feature or one.has("cheapest")
        if limits and not (one.nouns and other.nouns) and one.feature != "price":
            return clause.intent != "details" or not clause.asks or not last.mention.nouns
    return False


def _describes(whole: Clause, clause: Clause) -> bool:
    """It names options alone, and the product named before has them."""
    new = clause.mention
    if whole.intent not in (*TAKING, "search") or not new.options or clause.has("not"):
        return False
    if (
        clause.intent not in (*TAKING, *ASIDES)
        or clause.asks
        and not clause.marked
        or new.place is not None
        or clause.against.said
    ):
        return False
    same = not new.nouns or (
        (whole.mention.count or 0) > 1 and set(new.nouns) == set(whole.mention.nouns)
    )
    counted = new.count is not None or new.has("other", "also", "indefinite", "same")
    return same and (counted or _agree([*whole.mention.terms, *new.terms]))


def _agree(terms: list[Term]) -> bool:
    stocked = [term.mask for term in terms if term.mask.any()]
    return not stocked or bool(np.all(stocked, axis=0).any())


def _share(whole: Clause, clause: Clause, linked: list[Clause]) -> None:
    """Give the options to all of what was asked for, or to as many as the clause counts."""
    old, new = whole.mention, clause.mention
    agrees = _agree([*old.terms, *new.terms])
    counted = new.count is not None or new.has("other", "also", "indefinite", "same")
    total = old.count
    if new.has("every") or (agrees and not (counted and total not in (None, 1))):
        for each in linked[next(i for i, c in enumerate(linked) if c is whole) :]:
            if each.mention.said and _agree([*each.mention.terms, *new.terms]):
                each.mention = each.mention.plus(new)
        if whole.intent in ("search", "want", "bare") and clause.intent == "add":
            whole.intent = "add"
        whole.words = (
            [w for w in whole.words if not w.has("pivot")] if not old.nouns else whole.words
        )
        return
    kept = [
        term for term in old.terms if not term.is_option or _agree([*old.nouns, term, *new.terms])
    ]
    count = new.count or 1
    share = replace(old, terms=kept + new.options, text=new.text, count=count)
    old.count = total if total is not None or agrees else 1
    if total is not None and (agrees or new.has("other")) and (total > 1 or agrees):
        old.count = total - count
    intent = clause.intent if clause.intent == "swap" and not old.nouns else whole.intent
    intent = "add" if intent in ("want", "bare") else intent
    linked.append(
        replace(
            clause,
            intent=intent,
            sure=whole.sure,
            mention=share,
            words=whole.words,
            marked=whole.marked,
        )
    )
    whole.intent = intent if whole.mention.nouns or intent != "swap" else "keep"
    old.roles |= {"shared"}


def _contrasted(clauses: list[Clause]) -> list[Clause]:
    """ "Not the black, the blue" and "blue instead of black" are each one request."""
    clauses = [c for c in clauses if not (c.mention.has("shared") and c.mention.count == 0)]
    kept = list(clauses)
    for at, clause in enumerate(clauses):
        if clause.intent != "reject" or not (clause.mention.said or clause.mention.count):
            continue
        around = [*clauses[at + 1 : at + 3], *reversed(clauses[max(at - 2, 0) : at])]
        other = next((c for c in around if c.intent in (*TAKING, "search") and _offers(c)), None)
        if other and not (
            other.intent == "add"
            and other.mention.has("indefinite", "also")
            and clause.joiner != "instead_of"
        ):
            other.against = clause.mention
            other.mention.roles |= {"correction"}
            kept = [c for c in kept if c is not clause]
    return kept


def _offers(clause: Clause) -> bool:
    mention: Mention = clause.mention
    return mention.said or mention.count is not None or mention.has("other")
