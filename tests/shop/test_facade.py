import sqlite3
import threading
from contextlib import closing
from pathlib import Path

import pytest
from sqlalchemy import text

from patterns.shop import Address, Busy, Settings, Shop
from patterns.shop.nodes import Specialist
from patterns.shop.store import Database, database
from patterns.testing import api_error, scripted
from tests.shop.buying import HOME, EagerReader, catalog, moved, reach_summary


def run_sql(location, statement):
    with closing(Database.at(location)) as opened, opened.engine.begin() as db:
        result = db.execute(text(statement))
        return result.all() if result.returns_rows else None


def test_a_turn_shows_where_the_conversation_stands(open_shop, sheet):
    shop = open_shop(catalog=sheet(catalog()))
    turn = shop.send("a", "hello, add 2 lamps")
    assert turn.nodes == ("analyze_intent", "handle_greeting", "analyze_intent", "add_to_cart")
    assert [(line.sku, line.quantity, line.unit_cents) for line in turn.cart] == [("LAMP", 2, 2000)]
    assert (turn.total_cents, turn.address, turn.orders) == (4000, Address(), ())
    assert shop.state("a")["cart"] == {"LAMP": 2} and shop.state("b") == {}


def test_a_price_change_across_a_restart_needs_a_new_yes(open_shop, sheet):
    with open_shop(catalog=sheet(catalog())) as shop:
        assert reach_summary(shop, "a").total_cents == 2499
    shop = open_shop(catalog="is not read.csv")
    open_shop().import_catalog(sheet(catalog(lamp="25.00")))
    turn = shop.send("a", "yes")
    assert (turn.orders, turn.address, turn.total_cents) == ((), HOME, 2999)
    assert [order.total_cents for order in shop.send("a", "yes").orders] == moved(shop) == [2999]


def test_a_yes_to_an_older_turn_does_not_buy(open_shop, sheet):
    shop = open_shop(catalog=sheet(catalog()))
    seen = reach_summary(shop, "a")
    shop.import_catalog(sheet(catalog(lamp="25.00")))
    for _ in ("a click", "and its double"):
        turn = shop.send("a", "yes", reply_to=seen.id)
        assert not turn.orders
    assert shop.send("a", "yes", reply_to=turn.id).orders


def test_no_reader_can_consent_for_the_shopper(open_shop, sheet):
    reach_summary(open_shop(catalog=sheet(catalog())), "a")
    shop = open_shop(reader=EagerReader())
    for message in ("is there a warranty?", "yes if it's discounted", "no lo confirmes", ""):
        assert not shop.send("a", message).orders
    assert shop.send("a", "yes").orders


def test_a_turn_that_raised_is_not_run_again(open_shop, sheet):
    calls = []

    def broken(state, shop):
        calls.append(state["request"])
        raise ZeroDivisionError

    mine = Specialist("broken", broken, serves=("policy",))
    shop = open_shop(catalog=sheet(catalog()), specialists=[mine])
    reach_summary(shop, "a")
    with pytest.raises(ZeroDivisionError):
        shop.send("a", "add a rug. is there a warranty?")
    turn = shop.send("a", "yes")
    assert (len(calls), turn.orders, turn.total_cents) == (1, (), 3699)
    assert shop.send("a", "yes").orders[0].total_cents == 3699


def test_a_summary_that_was_saved_but_never_sent_cannot_be_confirmed(open_shop, sheet):
    shop = open_shop(catalog=sheet(catalog()))
    reach_summary(shop, "a")
    shop.import_catalog(sheet(catalog(lamp="25.00")))
    dying = open_shop(reader=EagerReader({"kind": "thanks"}))
    run = dying._run
    dying._run = lambda text, *rest: run(text, *rest) if text else 1 / 0
    with pytest.raises(ZeroDivisionError):  # between the message's two passes
        dying.send("a", "yes, thanks")
    assert shop.state("a")["summary"]["total_cents"] == 2999
    assert not shop.send("a", "yes").orders and shop.send("a", "yes").orders


def test_an_import_replaces_or_merges(open_shop, sheet):
    shop = open_shop(catalog=sheet(catalog()))
    shop.import_catalog(sheet("sku,name,price\nLAMP,Lamp,9\nV,Vase,3\n"), merge=True)
    assert [shop.stock(sku) for sku in ("LAMP", "RUG", "V", "?")] == [5, 9, None, 0]
    assert shop.catalog.variant("LAMP").price_cents == 900
    report = shop.import_catalog(sheet("sku,name,price,stock\nV,Vase,3,2\n"))
    assert (report.products, report.variants, report.withdrawn) == (1, 1, 3)
    assert [product.title for product in shop.catalog.products] == ["Vase"]
    assert (shop.stock("V"), shop.stock("RUG")) == (2, 0)


def test_a_failed_import_changes_nothing(open_shop, sheet, monkeypatch):
    shop = open_shop(catalog=sheet(catalog()))
    before = shop.catalog.products
    with pytest.raises(ValueError, match="row 3"):
        shop.import_catalog(sheet("sku,name,price\nLAMP,Lamp,9\nV,Vase,ask\n"))
    monkeypatch.setattr("patterns.shop.store.store._counts", lambda *arguments: 1 / 0)
    with pytest.raises(ZeroDivisionError):  # half way through the writing
        shop.import_catalog(sheet("sku,name,price\nLAMP,Lamp,9\n"))
    assert open_shop().catalog.products == before


def test_a_bad_catalog_leaves_no_file(tmp_path, sheet):
    path = sheet("name,price\nVase,ask\n")
    with pytest.raises(ValueError, match="row 2"):
        Shop.open(tmp_path / "shop.db", catalog=path)
    assert list(tmp_path.iterdir()) == [path]


def test_a_creation_cut_short_counts_as_none(open_shop, sheet, monkeypatch):
    with monkeypatch.context() as patch, pytest.raises(ZeroDivisionError):
        patch.setattr("patterns.shop.store.store._counts", lambda *arguments: 1 / 0)
        open_shop()
    assert open_shop(catalog=sheet(catalog())).stock("LAMP") == 5


def test_settings_are_stored_and_the_currency_stays(open_shop, sheet):
    shop = open_shop(catalog=sheet("name,price\nVase,$3\n"))
    assert (shop.settings.currency, shop.settings.promotions) == ("USD", ())
    mine = Settings(currency="USD", shipping=[{"cents": 123}])
    open_shop(settings=mine)
    assert shop.settings == open_shop().settings == mine
    with pytest.raises(ValueError, match="are in USD, and the settings say EUR"):
        open_shop(settings=Settings())


def test_a_newer_format_is_refused(open_shop, shop_database):
    open_shop().close()
    run_sql(shop_database, "UPDATE shop SET format = 3")
    with pytest.raises(ValueError, match="format 3"):
        open_shop(settings=Settings())
    assert run_sql(shop_database, "SELECT format, revision FROM shop") == [(3, 1)]


def test_another_programs_database_is_refused(open_shop, shop_database):
    run_sql(shop_database, "CREATE TABLE shop (name TEXT)")
    with pytest.raises(ValueError, match="something other than a shop"):
        open_shop()


def test_a_foreign_file_is_left_untouched(tmp_path):
    with closing(sqlite3.connect(tmp_path / "notes.db")) as db:
        db.execute("CREATE TABLE notes (text)")
    (tmp_path / "products.csv").write_text(catalog(), encoding="utf-8")
    before = {path: path.read_bytes() for path in tmp_path.iterdir()}
    for path in [*before, tmp_path, tmp_path / "no" / "folder.db", "mysql://localhost/shop"]:
        with pytest.raises(ValueError, match="can't open|other than a shop|not mysql"):
            Shop.open(path)
    assert {path: path.read_bytes() for path in tmp_path.iterdir()} == before


def test_a_malformed_url_does_not_show_its_password():
    with pytest.raises(ValueError, match="^write the URL as") as refusal:
        Shop.open("postgresql://shop:secret")
    assert "secret" not in str(refusal.value)


def test_a_throwaway_shop_leaves_nothing():
    with Shop.open() as shop:
        folder = Path(shop._store.database.engine.url.database).parent
        assert shop.send("a", "hola").reply and folder.exists()
    assert not folder.exists()
    with pytest.raises(ValueError, match="closed"):
        shop.send("a", "hola")


def test_limits(shop):
    for conversation, message in [("a", "x" * 2001), ("a", None), ("", "hi"), ("a\0", "hi")]:
        with pytest.raises(ValueError, match="2,000 characters|is text|1 to 200"):
            shop.send(conversation, message)
    assert shop.state("a") == {}
    for message in ("x" * 2000, "1 " * 1000, "", "\0\ud800"):
        assert shop.send("a", message).reply


def test_hostile_text_stays_text(open_shop, sheet):
    name = "Lamp'); DROP TABLE orders; -- %s :x {0}"
    shop = open_shop(catalog=sheet(f'sku,name,price,stock\n"A\' OR 1=1","{name}",5,2\nB,Rug,1,2\n'))
    who = "../'; DELETE FROM stock; --"
    reach_summary(shop, who)
    turn = shop.send(who, "yes")
    assert turn.orders[0].lines[0].title == name and name in turn.reply
    assert (shop.stock("A' OR 1=1"), shop.stock("B")) == (1, 2)


def test_a_card_reaches_no_checkpoint_model_or_log(open_shop, caplog):
    caplog.set_level("DEBUG")
    llm = scripted(lambda request: api_error(529))
    shop = open_shop(llm=llm)
    shop.send("a", "my card is 4111 1111 1111 1111, add a clear case")
    assert "[card]" in repr(llm.requests) and "1111 1111" not in repr(llm.requests) + caplog.text
    saved = repr(
        [(c.checkpoint["channel_values"], c.pending_writes) for c in shop._saver.list(None)]
    )
    assert "[card]" in saved and "1111 1111" not in saved


def test_abandoned_payments_are_settled_and_the_shopper_is_still_told(open_shop, sheet):
    shop = open_shop(catalog=sheet(catalog()))
    for who, fault in (("a", "timeout"), ("b", "lost_reply")):
        reach_summary(shop, who)
        shop.sandbox.fail_next(fault)
        assert shop.send(who, "yes").orders[0].status == "pending"
    assert shop.settle_payments() == ()
    assert (shop.orders("a"), shop.stock("LAMP"), moved(shop)) == ((), 4, [2499])
    turn = shop.send("b", "hello")
    assert turn.orders[0].id in turn.reply and not turn.cart


def test_a_stuck_conversation_blocks_only_itself(open_shop, sheet, monkeypatch):
    charging, release = threading.Event(), threading.Event()

    class Slow:
        def charge(self, key, cents, currency, conversation):
            charging.set()
            return release.wait(60)

    shop, other = open_shop(catalog=sheet(catalog()), gateway=Slow()), open_shop()
    reach_summary(shop, "a")
    paying = threading.Thread(target=shop.send, args=("a", "yes"))
    paying.start()
    try:
        assert charging.wait(60)
        monkeypatch.setattr(database, "WAIT_SECONDS", 0.05)
        for same_or_other in (shop, other):
            with pytest.raises(Busy):
                same_or_other.send("a", "hello")
        assert shop.send("b", "add a rug").cart
    finally:
        release.set()
        paying.join()
    assert other.orders("a")[0].status == "paid"
