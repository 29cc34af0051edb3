"""`patterns model serve` and its learners, over real HTTP, with a stand-in for llama.cpp."""

from concurrent.futures import ThreadPoolExecutor
from http.client import HTTPConnection
from pathlib import Path
from queue import SimpleQueue
from threading import Event, Thread

import httpx2
import pytest
from typer.testing import CliRunner

from patterns.cli import app
from patterns.llm import Stopped
from patterns.runtime import connect
from patterns.runtime.builtin.engine import ENGINE
from patterns.runtime.builtin.files import ModelFile
from patterns.runtime.builtin.model import BuiltinModel
from patterns.runtime.builtin.serving import MAX_REQUEST, RoomServer
from patterns.runtime.watching import Watcher, current_watcher, watch
from patterns.testing import Staged, api_error, prompt_of


@pytest.fixture
def room(monkeypatch):
    def answer(self, request):
        if (prompt := prompt_of(request)) == "long":
            return api_error(400, "prompt is too long: 9000 tokens > 8192 maximum")
        while prompt == "slow" and not server.release.wait(0.05):
            current_watcher().progress("writing")
        return Staged(text=prompt.upper())

    monkeypatch.setattr(BuiltinModel, "answer", answer)
    with RoomServer(BuiltinModel(ModelFile(Path("el pequeño.gguf"))), "127.0.0.1", 0, 1) as server:
        server.release = Event()
        monkeypatch.setenv("PATTERNS_BUILTIN_MODEL", server.address("127.0.0.1"))
        Thread(target=server.serve_forever, args=[0.01], daemon=True).start()
        yield server
        server.release.set()
        server.shutdown()


def begin(pool, prompt):
    """A call on another thread, and the first line of progress that it shows."""
    lines, llm = SimpleQueue(), connect("builtin").fast

    def ask():
        with watch(Watcher(lines.put)):
            return llm.ask(prompt)

    return pool.submit(ask), lines.get(timeout=60)


def test_offline_a_learners_own_words_go_to_the_room(room, monkeypatch):
    monkeypatch.delenv("PYTEST_VERSION")
    models = connect()
    with watch(Watcher(print)) as watcher:
        assert models.fast.ask("¿qué tal?") == "¿QUÉ TAL?"
    assert watcher.summary == "Reply: from el pequeño, just now."
    with pytest.raises(Stopped, match="context_full"):
        models.fast.ask("long")
    doctor = CliRunner().invoke(app, ["doctor"]).stdout
    assert "el pequeño answers, at 127.0.0.1" in doctor and room.token not in doctor


def test_the_queue_says_how_long_and_refuses_beyond_its_limit(room):
    connect("builtin").fast.ask("once, for an estimate")
    with ThreadPoolExecutor() as pool:
        first, _ = begin(pool, "slow")
        second, line = begin(pool, "next")
        with pytest.raises(Stopped, match=r"queue is full \(2 ahead of you, about \d+ s") as stop:
            connect("builtin").fast.ask("one too many")
        room.release.set()
    assert "1 ahead of you, about" in line and stop.value.reason == "overloaded"
    assert (first.result(), second.result()) == ("SLOW", "NEXT")


def test_a_learner_who_interrupts_frees_the_model(room):
    with ThreadPoolExecutor() as pool:
        call, _ = begin(pool, "slow")
        ENGINE.interrupt()
    assert call.exception().reason == "interrupted"
    assert connect("builtin").fast.ask("next") == "NEXT"


def test_it_needs_the_token_and_bounds_a_request(room, monkeypatch):
    address = room.address("127.0.0.1")
    with httpx2.Client(trust_env=False) as client:
        assert client.post(address.replace(f"{room.token}@", ""), json={}).status_code == 401
        assert "not a Messages request" in client.post(address, content=b"[").text
    announcing = HTTPConnection(*room.server_address)
    announcing.request("POST", "/", headers={"content-length": str(MAX_REQUEST + 1)})
    assert announcing.getresponse().status == 413
    monkeypatch.setenv("PATTERNS_BUILTIN_MODEL", address.replace(room.token, "wrong"))
    with pytest.raises(ValueError, match="token is wrong"):
        connect("builtin")
