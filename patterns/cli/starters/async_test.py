import asyncio
from threading import Barrier

from patterns.llm import ToolCall
from patterns.service.awaiting import run_async
from patterns.testing import scripted
from patterns.tools import run_tool, tool


def test_all_runs_are_in_flight_at_once():
    together = Barrier(60, timeout=60)
    llm = scripted(lambda request: f"Number {together.wait()}.")

    async def main():
        return await asyncio.gather(*(run_async(llm.ask, "Hello") for _ in range(60)))

    assert len(set(asyncio.run(main()))) == 60


def test_an_async_tool_runs_on_the_callers_loop():
    async def main():
        ours = asyncio.get_running_loop()

        @tool
        async def is_ours() -> bool:
            """Say which loop this is."""
            return asyncio.get_running_loop() is ours

        return await run_async(run_tool, scripted(), [is_ours], ToolCall("1", "is_ours", {}))

    assert asyncio.run(main()).content == "true"
