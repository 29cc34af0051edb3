"""A shop's assistant. Put your own search, orders and store of facts in place of these dicts."""

import re

import anthropic

from patterns.augmented import Answer, Passage, answer
from patterns.llm import LLM
from patterns.runtime.model_ids import FAST
from patterns.tools import tool

PAGES = {
    "returns": "You can return an order within 30 days of delivery, for a full refund.",
    "warranty": "Everything has a two-year warranty against manufacturing faults.",
}
ORDERS = {"ana": {"A-1": "shipped"}, "ben": {"A-2": "delivered"}}


def search(question: str) -> list[Passage]:
    def words(text: str) -> set[str]:
        return set(re.findall(r"\w{4,}", text.lower()))

    return [Passage(name, text) for name, text in PAGES.items() if words(text) & words(question)]


def assist(llm: LLM, customer: str, question: str, facts: dict[str, str]) -> Answer:
    @tool
    def order_status(order_id: str) -> str:
        """The status of one of this customer's orders."""
        return ORDERS.get(customer, {}).get(order_id, "This customer has no such order.")

    return answer(
        llm,
        question,
        system="You work in a small online phone shop. Answer briefly.",
        retrieve=search,
        tools=[order_status],
        recall=facts.copy,
        remember=facts.__setitem__,
    )


def main() -> None:
    llm = LLM(anthropic.Anthropic(), FAST)
    result = assist(llm, "ana", "Where is order A-1, and can I return it?", facts={})
    print(result.output or f"Stopped ({result.stop}): {result.detail}")
    for number, passage in result.cited.items():
        print(f"[{number}] {passage.text}")


if __name__ == "__main__":
    main()
