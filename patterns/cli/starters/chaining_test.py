from patterns.course.demos.product_card import product_card
from patterns.testing import api_error, prompt_of, scripted

FACTS, ENGLISH, SPANISH = "Case. Padded corners.", "A padded case.", "Una funda acolchada."


def test_the_translator_is_given_the_copy() -> None:
    llm = scripted(ENGLISH, SPANISH)
    assert product_card(llm, FACTS).output == SPANISH
    assert ENGLISH in prompt_of(llm.requests[1])


def test_a_rejected_draft_is_retried_with_the_reason() -> None:
    llm = scripted(ENGLISH, "Una carcasa acolchada.", SPANISH)
    assert product_card(llm, FACTS).output == SPANISH
    assert "Translate 'case' as 'funda'." in prompt_of(llm.requests[2])


def test_a_banned_claim_is_never_translated() -> None:
    result = product_card(scripted("An unbreakable case.", "The best case."), FACTS)
    assert (result.stop, result.output, result.finished) == ("gate_failed", None, {})


def test_an_outage_keeps_the_finished_step() -> None:
    result = product_card(scripted(ENGLISH, api_error(529)), FACTS)
    assert (result.stop, result.finished) == ("overloaded", {"write": ENGLISH})
