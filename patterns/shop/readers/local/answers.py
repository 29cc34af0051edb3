"""The actions that only look or ask, and so change nothing."""

from dataclasses import replace

from ...facts import feature_of, fits
from ...requests import MAX_QUANTITY, Request
from ..languages import keys, senses
from ..matching.index import Term
from ..matching.mention import Mention
from ..matching.resolver import PAGE, TRAITS, Found, meant_for, named, paged, pick
from ..matching.search import next_page, search
from .act import Act, Requests
from .address_tagger import lists


def _fit(skus: list[str], old: list[str]) -> Request:
    return {"kind": "fit", "skus": skus, "old": old}


class Answers(Act):
    def search(self) -> Requests:
        skus, product = self.listing.skus, self.scene.index.product
        meant = meant_for(self.mention, self.scene) if self.mention.nouns else []
        one = len(self.scene.products(meant)) == 1 and not self.listing.missing
        if one and {fits(product(sku), product(meant[0])) for sku in skus} == {False}:
            return [_fit(skus, meant)]  # a list would suggest that they do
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
                fits = self.scene.index.fitting([*groups[-1], term]).any()
                groups += [] if fits and term not in groups[-1] else [[]]
                groups[-1].append(term)
            groups += [[]] * word.has("article")
        said, scene = replace(self.mention, unknown=[], place=None), self.scene
        rows = [pick(replace(said, terms=terms), scene).skus for terms in groups if terms]
        places = [int(word.value) for word in self.clause.words if word.tag == "place"]
        rows += [pick(Mention(place=at), scene).skus for at in places if rows or places[1:]]
        if len(rows) == 1 and said.count and said.plural:  # "the two beanies"
            rows = [search(said, scene).skus]
        elif len(rows) == 1:  # "how does it compare to…": not to itself
            this = scene.index.siblings(scene.index.mask(scene.focus))
            others = scene.index.fitting(self.names) & ~this
            itself = set(rows[0]) <= set(scene.focus) and not scene.products(scene.focus)[1:]
            rows = [scene.focus, scene.index.skus(others) if itself else rows[0]]
        # One of each side first, so that a long side leaves room for the other.
        sides = [self.scene.products(row) for row in rows]
        turn = {id: at for side in sides for at, id in enumerate(side)}
        skus = [sku for row in rows or self.ends() or [self.scene.listed] for sku in row]
        skus.sort(key=lambda sku: turn.get(self.scene.index.owner[sku], 0))
        return [{"kind": "details", "skus": skus or self.subject, "topic": said.feature}]

    def ask_again(self) -> Requests:
        skus = self.found.skus if self.mention.said else self.subject
        return [{**self.scene.state["request"], "skus": skus}]

    def offer_again(self) -> Requests:
        state = self.scene.state
        if address := state.get("offer", {}).get("address"):
            return [{"kind": "address", "address": address}]
        return [state["request"] if self.scene.served == "return" else {"kind": "unclear"}]

    def show_kin(self) -> Requests:
        """Others of its kind."""
        index, this = self.scene.index, self.scene.index.mask(self.found.skus or self.subject)
        # "Any other folding phones?" names a kind, and "like the Pixel" a product.
        kinds = [] if self.mention.has("definite", "similar") else self.mention.nouns
        rest = index.skus(index.kin(this) & ~index.siblings(this) & index.fitting(kinds, TRAITS))
        wished = index.speaking_of(" ".join(self.mention.hints))
        rest.sort(key=lambda sku: -wished[index.position[sku]])
        return [paged(Found(rest, topic="more"), self.scene).request("search")]

    def step_up(self) -> Requests:
        """The next dearer of its kind, from the same brand if there is one."""
        index = self.scene.index
        this = index.siblings(index.mask(self.subject))
        dearer = index.skus(index.kin(this) & ~this & (index.prices > index.prices[this].min()))
        brand = index.product(self.subject[0]).brand
        dearer.sort(
            key=lambda s: (index.product(s).brand != brand, self.scene.variant(s).price_cents)
        )
        return [
            replace(paged(Found(dearer, topic="more"), self.scene, 1), rest=[]).request("search")
        ]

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
        options = said.options if names or said.has("cost", "one", "how_many") else []
        about = replace(said, terms=names + options, unknown=[])
        listed = self.scene.shown[1:] and not self.scene.products(self.subject)[1:]
        several = self.scene.listed * bool(listed and said.has("among"))
        skus = (pick(about, self.scene).skus if about.said else several) or self.subject
        skus = [sku for row in self.ends() for sku in row] or skus  # "the first two"
        asked = " ".join(w.text for w in words if w.tells and w.term not in about.terms)
        features = dict.fromkeys(feature_of(w.text) for w in words if w.has("feature"))
        counts = {"how_many", "stocking"} <= said.roles and not said.has("includes", "package")
        implied = "stock" if counts else self.implied
        topic = ", ".join(features) or said.feature or implied or asked
        figures = said.amounts or said.count and said.has("copula")  # "why is it 20?"
        topic = topic or "price" * bool(figures or self.clause.intent in ("search", "cart"))
        return [{"kind": "details", "skus": skus, "topic": topic, "wishes": self._around(about)}]

    def _around(self, about: Mention) -> str:
        """The question's other words, which help to find the sentence that answers it."""
        plain = (w for w in self.clause.words if w.roles <= {"not_goods"} and w.text[3:])
        own = (w.text for w in plain if w.term not in about.terms and not w.has("feature"))
        return " ".join(word for word in own if not senses(word))[:80]

    def cost_of(self) -> Requests:
        count = int(min(self.mention.count or 1, MAX_QUANTITY))
        return [{"kind": "details", "skus": self.subject, "topic": "price", "quantity": count}]

    def tell_of_it(self) -> Requests:
        topic = self.mention.feature or self.asked or " ".join(self.mention.text)
        return [{"kind": "details", "skus": self.subject, "topic": topic}]

    def fit(self) -> Requests:
        scene, (one, other) = self.scene, self.clause.sides("fit")
        suits = self.mention.has("suits") or not self.mention.has("fit")
        suits &= other.has("definite") and not other.has("pivot")
        if (other.purpose or suits) and not one.said:
            # "¿sirve la funda para el Pixel?", "¿le sirve la roja?"
            one, other = Mention(other.terms), Mention()
        other.terms, one.unknown = other.terms or self.mention.purpose, []
        find = search if one.has("which", "wh") and not one.has("definite") else pick
        skus = find(one, scene).skus if one.terms or one.place else self.subject
        if one.has("plural") and not one.said and set(skus) <= set(scene.cart):  # all of "those"
            skus = scene.kin(skus, scene.cart)
        if one.has("which", "among") and not (one.said or other.said):
            return self.fit_again()
        if one.has("which") and not (one.said or one.has("pronoun") or scene.products(skus)[1:]):
            skus = scene.kin(skus)  # "which ones fit the Pixel?"
        if not skus or (other.said or other.topic) and not any(t.titled for t in other.terms):
            return self.tell()  # "¿vale para niños?"
        old = self._to_be_fitted(other, skus)
        return (
            self._those_that_fit(skus, old)
            if find is search
            else [_fit(skus, old) | {"wishes": self._around(one)}]
        )

    def _those_that_fit(self, skus: list[str], old: list[str]) -> Requests:
        """A list to choose from, or else the reason why there is none."""
        product = self.scene.index.product
        verdicts = {sku: {fits(product(sku), product(each)) for each in old[:PAGE]} for sku in skus}
        if self.scene.products(skus)[1:] and any(True in each for each in verdicts.values()):
            good = [sku for sku in skus if verdicts[sku] != {False}]
            return [paged(Found(good), self.scene).request("search")]
        return [_fit(skus, old)]

    def _to_be_fitted(self, other: Mention, items: list[str]) -> list[str]:
        scene, said = self.scene, {key for term in other.terms for key in term.keys}
        held = [sku for sku in self.among(other) if sku not in items]
        if not other.nouns:
            return scene.theirs or held
        known = scene.index.skus(named(scene.index.fitting(other.terms), other, scene))
        titles = (keys(scene.variant(sku).title) for sku in known)
        if any(map(str.isdigit, said)) and not any(said.issuperset(title[-1:]) for title in titles):
            return []  # a Pixel 8 is no Pixel 8a
        return held or [sku for sku in scene.theirs if sku in known] or known

    def fit_again(self) -> Requests:
        """ "So which ones do?" """
        kin, scene = self.scene.kin(self.subject), self.scene
        old = scene.state.get("request", {}).get("old") or scene.theirs or list(scene.cart)
        return self._those_that_fit(kin, [sku for sku in old if sku not in kin])

    def policy(self) -> Requests:
        request: Request = {"kind": "policy", "topic": self.policy_topic}
        return [request | {"wishes": self.particulars} if self.particulars else request]

    def shipping(self) -> Requests:
        codes = [w.text for w in self.clause.words if self.scene.settings.is_postal_code(w.text)]
        return [{"kind": "shipping", "address": {"postal_code": codes[0]} if codes else {}}]

    def complaint(self) -> Requests:
        return [{"kind": "policy", "topic": topic} for topic in ("warranty", "contact")]

    def contact(self) -> Requests:
        return self.complaint()[1:]

    def currency(self) -> Requests:
        return [{"kind": "policy", "topic": "currency"}]

    def returns(self) -> Requests:
        return [{"kind": "policy", "topic": "returns"}]

    def track(self) -> Requests:
        return [{"kind": "orders", "topic": "tracking"}]

    def top_up(self) -> Requests:
        return [{"kind": "shipping", "topic": "top_up"}]

    def change_address(self) -> Requests:
        said = lists().find([word.text for word in self.clause.words])
        field = next(
            (f for f in ("name", "city", "postal_code", "email", "phone") if f in said), ""
        )
        return [{"kind": "address", "topic": field}]
