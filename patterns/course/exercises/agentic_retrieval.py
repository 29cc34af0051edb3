"""Checks for the lesson on agentic retrieval."""

from collections.abc import Callable, Iterable
from functools import partial

from ...agent import Agent, Run
from ...augmented import Passage
from ...blocks.retrieval import Index
from ...testing import Staged, scripted, use_tool
from ..studies.searching import search
from . import exercise, expect

LIBRARY = {  # not the lesson's notes, so that only the method can pass
    "book": "Dune stands in the Lisbon room.",
    "oslo": "Oslo opens at noon.",
    "lisbon": "The Lisbon room opens at nine.",
    "fines": "Fines are paid upstairs.",
}


@exercise
def check_search_twice(search_twice: Callable[..., Iterable[Passage]]) -> None:
    find = partial(Index(en=LIBRARY).search, k=2)
    question = "Who opens the door to Dune?"
    found = [note.id for note in search_twice(question, find)]
    expect("lisbon" in found, f"for {question!r}, a second search should find the Lisbon room.")
    expect({"book", "oslo"} <= set(found), "keep the notes from the first search too.")
    expect(len(found) == len(set(found)), f"return each note only once, not {found}.")
    expect("fines" not in found, "return only the notes that the two searches found.")
    expect(not list(search_twice("Parking?", find)), "if the first search finds nothing, stop.")


@exercise
def check_searched_answer(searched_answer: Callable[[Run], str | None]) -> None:
    found, nothing = use_tool("search", query="gift"), use_tool("search", query="zebra")
    reply = "It costs 3.50."

    def after(*searches: Staged) -> str | None:
        return searched_answer(Agent(scripted(*searches, reply), [search]).run("How much?"))

    expect(after() is None, "the agent never searched, so return None.")
    expect(after(found) == reply, "the search found a note, so return the run's output.")
    expect(after(nothing) is None, "the only search found nothing, so return None.")
    expect(after(use_tool("search")) is None, "the only search was an error, so return None.")
    expect(after(nothing, found, nothing) == reply, "one search that finds a note is enough.")
