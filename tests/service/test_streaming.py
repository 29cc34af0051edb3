import asyncio
import time
from contextlib import aclosing
from dataclasses import replace
from itertools import islice
from queue import SimpleQueue
from threading import Event

import httpx2
import pytest

from patterns.agent import Agent
from patterns.chaining import Step, chain
from patterns.evaluator import Verdict, refine
from patterns.limits import Budget
from patterns.llm import LLM
from patterns.parallel import section
from patterns.runtime import connect, trace
from patterns.service.events import Gate, Result, StepStarted, Text, ToolEnded, ToolStarted
from patterns.service.streaming import stream, stream_async
from patterns.testing import Staged, scripted, use_tool

PATIENCE = 60


def of(kind, events):
    return [event for event in events if isinstance(event, kind)]


def test_an_agents_events_come_in_order_and_its_run_is_as_if_unstreamed(pay):
    replies = Staged(thinking="Hm.", text="One moment.", calls=[("pay", {"cents": 5})]), "Done."
    events = list(stream(Agent(scripted(*replies), [pay]).run, "Go.", id="1"))
    assert [type(event).__name__ for event in events] == [
        "StepStarted", "Text", "Text", "ToolStarted", "ToolEnded", "Text", "StepEnded", "Result",
    ]  # fmt: skip
    assert of(ToolEnded, events)[0].result.content == "Paid 5."
    assert events[-1].value == Agent(scripted(*replies), [pay]).run("Go.", id="1")


def test_gates_and_judges_report():
    short = Step("write", "Write.", gate=lambda draft, _: "Too long." if len(draft) > 5 else None)
    events = stream(chain, scripted("A long one.", "Brief"), "Go.", [short])
    assert of(Gate, events) == [Gate(False, "Too long.", ("write",)), Gate(True, "", ("write",))]
    events = stream(refine, scripted("A"), "Go.", lambda draft: Verdict(passed=True))
    assert of(Gate, events) == [Gate(True, "", ("round 1",))]


def test_the_text_of_parallel_branches_can_be_told_apart():
    llm = scripted(lambda request: f"All about {request['system'].split()[0]}")
    events = list(stream(section, llm, "A contract", {"a": "price", "b": "term"}))
    for name, said in ("a", "All about price"), ("b", "All about term"):
        assert "".join(e.text for e in of(Text, events) if e.path == ("fan out", name)) == said


def test_text_arrives_before_the_reply_has_ended(server):
    seen, waited = Event(), []

    def relay(events):
        yield from islice(events, 5)
        waited.append(seen.wait(PATIENCE))
        yield from events

    server.relay = relay
    events = stream(LLM(server.client(), "m").ask, "Hi")
    assert next(events) == Text("Some ")
    seen.set()
    assert [*events][-1] == Result("Some made-up words.") and waited == [True]


def test_leaving_closes_a_reply_that_sends_only_pings(server):
    def relay(events):
        yield from islice(events, 5)
        for _ in range(PATIENCE * 100):
            time.sleep(0.01)
            yield b'event: ping\ndata: {"type": "ping"}\n\n'

    server.relay = relay
    for _ in stream(LLM(server.client(), "m").ask, "Hi"):
        break
    assert server.hung_up.wait(PATIENCE)


@pytest.mark.parametrize(("leave_at", "calls"), [(StepStarted, 0), (Text, 1)])
def test_nothing_begins_after_the_event_at_which_the_consumer_left(pay, paid, leave_at, calls):
    llm, saved = scripted(replace(use_tool("pay", cents=5), text="Paying."), "Done."), SimpleQueue()

    async def main():
        async with aclosing(stream_async(Agent(llm, [pay], save=saved.put).run, "Go.")) as events:
            async for event in events:
                if isinstance(event, leave_at):
                    await asyncio.sleep(0.05)
                    break

    asyncio.run(main())
    while (run := saved.get(timeout=PATIENCE)).stop == "running":
        pass
    assert (run.stop, len(llm.requests), paid, run.uncertain) == ("cancelled", calls, [], [])


def test_a_bug_raises_in_the_consumer():
    with pytest.raises(ZeroDivisionError):
        list(stream(chain, scripted("A"), "Go.", [Step("a", "A.", gate=lambda *_: 1 / 0)]))


def test_a_stream_is_traced_and_metered_like_any_call(pay):
    def measured(run):
        budget = Budget()
        llm = connect("offline").staged(use_tool("pay", cents=5), "All done.").using(budget)
        with trace() as traced:
            run(Agent(llm, [pay]).run)
        return len(traced.calls), traced.tokens, budget.spent.tokens

    assert measured(lambda run: list(stream(run, "Go."))) == measured(lambda run: run("Go."))


def test_a_server_that_does_not_stream_gives_its_text_whole():
    content, usage = [{"type": "text", "text": "Hi there."}], {"input_tokens": 1}
    message = {"type": "message", "content": content, "stop_reason": "end_turn", "usage": usage}
    events = list(stream(scripted(httpx2.Response(200, json=message)).ask, "Hi"))
    assert events == [Text("Hi there."), Result("Hi there.")]


def test_the_local_backend_streams(server, monkeypatch, pay):
    monkeypatch.setenv("PATTERNS_LOCAL_URL", server.url)
    monkeypatch.setenv("PATTERNS_LOCAL_MODEL", "small")
    events = list(stream(Agent(connect("local").strong, [pay]).run, "Go."))
    assert events[-1].value.stop == "done" and of(ToolStarted, events) and len(of(Text, events)) > 1
