"""A script that fills itself: what it has no reply for goes to a live model, and is saved."""

from datetime import date
from pathlib import Path
from time import monotonic
from typing import Any

import anthropic

from ..testing import NoReply
from ..testing.api_rules import Request
from .connection import Models
from .script import Recorded, SavedReply, Script
from .watching import Watcher, current_watcher, watch


class Recorder(Script):
    """Each distinct request is paid for once, even across runs, so a replay never strays."""

    is_recording = True

    def __init__(self, path: Path, live: Models) -> None:
        super().__init__(path if path.exists() else None)
        self.path, self.live, self.failure = path, live, ""
        ids = [live.fast.model, live.strong.model]
        if path.exists() and (not self.file.recorded or self.file.recorded.models != ids):
            raise ValueError(
                f"{path} is not a recording of {' and '.join(ids)}; use another folder"
            )
        today = date.today().isoformat()
        self.recorded = self.file.recorded or Recorded(backend=live.backend, models=ids, date=today)
        self.file.recorded = self.recorded
        self.recorded.complete = False

    def reply_to(self, request: Request) -> SavedReply:
        if reply := self.next_reply(request):
            return reply
        if not self.failure:
            try:
                return self._record(request)
            except anthropic.AnthropicError as error:
                self.failure = str(error)
        raise NoReply(self.failure)  # not a Stopped, which the lesson would handle and go on

    def refused(self, why: str) -> None:
        self.failure = self.failure or why

    def finish(self) -> None:
        self.recorded.complete = not self.failure
        self.save(self.path)

    def _record(self, request: Request) -> SavedReply:
        room = min(request["max_tokens"], self.live.strong.max_tokens)
        whole: dict[str, Any] = {**request, "stream": False, "max_tokens": room}
        started = monotonic()
        with watch(Watcher(current_watcher().progress)):  # its origin is noted when it is replayed
            response = self.live.client.messages.create(**whole)
        content = [block.to_dict() for block in response.content or []]
        if self.live.backend != "claude":  # only the API's signatures hold from run to run
            content = [{k: v for k, v in block.items() if k != "signature"} for block in content]
        reply = SavedReply(
            content=content,
            stop_reason=response.stop_reason,
            model=response.model,
            usage=response.usage.to_dict(exclude_none=True),
            seconds=round(monotonic() - started, 2),
        )
        self.add(request, reply)
        self.save(self.path)
        return reply
