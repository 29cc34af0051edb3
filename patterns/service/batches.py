"""Single-call work at half the price, through the Message Batches API. It can take up to a day.

The work is run twice. The first time its request is only collected. The batch's replies go into
the job's journal, where the second time finds them, so results are checked as they always are.
"""

import json
from collections.abc import Callable, Generator, Iterable, Iterator
from contextlib import suppress
from functools import partial
from time import sleep
from typing import Any

import anthropic
from pydantic_core import to_json

from ..limits import Budget
from ..llm import LLM, Stopped, host, stop_for
from ..tools import awaited
from .bulk import Input, Item, Progress, Value, bulk
from .hosting import hosted
from .journal import Journal, folder_of
from .leases import SECONDS, held
from .store import Record, Store

MAX_REQUESTS = 10_000  # the API takes 100,000 and 256 MB, but a batch is built in memory
MAX_BYTES = 50_000_000
SENDING, SENT = "sending", "sent"


class _Collected(anthropic.AnthropicError):
    """Ends the first run of the work. It is no `Stopped`, so that no fallback runs."""


def in_batches(
    llm: LLM,
    work: Callable[[Input], Value],
    inputs: Iterable[Input],
    *,
    store: Store,
    job: str,
    key: Callable[[Input], object] | None = None,
    budget: Budget | None = None,
    poll: float = 30,
    progress: Callable[[Progress], object] = lambda progress: None,
    lease: float = SECONDS,
) -> Generator[Item[Input, Value], None, None]:
    """As `bulk`, with each input's first call sent in a batch through `llm`'s client.

    Any further call, and any request that the batch fails, is made in the usual way at full price.
    """
    if isinstance(inputs, Iterator):
        raise ValueError("inputs are read twice, so give a list or another collection")
    with held(store, folder := folder_of(job), budget=budget, seconds=lease, wait=lease) as holder:
        client = (llm.using(budget) if budget else llm).client
        try:
            _collect(client, store, folder, poll, progress)  # what an earlier worker sent
            for requests in _in_lots(_requests(work, inputs, store, job, key)):
                with holder.hosting():
                    _send(client, store, folder, requests)
                holder.renew()
            _collect(client, store, folder, poll, progress)
        except anthropic.APIError as error:
            raise stop_for(error, llm.model) from None
    options: dict[str, Any] = {"key": key, "budget": budget, "progress": progress, "lease": lease}
    yield from bulk(work, inputs, store=store, job=job, **options)


def _requests(
    work: Callable[[Input], object],
    inputs: Iterable[Input],
    store: Store,
    job: str,
    key: Callable[[Input], object] | None,
) -> Iterator[dict[str, Any]]:
    """Each input's first request, unless the journal has its reply."""

    def collect(journal: Journal, found: list[Any], llm: LLM, request: dict[str, Any]) -> None:
        if not (entry := journal.entry(request)).version:
            found.append({"custom_id": entry.name, "params": request})
        raise _Collected

    def no_tool(*_: object) -> None:
        raise _Collected

    for index, input in enumerate(inputs):
        found: list[Any] = []
        journal = Journal(store, job, str(key(input) if key else index), host())
        send = partial(collect, journal, found)
        with hosted(send=send, run_tool=no_tool), suppress(_Collected, Stopped):
            awaited(work(input))
        yield from found


def _in_lots(requests: Iterable[dict[str, Any]]) -> Iterator[list[Any]]:
    lot: dict[str, Any] = {}
    size = 0
    for request in requests:
        size += (more := len(to_json(request)))
        if lot and (len(lot) == MAX_REQUESTS or size > MAX_BYTES):
            yield list(lot.values())
            lot, size = {}, more
        lot[request["custom_id"]] = request
    if lot:
        yield list(lot.values())


def _send(client: anthropic.Anthropic, store: Store, folder: str, requests: list[Any]) -> None:
    """The API can't be asked whether it got a batch, so this is never retried in silence."""
    host().check()
    store.put(Record(folder, SENDING).next("", SENDING))
    try:
        batch = client.with_options(max_retries=0).messages.batches.create(requests=requests)
    except (anthropic.APIStatusError, Stopped):  # it was refused, so nothing is in doubt
        store.delete(folder, SENDING)
        raise
    store.put(Record(folder, batch.id).next("", SENT))
    store.delete(folder, SENDING)


def _collect(
    client: anthropic.Anthropic,
    store: Store,
    folder: str,
    poll: float,
    progress: Callable[[Progress], object],
) -> None:
    for id in store.names(folder, SENT):
        while (batch := client.messages.batches.retrieve(id)).processing_status != "ended":
            progress(Progress(waiting=poll))
            host().check()
            sleep(poll)
        for line in client.messages.batches.results(batch.id):
            if line.result.type == "succeeded":
                reply = json.dumps(line.result.message.to_dict(mode="json", warnings=False))
                store.put(Record(folder, line.custom_id).next(reply))
        store.delete(folder, id)
    if store.names(folder, SENDING):
        store.delete(folder, SENDING)
        raise Stopped(
            "batch_unknown",
            "a batch was being sent when the job was cut off, and may have arrived. "
            "Cancel it in the Console if it is there; the next run sends those requests again",
        )
