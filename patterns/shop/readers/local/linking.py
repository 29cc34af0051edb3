"""Join the clauses that lean on another, as tables/links.txt says."""

from dataclasses import replace

import numpy as np

from ..matching.index import Term
from ..matching.scene import Scene
from .clauses import Clause
from .tables import choose, of, true

TAKING = ("add", "want", "bare", "swap", "more", "set")
ORDERS = ("want", "add", "more", "set", "remove")
ASIDES = ("aside", "other", "thanks", "greet")


def link(clauses: list[Clause], scene: Scene) -> list[Clause]:
    opening = not (scene.shown or scene.cart or scene.focus or scene.choices)
    compared = scene.served == "details" and scene.products(scene.focus)[1:]
    linked: list[Clause] = []
    whole = nobody = Clause([])
    which = any(c.mention.has("which") and c.intent in ("details", "recommend") for c in clauses)
    for clause in clauses:
        said, names = clause.mention, {*clause.mention.nouns, *clause.mention.purpose}
        last = next((c for c in reversed(linked) if c.intent not in ASIDES), nobody)
        meant = [c for c in linked if c.intent in TAKING and names and names <= {*c.mention.nouns}]
        first = meant[0].mention if meant else said
        repeats = (said.count or 1) == (first.count or 1) and _agree(first.terms + said.terms)
        signs = _signs(clause, last, whole) | true(refers=meant, repeats=repeats, any_which=which)
        taken = [c for c in linked if c.mention.nouns and c.intent in (*TAKING, "search", "other")]
        signs |= true(any_named=taken, opening=opening, told=compared)
        signs |= true(after_remark=any(c.intent == "aside" and c.words[2:] for c in linked[-1:]))
        match how := choose("links", signs):
            case "specify":  # "a tea and a mocha, oat milk in the tea"
                terms = [*said.options, *meant[0].mention.nouns]
                kept = [term for term in meant[0].mention.options if _agree([term, *terms])]
                meant[0].mention.terms = terms + kept
            case "restate":
                first.terms += said.options
                meant[0].intent = "add" if clause.intent == "add" else meant[0].intent
            case "confirm":
                for each in taken:
                    each.intent, each.sure, each.margin = "add", clause.sure, clause.margin
            case "recount":
                whole.mention.count = said.count
                whole.mention.roles |= said.roles & {"each"}
            case "withdraw":
                meant[0].intent = "spent"
            case "keep_only":
                last.intent, last.mention = "keep", replace(said, roles=said.roles | {"only"})
            case "spell_out":
                clause.intent = "add" if last.intent != "set" else clause.intent
                linked[linked.index(last)] = whole = clause
            case "of_those":
                last.intent, clause.against = "spent", last.mention
                linked.append(clause)
            case "for_it" | "with_it":
                (said.purpose if how == "for_it" else said.terms).extend(last.mention.terms)
                linked[linked.index(last)] = whole = clause
            case "pair":
                whole.intent, whole.words = "details", whole.words + clause.words
                whole.mention = whole.mention.plus(replace(said, roles=said.roles | {"comparing"}))
            case "gather":
                for each in (c for c in reversed(linked) if c.intent == "bare"):
                    each.intent, clause.words = "spent", each.words + clause.words
                    clause.mention = each.mention.plus(clause.mention)
                clause.mention.roles |= {"comparing"}
                linked.append(clause)
            case "about":
                whole.intent, whole.marked = clause.intent.replace("cart", "search"), clause.marked
                whole.mention, whole.words = said.plus(whole.mention), whole.words + clause.words
            case "beyond":
                for each in linked[-1:]:
                    each.intent = "spent"
                linked.append(replace(clause, intent="more_results"))
            case "compare" | "narrow":
                last.intent = "search" if clause.intent == "search" else last.intent
                if clause.intent == "aside" and not said.terms:  # its strange words name no goods
                    said = replace(said, unknown=[], text=[])
                last.mention, last.words = last.mention.plus(said), last.words + clause.words
                last.mention.roles |= true(comparing=how != "narrow")
            case "describe":
                for each in linked[0 if said.has("every", "anything") else linked.index(whole) :]:
                    if each.mention.said and _agree(each.mention.terms + said.terms):
                        each.mention = each.mention.plus(said)
                if whole.intent in ("search", "want", "bare") and clause.intent == "add":
                    whole.intent = "add"
            case "correct":
                terms = said.terms + whole.mention.nouns * (not said.nouns)
                whole.mention = replace(said, terms=terms, count=said.count or whole.mention.count)
            case "seek":
                said.terms, said.count = whole.mention.nouns[:1], None
                linked.append(replace(clause, intent="search"))
            case "reason":  # it only says why, so it is left out
                pass
            case "refuse":
                linked.append(replace(clause, intent="reject"))
            case "share":
                held = scene.index.fitting(whole.mention.options) & scene.index.mask(scene.cart)
                linked.append(_share(whole, clause, bool(held.any())))
            case _:
                if how == "inherit":
                    clause.intent, clause.sure, clause.margin = last.intent, last.sure, last.margin
                    said.roles |= last.mention.roles & {"request", "only"}
                    said.feature = said.feature or last.mention.feature
                linked.append(clause)
                opens = said.options and clause.intent in TAKING and whole.intent not in TAKING
                whole = clause if opens or {"nouns", "place", "plainest"} & clause.signs else whole
    orders = [c for c in linked if c.intent in ORDERS and c.mention.said]
    for clause in orders if orders[1:] else ():  # a wish among orders is an order
        clause.intent = "add" if clause.intent == "want" else clause.intent
    return _contrasted([clause for clause in linked if clause.intent != "spent"])


def _signs(clause: Clause, last: Clause, whole: Clause) -> set[str]:
    new, old, both = clause.mention, whole.mention, (clause.mention, last.mention)
    counted = new.count is not None or new.has("other", "also", "indefinite", "same")
    several = old.count not in (None, 1)
    asks = clause.marked and clause.sure  # an order may end in a question mark too
    states = clause.intent in (*TAKING, *ASIDES, "own") or clause.intent == "details" and not asks
    takes = states and whole.intent in (*TAKING, "search", "spent")
    same = not new.nouns or (several and set(new.nouns) == set(old.nouns))
    return (clause.signs | of("last", last.signs) | of("whole", whole.signs)) | true(
        limits=any(m.amounts or m.feature not in ("", "price") or m.has("cheapest") for m in both),
        both_named=all(any(t.titled or t.kind != "trait" for t in m.nouns) for m in both),
        leans=takes
        and same
        and not new.unknown
        and new.options
        and not {"not", "place", "asks_outright"} & clause.signs,
        agrees=_agree(old.terms + new.terms),
        agrees_with_last=_agree(last.mention.terms + new.terms),
        several=several,
        some_of_several=counted and (several or (old.count and new.has("other"))),
    )


def _agree(terms: list[Term]) -> bool:
    """One variant could have them all. A colour and a size agree, even if none has both."""
    sized = {"colour", "size"} == {term.kind for term in terms if term.is_option}
    sides = ("colour", "size") if sized else (None,)
    groups = ([t.mask for t in terms if t.kind != side and t.mask.any()] for side in sides)
    return all(np.all(masks, axis=0).any() for masks in groups)


def _share(whole: Clause, clause: Clause, held: bool) -> Clause:
    """Some of what was asked for, or more of it, with other options."""
    old, new = whole.mention, clause.mention
    kept = [t for t in old.terms if not t.is_option or _agree([*old.nouns, t, *new.terms])]
    count, total = new.count or 1, old.count or 1
    count = count if count >= 1 else count * (old.total or total)  # "half of them plain"
    old.roles |= {"indefinite"} if old.nouns else set()  # no share takes the options of another
    share = replace(old, terms=kept + new.options, text=new.text, count=count)
    listed = new.count is None and not new.has("indefinite", "also", "same")
    among_them = kept == old.terms or (total > 1 and listed)
    old.count, old.total = total - count * among_them, old.total or total
    intent = whole.intent if whole.intent not in ("spent", "want", "bare") else "add"
    recounts = held and old.options and new.count and whole.intent in ("set", "swap")
    # "No, one red and one blue" is how it should end.
    if not old.nouns and (new.has("correction") or recounts):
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
        offers = [c for c in around if c.intent in (*TAKING, "search") and c.specific]
        offers += [c for c in clauses[:at][-1:] if c.intent == "search"]  # "anything, no Apple"
        instead = clause.joiner == "instead_of"
        if instead and not offers and at and clauses[at - 1].intent in ("yes", *TAKING):
            offers, clauses[at - 1].intent = [clauses[at - 1]], "swap"  # "yes, instead of the red"
        if clause.intent == "reject" and (clause.specific or instead) and offers:
            besides = offers[0].intent == "add" and offers[0].mention.has("indefinite", "also")
            counted = (
                offers[0].intent == "bare" and offers[0].mention.count and offers[0].mention.nouns
            )
            besides |= bool(clause.mention.nouns and (offers[0].intent == "set" or counted))
            if not besides or instead:
                offers[0].against = clause.mention
                offers[0].mention.roles |= {"correction"}
                kept.remove(clause)
    return kept
