"""Support messages go to rules, then to a small model, and when both are unsure, to a question."""

from collections.abc import Callable

import anthropic

from patterns.llm import LLM
from patterns.routing import Route, Routed, by_model, by_rules, cascade, dispatch, specialist
from patterns.runtime.model_ids import FAST

KEYWORDS = {"billing": ["invoice*", "refund*"], "technical": ["crash*", "won't turn on"]}
CATEGORIES = {"billing": "charges, invoices and refunds", "technical": "a phone that misbehaves"}


def support(llm: LLM, message: str, log: Callable[[Route], object] | None = None) -> Routed[str]:
    router = cascade(by_rules(KEYWORDS), by_model(llm, CATEGORIES), fallback="unclear", log=log)
    handlers = {
        "billing": specialist(llm, "You answer billing questions. Ask for the order number."),
        "technical": specialist(llm, "You help to mend phones. Give one step at a time."),
        "unclear": lambda message: "Is this about a payment, or about a fault in your phone?",
    }
    return dispatch(router, handlers, message)


def main() -> None:
    result = support(LLM(anthropic.Anthropic(), FAST), "I paid twice last month.", log=print)
    print(result.output or f"Stopped ({result.stop}): {result.detail}")


if __name__ == "__main__":
    main()
