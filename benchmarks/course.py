"""How long a person waits: for `patterns --help`, and for all the lessons under nbval."""

import subprocess
import sys
from statistics import median
from time import perf_counter

from patterns.course.outline import notebooks_folder


def seconds(*arguments: object) -> float:
    started = perf_counter()
    subprocess.run([sys.executable, *map(str, arguments)], check=True, capture_output=True)
    return perf_counter() - started


if __name__ == "__main__":
    runs = [(seconds("-m", "patterns", "--help"), seconds("-c", "import typer")) for _ in range(7)]
    ours, floor = map(median, zip(*runs, strict=True))
    print(f"patterns --help: {ours:.2f} s, {ours / floor:.1f} times importing Typer (target 0.5 s)")
    lessons = notebooks_folder()
    nbval = ["--nbval", "--nbval-current-env", "--nbval-sanitize-with", lessons / "nbval.cfg"]
    print(
        f"All lessons under nbval: {seconds('-m', 'pytest', *nbval, lessons):.0f} s (target 180 s)"
    )
