"""The actions that the policy chooses among. Each gives requests; only the nodes apply them."""

from collections.abc import Iterable
from dataclasses import replace
from functools import cached_property

from ...requests import MAX_QUANTITY, Request
from ..languages import keys, packs
from ..matching import resolver
from ..matching.index import Term
from ..matching.mention import Mention
from ..matching.resolver import Found, among, others, paged, pick, vary
from ..matching.scene import Scene
from ..matching.search import RANKED, next_page, search
from . import shapes
from .classifier import classifier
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

    def __init__(self, clause: Clause, scene: Scene) -> None:
        self.clause, self.scene, self.mention = clause, scene, clause.mention
        self.found = pick(self.mention, scene, clause.against)
        self.subject = scene.focus or scene.offered or scene.listed or list(scene.cart)
        stocked = (term for term in self.mention.nouns if term.mask.any())
        self.names = [t for t in stocked if t.titled or t.kind != "trait" or not self.subject]
        # The lines of the cart that it means. "It" may be what the clause before asked for.
        just_named = len(scene.focus) == 1 and scene.focus != scene.state.get("focus")
        unnamed = scene.focus if just_named else scene.line
        named = clause.against if clause.against.count and not self.mention.said else self.mention
        self.held = self.among(named) if named.said else unnamed

    def among(self, mention: Mention) -> list[str]:
        return among(list(self.scene.cart), mention, self.scene)

    def changes(self, sku: str, mention: Mention) -> bool:
        found = vary([sku], mention, self.scene)
        return not found.missing and sku not in found.skus

    @cached_property
    def listing(self) -> Found:
        return search(self.mention, self.scene)

    @property
    def alters(self) -> bool:
        """ "Actually, give me it in red" changes a line, and "add a red one" makes another."""
        said, scene = self.mention, self.scene
        adds = said.count is not None or scene.choices or said.has("adding", "also", "same")
        meant = said.has("correction") or (said.has("becomes") and not said.has("indefinite"))
        current = set(scene.focus) <= set(scene.cart) and scene.situation != "pick"
        lines = self.among(Mention(said.nouns)) if said.nouns else list(scene.cart) * current
        return bool(
            said.options and meant and not adds and any(self.changes(s, said) for s in lines)
        )

    @cached_property
    def topics(self) -> dict[str, int]:
        """How many words each of the shop's policies shares with the clause."""
        texts = [part for word in self.clause.words for part in word.text.split()]
        asked, scores = set(keys(" ".join(texts))), {}
        listed = [name for pack in packs() for name in pack.topics.find(texts)]
        for policy in self.scene.settings.policies:
            cues = [cue for cue in map(keys, (policy.topic, *policy.keywords)) if asked >= set(cue)]
            scores[policy.topic] = len(cues) + listed.count(policy.topic)
        return scores

    @cached_property
    def likeliest(self) -> str:
        """The policy that it asks about, even if the shop lacks it: another would mislead."""
        scores = {"": -0.1} | classifier().topics(self.clause)
        for topic, shared in self.topics.items():
            scores[topic] = scores.get(topic, -0.5) + min(shared, 1) * (
                0.5 if topic in scores else 2
            )
        return max(scores, key=scores.__getitem__).replace("other", "")

    @property
    def asked(self) -> str:
        """Its telling words, besides the names of goods."""
        words = (w for w in self.clause.words if w.tells and w.term not in self.names)
        return " ".join(w.text for w in words if not (w.term and w.term.is_option))

    # Looking and asking

    def puzzled(self) -> Requests:
        return [{"kind": "unclear", "missing": " ".join(self.mention.text)[:80]}]

    def search(self) -> Requests:
        return [self.listing.request("search")]

    def search_loosely(self) -> Requests:
        return [search(replace(self.mention, unknown=[]), self.scene).request("search")]

    def cheaper(self) -> Requests:
        """The same kind of thing for less, nearest in price first."""
        index, shown = self.scene.index, self.scene.index.mask(self.subject)
        less = index.skus(index.kin(shown) & (index.prices < index.prices[shown].min()))
        less.sort(key=lambda sku: -self.scene.variant(sku).price_cents)
        found = paged(Found(less), self.scene, RANKED)
        return [found.request("search") if less else {"kind": "discount"}]

    def browse(self) -> Requests:
        return [{"topic": "range", **self.listing.request("search")}]

    def suit_own(self) -> Requests:
        """Of what is on show, what suits the thing that the shopper owns."""
        wish = replace(self.mention, terms=[], unknown=[], purpose=self.mention.terms)
        return [
            search(replace(wish, roles=frozenset({"which", "need"})), self.scene).request("search")
        ]

    def more_results(self) -> Requests:
        return [next_page(self.scene)]

    def any_price(self) -> Requests:
        return [{"kind": "search", "topic": "any_price"}]

    def show(self) -> Requests:
        return [self.found.request("search")]

    def show_others(self) -> Requests:
        return [pick(Mention(), self.scene, self.mention).request("search")]

    def show_the_other(self) -> Requests:
        scene, it = self.scene, self.scene.index.siblings(self.scene.index.mask(self.scene.focus))
        pool = scene.index.mask(scene.listed) if scene.shown[1:] else scene.index.kin(it)
        return [paged(Found(scene.index.skus(pool & ~it)), scene).request("search")]

    def compare(self) -> Requests:
        """Words that no one product has must name several: "the Pixel against the Redmi"."""
        groups: list[list[Term]] = [[]]
        for term in self.names:
            fits = term not in groups[-1] and self.scene.index.fitting([*groups[-1], term]).any()
            groups += [] if fits else [[]]
            groups[-1].append(term)
        said = replace(self.mention, unknown=[])
        rows = [pick(replace(said, terms=terms), self.scene).skus for terms in groups if terms]
        rows = [self.scene.focus, *rows] if len(rows) == 1 else rows  # "how does it compare to…"
        skus = [sku for row in rows or self._ends() or [self.scene.listed] for sku in row]
        return [{"kind": "details", "skus": skus or self.subject, "topic": said.feature}]

    def _ends(self) -> list[list[str]]:
        """ "The first two" or "the last three" of the list."""
        place, size = self.mention.place, int(min(self.mention.count or 1, len(self.scene.shown)))
        return self.scene.shown[:size] if place == 1 else self.scene.shown[-size:] * (place == -1)

    def ask_again(self) -> Requests:
        return [{**self.scene.state["request"], "skus": self.found.skus}]

    def tell(self) -> Requests:
        """About the products named, or else those on show. The other words are what is asked."""
        said, words = self.mention, self.clause.words
        # The subject ends where what is asked begins: "is IT wood?", "is the pan good FOR eggs?"
        ends = (
            w.has("includes", "for") or w.roles & {"pronoun", "article", "definite"} == {"pronoun"}
            for w in words
        )
        end = next((at for at, ended in enumerate(ends) if ended), None) if self.subject else None
        names = [term for term in self.names if any(w.term is term for w in words[:end])]
        while names[1:] and not self.scene.index.fitting(names).any():  # "is the Pixel 5G?"
            names = names[:-1]
        about = replace(said, terms=names + said.options * bool(names), unknown=[])
        several = self.scene.listed * (bool(self.scene.shown[1:]) and said.has("among"))
        skus = pick(about, self.scene).skus if about.said else several or self.subject
        asked = [w.text for w in words if w.tells and w.term not in about.terms]
        topic = said.feature or " ".join(asked) or "price" * (self.clause.intent == "search")
        return [{"kind": "details", "skus": skus, "topic": topic}]

    def fit(self) -> Requests:
        scene, (one, other) = self.scene, self.clause.sides("fit")
        if not one.said and other.purpose:  # "¿sirve la funda para el Pixel?"
            one, other = replace(other, purpose=[]), Mention(other.purpose)
        find, other.terms = search if one.has("wh") else pick, other.terms or self.mention.purpose
        skus = (
            find(replace(one, unknown=[]), scene).skus if one.terms or one.place else self.subject
        )
        if not skus:  # "¿cuánta agua cabe en la regadera?"
            return self.tell()
        if other.said and not any(term.titled for term in other.terms):  # "¿vale para niños?"
            return [{"kind": "details", "skus": skus, "topic": " ".join(other.text)}]
        owned = (scene.index.term(*keys(word) or [word]) for word in self.mention.hints)
        other.terms = other.terms or [term for term in owned if term.titled]  # "he has a Pixel"
        held = [sku for sku in self.among(other) if sku not in skus]
        known = resolver.named(scene.index.fitting(other.terms), other, scene) & bool(other.nouns)
        found = (
            Found(held or scene.index.skus(known))
            if held or known.any() or not other.said
            else pick(other, scene)
        )
        return [{"kind": "fit", "skus": skus, "old": [] if found.missing else found.skus}]

    def policy(self) -> Requests:
        return [{"kind": "policy", "topic": self.likeliest}]

    def shipping(self) -> Requests:
        codes = [w.text for w in self.clause.words if self.scene.settings.is_postal_code(w.text)]
        return [{"kind": "shipping", "address": {"postal_code": codes[0]} if codes else {}}]

    def change_address(self) -> Requests:
        said, fields = {w.text for w in self.clause.words}, "name city postal_code email phone"
        field = next((f for f in fields.split() if said.intersection(shapes.listed(f))), "")
        return [{"kind": "address", "topic": field}]

    # The cart

    def accept(self) -> Requests:
        """A yes to "shall I add it?", or to the other edits that the shop offered."""
        choices, shown = self.scene.choices, self.scene.focus or self.scene.listed
        offers = [choice for choice in choices if len(choice["skus"]) < 2]
        return offers or choices[:1] or [{"kind": "add", "skus": shown}]

    def add(self) -> Requests:
        """Take the goods. If they answer an open choice, that choice says what to do with them."""
        said, scene, request = self.mention, self.scene, self.found.request("add")
        if said.has("same") and said.nouns:  # "shorts in the same size"
            request["skus"] = (
                self._sharing_an_option(request["skus"], scene.line[-1:]) or request["skus"]
            )
        for choice in scene.choices:
            same = set(scene.products(self.found.skus)) & set(scene.products(choice["skus"]))
            confirms = choice["skus"] == self.found.skus and not said.has("correction")
            edits = (choice["skus"][1:] or confirms) and not said.has("adding")
            if same and (choice["kind"] == "add" or edits):
                return [counted({**choice, **request, "kind": choice["kind"]}, said.count)]
        if said.has("correction") and said.count is None and scene.choices:  # as many of these
            return [counted(request, scene.choices[0].get("quantity"))]
        if said.has("each") and said.has("for") and len(scene.line) == 1:  # "a cable for each"
            return [counted(request, scene.cart[scene.line[0]] * (said.count or 1))]
        one = said.has("also") or (said.has("indefinite") and said.said)
        return [counted(request, 1 if one and said.count is None else said.count)]

    def _sharing_an_option(self, skus: Iterable[str], lines: list[str]) -> list[str]:
        had = {value for sku in lines for value in self.scene.variant(sku).options.values()}
        return [s for s in skus if s in lines or had & {*self.scene.variant(s).options.values()}]

    def add_each(self) -> Requests:
        """ "Both", "them", "the last two"."""
        said, scene, shown = self.mention, self.scene, self.scene.shown
        if said.place and said.count:
            return [{"kind": "add", "skus": skus} for skus in self._ends()]
        seen = scene.state.get("seen", [])[-2:] if said.has("every") else []
        lately = [[v.sku for v in p.variants] for p in scene.index.products if p.id in seen]
        several = shown if 1 < len(shown) <= 3 and not scene.focus else lately
        each = [counted({"kind": "add", "skus": skus}, said.count) for skus in several]
        return each if each[1:] else self.add()

    def add_every_option(self) -> Requests:
        return [counted({"kind": "add", "skus": [s]}, self.mention.count) for s in self.found.skus]

    def set_each(self) -> Requests:
        count = self.mention.count
        return [counted({"kind": "set_quantity", "skus": [s]}, count) for s in self.scene.cart]

    def more(self) -> Requests:
        held, count = self.held, self.mention.count
        some = self.scene.cart.get(held[0], 1) if held and self.mention.has("double") else 1
        request = (Found(held) if held else self.found).request("add")
        return [counted(request, some if count is None else count)]

    def set_quantity(self) -> Requests:
        return [counted({"kind": "set_quantity", "skus": self.held}, self.mention.count)]

    def remove(self) -> Requests:
        one = self.mention.has("indefinite") and self.mention.count is None
        return [counted({"kind": "remove", "skus": self.held}, 1 if one else self.mention.count)]

    def remove_each(self) -> Requests:
        lines = self.held if self.mention.said else list(self.scene.cart)
        return [{"kind": "remove", "skus": [sku]} for sku in lines]

    def keep_only(self) -> Requests:
        kept = self.held + [sku for each in self.clause.besides for sku in self.among(each)]
        rest = [sku for sku in self.scene.cart if self.held and sku not in kept]
        return [{"kind": "remove", "skus": [sku]} for sku in rest] or [{"kind": "acknowledge"}]

    def swap(self) -> Requests:
        scene, (old, new) = self.scene, self.clause.sides("pivot")
        old, new = (old, new) if old.said or old.count else (self.clause.against, self.mention)
        found, named = pick(new, scene), self.among(Mention(new.nouns)) if new.nouns else []
        named = [sku for sku in named if scene.products([sku])[0] in scene.products(found.skus)]
        old = old if old.nouns or self.among(old) else replace(old, terms=[])  # "it's too small"
        lines = self.among(old) if old.said else named or self._lines_for(found)
        if not lines and old.nouns and not new.nouns:  # it isn't in the cart, so only show it
            return [pick(old.plus(new), scene).request("search")]
        if not lines:
            return Act(replace(self.clause, mention=new, against=old), scene).add()
        if new.options and (named or not new.nouns):
            wider = [] if old.said or named else list(scene.cart)
            able = ([sku for sku in pool if self.changes(sku, new)] for pool in (lines, wider))
            lines = next(filter(None, able), lines)
            found = vary(lines, new, scene)
        elif named or not new.said:
            return self.swap_any(lines)
        request = counted({**found.request("swap"), "old": lines}, new.count)
        part = old.count or (None if new.nouns and not new.has("turning") else new.count)
        return [{**request, "part": max(1, int(part))} if part else request]

    def _lines_for(self, found: Found) -> list[str]:
        """What a swap that doesn't say so would replace: the same kind of thing, or "it"."""
        scene, said = self.scene, self.mention
        if said.nouns or said.place:
            kin = scene.index.kin(scene.index.mask(found.skus))
            return [sku for sku in scene.cart if kin[scene.index.position[sku]]] or scene.line * (
                self.clause.sure or said.has("correction")
            )
        any_line = said.feature or scene.situation == "summary"
        it = Act(Clause([]), scene).held
        alike = self._sharing_an_option(scene.cart, it)
        return list(scene.cart) if any_line else alike if said.options and alike else it

    def swap_any(self, lines: list[str] | None = None) -> Requests:
        """ "Another colour": the variants that differ in that alone."""
        feature = self.mention.feature or next((term.kind for term in self.mention.options), "")
        rest = {sku: others(sku, feature, self.scene)[1:] for sku in lines or self.held}
        able = [sku for sku in rest if rest[sku]] or list(rest)
        return [{"kind": "swap", "skus": [s for sku in able for s in rest[sku]], "old": able}]

    def swap_shown(self) -> Requests:
        shown, products = self.scene.focus, self.scene.products
        old = [sku for sku in self.scene.cart if products([sku]) == products(shown)]
        return [{"kind": "swap", "skus": shown, "old": old}]

    # After the sale

    def give_back(self) -> Requests:
        """Return or cancel an order, or the lines of it that are named."""
        said, scene = self.mention, self.scene
        numbers = " ".join(w.text for w in self.clause.words if w.text.isdigit() and w.text[3:])
        skus = [] if said.has("every", "cart", "anything") else scene.returning
        skus = scene.index.skus(scene.index.fitting(said.terms)) if said.terms else skus
        lacking = not skus and (said.terms or (said.unknown and said.has("article")))
        request = Found(skus[:MAX_QUANTITY], " ".join(said.text) if lacking else "").request(
            "return"
        )
        request |= {
            "topic": numbers[:60],
            "cancels": said.has("cancelling") or "cancel" in self.clause.intent,
        }
        count = said.count or (said.has("indefinite") and bool(said.terms))
        return [request | {"quantity": int(count)} if 1 <= count <= MAX_QUANTITY else request]
