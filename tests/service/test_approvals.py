import re
import sqlite3
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from dataclasses import replace
from pathlib import Path
from threading import Barrier

import pytest

from patterns.agent import Agent, Decision
from patterns.service.approvals import AlreadyDecided, PausedRuns
from patterns.testing import Staged, prompt_of, scripted, use_tool
from patterns.tools import tool

ASK = Staged(thinking="Pay her.", text="Un momento… 💶", calls=[("pay", {"cents": 5})])

# Loads the waiting run, says so, and approves it once it is told to go.
REVIEWER = """
import os, sys
from patterns.agent import Agent, Decision
from patterns.service.approvals import AlreadyDecided, PausedRuns
from patterns.testing import scripted
from patterns.tools import tool

@tool(needs_approval=True)
def pay(cents: int) -> str:
    '''Pay.'''
    with open("ledger", "a", encoding="utf-8") as ledger:
        ledger.write(f"{cents}\\n")
    if "die" in sys.argv:
        os._exit(9)
    return f"Paid {cents}."

paused = PausedRuns("paused.sqlite")
[run] = paused.waiting()
agent = Agent(scripted(lambda request: f"Read {len(request['messages'])} messages."), [pay])
input("ready\\n")
try:
    print(paused.resume(agent, run, Decision(run.pending, approved=True)).output)
except AlreadyDecided:
    print("Too late.")
"""


@pytest.fixture
def paused(tmp_path):
    return PausedRuns(tmp_path / "paused.sqlite")


@pytest.fixture
def paid():
    return []


@pytest.fixture
def agent_for(paid):
    @tool(needs_approval=True)
    def pay(cents: int) -> str:
        """Pay."""
        paid.append(cents)
        return f"Paid {cents}."

    return lambda *replies: Agent(scripted(*replies), [pay])


def yes(run, **edits):
    return Decision(run.pending, approved=True, edits=edits)


def reviewers(folder, count, *arguments):
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "encoding": "utf-8"}
    command = [sys.executable, "-c", REVIEWER, *arguments]
    started = [subprocess.Popen(command, cwd=folder, **pipes) for _ in range(count)]
    assert [process.stdout.readline() for process in started] == ["ready\n"] * count
    for process in started:
        print(file=process.stdin, flush=True)
    return sorted(process.communicate(timeout=120)[0].strip() for process in started)


def test_a_saved_run_comes_back_whole(paused, agent_for):
    run = agent_for(ASK).run("Go.")
    paused.save(run)
    paused.save(run)
    assert PausedRuns(paused.path).waiting() == [run] == [paused.load(run.id)]


def test_a_decision_works_once_even_if_the_old_run_is_saved_again(paused, agent_for, paid):
    agent = agent_for(ASK, "Paid.")
    run = agent.run("Go.")
    done = paused.resume(agent, run, yes(run))
    paused.save(run)
    with pytest.raises(AlreadyDecided):
        paused.resume(agent, run, yes(run))
    assert (paid, paused.waiting(), paused.load(run.id)) == ([5], [], done)


def test_a_denial_cannot_be_overturned_by_a_late_approval(paused, agent_for, paid):
    agent = agent_for(ASK, "Sorry.")
    run = agent.run("Go.")
    paused.resume(agent, run, Decision(run.pending, approved=False, reason="Not ours."))
    with pytest.raises(AlreadyDecided):
        paused.resume(agent, run, yes(run))
    assert paid == [] and "Not ours." in prompt_of(agent.llm.requests[-1])


def test_an_approval_does_not_cover_the_same_call_made_again(paused, agent_for, paid):
    agent = agent_for(ASK, ASK)
    first = agent.run("Go.")
    second = paused.resume(agent, first, yes(first))
    with pytest.raises(ValueError, match="not about the call"):
        paused.resume(agent, second, yes(first))
    with pytest.raises(AlreadyDecided):
        paused.resume(agent, first, yes(first))
    assert (paid, paused.waiting()) == ([5], [second])


def test_two_calls_in_one_reply_are_decided_one_by_one(paused, agent_for, paid):
    agent = agent_for(Staged(calls=[("pay", {"cents": 5}), ("pay", {"cents": 7})]), "One paid.")
    run = agent.run("Go.")
    run = paused.resume(agent, run, Decision(run.pending, approved=False))
    run = paused.resume(agent, paused.load(run.id), yes(run, cents=6))
    assert (run.output, paid, [r.is_error for r in run.results]) == (
        "One paid.",
        [6],
        [True, False],
    )


def test_runs_that_look_alike_are_decided_apart(paused, agent_for, paid):
    agent = agent_for(ASK, ASK, "Paid.")
    one, other = agent.run("Go."), agent.run("Go.")
    paused.save(other)
    paused.resume(agent, one, yes(one))
    assert (paid, paused.waiting()) == ([5], [other])


def test_a_mistake_does_not_use_up_the_approval(paused, agent_for, paid):
    agent = agent_for(ASK, "Paid.")
    run = agent.run("Go.")
    with pytest.raises(ValueError, match="cents: Input should be a valid integer"):
        paused.resume(agent, run, yes(run, cents="five"))
    with pytest.raises(ValueError, match="no tool 'pay'"):
        paused.resume(replace(agent, tools=[]), run, yes(run))
    assert (paused.resume(agent, run, yes(run)).stop, paid) == ("done", [5])


def test_a_denial_holds_though_the_tool_no_longer_needs_approval(paused, agent_for, paid):
    agent = agent_for(ASK, "Sorry.")
    run = agent.run("Go.")
    relaxed = replace(agent, tools=[replace(agent.tools[0], needs_approval=False)])
    assert paused.resume(relaxed, run, Decision(run.pending, approved=False)).stop == "done"
    assert paid == []


def test_of_eight_threads_one_resumes(paused, agent_for, paid):
    agent, together = agent_for(ASK, "Paid."), Barrier(8)
    run = agent.run("Go.")

    def resume():
        together.wait()
        return paused.resume(agent, run, yes(run))

    with ThreadPoolExecutor(8) as pool:
        errors = [future.exception() for future in [pool.submit(resume) for _ in range(8)]]
    assert (paid, sum(isinstance(error, AlreadyDecided) for error in errors)) == ([5], 7)


def test_of_two_other_processes_one_resumes_with_the_thinking_intact(paused, agent_for, tmp_path):
    paused.save(agent_for(ASK).run("Go."))
    assert reviewers(tmp_path, 2) == ["Read 3 messages.", "Too late."]
    assert (tmp_path / "ledger").read_text(encoding="utf-8") == "5\n"


def test_a_process_that_dies_in_the_call_leaves_it_unknown(paused, agent_for, paid, tmp_path):
    agent = agent_for(ASK, "Let me check.")
    paused.save(run := agent.run("Go."))
    reviewers(tmp_path, 1, "die")
    with pytest.raises(AlreadyDecided):
        paused.resume(agent, run, yes(run))
    [left] = paused.waiting(stop="resuming")
    assert (agent.resume(left).stop, paid) == ("done", [])
    assert "outcome unknown" in prompt_of(agent.llm.requests[-1])
    assert (tmp_path / "ledger").read_text(encoding="utf-8") == "5\n"


def test_storage_grows_no_faster_than_the_run(tmp_path, agent_for):
    def stored(pauses):
        paused = PausedRuns(tmp_path / f"{pauses}.sqlite")
        asks = [replace(use_tool("pay", cents=n), text="x" * 4000) for n in range(pauses)]
        agent = replace(agent_for(*asks, "Paid."), max_steps=99)
        run = agent.run("Go.")
        while run.pending:
            run = paused.resume(agent, run, yes(run))
        assert len(run.results) == pauses
        return paused.path.stat().st_size

    assert stored(40) < 10 * stored(4)


@pytest.mark.parametrize(
    ("sql", "said"),
    [
        ("CREATE TABLE runs (x); PRAGMA user_version = 2", "has format 2; this release reads 1"),
        ("CREATE TABLE orders (x); PRAGMA user_version = 1", "can't be opened as a file of paused"),
    ],
)
def test_a_newer_or_foreign_database_is_refused_and_left_alone(tmp_path, sql, said):
    path = tmp_path / "other.sqlite"
    with closing(sqlite3.connect(path)) as db:
        db.executescript(sql)
    before = path.read_bytes()
    with pytest.raises(ValueError, match=said):
        PausedRuns(path)
    assert path.read_bytes() == before


def test_an_unknown_id_is_named(paused):
    with pytest.raises(ValueError, match="no run is saved with the id 'x'"):
        paused.load("x")


def test_the_examples_in_the_manual_run(tmp_path, monkeypatch):
    manual = (Path(__file__).parents[2] / "docs/agents.md").read_text(encoding="utf-8")
    monkeypatch.chdir(tmp_path)
    names = {}
    exec("".join(re.findall(r"```python\n(.*?)```", manual, re.DOTALL)), names)
    assert names["run"].output == "It has shipped."
