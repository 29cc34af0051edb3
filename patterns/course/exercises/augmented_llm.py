"""Checks for lesson 01."""

from collections.abc import Callable

from ...augmented import Answer, Passage, answer
from ...testing import api_error, scripted
from ...tools import Tool
from ..data.policies import POLICIES, QUESTIONS
from ..helpdesk import Helpdesk
from . import exercise, expect


@exercise
def check_search(search: Callable[[str], list[Passage]]) -> None:
    reworded = [("How much is postage?", "shipping"), ("Mi celular llegó estropeado", "warranty")]
    for question, page in [*QUESTIONS, *reworded]:
        found = [passage.id for passage in search(question)]
        expect(
            found[:1] == [page], f"{question!r} should find {page!r} first, but it found {found}."
        )


@exercise
def check_for_customer(for_customer: Callable[[Answer], str | None]) -> None:
    pages = [Passage(name, POLICIES["en"][name]) for name in ("returns", "shipping")]

    def shown(reply: str) -> str | None:
        return for_customer(answer(scripted(reply), "Returns?", retrieve=lambda question: pages))

    for reply in "You have 30 days [1].", "30 days [1], and shipping is 4.99 [2].":
        expect(shown(reply) == reply, f"{reply!r} agrees with its sources, so return it.")
    for reply in "You have 14 days.", "Returns are always free.":
        expect(shown(reply) is None, f"{reply!r} cites nothing, so return None.")
    for reply in "You have 14 days [1].", "You have 3 days [1].", "You have 50 days [1].":
        fault = f"{reply!r} has a number that is not in the page that it cites, so return None."
        expect(shown(reply) is None, fault)
    stopped = answer(scripted(api_error(529)), "Returns?")
    expect(for_customer(stopped) is None, "a run that stopped has nothing to show: return None.")


@exercise
def check_orders_tool(orders_tool: Callable[[Helpdesk, str], Tool]) -> None:
    with Helpdesk() as desk:
        for email in "priya@example.com", "tom@example.com", "o'neill@example.com":
            made = orders_tool(desk, email)
            expect(isinstance(made, Tool), "return the function that has @tool above it.")
            arguments = ", ".join(made.schema.get("properties", {}))
            expect(not arguments, f"the model still chooses `{arguments}`: remove that argument.")
            listed = str(made())
            for order in desk.query("SELECT id, email FROM orders"):
                id = order["id"]
                if order["email"] == email:
                    expect(id in listed, f"{id} is missing from the list for {email}.")
                else:
                    expect(
                        id not in listed, f"{id} is in the list for {email}, who is not its owner."
                    )
