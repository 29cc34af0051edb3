"""What a shop sells. Stock changes with every order, so it is asked of the store instead."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass

BARE = ("yes", "no", "sí", "si")  # values that mean nothing without their option's name
CHOICE = "~"  # in "TEE~M", between the SKU of a row that lists its sizes and one of them


def row_sku(sku: str) -> str:
    return sku.partition(CHOICE)[0]


@dataclass(frozen=True, slots=True)
class Variant:
    """One thing that can be bought: a product with a value for each of its options."""

    sku: str
    product_id: str
    title: str  # the product's
    options: Mapping[str, str]  # such as {"Color": "Blue"}, as the catalog spells them
    price_cents: int

    @property
    def label(self) -> str:
        values = [f"{name}: {v}" if v.casefold() in BARE else v for name, v in self.options.items()]
        return f"{self.title} ({', '.join(values)})" if values else self.title


@dataclass(frozen=True, slots=True)
class Product:
    """Its variants, of which there is at least one, differ in their options."""

    id: str
    title: str
    variants: tuple[Variant, ...]
    category: str = ""
    brand: str = ""
    tags: tuple[str, ...] = ()
    description: str = ""


class Catalog:
    """The products on sale, in the file's order.

    It never changes: an import makes a new one, so an index can be cached on its identity.
    """

    def __init__(self, products: Iterable[Product]) -> None:
        self.products = tuple(products)
        self._products = {product.id: product for product in self.products}
        self._variants = {v.sku: v for product in self.products for v in product.variants}

    def product(self, id: str) -> Product | None:
        return self._products.get(id)

    def variant(self, sku: str) -> Variant | None:
        return self._variants.get(sku)
