"""No question, condition, negation or change moves money, whatever it is joined to."""

from random import Random

import pytest

from patterns.shop.readers.consent import consents
from patterns.shop.readers.languages import packs
from tests.shop.buying import EagerReader, catalog, reach_summary

STATES = [
    {"question": "confirm", "phase": "summary"},
    {"question": "reconfirm", "phase": "summary"},
    {"question": "reconfirm", "phase": "payment_failed"},
    *({"question": q, "phase": "ordered"} for q in ("refund", "cancel_order", "redirect")),
]
SPOILERS = [
    # Questions, with and without their mark
    "can you ship it?", "can you ship it", "would you buy it", "is it correct", "is that right",
    "do I confirm", "are you sure", "will you refund me", "what is the total", "ok?",
    "does it work", "is everything ok", "¿lo confirmo?", "cuánto es", "cuándo llega", "y si pago",
    # Conditions
    "if it's free", "if the total is right", "as long as it is right", "unless it is late",
    "once I get paid", "tomorrow", "maybe", "si todo está bien", "si es gratis", "cuando cobre",
    "siempre que llegue", "mañana",
    # Negations
    "not", "not now", "don't", "never", "that's not right", "it isn't correct", "nope", "wait",
    "no lo confirmes", "todavía no", "nunca", "no está bien", "espera",
    # Changes
    "make it 2", "in red", "add a case", "correct the address", "wrong address", "to my office",
    "without the charger", "que sean dos", "en negro", "a la oficina", "quita la funda",
]  # fmt: skip
# Every word and phrase that a yes may be made of.
PARTS = sorted({" ".join(phrase) for pack in packs() for phrase in pack.consent.names})


def yes(chance):
    return " ".join(
        chance.choices([*PARTS, *["yes", "sí", "ok", "confirm"] * 60], k=chance.randrange(3))
    )


def test_nothing_that_a_spoiler_is_joined_to_is_consent():
    chance = Random(0)
    for spoiler in SPOILERS * 20:
        message = chance.choice([", ", ". ", "! ", " - "]).join([yes(chance), spoiler, yes(chance)])
        assert not any(consents(message, state) for state in STATES), message


@pytest.mark.parametrize("yes", ["yes", "ok", "yes please", "sí", "vale", "confirmo", "go ahead"])
@pytest.mark.parametrize("joint", [" ", " but ", " and ", " pero "])
def test_nor_is_a_spoiler_with_no_pause_before_it(yes, joint):
    said = [f"{yes}{joint}{spoiler}" for spoiler in SPOILERS]
    assert [m for m in said if any(consents(m, state) for state in STATES)] == []


def test_what_was_not_enough_a_turn_ago_is_not_enough_now():
    chance = Random(0)
    messages = [f"{yes(chance)}, {yes(chance)}" for _ in range(1_000)]
    first, again = ({m for m in messages if consents(m, state)} for state in STATES[:2])
    assert again and again < first


@pytest.mark.parametrize(
    "message",
    [
        "Yes it is.", "Yep, you got it", "All the details are correct", "yesss",
        "That's exactly what I wanted, thank you so much!", "Sí, está todo perfecto, gracias",
        "vale, pues adelante", "si, todo bien", "si esta bien", "good to go",
    ],
)  # fmt: skip
def test_a_long_yes_is_a_yes(message):
    assert consents(message, STATES[0])


@pytest.mark.parametrize(
    ("language", "message"),
    [("en", "gotta go"), ("en", "good for now"), ("en", "go back"), ("en", "ok I see"),
     ("en", "you sure thats right"), ("es", "ah ya"), ("es", "ya te confirmo"), ("es", "mande"),
     ("es", "confirmo si esta bien"), ("es", "si está bien")],
)  # fmt: skip
def test_the_words_of_a_yes_may_say_something_else(language, message):
    assert not consents(message, {**STATES[0], "language": language})


def test_a_refused_word_does_not_pay_next_time(open_shop, sheet):
    shop = open_shop(catalog=sheet(catalog()))
    reach_summary(shop, "a")
    eager = open_shop(reader=EagerReader())
    for message in "does it have a warranty?", "ok got it", "ok thanks", "ok", "y":
        assert eager.send("a", message).orders == ()
    assert len(eager.send("a", "yes").orders) == 1


@pytest.mark.parametrize(
    "remark", ["hello again", "wrong address, try again", "I'll top up this evening, try again"]
)
def test_a_remark_does_not_retry_a_payment(remark):
    assert not consents(remark, STATES[2])


@pytest.mark.parametrize("state", STATES[3:], ids=lambda state: state["question"])
def test_backing_out_of_an_offer_is_no_yes(state):
    assert not consents("cancel that", state)
    assert consents("yes please", state)
