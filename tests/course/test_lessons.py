"""What nbval doesn't see: widgets, exercises, and the lessons on replies that nobody scripted."""

import re
import subprocess
import sys

import nbformat
import pytest

from patterns.course.build.runner import USE_WIDGETS, run_lesson
from patterns.course.outline import LESSONS, course_files, lesson_files, notebooks_folder
from tests.support.loopback import Loopback, improvise

NOTEBOOKS, FILES = notebooks_folder(), lesson_files()
WORKSHOP = (NOTEBOOKS.parent / "docs/workshop.md").read_text(encoding="utf-8")
every_lesson = pytest.mark.parametrize("lesson", FILES)
# ipywidgets logs what a callback raises and goes on. This makes it fail the run.
RAISE_FROM_CALLBACKS = """
import ipywidgets
ipywidgets.CallbackDispatcher.__call__ = lambda self, *a, **k: [f(*a, **k) for f in self.callbacks]
del ipywidgets
"""


def saved(lesson):
    return nbformat.read(FILES[lesson], as_version=4)


def outputs(notebook):
    return [output for cell in notebook.cells for output in cell.get("outputs", [])]


def test_the_outline_lists_every_notebook():
    assert sorted(path.stem for path in NOTEBOOKS.glob("*.ipynb")) == list(LESSONS)


@every_lesson
def test_a_lesson_is_saved_from_one_clean_run_with_a_picture_and_a_widget(lesson):
    notebook = saved(lesson)
    counts = [cell.execution_count for cell in notebook.cells if cell.cell_type == "code"]
    kinds = {kind for output in outputs(notebook) for kind in output.get("data", {})}
    assert counts == list(range(1, len(counts) + 1))
    assert kinds & {"image/svg+xml", "image/png"}
    assert "application/vnd.jupyter.widget-view+json" in kinds
    assert not re.search("nbval.(skip|ignore)", nbformat.writes(notebook), re.IGNORECASE)


@every_lesson
def test_links_stay_inside_what_a_learner_is_given(lesson):
    prose = "".join(cell.source for cell in saved(lesson).cells if cell.cell_type == "markdown")
    for target in re.findall(r"\]\((?!https://|#)([^)#]+)", prose):
        linked = (FILES[lesson].parent / target).resolve()
        assert linked.is_file() and linked in course_files()


@pytest.mark.parametrize("lesson", [name for name in FILES if name != "capstone"])  # no solution
def test_widgets_answer_and_starters_fail_and_solutions_pass(lesson):
    solutions = (NOTEBOOKS / "solutions" / f"{lesson}.py").read_text(encoding="utf-8")
    notebook, (calls, shown, solved) = run_lesson(
        FILES[lesson],
        before=RAISE_FROM_CALLBACKS,
        after=("print(models.budget.spent.steps)", USE_WIDGETS, solutions),
        env={"LC_ALL": "C", "PYTHONCOERCECLOCALE": "0", "PYTHONUTF8": "0"},  # as on old Windows
    )
    printed = "".join(output.get("text", "") for output in outputs(notebook))
    if lesson in LESSONS:
        assert re.search(rf"^\| {lesson[:2]} \|[^|]*\| {int(calls)} \|", WORKSHOP, re.MULTILINE)
    assert shown.strip() and "No reply is saved" not in shown
    assert "Correct." not in printed and "Not yet" not in solved
    assert solved.count("Correct.") == printed.count("Not yet:") >= 2


@every_lesson
def test_a_lesson_runs_on_claude_whatever_the_model_says(lesson):
    responses = []
    with Loopback(improvise) as server:
        api = server.api
        server.api = lambda request: responses.append(response := api(request)) or response
        notebook, _ = run_lesson(
            FILES[lesson],
            before=RAISE_FROM_CALLBACKS,
            after=(USE_WIDGETS,),
            env=server.env,
        )
    assert "Backend: claude" in nbformat.writes(notebook)
    assert [response.text for response in responses if response.is_error] == []


@pytest.mark.parametrize(("saved_text", "passes"), [("end_turn", True), ("refusal", False)])
def test_nbval_fails_when_a_saved_output_is_altered(tmp_path, saved_text, passes):
    notebook = saved("00_start_here")
    [stop] = [
        o["data"]
        for o in outputs(notebook)
        if "'end_turn')" in o.get("data", {}).get("text/plain", "")
    ]
    stop["text/plain"] = stop["text/plain"].replace("end_turn", saved_text)
    nbformat.write(notebook, tmp_path / "lesson.ipynb")
    nbval = ["--nbval", "--nbval-current-env", "--nbval-sanitize-with", NOTEBOOKS / "nbval.cfg"]
    run = subprocess.run(
        [sys.executable, "-m", "pytest", *nbval], cwd=tmp_path, capture_output=True
    )
    assert (run.returncode, b"1 failed" in run.stdout) == ((0, False) if passes else (1, True))
