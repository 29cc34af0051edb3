"""The actions that put goods in the cart."""

from ..matching.amounts import in_packs
from ..matching.resolver import Found, pick, vary
from .act import Requests, counted
from .answers import Answers


class Additions(Answers):
    def accept(self) -> Requests:
        """A yes to "shall I add it?", or to the other edits that the shop offered."""
        choices, shown = self.scene.choices, self.scene.focus or self.scene.listed
        offers = [choice for choice in choices if len(choice["skus"]) < 2]
        if self.mention.has("every") and choices and len(choices[0]["skus"]) == 2:  # "both"
            offers += [{**choices[0], "skus": [sku]} for sku in choices[0]["skus"]]
        offers = offers or choices[:1] or [{"kind": "add", "skus": shown} for _ in shown[:1]]
        taken = (c.mention for c in self.message if c.intent in ("add", "bare") and c.mention.nouns)
        taken = (said for said in taken if not said.has("pronoun") or said.has("definite"))
        named = {sku for said in taken for sku in pick(said, self.scene).skus}  # "yes, the mug"
        return [offer for offer in offers if named.isdisjoint(offer["skus"])]

    def add(self) -> Requests:
        """Take the goods. If they answer an open choice, that choice says what to do with them."""
        said, scene, request = self.mention, self.scene, self.found.request("add")
        if self.found.missing and (packs := in_packs(said, scene)):
            return [counted({"kind": "add", "skus": packs[0]}, packs[1])]
        if said.has("same") and (said.nouns or said.feature):  # "shorts in the same size"
            model = self.it if said.nouns else scene.line
            request["skus"] = self._alike(request["skus"], model[-1:]) or request["skus"]
        for choice in scene.choices:
            same = set(scene.products(self.found.skus)) & set(scene.products(choice["skus"]))
            confirms = choice["skus"] == self.found.skus and not said.has("correction")
            confirms |= choice["kind"] == "swap" and not (
                said.nouns or said.has("also", "indefinite")
            )
            edits = (choice["skus"][1:] or confirms) and not said.has("adding")
            if same and (choice["kind"] == "add" or edits):
                # "Three good ones" are no three of the first that is named.
                several = sum(bool(c.mention.nouns) for c in self.message) > 1
                count = said.count or (
                    1 if several and scene.products(choice["skus"])[1:] else None
                )
                return [counted({**choice, **request, "kind": choice["kind"]}, count)]
        if said.has("correction") and said.count is None and scene.choices:  # as many of these
            return [counted(request, scene.choices[0].get("quantity"))]
        if said.has("each") and said.has("for"):  # "a cable for each"
            before = sum(c.mention.count or 0 for c in self.message if c is not self.clause)
            held = sum(scene.cart[sku] for sku in scene.kin(scene.line[-1:], scene.cart))
            return [counted(request, (before or held or 1) * (said.count or 1))]
        again = (
            scene.taken and self.found == Found(scene.taken[-1:]) and self.clause.joiner != "and"
        )
        if again and said.count and not said.has("also", "more", "other", "for", "each"):
            request["topic"] = "recount"  # "eight cloths, so that's two packs"
        one = said.has("also") or (said.has("indefinite") and (said.said or said.has("for")))
        return [counted(request, 1 if one and said.count is None else said.count)]

    def add_each(self) -> Requests:
        """ "Both", "them", "the last two"."""
        said, scene, shown = self.mention, self.scene, self.scene.shown
        if said.place and said.count:
            return [{"kind": "add", "skus": skus} for skus in self.ends()]
        lately = scene.lately if said.has("every") else []
        several = shown if 1 < len(shown) <= max(said.count or 0, 3) and not scene.focus else lately
        count = None if said.count == len(several) and not said.has("each") else said.count
        each = [vary(skus, said, scene).request("add") for skus in several]
        return [counted(request, count) for request in each] if each[1:] else self.add()

    def add_both(self) -> Requests:
        owner, skus = self.scene.index.owner, self.found.skus
        return [
            Found([s for s in skus if owner[s] == id]).request("add")
            for id in self.scene.products(skus)
        ]

    def add_every_option(self) -> Requests:
        skus, count = self.found.skus, self.mention.count
        if self.mention.has("halves") and self.scene.choices:
            count = self.scene.choices[0].get("quantity", len(skus)) / len(skus)
        return [counted({"kind": "add", "skus": [sku]}, count) for sku in skus]

    def add_any(self) -> Requests:
        """The shopper doesn't mind which, so the first is offered."""
        choice = self.scene.choices[0] if self.scene.choices else self.found.request("add")
        return [{**choice, "skus": choice["skus"][:1], "tentative": True}]

    def _alike(self, skus: list[str], lines: list[str]) -> list[str]:
        had = {value for sku in lines for value in self.scene.variant(sku).options.values()}
        return [s for s in skus if s in lines or had & {*self.scene.variant(s).options.values()}]
