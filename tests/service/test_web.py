"""The example service as it is deployed: uvicorn with two workers, killed with SIGKILL."""

import json
import os
import signal
import socket
import subprocess
import sys
import time
from contextlib import contextmanager, suppress
from itertools import islice
from threading import Event

import httpx2
import pytest

from patterns.testing import Staged, prompt_of, use_tool

pytestmark = pytest.mark.skipif(os.name == "nt", reason="it kills a process group")
PATIENCE = 240
APP = "patterns.cli.starters.web_example:create_app"


def model(request):
    said = prompt_of(request)
    if "twice" in said:
        return use_tool("get_order", order_id="A-1001")
    if '"paid"' in said:
        return Staged(thinking="Overpaid.", calls=[("refund", {"order_id": "A-1001", "cents": 99})])
    return f"I have read {len(request['messages'])} messages."


def until(ready):
    deadline = time.monotonic() + PATIENCE
    while time.monotonic() < deadline:
        with suppress(httpx2.TransportError):
            if value := ready():
                return value
        time.sleep(0.2)
    raise TimeoutError


@contextmanager
def service(server, database):
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
    command = [sys.executable, "-m", "uvicorn", "--factory", APP, f"--port={port}", "--workers=2"]
    command.append(f"--timeout-worker-healthcheck={PATIENCE}")
    env = os.environ | server.env | {"DATABASE_URL": database}
    web = httpx2.Client(base_url=f"http://127.0.0.1:{port}", trust_env=False, timeout=PATIENCE)
    with subprocess.Popen(command, env=env, start_new_session=True) as uvicorn, web:
        try:
            until(lambda: web.get("/approvals").is_success)
            yield web
        finally:
            os.killpg(uvicorn.pid, signal.SIGKILL)


def result(response):
    return json.loads(response.text.rpartition("data: ")[2])


def test_conversations_approvals_and_running_work_outlive_a_kill(server, database, store):
    stalled, killed = Event(), Event()

    def answer(request):
        if "Slow" in prompt_of(request):
            stalled.set()
            killed.wait(PATIENCE)
        return model(request)

    def pings(events):
        yield from islice(events, 3)
        while True:
            time.sleep(0.05)
            yield b"event: ping\ndata: {}\n\n"

    server.api.answer = answer
    with service(server, database) as web:
        server.relay = pings
        with web.stream("POST", "/conversations/eva/messages", data={"text": "Hi"}) as leaving:
            assert "event: Text" in leaving.iter_lines()
        assert server.hung_up.wait(PATIENCE)
        until(lambda: web.get("/conversations/eva").json()["stop"] == "cancelled")
        server.relay = lambda events: events

        upload = {"files": {"file": b"%PDF-1.7"}, "data": {"text": "My receipt."}}
        assert result(web.post("/conversations/ana/messages", **upload))["stop"] == "done"
        asked = result(web.post("/conversations/ana/messages", data={"text": "Charged twice."}))
        slow = web.build_request("POST", "/conversations/tom/messages", data={"text": "Slow"})
        running = web.send(slow, stream=True)
        assert stalled.wait(PATIENCE)
    running.close()
    killed.set()

    with service(server, database) as web:
        yes = {"call": asked["pending"], "approved": True}
        assert web.get("/approvals").json() == {"ana": yes["call"]}
        done = result(web.post("/conversations/ana/decision", json=yes))
        assert done["output"] == "I have read 7 messages."
        assert web.post("/conversations/ana/decision", json=yes).status_code == 409
        assert until(lambda: web.get("/conversations/tom").json()["output"])
    assert store.get("refunds", "A-1001").data == "99"
