"""The policy: what to do about a clause. tables/policy.txt decides, by the signs below.

The cost of a mistake sets the bar. Showing and answering are free, so a guess will do. An edit
of the cart that is in doubt is offered, and one yes completes it. Money is not decided here.
"""

from typing import cast

from ...facts import figure, mentions
from ...requests import Kind, Request
from ..matching.scene import Scene
from .actions import Act
from .clauses import Clause
from .tables import choose, of, true

EDITS = ("add", "remove", "set_quantity", "swap", "clear_cart")
QUESTIONS = ("policy", "details", "discount", "orders", "restock", "recommend", "same_address")
SMALL_TALK = ("yes", "no", "retry", "aside", "own", "other", "greet", "thanks")


def decide(clause: Clause, message: list[Clause], scene: Scene, address: bool) -> list[Request]:
    act = Act(clause, scene)
    others = of("others", *(_bearing(other) for other in message if other is not clause))
    signs = clause.signs | others | _signs(act) | true(beside_address=address)
    action = choose("policy", signs) or clause.intent
    requests: list[Request] = [] if action == "nothing" else [{"kind": cast(Kind, action)}]
    requests = getattr(act, action)() if hasattr(act, action) else requests
    # What "it" will mean in the next clause: "three mugs is too many, make it two".
    named = act.held or act.found.skus * ("one_product" in signs and "missing" not in signs)
    named = named if {"nouns", "place"} & signs and clause.intent != "reject" else []
    touched = requests[-1].get("skus") if requests and action != "keep_only" else []
    scene.focus = touched or named or scene.focus
    if not any(request["kind"] in EDITS for request in requests):
        return requests
    match choose("edits", signs | {f"do:{action}"}):
        case "drop":
            return [{"kind": "acknowledge"}]
        case "offer":
            return [{**request, "tentative": True} for request in requests]
    if touched and not touched[1:] and action == "add":
        scene.answer(touched[0])
    return requests


def _bearing(other: Clause) -> set[str]:
    """What a clause means for the rest of its message."""
    said = other.mention
    asking = other.intent not in SMALL_TALK and (other.intent != "keep" or said.said)
    follows_on = (
        said.nouns
        or said.has("something")
        or other.intent in ("checkout", "shipping", "cart", *QUESTIONS)
    )
    haggles = (other.intent == "discount" and other.sure) or (
        other.masked == ["$"] and not said.roles - {"correction"}
    )
    return {f"after:{other.joiner}", other.intent} | true(
        asking=asking,
        firm=asking and other.sure,
        takes=other.intent == "reorder"
        or (other.intent in ("bare", "add") and said.nouns and not other.marked),
        asked=other.intent == "details" and other.marked,
        each=said.has("each"),
        counted=said.nouns
        and (said.count or other.intent in ("bare", "add") and said.has("indefinite")),
        goods=asking
        and other.intent != "cancel"
        and (said.said or said.count or other.intent == "swap"),
        instead=asking and not follows_on,
        bid=haggles and said.amounts,
    )


def _signs(act: Act) -> set[str]:
    """How what the clause names stands to the cart, and to what is on show."""
    scene, said, skus, against = act.scene, act.mention, act.found.skus, act.clause.against
    products, asked = set(scene.products(skus)), scene.situation
    served = scene.state.get("request", {}).get("kind")
    told, paused = served in ("details", "fit"), served in ("policy", "restock", "discount")
    offered = scene.offered or scene.focus * ((asked == "add" or told) and len(scene.focus) > 1)
    recent = scene.offered + (scene.focus + scene.listed) * (
        asked in ("add", "pick") or told or paused
    )
    on_offer = scene.index.mask(offered)
    about = act.likeliest if act.clause.intent == "policy" else ""
    return {f"at:{asked}", f"about:{about}"} | true(
        has_cart=scene.cart,
        several_lines=len(scene.cart) > 1,
        several_shown=len(scene.shown) > 1,
        has_ordered=scene.state.get("purchase"),
        choosing=len(scene.offered) > 1,
        subject=act.subject,
        told=told,
        explained=served == "amend",
        terse=len(act.clause.masked) < 4,
        one_subject=len(scene.products(act.subject)) == 1,
        hints=said.hints,
        wished=said.hints and act.listing.wishes,
        placed=about,
        described=act.clause.intent == "policy"
        and about not in act.topics
        and any(mentions(scene.index.product(s), act.asked) for s in scene.focus[:1]),
        inquires=said.feature or act.asked,
        rated=said.feature
        and any(figure(scene.index.product(s), said.feature) for s in act.subject),
        one_listed=said.said and len(scene.products(act.listing.skus)) == 1,
        topic=any(act.topics.values()),
        ends_open=act.clause.words[-1].has("pivot"),
        stocked=any(term.mask.any() for term in said.nouns),
        named=act.names,
        trait={term.kind for term in said.terms} == {"trait"} and not act.names,
        searchable=said.said and act.listing.skus and not act.listing.missing,
        missing=act.found.missing,
        one_variant=len(skus) == 1,
        one_product=len(products) == 1,
        many=len(products) > 3,
        end_of_list=said.place in (1, -1) and act.clause.words[-1].has("count"),
        held=act.held,
        all_held=skus and set(skus) <= set(scene.cart),
        in_cart=products and products <= set(scene.products(scene.cart)),
        on_show=set(skus) <= {*scene.offered, *scene.focus, *scene.listed},
        just_offered=products and products <= set(scene.products(recent)),
        on_offer=said.options and all(term.meets(on_offer) for term in said.terms),
        alters=act.alters,
        against=against.said,
        against_held=against.said and act.among(against),
        against_count=against.count is not None,
    )
