"""Orders, and the stock that moves with them. Writers call these inside one transaction."""

import json
import time
import uuid
from collections import Counter
from collections.abc import Iterable
from dataclasses import asdict, dataclass, field, replace
from datetime import UTC, datetime, timedelta
from functools import lru_cache
from typing import Any, Literal

from sqlalchemy import JSON, ColumnElement, Connection, Text, insert, select, update

from ..pricing import Address, Line, Quote
from .schema import orders, stock, variants

Status = Literal["pending", "paid", "failed", "refunding", "refunded"]
FIRST_ID = 1000
TRANSIT = timedelta(days=5)  # policies count from delivery, which the shop never sees


@dataclass(frozen=True)
class Return:
    """Some lines of an order, given back."""

    lines: dict[str, int]  # units by SKU
    cents: int
    done: bool  # the gateway has refunded it


@dataclass(frozen=True)
class Order:
    """A pending order holds its stock while the gateway's answer is unknown."""

    id: str
    status: Status
    total_cents: int
    currency: str
    lines: tuple[Line, ...]
    address: Address
    conversation: str
    purchase: int  # how many orders the conversation had placed before this one
    key: str = field(repr=False)  # what the gateway knows the charge by
    placed: datetime | None = field(default=None, repr=False)  # None if it was in format 1
    dispatched: datetime | None = field(default=None, repr=False)
    returns: tuple[Return, ...] = field(default=(), repr=False)
    discounts: dict[str, int] = field(default_factory=dict, repr=False, hash=False)  # by SKU

    @property
    def kept(self) -> tuple[Line, ...]:
        """The lines, less what has been returned in part."""
        back = sum((Counter(each.lines) for each in self.returns), Counter[str]())
        left = (replace(line, quantity=line.quantity - back[line.sku]) for line in self.lines)
        return tuple(line for line in left if line.quantity)

    @property
    def refunded_cents(self) -> int:
        whole = self.status == "refunded"
        return self.total_cents if whole else sum(r.cents for r in self.returns if r.done)

    def worth(self, lines: tuple[Line, ...]) -> int:
        """What was paid for these units. Shipping is refunded with the last of them."""
        left = self.total_cents - sum(each.cents for each in self.returns)
        if lines == self.kept:
            return left
        paid = {
            x.sku: (x.total_cents - self.discounts.get(x.sku, 0), x.quantity) for x in self.lines
        }
        return min(left, sum(paid[x.sku][0] * x.quantity // paid[x.sku][1] for x in lines))

    def is_older_than(self, days: int | None) -> bool:
        """Counted from when it should have arrived."""
        since = self.dispatched or self.placed
        if days is None or since is None:
            return False
        return datetime.fromtimestamp(time.time(), UTC) > since + TRANSIT + timedelta(days=days)


_AS_TEXT = select(*(c.cast(Text) if isinstance(c.type, JSON) else c for c in orders.c))


def find(db: Connection, *conditions: ColumnElement[bool]) -> tuple[Order, ...]:
    """Oldest first. A failed attempt to pay is no order."""
    query = _AS_TEXT.where(orders.c.status != "failed", *conditions)
    return tuple(map(_order, db.execute(query.order_by(orders.c.number))))


@lru_cache(maxsize=1_000)  # every turn lists its orders, and few of them ever change
def _order(row: Any) -> Order:
    lines = tuple(Line(**line) for line in json.loads(row.lines))
    placed, dispatched = (
        t and datetime.fromtimestamp(t, UTC) for t in (row.placed, row.dispatched)
    )
    saved = max(0, sum(line.total_cents for line in lines) - row.total_cents)
    return Order(
        id=str(FIRST_ID + row.number),
        status=row.status,
        total_cents=row.total_cents,
        currency=row.currency,
        lines=lines,
        address=Address(**json.loads(row.address)),
        conversation=row.conversation,
        purchase=row.purchase,
        key=row.key,
        placed=placed,
        dispatched=dispatched,
        returns=tuple(Return(**each) for each in json.loads(row.returns or "[]")),
        discounts=_spread(saved, lines) if row.discounts is None else json.loads(row.discounts),
    )


def _spread(cents: int, lines: tuple[Line, ...]) -> dict[str, int]:
    whole = sum(line.total_cents for line in lines)
    return {line.sku: -(-cents * line.total_cents // whole) for line in lines} if cents else {}


def short_of_stock(db: Connection, lines: Iterable[Line]) -> tuple[str, ...]:
    short = []
    left: dict[str, int] = {}
    for line in lines:
        shelf = select(stock.c.pool, stock.c.quantity).join(
            variants, variants.c.pool == stock.c.pool
        )
        pool, quantity = db.execute(shelf.where(variants.c.sku == line.sku)).one()
        if quantity is not None:
            left[pool] = left.get(pool, quantity) - line.quantity
            if left[pool] < 0:
                short.append(line.sku)
    return tuple(short)


def place(db: Connection, conversation: str, purchase: int, quote: Quote) -> Order:
    """Record a pending order and take its stock."""
    key = uuid.uuid4().hex
    db.execute(
        insert(orders).values(
            key=key,
            conversation=conversation,
            purchase=purchase,
            status="pending",
            total_cents=quote.total_cents,
            currency=quote.currency,
            lines=[asdict(line) for line in quote.lines],
            address=asdict(quote.address),
            placed=int(time.time()),
            discounts=_spread(quote.discount_cents, quote.promoted),
        )
    )
    for line in quote.lines:
        _move_stock(db, line.sku, -line.quantity)
    return find(db, orders.c.key == key)[0]


def change(db: Connection, order: Order, **values: object) -> None:
    db.execute(update(orders).where(orders.c.key == order.key).values(**values))


def advance(db: Connection, order: Order, status: Status) -> None:
    """Change the status, and restock if that ends the sale. Doing it again does nothing."""
    unchanged = (orders.c.key == order.key) & (orders.c.status == order.status)
    moved = db.execute(update(orders).where(unchanged).values(status=status)).rowcount
    for line in order.lines if moved and status in ("failed", "refunded") else ():
        _move_stock(db, line.sku, line.quantity, released=status == "failed")


def begin_return(db: Connection, order: Order, lines: tuple[Line, ...]) -> Order:
    returns = (
        *order.returns,
        Return({x.sku: x.quantity for x in lines}, order.worth(lines), False),
    )
    change(db, order, status="refunding", returns=[asdict(each) for each in returns])
    return replace(order, status="refunding", returns=returns)


def finish_return(db: Connection, order: Order) -> Order:
    """Restock the last return. Doing it again does nothing."""
    (now,) = find(db, orders.c.key == order.key)
    if now.returns[len(order.returns) - 1].done:
        return now
    returns = [asdict(replace(each, done=True)) for each in now.returns]
    change(db, order, status="paid" if now.kept else "refunded", returns=returns)
    for sku, units in now.returns[-1].lines.items():
        _move_stock(db, sku, units)
    return find(db, orders.c.key == order.key)[0]


def _move_stock(db: Connection, sku: str, units: int, *, released: bool = False) -> None:
    """Units that a failed payment releases first make up for those that a count found missing."""
    shelf = stock.c.pool == select(variants.c.pool).where(variants.c.sku == sku).scalar_subquery()
    missing = min(units, db.scalar(select(stock.c.missing).where(shelf)) or 0) if released else 0
    left = {"quantity": stock.c.quantity + units - missing, "missing": stock.c.missing - missing}
    db.execute(update(stock).where(shelf).values(left))
