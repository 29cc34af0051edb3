"""The local reader: no model and no download, about whatever catalog is loaded.

A message passes through these stages, and none overrules an earlier one:

    address -> spelling -> tagger -> clauses -> classifier -> needs -> linking -> policy -> merging
"""

import re
from dataclasses import dataclass

from ...catalog import Catalog
from ...requests import Request
from ...settings import Settings
from ...state import OFFERS, RootState
from ..consent import consents
from ..languages import LANGUAGES, every, pack
from ..languages.goods import language_of
from ..matching.index import index_of
from ..matching.scene import Scene
from ..matching.text import fold
from ..reading import Reading
from .address import read_address
from .address_tagger import lists
from .classifier import label, patterns
from .clauses import cut
from .linear import linear
from .linking import link
from .merging import merged
from .needs import with_needs
from .policy import EDITS, decide
from .spelling import speller, words_of
from .tagger import tag

CARD = re.compile(r"(?i)(?:\b(?:my|mi|la) )?(?:\b(?:card|tarjeta|cvv|cvc)\b[^,.\[]{0,20})?\[card\]")


@dataclass(frozen=True, kw_only=True)
class LocalReader:
    typos: bool = True  # whether to correct misspelt words

    def prepare(self, catalog: Catalog) -> None:
        index_of(catalog), patterns(), lists(), list(map(speller, LANGUAGES))
        list(map(linear, ("intents", "topics", "addresses")))

    def read(self, message: str, state: RootState, catalog: Catalog, settings: Settings) -> Reading:
        message, before = CARD.sub(" ", message), state.get("language")
        scene = Scene(state, index_of(catalog), settings)
        if consents(message, state):
            kind = OFFERS.get(scene.question, "pay")
            return Reading(language_of(message, before), [{"kind": kind}])
        if option := _option_as_written(message, scene):
            return Reading(before or "en", [option])
        address, rest = read_address(message, scene)
        language = language_of(rest if before else message, before)
        if before and address and len(rest.split()) < 5:  # too few words to tell by
            language = before
        words = words_of(rest, language, scene.index, typos=self.typos)
        clauses = cut(tag(words, pack(language), scene))
        label(clauses, scene.situation or "cart" * bool(scene.cart))
        clauses = link(with_needs(clauses))
        requests = [r for each in clauses for r in decide(each, clauses, scene, bool(address))]
        if address:  # before any question, since the answer may depend on it
            at = sum(request["kind"] in (*EDITS, "greet") for request in requests)
            requests.insert(at, {"kind": "address", "address": address})
        silent = not requests and any(map(str.isalnum, message))
        return Reading(language, [{"kind": "acknowledge"}] if silent else merged(requests))


def _option_as_written(message: str, scene: Scene) -> Request | None:
    """An answer typed as the catalog spells it, however odd: "No", "6-8 years", "A4"."""
    typed = fold(message).strip(" .!")
    typed, skus = every("answers").get(typed, typed), scene.choices and scene.choices[0]["skus"]
    forms = {typed, re.sub(r"(?<=\d) (?:to|a) (?=\d)", "-", typed)}  # a range, as it is said
    fits = [s for s in skus or [] if forms & set(map(fold, scene.variant(s).options.values()))]
    return {**scene.choices[0], "skus": fits} if 0 < len(fits) < len(skus) else None
