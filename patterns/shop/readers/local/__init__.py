"""The local reader: no model and no download, about whatever catalog is loaded.

A message passes through these stages, and none overrules an earlier one:

    address -> spelling -> tagger -> clauses -> classifier -> linking -> policy -> actions
"""

import re
from dataclasses import dataclass

from ...catalog import Catalog
from ...requests import Language, Request
from ...settings import Settings
from ...state import OFFERS, RootState
from ..consent import consents
from ..languages import LANGUAGES, pack
from ..languages.detect import language_of
from ..matching.index import index_of
from ..matching.scene import Scene
from ..matching.text import fold
from ..reading import Reading
from .address import read_address
from .classifier import classifier
from .clauses import Clause, cut
from .linking import link
from .policy import EDITS, decide
from .spelling import speller, words_of
from .tagger import tag

CARD = re.compile(r"(?i)(?:\b(?:my|mi|la) )?(?:\b(?:card|tarjeta|cvv|cvc)\b[^,.\[]{0,20})?\[card\]")
SHRUGS = ("unclear", "acknowledge", "help", "thanks")


@dataclass(frozen=True, kw_only=True)
class LocalReader:
    typos: bool = True  # whether to correct misspelt words

    def prepare(self, catalog: Catalog) -> None:
        index_of(catalog), classifier(), list(map(speller, LANGUAGES))

    def read(self, message: str, state: RootState, catalog: Catalog, settings: Settings) -> Reading:
        message, before = CARD.sub(" ", message), state.get("language")
        if consents(message, state):
            agreed = OFFERS.get(state.get("question", ""), "pay")
            return Reading(language_of(message, before), [{"kind": agreed}])
        scene = Scene(state, index_of(catalog), settings)
        if option := _option_as_written(message, scene):
            return Reading(before or "en", [option])
        address, rest = read_address(message, scene)
        language = language_of(rest if before else message, before)  # a street shows no language
        clauses = link(self.clauses(rest, language, scene))
        requests: list[Request] = []
        for clause in _speaking(clauses, bool(address)):
            for request in decide(clause, scene):
                requests.append(request)
                scene.focus = request.get("skus") or scene.focus
        if address:  # before any question, since the answer may depend on it
            at = sum(request["kind"] in (*EDITS, "greet") for request in requests)
            requests.insert(at, {"kind": "address", "address": address})
        elif not clauses and any(map(str.isalnum, message)):
            requests = [{"kind": "acknowledge"}]
        return Reading(language, _tidied(requests))

    def clauses(self, text: str, language: Language, scene: Scene) -> list[Clause]:
        """The text as tagged clauses, each with its intent."""
        found = cut(
            tag(words_of(text, language, scene.index, typos=self.typos), pack(language), scene)
        )
        for clause in found:
            clause.intent, clause.sure = classifier().intent(clause.masked, scene.situation)
        return found


def _option_as_written(message: str, scene: Scene) -> Request | None:
    """An answer typed as the catalog spells it, however odd: "No", "6-8 years", "A4"."""
    typed = fold(message).strip(" .!")
    typed = next((m for p in map(pack, LANGUAGES) if (m := p.values("answers").get(typed))), typed)
    for choice in scene.choices[:1]:
        skus = scene.on_sale(choice["skus"])
        fits = [s for s in skus if typed in map(fold, scene.variant(s).options.values())]
        if 0 < len(fits) < len(skus):
            return {**choice, "skus": fits}
    return None


def _speaking(clauses: list[Clause], beside_address: bool) -> list[Clause]:
    """Leave out the clauses that only introduce another: "no, sorry, make it two"."""
    if beside_address:
        asking = ("greet", "checkout", "shipping", "policy", "discount", "cart", "clear")
        return [
            c
            for c in clauses
            if any(t.mask.any() for t in c.mention.nouns)
            and c.intent not in ("other", "change_address")
            or (c.intent in asking and c.sure and not c.words[-1].has("pivot"))
        ]
    if any(
        c.intent == "discount"
        and c.mention.amounts
        or c.masked == ["$"]
        and c is not clauses[-1]
        and not c.has("currency")
        for c in clauses
    ):
        return [
            c for c in clauses if c.mention.amounts or c.intent in ("greet", "discount")
        ]  # "20 and I'll take two"
    small = ("yes", "no", "retry", "aside", "other", "greet", "thanks")
    said = [c for c in clauses if c.intent not in small and (c.intent != "keep" or c.mention.said)]
    edits = any(
        c.mention.said or c.mention.count or c.intent == "swap"
        for c in said
        if c.intent != "cancel"
    )
    # "Yes, and a charger" takes the offer, but "ok, how much is it?" and "yes, in red" do not.
    takes = all(
        c.mention.nouns and c.joiner != "but" or c.intent in ("checkout", "shipping", "cart")
        for c in said
    )
    hedged = any(c.joiner in ("if", "but") for c in clauses)
    dropped = {"no", "retry"} if said else set()
    dropped |= {"cancel"} if edits else set()
    kept = [c for c in clauses if c.intent not in dropped and not (c.intent == "other" and said)]
    return [
        c
        for c in kept
        if c.intent != "yes"
        or not said
        and not hedged
        or (takes and not hedged and c.has("clear_yes"))
    ] or clauses[-1:]


def _tidied(requests: list[Request]) -> list[Request]:
    """Drop repeats, and the shrugs that stand beside a real request."""
    out: list[Request] = []
    for request in requests:
        last, kind = out[-1] if out else Request(kind="unclear"), request["kind"]
        alike = kind == last["kind"] and all(
            r.get("skus") and "missing" not in r for r in (last, request)
        )
        if (
            alike
            and kind in ("search", "details", "return")
            and "quantity" not in {*last, *request}
        ):
            last["skus"] = list(dict.fromkeys(last["skus"] + request["skus"]))  # one list
        elif (
            alike
            and kind == "add"
            and set(request["skus"]) <= set(last["skus"])
            and "quantity" not in last
        ):
            out[-1] = request if "tentative" not in request else last
        elif request not in out or "quantity" in request:
            out.append(request)
    if any(request["kind"] in EDITS and "tentative" not in request for request in out):
        out = [request for request in out if "tentative" not in request or "quantity" in request]
    real = [request for request in out if request["kind"] not in SHRUGS]
    if all(request["kind"] == "greet" for request in real):
        polite = [r for r in out if r["kind"] in ("help", "thanks")]
        return polite[:1] or real or sorted(out, key=lambda r: r["kind"] != "unclear")[:1]
    return real
