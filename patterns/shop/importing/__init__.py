"""Read a Shopify export, a WooCommerce export or a plain sheet into a shop.

Each format is a module in `_FORMATS`, with `recognises`, `price_columns` and `read`.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from os import PathLike

from ...files.tables import TableError, read_table
from ..store import Listing
from . import plain, shopify, woocommerce
from .offers import Offers
from .sheet import Sheet

MAX_ROWS = 200_000
MAX_BYTES = 200_000_000
_FORMATS = (shopify, woocommerce, plain)


@dataclass(frozen=True)
class ImportReport:
    products: int
    variants: int
    withdrawn: int  # variants that were on sale before, and no longer are
    currency: str
    notes: tuple[str, ...]  # what was left out or assumed, by row

    @classmethod
    def of(cls, listing: Listing, withdrawn: int = 0) -> "ImportReport":
        variants = sum(len(product.variants) for product in listing.products)
        return cls(len(listing.products), variants, withdrawn, listing.currency, listing.notes)


def read_catalog(
    path: str | PathLike[str], currency: str | None = None, *, may_be_empty: bool = False
) -> Listing:
    """Check the whole file, writing nothing. With no `currency`, the file's own signs decide."""
    table = read_table(
        path,
        is_header=_is_header,
        expected="a name and a price (or nombre and precio)",
        max_rows=MAX_ROWS,
        max_bytes=MAX_BYTES,
    )
    layout = next((layout for layout in _FORMATS if layout.recognises(table.keys)), plain)
    sheet = Sheet(table, layout.price_columns(table), currency, is_export=layout is not plain)
    offers = Offers(sheet)
    layout.read(sheet, offers)
    listing = offers.listing()
    if not (listing.products or (may_be_empty and listing.withdrawn)):
        raise TableError(". ".join([f"{table.name} has no products to sell", *listing.notes]))
    return listing


def _is_header(keys: Sequence[str]) -> bool:
    return any(layout.recognises(keys) for layout in _FORMATS)
