"""Record a lesson: run it in its own kernel, with a recorder behind its models."""

import json
import os
from dataclasses import dataclass
from pathlib import Path

from nbclient.exceptions import CellExecutionError

from ...runtime import connect
from ...runtime.recorder import Recorder
from ...runtime.script import Script
from ...runtime.settings import Backend, env_file
from .. import session
from .runner import USE_WIDGETS, run_lesson


@dataclass(frozen=True)
class Take:
    calls: int
    dollars: float


def is_recorded(path: Path) -> bool:
    return path.exists() and bool((recorded := Script(path).file.recorded) and recorded.complete)


def record(notebook: Path, path: Path, backend: Backend, cap: float) -> Take:
    """Record every cell and widget into `path`. What was paid for stays there if this fails."""
    arguments = (notebook.stem, str(path.resolve()), backend, cap)
    before = f"from {__name__} import begin, end; begin{arguments!r}"
    after = (USE_WIDGETS, "print(end())")
    env = {"PATTERNS_ENV_FILE": str(env_file() or os.devnull)}  # the kernel starts elsewhere
    try:
        _, (_, report) = run_lesson(notebook, before=before, after=after, env=env)
    except CellExecutionError as error:
        raise ValueError(f"{notebook.stem} stopped: {error.evalue}") from None
    return Take(**json.loads(report))


def begin(lesson: str, path: str, backend: Backend, cap: float) -> None:
    session.recorders[lesson] = Recorder(Path(path), connect(backend, spend_cap=cap))


def end() -> str:
    [recorder] = [script for script in session.recorders.values() if isinstance(script, Recorder)]
    recorder.finish()
    if recorder.failure:  # a widget showed it, and the lesson went on
        raise ValueError(recorder.failure)
    spent = recorder.live.budget.spent
    billed = recorder.live.backend == "claude"
    return json.dumps({"calls": spent.steps, "dollars": spent.dollars if billed else 0})
