"""The augmented LLM, at a public library."""

import re
from collections.abc import Callable, Sequence
from typing import Any

from ....testing import Staged
from ....testing.api_rules import Request
from ....testing.fake_api import Answer
from ....tools import tool
from .. import exercise, expect
from ..stand_ins import FAILURES, failed, says, sent, tool_results
from ..trial import Situation, Trial

PASSAGES = ["Each late day costs twenty cents.", "A loan lasts three weeks.", "We close at six."]
NOTES = ["The reader prefers large print.", "The reader uses the river branch."]
SHELVES = {"Emma": "shelf K7", "Dune": "shelf R2"}
UNKNOWN = "the catalog has no such title"


@exercise
def check_ask_library(ask_library: Callable[..., Any]) -> None:
    def case(situation: Situation, **details: Any) -> None:
        _try(ask_library, Trial(situation, max_calls=2), **details)

    case("The passages hold the answer.", reply="Three weeks [2].")
    case("The answer cites the first and last passages.", reply="Twenty cents [1], by six [3].")
    case("The search finds nothing.", passages=[], reply="I do not know.")
    case("The model looks up a book.", titles=["Emma"], reply="It is on shelf K7.")
    case("The model looks up two books at once.", titles=["Dune", "Emma"], reply="R2 and K7.")
    case("The tool raises an error.", titles=["Emmma", "Dune"], reply="I found only Dune.")
    case("The model asks for a second round of tools.", titles=["Emma"], again=True, usable=False)
    for number in 4, 0, 12:
        situation = f"The answer cites [{number}], and there are 3 passages."
        case(situation, reply=f"Three weeks [2], or a year [{number}].", usable=False)
    case("The answer cites [1], and there are no passages.", passages=[], usable=False)
    situation = "The answer after a tool call cites [4], and there are 3 passages."
    case(situation, titles=["Emma"], reply="On shelf K7 [4].", usable=False)
    for failure in FAILURES:
        case(["The first call goes wrong.", failure], failure=failure, usable=False)
        case(
            ["The second call goes wrong.", failure], titles=["Emma"], failure=failure, usable=False
        )


def _try(
    ask_library: Callable[..., Any],
    trial: Trial,
    *,
    passages: Sequence[str] = PASSAGES,
    titles: Sequence[str] = (),
    reply: str = "Twenty cents a day [1].",
    again: bool = False,
    failure: str | None = None,
    usable: bool = True,
) -> None:
    question = f"Can I borrow {' and '.join(titles) or 'a book'}, and for how long?"

    @tool
    def find_book(title: str) -> str:
        """The shelf where a book is."""
        if title not in SHELVES:
            raise LookupError(UNKNOWN)
        return SHELVES[title]

    def answer(request: Request) -> Answer:
        text, results = sent(request), tool_results(request)
        expect(question in text, "the model was not sent the question.")
        for n, passage in enumerate(passages, 1):
            expect(passage in text, f"the model was not sent passage {n}.")
            numbers = re.findall(r"\d+", text.partition(passage)[0])
            expect(numbers[-1:] == [str(n)], f"passage {n} should have [{n}] before it.")
        expect(all(note in text for note in NOTES), "the model was not sent all the notes.")
        if titles and not results:
            offered = [definition["name"] for definition in request.get("tools", [])]
            expect("find_book" in offered, "the model was not offered the tool.")
            return Staged(thinking="", calls=[("find_book", {"title": t}) for t in titles])
        for title in titles:
            wanted = SHELVES.get(title, UNKNOWN)
            expect(wanted in str(results), f"no tool result told the model {wanted!r}.")
        if again:
            return Staged(text="One moment.", calls=[("find_book", {"title": "Dune"})])
        return failed(says(request, reply), failure)

    def search(query: str) -> list[str]:
        return [*passages] if question in query else []

    got = trial.run(ask_library, trial.model(answer), question, search, [*NOTES], find_book)
    trial.expect_result(got, reply if usable else None)
