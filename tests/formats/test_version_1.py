"""Files as format 1 wrote them, with made-up contents. Every later release must open them whole.

Never write these files again: a new version gets a folder of its own.
"""

import shutil
from pathlib import Path

import pytest
from patterns.approvals import PausedRuns

from patterns.agent import Agent, Decision
from patterns.blocks.classifier import Classifier
from patterns.blocks.memory import Memory
from patterns.evals.router_review import read_log
from patterns.invoices import ERP, accept
from patterns.runtime import Trace, connect
from patterns.shop import Shop
from patterns.testing import scripted
from patterns.tools import tool


@pytest.fixture(autouse=True)
def in_a_copy(tmp_path, monkeypatch):
    monkeypatch.chdir(shutil.copytree(Path(__file__).parent / "1", tmp_path / "1"))


def test_a_shop_keeps_its_order_stock_and_waiting_summary():
    with Shop.open("shop.sqlite") as shop:
        turn = shop.send("ana", "yes")
        assert [(o.status, o.total_cents) for o in turn.orders] == [("paid", 1399), ("paid", 2299)]
        assert (turn.address.name, shop.stock("MUG-R"), shop.stock("MUG-B")) == ("Ana Ruiz", 4, 3)


def test_an_erp_keeps_its_draft_queue_and_proposal():
    erp = ERP("erp.sqlite")
    [waiting] = erp.queue()
    accept(erp, waiting.proposal.id, reviewer="test")
    assert [draft.net for draft in erp.drafts()] == [1130.5, 325]


def test_memory():
    assert Memory("memory.sqlite", user="ana").recall() == {"idioma": "español"}


def test_a_paused_run_resumes():
    @tool(needs_approval=True)
    def refund(cents: int) -> str:
        """Pay back."""
        return f"Refunded {cents}."

    paused = PausedRuns("paused.sqlite")
    [run] = paused.waiting()
    run = paused.resume(
        Agent(scripted("Done."), [refund]), run, Decision(run.pending, approved=True)
    )
    assert (run.output, run.results[0].content) == ("Done.", "Refunded 500.")


def test_a_trained_router_decides_as_its_log_says_that_it_did():
    [logged] = read_log("decisions.jsonl")
    route = Classifier.load("router.npz")(logged.message)
    assert route.category == logged.category == "billing"
    assert route.confidence == pytest.approx(logged.confidence, abs=1e-4)


def test_a_recording_replays():
    llm = connect("offline", replies="recording.yaml").strong
    assert llm.ask("Hola", system="Be brief.") == "Some made-up words."


def test_a_trace():
    [call] = Trace.load("trace.json").calls
    assert "Hola" in call.attributes["gen_ai.input.messages"] and call.output_tokens == 2
