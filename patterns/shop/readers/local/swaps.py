"""The actions that put one variant in the place of another."""

from dataclasses import replace

from ...requests import Request
from ..matching.mention import Mention
from ..matching.resolver import Found, among, others, pick, vary
from ..matching.sizes import next_size
from .act import Requests, counted
from .additions import Additions


class Swaps(Additions):
    def swap(self) -> Requests:
        scene, (old, new) = self.scene, self.clause.sides("pivot")
        old, new = (old, new) if old.said or old.count else (self.clause.against, self.mention)
        if not old.said and new.options[1:] and not scene.index.fitting(new.options).any():
            *was, becomes = new.terms  # "make the red one blue"
            old, new = Mention(was), replace(new, terms=[becomes])
        found, same = pick(new, scene), self.among(Mention(new.nouns)) if new.nouns else []
        same = [
            sku
            for sku in same
            if scene.products([sku])[0] in scene.products(found.skus) + found.rest
        ]
        old = old if old.nouns or self.among(old) else Mention(count=old.count)  # "it's too small"
        on_show = found.skus and set(found.skus) <= {*scene.focus} - {*scene.cart}
        replaced = old.said or self.clause.against.has("other", "also")
        replaced |= scene.served == "details" and self.mention.has("pivot")  # "switch to that one"
        taken = on_show and not found.missing and not (old.nouns and new.said)
        elsewhere = taken if replaced else self.newly_named
        lines = self.among(old) if old.said else same or self._lines_for(found)
        if not lines and old.nouns and not new.nouns:  # it isn't in the cart, so only show it
            return [pick(old.plus(new), scene).request("search")]
        if not lines:
            return Additions(replace(self.clause, mention=new, against=old), scene, []).add()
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
        if (
            lines[1:]
            and self.mention.has("every", "anything") > self.clause.is_partitive
            and new.options
            and not new.nouns
        ):
            return [{**vary([s], new, scene).request("swap"), "old": [s]} for s in lines]
        return [self._some(lines, old, new, {**found.request("swap"), "old": lines})]

    def _some(self, lines: list[str], old: Mention, new: Mention, request: Request) -> Request:
        """With how many units go out and how many come in, if that is said."""
        held, partitive = self.scene.cart.get(lines[0], 1), self.clause.is_partitive
        count = None if new.has("every") and not partitive else new.count
        if count is None and new.has("indefinite") and new.nouns and old.plural:
            count = 1  # "swap the cables for a charger"
        count, out = (held * n if n and n < 1 else n for n in (count, old.count))  # "half"
        rest = [c for c in self.message if c is not self.clause]
        kept = sum(c.mention.count or 0 for c in rest if c.intent in ("keep", "set"))
        out = out or (count if new.has("turning") or not new.nouns else None)
        if not out and new.has("other"):  # "the other one", or "the rest" beside what is kept
            out = held - kept if kept else new.has("one")
        out = out or any(c.mention.count == 1 and c.mention.has("also") for c in rest)
        request = counted(request, count)
        return {**request, "part": max(1, int(out))} if out else request

    def _lines_for(self, found: Found) -> list[str]:
        """What a swap that doesn't say so would replace: the same kind of thing, or "it"."""
        scene, said, cart = self.scene, self.mention, list(self.scene.cart)
        if said.nouns or said.place or self.newly_named:
            # Another kind of thing replaces only the line that was last spoken of.
            alone = not any(c.mention.nouns for c in self.message if c is not self.clause)
            it = scene.line * (self.clause.sure and alone and set(scene.focus) <= set(cart))
            kin = scene.kin(found.skus, cart)
            return [s for s in kin if scene.just_named and s in scene.focus] or kin or it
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

    def resize(self) -> Requests:
        """ "A size up"."""
        lines = self.among(Mention(self.mention.nouns)) if self.mention.nouns else self.it
        rest = {
            sku: next_size(others(sku, "size", self.scene), self.clause.size_step, self.scene)
            for sku in lines
        }
        able = [sku for sku in rest if rest[sku]] or lines
        return [{"kind": "swap", "skus": [new for sku in able for new in rest[sku]], "old": able}]
