"""A model whose replies you write, behind the real SDK: `scripted("Hello").ask("Hi")`.

It needs no key or network, and it refuses the requests that the API would refuse.
"""

from collections import deque
from collections.abc import Callable
from dataclasses import dataclass, field
from threading import Lock
from typing import Any

import anthropic
import httpx2

from ..llm import LLM
from .api_rules import Request, blocks
from .fake_api import Answer, FakeAPI, Staged, api_error

__all__ = ["NoReply", "Staged", "api_error", "fake_client", "prompt_of", "scripted", "use_tool"]


class NoReply(anthropic.AnthropicError):
    """Nothing is scripted for a request. This is no `Stopped`, so that no fallback hides it."""

    def _render_traceback_(self) -> list[str]:
        """IPython shows this in place of the traceback."""
        return str(self).splitlines()


@dataclass(frozen=True, kw_only=True)
class ScriptedLLM(LLM):
    requests: list[Request] = field(default_factory=list)  # all that it was sent, in order


def scripted(*replies: Answer | Callable[[Request], Answer], **client_options: Any) -> ScriptedLLM:
    """An `LLM` that gives these replies in order.

    A reply is text, a dict or pydantic model (sent as JSON), `use_tool(...)`, `Staged(...)`,
    `api_error(...)`, or a function from the request to one of those. A function in last place
    answers every further request, which suits calls that threads make in no fixed order.
    """
    waiting, lock = deque(replies), Lock()
    requests: list[Request] = []

    def answer(request: Request) -> Answer:
        with lock:
            requests.append(request)
            if not waiting:
                raise NoReply(
                    f"Request {len(requests)} has no reply: {len(replies)} were scripted."
                )
            reply = waiting[0] if len(waiting) == 1 and callable(waiting[0]) else waiting.popleft()
        return reply(request) if callable(reply) else reply

    return ScriptedLLM(fake_client(answer, **client_options), "scripted", requests=requests)


def use_tool(name: str, /, **arguments: Any) -> Staged:
    """A reply that calls one tool."""
    return Staged(calls=[(name, arguments)])


def prompt_of(request: Request) -> str:
    """The text of a request's last message, tool results included."""

    def text(content: Any) -> str:
        parts = (b.get("text") or text(b.get("content", [])) for b in blocks(content or []))
        return "\n".join(parts)

    return text(request["messages"][-1]["content"])


def fake_client(answer: Callable[[Request], Answer], **options: Any) -> anthropic.Anthropic:
    """A real SDK client whose requests never leave this process."""
    http = httpx2.Client(transport=httpx2.MockTransport(FakeAPI(answer)), trust_env=False)
    options = {"max_retries": 0, **options}
    return anthropic.Anthropic(
        api_key="no-key", base_url="http://offline.invalid", http_client=http, **options
    )
