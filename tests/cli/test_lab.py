import json
import tomllib
from pathlib import Path

import pytest

from patterns.course import outline
from patterns.course.build.links import targets
from patterns.course.outline import LESSONS

FIRST = Path("mine/00_start_here.ipynb")


def write_notebook(path, prose):
    cell = {"cell_type": "markdown", "id": "top", "metadata": {}, "source": prose}
    path.parent.mkdir(parents=True, exist_ok=True)
    notebook = {"cells": [cell], "metadata": {}, "nbformat": 4, "nbformat_minor": 5}
    path.write_text(json.dumps(notebook), encoding="utf-8")


def prose_of(path):
    text = Path(path).read_text(encoding="utf-8")
    if Path(path).suffix == ".md":
        return text
    cells = json.loads(text)["cells"]
    return "\n".join("".join(c["source"]) for c in cells if c["cell_type"] == "markdown")


@pytest.fixture
def small_course(tmp_path, monkeypatch):
    notebooks, docs = tmp_path / "shipped/notebooks", tmp_path / "shipped/docs"
    write_notebook(notebooks / "03_routing.ipynb", "[a](../docs/a.md#the-cap) `f[x](../y)`")
    write_notebook(notebooks / "extras/more.ipynb", "[a](../../docs/a.md) [b](../03_routing.ipynb)")
    docs.mkdir()
    (docs / "a.md").write_bytes(
        b"## The cap\n[b](../notebooks/03_routing.ipynb) [c](../tests/c.py)"
    )
    monkeypatch.setattr(outline, "notebooks_folder", lambda: notebooks)
    monkeypatch.setattr(outline, "LESSONS", {"03_routing": ""})


def test_the_lessons_are_laid_out_and_edits_are_kept(patterns):
    patterns("lab", "mine", "--no-open")
    assert sorted(path.stem for path in Path("mine").glob("*.ipynb")) == list(LESSONS)
    assert b"widget-view" not in FIRST.read_bytes() and b"use the widget" in FIRST.read_bytes()
    FIRST.write_bytes(b"edited")
    assert FIRST.name in patterns("lab", "mine", "--no-open").stdout
    assert FIRST.read_bytes() == b"edited"


def test_an_upgrade_replaces_only_what_was_untouched(patterns, tmp_path, monkeypatch):
    shipped = tmp_path / "shipped"
    (shipped / "solutions").mkdir(parents=True)
    monkeypatch.setattr(outline, "notebooks_folder", lambda: shipped)
    monkeypatch.setattr(outline, "LESSONS", {})
    for release in b"old", b"new":
        for name in "a.py", "b.py":
            (shipped / "solutions" / name).write_bytes(release)
        patterns("lab", "mine", "--no-open")
        if release == b"old":
            Path("mine/solutions/b.py").write_bytes(b"edited")
    assert [p.read_bytes() for p in sorted(Path("mine/solutions").iterdir())] == [b"new", b"edited"]


def test_reset_restores_a_lesson_and_loses_no_version(patterns):
    patterns("lab", "mine", "--no-open")
    as_it_came = FIRST.read_bytes()
    for attempt in b"first", b"second":
        FIRST.write_bytes(attempt)
        assert patterns("reset", "0", "mine").exit_code == 0
    assert FIRST.read_bytes() == as_it_came
    assert [p.read_bytes() for p in sorted(Path("mine").glob("*.mine-*"))] == [b"first", b"second"]


def test_reset_names_what_it_cannot_find(patterns):
    assert "no lesson '99'" in patterns("reset", "99").stderr
    assert "not laid out" in patterns("reset", "0", "elsewhere").stderr


def test_a_damaged_manifest_loses_no_edit_and_a_newer_one_is_refused(patterns):
    patterns("lab", "mine", "--no-open")
    FIRST.write_bytes(b"edited")
    manifest = Path("mine/.as-laid-out.json")
    manifest.write_bytes(b"")
    assert patterns("lab", "mine", "--no-open").exit_code == 0 and FIRST.read_bytes() == b"edited"
    manifest.write_bytes(b'{"format": 3}')
    assert "format 3" in patterns("lab", "mine", "--no-open").stderr


def test_links_follow_the_files_into_the_learners_folder(patterns, small_course):
    patterns("lab", "--no-open")
    assert prose_of("lessons/03_routing.ipynb") == "[a](docs/a.md#The-cap) `f[x](../y)`"
    assert prose_of("lessons/extras/more.ipynb") == "[a](../docs/a.md) [b](../03_routing.ipynb)"
    assert prose_of("lessons/docs/a.md").endswith("[b](../03_routing.ipynb) c (`tests/c.py`)")


def test_no_link_leaves_the_learners_folder(patterns):
    patterns("lab", "--no-open")
    folder = Path("lessons").resolve()
    linked = {
        (page.parent / target.partition("#")[0]).resolve()
        for page in [*folder.rglob("*.ipynb"), *folder.rglob("*.md")]
        for target in targets(prose_of(page))
        if not target.startswith("https:")
    }
    assert folder / "docs/backends.md" in linked
    assert [file for file in linked if not (file.is_file() and file.is_relative_to(folder))] == []


def test_a_wheel_holds_the_docs_beside_the_notebooks():
    project = tomllib.loads((Path(__file__).parents[2] / "pyproject.toml").read_text("utf-8"))
    included = project["tool"]["hatch"]["build"]["targets"]["wheel"]["force-include"]
    assert included == {"notebooks": "patterns/notebooks", "docs": "patterns/docs"}


@pytest.mark.parametrize("inside", ["lessons", "lessons/extras"])
@pytest.mark.parametrize(("lesson", "file"), [("3", "03_routing"), ("more", "extras/more")])
def test_the_commands_work_from_inside_the_folder(
    patterns, small_course, monkeypatch, inside, lesson, file
):
    patterns("lab", "--no-open")
    mine = Path(f"lessons/{file}.ipynb").resolve()
    as_it_came = mine.read_bytes()
    mine.write_bytes(b"edited")
    monkeypatch.chdir(inside)
    assert f"Kept your {file}.ipynb" in patterns("lab", "--no-open").stdout
    assert not Path("lessons").exists()
    assert patterns("reset", lesson).exit_code == 0
    assert mine.read_bytes() == as_it_came
    assert mine.with_suffix(".mine-1.ipynb").read_bytes() == b"edited"


def test_a_page_of_the_docs_that_is_only_named_becomes_a_link(patterns, small_course, tmp_path):
    write_notebook(tmp_path / "shipped/notebooks/extras/more.ipynb", "`docs/a.md`, `docs/no.md`")
    patterns("lab", "--no-open")
    assert prose_of("lessons/extras/more.ipynb") == "[`docs/a.md`](../docs/a.md), `docs/no.md`"
