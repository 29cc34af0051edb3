"""The actions that edit the cart or an order. Each gives requests; only the nodes apply them."""

from ...requests import MAX_QUANTITY, Kind
from ..matching.resolver import Found, named
from .act import Requests, counted
from .swaps import Swaps

FACTORS = {"halving": 0.5, "double": 2, "triple": 3}


class Actions(Swaps):
    """All that the policy chooses among."""

    def scale(self) -> Requests:
        """ "Double it", of each line that it could mean."""
        factor = next(FACTORS[role] for role in FACTORS if self.mention.has(role))
        cart = self.scene.cart
        lines = (
            cart
            if self.mention.has("anything", "cart", "every") and not self.mention.said
            else self.held
        )
        return [
            counted({"kind": "set_quantity", "skus": [s]}, factor * cart[s])
            for s in lines
            if s in cart
        ]

    def set_each(self, kind: Kind = "set_quantity") -> Requests:
        count = self.mention.count or 1
        return [counted({"kind": kind, "skus": [sku]}, count) for sku in self.scene.cart]

    def raise_each(self) -> Requests:
        return self.set_each("add")

    def lower_each(self) -> Requests:
        return self.set_each("remove")

    def more(self) -> Requests:
        request = (Found(self.held) if self.held else self.found).request("add")
        return [counted(request, 1 if self.mention.count is None else self.mention.count)]

    def undo(self) -> Requests:
        """All of the last edit, or the lines of it that are named."""
        undone = self.scene.undone
        meant = self.undone if self.mention.nouns else []
        return [{"kind": "undo", "lines": {sku: undone[sku] for sku in meant} or undone}]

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
        return [counted({"kind": "remove", "skus": skus}, 1 if one else self.mention.count)]

    def remove_each(self) -> Requests:
        lines = self.held if self.mention.said else list(self.scene.cart)
        kin = self.scene.kin(self.it, lines)  # "take them all off"
        if self.mention.has("pronoun") and sum(map(self.scene.cart.__getitem__, kin)) > 1:
            lines = kin
        return [{"kind": "remove", "skus": [sku]} for sku in lines]

    def remove_other(self) -> Requests:
        """Another line of the same kind, or else another unit of this one, or else of any."""
        cart, it = self.scene.cart, self.it
        kin = [sku for sku in self.scene.kin(it, cart) if sku not in it]
        same = [sku for sku in kin if self.scene.products([sku]) == self.scene.products(it)]
        if not same and [cart.get(sku) for sku in it] == [2]:
            return [{"kind": "remove", "skus": it, "quantity": 1}]
        return [{"kind": "remove", "skus": same or kin or [s for s in cart if s not in it] or it}]

    def drop_other(self) -> Requests:
        return [{"kind": "remove", "skus": self.among(self.clause.against)}]

    def pick_line(self) -> Requests:
        """The answer to "which shall I change?"."""
        return [{**self.scene.choices[0], "old": self.held}]

    def keep_only(self) -> Requests:
        meant = (c.mention for c in self.message if c.mention.said and c.mention.has("only"))
        kept = self.held + [sku for each in meant for sku in self.among(each)]
        rest = [sku for sku in self.scene.cart if self.held and sku not in kept]
        return [{"kind": "remove", "skus": [sku]} for sku in rest] or [{"kind": "acknowledge"}]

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
        own = (w.text for w in self.clause.words if not (w.term and w.term.titled))  # "Rioja 2019"
        numbers = " ".join(word for word in own if word.isdigit() and word[3:])
        skus = [] if said.has("every", "cart", "anything") else scene.returning
        skus = scene.index.skus(scene.index.fitting(said.terms)) if said.terms else skus
        lacking = not skus and (
            said.terms or (said.unknown and said.has("article") and not said.has("relative"))
        )
        request = Found(skus[:MAX_QUANTITY], " ".join(said.text) * bool(lacking)).request("return")
        cancels = said.has("cancelling") or "cancel" in self.clause.intent
        request |= {"topic": numbers[:60], "cancels": cancels}
        exact = scene.index.skus(named(scene.index.mask(skus), said, scene))
        request |= {"exact": exact[:MAX_QUANTITY]} if said.nouns and exact != skus else {}
        spared = [c.mention.terms for c in self.message if c.joiner == "except"]
        if spared and spared[0]:
            request["old"] = scene.index.skus(scene.index.fitting(spared[0]))[:MAX_QUANTITY]
        count = said.count or (said.has("indefinite") and bool(said.terms))
        return [request | {"quantity": int(count)} if 1 <= count <= MAX_QUANTITY else request]
