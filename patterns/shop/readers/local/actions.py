"""The actions that the policy chooses among. Each gives requests; only the nodes apply them."""

from dataclasses import replace
from functools import cached_property

from ...facts import feature_of
from ...requests import MAX_QUANTITY, Request
from ..languages import every, keys, packs
from ..matching.index import Term
from ..matching.mention import Mention
from ..matching.resolver import Found, among, named, others, paged, pick, vary
from ..matching.scene import Scene
from ..matching.search import next_page, search
from .address_tagger import lists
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
        self.found = pick(self.mention, scene, clause.against)
        self.subject = scene.focus or scene.offered or scene.listed or list(scene.cart)
        if self.mention.has("other") and self.mention.has("definite") and not self.mention.said:
            self.subject = [s for s in scene.listed if s not in self.subject] or self.subject
        stocked = (term for term in self.mention.nouns if term.mask.any())
        self.names = [t for t in stocked if t.titled or t.kind != "trait" or not self.subject]
        # The lines of the cart that it means. "It" may be what the clause before asked for.
        just_named = len(scene.focus) == 1 and scene.focus != scene.state.get("focus")
        self.it = scene.focus if just_named or scene.question == "quantity" else scene.line
        said = clause.against if clause.against.count and not self.mention.said else self.mention
        self.held = self.among(said) if said.said else self.it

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
        return bool(said.options and meant and not adds) and any(
            self.changes(s, said) for s in lines
        )

    @cached_property
    def topics(self) -> set[str]:
        """The policies that its words point at."""
        texts = [part for word in self.clause.words for part in word.text.split()]
        asked, named = (
            set(keys(" ".join(texts))),
            [t for p in packs() for t in p.topics.find(texts)],
        )
        for policy in self.scene.settings.policies:
            cues = map(keys, (policy.topic, *policy.keywords))
            named += [policy.topic] * any(asked >= set(cue) for cue in cues)
        return set(named)

    @cached_property
    def policy_topic(self) -> str:
        """The policy that it asks about, even if the shop lacks it: another would mislead."""
        scores = {"": -0.1} | topic_scores(self.clause)
        for topic in sorted(self.topics):
            scores[topic] = scores.get(topic, 1) + 0.5
        return max(scores, key=scores.__getitem__).replace("other", "")

    @property
    def asked(self) -> str:
        """Its telling words, besides the names of goods."""
        words = (w for w in self.clause.words if w.tells and w.term not in self.names)
        return " ".join(w.text for w in words if not (w.term and w.term.is_option))

    # Looking and asking

    def search(self) -> Requests:
        return [self.listing.request("search")]

    def search_loosely(self) -> Requests:
        return [search(replace(self.mention, unknown=[]), self.scene).request("search")]

    def advise(self) -> Requests:
        need = Mention(hints=self.mention.hints, roles=frozenset({"need"}))
        return [search(need, self.scene).request("search")]

    def browse(self) -> Requests:
        return [{"topic": "range", **self.listing.request("search")}]

    def more_results(self) -> Requests:
        return [next_page(self.scene)]

    def any_price(self) -> Requests:
        return [{"kind": "search", "topic": "any_price"}]

    def show(self) -> Requests:
        return [self.found.request("search")]

    def show_others(self) -> Requests:
        return [pick(Mention(), self.scene, self.mention).request("search")]

    def compare(self) -> Requests:
        """Words that no one product has must name several: "the Pixel against the Redmi"."""
        groups: list[list[Term]] = [[]]
        for word in self.clause.words:
            if (term := word.term) in self.names and term:
                fits = (
                    term not in groups[-1] and self.scene.index.fitting([*groups[-1], term]).any()
                )
                groups += [] if fits else [[]]
                groups[-1].append(term)
            groups += [[]] * word.has("article")
        said = replace(self.mention, unknown=[], place=None)
        rows = [pick(replace(said, terms=terms), self.scene).skus for terms in groups if terms]
        rows = [self.scene.focus, *rows] if len(rows) == 1 else rows  # "how does it compare to…"
        # One of each side first, so that a long side leaves room for the other.
        sides = [self.scene.products(row) for row in rows]
        turn = {id: at for side in sides for at, id in enumerate(side)}
        skus = [sku for row in rows or self._ends() or [self.scene.listed] for sku in row]
        skus.sort(key=lambda sku: turn.get(self.scene.index.owner[sku], 0))
        return [{"kind": "details", "skus": skus or self.subject, "topic": said.feature}]

    def _ends(self) -> list[list[str]]:
        """ "The first two" or "the last three" of the list."""
        place, size = self.mention.place, int(min(self.mention.count or 1, len(self.scene.shown)))
        return self.scene.shown[:size] if place == 1 else self.scene.shown[-size:] * (place == -1)

    def ask_again(self) -> Requests:
        return [
            {
                **self.scene.state["request"],
                "skus": self.found.skus if self.mention.said else self.subject,
            }
        ]

    def show_kin(self) -> Requests:
        """Others of its kind."""
        index, this = self.scene.index, self.scene.index.mask(self.found.skus or self.subject)
        rest = index.skus(index.kin(this) & ~index.siblings(this))
        return [paged(Found(rest, topic="more"), self.scene).request("search")]

    def tell(self) -> Requests:
        """About the products named, or else those on show. The other words are what is asked."""
        said, words = self.mention, self.clause.words
        # The subject ends where what is asked begins: "is IT wood?", "is the pan good FOR eggs?"
        ends = [
            w.has("includes", "for") or w.has("pronoun") > w.has("definite", "reflexive")
            for w in words
        ]
        end = ends.index(True) if self.subject and any(ends) else None
        names = [term for term in self.names if any(w.term is term for w in words[:end])]
        while names[1:] and not self.scene.index.fitting(names).any():  # "is the Pixel 5G?"
            names = names[:-1]
        about = replace(
            said, terms=names + said.options * bool(names or said.has("cost")), unknown=[]
        )
        several = self.scene.listed * (bool(self.scene.shown[1:]) and said.has("among"))
        skus = pick(about, self.scene).skus if about.said else several or self.subject
        skus = [sku for row in self._ends() for sku in row] or skus  # "the first two"
        asked = " ".join(w.text for w in words if w.tells and w.term not in about.terms)
        features = dict.fromkeys(feature_of(w.text) for w in words if w.has("feature"))
        topic = (
            ", ".join(features)
            or said.feature
            or asked
            or "price" * (self.clause.intent == "search")
        )
        return [{"kind": "details", "skus": skus, "topic": topic}]

    def tell_of_it(self) -> Requests:
        return [{"kind": "details", "skus": self.subject, "topic": self.asked}]

    def fit(self) -> Requests:
        scene, (one, other) = self.scene, self.clause.sides("fit")
        if other.purpose and not one.said:  # "¿sirve la funda para el Pixel?"
            one, other = Mention(other.terms), Mention()
        other.terms, one.unknown = other.terms or self.mention.purpose, []
        find = search if one.has("which", "wh") else pick
        skus = find(one, scene).skus if one.terms or one.place else self.subject
        if one.has("which", "among") and not (one.said or other.said):  # "which ones do fit?"
            kin = scene.index.skus(scene.index.kin(scene.index.mask(skus)))
            old = scene.state.get("request", {}).get("old") or list(scene.cart)
            return [{"kind": "fit", "skus": kin, "old": [s for s in old if s not in kin]}]
        if not skus or other.said and not any(term.titled for term in other.terms):
            return self.tell()  # "¿vale para niños?"
        owned = (scene.index.term(*keys(word) or [word]) for word in self.mention.hints)
        other.terms = other.terms or [term for term in owned if term.titled]  # "he has a Pixel"
        held = [sku for sku in self.among(other) if sku not in skus]
        known = named(scene.index.fitting(other.terms), other, scene) & bool(other.nouns)
        return [{"kind": "fit", "skus": skus, "old": held or scene.index.skus(known)}]

    def policy(self) -> Requests:
        request: Request = {"kind": "policy", "topic": self.policy_topic}
        words = (part for word in self.clause.words for part in word.text.split())
        named = " ".join(word for word in words if word in every("particulars"))[:80]
        return [request | {"wishes": named} if named else request]

    def shipping(self) -> Requests:
        codes = [w.text for w in self.clause.words if self.scene.settings.is_postal_code(w.text)]
        return [{"kind": "shipping", "address": {"postal_code": codes[0]} if codes else {}}]

    def top_up(self) -> Requests:
        return [{"kind": "shipping", "topic": "top_up"}]

    def change_address(self) -> Requests:
        said = lists().find([word.text for word in self.clause.words])
        field = next(
            (f for f in ("name", "city", "postal_code", "email", "phone") if f in said), ""
        )
        return [{"kind": "address", "topic": field}]

    # The cart

    def accept(self) -> Requests:
        """A yes to "shall I add it?", or to the other edits that the shop offered."""
        choices, shown = self.scene.choices, self.scene.focus or self.scene.listed
        offers = [choice for choice in choices if len(choice["skus"]) < 2]
        offers = offers or choices[:1] or [{"kind": "add", "skus": shown}]
        taken = (c.mention for c in self.message if c.intent in ("add", "bare") and c.mention.nouns)
        taken = (said for said in taken if not said.has("pronoun") or said.has("definite"))
        named = {sku for said in taken for sku in pick(said, self.scene).skus}  # "yes, the mug"
        return [offer for offer in offers if named.isdisjoint(offer["skus"])]

    def add(self) -> Requests:
        """Take the goods. If they answer an open choice, that choice says what to do with them."""
        said, scene, request = self.mention, self.scene, self.found.request("add")
        if said.has("same") and said.nouns:  # "shorts in the same size"
            request["skus"] = self._alike(request["skus"], self.it[-1:]) or request["skus"]
        for choice in scene.choices:
            same = set(scene.products(self.found.skus)) & set(scene.products(choice["skus"]))
            confirms = choice["skus"] == self.found.skus and not said.has("correction")
            edits = (choice["skus"][1:] or confirms) and not said.has("adding")
            if same and (choice["kind"] == "add" or edits):
                return [counted({**choice, **request, "kind": choice["kind"]}, said.count)]
        if said.has("correction") and said.count is None and scene.choices:  # as many of these
            return [counted(request, scene.choices[0].get("quantity"))]
        if said.has("each") and said.has("for"):  # "a cable for each"
            kin = scene.index.skus(scene.index.kin(scene.index.mask(scene.line[-1:])))
            before = sum(c.mention.count or 0 for c in self.message if c is not self.clause)
            many = before or sum(scene.cart.get(sku, 0) for sku in kin) or 1
            return [counted(request, many * (said.count or 1))]
        one = said.has("also") or (said.has("indefinite") and said.said)
        return [counted(request, 1 if one and said.count is None else said.count)]

    def _alike(self, skus: list[str], lines: list[str]) -> list[str]:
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
        each = [vary(skus, said, scene).request("add") for skus in several]
        return [counted(request, said.count) for request in each] if each[1:] else self.add()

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
        count = 1 if self.mention.count is None else self.mention.count
        return [counted({"kind": "set_quantity", "skus": self.held}, count)]

    def remove(self) -> Requests:
        one = self.mention.has("indefinite") and self.mention.count is None
        skus = self.held or [sku for sku in self.found.skus if sku in self.scene.offered]
        return [counted({"kind": "remove", "skus": skus}, 1 if one else self.mention.count)]

    def remove_each(self) -> Requests:
        lines = self.held if self.mention.said else list(self.scene.cart)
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
        found, same = pick(new, scene), self.among(Mention(new.nouns)) if new.nouns else []
        same = [sku for sku in same if scene.products([sku])[0] in scene.products(found.skus)]
        old = old if old.nouns or self.among(old) else Mention(count=old.count)  # "it's too small"
        lines = self.among(old) if old.said else same or self._lines_for(found)
        if not lines and old.nouns and not new.nouns:  # it isn't in the cart, so only show it
            return [pick(old.plus(new), scene).request("search")]
        if not lines:
            return Act(replace(self.clause, mention=new, against=old), scene, []).add()
        if new.options and (same or not new.nouns):
            wider = [] if old.said or same else list(scene.cart)
            able = ([sku for sku in pool if self.changes(sku, new)] for pool in (lines, wider))
            lines = next(filter(None, able), lines)
            found = vary(lines, new, scene)
        elif same or not new.said:
            return self.swap_any(lines)
        request = counted({**found.request("swap"), "old": lines}, new.count)
        part = old.count or (None if new.nouns and not new.has("turning") else new.count)
        return [{**request, "part": max(1, int(part))} if part else request]

    def _lines_for(self, found: Found) -> list[str]:
        """What a swap that doesn't say so would replace: the same kind of thing, or "it"."""
        scene, said, cart = self.scene, self.mention, list(self.scene.cart)
        if said.nouns or said.place:
            kin = scene.index.skus(scene.index.kin(scene.index.mask(found.skus)))
            # Another kind of thing replaces only the line that was last spoken of.
            alone = not any(c.mention.nouns for c in self.message if c is not self.clause)
            it = scene.line * (self.clause.sure and alone and set(scene.focus) <= set(cart))
            return [sku for sku in cart if sku in kin] or it
        if said.feature or scene.situation == "summary":
            return cart
        return self._alike(cart, self.it) * bool(said.options) or self.it

    def swap_any(self, lines: list[str] | None = None) -> Requests:
        """ "Another colour": the variants that differ in that alone."""
        feature = self.mention.feature or next((term.kind for term in self.mention.options), "")
        rest = {sku: others(sku, feature, self.scene)[1:] for sku in lines or self.held}
        able = [sku for sku in rest if rest[sku]] or list(rest)
        return [{"kind": "swap", "skus": [s for sku in able for s in rest[sku]], "old": able}]

    def alter(self) -> Requests:
        """In place of whichever line of the same product the cart has by then."""
        return [self.found.request("swap")]

    def give_back(self) -> Requests:
        """Return or cancel an order, or the lines of it that are named."""
        said, scene = self.mention, self.scene
        numbers = " ".join(w.text for w in self.clause.words if w.text.isdigit() and w.text[3:])
        skus = [] if said.has("every", "cart", "anything") else scene.returning
        skus = scene.index.skus(scene.index.fitting(said.terms)) if said.terms else skus
        lacking = not skus and (said.terms or (said.unknown and said.has("article")))
        request = Found(skus[:MAX_QUANTITY], " ".join(said.text) * bool(lacking)).request("return")
        cancels = said.has("cancelling") or "cancel" in self.clause.intent
        request |= {"topic": numbers[:60], "cancels": cancels}
        count = said.count or (said.has("indefinite") and bool(said.terms))
        return [request | {"quantity": int(count)} if 1 <= count <= MAX_QUANTITY else request]
