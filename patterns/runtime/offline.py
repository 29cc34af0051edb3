"""The offline backend: a saved reply where there is one, and otherwise the built-in model."""

import time
from dataclasses import dataclass
from textwrap import shorten

import httpx2

from ..testing import NoReply
from ..testing.api_rules import Request
from ..testing.fake_api import Staged
from .builtin.files import check_platform
from .builtin.model import BuiltinModel
from .builtin.room import RoomModel
from .misses import lines_to_paste
from .script import Entry, Script
from .watching import Origin, came_from

WAYS_ON = """Ways on:
  1. {model}
  2. Ask Claude: put PATTERNS_BACKEND=claude and your ANTHROPIC_API_KEY in .env, then restart.
  3. Play the model: fill in {which} in a new cell, run it, and then run this again."""


class Unanswered(NoReply):
    """A miss, with its parts apart for a caller that can't offer `models.supply`."""

    def __init__(self, cause: str, offer: str, lines: list[str]) -> None:
        which = "this line" if len(lines) == 1 else "one of these lines"
        super().__init__(
            "\n     ".join([f"{cause}\n{WAYS_ON.format(model=offer, which=which)}", *lines])
        )
        self.cause, self.offer = cause, offer


@dataclass(frozen=True)
class Offline:
    script: Script
    latency: float
    model: BuiltinModel | RoomModel | None  # None if it must not answer

    def answer(self, request: Request) -> Staged | httpx2.Response:
        # Looked for at each call, so that a fetch needs no restart.
        if self.model and self.model.is_there and not self.script.has(request):
            request["model"] = self.model.name  # so that the response names who wrote it
            answer = self.model.answer(request)
            if isinstance(answer, Staged):
                came_from(Origin("live", self.model.name))
            return answer
        try:
            reply = self.script.reply_to(request)
        except NoReply as miss:
            if self.script.is_recording:
                raise
            cause = f"{miss}\nWaiting for a reply: {_step(request)}"
            raise Unanswered(cause, self._offer(), lines_to_paste(request)) from None
        time.sleep(self.latency)
        if self.script.is_supplied(request):
            came_from(Origin("supplied"))
        else:
            came_from(Origin("recording", reply.model) if reply.model else Origin("script"))
        return reply.staged(request)

    def _offer(self) -> str:
        try:
            check_platform()
        except ValueError:
            return "Ask a model on Ollama: PATTERNS_BACKEND=local. The built-in one can't run here."
        if not self.model:
            return "Ask the built-in model, which is switched off here: PATTERNS_BACKEND=builtin."
        return f"Ask a real model on this computer: {self.model.offer}."


def _step(request: Request) -> str:
    """A step is known by its instructions, or else by the start of its message."""
    asked = Entry.of(request)
    turn = sum(message["role"] == "assistant" for message in request["messages"]) + 1
    told = shorten((asked.system or asked.prompt)[:200], 80, placeholder="...")
    return f"{f'turn {turn} of ' if turn > 1 else ''}the step that is told {told!r}"
