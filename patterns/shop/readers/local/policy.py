"""The policy: what to do about a clause. tables/policy.txt decides, by the signs below.

The cost of a mistake sets the bar. Showing and answering are free, so a guess will do. An edit
of the cart that is in doubt is offered, and one yes completes it. Money is not decided here.
"""

from dataclasses import replace
from typing import cast

from ...facts import UNITS, figure
from ...requests import EDITS, Kind, Request
from ..matching.amounts import AMOUNT, in_packs
from ..matching.resolver import is_priced, pick
from ..matching.scene import Scene
from .act import Act
from .actions import Actions
from .classifier import FIRM
from .clauses import Clause
from .framing import framing
from .tables import choose, of, true

SMALL_TALK = ("yes", "no", "retry", "aside", "own", "other", "greet", "thanks")
ABOUT_THE_OFFER = ("add", "want", "bare", "set", "more", "swap", "search", "reject", "cancel")


def decide(clause: Clause, message: list[Clause], scene: Scene, address: bool) -> list[Request]:
    act = Actions(clause, scene, message)
    others = [other for other in message if other is not clause]
    signs = clause.signs | of("others", *map(_bearing, others)) | _signs(act)
    rivals = (other.margin for other in others if other.intent not in (*SMALL_TALK, "keep"))
    signs |= true(beside_address=address, outranked=max(rivals, default=-1) > clause.margin)
    signs |= framing(clause, message, scene)
    action = choose("policy", signs) or clause.intent
    requests: list[Request] = [] if action == "nothing" else [{"kind": cast(Kind, action)}]
    requests = getattr(act, action)() if hasattr(act, action) else requests
    # What "it" will mean in the next clause: "three mugs is too many, make it two".
    clear = "one_product" in signs and not (act.found.missing and scene.focus)
    named = act.held or act.found.skus * clear
    points = {"nouns", "place"} & signs or "said" in signs and named == act.held
    negations = sum(word.has("not", "without") for word in clause.words)  # two make a yes
    denied = "is:reject" in signs or ("is:aside" in signs and negations == 1 and not act.held)
    theirs = {"is:own", "others:fit"} <= signs  # "I have an A55, which one fits?"
    remark = {"is:aside", "weak", "it"} <= signs  # "the screen is tiny on that one"
    named = named if points and not (denied or theirs or remark) else []
    touched = requests[-1].get("skus") if requests and action != "keep_only" else []
    scene.focus = touched or named or scene.focus
    edits = {f"makes:{request['kind']}" for request in requests if request["kind"] in EDITS}
    match edits and choose("edits", signs | edits | {f"do:{action}"}):
        case "drop":
            return [{"kind": "acknowledge"}]
        case "offer":
            return [{**request, "tentative": True} for request in requests]
    if touched and not touched[1:] and action == "add":
        scene.answer(touched[0])
    return requests


def _bearing(other: Clause) -> set[str]:
    """What a clause means for the rest of its message."""
    said, intent = other.mention, other.intent
    goods = [term for term in said.nouns if not AMOUNT.fullmatch(min(term.keys))]
    turns = said.unknown and other.joiner == "and"  # "yes. And the Invictus?"
    asking = intent not in SMALL_TALK and (intent != "keep" or said.said)
    return {f"after:{other.joiner}", intent, *other.meanings} | true(
        asking=asking,
        stocked=any(term.mask.any() for term in said.nouns),
        need=said.has("need"),
        only=said.has("only") and not said.count,
        answers=said.options and not said.nouns and intent in ("bare", "add", "want"),
        unread=intent in ("aside", "other")
        and (other.margin < FIRM or said.has("correction"))
        and (said.count or said.options),
        fit=said.has("fit"),
        too=said.count == 1 and said.has("also"),
        checks=(intent == "search" and not said.said or said.has("fit")) and other.marked,
        later=said.has("later") and not other.marked,
        ranks=said.feature in UNITS and said.nouns and said.has("which"),
        compares=said.has("comparing") and said.nouns,
        removes=intent == "remove" and said.said,
        prices=intent in ("details", "search") and said.has("cost") and not said.nouns,
        takes=intent in ("bare", "add") and said.nouns and not other.marked,
        goods=asking and intent != "cancel" and (said.said or said.count or intent == "swap"),
        instead=intent in ABOUT_THE_OFFER and not (goods or said.has("something", "also") or turns),
        bid=said.amounts
        and (intent == "discount" or other.masked == ["$"])
        and not said.has("at_most", "currency"),
    )


def _signs(act: Act) -> set[str]:
    """How what the clause names stands to the cart, and to what is on show."""
    scene, said, skus, against = act.scene, act.mention, act.found.skus, act.clause.against
    products, asked, served = set(scene.products(skus)), scene.situation, scene.served
    told, paused = served in ("details", "fit"), served in ("policy", "restock", "discount")
    offered = scene.offered or scene.focus * ((asked == "add" or told) and len(scene.focus) > 1)
    recent = (scene.focus + scene.listed) * (asked in ("add", "pick") or told or paused)
    about = act.policy_topic or "none" if act.clause.intent in ("policy", "shipping") else ""
    lines = scene.choices[0].get("old", []) if scene.choices else []  # "which shall I change?"
    choosable = set(scene.products(scene.offered))
    among_offered = len(choosable) > 1 and products & choosable
    return {f"at:{asked}", f"about:{about}", f"served:{served}"} | true(
        has_cart=scene.cart,
        several_lines=len(scene.cart) > 1,
        has_ordered=scene.state.get("purchase"),
        more_pages=scene.state.get("rest"),
        at_hand=act.subject,
        one_subject=len(scene.products(act.subject)) == 1,
        told=told,
        has_undo=scene.undone,
        just_edited=served in (*EDITS, "resume"),
        elsewhere=scene.focus and set(scene.focus).isdisjoint(scene.cart),
        hints=said.hints,
        wished=said.hints and act.listing.wishes,
        ranks=said.feature in UNITS,
        inquires=said.feature or act.asked,
        answered=(scene.index.speaking_of(act.asked) * scene.index.mask(act.subject)).any(),
        it=any(word.has("pronoun") > word.has("article") for word in act.clause.words),
        rated=any(
            figure(scene.index.product(s), said.feature) for s in act.subject if said.feature
        ),
        topic=act.topics,
        implies=act.implied,
        stocked=any(term.mask.any() for term in said.nouns),
        named=act.names,
        counted=said.count and len(products) == 1 and any(term.titled for term in said.nouns),
        newly_named=act.newly_named,
        searchable=said.unknown and act.listing.skus and not act.listing.missing,
        missing=act.found.missing,
        by_wish=said.wishes and pick(replace(said, wishes=[]), scene).skus != act.found.skus,
        priced=len(products) == 1 and is_priced(scene.variant(skus[0]).price_cents, said, scene),
        one_variant=len(skus) == 1,
        one_product=len(products) == 1,
        many=len(products) > 3,
        end_of_list=said.place in (1, -1) and act.clause.words[-1].has("count"),
        held=act.held,
        all_held=skus and set(skus) <= set(scene.cart) and not act.found.missing,
        in_cart=products and products <= set(scene.products(scene.cart)),
        on_show=set(skus) <= {*scene.offered, *scene.focus, *scene.listed},
        just_offered=products and products <= set(scene.products(scene.offered + recent)),
        on_offer=said.options and all(t.meets(scene.index.mask(offered)) for t in said.terms),
        alters=act.alters,
        varies=said.options and any(act.changes(sku, said) for sku in act.it if sku in scene.cart),
        was_held=any(map(scene.undone.get, act.undone)),
        few=1 < len(scene.products(act.subject)) <= 3,
        two_products=len(products) == 2,
        packs=act.found.missing and in_packs(said, scene),
        which_line=lines[1:] and len(act.held) == 1 and act.held[0] in lines and not among_offered,
        against=against.said,
        against_held=against.said and act.among(against),
        against_count=against.count is not None,
    )
