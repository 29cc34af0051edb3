"""The model reader: one structured call, whose answer is checked before anything acts on it.

The model never names a price, and can't consent: analyze_intent decides that from the message.
"""

from __future__ import annotations

import logging
import re
from dataclasses import dataclass, field, replace
from typing import TYPE_CHECKING, Literal, cast

from pydantic import BaseModel, field_validator

from ..catalog import Catalog
from ..facts import feature_of
from ..pricing import REQUIRED
from ..requests import MAX_REQUESTS, Field, Language, Request
from ..settings import MAX_CENTS, Settings
from ..state import RootState
from .briefing import BRIEFED, INSTRUCTIONS, briefing
from .consent import consents
from .languages import keys, pack
from .local import LocalReader
from .local.act import counted
from .local.address import read_address
from .local.clauses import mention_in
from .local.spelling import words_of
from .local.tagger import tag
from .matching.index import index_of
from .matching.mention import Mention
from .matching.resolver import Found, among, budget_of, paged, pick
from .matching.scene import Scene
from .matching.search import next_page, search
from .matching.text import fold, number
from .reading import Reading

if TYPE_CHECKING:
    from ...llm import LLM

log = logging.getLogger(__name__)
EDITS = ("add", "swap", "set_quantity")
ABOUT_GOODS = (*EDITS, "search", "remove", "details", "fit", "return", "cancel_order", "recommend")


class Ask(BaseModel):
    """One request. A field that doesn't apply is left empty."""

    kind: Literal[
        "greet", "thanks", "goodbye", "help", "acknowledge", "unclear", "search", "more_results",
        "add", "remove", "set_quantity", "swap", "clear_cart", "view_cart", "shipping", "checkout",
        "cancel", "address", "pay", "policy", "discount", "details", "orders", "return",
        "cancel_order", "recommend", "fit",
    ]  # fmt: skip
    words: str
    items: list[str]
    replaces: list[str]
    quantity: str
    topic: str

    @field_validator("kind", mode="before")
    @classmethod
    def _any_case(cls, kind: object) -> object:
        return kind.lower() if isinstance(kind, str) else kind


class Understood(BaseModel):
    """What one message from a shopper asks for, and the parts of an address that it gives."""

    in_spanish: bool
    requests: list[Ask]
    name: str
    street: str
    city: str
    postal_code: str


@dataclass(frozen=True)
class ModelReader:
    llm: LLM
    fallback: LocalReader = field(default_factory=LocalReader, kw_only=True)

    def prepare(self, catalog: Catalog) -> None:
        self.fallback.prepare(catalog)

    def read(self, message: str, state: RootState, catalog: Catalog, settings: Settings) -> Reading:
        from ...llm import Stopped, tagged  # a shop with no model never loads the SDK

        if not message or consents(message, state):  # nothing is left for a model to decide
            return self.fallback.read(message, state, catalog, settings)
        scene = Scene(state, index_of(catalog), settings)
        prompt = tagged(**briefing(message, scene), message=message)
        try:
            answer = self.llm.parse(prompt, Understood, system=INSTRUCTIONS)
        except Stopped as stop:
            log.warning("The local reader stands in for the model (%s)", stop)
            return self.fallback.read(message, state, catalog, settings)

        # A model may tidy or invent an address. Only what the shopper typed is kept.
        given = {name: " ".join(getattr(answer, name).split()) for name in REQUIRED}
        typed = " ".join(fold(message).split())
        address = {f: v for f, v in read_address(message, scene)[0].items() if f not in REQUIRED}
        address |= {cast(Field, f): v for f, v in given.items() if v and fold(v) in typed}
        asks = answer.requests[: MAX_REQUESTS + 1]
        language: Language = "es" if answer.in_spanish else "en"
        requests = [_checked(ask, address, language, scene) for ask in asks]
        if address and not any(ask.kind in ("address", "shipping") for ask in asks):
            requests.insert(0, {"kind": "address", "address": address})
        return Reading(language, requests)


def _checked(ask: Ask, address: dict[Field, str], language: Language, scene: Scene) -> Request:
    if ask.kind == "more_results":
        return next_page(scene)
    request: Request = {"kind": "return" if ask.kind == "cancel_order" else ask.kind}
    if ask.kind in ("address", "shipping"):
        request["address"] = address
    if ask.kind not in ABOUT_GOODS:
        return {**request, "topic": ask.topic[:60]}

    words = words_of(ask.words[:200], language, scene.index, typos=True)
    mention = mention_in(tag(words, pack(language), scene))
    request = _found(ask, mention, scene).request(request["kind"])
    if ask.kind in ("swap", "fit"):
        named = _skus(ask.replaces, scene)
        held = [sku for sku in named if sku in scene.cart]
        request["old"] = held or (named if ask.kind == "fit" and named else scene.line)
    if ask.kind == "details":
        request["topic"] = feature_of(ask.topic[:60])
    if request["kind"] == "return":
        request["topic"] = " ".join(re.findall(r"\d{4,9}", ask.topic))
        request["cancels"] = ask.kind == "cancel_order"
    count = number(ask.quantity.strip()) if ask.quantity.strip() else None
    return counted(request, -1 if count is None and ask.quantity.strip() else count)


def _found(ask: Ask, mention: Mention, scene: Scene) -> Found:
    """The model's products, narrowed by the options and the budget in its words."""
    if skus := _skus(ask.items, scene):
        limits = budget_of(mention, scene) if ask.kind == "search" else []
        low, high = limits or (0, MAX_CENTS)
        skus = [sku for sku in skus if low <= scene.variant(sku).price_cents <= high]
        fitting = among(skus, Mention(mention.options), scene)
        if skus and not fitting:
            return paged(Found(skus, " ".join(mention.text), "option"), scene)
        return paged(Found(fitting, budget=limits), scene)
    if ask.kind == "search":
        return search(mention, scene)
    if not ask.words and (ask.items or ask.kind in ("return", "cancel_order", "recommend")):
        return Found([])
    found = pick(mention, scene)
    if mention.nouns and ask.kind in EDITS and len(scene.index.products) <= BRIEFED:
        return replace(found, missing=ask.words)  # the model saw every product, and chose none
    return found


def _skus(items: list[str], scene: Scene) -> list[str]:
    """Each item is a SKU, or a title in full or in part. Whatever the catalog lacks is dropped."""
    index, found = scene.index, scene.on_sale(items)
    for item in items[:MAX_REQUESTS]:
        named = Mention([index.term(word) for word in keys(item[:300]) if item not in found])
        found += among(index.skus(index.fitting(named.terms)), named, scene) if named.terms else []
    return list(dict.fromkeys(found))
