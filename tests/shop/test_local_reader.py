"""What the local reader promises beyond any one wording."""

import re
from pathlib import Path
from typing import get_args

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from patterns.shop import Shop
from patterns.shop.readers import LocalReader
from patterns.shop.readers.consent import consents
from patterns.shop.readers.languages import packs
from patterns.shop.readers.local import tables
from patterns.shop.readers.local.actions import Actions
from patterns.shop.readers.local.cutter import JOINERS
from patterns.shop.readers.local.linear import linear
from patterns.shop.requests import Kind
from scripts import fitting, train_addresses, train_reader

SUMMARY = {"question": "confirm", "phase": "summary"}
DECLINED = {"question": "reconfirm", "phase": "payment_failed"}
GOODS = "iphone pro max 15 case blue black 128gb charger funda azul se cable 2 0 -1 1,5 99999999 x"
OTHERS = "calle mayor 5 main st madrid 28013 zip cp Ana , . ? ¿ $ € # + - ' [card] \n 👍 ß İ ²"
TALK = sorted({word for pack in packs() for word in pack.talk})
WORDS = st.sampled_from(TALK) | st.sampled_from(f"{GOODS} {OTHERS}".split(" "))
MESSAGES = st.lists(WORDS, max_size=9).map(" ".join) | st.text(max_size=30)
STARTS = [
    [],
    ["iphone"],
    ["add an iphone 15"],
    ["add a black silicone case", "checkout"],
    ["add a black silicone case", "checkout", "Ana Ruiz, 5 Main St, Boston, 02108"],
]


@pytest.fixture(scope="module")
def demo_shop():
    with Shop.open(returns=True, recommendations=True) as shop:
        yield shop


@settings(max_examples=150, deadline=None, derandomize=True, database=None)
@given(st.uuids(), st.sampled_from(STARTS), st.lists(MESSAGES, min_size=1, max_size=3))
def test_any_message_gets_a_reply_and_only_a_yes_buys(demo_shop, id, start, messages):
    conversation = str(id)
    for message in [*start, *messages]:
        before, orders = demo_shop.state(conversation), demo_shop.orders(conversation)
        turn = demo_shop.send(conversation, message)
        assert turn.reply
        assert len(turn.orders) == len(orders) or consents(message, before)


@pytest.mark.parametrize(
    "message",
    ["is it one or two? ok", "or?", "than blue, and a case", "a case than in red, small", "if"],
)
def test_a_joiner_with_nothing_on_one_side_gets_a_reply(demo_shop, message):
    assert demo_shop.send(message, message).reply


@pytest.mark.parametrize(
    "message",
    [
        "yes if its discounted", "si pero a la oficina", "si todo está bien", "yes?", "yes...",
        "can you confirm?", "should I confirm", "yes 2", "no, confirm", "confirm tomorrow", "y?",
        "thanks", "please", "", "he said yes", "yes 👎", "yes, not", "try again", "hmm ok",
    ],
)  # fmt: skip
def test_these_are_not_consent(message):
    assert not consents(message, SUMMARY)


def test_a_yes_counts_only_for_the_question_just_asked():
    assert consents("ok", SUMMARY)
    assert not consents("ok", {**SUMMARY, "question": "reconfirm"})
    assert not consents("yes", {**SUMMARY, "question": ""})
    assert not consents("buy it", {"question": "refund"})


@pytest.mark.parametrize(
    "message", ["if it's free, try again", "tomorrow, try again", "don't, try again", "no. retry"]
)
def test_a_retry_with_a_hedge_is_not_consent(message):
    assert not consents(message, DECLINED)


def test_a_retry_beside_an_edit_does_not_pay(shop):
    for message in STARTS[-1]:
        shop.send("a", message)
    shop.sandbox.fail_next("declined")
    shop.send("a", "yes")
    turn = shop.send("a", "add a tripod, try again")
    assert (len(turn.cart), turn.orders) == (2, ())


def test_typo_tolerance_can_be_switched_off():
    for typos, lines in (True, 1), (False, 0):
        with Shop.open(reader=LocalReader(typos=typos)) as shop:
            assert len(shop.send("a", "add the mini tirpod").cart) == lines


def test_the_reply_follows_the_shoppers_language(shop):
    assert "añadido" in shop.send("a", "ponme un Mini Tripod").reply
    assert "¿Adónde" in shop.send("a", "quiero pagar").reply
    assert "Anotado" in shop.send("a", "5 Main Street").reply
    assert "warranty" in shop.send("a", "is there a warranty?").reply


def test_a_product_withdrawn_mid_choice_is_not_added(open_shop, sheet):
    rows = "sku,name,price,color\nR,Mug,5,Red\nB,Mug,5,Blue\nP,Pen,2,\n"
    shop = open_shop(catalog=sheet(rows))
    shop.send("a", "add a mug")
    shop.import_catalog(sheet("sku,name,price\nP,Pen,2\n"))
    for message in ("red", "the first", "add that", "another colour"):
        assert shop.send("a", message).cart == ()


@pytest.mark.parametrize(
    "table", sorted(Path(tables.__file__).parent.glob("*.txt")), ids=lambda p: p.stem
)
def test_a_table_names_only_signs_that_exist(table):
    """A misspelt sign would never hold, and its row would be skipped in silence."""
    sources = [*table.parents[2].rglob("*.py"), *table.parents[2].glob("languages/*.toml")]
    words = {w for file in sources for w in re.findall(r"\w+", file.read_text(encoding="utf-8"))}
    words |= {*linear("intents").labels, *linear("topics").labels}
    signs = {sign for needs, _ in tables.rows(table.stem) for _, either in needs for sign in either}
    parts = {part for sign in signs for part in sign.split(":") if not part.startswith("under_")}
    assert parts <= words


@pytest.mark.parametrize(
    "table", sorted(Path(tables.__file__).parent.glob("*.txt")), ids=lambda p: p.stem
)
def test_a_prefix_is_not_carried_on_to_a_sign_of_another_sort(table):
    """In `after:and|count`, the second is `after:count`, which never holds."""
    values = {
        "after": {*JOINERS, "if"},
        "at": {"offer", "choice", "add", "pick", "swap_or_add", "address", "summary", "ordered"},
        "is": set(linear("intents").labels),
        "means": {sense for pack in packs() for sense in pack.tables["senses"]},
    }
    signs = {sign for needs, _ in tables.rows(table.stem) for _, either in needs for sign in either}
    pairs = [sign.split(":")[-2:] for sign in signs if ":" in sign]
    assert [pair for pair in pairs if pair[1] not in values.get(pair[0], pair)] == []


def test_each_row_of_the_policy_ends_in_an_action_or_a_kind_of_request():
    intents = set(linear("intents").labels)
    # The table has a last row for each of these.
    always = {"yes", "no", "retry", "aside", "own", "other", "want", "bare", "set", "reject"}
    always |= {"clear", "keep", "browse", "cart", "return", "cancel_order", "need", "same_address"}
    for result in {then for _, then in tables.rows("policy")} | (intents - always):
        assert hasattr(Actions, result) or result in ("nothing", *get_args(Kind))


@pytest.mark.parametrize(
    ("name", "script", "rows"),
    [
        ("cuts", train_reader, train_reader.gaps),
        ("intents", train_reader, train_reader.written),
        ("addresses", train_addresses, train_addresses.written),
    ],
    ids=["cuts", "intents", "addresses"],
)
def test_the_weights_were_trained_on_the_packs_as_they_are(name, script, rows):
    with np.load(fitting.WEIGHTS / f"{name}.npz") as saved:
        assert saved["digest"] == script.current(rows()), f"run {script.__name__}"
