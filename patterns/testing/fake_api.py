"""A stand-in for the Messages API. It checks each request, and a function supplies the words."""

import json
import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

import httpx2
from pydantic import BaseModel
from pydantic_core import to_json

from .api_rules import MAX_REQUEST_BYTES, Block, Request, attachments, signatures, violations

BATCHES = "/v1/messages/batches"
BATCH_ID = re.compile(r"[a-zA-Z0-9_-]{1,64}")
CHARACTERS_PER_TOKEN = 4
TOKENS_PER_ATTACHMENT = 1600  # about one picture, or one page


@dataclass(frozen=True, kw_only=True)
class Staged:
    """A reply with more to it than text."""

    text: str = ""
    calls: Sequence[tuple[str, Mapping[str, Any]]] = ()  # each a tool's name and its arguments
    thinking: str | None = None
    stop_reason: str | None = None  # by default, whichever fits the content
    usage: Mapping[str, Any] | None = None  # by default, estimated from lengths
    content: Sequence[Block] | None = None  # exact blocks, in place of text, calls and thinking


Answer = str | dict[str, Any] | BaseModel | Staged | httpx2.Response


def api_error(
    status: int, message: str = "a staged failure", *, retry_after: float | None = None
) -> httpx2.Response:
    """An HTTP failure, such as 429 or 529, to give in place of a reply."""
    headers = {} if retry_after is None else {"retry-after": str(retry_after)}
    kind = "invalid_request_error" if status == 400 else "api_error"
    error = {"type": "error", "error": {"type": kind, "message": message}}
    return httpx2.Response(status, json=error, headers=headers)


class FakeAPI:
    """A handler for `httpx2.MockTransport`."""

    def __init__(self, answer: Callable[[Request], Answer]) -> None:
        self.answer = answer
        self._paused: set[str] = set()  # the turns that may be sent back unfinished
        self.batches: list[list[dict[str, Any]]] = []  # the results of each; they end at once

    def __call__(self, http: httpx2.Request) -> httpx2.Response:
        if http.url.path.startswith(BATCHES):
            return self._batch(http)
        if len(http.content) > MAX_REQUEST_BYTES:
            return api_error(413, "the request is larger than 32 MB")
        if http.url.path == "/v1/messages/count_tokens":
            return httpx2.Response(
                200, json={"input_tokens": _prompt_tokens(json.loads(http.content))}
            )
        if http.url.path != "/v1/messages":
            return api_error(404, f"{http.url.path} is not simulated")
        return self._reply(json.loads(http.content))

    def _batch(self, http: httpx2.Request) -> httpx2.Response:
        if http.method == "POST":
            requests = json.loads(http.content)["requests"]
            ids = {r["custom_id"] for r in requests if BATCH_ID.fullmatch(r["custom_id"])}
            if not 0 < len(ids) == len(requests):
                return api_error(
                    400, f"each custom_id must be unique, and match {BATCH_ID.pattern}"
                )
            self.batches.append([self._batched(**request) for request in requests])
        asked = re.search(r"msgbatch_(\d+)", http.url.path)
        if not 0 < (number := int(asked[1]) if asked else len(self.batches)) <= len(self.batches):
            return api_error(404, "there is no such batch")
        if http.url.path.endswith("/results"):
            return httpx2.Response(200, text="\n".join(map(json.dumps, self.batches[number - 1])))
        results = http.url.copy_with(path=f"{BATCHES}/msgbatch_{number}/results")
        batch = {"id": f"msgbatch_{number}", "type": "message_batch", "results_url": str(results)}
        return httpx2.Response(200, json=batch | {"processing_status": "ended"})

    def _batched(self, custom_id: str, params: Request) -> dict[str, Any]:
        response = self._reply(params)
        kind, field = ("succeeded", "message") if response.is_success else ("errored", "error")
        return {"custom_id": custom_id, "result": {"type": kind, field: response.json()}}

    def _reply(self, request: Request) -> httpx2.Response:
        if fault := next(violations(request), None):
            return api_error(400, fault)
        signature = signatures(request)[-1]
        if request["messages"][-1]["role"] == "assistant" and signature not in self._paused:
            return api_error(400, "messages: prefill is not supported; end with a user message")
        answer = self.answer(request) if request["max_tokens"] else Staged()
        if isinstance(answer, httpx2.Response):
            return httpx2.Response(
                answer.status_code, headers=answer.headers, content=answer.content
            )
        message = _message(request, staged(answer), signature)
        if message["stop_reason"] == "pause_turn":
            self._paused.add(signature)
        if request.get("stream"):
            headers = {"content-type": "text/event-stream"}
            return httpx2.Response(200, headers=headers, content=_stream(message))
        return httpx2.Response(200, json=message)


def staged(answer: str | dict[str, Any] | BaseModel | Staged) -> Staged:
    if isinstance(answer, Staged):
        return answer
    return Staged(text=answer if isinstance(answer, str) else to_json(answer).decode())


def _message(request: Request, reply: Staged, signature: str) -> dict[str, Any]:
    content = _blocks(reply, signature) if reply.content is None else list(reply.content)
    stop = reply.stop_reason or ("tool_use" if reply.calls else "end_turn")
    written = len(reply.text) + len(reply.thinking or "") + sum(len(str(c)) for c in reply.calls)
    usage = {"input_tokens": _prompt_tokens(request)}
    usage |= {"output_tokens": written // CHARACTERS_PER_TOKEN + 1, **(reply.usage or {})}
    staged_usage = reply.usage and reply.content is None  # a test may claim any count it likes
    if usage["output_tokens"] > request["max_tokens"] and not staged_usage:
        room = request["max_tokens"] * CHARACTERS_PER_TOKEN
        content = [b | {"text": b["text"][:room]} if "text" in b else b for b in content]
        stop, usage["output_tokens"] = "max_tokens", request["max_tokens"]
    return {
        "id": f"msg_{signature}",
        "type": "message",
        "role": "assistant",
        "model": request["model"],
        "content": content,
        "stop_reason": stop,
        "stop_sequence": None,
        "usage": usage,
    }


def _blocks(reply: Staged, signature: str) -> list[Block]:
    content: list[Block] = []
    if reply.thinking is not None:
        content.append({"type": "thinking", "thinking": reply.thinking, "signature": signature})
    if reply.text:
        content.append({"type": "text", "text": reply.text})
    for n, (name, arguments) in enumerate(reply.calls):
        use = {"id": f"toolu_{signature}_{n}", "name": name, "input": dict(arguments)}
        content.append({"type": "tool_use", **use})
    return content


def _prompt_tokens(request: Request) -> int:
    prompt = [request.get(part, "") for part in ("system", "tools", "messages")]
    sources = [file.get("source", {}) for file in attachments(request.get("messages", []))]
    encoded = [len(source["data"]) for source in sources if source.get("type") == "base64"]
    characters = len(json.dumps(prompt, ensure_ascii=False)) - sum(encoded)
    return characters // CHARACTERS_PER_TOKEN + TOKENS_PER_ATTACHMENT * len(encoded)


def _stream(message: dict[str, Any]) -> Iterator[bytes]:
    def event(kind: str, **fields: Any) -> bytes:
        return f"event: {kind}\ndata: {json.dumps({'type': kind, **fields})}\n\n".encode()

    usage = message["usage"]
    opening = {"content": [], "stop_reason": None, "usage": usage | {"output_tokens": 1}}
    yield event("message_start", message=message | opening)
    for index, block in enumerate(message["content"]):
        deltas: list[Block] = []
        if block["type"] == "text":
            words = re.findall(r"\S+\s*|\s+", block["text"])
            deltas, block = [{"type": "text_delta", "text": w} for w in words], block | {"text": ""}
        elif block["type"] == "tool_use":
            deltas = [{"type": "input_json_delta", "partial_json": json.dumps(block["input"])}]
            block = block | {"input": {}}
        yield event("content_block_start", index=index, content_block=block)
        yield from (event("content_block_delta", index=index, delta=delta) for delta in deltas)
        yield event("content_block_stop", index=index)
    ending = {"stop_reason": message["stop_reason"], "stop_sequence": None}
    yield event("message_delta", delta=ending, usage={"output_tokens": usage["output_tokens"]})
    yield event("message_stop")
