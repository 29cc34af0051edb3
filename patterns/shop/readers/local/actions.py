"""The actions that edit the cart or an order. Each gives requests; only the nodes apply them."""

from dataclasses import replace

from ...requests import MAX_QUANTITY, Request
from ..matching.amounts import in_packs
from ..matching.mention import Mention
from ..matching.resolver import Found, among, others, pick, vary
from .act import Requests
from .answers import Answers


def counted(request: Request, count: float | None) -> Request:
    if count is None:
        return request
    if count % 1 or count < (request["kind"] != "set_quantity"):
        return {"kind": "bad_quantity", "skus": request.get("skus", [])}
    return {**request, "quantity": int(min(count, 100 * MAX_QUANTITY))}


class Actions(Answers):
    """All that the policy chooses among."""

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
            edits = (choice["skus"][1:] or confirms) and not said.has("adding")
            if same and (choice["kind"] == "add" or edits):
                return [counted({**choice, **request, "kind": choice["kind"]}, said.count)]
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

    def _alike(self, skus: list[str], lines: list[str]) -> list[str]:
        had = {value for sku in lines for value in self.scene.variant(sku).options.values()}
        return [s for s in skus if s in lines or had & {*self.scene.variant(s).options.values()}]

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

    def add_every_option(self) -> Requests:
        skus, count = self.found.skus, self.mention.count
        if self.mention.has("halves") and self.scene.choices:
            count = self.scene.choices[0].get("quantity", len(skus)) / len(skus)
        return [counted({"kind": "add", "skus": [sku]}, count) for sku in skus]

    def add_any(self) -> Requests:
        """The shopper doesn't mind which, so the first is offered."""
        choice = self.scene.choices[0] if self.scene.choices else self.found.request("add")
        return [{**choice, "skus": choice["skus"][:1], "tentative": True}]

    def halve(self) -> Requests:
        half = self.scene.cart[self.held[0]] / 2
        return [counted({"kind": "set_quantity", "skus": self.held}, half)]

    def set_each(self) -> Requests:
        count = self.mention.count
        return [counted({"kind": "set_quantity", "skus": [s]}, count) for s in self.scene.cart]

    def more(self) -> Requests:
        held, count = self.held, self.mention.count
        some = self.scene.cart.get(held[0], 1) if held and self.mention.has("double") else 1
        request = (Found(held) if held else self.found).request("add")
        return [counted(request, some if count is None else count)]

    def set_quantity(self) -> Requests:
        count = 1 if self.mention.count is None else self.mention.count
        cart, product = self.scene.cart, self.scene.products(self.held)
        lines = [sku for sku in cart if self.scene.products([sku]) == product]
        others = [sku for sku in lines if sku not in self.held]
        total = sum(cart[sku] for sku in lines)
        if others and count == total and self.mention.has("definite", "every"):  # "the three black"
            return [{"kind": "swap", "skus": self.held, "old": [sku]} for sku in others]
        return [counted({"kind": "set_quantity", "skus": self.held}, count)]

    def remove(self) -> Requests:
        one = self.mention.has("indefinite") and self.mention.count is None
        offered = [sku for sku in self.found.skus if sku in self.scene.offered]
        skus = offered if offered and self.clause.intent == "reject" else self.held or offered
        if self.mention.has("plural") and [self.scene.cart.get(sku) for sku in skus] == [1]:
            skus = list(self.scene.cart) if self.mention.count else skus  # "one of them": which?
        return [counted({"kind": "remove", "skus": skus}, 1 if one else self.mention.count)]

    def remove_each(self) -> Requests:
        lines = self.held if self.mention.said else list(self.scene.cart)
        kin = self.scene.kin(self.it, lines)  # "take them all off"
        if self.mention.has("pronoun") and sum(map(self.scene.cart.__getitem__, kin)) > 1:
            lines = kin
        return [{"kind": "remove", "skus": [sku]} for sku in lines]

    def drop_other(self) -> Requests:
        return [{"kind": "remove", "skus": self.among(self.clause.against)}]

    def pick_line(self) -> Requests:
        """The answer to "which shall I change?"."""
        return [{**self.scene.choices[0], "old": self.held}]

    def keep_only(self) -> Requests:
        named = (c.mention for c in self.message if c.mention.said and c.mention.has("only"))
        kept = self.held + [sku for each in named for sku in self.among(each)]
        rest = [sku for sku in self.scene.cart if self.held and sku not in kept]
        return [{"kind": "remove", "skus": [sku]} for sku in rest] or [{"kind": "acknowledge"}]

    def swap(self) -> Requests:
        scene, (old, new) = self.scene, self.clause.sides("pivot")
        old, new = (old, new) if old.said or old.count else (self.clause.against, self.mention)
        if not old.said and new.options[1:] and not scene.index.fitting(new.options).any():
            *was, becomes = new.terms  # "make the red one blue"
            old, new = Mention(was), replace(new, terms=[becomes])
        found, same = pick(new, scene), self.among(Mention(new.nouns)) if new.nouns else []
        same = [sku for sku in same if scene.products([sku])[0] in scene.products(found.skus)]
        old = old if old.nouns or self.among(old) else Mention(count=old.count)  # "it's too small"
        on_show = found.skus and set(found.skus) <= {*scene.focus} - {*scene.cart}
        replaced = old.said or self.clause.against.has("other", "also")
        taken = on_show and not found.missing and not (old.nouns and new.said)
        elsewhere = taken if replaced else self.newly_named
        lines = self.among(old) if old.said else same or self._lines_for(found)
        if not lines and old.nouns and not new.nouns:  # it isn't in the cart, so only show it
            return [pick(old.plus(new), scene).request("search")]
        if not lines:
            return Actions(replace(self.clause, mention=new, against=old), scene, []).add()
        if new.options and (same or not (new.nouns or new.place and found.skus or elsewhere)):
            wider = [] if old.said or same else list(scene.cart)
            able = ([sku for sku in pool if self.changes(sku, new)] for pool in (lines, wider))
            lines = next(filter(None, able), lines)
            # Of a white M and a black M, "the black in S" changes the black.
            ids = [] if old.said else scene.products(lines)
            kin = [s for s in scene.cart if scene.index.owner[s] in ids and self.changes(s, new)]
            alike = (s for term in new.options for s in among(kin or lines, Mention([term]), scene))
            lines = list(dict.fromkeys(alike)) or lines
            found = vary(lines, new, scene)
        elif same or not (new.said or elsewhere):
            return self.swap_any(lines)
        elif new.has("same"):  # "for the iPhone, in the same colour"
            found = replace(found, skus=self._alike(found.skus, lines) or found.skus)
        count = None if new.has("every") else new.count
        request = counted({**found.request("swap"), "old": lines}, count)
        some = count if new.has("turning") or not new.nouns else None
        rest = [c.mention for c in self.message if c is not self.clause]
        another = any(said.count == 1 and said.has("also") for said in rest)  # "she wants one too"
        part = old.count or (new.has("other") and new.has("one")) or some or another
        return [{**request, "part": max(1, int(part))} if part else request]

    def _lines_for(self, found: Found) -> list[str]:
        """What a swap that doesn't say so would replace: the same kind of thing, or "it"."""
        scene, said, cart = self.scene, self.mention, list(self.scene.cart)
        if said.nouns or said.place or self.newly_named:
            # Another kind of thing replaces only the line that was last spoken of.
            alone = not any(c.mention.nouns for c in self.message if c is not self.clause)
            it = scene.line * (self.clause.sure and alone and set(scene.focus) <= set(cart))
            return scene.kin(found.skus, cart) or it
        if said.feature or scene.situation == "summary":
            return cart
        return self._alike(cart, self.it) * bool(said.options) or self.it

    def swap_any(self, lines: list[str] | None = None) -> Requests:
        """ "Another colour": the variants that differ in that alone."""
        feature = self.mention.feature or next((term.kind for term in self.mention.options), "")
        rest = {sku: others(sku, feature, self.scene)[1:] for sku in lines or self.held}
        able = [sku for sku in rest if rest[sku]] or list(rest)
        skus = [other for sku in able for other in rest[sku]]
        return [{"kind": "swap", "skus": skus, "old": able}]

    def take_back(self) -> Requests:
        """ "I didn't ask for that." """
        return [{"kind": "remove", "skus": self.held, "tentative": True}]

    def give_up(self) -> Requests:
        return [{"kind": "cancel"}, {"kind": "clear_cart", "tentative": True}]

    def alter(self) -> Requests:
        """In place of whichever line of the same product the cart has by then."""
        return [self.found.request("swap")]

    def give_back(self) -> Requests:
        """Return or cancel an order, or the lines of it that are named."""
        said, scene = self.mention, self.scene
        numbers = " ".join(w.text for w in self.clause.words if w.text.isdigit() and w.text[3:])
        skus = [] if said.has("every", "cart", "anything") else scene.returning
        skus = scene.index.skus(scene.index.fitting(said.terms)) if said.terms else skus
        lacking = not skus and (
            said.terms or (said.unknown and said.has("article") and not said.has("relative"))
        )
        request = Found(skus[:MAX_QUANTITY], " ".join(said.text) * bool(lacking)).request("return")
        cancels = said.has("cancelling") or "cancel" in self.clause.intent
        request |= {"topic": numbers[:60], "cancels": cancels}
        count = said.count or (said.has("indefinite") and bool(said.terms))
        return [request | {"quantity": int(count)} if 1 <= count <= MAX_QUANTITY else request]
