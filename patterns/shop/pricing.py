"""What a cart costs: the only place where a total is worked out."""

import hashlib
import json
from collections.abc import Iterable, Mapping
from dataclasses import astuple, dataclass, field

from .catalog import Catalog
from .settings import Promotion, Settings

REQUIRED = ("name", "street", "city", "postal_code")


@dataclass(frozen=True)
class Address:
    name: str | None = None
    street: str | None = None
    city: str | None = None
    postal_code: str | None = None
    # These are kept if they are given, and never asked for.
    region: str | None = field(default=None, repr=False)
    country: str | None = field(default=None, repr=False)
    email: str | None = field(default=None, repr=False)
    phone: str | None = field(default=None, repr=False)

    @property
    def missing(self) -> tuple[str, ...]:
        return tuple(name for name in REQUIRED if not getattr(self, name))


@dataclass(frozen=True)
class Line:
    sku: str
    quantity: int
    unit_cents: int
    title: str  # with its options

    @property
    def total_cents(self) -> int:
        return self.quantity * self.unit_cents


@dataclass(frozen=True)
class Quote:
    lines: tuple[Line, ...]
    address: Address
    currency: str
    discount_cents: int
    shipping_cents: int  # at the general rate until the postal code is known
    promotion: Promotion | None
    unavailable: tuple[str, ...]  # in the cart, but no longer in the catalog
    promoted: tuple[Line, ...] = ()  # the lines that the promotion covers

    @property
    def subtotal_cents(self) -> int:
        return sum(line.total_cents for line in self.lines)

    @property
    def goods_cents(self) -> int:
        return self.subtotal_cents - self.discount_cents

    @property
    def total_cents(self) -> int:
        return self.goods_cents + self.shipping_cents

    @property
    def fingerprint(self) -> str:
        """Changes with anything that a shopper agrees to: the cart, the address or a price."""
        address = astuple(self.address)
        agreed = [
            sorted(astuple(line) for line in self.lines),
            address if any(address[4:]) else address[:4],  # so that a summary of format 1 holds
            (self.currency, self.discount_cents, self.shipping_cents),
        ]
        return hashlib.sha256(json.dumps(agreed).encode()).hexdigest()[:24]


def price_cart(
    cart: Mapping[str, int], catalog: Catalog, settings: Settings, address: Address | None = None
) -> Quote:
    """Price quantities by SKU. Promotions don't add up: the best one applies."""
    address = address or Address()
    lines = tuple(
        Line(sku, quantity, variant.price_cents, variant.label)
        for sku, quantity in cart.items()
        if (variant := catalog.variant(sku))
    )
    offers = [(_discount(offer, lines, catalog), offer) for offer in settings.promotions]
    discount, promotion = max([(0, None), *offers], key=lambda offer: offer[0])
    goods = sum(line.total_cents for line in lines) - discount
    rate = settings.shipping_rate(address.postal_code)
    free = not lines or (rate.free_from_cents is not None and goods >= rate.free_from_cents)
    unavailable = tuple(sku for sku in cart if not catalog.variant(sku))
    shipping = 0 if free else rate.cents
    promoted = _covered(promotion, lines, catalog) if promotion else ()
    return Quote(
        lines, address, settings.currency, discount, shipping, promotion, unavailable, promoted
    )


def _covered(promotion: Promotion, lines: tuple[Line, ...], catalog: Catalog) -> tuple[Line, ...]:
    wanted = (promotion.category or "").casefold()
    return tuple(line for line in lines if not wanted or wanted in _categories(line.sku, catalog))


def _discount(promotion: Promotion, lines: tuple[Line, ...], catalog: Catalog) -> int:
    covered = _covered(promotion, lines, catalog)
    cents = sum(line.total_cents for line in covered)
    if cents < promotion.min_cents or sum(c.quantity for c in covered) < promotion.min_quantity:
        return 0
    return (cents * promotion.percent_off + 50) // 100  # half a cent goes to the shopper


def on_offer(promotions: Iterable[Promotion], catalog: Catalog) -> list[Promotion]:
    """Those that something in the catalog can earn."""
    sold = set().union({""}, *map(_parts, {product.category for product in catalog.products}))
    return [each for each in promotions if (each.category or "").casefold() in sold]


def _categories(sku: str, catalog: Catalog) -> set[str]:
    variant = catalog.variant(sku)
    product = catalog.product(variant.product_id) if variant else None
    return _parts(product.category if product else "")


def _parts(category: str) -> set[str]:
    """ "Clothing > Hoodies, Sale" is in each of those three, and in the whole as written."""
    whole = category.casefold()
    return {whole, *(part.strip() for part in whole.replace(">", ",").split(","))}
