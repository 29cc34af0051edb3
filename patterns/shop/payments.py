"""The shop's two side effects: taking an order and refunding one.

The database and the gateway can't commit together. So the intent is written first, the gateway
is called with that record's key, and its answer is written last:

    pending -> paid -> refunding -> refunded
            -> failed            -> paid, if only some lines were returned

Whatever interrupts this leaves a pending or refunding order, which `recover` finishes.
"""

import logging
from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Literal, cast

from sqlalchemy import Connection

from .gateway import Gateway, PartialRefunds
from .pricing import Quote, price_cart
from .store import Order, Store, orders, schema

log = logging.getLogger(__name__)


@dataclass(frozen=True)
class Outcome:
    status: Literal[
        "paid",
        "declined",
        "unknown",  # the gateway didn't answer
        "not_charged",
        "sold_out",
        "changed",  # the quote is out of date
        "refunded",
        "already_refunded",
        "dispatched",  # too late to cancel
        "not_found",
        "none",  # there was nothing to recover
    ]
    order: Order | None = None
    skus: tuple[str, ...] = ()  # those sold out
    cents: int = 0  # refunded


class Payments:
    """`purchase` counts the orders that the conversation's state knows it has placed.

    With the conversation, it is the idempotency key: however often a node is rerun, and whatever
    the cart has become, one purchase gives at most one order.
    """

    def __init__(self, store: Store, gateway: Gateway) -> None:
        self._store = store
        self._gateway = gateway
        self.refunds_in_part = hasattr(gateway, "refund_part")
        # By conversation: what a shopper must hear if the database fails before the reply.
        self.unreported: dict[str, str] = {}

    def take_order(self, conversation: str, purchase: int, quote: Quote) -> Outcome:
        cart = {line.sku: line.quantity for line in quote.lines}
        if not cart or min(cart.values()) < 1 or quote.address.missing:
            raise ValueError("an order needs a cart and a full address")
        if earlier := self._order(conversation, purchase):
            outcome = self._confirm(earlier)
            if outcome.status != "not_charged":
                return outcome
        with self._store.database.writing() as db:
            same = schema.orders.c.conversation == conversation
            if rival := orders.find(db, same, schema.orders.c.purchase == purchase):
                return Outcome("unknown", rival[0])  # a caller without the conversation's lock
            current = price_cart(cart, *self._store.snapshot(db), quote.address)
            if current.fingerprint != quote.fingerprint:
                return Outcome("changed")
            if short := orders.short_of_stock(db, quote.lines):
                return Outcome("sold_out", skus=short)
            order = orders.place(db, conversation, purchase, quote)
        self.unreported[conversation] = f"Order {order.id} may have been paid"
        try:
            charged = not order.total_cents or self._gateway.charge(
                order.key, order.total_cents, order.currency, conversation
            )
        except Exception as error:
            return _unknown(order, error)
        said = "has been paid" if charged else "was declined"
        self.unreported[conversation] = f"Order {order.id} {said}"
        if charged:
            return Outcome("paid", self._advance(order, "paid"))
        self._advance(order, "failed")
        return Outcome("declined")

    def refund(
        self, conversation: str, order_id: str, *, unless_dispatched: bool = False
    ) -> Outcome:
        """Refund and restock all that is left of one of this conversation's paid orders, once."""
        with self._store.database.writing() as db:
            order = _own(db, conversation, order_id)
            if order is None or order.status == "pending":
                return Outcome("not_found")
            if order.status == "refunded":
                return Outcome("already_refunded", order)
            if unless_dispatched and order.dispatched:
                return Outcome("dispatched", order)
            if order.status == "paid" and order.returns:
                order = orders.begin_return(db, order, order.kept)
            orders.advance(db, order, "refunding")
        return self.settle(replace(order, status="refunding"))

    def refund_part(
        self, conversation: str, order_id: str, units: Mapping[str, int], after: int
    ) -> Outcome:
        """Refund and restock some units. `after`, its count of earlier returns, is the key."""
        with self._store.database.writing() as db:
            order = _own(db, conversation, order_id)
            if order is None or order.status == "pending":
                return Outcome("not_found")
            if order.status != "paid" or len(order.returns) != after:
                return Outcome("already_refunded", order)
            lines = [replace(x, quantity=min(x.quantity, units.get(x.sku, 0))) for x in order.kept]
            order = orders.begin_return(db, order, tuple(x for x in lines if x.quantity))
        return self.settle(order)

    def purchases(self, conversation: str) -> int:
        """Where the count starts in a new conversation: one that has expired may have orders."""
        return max((order.purchase + 1 for order in self._store.orders(conversation)), default=0)

    def outstanding(self, conversation: str, purchase: int) -> bool:
        """Whether there is a payment or a refund whose end the shopper hasn't heard."""
        return self._unfinished(conversation, purchase) is not None

    def recover(self, conversation: str, purchase: int) -> Outcome:
        """Find out how that ended. This never charges."""
        order = self._unfinished(conversation, purchase)
        if order is None:
            return Outcome("none")
        return self._confirm(order) if order.purchase == purchase else self.settle(order)

    def settle(self, order: Order) -> Outcome:
        """Finish a pending or refunding order."""
        refunding = order.status == "refunding"
        cents = order.returns[-1].cents if order.returns else order.total_cents
        try:
            if refunding and cents and order.returns:
                gateway = cast(PartialRefunds, self._gateway)
                gateway.refund_part(order.key, f"{order.key}-{len(order.returns)}", cents)
            elif refunding and cents:
                self._gateway.refund(order.key, cents)
            charged = refunding or not order.total_cents or self._gateway.look_up(order.key)
        except Exception as error:
            return _unknown(order, error)
        if refunding and order.returns:
            with self._store.database.writing() as db:
                return Outcome("refunded", orders.finish_return(db, order), cents=cents)
        if refunding:
            return Outcome("refunded", self._advance(order, "refunded"), cents=cents)
        if charged:
            return Outcome("paid", self._advance(order, "paid"))
        self._advance(order, "failed")
        return Outcome("not_charged")

    def _confirm(self, order: Order) -> Outcome:
        return self.settle(order) if order.status == "pending" else Outcome("paid", order)

    def _order(self, conversation: str, purchase: int) -> Order | None:
        same = schema.orders.c.conversation == conversation
        with self._store.database.engine.connect() as db:
            return next(iter(orders.find(db, same, schema.orders.c.purchase == purchase)), None)

    def _unfinished(self, conversation: str, purchase: int) -> Order | None:
        column = schema.orders.c
        unheard = (column.purchase == purchase) | (column.status == "refunding")
        with self._store.database.engine.connect() as db:
            found = orders.find(db, column.conversation == conversation, unheard)
        return found[-1] if found else None

    def _advance(self, order: Order, status: orders.Status) -> Order:
        with self._store.database.writing() as db:
            orders.advance(db, order, status)
        return replace(order, status=status)


def _own(db: Connection, conversation: str, order_id: str) -> Order | None:
    found = orders.find(db, schema.orders.c.conversation == conversation)
    return next((order for order in found if order.id == order_id), None)


def _unknown(order: Order, error: Exception) -> Outcome:
    """Whatever a gateway raises, the money may have moved."""
    expected = isinstance(error, TimeoutError | ConnectionError)
    level = logging.INFO if expected else logging.ERROR
    log.log(level, "No answer from the gateway about order %s", order.id, exc_info=error)
    return Outcome("unknown", order)
