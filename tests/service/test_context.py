import json
from dataclasses import replace

import pytest

from patterns.agent import Agent
from patterns.limits import Budget
from patterns.runtime import connect, trace
from patterns.service.context import compaction, notes, subagent
from patterns.testing import Staged, api_error, prompt_of, scripted, use_tool
from patterns.tools import tool


@tool
def page(n: int) -> str:
    """A page."""
    return f"page {n} " + "x" * 2000


def reader(pages):
    reads = [Staged(thinking="More.", calls=[("page", {"n": n})]) for n in range(pages)]
    return scripted(*reads, "Read.")


def test_compaction_bounds_the_context_and_every_cut_keeps_the_pairs():
    llm, summariser = reader(40), scripted(lambda request: "Some pages are read.")
    agent = Agent(llm, [page], max_steps=50, compact=compaction(summariser, every=2000))
    run = agent.run("Read the book.")
    assert (run.output, len(run.results)) == ("Read.", 40)  # a broken pair would have been a 400
    assert max(len(json.dumps(request)) for request in llm.requests) < 10_000
    assert all(r["messages"][0]["content"].startswith("Read the book.") for r in llm.requests)
    prompts = [prompt_of(request) for request in summariser.requests]
    assert [sum(f"page {n} " in prompt for prompt in prompts) for n in range(40)] == [1] * 40
    assert all("Some pages are read." in prompt for prompt in prompts[1:])


def test_a_long_task_alone_does_not_set_off_compaction():
    agent = Agent(reader(2), [page], compact=compaction(scripted(), every=2000))
    assert agent.run("Read. " * 10_000).stop == "done"


def test_cached_tokens_count_toward_the_context():
    usage = {"input_tokens": 5, "cache_read_input_tokens": 900, "cache_creation_input_tokens": 90}
    llm = scripted(Staged(text="Hi.", usage={**usage, "output_tokens": 5}))
    assert Agent(llm, []).run("Hi.").steps[0].tokens == 1000


def test_a_failed_summary_stops_the_run_and_loses_nothing():
    compact = compaction(scripted(api_error(529), "One is read."), every=100)
    agent = Agent(reader(1), [page], compact=compact)
    run = agent.run("Read.")
    assert (run.stop, len(run.messages)) == ("overloaded", 3)
    assert agent.resume(run).output == "Read."


def test_notes_outlive_a_run_and_can_be_searched(tmp_path):
    writer = scripted(use_tool("write_note", text="Núria:\nrefunded"), "Noted.")
    Agent(writer, notes(tmp_path / "notes.txt")).run("Go.")
    write_note, read_notes = notes(tmp_path / "notes.txt")
    write_note("Tom: waiting")
    assert read_notes() == "Tom: waiting\nNúria: refunded"
    assert (read_notes("NÚRIA"), read_notes("Sam")) == ("Núria: refunded", "No notes found.")
    with pytest.raises(ValueError, match="from 1 to 2000"):
        write_note("x" * 2001)


def test_notes_that_a_person_saved_on_windows_are_read_and_added_to(tmp_path):
    (path := tmp_path / "notes.txt").write_bytes("Uno\r\nDós".encode("utf-8-sig"))
    write_note, read_notes = notes(path)
    write_note("Tres")
    assert read_notes() == "Tres\nDós\nUno"


def test_a_subagent_starts_clean_and_only_its_answer_comes_back():
    inner = reader(3)
    helper = subagent(Agent(inner, [page]), name="read", description="Reads a book.")
    with connect("offline") as models, trace() as traced:
        outer = models.staged(use_tool("read", task="Read it."), "It is read.")
        assert Agent(outer, [helper]).run("A private matter.").output == "It is read."
    assert inner.requests[0]["messages"] == [{"role": "user", "content": "Read it."}]
    assert prompt_of(outer.requests[1]) == "Read."
    assert "execute_tool read" in [span.name for span in traced.tools]


def test_a_subagent_shares_the_budget_and_its_stop_is_not_taken_for_an_answer():
    budget = Budget(steps=3)
    helper = subagent(Agent(reader(9).using(budget), [page]), name="read", description="Reads.")
    run = Agent(scripted(use_tool("read", task="Read it.")).using(budget), [helper]).run("Go.")
    [result] = run.results
    assert (run.stop, budget.spent.steps, result.is_error) == ("step_limit", 3, True)
    assert "step_limit" in result.content and "page(n=1)" in result.content


def test_a_subagent_is_no_way_round_an_approval():
    with pytest.raises(ValueError, match="keep page with the main agent"):
        subagent(Agent(scripted(), [replace(page, needs_approval=True)]), name="a", description="A")
