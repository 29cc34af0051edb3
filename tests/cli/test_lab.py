from importlib import import_module
from pathlib import Path

from patterns.course.outline import LESSONS

FIRST = Path("mine/00_start_here.ipynb")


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
    monkeypatch.setattr(import_module("patterns.cli.lab"), "notebooks_folder", lambda: shipped)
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
    manifest.write_bytes(b'{"format": 2}')
    assert "format 2" in patterns("lab", "mine", "--no-open").stderr
