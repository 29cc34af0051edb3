"""Checks for lesson 03."""

from collections.abc import Callable, Mapping, Sequence

from ...llm import LLM
from ...routing import Route, Router, by_rules
from ...testing import scripted
from . import exercise, expect


@exercise
def check_keywords(keywords: Mapping[str, Sequence[str]]) -> None:
    wanted = {
        "El cobro del mes pasado no cuadra": "billing",
        "Me han cobrado dos veces": "billing",
        "I need my invoice": "billing",
        "My phone won't turn on": "technical",
        "¿Tenéis la funda de color cobre?": None,  # cobre is copper
    }
    router = by_rules(keywords)
    for message, category in wanted.items():
        got = router(message).category
        if category:
            expect(got == category, f"{message!r} should go to {category}, but went to {got}.")
        else:
            expect(got != "billing", f"{message!r} asks for a copper case, but went to billing.")


@exercise
def check_careful(careful: Callable[[Router], Router]) -> None:
    def ask(category: str | None, confidence: float) -> Route:
        return careful(lambda message: Route(message, category, confidence, "model"))("Hello")

    doubted = ask("cancellation", 0.8)
    expect(doubted.category is None, "a cancellation at 0.8 should be left undecided.")
    expect(doubted.guess == "cancellation", "keep 'cancellation' as the guess, for the log.")
    for category, confidence in ("cancellation", 0.9), ("billing", 0.8), (None, 0.0):
        same = ask(category, confidence) == Route("Hello", category, confidence, "model")
        expect(same, f"{category} at {confidence} should be returned unchanged.")


@exercise
def check_tier_router(tier_router: Callable[[LLM], Router]) -> None:
    def tier(reply: str | dict[str, object]) -> str | None:
        return tier_router(scripted(reply))("Hello").category

    got = tier({"category": "simple", "confidence": 0.95})
    expect(got == "simple", f"the model was sure that a message is simple, but it went to {got}.")
    got = tier({"category": "simple", "confidence": 0.5})
    expect(got == "complex", f"with a low confidence, a message should go to complex, not {got}.")
    got = tier("Not JSON")
    expect(got == "complex", f"after a reply that is not JSON, the message went to {got}.")
    llm = scripted({"category": "simple", "confidence": 0.95})
    got = tier_router(llm)("word " * 101).category
    expect(not llm.requests, "a message of over 500 characters should cost no routing call.")
    expect(got == "complex", f"a message of over 500 characters went to {got}.")
