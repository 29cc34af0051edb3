"""`patterns lab` and `patterns reset`: a learner's own copy of the lessons."""

import itertools
import os
import sys
from pathlib import Path
from typing import Annotated

import typer

from ..course.build.layout import lay_out
from ..course.folder import MANIFEST, learners_folder, read_manifest
from ..course.outline import LESSONS, course_files, find_lesson, lesson_files
from ..course.translations import LANGUAGES, find_language
from ..course.translations.messages import translate
from .errors import reported

WHERE = "Where your copy of the lessons is. By default ./lessons, or the copy that you are in."
Folder = Annotated[Path | None, typer.Argument(metavar="[DIR]", help=WHERE)]
WHICH = f"The lessons' language: {' or '.join(LANGUAGES)}. The folder remembers it."


def lab(
    context: typer.Context,
    folder: Folder = None,
    language: Annotated[str | None, typer.Option("--lang", metavar="CODE", help=WHICH)] = None,
    start: Annotated[bool, typer.Option("--open/--no-open", help="Start JupyterLab.")] = True,
) -> None:
    """Lay out the lessons, keeping your edits, and open JupyterLab. Its own options go after --."""
    options = context.args
    if str(folder).startswith("--"):  # no DIR was given, so this is JupyterLab's first option
        folder, options = None, [context.params["folder"], *options]
    folder = folder or learners_folder()
    with reported():
        kept = lay_out(folder, None if language is None else find_language(language))
    _say(f"The lessons are in {folder}.", folder)
    if kept:
        _say(f"Kept your {', '.join(kept)}.", folder)
    if start:
        _open_jupyterlab(folder, list(map(str, options)))


def _open_jupyterlab(folder: Path, options: list[str]) -> None:
    """In this process, so that Ctrl+C reaches it and its kernels use this Python."""
    from jupyterlab.labapp import LabApp

    os.chdir(folder)
    os.environ["PATH"] = os.pathsep.join([str(Path(sys.executable).parent), os.environ["PATH"]])
    settings = Path(__file__).with_name("lab_settings")
    ours = [
        f"--LabApp.default_url=/lab/tree/{next(iter(LESSONS))}.ipynb",
        f"--LabApp.app_settings_dir={settings}",  # no news pop-up
        "--LabApp.custom_css=True",
        f"--ServerApp.tornado_settings=static_custom_path={settings}",
        f"--ServerApp.contents_manager_class={__package__}.lab_stills.StillsManager",
    ]
    if hasattr(os, "geteuid") and os.geteuid() == 0:
        ours.append("--allow-root")
    theirs = {option.partition("=")[0] for option in options}  # a repeat would spoil them all
    LabApp.launch_instance([*(o for o in ours if o.partition("=")[0] not in theirs), *options])


def reset(lesson: str, folder: Folder = None) -> None:
    """Put a lesson back as it came. Your version is kept beside it."""
    folder = folder or learners_folder()
    with reported():
        name = find_lesson(lesson)
        mine = folder / course_files()[lesson_files()[name]]
        if not (folder / MANIFEST).exists():
            raise ValueError(
                f"{folder} was not laid out by `patterns lab`; name that folder as DIR"
            )
        read_manifest(folder)  # a newer format is refused before anything moves
        if mine.exists():
            backups = (mine.with_stem(f"{name}.mine-{n}") for n in itertools.count(1))
            backup = mine.rename(next(path for path in backups if not path.exists()))
            _say(f"Your version is now {backup}.", folder)
        lay_out(folder)
    _say(f"{mine} is as new. If it is open, choose File > Reload Notebook from Disk.", folder)


def _say(english: str, folder: Path) -> None:
    typer.echo(translate(english, read_manifest(folder).language))
