"""Record a study's replies once, and run its trials on them afterwards."""

from collections.abc import Callable
from pathlib import Path
from types import ModuleType
from typing import Any

from ...runtime import Models
from ...runtime.connection import replay
from ...runtime.recorder import Recorder
from ...runtime.script import Script
from ..session import own_recording

SHIPPED = Path(__file__).parent / "recordings"


def file_name(study: ModuleType) -> str:
    return f"study_{study.__name__.rpartition('.')[2]}.yaml"


def measured(study: ModuleType) -> list[Any]:
    """Every trial, on the user's recording or else the course's. No backend is ever called."""
    script = own_recording(file_name(study)) or Script(SHIPPED / file_name(study))
    with replay(script) as models:
        return [study.trial(models, case) for case in study.CASES]


def record(
    study: ModuleType, path: Path, live: Models, progress: Callable[[int], object]
) -> list[Any]:
    """Run the trials, and ask `live` only for the replies that `path` doesn't have yet."""
    recorder, trials = Recorder(path, live), []
    with replay(recorder) as models:
        for case in study.CASES:
            trials.append(study.trial(models, case))
            if recorder.failure:
                raise ValueError(recorder.failure)
            progress(len(trials))
    recorder.finish()
    return trials
