"""What was written against the release still works, wherever its modules have moved."""

import ast
import pickle
import subprocess
import sys
from importlib import import_module
from pathlib import Path

import pytest

from patterns._aliases import MOVED

ROOT = Path(__file__).parents[1]
RELEASE = "b50da7e"
# A module a line, with the names that the release's reference lists or its lessons import.
NAMES = (ROOT / "tests/formats/1/names.txt").read_text(encoding="utf-8").splitlines()


@pytest.mark.parametrize("line", NAMES, ids=lambda line: line.split()[0])
def test_released_names_can_be_imported(line):
    module, *names = line.split()
    exec(f"from {module} import {', '.join(names)}", {})


@pytest.mark.parametrize("old", MOVED)
def test_an_old_path_is_the_same_module_and_no_file(old):
    module = import_module(old)
    assert module is import_module(MOVED[old]) and module.__spec__.name == MOVED[old]
    assert not (ROOT / f"{old.replace('.', '/')}.py").exists()


def test_the_package_itself_uses_no_old_path():
    for path in (ROOT / "patterns").rglob("*.py"):
        package = path.relative_to(ROOT).parts[:-1]
        for node in ast.walk(ast.parse(path.read_bytes())):
            if isinstance(node, ast.ImportFrom):
                base = package[: len(package) + 1 - node.level] if node.level else ()
                source = ".".join(filter(None, [*base, node.module]))
                assert not {source, *(f"{source}.{a.name}" for a in node.names)} & {*MOVED}, path


def test_a_pickle_that_names_an_old_path_loads():
    saved = b"cpatterns.approvals\nAlreadyDecided\n(Vtwice\ntR."
    assert type(pickle.loads(saved)) is import_module("patterns.service.approvals").AlreadyDecided


def test_an_old_path_runs_with_python_m(tmp_path):
    subprocess.run([sys.executable, "-m", "patterns.course.site", tmp_path / "site"], check=True)
    assert (tmp_path / "site/index.html").is_file()


def test_a_copy_keeps_the_released_file_names():
    from patterns.cli.copying import files_for

    released = "agent api_rules approvals context example_agent fake_api limits llm test_agent"
    files = files_for("agent")
    assert {f"{name}.py" for name in [*released.split(), "testing", "tools"]} <= set(files)
    assert not any("/" in name for name in files) and "example_chaining.py" in files_for("chaining")


@pytest.mark.released
@pytest.mark.parametrize("number", range(15))
def test_a_released_lesson_still_runs(tmp_path, number):
    from patterns.course.build.runner import run_lesson

    def git(*arguments):
        return subprocess.run(["git", "-C", ROOT, *arguments], capture_output=True).stdout

    if not (paths := git("ls-tree", "--name-only", RELEASE, "notebooks/").decode().split()):
        pytest.skip("the release is not in this checkout's history")
    (lesson := tmp_path / "lesson.ipynb").write_bytes(git("show", f"{RELEASE}:{paths[number]}"))
    notebook, _ = run_lesson(lesson, env={"PATTERNS_BUILTIN_FALLBACK": "0"})
    assert all(cell.execution_count for cell in notebook.cells if cell.cell_type == "code")
