"""`patterns progress`: which exercises a learner has passed, and how the capstone went."""

from collections.abc import Mapping, Sequence
from typing import Any

import typer

from ..course.folder import MANIFEST, learners_folder
from ..course.outline import lesson_files
from ..course.progress import CAPSTONE, exercises_in, read
from .errors import printable, reported
from .lab import Folder


def progress(folder: Folder = None) -> None:
    """Show which exercises you have passed, and your result in the capstone."""
    with reported():
        folder = folder or learners_folder()
        if not (folder / MANIFEST).is_file():
            raise ValueError(f"there are no lessons in {folder}; run `patterns lab`, or name DIR")
        entries = read(folder)
    passed = {entry["name"] for entry in entries if entry["passed"]}
    marks = {
        lesson: [name in passed for name in names]
        for lesson, notebook in lesson_files().items()
        if (names := exercises_in(notebook))
    }
    width = max(map(len, marks))
    typer.echo(f"{'Lesson':{width}}  Passed  Still to do")
    for lesson, done in marks.items():
        left = ", ".join(str(number) for number, mark in enumerate(done, 1) if not mark)
        typer.echo(f"{lesson:{width}}  {sum(done)} of {len(done)}  {left}".rstrip())
    every = [mark for done in marks.values() for mark in done]
    typer.echo(f"\nExercises: {sum(every)} of {len(every)} passed.")
    for line in _capstone([entry for entry in entries if entry["name"] == CAPSTONE]):
        typer.echo(printable(line))


def _capstone(runs: Sequence[Mapping[str, Any]]) -> list[str]:
    """For each model, the last run that met the goal, or else the last run."""
    shown = {run.get("model"): run for run in sorted(runs, key=lambda run: bool(run["passed"]))}
    lines = [
        f"Capstone, with {model}: goal {'met' if run['passed'] else 'not met'}. {run.get('score')}"
        for model, run in shown.items()
    ]
    return lines or ["Capstone: not yet run on the held-out messages (extras/capstone.ipynb)."]
