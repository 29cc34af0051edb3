"""The transport to a local model server: Ollama, or llama.cpp's."""

import json
from typing import Any

import httpx2

from ..testing.api_rules import Request, blocks, schema_of

STOP_REASONS = {"stop": "end_turn", "length": "max_tokens"}


class LocalTransport(httpx2.BaseTransport):
    """Sends no credential, and has schemas enforced.

    These servers ignore a schema on /v1/messages, so such requests go to /v1/chat/completions.
    """

    def __init__(self, network: httpx2.BaseTransport | None = None) -> None:
        self._network = network or httpx2.HTTPTransport()

    def handle_request(self, request: httpx2.Request) -> httpx2.Response:
        body = json.loads(request.read() or "{}")
        if not schema_of(body):
            return self._send(request, request.url, body or None)
        kinds = {block["type"] for m in body["messages"] for block in blocks(m["content"])}
        if body.get("stream") or body.get("tools") or kinds & {"image", "document"}:
            others = "tools, attachments or streaming"
            fault = {"message": f"the local backend can't enforce a schema with {others}"}
            return httpx2.Response(400, json={"type": "error", "error": fault})
        url = request.url.copy_with(path=request.url.path.replace("/messages", "/chat/completions"))
        response = self._send(request, url, _as_chat(body))
        if not response.is_success:
            return response
        return httpx2.Response(200, json=_as_message(json.loads(response.read())))

    def close(self) -> None:
        self._network.close()

    def _send(self, original: httpx2.Request, url: httpx2.URL, body: Any) -> httpx2.Response:
        # A new request, because ANTHROPIC_CUSTOM_HEADERS can put a real key in the SDK's headers.
        bare = httpx2.Request(original.method, url, json=body, extensions=original.extensions)
        return self._network.handle_request(bare)


def _as_chat(request: Request) -> dict[str, Any]:
    schema = schema_of(request)
    # The grammar only constrains the reply. The model must also be told what the fields mean.
    told = {"type": "text", "text": f"Answer in JSON with this schema: {json.dumps(schema)}"}
    system: Request = {"role": "system", "content": [*blocks(request.get("system", [])), told]}
    return {
        "model": request["model"],
        "max_tokens": request["max_tokens"],
        "messages": [
            {
                "role": m["role"],
                "content": "\n\n".join(b.get("text", "") for b in blocks(m["content"])),
            }
            for m in [system, *request["messages"]]
        ],
        "response_format": {
            "type": "json_schema",
            "json_schema": {"name": "reply", "schema": schema},
        },
    }


def _as_message(completion: dict[str, Any]) -> dict[str, Any]:
    choice, usage = completion["choices"][0], completion["usage"]
    return {
        "id": completion["id"],
        "type": "message",
        "role": "assistant",
        "model": completion["model"],
        "content": [{"type": "text", "text": choice["message"]["content"] or ""}],
        "stop_reason": STOP_REASONS.get(choice["finish_reason"], choice["finish_reason"]),
        "usage": {
            "input_tokens": usage["prompt_tokens"],
            "output_tokens": usage["completion_tokens"],
        },
    }
