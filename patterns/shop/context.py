"""What the nodes work with besides the state. It is passed in on every run and never saved."""

from dataclasses import dataclass

from .catalog import Catalog
from .payments import Payments
from .pricing import Address, Quote, price_cart
from .readers import Reader
from .settings import Settings
from .state import RootState
from .store import Store
from .wording import Voice


@dataclass(frozen=True)
class Context:
    conversation: str
    catalog: Catalog
    settings: Settings
    store: Store
    payments: Payments
    reader: Reader
    crossed: bool = False  # the message was sent before the last reply could be read
    returns: bool = False  # some specialist cancels and returns orders

    def quote(self, state: RootState) -> Quote:
        """The cart at today's prices."""
        address = Address(**state.get("address", {}))
        return price_cart(state.get("cart", {}), self.catalog, self.settings, address)

    def voice(self, state: RootState) -> Voice:
        """The shop's phrases, in the shopper's language."""
        return Voice(state.get("language", "en"), self.settings)
