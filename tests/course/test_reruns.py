"""A learner runs a cell twice. These lessons change databases, so theirs could differ."""

import re
from subprocess import DEVNULL

import nbformat
import pytest
from nbclient import NotebookClient

from patterns.course.outline import find_lesson, lesson_files

SAYS_WHY = "run the cells above again"


def shown(cell):
    """Without durations, or the note of who replied: finished work needs no new reply."""
    outputs = [o.get("text") or o.data.get("text/html", o.data["text/plain"]) for o in cell.outputs]
    text = "".join(output for output in outputs if not re.search(r">Repl(y|ies): ", output))
    return re.sub(r"\d+ ms|margin-left:[\d.]+%;width:[\d.]+%", "", text)


@pytest.mark.parametrize("lesson", ["08", "09", "11", "12"])
def test_a_cell_that_is_run_twice_gives_the_same_result_or_says_why_not(lesson):
    notebook = nbformat.read(lesson_files()[find_lesson(lesson)], as_version=4)
    client = NotebookClient(notebook, kernel_name="python3", coalesce_streams=True)
    client.reset_execution_trackers()
    with client.setup_kernel(stderr=DEVNULL):
        for index, cell in enumerate(notebook.cells):
            if cell.cell_type == "code":
                first, second = (shown(client.execute_cell(cell, index)) for _ in range(2))
                assert first == second or (SAYS_WHY in second and SAYS_WHY not in first), cell.id
