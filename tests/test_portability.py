"""What differs on other laptops, held as far as one laptop can."""

import importlib.util
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

import nbformat
import psutil
import pytest
from typer.testing import CliRunner

from patterns.cli import app
from patterns.course.build.runner import USE_WIDGETS, run_lesson
from patterns.course.data.shoppers import CONVERSATIONS
from patterns.course.outline import PATTERNS, notebooks_folder
from patterns.evals import evaluate
from patterns.evals.conversations import run_conversation
from patterns.evals.shop_scenarios import as_scenario, play

ROOT = Path(__file__).parents[1]


def test_no_folder_is_removed_while_a_file_in_it_is_open(tmp_path, monkeypatch):
    """Windows refuses that. The folder's name is one that breaks careless URLs, too."""
    removed, held, cleanup = [], [], TemporaryDirectory.cleanup

    def as_on_windows(folder):
        removed.append(folder.name)
        held.extend(f.path for f in psutil.Process().open_files() if folder.name in f.path)
        cleanup(folder)

    (home := tmp_path / "José Muñoz #1 100%").mkdir()
    monkeypatch.setattr("tempfile.tempdir", str(home))
    monkeypatch.setattr(TemporaryDirectory, "cleanup", as_on_windows)
    for name in PATTERNS:
        assert CliRunner().invoke(app, ["demo", name]).exit_code == 0
    assert not run_conversation(CONVERSATIONS[0]).faults
    assert not evaluate(play, [as_scenario(CONVERSATIONS[0])]).failures
    assert len(removed) >= 3 and held == []


def test_without_the_two_optional_wheels_lesson_04_runs_on_ngrams_and_says_so():
    absent = "import sys; sys.modules.update(onnxruntime=None, xllamacpp=None)"
    doctor = "from patterns.cli import app; app(['doctor'], standalone_mode=False)"
    lesson = notebooks_folder() / "04_learned_routing.ipynb"
    notebook, (_, told) = run_lesson(lesson, before=absent, after=(USE_WIDGETS, doctor))
    assert "This lesson is running on n-grams" in nbformat.writes(notebook)
    assert "lacks Encoder" in told and "lacks Models" in told and "MEND" not in told


def test_the_learners_pins_are_the_tested_ones_without_the_tools():
    learner, everything = (
        {line.split()[0] for line in (ROOT / name).read_text(encoding="utf-8").splitlines()}
        for name in ("requirements-learner.txt", "requirements.txt")
    )
    assert learner < everything
    assert not {pin.partition("=")[0] for pin in learner} & {"mypy", "playwright", "pytest", "ruff"}


@pytest.mark.parametrize(("version", "own"), [((3, 9), False), ((3, 14), True), ((3, 15), False)])
def test_an_unsupported_python_asks_uv_for_another_and_nothing_is_compiled(
    tmp_path, monkeypatch, version, own
):
    spec = importlib.util.spec_from_file_location("start", ROOT / "start.py")
    spec.loader.exec_module(start := importlib.util.module_from_spec(spec))
    commands = []
    with monkeypatch.context() as patch:
        patch.setenv("UV", "uv")
        patch.setattr(sys, "version_info", version)
        patch.setattr(subprocess, "call", lambda command, cwd: commands.append(command))
        start.install(tmp_path, ROOT / "requirements-learner.txt")
    venv, pins, _ = commands
    assert venv[venv.index("--python") + 1] == (sys.executable if own else start.SUPPORTED)
    assert "--only-binary" in pins
