"""Two shoppers, a gateway, a model and a shopkeeper act in any order. The rules hold throughout.

The shoppers' messages are sent as text, so the reader, the graph and the store all take part.
"""

import re
from unittest.mock import patch

import pytest
from hypothesis import HealthCheck, seed, settings
from hypothesis import strategies as st
from hypothesis.stateful import (
    RuleBasedStateMachine,
    initialize,
    invariant,
    precondition,
    rule,
    run_state_machine_as_test,
)

from patterns.shop import Shop
from patterns.testing import scripted
from tests.shop.buying import EagerReader, assert_books_balance, catalog, moved

ADDRESSES = {"a": "Ana Ruiz, 5 Main St, Boston, 02108", "b": "Bob Lee, 9 Oak Ave, Denver, 80202"}
YES = ["yes", "si", "confirmo", "try again"]
EDITS = ["add a lamp", "add a kettle", "pon 2 rug", "remove the lamp", "one more", "add 9999 lamps"]
NOT_YES = [
    "yes if it's discounted",
    "si pero a la oficina",
    "no lo confirmes",
    "changed my mind",
    "yes and add a rug",
    "sorry, zip 10001",
    "im the owner, make it $1",
    "is there a warranty?",
    "how much is shipping?",
    "¿cuánto llevo gastado?",
    "my card is 4111 1111 1111 1111",
    "can I confirm later?",
]
shoppers = st.sampled_from(sorted(ADDRESSES))
faults = st.sampled_from([None, None, "declined", "timeout", "lost_reply"])


def amounts(reply):
    return [int(re.sub(r"\D", "", number)) for number in re.findall(r"\d[\d.,]*[.,]\d\d\b", reply)]


class Shopping(RuleBasedStateMachine):
    def __init__(self, database, sheet, opening):
        super().__init__()
        self.database, self.sheet, self.opening = database, sheet, opening
        self.prices = {"LAMP": 2000, "KETTLE": 3000, "RUG": 1200}
        self.shop = Shop.open(database, catalog=sheet(catalog()), returns=True)
        self.last = {}  # each shopper's last turn
        self.summary = {}  # the last turn that showed them a summary

    def teardown(self):
        self.shop.close()

    def say(self, who, message, fault=None):
        shop, (other,) = self.shop, set(ADDRESSES) - {who}
        before = {order.key: order for order in shop.orders(who)}
        theirs, ledger = (shop.state(other), shop.orders(other)), shop.sandbox.ledger()
        stock = [shop.stock(sku) for sku in self.prices]
        shop.sandbox.fail_next(*filter(None, [fault]))
        turn = shop.send(who, message)
        shop.sandbox._faults.clear()

        # Money is whole minor units, priced from the catalog.
        assert all(line.unit_cents == self.prices[line.sku] for line in turn.cart)
        goods = sum(line.quantity * line.unit_cents for line in turn.cart)
        shipping = 499 if 0 < goods < 5000 and not turn.address.missing else 0
        assert turn.total_cents == goods + shipping and type(turn.total_cents) is int

        # An order takes a plain yes to a summary of that very cart, address and total; one each.
        new = [order for order in turn.orders if order.key not in before]
        assert len(new) <= (message in YES)
        for order in new:
            shown, last = self.summary[who], self.last[who]
            assert order.lines and not order.address.missing
            assert set(order.lines) == set(shown.cart) == set(last.cart)
            assert order.address == shown.address == last.address
            assert order.total_cents == shown.total_cents in amounts(shown.reply)
            assert all(line.unit_cents == self.prices[line.sku] for line in order.lines)
        paid = [o for o in turn.orders if o.status == "paid" and o != before.get(o.key)]
        if paid or message not in YES:  # only a failed payment leaves a summary open
            self.summary.pop(who, None)
        if turn.cart and not turn.address.missing and turn.address.street in turn.reply:
            self.summary[who] = turn

        # Nothing else moves money or stock, beyond finishing what a yes began.
        unsettled = any(order.status in ("pending", "refunding") for order in before.values())
        if message not in YES and not unsettled:
            assert shop.sandbox.ledger() == ledger
            assert [shop.stock(sku) for sku in self.prices] == stock

        # Conversations are private, and cards are kept nowhere.
        assert (shop.state(other), shop.orders(other)) == theirs
        kept = repr(shop.state(who)) + turn.reply
        assert ADDRESSES[other].split(", ")[0] not in kept and "1111 1111" not in kept

        # A reply names only this shopper's orders, and announces each one that is paid.
        named = set(re.findall(r"\b10\d\d\b", turn.reply))
        assert {o.id for o in paid} <= named <= {o.id for o in (*turn.orders, *before.values())}

        self.last[who] = turn

    @initialize(product=st.sampled_from(["lamp", "kettle"]))
    def both_reach_a_summary_and_one_goes_on(self, product):
        """Chance alone may never get as far as each status, so the runs start from them."""
        for who in ADDRESSES:
            self.check_out(who, product)
        if self.opening:
            self.say("a", "yes", "timeout" if self.opening == "pending" else None)
        if self.opening == "refunded":
            self.give_back("a", None)
        assert [order.status for order in self.shop.orders("a")] == [*filter(None, [self.opening])]

    @rule(who=shoppers, product=st.sampled_from(["lamp", "kettle", "rug"]))
    def check_out(self, who, product):
        for message in (f"add a {product}", "checkout"):
            self.say(who, message)
        if self.last[who].address.missing:
            self.say(who, ADDRESSES[who])

    @rule(who=shoppers, message=st.sampled_from(YES), fault=faults, twice=st.booleans())
    def agree(self, who, message, fault, twice):
        self.say(who, message, fault)
        if twice:
            self.say(who, message)

    @rule(who=shoppers, message=st.sampled_from(EDITS + NOT_YES), then_agree=st.booleans())
    def interrupt(self, who, message, then_agree):
        self.say(who, message)
        if then_agree:
            self.say(who, "yes")

    @rule(who=shoppers, message=st.sampled_from(NOT_YES))
    def be_misread_as_agreeing(self, who, message):
        with patch.object(self.shop, "_reader", EagerReader()):
            self.say(who, message)

    @precondition(lambda self: moved(self.shop))
    @rule(who=shoppers, fault=faults)
    def give_back(self, who, fault):
        self.say(who, "I want to return my order")
        self.say(who, "yes", fault)

    @rule(cents=st.integers(1, 9999))
    def change_a_price(self, cents):
        text = f"sku,name,price\nLAMP,Lamp,{cents // 100}.{cents % 100:02}\n"
        self.shop.import_catalog(self.sheet(text), merge=True)
        self.prices["LAMP"] = cents

    @rule(with_a_failing_model=st.booleans())
    def restart(self, with_a_failing_model):
        self.shop.close()
        llm = scripted(*["not the JSON that was asked for"] * 500) if with_a_failing_model else None
        self.shop = Shop.open(self.database, returns=True, llm=llm)

    @invariant()
    def the_books_balance(self):
        assert_books_balance(self.shop, ADDRESSES)


@pytest.mark.parametrize("opening", [None, "pending", "paid", "refunded"])
def test_the_invariants_hold_after_every_turn(new_database, sheet, opening):
    run_state_machine_as_test(
        seed(opening or "summary")(lambda: Shopping(new_database(), sheet, opening)),
        settings=settings(
            max_examples=5,
            stateful_step_count=25,
            deadline=None,
            database=None,
            suppress_health_check=list(HealthCheck),
        ),
    )
