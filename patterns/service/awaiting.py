"""Any pattern from async code: `await run_async(agent.run, "Where is my order?")`."""

import asyncio
from collections.abc import Callable
from functools import partial
from typing import ParamSpec, TypeVar

from .hosting import Remote

Arguments = ParamSpec("Arguments")
Value = TypeVar("Value")


async def run_async(
    work: Callable[Arguments, Value], /, *args: Arguments.args, **kwargs: Arguments.kwargs
) -> Value:
    """Await `work(*args, **kwargs)`. Its async tools, gates and handlers run on this loop.

    Each run has a thread of its own, since asyncio's pool would let only a few be in flight.
    Cancelling returns at once, cancels any async tool, and lets no further call or tool begin.
    """
    remote = Remote(asyncio.get_running_loop())
    try:
        return await asyncio.wrap_future(remote.start(partial(work, *args, **kwargs)))
    except asyncio.CancelledError:
        remote.cancel()
        raise
