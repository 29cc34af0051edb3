import httpx2
import pytest

from patterns.testing import api_error
from tests.support.loopback import KEY, Handler


def test_a_sound_offline_set_up_passes(patterns):
    run = patterns("doctor")
    assert run.exit_code == 0 and "MEND" not in run.stdout


def test_a_good_key_is_checked_at_no_cost(patterns, claude):
    run = patterns("doctor")
    assert run.exit_code == 0 and KEY not in run.output and claude.seen == []


@pytest.mark.parametrize(
    ("setting", "value", "advice"),
    [
        ("ANTHROPIC_API_KEY", f"{KEY}-wrong", "valid ANTHROPIC_API_KEY"),
        ("PATTERNS_STRONG_MODEL", "claude-retired", "set PATTERNS_STRONG_MODEL"),
        ("PATTERNS_BACKEND", "cloud", "'offline', 'builtin', 'claude' or 'local'"),
        ("PATTERNS_BACKEND", "local", "PATTERNS_LOCAL_MODEL"),
    ],
)
def test_a_fault_comes_with_its_mend(patterns, claude, monkeypatch, setting, value, advice):
    monkeypatch.setenv(setting, value)
    run = patterns("doctor")
    assert run.exit_code == 1 and advice in run.stdout and KEY not in run.output


def test_it_notices_the_name_that_notepad_gives_the_env_file(patterns, tmp_path):
    (tmp_path / ".env.txt").touch()
    assert "MEND  Backend: .env.txt" in patterns("doctor").stdout


def test_it_understands_llama_cpps_server(patterns, claude, monkeypatch):
    def only_a_list(handler):
        listed = {"data": [{"id": "some.gguf", "owned_by": "llamacpp"}]}
        found = handler.path.partition("?")[0] == "/v1/models"
        handler.send(httpx2.Response(200, json=listed) if found else api_error(404))

    monkeypatch.setattr(Handler, "do_GET", only_a_list)
    for name, value in ("BACKEND", "local"), ("LOCAL_URL", claude.url), ("LOCAL_MODEL", "any"):
        monkeypatch.setenv(f"PATTERNS_{name}", value)
    assert patterns("doctor").exit_code == 0


def test_a_key_that_needs_a_workspace_is_told_where_to_name_it(patterns, claude, monkeypatch):
    usual = Handler.do_GET

    def scoped(handler):
        if handler.headers["anthropic-workspace-id"] == "wrkspc_1":
            return usual(handler)
        handler.send(api_error(400, "anthropic-workspace-id is required"))

    monkeypatch.setattr(Handler, "do_GET", scoped)
    assert "set PATTERNS_WORKSPACE_ID" in patterns("doctor").stdout
    monkeypatch.setenv("PATTERNS_WORKSPACE_ID", "wrkspc_1")
    assert patterns("doctor").exit_code == 0
