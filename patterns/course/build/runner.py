"""Run a lesson in a fresh kernel, as a learner would: every cell, then every widget."""

import os
from collections.abc import Mapping
from itertools import product
from operator import ne
from pathlib import Path
from subprocess import DEVNULL
from typing import Any

import ipywidgets as ui
import nbformat
from nbclient import NotebookClient

from ..panels.controls import Panel

MAX_COMBINATIONS = 100
USE_WIDGETS = "from patterns.course.build.runner import use_widgets; use_widgets()"


def run_lesson(
    path: Path, *, before: str = "", after: tuple[str, ...] = (), env: Mapping[str, str] = {}
) -> tuple[Any, list[str]]:
    """The executed notebook, and what each piece of code in `after` then printed."""
    notebook = nbformat.read(path, as_version=4)
    client = NotebookClient(
        notebook,
        kernel_name="python3",
        record_timing=False,
        store_widget_state=False,
        coalesce_streams=True,
        resources={"metadata": {"path": str(path.parent)}},
    )

    def run_aside(code: str) -> str:
        cell = nbformat.v4.new_code_cell(code)
        notebook.cells.append(cell)
        client.execute_cell(cell, len(notebook.cells) - 1, store_history=False)
        return "".join(output.get("text", "") for output in notebook.cells.pop().outputs)

    client.reset_execution_trackers()
    with client.setup_kernel(env={**os.environ, **env}, stderr=DEVNULL):  # its start-up notices
        run_aside(before)
        for index, cell in enumerate(notebook.cells):
            client.execute_cell(cell, index)
        return notebook, [run_aside(code) for code in after]


def use_widgets() -> None:
    """In a lesson's kernel: press each button, try the controls' values together, and print.

    ipywidgets swallows what a callback raises, so what was shown is printed for the caller to read.
    """
    for panel in [w for w in ui.widgets.widget._instances.values() if isinstance(w, Panel)]:
        for button in _inside(panel):
            if isinstance(button, ui.Button) and not button.disabled:
                button.click()
                _report(panel)
        controls = [control for control in _inside(panel) if _values(control)]
        for setting in _settings(controls):
            for control, value in zip(controls, setting, strict=True):
                control.value = value
            _report(panel)


def _inside(widget: Any) -> list[Any]:
    return [widget, *(w for child in getattr(widget, "children", ()) for w in _inside(child))]


def _values(control: Any) -> list[Any]:
    """The values worth trying, the present one first."""
    if isinstance(control, ui.Checkbox):
        offered = [True, False]
    elif isinstance(control, ui.IntSlider | ui.FloatSlider):
        offered = [control.min, control.max]
    else:
        offered = list(getattr(control, "_options_values", getattr(control, "options", ())))
    return [control.value, *(v for v in offered if v != control.value)] if offered else []


def _settings(controls: list[Any]) -> list[tuple[Any, ...]]:
    """Every combination of values or, if there are too many, each control's on its own."""
    first, *others = product(*map(_values, controls))
    if len(others) > MAX_COMBINATIONS:
        others = [setting for setting in others if sum(map(ne, setting, first)) == 1]
    return [*others, first]


def _report(panel: Any) -> None:
    print(*(w.value for w in _inside(panel) if isinstance(w, ui.HTML)))
