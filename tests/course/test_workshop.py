"""Each agenda in docs/workshop.md can be taught in the order given."""

import re

import nbformat
import pytest

from patterns.course.outline import LESSONS, lesson_files, notebooks_folder

PAGE = (notebooks_folder().parent / "docs/workshop.md").read_text(encoding="utf-8")
FILES = {name[:2] if name in LESSONS else name: path for name, path in lesson_files().items()}


def rows(heading):
    """The first two columns of the table under a heading."""
    section = PAGE.split(f"### {heading}")[1].split("\n#")[0]
    found = re.findall(r"^\|([^|]*)\|([^|]*)\|", section, re.MULTILINE)
    return [(first.strip(), re.findall(r"\w+", second)) for first, second in found[2:]]


NEEDS = {name: needs for names, needs in rows("An agenda of") for name in names.split(", ")}


def all_before(lesson):
    return {each for need in NEEDS[lesson] for each in (need, *all_before(need))}


@pytest.mark.parametrize(
    ("agenda", "minutes"), [("90 minutes", 90), ("Three hours", 180), ("A day", 480)]
)
def test_an_agenda_teaches_each_lesson_after_those_that_it_builds_on(agenda, minutes):
    taught = [lesson for _, lessons in rows(agenda) for lesson in lessons]
    assert len(taught) == len(set(taught)) >= 4
    for at, lesson in enumerate(taught):
        assert all_before(lesson) <= set(taught[:at]), f"{lesson} comes too soon"
    times = [60 * int(time[:-3]) + int(time[-2:]) for time, _ in rows(agenda)]
    assert times == sorted(set(times)) and times[-1] - times[0] == minutes


def test_the_day_leaves_no_lesson_out():
    assert {lesson for _, lessons in rows("A day") for lesson in lessons} >= FILES.keys()


@pytest.mark.parametrize("lesson", FILES)
def test_the_table_has_what_a_lesson_says_that_it_builds_on(lesson):
    """That is each earlier lesson that its opening names, and each "as in lesson 03"."""
    cells = nbformat.read(FILES[lesson], as_version=4).cells
    opening, *others = [cell.source for cell in cells if cell.cell_type == "markdown"]
    named = re.findall(r"(\d\d)_\w+\.ipynb", opening)
    for first, last in re.findall(r"lessons (\d\d) to (\d\d)", opening):
        named += [number for number in FILES if first <= number <= last]
    named += re.findall(r"[Aa]s in \[?lesson (\d\d)", " ".join(others))
    assert {number for number in named if number < lesson} <= all_before(lesson)
