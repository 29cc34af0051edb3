"""Each fault against each pattern, through a plain SDK client and a real HTTP server.

Every run needs at least two calls. The first succeeds, and then the fault strikes.
The same faults strike the streaming, async and bulk paths.
"""

import asyncio
import json
from collections.abc import Callable
from dataclasses import dataclass, replace
from itertools import islice
from threading import Event

import httpx2
import pytest

from patterns.agent import Agent
from patterns.augmented import answer
from patterns.chaining import Step, chain
from patterns.course.outline import PATTERNS
from patterns.evaluator import model_judge, refine
from patterns.limits import Budget, Price
from patterns.llm import LLM, Stopped
from patterns.orchestrator import orchestrate
from patterns.parallel import section
from patterns.routing import by_model, dispatch, specialist
from patterns.service.awaiting import run_async
from patterns.service.bulk import FATAL, WORTH_A_WAIT, bulk
from patterns.service.streaming import stream, stream_async
from patterns.testing import Staged, api_error
from patterns.tools import tool
from tests.support.loopback import Drop, Loopback, improvise

WORDS = "Some made-up words."


@tool
def look_up(order: int) -> str:
    """Find an order."""
    return "shipped"


def route(llm):
    router = by_model(llm, {"billing": "Money", "other": "The rest"})
    return dispatch(router, {"billing": specialist(llm, "Help.")}, "A charge")


@dataclass
class Case:
    run: Callable
    first_work: Callable  # reads from a result what the first call achieved
    kept: object
    output: object = WORDS


CASES = {
    "augmented": Case(
        lambda llm: answer(llm, "Where is it?", tools=[look_up]),
        lambda result: [r.content for r in result.tool_results],
        ["shipped"],
    ),
    "chaining": Case(
        lambda llm: chain(llm, "A case", [Step("write", "Write."), Step("translate", "Again.")]),
        lambda result: result.finished,
        {"write": WORDS},
    ),
    "routing": Case(route, lambda result: result.route.category, "billing"),
    "parallel": Case(
        lambda llm: section(llm, "A contract", {"a": "Price?", "b": "Term?"}, max_workers=1),
        lambda result: result.finished,
        {"a": WORDS},
        {"a": WORDS, "b": WORDS},
    ),
    "orchestrator": Case(
        lambda llm: orchestrate(llm, "Research it"),
        lambda result: [subtask.name for subtask in result.plan],
        ["words"],
    ),
    "evaluator": Case(
        lambda llm: refine(llm, "Summarise", model_judge(llm, ["It is short."])),
        lambda result: result.best.draft,
        WORDS,
    ),
    "agent": Case(
        lambda llm: Agent(llm, [look_up]).run("Where is it?"),
        lambda result: [r.content for r in result.results],
        ["shipped"],
    ),
}
every_pattern = pytest.mark.parametrize("case", [CASES[name] for name in PATTERNS], ids=PATTERNS)


async def last_of(events):
    return [event async for event in events][-1]


WAYS = {
    "plain": lambda run, llm: run(llm),
    "stream": lambda run, llm: list(stream(run, llm))[-1].value,
    "async": lambda run, llm: asyncio.run(run_async(run, llm)),
    "async stream": lambda run, llm: asyncio.run(last_of(stream_async(run, llm))).value,
    "bulk": lambda run, llm: [*bulk(run, [llm], workers=1, patience=0)][0].result,
}
every_way = pytest.mark.parametrize("way", WAYS.values(), ids=WAYS)


def drop(request):
    raise Drop


def null_content(request):
    message = {"id": "1", "type": "message", "role": "assistant", "model": "m", "content": None}
    usage = {"input_tokens": 1, "output_tokens": 1}
    return httpx2.Response(200, json=message | {"stop_reason": "end_turn", "usage": usage})


LASTING = {
    "a retry-after of an hour": (lambda r: api_error(429, retry_after=3600), "rate_limited"),
    "persistent 529": (lambda r: api_error(529, retry_after=0.001), "overloaded"),
    "a dropped connection": (drop, "connection"),
    "401": (lambda r: api_error(401), "auth"),
    "a retired model": (lambda r: api_error(404), "unknown_model"),
    "max_tokens": (lambda r: replace(improvise(r), stop_reason="max_tokens"), "max_tokens"),
    "an empty refusal": (lambda r: Staged(stop_reason="refusal"), "refusal"),
    "null content": (null_content, "empty_reply"),
    "a wifi login page": (lambda r: httpx2.Response(200, html="<p>Log in</p>"), "api_error"),
    "half a JSON body": (
        lambda r: httpx2.Response(200, text='{"id', headers={"content-type": "application/json"}),
        "api_error",
    ),
    "another service's JSON": (lambda r: httpx2.Response(200, json={"ok": True}), "api_error"),
}


@pytest.fixture
def server(monkeypatch):
    monkeypatch.setattr("anthropic._base_client.INITIAL_RETRY_DELAY", 0.001)
    with Loopback(improvise) as running:
        yield running


def strike(server, fault, *, once=False):
    def reply(request):
        struck = len(server.seen) == 2 or (len(server.seen) > 2 and not once)
        return (fault if struck else improvise)(request)

    server.api.answer = reply


def assert_stopped_with_its_work(case, result, reason):
    assert (result.stop, result.output) == (reason, None)
    assert result.detail and case.first_work(result) == case.kept


@every_way
@every_pattern
@pytest.mark.parametrize(("fault", "reason"), LASTING.values(), ids=LASTING)
def test_a_lasting_fault_is_a_named_stop(server, case, way, fault, reason):
    strike(server, fault)
    llm = LLM(server.client(max_retries=1), "m")
    if way is WAYS["bulk"] and reason in (*FATAL, *WORTH_A_WAIT):  # these end the whole job
        with pytest.raises(Stopped, match=reason):
            way(case.run, llm)
    else:
        assert_stopped_with_its_work(case, way(case.run, llm), reason)


def cut(events):
    yield from islice(events, 4)
    raise Drop


def error_event(kind):
    data = json.dumps({"type": "error", "error": {"type": kind, "message": "Sorry."}})
    return lambda events: [*islice(events, 4), f"event: error\ndata: {data}\n\n".encode()]


MIDWAY = {
    "a cut connection": (cut, "connection"),
    "an early end": (lambda events: list(events)[:-2], "connection"),
    "nothing at all": (lambda events: [], "connection"),
    "an overload": (error_event("overloaded_error"), "overloaded"),
    "half an event": (lambda e: [next(e), b'event: message_delta\ndata: {"ty\n\n'], "api_error"),
}


@every_pattern
@pytest.mark.parametrize(("fault", "reason"), MIDWAY.values(), ids=MIDWAY)
def test_a_stream_that_breaks_midway_is_a_named_stop(server, case, fault, reason):
    server.relay = fault
    budget = Budget(tokens=10**6)
    result = WAYS["stream"](case.run, LLM(server.client(), "m").using(budget))
    assert (result.stop, result.output) == (reason, None)
    assert not getattr(result, "results", None) and not getattr(result, "tool_results", None)
    assert budget.spent.tokens > LLM.max_tokens  # its true cost is unknown, so the worst counts


def test_a_stream_that_stalls_midway_times_out(server):
    release = Event()

    def stall(events):
        yield from islice(events, 4)
        release.wait()

    server.relay = stall
    result = WAYS["stream"](CASES["agent"].run, LLM(server.client(), "m", timeout=2))
    release.set()
    assert result.stop == "timeout"


@every_pattern
@pytest.mark.parametrize(
    "fault", [lambda r: api_error(429, retry_after=0.01), drop], ids=["429", "a dropped connection"]
)
@every_way
def test_a_passing_fault_is_ridden_out(server, case, way, fault):
    strike(server, fault, once=True)
    result = way(case.run, LLM(server.client(), "m"))
    assert (result.stop, result.output) == ("done", case.output)
    assert server.seen[1][2] == server.seen[2][2]


@every_pattern
def test_a_stalled_reply_times_out(server, case):
    release = Event()
    strike(server, lambda request: release.wait() and WORDS)
    result = case.run(LLM(server.client(max_retries=0), "m", timeout=2))
    release.set()
    assert_stopped_with_its_work(case, result, "timeout")


@every_pattern
@every_way
def test_the_spend_cap_stops_the_next_call(server, case, way):
    server.api.answer = lambda request: replace(improvise(request), usage={"output_tokens": 900})
    budget = Budget(dollars=1.5, prices=lambda model: Price(0, 1000))
    result = way(case.run, LLM(server.client(), "m", max_tokens=1000).using(budget))
    assert_stopped_with_its_work(case, result, "spend_limit")
    assert len(server.seen) == 1


@every_pattern
@every_way
def test_a_thinking_block_comes_first(server, case, way):
    server.api.answer = lambda request: replace(improvise(request), thinking="Not the answer.")
    result = way(case.run, LLM(server.client(), "m"))
    assert (result.stop, result.output) == ("done", case.output)
    for _, _, request in server.seen:  # it goes back only as the block that it was
        sent = json.dumps(request)
        assert sent.count("Not the answer.") == sent.count('"type": "thinking"')
