"""Where a conversation stands, as far as it decides what words refer to."""

from collections.abc import Iterable
from functools import cached_property

from ...catalog import Variant
from ...requests import Request
from ...settings import Settings
from ...state import IN_CHECKOUT, OFFERS, RootState
from .index import Index, Mask


class Scene:
    """Its focus and choices move, clause by clause: "it" may mean what the clause before named."""

    def __init__(self, state: RootState, index: Index, settings: Settings) -> None:
        self.state, self.index, self.settings = state, index, settings
        self.question = state.get("question", "")
        self.served = state.get("request", {}).get("kind")  # the last request of the last turn
        self.cart = {sku: n for sku, n in state.get("cart", {}).items() if sku in index.position}
        earlier = state.get("earlier_cart")
        was = self.cart if earlier is None else earlier
        # The lines that the last edit changed, with the quantities that they had.
        self.undone = {
            s: was.get(s, 0)
            for s in self.on_sale(self.cart | was)
            if was.get(s) != self.cart.get(s)
        }
        self.focus = self.on_sale(state.get("focus", []))
        self.theirs = self.on_sale(state.get("theirs", []))
        self.shown = [self.on_sale(item["skus"]) for item in state.get("shown", [])]
        self.listed = [sku for skus in self.shown for sku in skus]
        self.choices: list[Request] = []
        for choice in state.get("choices", []):
            if (skus := self.on_sale(choice.get("skus", []))) or "skus" not in choice:
                self.choices.append({**choice, "skus": skus})
        if self.question == "add" and self.choices and set(self.focus) < {*self.choices[0]["skus"]}:
            self.choices[0]["skus"] = self.focus or self.choices[0]["skus"]  # it offered just these
        self.offered = [sku for choice in self.choices for sku in choice["skus"]]
        self.taken: list[str] = []  # by the earlier clauses of this message
        offer = state.get("offer", {}) if self.question in OFFERS else {}
        self.returning = list(offer.get("lines", {}))  # the lines that it just offered to take back

    def answer(self, sku: str) -> None:
        """A clause has settled a choice, so the next clause is about something else."""
        self.taken.append(sku)
        self.choices = [choice for choice in self.choices if sku not in choice["skus"]]
        self.offered = [sku for choice in self.choices for sku in choice["skus"]]

    def on_sale(self, skus: Iterable[str]) -> list[str]:
        return [sku for sku in skus if sku in self.index.position]

    def variant(self, sku: str) -> Variant:
        return self.index.variants[self.index.position[sku]]

    def products(self, skus: Iterable[str]) -> list[str]:
        return list(dict.fromkeys(map(self.index.owner.__getitem__, skus)))

    def kin(self, skus: Iterable[str], among: Iterable[str] | None = None) -> list[str]:
        """The variants in the same categories, of the catalog or `among` some."""
        kin = self.index.kin(self.index.mask(skus))
        return self.index.skus(kin if among is None else kin & self.index.mask(among))

    @cached_property
    def nearby(self) -> Mask:
        """The variants of every product that the talk is about."""
        return self.index.siblings(self.index.mask([*self.offered, *self.focus, *self.listed]))

    @cached_property
    def lately(self) -> list[list[str]]:
        """The variants of the last two products that were spoken of."""
        seen = filter(None, map(self.index.by_id.get, self.state.get("seen", [])[-2:]))
        rows = ([variant.sku for variant in product.variants] for product in seen)
        return sorted(rows, key=lambda skus: self.index.position[skus[0]])

    @property
    def just_named(self) -> bool:
        """An earlier clause of this message has moved the focus."""
        return self.focus != self.state.get("focus", [])

    @property
    def line(self) -> list[str]:
        """The lines of the cart that "it" could mean."""
        return [sku for sku in self.focus if sku in self.cart] or list(self.cart)

    @property
    def situation(self) -> str:
        """What the shop is waiting for."""
        phase = self.state.get("phase")
        if self.question in OFFERS:
            return "offer"
        if self.choices:
            return "choice"
        if self.question in ("add", "pick", "swap_or_add"):
            return self.question
        if phase in IN_CHECKOUT:
            return "address" if phase == "address" else "summary"
        return "ordered" if phase == "ordered" and not self.cart else ""
