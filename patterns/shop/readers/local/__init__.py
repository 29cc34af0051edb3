"""The local reader: no model and no download, about whatever catalog is loaded.

A message passes through these stages, and none overrules an earlier one:

    address -> spelling -> tagger -> clauses -> classifier -> linking -> policy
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
from .classifier import classifier
from .clauses import cut
from .linking import link
from .policy import EDITS, decide
from .spelling import speller, words_of
from .tagger import tag

CARD = re.compile(r"(?i)(?:\b(?:my|mi|la) )?(?:\b(?:card|tarjeta|cvv|cvc)\b[^,.\[]{0,20})?\[card\]")
SHRUGS = ("help", "thanks", "greet", "unclear", "acknowledge")  # the best answer first


@dataclass(frozen=True, kw_only=True)
class LocalReader:
    typos: bool = True  # whether to correct misspelt words

    def prepare(self, catalog: Catalog) -> None:
        index_of(catalog), classifier(), list(map(speller, LANGUAGES))

    def read(self, message: str, state: RootState, catalog: Catalog, settings: Settings) -> Reading:
        message, before = CARD.sub(" ", message), state.get("language")
        scene = Scene(state, index_of(catalog), settings)
        if consents(message, state):
            kind = OFFERS.get(scene.question, "pay")
            return Reading(language_of(message, before), [{"kind": kind}])
        if option := _option_as_written(message, scene):
            return Reading(before or "en", [option])
        address, rest = read_address(message, scene)
        language = language_of(rest if before else message, before)  # a street shows no language
        words = words_of(rest, language, scene.index, typos=self.typos)
        clauses = cut(tag(words, pack(language), scene))
        classifier().label(clauses, scene.situation)
        requests: list[Request] = []
        for clause in (clauses := link(clauses)):
            for request in decide(clause, clauses, scene, bool(address)):
                _append(requests, request)
        if address:  # before any question, since the answer may depend on it
            at = sum(request["kind"] in (*EDITS, "greet") for request in requests)
            requests.insert(at, {"kind": "address", "address": address})
        silent = not requests and any(map(str.isalnum, message))
        return Reading(language, [{"kind": "acknowledge"}] if silent else _tidied(requests))


def _option_as_written(message: str, scene: Scene) -> Request | None:
    """An answer typed as the catalog spells it, however odd: "No", "6-8 years", "A4"."""
    typed = fold(message).strip(" .!")
    typed, skus = every("answers").get(typed, typed), scene.choices and scene.choices[0]["skus"]
    forms = {typed, re.sub(r"(?<=\d) (?:to|a) (?=\d)", "-", typed)}  # a range, as it is said
    fits = [s for s in skus or [] if forms & set(map(fold, scene.variant(s).options.values()))]
    return {**scene.choices[0], "skus": fits} if 0 < len(fits) < len(skus) else None


def _append(requests: list[Request], new: Request) -> None:
    """Two searches in a row make one list, and "I like it, add it" adds once."""
    last = requests[-1] if requests else Request(kind="unclear")
    alike = new["kind"] == last["kind"] and not {"missing", "quantity"} & set(last)
    skus = new.get("skus", []) if alike and last.get("skus") and "missing" not in new else []
    if skus and new["kind"] in ("search", "details", "return") and "quantity" not in new:
        last["skus"] = list(dict.fromkeys(last["skus"] + skus))
        if new["kind"] == "details":
            last["topic"] = last.get("topic") or new.get("topic", "")
    elif new["kind"] == last["kind"] == "return" and not (new["skus"] and last["skus"]):
        requests[-1] = new if new["skus"] or "missing" in new else last  # "it" is what was named
    elif skus and new["kind"] == "add" and set(skus) <= set(last["skus"]):
        requests[-1] = last if "tentative" in new else new
    elif new not in requests or "quantity" in new:
        requests.append(new)


def _tidied(requests: list[Request]) -> list[Request]:
    """Drop the shrugs and the guesses that stand beside a real request."""
    if all(request["kind"] in SHRUGS for request in requests):
        return sorted(requests, key=lambda request: SHRUGS.index(request["kind"]))[:1]
    real = [r for r in requests if r["kind"] == "greet" or r["kind"] not in SHRUGS]
    firm = any(r["kind"] in (*EDITS, "details") and "tentative" not in r for r in real)
    taken = {sku for r in real if r["kind"] == "add" for sku in r["skus"]}
    shows = [r for r in real if r["kind"] in ("search", "details") and not r.get("topic")]
    real = [r for r in real if not (r in shows and r["skus"] and taken.issuperset(r["skus"]))]
    return [r for r in real if not firm or "tentative" not in r or "quantity" in r]
