import os
import subprocess
import sys
import sysconfig
import venv
from importlib.metadata import distribution
from pathlib import Path

import pytest
from packaging.requirements import Requirement

from patterns.course.outline import PATTERNS


@pytest.fixture(scope="module")
def bare_python(tmp_path_factory):
    """A new environment holding anthropic, pydantic and pytest, what they require, and no more."""
    home = tmp_path_factory.mktemp("bare")
    venv.create(home, symlinks=os.name != "nt")
    paths = sysconfig.get_paths("venv", vars={"base": home})
    wanted = ["anthropic", "pydantic", "pytest"]
    for name in wanted:  # linked from this environment, so that the test needs no network
        installed = distribution(name)
        needs = map(Requirement, installed.requires or [])
        needed = {r.name for r in needs if not r.marker or r.marker.evaluate({"extra": ""})}
        wanted += needed - set(wanted)
        for file in installed.files:
            link = Path(paths["purelib"], file)
            if ".." not in file.parts and not link.is_symlink():
                link.parent.mkdir(parents=True, exist_ok=True)
                link.symlink_to(file.locate())
    return Path(paths["scripts"], Path(sys.executable).name)


def test_the_bare_environment_is_bare(bare_python, tmp_path):
    for module in "patterns", "yaml", "opentelemetry.sdk":
        tried = subprocess.run([bare_python, "-c", f"import {module}"], cwd=tmp_path)
        assert tried.returncode == 1


@pytest.mark.parametrize("name", PATTERNS)
def test_a_copy_passes_its_tests_and_runs_its_example(patterns, bare_python, claude, name):
    run = patterns("copy", name, "mine")
    assert run.exit_code == 0 and "pip install" in run.stdout
    subprocess.run([bare_python, "-m", "pytest", "-q", "mine"], check=True)
    assert claude.seen == []
    subprocess.run([bare_python, "-m", f"mine.example_{name}"], check=True, input=b"n\n" * 9)
    assert claude.seen


def test_an_edit_is_never_overwritten_without_force(patterns):
    patterns("copy", "parallel", "mine")
    Path("mine/llm.py").write_text("# mine", encoding="utf-8")
    refused = patterns("copy", "evaluator", "mine")
    assert refused.exit_code == 1 and "llm.py" in refused.stderr
    assert Path("mine/llm.py").read_bytes() == b"# mine" and not Path("mine/evaluator.py").exists()
    assert patterns("copy", "evaluator", "mine", "--force").exit_code == 0
    assert b"class LLM" in Path("mine/llm.py").read_bytes()


def test_a_second_pattern_can_join_files_that_were_edited(patterns):
    patterns("copy", "parallel", "mine")
    Path("mine/llm.py").write_bytes(b"# mine")
    assert patterns("copy", "evaluator", "mine", "--keep").exit_code == 0
    assert Path("mine/llm.py").read_bytes() == b"# mine" and Path("mine/evaluator.py").exists()


def test_windows_line_endings_are_no_edit(patterns):
    patterns("copy", "parallel", "mine")
    (llm := Path("mine/llm.py")).write_bytes(llm.read_bytes().replace(b"\n", b"\r\n"))
    assert patterns("copy", "evaluator", "mine").exit_code == 0


@pytest.mark.parametrize("dest", ["my-app", "async"])
def test_patterns_share_one_package_in_a_folder_that_cannot_be_imported(patterns, dest):
    patterns("copy", "parallel", dest)
    patterns("copy", "evaluator", dest)
    assert list(Path(dest).rglob("llm.py")) == [Path(dest, "llm_patterns/llm.py")]


def test_the_licence_travels_with_the_copy(patterns):
    patterns("copy", "parallel", "mine")
    assert b"MIT License" in Path("mine/LICENSE.patterns").read_bytes()


def test_list_shows_the_gallery(patterns):
    shown = patterns("list").stdout
    assert all(name in shown and pattern.when in shown for name, pattern in PATTERNS.items())


def test_extras_bring_their_files_and_tests_and_need_nothing_more(patterns, bare_python):
    patterns("copy", "routing", "plain")
    assert not Path("plain/service").exists()
    added = patterns("copy", "routing", "mine", "--with", "stream,async", "--with", "durable,bulk")
    assert added.exit_code == 0 and "service/streaming.py" in added.stdout
    assert not Path("mine/service/postgres.py").exists()
    subprocess.run([bare_python, "-m", "pytest", "-q", "mine"], check=True)


def test_the_web_service_is_copied_with_what_to_install(patterns):
    assert "fastapi" in patterns("copy", "agent", "mine", "--with", "web,postgres").stdout
    tests = ["mine/test_web.py", "mine/test_postgres.py"]
    subprocess.run([sys.executable, "-m", "pytest", "-q", *tests], check=True)


def test_an_unknown_extra_is_refused_before_anything_is_written(patterns):
    refused = patterns("copy", "agent", "mine", "--with", "stream,sync")
    assert refused.exit_code == 1 and "'sync'" in refused.stderr and not Path("mine").exists()
