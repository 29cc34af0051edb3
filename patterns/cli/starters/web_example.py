"""A support desk as a web service: streamed conversations, uploads, and refunds that wait for you.

DATABASE_URL names a PostgreSQL database, or else a SQLite file. There is no login: add yours.
"""

import asyncio
import json
import logging
import os
from collections.abc import AsyncGenerator, AsyncIterator, Callable
from contextlib import aclosing, asynccontextmanager, suppress
from dataclasses import asdict
from typing import Annotated, Any

import anthropic
from fastapi import FastAPI, File, Form, Request, UploadFile
from fastapi.responses import JSONResponse
from pydantic import BaseModel, StrictBool
from sse_starlette import EventSourceResponse

from patterns.agent import Agent, Decision, Run
from patterns.limits import Budget
from patterns.llm import LLM, MAX_FILE_BYTES, ToolCall, attachment
from patterns.runtime.model_ids import STRONG
from patterns.service.approvals import AlreadyDecided
from patterns.service.awaiting import run_async
from patterns.service.events import Event, Result
from patterns.service.leases import SECONDS, Busy
from patterns.service.saved_runs import NoSuchRun, SavedRuns
from patterns.service.store import SQLiteStore, Store
from patterns.service.streaming import stream_async
from patterns.tools import tool

SYSTEM = "You work at a shop's support desk. Check the order, then refund anything paid in excess."
ORDERS = {"A-1001": {"total": 4999, "paid": 9998}}
MAX_TEXT = 20_000


def support_agent(llm: LLM, store: Store) -> Agent:
    """The refunds are kept in the store only so that the example needs no database of its own."""

    @tool(repeatable=True)
    def get_order(order_id: str) -> dict[str, int]:
        """An order's total, and what has been paid and refunded, in cents."""
        if order_id not in ORDERS:
            raise ValueError(f"no order {order_id!r}. Ask the customer for an id such as A-1001.")
        return ORDERS[order_id] | {"refunded": int(store.get("refunds", order_id).data or 0)}

    @tool(needs_approval=True)
    def refund(order_id: str, cents: int) -> str:
        """Pay money back to the customer. This can't be undone."""
        paid, before = get_order(order_id)["paid"], store.get("refunds", order_id)
        if not 0 < cents <= (left := paid - int(before.data or 0)):
            raise ValueError(f"a refund must be from 1 to {left} cents.")
        if not store.put(before.next(str(paid - left + cents))):
            raise ValueError("not refunded, since the order has just changed. Look at it again.")
        return f"Refunded {cents} cents."

    return Agent(llm, [get_order, refund], system=SYSTEM, max_steps=8)


class Verdict(BaseModel):
    call: ToolCall  # as the reviewer saw it, so that a late click can't approve the next one
    approved: StrictBool
    reason: str = ""


def create_app(
    llm: LLM | None = None, store: Store | None = None, *, lease: float = SECONDS
) -> FastAPI:
    store = store or open_store(os.environ.get("DATABASE_URL", "desk.sqlite"))
    agent = support_agent(llm or LLM(_client(), STRONG), store)
    runs = SavedRuns(store, budget=lambda: Budget(tokens=1_000_000), lease=lease)

    async def adopt_orphans() -> None:
        while True:
            try:
                for id in await run_async(runs.orphans):
                    with suppress(Busy):  # another worker saw it first
                        await run_async(runs.resume, agent, id)
            except Exception:
                logging.exception("could not go on with a dead worker's runs")
            await asyncio.sleep(lease)

    @asynccontextmanager
    async def lifespan(app: FastAPI) -> AsyncIterator[None]:
        adopting = asyncio.create_task(adopt_orphans())
        yield
        adopting.cancel()

    app = FastAPI(title="Support desk", lifespan=lifespan)

    @app.post("/conversations/{id}/messages")
    async def send(
        id: str,
        text: Annotated[str, Form(max_length=MAX_TEXT)] = "",
        file: Annotated[UploadFile | None, File()] = None,
    ) -> EventSourceResponse:
        files = [attachment(await file.read(MAX_FILE_BYTES + 1))] if file and file.size else []
        return await events_of(runs.send, agent, id, [*files, text] if files else text)

    @app.post("/conversations/{id}/decision")
    async def decide(id: str, verdict: Verdict) -> EventSourceResponse:
        decision = Decision(verdict.call, approved=verdict.approved, reason=verdict.reason)
        return await events_of(runs.decide, agent, id, decision)

    @app.get("/conversations/{id}")
    def read(id: str) -> dict[str, Any]:
        run = runs.load(id)
        return shown(run) | {"transcript": run.transcript}

    @app.get("/approvals")
    def approvals() -> dict[str, ToolCall | None]:
        return {id: runs.load(id).pending for id in runs.waiting()}

    @app.exception_handler(ValueError)
    def refuse(request: Request, error: ValueError) -> JSONResponse:
        status = {NoSuchRun: 404, Busy: 409, AlreadyDecided: 409}.get(type(error), 422)
        return JSONResponse({"detail": str(error)}, status)

    return app


async def events_of(work: Callable[..., Run], *args: Any) -> EventSourceResponse:
    """Wait for the first event, so that a request that is refused still gets its HTTP status."""
    events = stream_async(work, *args)
    first = await anext(events)

    async def all_of_them() -> AsyncGenerator[dict[str, str], None]:
        async with aclosing(events):  # when the client leaves, this ends the run
            yield as_sse(first)
            async for event in events:
                yield as_sse(event)

    return EventSourceResponse(all_of_them())


def as_sse(event: Event) -> dict[str, str]:
    data = shown(event.value) if isinstance(event, Result) else event
    return {"event": type(event).__name__, "data": json.dumps(data, default=asdict)}


def shown(run: Run) -> dict[str, Any]:
    facts = {"stop": run.stop, "output": run.output, "detail": run.detail}
    return facts | {"pending": run.pending, "uncertain": run.uncertain}


def open_store(where: str) -> Store:
    if where.startswith(("postgresql://", "postgres://")):
        from patterns.service.postgres import PostgresStore

        return PostgresStore(where)
    return SQLiteStore(where)


def _client() -> anthropic.Anthropic:
    client = anthropic.Anthropic()
    if not (client.api_key or client.auth_token or client.credentials):
        raise SystemExit("The service needs a key: set ANTHROPIC_API_KEY.")
    return client
