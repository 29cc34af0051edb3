"""The start of a lesson: its models, and a banner that says who is answering."""

from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from IPython.core.getipython import get_ipython
from IPython.display import display

from ..runtime import Models, connect
from ..runtime.script import Script
from ..runtime.settings import load_settings
from .cells import follow_cells
from .translations.messages import translate
from .views import note

REPLIES = Path(__file__).parent / "replies"
LATENCY = 0.04  # seconds: enough for a timeline to show what runs beside what

recorders: dict[str, Script] = {}  # the lesson that this kernel is recording, if any
_scratch_folders: list[TemporaryDirectory[str]] = []


def start(lesson: str) -> Models:
    models = models_for(lesson)
    follow_cells()
    display(note(translate(models.description), f"Backend: {models.backend}."))
    return models


def models_for(lesson: str) -> Models:
    """Offline, these give the user's finished recording of the lesson, or its scripted replies."""
    if lesson in recorders:
        return connect("offline", replies=recorders[lesson])
    scripted = REPLIES / f"{lesson}.yaml"
    own = own_recording(scripted.name) if load_settings().backend == "offline" else None
    replies = own or (scripted if scripted.exists() else None)
    return connect(replies=replies, latency=LATENCY)


def own_recording(name: str) -> Script | None:
    """The file of this name in PATTERNS_RECORDINGS, unless it is unfinished."""
    if not (folder := load_settings().recordings):
        return None
    if not folder.is_dir():
        raise ValueError(f"PATTERNS_RECORDINGS names {folder}, which is not a folder")
    if not (path := folder / name).exists():
        return None
    script = Script(path)
    return None if script.file.recorded and not script.file.recorded.complete else script


def scratch() -> Path:
    """A new, empty folder, which is removed when Python exits."""
    _scratch_folders.append(TemporaryDirectory(prefix="patterns-", ignore_cleanup_errors=True))
    return Path(_scratch_folders[-1].name)


def kept(name: str) -> Path:
    """A file beside the notebook. A run with nobody at the keyboard gets a temporary one."""
    shell: Any = get_ipython()
    attended = hasattr(shell, "kernel") and shell.get_parent()["content"].get("allow_stdin")
    path = Path(name) if attended else scratch() / name
    path.parent.mkdir(parents=True, exist_ok=True)
    return path
