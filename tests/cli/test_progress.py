import re
import shutil
from pathlib import Path

import nbformat
import pytest

from patterns.course import progress
from patterns.course.exercises.empty_cell import check_town_desk
from patterns.course.exercises.start_here import check_cost
from patterns.course.folder import Manifest
from patterns.course.outline import lesson_files
from tests.support.other_solutions import OnTheSdk


def cost(response, read, written):
    return (response.usage.input_tokens * read + response.usage.output_tokens * written) / 1e6


@pytest.fixture
def folder(patterns, tmp_path, monkeypatch):
    """A learner's folder, which we are in."""
    (tmp_path / "lessons/extras").mkdir(parents=True)
    Manifest().save(tmp_path / "lessons")
    monkeypatch.chdir(tmp_path / "lessons")
    return tmp_path / "lessons"


@pytest.mark.parametrize("place", [".", "..", "extras"])
def test_passes_are_shown_from_inside_the_folder_and_beside_it(
    patterns, folder, monkeypatch, place
):
    check_cost(cost)
    check_town_desk(OnTheSdk.town_desk)
    monkeypatch.chdir(place)
    shown = patterns("progress").output
    assert re.search(r"^00_start_here +1 of 2  1$", shown, re.M)
    assert re.search(r"^03_routing +1 of 4  1, 2, 3$", shown, re.M)
    assert "Exercises: 2 of" in shown and "Capstone: not yet" in shown


def test_a_failure_adds_nothing_and_takes_nothing_away(folder):
    check_cost(lambda *_: 0)
    assert progress.read(folder) == []
    for answer in cost, cost, lambda *_: 0:
        check_cost(answer)
    assert [entry["name"] for entry in progress.read(folder)] == ["start_here.check_cost"]


def test_nothing_is_written_outside_a_learners_folder(patterns, tmp_path, capsys):
    check_cost(cost)
    assert capsys.readouterr().out == "Correct.\n" and not list(tmp_path.iterdir())
    result = patterns("progress")
    assert result.exit_code == 1 and "run `patterns lab`" in result.output


def test_the_courses_own_notebooks_leave_no_record(folder, monkeypatch):
    monkeypatch.setattr(progress, "notebooks_folder", lambda: folder / "extras")
    monkeypatch.chdir("extras")
    check_cost(cost)
    assert progress.read(folder) == []


def test_a_damaged_line_loses_only_itself(folder):
    (folder / progress.RECORD).write_bytes(b'\xff\n[1]\n{"version": 1}\n{"version": 1, "na')
    check_cost(cost)
    assert len(progress.read(folder)) == 1


def test_a_newer_record_is_refused_and_left_as_it_is(patterns, folder, capsys):
    (record := folder / progress.RECORD).write_bytes(b'{"version": 2}')
    check_cost(cost)
    assert "Correct.\nYour progress was not saved" in capsys.readouterr().out
    assert "has version 2" in patterns("progress").output
    assert record.read_bytes() == b'{"version": 2}'


def test_a_record_of_version_1_is_read(patterns, folder):
    shutil.copy(Path(__file__).parents[1] / "formats/1/progress.jsonl", folder / progress.RECORD)
    shown = patterns("progress").output
    assert "Exercises: 1 of" in shown
    assert "Capstone, with the simulated model: goal met. 28 of 30" in shown


@pytest.mark.parametrize("lesson", lesson_files())
def test_every_exercise_of_a_lesson_is_counted(lesson):
    cells = nbformat.read(lesson_files()[lesson], as_version=4).cells
    printed = "".join(out.get("text", "") for cell in cells for out in cell.get("outputs", []))
    assert len(progress.exercises_in(lesson_files()[lesson])) == printed.count("Not yet:")
