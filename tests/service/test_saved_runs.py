import json
import shutil
import sqlite3
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from dataclasses import replace
from pathlib import Path
from threading import Barrier, Event

import pytest
from pydantic import BaseModel

from patterns.agent import Agent, Decision
from patterns.cli.starters.web_example import open_store
from patterns.limits import Budget
from patterns.llm import attachment
from patterns.service.approvals import AlreadyDecided, PausedRuns
from patterns.service.context import subagent
from patterns.service.leases import LEASES, Busy
from patterns.service.saved_runs import NoSuchRun, SavedRuns
from patterns.service.store import Record, SQLiteStore
from patterns.testing import Staged, scripted, use_tool
from patterns.tools import tool

PAY = Staged(thinking="Pay her.", calls=[("pay", {"cents": 5})])
PATIENCE = 60


def expire(store, name):
    while not store.put(store.get(LEASES, name).next(json.dumps({"until": 0}))):
        pass


def test_a_store_writes_only_the_next_version(store):
    first = Record("f", "ñ%?'").next("1", "new")
    assert [store.put(first), store.put(first), store.put(first.next("2").next("3"))] == [1, 0, 0]
    assert (store.get("f", first.name), store.names("f", "new")) == (first, [first.name])
    store.delete("f")
    assert store.get("f", first.name) == Record("f", first.name)


def test_workers_can_open_a_new_store_together(database):
    together = Barrier(6)
    with ThreadPoolExecutor(6) as pool:
        stores = list(pool.map(lambda _: (together.wait(), open_store(database))[1], range(6)))
    assert [store.get("store", "format").data for store in stores] == ["1"] * 6
    for store in stores:
        store.close()


def test_a_newer_store_is_refused(store, database):
    store.put(store.get("store", "format").next("2"))
    with pytest.raises(ValueError, match="format 2; this release reads 1"):
        open_store(database)


def test_a_file_that_is_no_database_is_refused_and_left_alone(tmp_path):
    (path := tmp_path / "notes.txt").write_bytes(b"Some notes. " * 20)
    with pytest.raises(ValueError, match="can't be opened as a store"):
        SQLiteStore(path)
    assert path.read_bytes() == b"Some notes. " * 20


def test_a_store_can_share_an_applications_database(tmp_path):
    with closing(sqlite3.connect(tmp_path / "app.sqlite")) as db:
        db.executescript("CREATE TABLE orders (x); PRAGMA user_version = 7")
        SQLiteStore(tmp_path / "app.sqlite").close()
        assert db.execute("PRAGMA user_version").fetchall() == [(7,)]


def test_a_conversation_comes_back_whole(store, pay):
    agent, runs = Agent(scripted(PAY, "Paid.\0", "A receipt."), [pay]), SavedRuns(store)
    runs.send(agent, "ana", "Pay me \ud83d")
    run = runs.send(agent, "ana", [attachment(b"%PDF-1.7"), "And this?"])
    assert (run.output, runs.load("ana")) == ("A receipt.", run)
    runs.delete("ana")
    with pytest.raises(NoSuchRun):
        runs.load("ana")


def test_a_typed_output_is_typed_again_after_saving(store):
    class Total(BaseModel):
        cents: int

    agent, runs = Agent(scripted({"cents": 5}), [], shape=Total), SavedRuns(store)
    assert runs.send(agent, "a", "Sum.").output == runs.resume(agent, "a").output == Total(cents=5)


def test_of_eight_reviewers_one_pays(store, pay, paid):
    agent = Agent(scripted(PAY, "Paid."), [replace(pay, needs_approval=True)])
    runs = SavedRuns(store, wait=PATIENCE)
    yes = Decision(runs.send(agent, "ana", "Go.").pending, approved=True)
    assert runs.waiting() == ["ana"]
    with ThreadPoolExecutor(8) as pool:
        tries = [pool.submit(runs.decide, agent, "ana", yes) for _ in range(8)]
    assert (paid, sum(isinstance(t.exception(), AlreadyDecided) for t in tries)) == ([5], 7)


def test_a_message_closes_a_pending_approval(store, pay, paid):
    agent = Agent(scripted(PAY, "As you wish."), [replace(pay, needs_approval=True)])
    runs = SavedRuns(store)
    yes = Decision(runs.send(agent, "ana", "Go.").pending, approved=True)
    assert runs.send(agent, "ana", "No, leave it.").output == "As you wish."
    with pytest.raises(AlreadyDecided):
        runs.decide(agent, "ana", yes)
    assert paid == runs.waiting() == []


def test_a_budget_covers_every_message_and_subagent(store):
    llm = scripted(use_tool("helper", task="Look."), "Found.", "Here.", "Again.", "Never.")
    agent = Agent(llm, [subagent(Agent(llm, []), name="helper", description="Helps.")])
    stops = [
        SavedRuns(store, budget=lambda: Budget(steps=4)).send(agent, "ana", "Go.").stop
        for _ in range(3)
    ]
    assert stops == ["done", "done", "step_limit"]


def test_a_stalled_worker_that_was_replaced_runs_no_tool(store, pay, paid):
    began, release = Event(), Event()
    slow = Agent(scripted(lambda r: began.set() or release.wait(PATIENCE) and PAY), [pay])
    runs = SavedRuns(store, wait=0, lease=600)
    with ThreadPoolExecutor() as pool:
        stalled = pool.submit(runs.send, slow, "ana", "Go.")
        began.wait(PATIENCE)
        with pytest.raises(Busy):
            runs.send(slow, "ana", "Hello?")
        assert runs.orphans() == []
        expire(store, "run ana")
        assert runs.orphans() == ["ana"]
        done = runs.resume(Agent(scripted(PAY, "Paid."), [pay]), "ana")
        release.set()
    assert isinstance(stalled.exception(), Busy) and (paid, runs.load("ana")) == ([5], done)


def test_a_bug_is_not_left_for_other_workers_to_meet(store, pay):
    agent = Agent(scripted(PAY), [replace(pay, needs_approval=True)], approve=lambda call: 1 / 0)
    runs = SavedRuns(store)
    with pytest.raises(ZeroDivisionError):
        runs.send(agent, "ana", "Go.")
    assert (runs.orphans(), runs.waiting(stop="crashed")) == ([], ["ana"])


@pytest.mark.parametrize("id", ["", "a\0b", "x" * 201, 7])
def test_a_bad_id_is_refused(store, id):
    with pytest.raises(ValueError, match="printable"):
        SavedRuns(store).load(id)


def test_a_paused_run_of_format_1_moves_in_and_resumes(store, tmp_path):
    @tool(needs_approval=True)
    def refund(cents: int) -> str:
        """Pay back."""
        return f"Refunded {cents}."

    old = shutil.copy(Path(__file__).parents[1] / "formats/1/paused.sqlite", tmp_path)
    [run], runs = PausedRuns(old).waiting(), SavedRuns(store)
    assert [runs.add(run), runs.add(run)] == [True, False]
    agent = Agent(scripted("Done.", "Welcome."), [refund])
    run = runs.decide(agent, run.id, Decision(run.pending, approved=True))
    assert run.results[0].content == "Refunded 500."
    assert runs.send(agent, run.id, "Thanks.").output == "Welcome."


DIES_IN_THE_TOOL = """
import os, signal, sys
from patterns.agent import Agent
from patterns.cli.starters.web_example import open_store
from patterns.limits import Budget
from patterns.service.saved_runs import SavedRuns
from patterns.testing import scripted, use_tool
from patterns.tools import tool

@tool
def pay(cents: int) -> str:
    '''Pay.'''
    os.kill(os.getpid(), getattr(signal, "SIGKILL", signal.SIGTERM))

runs = SavedRuns(open_store(sys.argv[1]), budget=Budget, lease=1)
runs.send(Agent(scripted(use_tool("pay", cents=5)), [pay]), "ana", "Go.")
"""


def test_after_a_kill_in_a_tool_a_person_decides_whether_to_repeat_it(store, database, pay, paid):
    assert subprocess.run([sys.executable, "-c", DIES_IN_THE_TOOL, database]).returncode
    runs = SavedRuns(store, budget=lambda: Budget(steps=2), wait=PATIENCE)
    agent = Agent(scripted(PAY), [pay])
    run = runs.resume(agent, "ana")
    assert (run.stop, [call.name for call in run.uncertain], paid) == (
        "needs_approval",
        ["pay"],
        [],
    )
    run = runs.decide(agent, "ana", Decision(run.pending, approved=True))
    assert (paid, run.stop) == ([5], "step_limit")  # the dead worker's call counts
