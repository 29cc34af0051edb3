import re
from html import unescape

import ipywidgets as ui
import pytest

from patterns.course.panels.chat import MAX_EXCHANGES, ShopChat, history, kept
from patterns.course.views.shop import cart_view, changes, path_view
from patterns.shop import Shop

TO_THE_SUMMARY = ["add a clear case", "checkout", "Ann Lee, 5 Main St, Boston 02108"]


@pytest.fixture
def shop(tmp_path):
    with Shop.open(tmp_path / "shop.db") as shop:
        yield shop


def parts(widget):
    return [widget, *(part for child in getattr(widget, "children", ()) for part in parts(child))]


def markup(chat):
    return "".join(part.value for part in parts(chat) if isinstance(part, ui.HTML))


def text(html):
    return unescape(re.sub("<[^>]+>", "", html))


def said(chat, who="shopper"):
    return list(
        map(text, re.findall(rf'class="said-by-{who}"[^>]*>(.*?)</div>', markup(chat), re.S))
    )


def press(chat, label):
    [button] = [p for p in parts(chat) if isinstance(p, ui.Button) and p.description == label]
    button.click()


def enter(chat, *messages):
    for message in messages:
        chat.box.value = message
        chat.box.value = message + "\n"


@pytest.mark.parametrize(
    ("values", "sent", "left"),
    [
        (["h", "hi"], [], "hi"),
        (["h", "hi there\n"], ["hi there"], ""),  # a busy kernel hears only some of the keys
        (["yes but no", "yes\n but no"], ["yes but no"], ""),
        (["hello", "hel\nlo"], ["hello"], ""),
        (["Ann Lee\n5 Main St\n"], ["Ann Lee, 5 Main St"], ""),
        (["hi\n", "hi\nad"], ["hi"], "ad"),  # typed before the box was cleared
        (["hi\n", "hi\nad", "hi\nadd"], ["hi"], "add"),
        (["hi\n", "hi\nad", "hi\nadd it\n"], ["hi", "add it"], ""),
        (["hi\n", "hi\n"], ["hi", "hi"], ""),
        ([" ", " \n"], [], ""),
    ],
)
def test_enter_sends_the_whole_message_once(shop, values, sent, left):
    chat = ShopChat(shop)
    for value in values:
        chat.box.value = value
    assert (said(chat), chat.box.value) == (sent, left)


def test_a_turn_shows_the_cart_the_path_and_the_change(shop):
    chat = ShopChat(shop, suggestions=["hi, add 3 clear cases"])
    press(chat, "hi, add 3 clear cases")
    shown = text(markup(chat))
    for expected in "3 × Clear Case €44.97", "Discount -€4.50", "Total €40.47", "cart.CASE-CLR 3":
        assert expected in shown
    assert "The path: analyze_intent, handle_greeting, analyze_intent, add_to_cart" in markup(chat)


def test_the_carts_total_is_the_turns(shop):
    for message in TO_THE_SUMMARY:
        total = shop.settings.money(shop.send("ann", message).total_cents, "en")
        assert f"Total {total}" in text(cart_view(shop, "ann").markup)


def test_a_new_chat_on_the_same_database_carries_on(shop, tmp_path):
    chat = ShopChat(shop)
    enter(chat, "hi, looking for an iphone", *TO_THE_SUMMARY)
    shop.close()
    with Shop.open(tmp_path / "shop.db") as reopened:
        again = ShopChat(reopened)
        assert (said(again), said(again, "shop")) == (said(chat), said(chat, "shop"))
        enter(again, "yes", "yes")
        assert len(reopened.orders(again.conversation)) == 1
        assert "Order 1001: paid €19.98" in text(markup(again))


def test_a_yes_in_a_chat_that_missed_the_last_summary_buys_nothing(shop):
    stale = ShopChat(shop)
    enter(stale, *TO_THE_SUMMARY)
    enter(ShopChat(shop), "add a mini tripod")
    enter(stale, "yes")
    assert shop.orders("chat-1") == ()


def test_a_yes_in_a_chat_that_has_seen_nothing_buys_nothing(shop):
    empty = ShopChat(shop)
    enter(ShopChat(shop), *TO_THE_SUMMARY)
    enter(empty, "yes")
    assert shop.orders("chat-1") == ()


def test_a_new_conversation_starts_empty_and_is_the_one_reopened(shop):
    chat = ShopChat(shop)
    enter(chat, "add a clear case")
    press(chat, "New conversation")
    press(chat, "New conversation")
    assert said(chat) == [] and "Clear Case" not in markup(chat)
    enter(chat, "hola")
    assert said(ShopChat(shop)) == ["hola"]


def test_a_message_that_is_refused_is_explained_and_kept(shop):
    chat = ShopChat(shop)
    enter(chat, "x" * 2001)
    assert "over the limit" in markup(chat) and len(chat.box.value) == 2001
    enter(chat, "hi")
    assert "over the limit" not in markup(chat) and said(chat) == ["hi"]


def test_markup_stays_text_and_cards_are_not_shown(tmp_path):
    sheet = tmp_path / "products.csv"
    sheet.write_text("SKU,Name,Price\n<u>1,Mug <script>,5\n", encoding="utf-8")
    with Shop.open(catalog=sheet) as shop:
        chat = ShopChat(shop)
        enter(chat, "<marquee> 4242 4242 4242 4242", "add a mug")
        assert "cart.<u>1" in text(markup(chat)) and said(chat)[0] == "<marquee> [card]"
        assert not re.search("<(script|marquee|u)>|4242", markup(chat))


def test_the_still_saved_in_a_notebook_holds_nobodys_address(shop):
    empty = ShopChat(shop)._repr_mimebundle_()["text/html"]
    enter(ShopChat(shop), *TO_THE_SUMMARY)
    assert ShopChat(shop)._repr_mimebundle_()["text/html"] == empty


def test_a_long_conversation_shows_only_its_end_in_whole_exchanges(shop):
    chat = ShopChat(shop)
    enter(chat, *["hi, is there a warranty?"] * (MAX_EXCHANGES + 1), "hola, ¿cuánto llevo?")
    assert len(said(chat)) == MAX_EXCHANGES
    assert said(ShopChat(shop), "shop") == said(chat, "shop")
    assert history(shop, "nobody")[0] == []


def test_changes_lists_what_was_added_altered_and_removed():
    before = {"cart": {"A": 1, "B": 1, "C": 1}, "reply": "x", "phase": "summary"}
    after = {"cart": {"A": 1, "B": 2, "D": 1}, "reply": "y", "phase": "summary", "focus": []}
    assert changes(before, after) == {"cart.B": (1, 2), "cart.C": (1, None), "cart.D": (None, 1)}


def test_the_path_is_drawn_from_the_graph_and_numbered_in_order():
    with Shop.open(returns=True) as shop:
        svg = path_view(shop, ["add_to_cart", "handle_checkout", "add_to_cart"]).data
    lit = text(re.sub(r"<g opacity.*?</g>|<title>.*?</title>", "", svg))
    assert lit.split() == ["analyze_intent", "1,", "3.", "add_to_cart", "2.", "handle_checkout"]
    assert "handle_return" in svg


def test_an_unattended_run_leaves_no_file_beside_the_notebook(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    kept("my_shop/shop.db").touch()
    assert list(tmp_path.iterdir()) == []


def test_a_catalog_in_dollars_opens_and_loading_another_keeps_the_talk(tmp_path, monkeypatch):
    monkeypatch.setattr("patterns.course.panels.chat.kept", lambda name: tmp_path / "shop.db")
    sheet = tmp_path / "products.csv"
    for rows in "Mug,$9.00", "Mug,$9.00\nTeapot,$20.00", "Mug,ask":
        sheet.write_text(f"name,price\n{rows}\n", encoding="utf-8")
        chat = ShopChat.selling(sheet)
        said = chat._fault.value
        chat.send("add a mug")
        chat.shop.close()
    assert "Not loaded" in said
    assert "27.00" in chat._log.value and "€" not in chat._log.value
    assert chat._log.value.count("add a mug") == 3
