"""The built-in model as a function from a request to a reply, for the fake API to serve."""

from contextlib import closing
from dataclasses import dataclass, field, replace
from time import monotonic
from typing import Any

import httpx2

from ...llm import Stopped, host
from ...testing.api_rules import Request
from ...testing.fake_api import Staged, api_error
from ..watching import current_watcher
from .engine import ENGINE, LOADING, Chunk, Job
from .files import ModelFile, check_file, check_platform
from .schemas import grammar, starting_with
from .turns import END_OF_ANSWER, Chat

MAX_TOKENS = 1024  # a small model that gets stuck repeats itself for as long as it is allowed
SAMPLING = {"temperature": 0.2, "top_p": 0.95}


@dataclass(frozen=True)
class BuiltinModel:
    file: ModelFile
    max_tokens: int = MAX_TOKENS
    threads: int | None = None
    where = "on this computer"

    @property
    def name(self) -> str:
        return self.file.name

    @property
    def is_there(self) -> bool:
        return self.file.path.is_file()

    @property
    def offer(self) -> str:
        return self.file.offer

    def check(self) -> None:
        check_platform()
        check_file(self.file)

    def answer(self, request: Request) -> Staged | httpx2.Response:
        try:
            chat = Chat.of(request)
        except ValueError as refusal:
            return api_error(400, str(refusal))
        room = min(request["max_tokens"], self.max_tokens)
        written = self._generate(chat, room, request.get("stop_sequences", []))
        if error := written.error:
            if error.get("type") == "exceed_context_size_error":
                sizes = f"{error['n_prompt_tokens']} tokens > {error['n_ctx']} maximum"
                return api_error(400, f"prompt is too long: {sizes}")
            return api_error(error.get("code", 500), f"llama.cpp: {error.get('message')}")
        if written.finish != "length":
            return replace(chat.reply(written.text), usage=written.usage)
        full = written.usage["output_tokens"] < room
        stop = "model_context_window_exceeded" if full else "max_tokens"
        return Staged(
            text=written.text.removeprefix(chat.opening), stop_reason=stop, usage=written.usage
        )

    def _generate(self, chat: Chat, max_tokens: int, stop: list[str]) -> "Written":
        body: dict[str, Any] = {"messages": chat.messages, "max_tokens": max_tokens, **SAMPLING}
        body |= {"stream": True, "stream_options": {"include_usage": True}, "return_progress": True}
        body |= {"chat_template_kwargs": {"enable_thinking": False}}
        body |= {"grammar": grammar(chat.schema)} if chat.schema else {"stop": stop}
        if chat.opening:
            body |= {"grammar": starting_with(chat.opening), "stop": [*stop, END_OF_ANSWER]}
        written, began, show = Written(), monotonic(), current_watcher().progress
        try:
            with closing(ENGINE.stream(Job(self.file, body, self.threads))) as chunks:
                for chunk in chunks:
                    host().check()  # a caller that has left stops the model too
                    written.add(chunk)
                    if written.doing == LOADING:  # no clock: it would stand still
                        show(f"{self.name}: {LOADING}")
                    elif written.doing:  # until then, it is queued behind a call that reports
                        show(f"{self.name}, {monotonic() - began:.0f} s: {written.doing}")
        except (ValueError, OSError, ImportError) as error:
            raise Stopped("unknown_model", str(error)) from None
        finally:
            show("")
        return written


@dataclass
class Written:
    """What llama.cpp's chunks add up to."""

    text: str = ""
    doing: str = ""
    finish: str | None = None
    usage: dict[str, int] = field(default_factory=dict)
    error: dict[str, Any] | None = None

    def add(self, chunk: Chunk) -> None:
        self.doing, self.error = chunk.get("status", self.doing), chunk.get("error", self.error)
        if read := chunk.get("prompt_progress"):
            self.doing = f"reading the prompt, {read['processed']} of {read['total']} tokens"
        for choice in chunk.get("choices", []):
            self.finish = choice["finish_reason"] or self.finish
            if piece := choice["delta"].get("content"):
                self.text += piece
                self.doing = f"writing: {' '.join(self.text[-200:].split())[-60:]}"
        if usage := chunk.get("usage"):
            cached = usage["prompt_tokens_details"]["cached_tokens"]
            self.usage = {
                "input_tokens": usage["prompt_tokens"] - cached,
                "cache_read_input_tokens": cached,
                "output_tokens": usage["completion_tokens"],
            }
