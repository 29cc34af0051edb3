import asyncio
from contextvars import ContextVar
from queue import SimpleQueue
from threading import Event

import anthropic
import pytest

from patterns.agent import Agent
from patterns.chaining import Step, chain
from patterns.llm import LLM
from patterns.parallel import section
from patterns.service.awaiting import run_async
from patterns.service.streaming import stream_async
from patterns.testing import scripted, use_tool
from patterns.tools import tool

PATIENCE = 60
user = ContextVar("user")


def test_cancelling_cancels_an_async_tool_and_reports_it():
    llm, saved = scripted(use_tool("hang"), "Done."), SimpleQueue()

    async def main():
        began, ended = asyncio.Event(), asyncio.Event()

        @tool(timeout=PATIENCE * 2)
        async def hang() -> None:
            """Wait."""
            began.set()
            try:
                await asyncio.Event().wait()
            finally:
                ended.set()

        task = asyncio.create_task(run_async(Agent(llm, [hang], save=saved.put).run, "Go."))
        await began.wait()
        task.cancel()
        with pytest.raises(asyncio.CancelledError):
            await task
        await asyncio.wait_for(ended.wait(), PATIENCE)

    asyncio.run(main())
    while (run := saved.get(timeout=PATIENCE)).stop == "running":
        pass
    assert (run.stop, len(llm.requests), run.uncertain[0].name) == ("cancelled", 1, "hang")


def test_cancelling_returns_at_once_and_starts_no_more_branches():
    began, release, results = Event(), Event(), SimpleQueue()
    llm = scripted(lambda request: began.set() or release.wait(PATIENCE) and "Late.")

    def work():
        results.put(section(llm, "Text", {"a": "A?", "b": "B?"}, max_workers=1))

    async def main():
        task = asyncio.create_task(run_async(work))
        await asyncio.to_thread(began.wait)
        task.cancel()
        await asyncio.wait([task])
        assert results.empty()

    asyncio.run(main())
    release.set()
    result = results.get(timeout=PATIENCE)
    assert (result.stop, result.finished, len(llm.requests)) == ("cancelled", {"a": "Late."}, 1)


def test_an_async_gate_has_the_callers_loop_and_context():
    async def main():
        user.set("ana")
        loop = asyncio.get_running_loop()

        async def gate(draft, source):
            return f"{user.get()} {asyncio.get_running_loop() is loop}"

        return await run_async(chain, scripted("A"), "Go.", [Step("a", "A.", gate=gate, retries=0)])

    assert asyncio.run(main()).attempts[0].faults == "ana True"


@pytest.mark.parametrize("properly", [True, False])
def test_an_async_tool_can_call_a_model_itself(properly):
    llm = scripted(use_tool("consult"), "Advice.", "Done.")

    @tool
    async def consult() -> str:
        """Ask."""
        return await run_async(llm.ask, "Help?") if properly else llm.ask("Help?")

    async def main():
        return [event async for event in stream_async(Agent(llm, [consult]).run, "Go.")][-1]

    assert asyncio.run(main()).value.results[0].content == "Advice."


def test_an_async_client_is_refused_with_the_way_on():
    with pytest.raises(ValueError, match="run_async"):
        LLM(anthropic.AsyncAnthropic(api_key="no-key", base_url="http://offline.invalid"), "m")
