"""What a clause refers to, given where the conversation stands."""

from dataclasses import replace
from functools import cached_property

import numpy as np

from ...requests import MAX_QUANTITY, Request
from ..languages import every, keys, packs
from ..matching.index import DESCRIPTION, Term
from ..matching.mention import Mention
from ..matching.resolver import Found, among, pick, vary
from ..matching.scene import Scene
from ..matching.search import search
from .classifier import topic_scores
from .clauses import Clause

Requests = list[Request]


def counted(request: Request, count: float | None) -> Request:
    if count is None:
        return request
    if count % 1 or count < (request["kind"] != "set_quantity"):
        return {"kind": "bad_quantity", "skus": request.get("skus", [])}
    return {**request, "quantity": int(min(count, 100 * MAX_QUANTITY))}


class Act:
    """A clause in its scene, and what it refers to there."""

    def __init__(self, clause: Clause, scene: Scene, message: list[Clause]) -> None:
        self.clause, self.scene, self.mention, self.message = clause, scene, clause.mention, message
        self.texts = [part for word in clause.words for part in word.text.split()]
        self.found = pick(self.mention, scene, clause.against)
        self.subject = scene.focus or scene.offered or scene.listed or list(scene.cart)
        if self.mention.has("other") and not (self.mention.has("indefinite") or self.mention.nouns):
            self.subject = [s for s in scene.listed if s not in self.subject] or self.subject
        stocked = (term for term in self.mention.nouns if term.mask.any())
        self.names = [term for term in stocked if not (self.subject and self._describes(term))]
        # The lines of the cart that it means. "It" may be what the clause before asked for.
        just_named = len(scene.focus) == 1 and scene.just_named
        self.newly_named = scene.just_named and set(scene.focus).isdisjoint(scene.cart)
        self.it = scene.focus if just_named or scene.question == "quantity" else scene.line
        single = [scene.cart.get(sku) for sku in self.it] == [1]
        some = self.mention.count == 1 and clause.intent in ("remove", "swap")
        if single and (some or clause.is_partitive or self.mention.has("every")):
            self.it = list(scene.cart)  # one unit is not "both", and has no "one of them"
        elif self.mention.has("anything") and clause.intent == "swap":
            self.it = list(scene.cart)
        elif self.mention.has("other") and self.mention.count and not self.mention.said:
            self.it = [s for s in scene.kin(self.it, scene.cart) if s not in self.it] or self.it
        said = clause.against if clause.against.count and not self.mention.said else self.mention
        a_count = clause.intent == "set" and not said.terms and said.place is None  # "1 spool"
        self.held = self.among(said) if said.said and not a_count else self.it

    def _describes(self, term: Term) -> bool:
        """The hood of the parka on show is no hoodie, and "waterproof" names nothing."""
        index = self.scene.index
        part = term.kind in ("goods", "trait") and term.keys.isdisjoint(index.kinds)
        spoken_of = (term.weights * index.mask(self.scene.focus) == np.float32(DESCRIPTION)).any()
        part &= not self.mention.has("one", "comparing")
        return bool(part and spoken_of) or term.kind == "trait" and not term.titled

    def among(self, mention: Mention) -> list[str]:
        return among(list(self.scene.cart), mention, self.scene)

    def changes(self, sku: str, mention: Mention) -> bool:
        found = vary([sku], mention, self.scene)
        return not found.missing and sku not in found.skus

    @cached_property
    def listing(self) -> Found:
        unwanted = self.mention.unwanted + self.clause.against.text  # "apart from the soup"
        return search(replace(self.mention, unwanted=unwanted), self.scene)

    @property
    def alters(self) -> bool:
        """ "Actually, give me it in red" changes a line, and "add a red one" makes another."""
        said, scene = self.mention, self.scene
        adds = said.count is not None or scene.choices or said.has("adding", "also", "same")
        meant = said.has("correction") or (said.has("becomes") and not said.has("indefinite"))
        current = set(scene.focus) <= set(scene.cart) and scene.situation != "pick"
        lines = self.among(Mention(said.nouns)) if said.nouns else list(scene.cart) * current
        return bool(said.options and meant and not adds) and any(
            self.changes(s, said) for s in lines
        )

    @property
    def undone(self) -> list[str]:
        """The lines that it names or points at, of those that the last edit changed."""
        said, lines = self.mention, list(self.scene.undone)
        if said.nouns:
            return among(lines, said, self.scene)
        return [sku for sku in lines if sku in self.scene.focus and not said.said]

    @cached_property
    def topics(self) -> set[str]:
        """The policies that its words point at."""
        asked = set(keys(" ".join(self.texts)))
        named = [topic for each in packs() for topic in each.topics.find(self.texts)]
        for policy in self.scene.settings.policies:
            cues = map(keys, (policy.topic, *policy.keywords))
            named += [policy.topic] * any(asked >= set(cue) for cue in cues)
        return set(named)

    @cached_property
    def implied(self) -> str:
        """The feature that it asks for without naming it: "what is it made of?"."""
        return next((topic for each in packs() for topic in each.implied.find(self.texts)), "")

    @cached_property
    def policy_topic(self) -> str:
        """The policy that it asks about, even if the shop lacks it: another would mislead."""
        scores = {"": -0.1} | topic_scores(self.clause)
        for topic in sorted(self.topics):
            scores[topic] = scores.get(topic, 1) + 0.5
        return max(scores, key=scores.__getitem__).replace("other", "")

    @property
    def particulars(self) -> str:
        """What it names that a policy may leave unsaid, such as "PayPal"."""
        return " ".join(word for word in self.texts if word in every("particulars"))[:80]

    @cached_property
    def asked(self) -> str:
        """Its telling words, besides the names of goods."""
        words = (w for w in self.clause.words if w.tells and w.term not in self.names)
        return " ".join(w.text for w in words if not (w.term and w.term.is_option))

    def ends(self) -> list[list[str]]:
        """ "The first two" or "the last three" of the list."""
        count = self.mention.count or 1 + self.mention.has("every")  # "los dos" is "both"
        place, size = self.mention.place, int(min(count, len(self.scene.shown)))
        return self.scene.shown[:size] if place == 1 else self.scene.shown[-size:] * (place == -1)
