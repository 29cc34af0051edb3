import pytest

from patterns.agent import Agent, Decision
from patterns.service.approvals import AlreadyDecided
from patterns.service.journal import durably
from patterns.service.saved_runs import SavedRuns
from patterns.service.store import SQLiteStore
from patterns.testing import api_error, scripted, use_tool
from patterns.tools import tool


def test_another_worker_takes_the_decision_and_it_works_once(tmp_path):
    paid = []

    @tool(needs_approval=True)
    def pay(cents: int) -> None:
        """Pay."""
        paid.append(cents)

    agent = Agent(scripted(use_tool("pay", cents=5), "Paid."), [pay])
    with SQLiteStore(tmp_path / "runs.sqlite") as store:
        SavedRuns(store).send(agent, "ana", "Pay me back.")
    with SQLiteStore(tmp_path / "runs.sqlite") as store:
        runs = SavedRuns(store)
        yes = Decision(runs.load("ana").pending, approved=True)
        assert runs.decide(agent, "ana", yes).output == "Paid."
        with pytest.raises(AlreadyDecided):
            runs.decide(agent, "ana", yes)
    assert paid == [5]


def test_work_that_is_run_again_pays_only_for_what_it_lacks(tmp_path):
    llm = scripted("A draft.", api_error(529), "Un borrador.")

    def work():
        return llm.ask(f"Translate: {llm.ask('Write.')}")

    with SQLiteStore(tmp_path / "runs.sqlite") as store:
        with pytest.raises(Exception, match="overloaded"):
            durably(store, "copy", work)
        assert durably(store, "copy", work) == "Un borrador."
    assert len(llm.requests) == 3
