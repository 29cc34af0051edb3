"""Run the lessons named, or all of them, and save their outputs."""

import sys

import nbformat

from patterns.course.build.runner import run_lesson
from patterns.course.outline import find_lesson, lesson_files

METADATA = {
    "kernelspec": {"display_name": "Python 3", "language": "python", "name": "python3"},
    "language_info": {"name": "python"},
}


def refresh(lesson: str) -> None:
    path = lesson_files()[lesson]
    notebook, _ = run_lesson(path)
    notebook.metadata = METADATA
    nbformat.write(notebook, path)


if __name__ == "__main__":
    for lesson in map(find_lesson, sys.argv[1:] or lesson_files()):
        refresh(lesson)
        print(lesson)
