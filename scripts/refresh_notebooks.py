"""Run the lessons named, or all of them, and save their outputs."""

import sys

import nbformat

from patterns.course.build.runner import run_lesson
from patterns.course.outline import LESSONS, find_lesson, notebooks_folder

METADATA = {
    "kernelspec": {"display_name": "Python 3", "language": "python", "name": "python3"},
    "language_info": {"name": "python"},
}


def refresh(lesson: str) -> None:
    path = notebooks_folder() / f"{lesson}.ipynb"
    notebook, _ = run_lesson(path)
    notebook.metadata = METADATA
    nbformat.write(notebook, path)


if __name__ == "__main__":
    for lesson in map(find_lesson, sys.argv[1:] or LESSONS):
        refresh(lesson)
        print(lesson)
