"""Join the clauses that lean on another, as tables/links.txt says."""

from dataclasses import replace

import numpy as np

from ..matching.index import Term
from .clauses import Clause
from .tables import choose, of, true

TAKING = ("add", "want", "bare", "swap", "more", "set")
ASIDES = ("aside", "other", "thanks", "greet")


def link(clauses: list[Clause]) -> list[Clause]:
    linked: list[Clause] = []
    whole = nobody = Clause([])  # the last clause that named a product
    for clause in clauses:
        last = next((c for c in reversed(linked) if c.intent not in ASIDES), nobody)
        names = {*clause.mention.nouns, *clause.mention.purpose}
        earlier = (
            c for c in linked if c.intent in TAKING and names and names <= {*c.mention.nouns}
        )
        meant = next(earlier, nobody)  # "a tea and a mocha, oat milk in THE TEA"
        signs = _signs(clause, last, whole) | true(refers=meant is not nobody)
        match how := choose("links", signs):
            case "specify":
                terms = [*clause.mention.options, *meant.mention.nouns]
                kept = [term for term in meant.mention.options if _agree([term, *terms])]
                meant.mention.terms = terms + kept
            case "withdraw":
                meant.intent = "spent"
            case "one_each":
                whole.mention.count = 1
                linked.append(_share(whole, clause))
            case "keep_only":
                last.intent, last.mention = "keep", clause.mention
                last.mention.roles |= {"only"}
            case "besides":
                last.besides.append(clause.mention)
            case "for_it":
                clause.mention.purpose += last.mention.terms
                linked[linked.index(last)] = whole = clause
            case "about":
                whole.intent, whole.marked = clause.intent.replace("cart", "search"), clause.marked
                whole.mention = clause.mention.plus(whole.mention)
                whole.words = whole.words + clause.words
            case "compare":
                last.intent = clause.intent = "details"
                last.mention.feature = clause.mention.feature
                linked.append(clause)
            case "narrow":
                last.intent = "search" if clause.intent == "search" else last.intent
                last.mention = last.mention.plus(clause.mention)
            case "refuse":
                linked.append(replace(clause, intent="reject"))
            case "seek":
                clause.mention.terms, clause.mention.count = whole.mention.nouns[:1], None
                linked.append(replace(clause, intent="search"))
            case "describe":
                for each in linked[
                    0 if clause.mention.has("every", "anything") else linked.index(whole) :
                ]:
                    if each.mention.said and _agree(each.mention.terms + clause.mention.terms):
                        each.mention = each.mention.plus(clause.mention)
                if whole.intent in ("search", "want", "bare") and clause.intent == "add":
                    whole.intent = "add"
            case "correct":
                kept = [] if clause.mention.nouns else whole.mention.nouns
                count = clause.mention.count or whole.mention.count
                whole.mention = replace(
                    clause.mention, terms=kept + clause.mention.terms, count=count
                )
            case "share":
                linked.append(_share(whole, clause))
            case _:
                if how in ("inherit", "take"):
                    clause.intent, clause.sure = "add" if how == "take" else last.intent, last.sure
                    clause.mention.roles |= last.mention.roles & {"request"}
                    clause.mention.feature = clause.mention.feature or last.mention.feature
                    if not last.mention.said and last.intent in ("details", "recommend", "return"):
                        linked.remove(last)  # "which is better, this or that?"
                linked.append(clause)
                opens = whole is nobody and clause.mention.options and clause.intent in TAKING
                whole = clause if opens or {"nouns", "place"} & clause.signs else whole
    orders = [
        c for c in linked if c.intent in ("want", "add", "more", "set", "remove") and c.mention.said
    ]
    for clause in orders if orders[1:] else ():  # a wish among orders is an order
        clause.intent = "add" if clause.intent == "want" else clause.intent
    return _contrasted([clause for clause in linked if clause.intent != "spent"])


def _signs(clause: Clause, last: Clause, whole: Clause) -> set[str]:
    new, old, both = clause.mention, whole.mention, (clause.mention, last.mention)
    counted = new.count is not None or new.has("other", "also", "indefinite", "same")
    counted |= new.has("single") and not new.has("definite")
    signs = clause.signs | of("last", last.signs) | of("whole", whole.signs)
    takes = whole.intent in (*TAKING, "search", "spent") and clause.intent in (*TAKING, *ASIDES)
    same = not new.nouns or (old.count not in (None, 1) and set(new.nouns) == set(old.nouns))
    return signs | true(
        limits=any(m.amounts or m.feature not in ("", "price") or m.has("cheapest") for m in both),
        both_named=all(any(t.titled or t.kind != "trait" for t in m.nouns) for m in both),
        leans=takes and same and new.options and not {"not", "place", "asks_outright"} & signs,
        agrees=_agree(old.terms + new.terms),
        several=old.count not in (None, 1),
        some_of_several=counted
        and (old.count not in (None, 1) or (old.count and new.has("other"))),
    )


def _agree(terms: list[Term]) -> bool:
    stocked = [term.mask for term in terms if term.mask.any()]
    return not stocked or bool(np.all(stocked, axis=0).any())


def _share(whole: Clause, clause: Clause) -> Clause:
    """Some of what was asked for, or more of it, with other options."""
    old, new = whole.mention, clause.mention
    kept = [t for t in old.terms if not t.is_option or _agree([*old.nouns, t, *new.terms])]
    old.roles |= {"indefinite"} if old.nouns else set()  # no share takes the options of another
    share = replace(old, terms=kept + new.options, text=new.text, count=new.count or 1)
    among_them = kept == old.terms or (new.has("other") and (old.count or 0) > 1)
    old.count = (old.count or 1) - (new.count or 1) * among_them
    intent = whole.intent if whole.intent not in ("spent", "want", "bare") else "add"
    if not old.nouns and new.has("correction"):  # "no, one red and one blue" is how it should end
        whole.intent = intent = "set"
    elif not old.nouns and {clause.intent, whole.intent} & {"swap", "set"}:
        whole.intent, intent = "keep", "swap"
    else:
        whole.intent = intent if old.count > 0 else "spent"
    return replace(whole, intent=intent, mention=share)


def _contrasted(clauses: list[Clause]) -> list[Clause]:
    """ "Not the black, the blue" and "blue instead of black" are each one request."""
    kept = list(clauses)
    for at, clause in enumerate(clauses):
        around = [*clauses[at + 1 : at + 3], *reversed(clauses[max(at - 2, 0) : at])]
        offers = (
            c
            for c in around
            if c.intent in (*TAKING, "search") and {"said", "count", "other"} & c.signs
        )
        if clause.intent == "reject" and {"said", "count"} & clause.signs:
            other = next(offers, None)
            besides = other and other.intent == "add" and other.mention.has("indefinite", "also")
            if other and (not besides or clause.joiner == "instead_of"):
                other.against = clause.mention
                other.mention.roles |= {"correction"}
                kept.remove(clause)
    return kept
