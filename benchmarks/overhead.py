"""What the patterns add to the bare SDK, against a local server: python benchmarks/overhead.py

Rivals take turns within one run, and each figure is a ratio of their medians. It needs no key.
Prints each figure beside its target, and exits with 1 if one is missed. Name some of the
functions in BENCHMARKS to run only those.
"""

import asyncio
import gc
import multiprocessing
import operator
import random
import sys
import time
import tracemalloc
from collections import defaultdict, deque
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from functools import partial
from multiprocessing.queues import Queue
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from typing import Annotated, Any, NamedTuple, TypedDict

import anthropic
from langgraph.graph import START, StateGraph
from langgraph.types import Send

from patterns.agent import Agent
from patterns.limits import Budget
from patterns.llm import DONE, LLM, user
from patterns.orchestrator import orchestrate
from patterns.parallel import fan_out
from patterns.runtime import price_of, trace
from patterns.runtime.model_ids import FAST, STRONG
from patterns.runtime.tracing import private_provider, traced
from patterns.service.awaiting import run_async
from patterns.service.bulk import bulk
from patterns.service.store import SQLiteStore
from patterns.testing import use_tool
from patterns.testing.api_rules import Request, schema_of
from patterns.testing.fake_api import Answer
from patterns.tools import tool
from tests.support.loopback import KEY, Loopback

INSTANT, WAITING = FAST, STRONG  # the model's id tells the server whether to wait
WAIT = 0.2  # seconds
PROMPT = "Which clause of this contract is the riskiest for the shop? " * 8
REPLY = "Clause 2, since it lets the supplier raise its prices. " * 4
NOISE = 1.2  # work that grows exactly as fast as the bytes must not fail on a clock's jitter

Work = Callable[[], object]


class Figure(NamedTuple):
    what: str
    ratio: float
    at_most: float | None
    basis: str


def answer(request: Request) -> Answer:
    if request["model"] == WAITING:
        time.sleep(WAIT)
    if request.get("tools"):
        return use_tool("read_page", number=len(request["messages"]))
    if schema_of(request):
        return {"subtasks": [{"name": f"part {n}", "instructions": PROMPT} for n in range(8)]}
    return REPLY


def serve(address: "Queue[str]") -> None:
    server = Loopback(answer)
    server.seen = deque(maxlen=0)
    address.put(server.url)
    server.serve_forever()


@contextmanager
def server_process() -> Iterator[str]:
    """In this process, the server would compete with the client for Python's lock."""
    context = multiprocessing.get_context("spawn")
    address = context.Queue()
    process = context.Process(target=serve, args=[address], daemon=True)
    process.start()
    try:
        yield address.get(timeout=120)
    finally:
        process.terminate()


def client_for(url: str, **http_options: Any) -> anthropic.Anthropic:
    http = anthropic.DefaultHttpxClient(trust_env=False, **http_options)
    return anthropic.Anthropic(api_key=KEY, base_url=url, http_client=http, max_retries=0)


def watched(client: anthropic.Anthropic) -> LLM:
    """With tracing and a spend cap, as `connect` sets them up."""
    client = client.with_options(**traced(private_provider(), "claude"))
    return LLM(client, INSTANT).using(Budget(dollars=1e6, prices=price_of))


def bare_call(client: anthropic.Anthropic, model: str, prompt: str) -> str:
    response = client.messages.create(
        model=model, max_tokens=LLM.max_tokens, messages=[{"role": "user", "content": prompt}]
    )
    return "".join(block.text for block in response.content if block.type == "text")


def ending(stop: str, result: Any) -> None:
    """A run that failed early would look fast."""
    if result.stop != stop:
        raise RuntimeError(f"a run ended in {result.stop}: {result.detail}")


def ask_many(llm: LLM, calls: int, **options: int) -> None:
    jobs = {str(n): partial(llm.ask, PROMPT) for n in range(calls)}
    ending(DONE, fan_out(llm, jobs, **options))


def race(turns: int, **rivals: Work) -> tuple[dict[str, float], dict[str, float]]:
    """Each rival's median milliseconds, by the clock and of this process's CPU, once warm."""
    clock, cpu = defaultdict(list), defaultdict(list)
    shuffler = random.Random(0)
    for _ in range(turns + 1):
        for name in shuffler.sample(list(rivals), len(rivals)):
            began, used = time.perf_counter(), time.process_time()
            rivals[name]()
            clock[name].append(time.perf_counter() - began)
            cpu[name].append(time.process_time() - used)

    def medians(times: dict[str, list[float]]) -> dict[str, float]:
        return {name: 1000 * median(seconds[1:]) for name, seconds in times.items()}

    return medians(clock), medians(cpu)


def compare(what: str, ours: float, theirs: float, at_most: float | None) -> Figure:
    places = 2 if theirs < 100 else 0
    return Figure(what, ours / theirs, at_most, f"{ours:.{places}f} / {theirs:.{places}f} ms")


class Replies(TypedDict):
    replies: Annotated[list[str], operator.add]


def fan_outs(url: str) -> Iterator[Figure]:
    client = client_for(url)
    llm, call = LLM(client, WAITING), partial(bare_call, client, WAITING)
    builder = StateGraph(Replies).add_node("call", lambda prompt: {"replies": [call(prompt)]})
    builder.add_conditional_edges(START, lambda _: [Send("call", PROMPT) for _ in range(32)])
    send = partial(builder.compile().invoke, {"replies": []})

    def pool() -> None:
        with ThreadPoolExecutor(32) as threads:
            list(threads.map(call, [PROMPT] * 32))

    ours = partial(ask_many, llm, 32)
    wide = partial(send, {"max_concurrency": 32})
    ms, _ = race(15, ours=partial(ours, max_workers=32), pool=pool, send=wide)
    yield compare("32 calls, 32 workers / a bare thread pool", ms["ours"], ms["pool"], 1.05)
    yield compare("32 calls, 32 workers / LangGraph Send", ms["ours"], ms["send"], 1)
    ms, _ = race(3, ours=ours, send=send)
    yield compare("32 calls / LangGraph Send, both by default", ms["ours"], ms["send"], 0.5)


def orchestration(url: str) -> Iterator[Figure]:
    llm = LLM(client_for(url), WAITING)
    ms, _ = race(5, ours=lambda: ending(DONE, orchestrate(llm, PROMPT)))
    yield compare("Plan, 8 workers, synthesis / three waits", ms["ours"], 3000 * WAIT, 1.2)


def awaiting(url: str) -> Iterator[Figure]:
    llm = LLM(client_for(url), WAITING)
    http = anthropic.DefaultAsyncHttpxClient(trust_env=False)
    bare = anthropic.AsyncAnthropic(api_key=KEY, base_url=url, http_client=http, max_retries=0)
    request = {"model": WAITING, "max_tokens": LLM.max_tokens, "messages": [user(PROMPT)]}

    async def many(one: Callable[[], Any]) -> None:
        await asyncio.gather(*(one() for _ in range(200)))

    with asyncio.Runner() as loop:
        ms, cpu = race(
            7,
            ours=lambda: loop.run(many(partial(run_async, llm.ask, PROMPT))),
            bare=lambda: loop.run(many(partial(bare.messages.create, **request))),
        )
        loop.run(bare.close())
    yield compare("200 runs awaited at once / bare AsyncAnthropic", ms["ours"], ms["bare"], 1.25)
    yield compare("  the client's CPU alone", cpu["ours"], cpu["bare"], None)


def in_bulk(url: str) -> Iterator[Figure]:
    """Python's live allocations are counted along the way, since tracing them all is slow."""
    llm, blocks = LLM(client_for(url), INSTANT), []
    with TemporaryDirectory() as folder, SQLiteStore(Path(folder, "job.sqlite")) as store:
        for item in bulk(llm.ask, (f"{n}. {PROMPT}" for n in range(10_000)), store=store, job="b"):
            ending(DONE, item)
            if item.index in (999, 9499):
                gc.collect()
                blocks.append(sys.getallocatedblocks())
    basis = f"{blocks[1]:,} / {blocks[0]:,} allocations"
    yield Figure(
        "10,000 inputs in bulk: memory at 9,500 / at 1,000", blocks[1] / blocks[0], 1.05, basis
    )


def one_call(url: str) -> Iterator[Figure]:
    client = client_for(url)
    plain, full = LLM(client, INSTANT), watched(client)

    def traced_call() -> None:
        with trace():
            full.ask(PROMPT)

    bare = partial(bare_call, client, INSTANT, PROMPT)
    ms, cpu = race(500, bare=bare, plain=partial(plain.ask, PROMPT), full=traced_call)
    for name, what, at_most in ("plain", "One call", 1.1), ("full", "With trace and budget", 1.5):
        yield compare(f"{what} / the bare SDK", ms[name], ms["bare"], at_most)
        if cpu["bare"]:  # Windows counts CPU time too coarsely to see one call
            yield compare("  the client's CPU alone", cpu[name], cpu["bare"], None)


@tool
def read_page(number: int) -> str:
    """Read one page of the contract."""
    return f"Page {number}. {REPLY}"


def scaling(url: str) -> Iterator[Figure]:
    """With trace and budget on. Spans send nothing, so their own number is the yardstick."""
    sent: list[int] = []
    hooks = {"request": [lambda request: sent.append(len(request.content))]}
    llm = watched(client_for(url, event_hooks=hooks))

    def steps(count: int) -> None:
        ending("step_limit", Agent(llm, [read_page], max_steps=count).run(PROMPT))

    def spans(count: int) -> None:
        for n in range(count):
            with llm.span("step", index=n):
                pass

    def run(work: Callable[[int], None], count: int) -> None:
        with trace():
            work(count)

    def memory_and_bytes(work: Work) -> tuple[int, int]:
        sent.clear()
        gc.collect()
        tracemalloc.start()
        work()
        _, peak = tracemalloc.get_traced_memory()
        tracemalloc.stop()
        return peak, sum(sent)

    calls = partial(ask_many, llm)
    for what, work, few in ("calls", calls, 40), ("agent steps", steps, 8), ("spans", spans, 1000):
        small, large = partial(run, work, few), partial(run, work, 10 * few)
        _, cpu = race(3, small=small, large=large)
        (peak, size), (large_peak, large_size) = map(memory_and_bytes, (small, large))
        yardstick, name = (large_size / size, "bytes sent") if size else (10, "spans")
        for cost, growth in ("CPU", cpu["large"] / cpu["small"]), ("memory", large_peak / peak):
            label = f"{few:,} to {10 * few:,} {what}: {cost} / {name}"
            yield Figure(label, growth / yardstick, NOISE, f"x{growth:.1f} / x{yardstick:.1f}")


BENCHMARKS = fan_outs, orchestration, awaiting, in_bulk, one_call, scaling


def main() -> int:
    missed = False
    print(f"{'':50}{'Ratio':>6}{'At most':>9}  From")
    with server_process() as url:
        for benchmark in [b for b in BENCHMARKS if b.__name__ in sys.argv or len(sys.argv) == 1]:
            for what, ratio, at_most, basis in benchmark(url):
                miss = at_most is not None and ratio > at_most
                target = "" if at_most is None else f"{at_most:.2f}"
                print(f"{what:50}{ratio:6.2f}{target:>9}  {basis}{'  MISSED' * miss}", flush=True)
                missed |= miss
    return missed


if __name__ == "__main__":
    sys.exit(main())
