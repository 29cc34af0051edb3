from pathlib import Path

import nbformat

from patterns.course.build.runner import USE_WIDGETS, run_lesson
from patterns.course.outline import notebooks_folder
from patterns.testing import api_error
from tests.support.loopback import KEY, improvise


def test_it_needs_a_live_backend(patterns):
    assert "PATTERNS_BACKEND" in patterns("record", "0").stderr


def test_it_asks_before_spending(patterns, claude):
    run = patterns("record", "0", typed="n\n")
    assert run.exit_code == 1 and "$2.00" in run.stdout and claude.seen == []


def test_it_stays_under_the_cap(patterns, claude, monkeypatch):
    monkeypatch.setenv("PATTERNS_SPEND_CAP", "0.0001")
    run = patterns("record", "0", "--yes")
    assert run.exit_code == 1 and "spend_limit" in run.stderr and claude.seen == []


def test_an_interrupted_recording_resumes_and_replays_offline(patterns, claude):
    claude.api.answer = lambda r: api_error(402) if len(claude.seen) == 3 else improvise(r)
    assert "run this again to resume" in patterns("record", "0", "--yes").stderr
    assert patterns("record", "0", "--yes").exit_code == 0
    saved = Path("recordings/00_start_here.yaml").read_text(encoding="utf-8")
    assert saved.count("stop_reason:") == len(claude.seen) - 1  # nothing was paid for twice
    assert KEY not in saved

    claude.seen.clear()
    replay = {"PATTERNS_BACKEND": "offline", "PATTERNS_RECORDINGS": str(Path.cwd() / "recordings")}
    lesson = notebooks_folder() / "00_start_here.ipynb"
    notebook, [shown] = run_lesson(lesson, after=(USE_WIDGETS,), env=replay)
    assert "recorded from claude-haiku" in nbformat.writes(notebook)
    assert "made-up words" in shown and "No reply is saved" not in shown
    assert "to record: 0 of 1" in patterns("record", "0").stdout and claude.seen == []


def test_the_key_in_this_folders_env_file_reaches_the_kernel(patterns, claude, monkeypatch):
    names = "PATTERNS_BACKEND", "ANTHROPIC_API_KEY", "ANTHROPIC_BASE_URL"
    Path(".env").write_text("".join(f"{n}={claude.env[n]}\n" for n in names), encoding="utf-8")
    for name in *names, "PATTERNS_ENV_FILE":
        monkeypatch.delenv(name)
    seen = {}

    def kernel(notebook, *, env, **options):  # a real one could find the developer's own .env
        seen.update(env)
        return None, ["", '{"calls": 0, "dollars": 0}']

    monkeypatch.setattr("patterns.course.build.recording.run_lesson", kernel)
    assert patterns("record", "0", "--yes").exit_code == 0
    assert seen == {"PATTERNS_ENV_FILE": str(Path.cwd() / ".env")}
