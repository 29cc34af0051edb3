"""`patterns model fetch`, against a hub on this machine."""

import hashlib
from functools import partial
from http.server import BaseHTTPRequestHandler, HTTPServer
from threading import Thread
from types import SimpleNamespace

import pytest
from huggingface_hub import hf_hub_url
from typer.testing import CliRunner

from patterns.cli import app
from patterns.runtime.builtin import fetching, files

WEIGHTS = b"GGUF" + bytes(range(256)) * 400


class Hub(BaseHTTPRequestHandler):
    def do_HEAD(self):
        self.begin(404 if "absent" in self.path else 200, len(WEIGHTS))

    def do_GET(self):
        hub = self.server
        hub.starts.append(int(self.headers["range"].removeprefix("bytes=").rstrip("-")))
        start = hub.starts[-1] if hub.honours_ranges else 0
        self.begin(206 if hub.honours_ranges else 200, len(WEIGHTS) - start)
        self.wfile.write(hub.serves[start:])

    def begin(self, status, length):
        self.send_response(status)
        self.send_header("content-length", length)
        self.send_header("etag", f'"{hashlib.sha256(WEIGHTS).hexdigest()}"')
        self.send_header("x-repo-commit", "0" * 40)
        self.end_headers()

    def log_message(self, *arguments):
        pass


@pytest.fixture
def hub(tmp_path, monkeypatch):
    with HTTPServer(("127.0.0.1", 0), Hub) as server:
        server.serves, server.starts, server.honours_ranges = WEIGHTS, [], True
        server.file = tmp_path / "maker/small/small.gguf"
        url = partial(hf_hub_url, endpoint=f"http://127.0.0.1:{server.server_port}")
        monkeypatch.setattr(fetching, "hf_hub_url", url)
        monkeypatch.setattr(files, "home", lambda: tmp_path)
        monkeypatch.setattr(files, "find_spec", lambda name: True)
        monkeypatch.setenv("no_proxy", "127.0.0.1")
        monkeypatch.setenv("PATTERNS_BUILTIN_MODEL", "maker/small/small.gguf")
        Thread(target=server.serve_forever, args=[0.01], daemon=True).start()
        yield server
        server.shutdown()


def fetch():
    return CliRunner().invoke(app, ["model", "fetch"], catch_exceptions=False)


@pytest.mark.parametrize("honours_ranges", [True, False])
def test_a_broken_download_resumes_and_a_whole_one_is_not_repeated(hub, honours_ranges):
    hub.serves, hub.honours_ranges = WEIGHTS[:70_000], honours_ranges
    assert "What has arrived is kept" in fetch().stderr and not hub.file.exists()
    hub.serves = WEIGHTS
    assert fetch().exit_code == fetch().exit_code == 0
    assert hub.starts == [0, 70_000] and hub.file.read_bytes() == WEIGHTS


def test_a_damaged_download_is_removed_and_a_damaged_file_is_replaced(hub):
    hub.serves = WEIGHTS[:-1] + b"?"
    assert "damaged" in fetch().stderr and not list(hub.file.parent.glob("*.part"))
    hub.file.write_bytes(hub.serves)
    hub.serves = WEIGHTS
    assert fetch().exit_code == 0 and hub.file.read_bytes() == WEIGHTS


@pytest.mark.parametrize(
    ("target", "stand_in", "cause"),
    [
        ("shutil.disk_usage", SimpleNamespace(free=10), "of disk"),
        ("psutil.virtual_memory", SimpleNamespace(total=10, available=5), "of memory"),
        ("patterns.runtime.builtin.files.find_spec", None, "saved lessons run without it"),
    ],
)
def test_what_could_not_run_is_not_downloaded(hub, monkeypatch, target, stand_in, cause):
    monkeypatch.setattr(target, lambda *_: stand_in)
    run = fetch()
    assert run.exit_code == 1 and cause in run.stderr and hub.starts == []


def test_a_file_that_the_hub_lacks_is_named(hub, monkeypatch):
    monkeypatch.setenv("PATTERNS_BUILTIN_MODEL", "maker/small/absent.gguf")
    run = fetch()
    assert run.exit_code == 1 and "could not download maker/small/absent.gguf" in run.stderr
