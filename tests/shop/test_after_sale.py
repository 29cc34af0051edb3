"""After the sale: each change needs a yes and happens once. And what the owner can do."""

import csv
import json
import sqlite3
import time
from contextlib import closing
from pathlib import Path

import pytest
from sqlalchemy import create_engine, make_url
from sqlalchemy.exc import OperationalError
from typer.testing import CliRunner

from patterns.cli import app
from patterns.shop import Busy, Shop
from patterns.shop.store import database
from tests.shop.buying import catalog, moved, reach_summary
from tests.shop.conftest import POSTGRES

DAY = 86_400


@pytest.fixture
def sold(open_shop):
    """Order 1001 holds a tripod and three cases, which have 10% off: 21.99 + 40.47."""
    shop = open_shop(returns=True)
    say(shop, "add a tripod and 3 clear cases", "checkout", "Ana Ruiz, 5 Main St, Boston, 02108")
    assert say(shop, "yes").orders[0].total_cents == 6246
    return shop


@pytest.fixture
def owner(shop_database):
    def run(*arguments):
        return CliRunner().invoke(app, ["shop", *arguments, "--database", shop_database])

    return run


def say(shop, *messages):
    return [shop.send("ana", message) for message in messages][-1]


def test_lines_are_returned_at_what_was_paid_for_them(sold):
    cases = sold.stock("CASE-CLR")
    say(sold, "return one case", "yes", "yes")
    assert (moved(sold, "refund"), sold.stock("CASE-CLR")) == ([1349], cases + 1)
    say(sold, "return just the tripod", "will you refund me?", "yes", "return the tripod", "yes")
    assert moved(sold, "refund") == [1349, 2199]
    turn = say(sold, "return my order", "yes")
    assert (sum(moved(sold, "refund")), turn.orders[0].status) == (6246, "refunded")
    assert sold.stock("CASE-CLR") == cases + 3


@pytest.mark.parametrize("fault", ["timeout", "lost_reply"])
def test_an_interrupted_return_is_finished_once(sold, fault):
    tripods = sold.stock("TRIPOD")
    say(sold, "return the tripod")
    sold.sandbox.fail_next(fault)
    turn = say(sold, "yes", "yes", "yes")
    assert (moved(sold, "refund"), turn.orders[0].status) == ([2199], "paid")
    assert sold.stock("TRIPOD") == tripods + 1


@pytest.mark.parametrize(
    "messages",
    [["return the headphones"], ["return order 1077"], ["return my order", "cancel that"]],
)
def test_nothing_else_is_refunded(sold, messages):
    say(sold, *messages, "yes")
    assert moved(sold, "refund") == []


def test_it_means_the_line_that_was_just_named(sold):
    say(sold, "I don't need the tripod, can I send it back?", "yes")
    assert moved(sold, "refund") == [2199]


def test_a_return_keeps_to_the_policys_days(sold, monkeypatch):
    now = time.time()
    monkeypatch.setattr(time, "time", lambda: now + 30 * DAY)
    assert "Shall I return" in say(sold, "return my order").reply
    monkeypatch.setattr(time, "time", lambda: now + 366 * DAY)
    assert "30 days" in say(sold, "no", "return my order").reply
    say(sold, "yes")
    assert moved(sold, "refund") == []


def test_a_gateway_that_refunds_only_whole_charges_is_never_asked_for_part(sold, open_shop):
    class Whole:
        charge, look_up, refund = sold.sandbox.charge, sold.sandbox.look_up, sold.sandbox.refund

    shop = open_shop(returns=True, gateway=Whole())
    assert "only return all" in say(shop, "return the tripod").reply
    say(shop, "yes", "return my order", "yes")
    assert moved(sold, "refund") == [6246]


def test_an_address_changes_after_a_yes(sold):
    turn = say(sold, "me equivoqué, mándalo a calle Colón 8, 46004 Valencia")
    assert (turn.orders[0].address.city, "Anotado" in turn.reply) == ("Boston", False)
    assert say(sold, "sí").orders[0].address.city == "Valencia"


def test_an_order_is_cancelled_before_dispatch(sold):
    assert "not dispatched" in say(sold, "where is my order?").reply
    assert say(sold, "cancel my order", "yes, cancel it").orders[0].status == "refunded"


@pytest.mark.parametrize("wish", ["cancel my order", "send it to 9 Oak Ave, Dayton 45402"])
def test_an_order_that_leaves_before_the_yes_stays_as_it_is(sold, owner, wish):
    say(sold, wish)
    assert owner("dispatch", "1001").exit_code == 0
    assert "left" in say(sold, "yes").reply
    (order,) = say(sold, wish, "yes").orders
    assert (order.status, order.address.city) == ("paid", "Boston")
    assert "dispatched on" in say(sold, "has my order shipped?").reply


def test_the_owner_lists_and_dispatches(sold, owner):
    assert "5 Main St" in owner("orders", "--waiting").output
    assert "1002 doesn't exist" in owner("dispatch", "1001", "1002").output
    assert "1001" in owner("orders", "--waiting").output
    owner("dispatch", "1001")
    assert owner("orders", "--waiting").output == "No orders are waiting.\n"


def test_a_shoppers_text_stays_text_in_the_csv(shop, owner, tmp_path):
    for message in (
        "add a tripod",
        "checkout",
        "Ana Ruiz, 5 Main St, Boston, 02108, +34 600 111 222",
        "yes",
    ):
        shop.send("=1+1", message)
    owner("orders", "--csv", str(tmp_path / "orders.csv"))
    with open(tmp_path / "orders.csv", encoding="utf-8-sig", newline="") as file:
        (row,) = csv.DictReader(file)
    cells = [row[name] for name in ("conversation", "postal_code", "phone", "order_total")]
    assert cells == ["'=1+1", "'02108", "'+34 600 111 222", "26.98"]


def test_a_shoppers_data_is_exported_and_erased(sold, owner, shop_database):
    sold.send("bob", "add a tripod")
    kept = json.loads(owner("export", "ana").output)
    assert kept["orders"][0]["address"]["name"] == "Ana Ruiz"
    assert "Main St" in json.dumps(kept["checkpoints"])
    assert "still needs its address" in owner("erase", "ana", "--yes").output
    owner("dispatch", "1001")
    assert owner("erase", "ana", "--yes").exit_code == 0
    assert (sold.state("ana"), sold.orders("ana"), bool(sold.state("bob"))) == ({}, (), True)
    listed = owner("orders").output
    assert "€62.46" in listed and "Ruiz" not in listed
    for file in () if POSTGRES else Path(shop_database).parent.glob("*.db*"):
        assert file.is_dir() or b"Ruiz" not in file.read_bytes()


def test_an_expired_shopper_keeps_their_orders_and_can_buy_again(sold, owner, monkeypatch):
    assert "deleted: 0" in owner("expire", "--days", "30").output
    now = time.time()
    with monkeypatch.context() as later:
        later.setattr(time, "time", lambda: now + 31 * DAY)
        assert "deleted: 1" in owner("expire", "--days", "30").output
    assert sold.state("ana") == {}
    reach_summary(sold, "ana", "tripod")
    assert [order.total_cents for order in say(sold, "yes").orders] == [6246, 2698]


def test_a_released_unit_that_a_count_found_missing_stays_missing(open_shop, sheet):
    shop = open_shop(catalog=sheet(catalog()))
    reach_summary(shop, "ana", "kettle")
    shop.sandbox.fail_next("timeout")
    say(shop, "yes")
    shop.import_catalog(sheet(catalog().replace("30.00,1", "30.00,0")))
    assert (shop.settle_payments(), shop.stock("KETTLE")) == ((), 0)


def test_a_locked_database_is_busy_and_a_read_only_one_says_so(tmp_path, monkeypatch):
    monkeypatch.setattr(database, "WAIT_SECONDS", 0.05)
    with Shop.open(tmp_path / "shop.db") as shop:
        with closing(sqlite3.connect(tmp_path / "shop.db")) as other:
            other.execute("BEGIN IMMEDIATE")
            with pytest.raises(Busy, match="locked"):
                say(shop, "add a tripod")
        assert len(say(shop, "add a tripod").cart) == 1
        shop.graph.checkpointer.conn.execute("PRAGMA query_only=ON")
        with pytest.raises(OSError, match="readonly"):
            say(shop, "hello")


def test_trouble_after_a_charge_names_the_paid_order(shop, open_shop, monkeypatch):
    def lost(self):
        raise OperationalError("UPDATE", {}, sqlite3.OperationalError("disk is full"))

    class Unlucky:
        look_up = shop.sandbox.look_up

        def charge(self, *details):
            charged = shop.sandbox.charge(*details)
            for kind in database.SQLite, database.Postgres:
                monkeypatch.setattr(kind, "writing", lost)
            return charged

    reach_summary(shop, "ana", "tripod")
    with pytest.raises(OSError, match="disk is full. Order 1001 has been paid"):
        say(open_shop(gateway=Unlucky()), "yes")
    monkeypatch.undo()
    assert "1001 is confirmed" in say(shop, "yes").reply
    assert moved(shop) == [2698]


@pytest.mark.skipif(not POSTGRES, reason="needs scripts/postgres")
def test_losing_every_connection_during_a_charge_loses_no_order(shop, open_shop, shop_database):
    class Restarting:
        def charge(self, *details):
            server = create_engine(make_url(shop_database).set(drivername="postgresql+psycopg"))
            charged = shop.sandbox.charge(*details)
            with server.connect() as db:
                db.exec_driver_sql(
                    "SELECT pg_terminate_backend(pid) FROM pg_stat_activity"
                    " WHERE datname = current_database() AND pid <> pg_backend_pid()"
                )
            server.dispose()
            return charged

    reach_summary(shop, "ana", "tripod")
    assert say(open_shop(gateway=Restarting()), "yes").orders[0].status == "paid"


def test_a_database_of_format_1_opens_whole(shop_database, open_shop):
    """That release wrote both files: one order paid, and a summary that awaits its yes."""
    old = Path(__file__).parents[1] / "formats/1"
    if POSTGRES:
        import psycopg

        with psycopg.connect(shop_database) as db:
            db.execute((old / "shop.postgres.sql").read_text(encoding="utf-8"))
    else:
        Path(shop_database).write_bytes((old / "shop.sqlite").read_bytes())
    shop = open_shop(returns=True)
    turn = say(shop, "yes")
    assert [(o.status, o.total_cents) for o in turn.orders] == [("paid", 1399), ("paid", 2299)]
    assert (turn.address.name, shop.stock("MUG-R"), shop.stock("MUG-B")) == ("Ana Ruiz", 4, 3)
    assert say(open_shop(returns=True), "return order 1001", "yes").orders[0].status == "refunded"
