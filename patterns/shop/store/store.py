"""The catalog, the settings, the stock and the orders of one shop."""

from collections import Counter
from collections.abc import Collection, Iterable, Mapping
from dataclasses import asdict, dataclass, field
from typing import Any

from sqlalchemy import Connection, Table, bindparam, delete, func, insert, select, update

from ..catalog import CHOICE, Catalog, Product, Variant, row_sku
from ..pricing import Address
from ..settings import Settings
from . import orders, schema
from .database import Database
from .orders import Order


@dataclass(frozen=True)
class Listing:
    """What a catalog file says."""

    products: tuple[Product, ...]
    currency: str
    stock: Mapping[str, int | None]  # by pool; None is untracked, and absent is "as it was"
    pools: Mapping[str, str]  # by SKU, for variants that share their stock
    withdrawn: Collection[str]  # SKUs that the file says are not for sale
    notes: tuple[str, ...]
    rows: Mapping[str, str] = field(default_factory=dict)  # a choice's SKU, and its row's


class Store:
    def __init__(self, database: Database) -> None:
        self.database = database
        self._cached: tuple[int, Catalog, Settings] | None = None

    def create(self, listing: Listing, settings: Settings) -> None:
        """Make and fill the tables, all or nothing."""
        with self.database.creating() as db:
            schema.metadata.create_all(db)
            row = {"format": schema.FORMAT, "revision": 0, "settings": settings.model_dump()}
            db.execute(insert(schema.shop).values(row))
            _write(db, listing, merge=False)

    def update(
        self,
        *,
        listing: Listing | None = None,
        settings: Settings | None = None,
        merge: bool = False,
    ) -> int:
        """Change either or both, all or nothing. Returns how many variants went off sale."""
        with self.database.writing() as db:
            old = Settings.model_validate(db.scalar(select(schema.shop.c.settings)))
            if settings and settings.currency != old.currency:
                raise ValueError(
                    f"the prices in {self.database.name} are in {old.currency}, and the settings "
                    f"say {settings.currency}; start a new database to change the currency"
                )
            if settings and settings != old:
                _revise(db, settings=settings.model_dump())
            return _write(db, listing, merge=merge) if listing else 0

    def snapshot(self, transaction: Connection | None = None) -> tuple[Catalog, Settings]:
        """The catalog and settings, read again only when some process has changed them."""
        revision = select(schema.shop.c.revision)
        if transaction is None:
            with self.database.engine.connect() as db:
                if (cached := self._cached) and cached[0] == db.scalar(revision):
                    return cached[1:]
            with self.database.writing() as db:  # so that no import lands between the reads
                return self.snapshot(db)
        current = transaction.execute(revision).scalar_one()
        if not self._cached or self._cached[0] != current:
            settings = Settings.model_validate(transaction.scalar(select(schema.shop.c.settings)))
            self._cached = (current, _read(transaction), settings)
        return self._cached[1:]

    def stock(self, sku: str) -> int | None:
        """Units left: None if they aren't counted, and 0 for a SKU that is not on sale."""
        if (left := self.stocks([sku])[sku]) != 0:
            return left
        choices = select(schema.variants.c.sku).where(
            schema.variants.c.on_sale,
            schema.variants.c.sku.startswith(sku + CHOICE, autoescape=True),
        )
        with self.database.engine.connect() as db:  # a row that lists its sizes has their count
            one = next((each for each in db.scalars(choices) if row_sku(each) == sku), sku)
        return self.stocks([one])[one]

    def stocks(self, skus: Iterable[str]) -> dict[str, int | None]:
        found: dict[str, int | None] = dict.fromkeys(skus, 0)
        wanted = list(found)
        with self.database.engine.connect() as db:
            for start in range(0, len(wanted), 10_000):  # a query's parameters are limited
                rows = db.execute(_STOCK, {"skus": wanted[start : start + 10_000]})
                found.update((sku, quantity) for sku, quantity in rows)
        return found

    def orders(self, conversation: str) -> tuple[Order, ...]:
        with self.database.engine.connect() as db:
            return orders.find(db, schema.orders.c.conversation == conversation)

    def redirect(self, conversation: str, order_id: str, address: Address) -> bool:
        """Send one of this conversation's paid orders elsewhere, unless it has left."""
        with self.database.writing() as db:
            for order in orders.find(db, schema.orders.c.conversation == conversation):
                if order.id == order_id and order.status == "paid" and not order.dispatched:
                    orders.change(db, order, address=asdict(address))
                    return True
        return False

    def unsettled(self) -> tuple[Order, ...]:
        """Everyone's orders that wait for an answer from the gateway."""
        with self.database.engine.connect() as db:
            return orders.find(db, schema.orders.c.status.in_(["pending", "refunding"]))


_STOCK = (
    select(schema.variants.c.sku, schema.stock.c.quantity)
    .join(schema.stock, schema.stock.c.pool == schema.variants.c.pool)
    .where(schema.variants.c.on_sale, schema.variants.c.sku.in_(bindparam("skus", expanding=True)))
)


def _revise(db: Connection, **values: object) -> None:
    db.execute(update(schema.shop).values(revision=schema.shop.c.revision + 1, **values))


def _read(db: Connection) -> Catalog:
    products = {
        row.id: row for row in db.execute(select(schema.products).order_by("position", "id"))
    }
    grouped: dict[str, list[Variant]] = {id: [] for id in products}
    v = schema.variants.c
    query = select(v.sku, v.product_id, v.options, v.price_cents).where(v.on_sale)
    for sku, id, options, cents in db.execute(query.order_by(v.position)):
        grouped[id].append(Variant(sku, id, products[id].title, options, cents))
    return Catalog(
        Product(id, p.title, tuple(grouped[id]), p.category, p.brand, tuple(p.tags), p.description)
        for id, p in products.items()
        if grouped[id]
    )


def _write(db: Connection, listing: Listing, *, merge: bool) -> int:
    v = schema.variants.c
    listed = [variant for product in listing.products for variant in product.variants]
    # Where the file says nothing of a variant's stock, it keeps the pool that it had.
    known = db.execute(select(v.sku, v.pool, v.product_id, v.on_sale)).all()
    had = {row_sku(row.sku): row.pool for row in known} | {row.sku: row.pool for row in known}
    had = {sku: pool for sku, pool in had.items() if sku not in listing.stock}
    rows = {x.sku: listing.rows.get(x.sku, x.sku) for x in listed}
    pools = {
        sku: listing.pools.get(sku) or had.get(sku) or had.get(row, row)
        for sku, row in rows.items()
    }
    # A row stands for all of its choices, so those that it no longer lists go too.
    replaced = {(rows[x.sku], x.product_id) for x in listed}
    withdrawn = set(listing.withdrawn)
    leaving = {
        sku
        for sku, _, id, on_sale in known
        if on_sale and sku not in pools
        if not merge or (row_sku(sku), id) in replaced or {sku, row_sku(sku)} & withdrawn
    }
    if leaving:
        off_sale = update(schema.variants).where(v.sku == bindparam("old")).values(on_sale=False)
        db.execute(off_sale, [{"old": sku} for sku in leaving])
    products: list[dict[str, Any]] = [
        {"id": p.id, "title": p.title, "category": p.category, "brand": p.brand}
        | {"tags": p.tags, "description": p.description}
        for p in listing.products
    ]
    variants: list[dict[str, Any]] = [
        {"sku": x.sku, "product_id": x.product_id, "options": x.options}
        | {"price_cents": x.price_cents, "on_sale": True, "pool": pools[x.sku]}
        for x in listed
    ]
    for table, new in ((schema.products, products), (schema.variants, variants)):
        last = db.scalar(select(func.max(table.c.position))) or 0
        _replace(db, table, [row | {"position": i} for i, row in enumerate(new, last + 1)])
    _replace(db, schema.stock, _counts(db, listing, pools))
    _revise(db)
    return len(leaving)


def _counts(db: Connection, listing: Listing, pools: Mapping[str, str]) -> list[dict[str, Any]]:
    """The file counts what is on the shelf, which includes what pending orders hold."""
    held: Counter[str | None] = Counter()
    for order in orders.find(db, schema.orders.c.status == "pending"):
        for line in order.lines:
            held[pools.get(line.sku, row_sku(line.sku))] += line.quantity
    known = set(db.scalars(select(schema.stock.c.pool)))
    counts = {pool: None for pool in pools.values() if pool not in known} | dict(listing.stock)
    return [
        {"pool": pool, "quantity": None if count is None else max(0, count - held[pool])}
        | {"missing": 0 if count is None else max(0, held[pool] - count)}
        for pool, count in counts.items()
    ]


def _replace(db: Connection, table: Table, rows: list[dict[str, Any]]) -> None:
    (key,) = table.primary_key
    existing = set(db.scalars(select(key)))
    if old := [{"old": row[key.name]} for row in rows if row[key.name] in existing]:
        db.execute(delete(table).where(key == bindparam("old")), old)
    if rows:
        db.execute(insert(table), rows)
