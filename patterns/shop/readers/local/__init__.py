"""The local reader: no model and no download, about whatever catalog is loaded.

A message passes through these stages, and none overrules an earlier one:

    address -> spelling -> tagger -> cutter -> classifier -> inquiry -> needs -> linking
    -> policy -> merging
"""

import re
from dataclasses import dataclass

from ...catalog import Catalog
from ...requests import EDITS, Request
from ...settings import Settings
from ...state import OFFERS, RootState
from ..consent import consents, in_full
from ..languages import LANGUAGES, every, pack
from ..languages.goods import language_of
from ..matching.index import index_of
from ..matching.scene import Scene
from ..matching.text import fold, key, split
from ..reading import Reading
from .address import read_address
from .address_tagger import lists
from .classifier import label, patterns
from .cutter import cut
from .inquiry import as_inquiry
from .linear import linear
from .linking import link
from .merging import merged
from .needs import owned, with_needs
from .policy import SMALL_TALK, decide
from .spelling import speller, words_of
from .tagger import tag

CARD = re.compile(r"(?i)(?:\b(?:my|mi|la) )?(?:\b(?:card|tarjeta|cvv|cvc)\b[^,.\[]{0,20})?\[card\]")


@dataclass(frozen=True, kw_only=True)
class LocalReader:
    typos: bool = True  # whether to correct misspelt words

    def prepare(self, catalog: Catalog) -> None:
        index_of(catalog), patterns(), lists(), list(map(speller, LANGUAGES))
        list(map(linear, ("cuts", "intents", "topics", "addresses")))

    def read(self, message: str, state: RootState, catalog: Catalog, settings: Settings) -> Reading:
        message, before = CARD.sub(" ", in_full(message, state)), state.get("language")
        scene = Scene(state, index_of(catalog), settings)
        if consents(message, state):
            kind = OFFERS.get(scene.question, "pay")
            return Reading(language_of(message, before), [{"kind": kind}])
        if option := _option_as_written(message, scene):
            return Reading(before or "en", [option])
        address, rest = read_address(message, scene)
        own_words = (w for w in split(message) if not before or key(w) not in scene.index.named)
        language = before if before and address else language_of(" ".join(own_words), before)
        words = words_of(rest, language, scene.index, typos=self.typos)
        clauses = cut(tag(words, pack(language), scene))
        label(clauses, scene.situation or "cart" * bool(scene.cart))
        theirs = owned(clauses, scene)
        scene.theirs = theirs or scene.theirs
        clauses = link(with_needs(as_inquiry(clauses, scene)), scene)
        requests = [r for each in clauses for r in decide(each, clauses, scene, bool(address))]
        if clauses and not (requests or address or clauses[0].joiner):  # each gave way to another
            strongest = max(clauses, key=lambda each: (each.intent not in SMALL_TALK, each.margin))
            requests = decide(strongest, [strongest], scene, False)
        if address:  # before any question, since the answer may depend on it
            at = sum(request["kind"] in (*EDITS, "greet") for request in requests)
            requests.insert(at, {"kind": "address", "address": address})
        silent = not requests and any(map(str.isalnum, message))
        requests = [{"kind": "acknowledge"}] if silent else merged(requests)
        if theirs and requests:
            requests[0] = {**requests[0], "theirs": theirs}
        return Reading(language, [_as_typed(request, message) for request in requests])


def _as_typed(request: Request, message: str) -> Request:
    """The shop quotes what it can't find, and "años" must keep its tilde."""
    if "missing" not in request:
        return request
    typed = {fold(word): word.lower() for word in re.findall(r"\w+", message)}
    return request | {
        "missing": re.sub(r"\w+", lambda w: typed.get(w[0], w[0]), request["missing"])
    }


def _option_as_written(message: str, scene: Scene) -> Request | None:
    """An answer typed as the catalog spells it, however odd: "No", "6-8 years", "A4"."""
    typed = fold(message).strip(" .!")
    typed, skus = every("answers").get(typed, typed), scene.choices and scene.choices[0]["skus"]
    fits = [s for s in skus or [] if typed in map(fold, scene.variant(s).options.values())]
    return {**scene.choices[0], "skus": fits} if 0 < len(fits) < len(skus) else None
