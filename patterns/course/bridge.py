"""An async client for frameworks that take no other, on whichever backend the lesson has."""

import asyncio
import json

import anthropic
import httpx2

from ..llm import LLM


def async_client(llm: LLM) -> anthropic.AsyncAnthropic:
    """Its messages go through `llm`'s own client, so the spend cap and the traces cover them."""

    def send(request: httpx2.Request) -> httpx2.Response:
        if request.url.path != "/v1/messages":
            raise anthropic.AnthropicError(f"this client only sends messages: {request.url.path}")
        body = json.loads(request.content)
        named = {name: body.pop(name) for name in ("model", "max_tokens", "messages")}
        betas = {name: value for name, value in request.headers.items() if name == "anthropic-beta"}
        response = llm.client.messages.with_raw_response.create(
            **named, stream=body.pop("stream", False), extra_body=body, extra_headers=betas
        )
        kind = {"content-type": response.headers["content-type"]}
        return httpx2.Response(200, headers=kind, content=response.read())

    transport = httpx2.MockTransport(lambda request: asyncio.to_thread(send, request))
    return anthropic.AsyncAnthropic(
        api_key="no-key",
        base_url="http://bridge.invalid",
        http_client=httpx2.AsyncClient(transport=transport, trust_env=False),
        max_retries=0,  # the client behind it makes them
    )
