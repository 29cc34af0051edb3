"""The SDK's Bedrock and Vertex clients, with dummy credentials, against a loopback server."""

import json
import struct
from base64 import b64encode
from zlib import crc32

import anthropic
import httpx2
import pytest

from patterns.limits import Budget
from patterns.llm import LLM
from patterns.service.events import Text
from patterns.service.streaming import stream
from patterns.testing import api_error
from tests.support.loopback import Loopback, improvise
from tests.test_faults import CASES, every_pattern

CLIENTS = {
    "Bedrock": lambda **ours: anthropic.AnthropicBedrock(
        api_key="dummy", aws_region="us-east-1", **ours
    ),
    "Vertex": lambda **ours: anthropic.AnthropicVertex(
        access_token="dummy", project_id="dummy", region="us-east5", **ours
    ),
}


def aws_frame(data):
    fields = {b":message-type": b"event", b":event-type": b"chunk"}
    head = b"".join(
        struct.pack(f">B{len(k)}sBH", len(k), k, 7, len(v)) + v for k, v in fields.items()
    )
    body = json.dumps({"bytes": b64encode(data).decode()}).encode()
    sizes = struct.pack(">II", 16 + len(head) + len(body), len(head))
    frame = sizes + struct.pack(">I", crc32(sizes)) + head + body
    return frame + struct.pack(">I", crc32(frame))


def as_a_cloud(api):
    """Both name the model in the path, and Bedrock frames its streams in its own way."""

    def handle(http):
        framed = http.url.path.endswith("/invoke-with-response-stream")
        assert framed or http.url.path.endswith(("/model/m/invoke", "awPredict"))
        body = json.loads(http.content) | {"model": "m"} | ({"stream": True} if framed else {})
        response = api(httpx2.Request("POST", http.url.copy_with(path="/v1/messages"), json=body))
        if not (framed and response.is_success):
            return response
        lines = [line[6:] for line in response.read().splitlines() if line.startswith(b"data:")]
        headers = {"content-type": "application/vnd.amazon.eventstream"}
        return httpx2.Response(200, headers=headers, content=b"".join(map(aws_frame, lines)))

    return handle


@pytest.fixture(params=CLIENTS)
def cloud(request):
    with Loopback(improvise) as server:
        api, server.api = server.api, as_a_cloud(server.api)
        client = CLIENTS[request.param](
            base_url=server.url, http_client=httpx2.Client(trust_env=False)
        )
        yield LLM(client, "m"), api


@every_pattern
def test_a_pattern_runs_streams_and_is_metered(cloud, case):
    plain, streamed = Budget(tokens=10**6), Budget(tokens=10**6)
    assert case.run(cloud[0].using(plain)).output == case.output
    if isinstance(cloud[0].client, anthropic.AnthropicBedrock):
        pytest.importorskip("botocore", reason="Bedrock's streams need anthropic[bedrock]")
    *events, last = stream(case.run, cloud[0].using(streamed))
    assert last.value.output == case.output and sum(isinstance(e, Text) for e in events) > 1
    assert 0 < plain.spent.tokens == streamed.spent.tokens


def test_a_failure_is_a_named_stop(cloud):
    llm, api = cloud
    api.answer = lambda request: api_error(429, retry_after=3600)
    assert CASES["agent"].run(llm).stop == "rate_limited"
