"""`patterns lab` and `patterns reset`: a learner's own copy of the lessons."""

import hashlib
import itertools
import json
import os
import sys
from pathlib import Path
from typing import Annotated

import typer

from ..course.outline import LESSONS, find_lesson, notebooks_folder
from .errors import reported

DEFAULT = Path("lessons")
FORMAT = 1
MANIFEST = ".as-laid-out.json"  # a digest of each file as we wrote it, to tell which were edited
LIVE_WIDGET = "application/vnd.jupyter.widget-view+json"
Folder = Annotated[Path, typer.Argument(metavar="[DIR]", help="Where your copy of the lessons is.")]


def lab(
    context: typer.Context,
    folder: Folder = DEFAULT,
    start: Annotated[bool, typer.Option("--open/--no-open", help="Start JupyterLab.")] = True,
) -> None:
    """Lay out the lessons, keeping your edits, and open JupyterLab. Its own options go after --."""
    options = context.args
    if str(folder).startswith("--"):  # no DIR was given, so this is JupyterLab's first option
        folder, options = DEFAULT, [context.params["folder"], *options]
    with reported():
        kept = lay_out(folder)
    typer.echo(f"The lessons are in {folder}." + f" Kept your {', '.join(kept)}." * bool(kept))
    if start:
        _open_jupyterlab(folder, list(map(str, options)))


def _open_jupyterlab(folder: Path, options: list[str]) -> None:
    """In this process, so that Ctrl+C reaches it and its kernels use this Python."""
    from jupyterlab.labapp import LabApp

    os.chdir(folder)
    os.environ["PATH"] = os.pathsep.join([str(Path(sys.executable).parent), os.environ["PATH"]])
    ours = [
        f"--LabApp.default_url=/lab/tree/{next(iter(LESSONS))}.ipynb",
        f"--LabApp.app_settings_dir={Path(__file__).with_name('lab_settings')}",  # no news pop-up
    ]
    if hasattr(os, "geteuid") and os.geteuid() == 0:
        ours.append("--allow-root")
    theirs = {option.partition("=")[0] for option in options}  # a repeat would spoil them all
    LabApp.launch_instance([*(o for o in ours if o.partition("=")[0] not in theirs), *options])


def reset(lesson: str, folder: Folder = DEFAULT) -> None:
    """Put a lesson back as it came. Your version is kept beside it."""
    with reported():
        name = find_lesson(lesson)
        mine = folder / f"{name}.ipynb"
        if not (folder / MANIFEST).exists():
            raise ValueError(
                f"{folder} was not laid out by `patterns lab`; name that folder as DIR"
            )
        if mine.exists():
            backups = (folder / f"{name}.mine-{n}.ipynb" for n in itertools.count(1))
            backup = mine.rename(next(path for path in backups if not path.exists()))
            typer.echo(f"Your version is now {backup}.")
        lay_out(folder)
    typer.echo(f"{mine} is as new. If it is open, choose File > Reload Notebook from Disk.")


def lay_out(folder: Path) -> list[str]:
    """Write what is missing, bring untouched files up to date, and name the edited ones."""
    source = notebooks_folder()
    if folder.resolve() == source.resolve():
        return []
    manifest = folder / MANIFEST
    written = _digests_in(manifest) if manifest.exists() else {}
    kept = []
    for original in sorted([*source.glob("*.ipynb"), *source.glob("solutions/*.py")]):
        name = original.relative_to(source).as_posix()
        copy, fresh = folder / name, _for_a_learner(original)
        present = _digest(copy.read_bytes()) if copy.exists() else None
        if present not in (None, written.get(name), _digest(fresh)):
            kept.append(name)
        elif present != _digest(fresh):
            copy.parent.mkdir(parents=True, exist_ok=True)
            copy.write_bytes(fresh)
            written[name] = _digest(fresh)
            if copy.suffix == ".ipynb":
                _trust(copy)
    manifest.write_text(json.dumps({"format": FORMAT, "digests": written}), encoding="utf-8")
    return kept


def _digests_in(manifest: Path) -> dict[str, str]:
    try:
        content = json.loads(manifest.read_bytes())
        if content["format"] == FORMAT:
            return dict(content["digests"])
    except (ValueError, KeyError, TypeError):
        return {}  # damaged: every file that differs from ours then counts as edited, and is kept
    raise ValueError(f"{manifest} has format {content['format']}; this release reads {FORMAT}")


def _for_a_learner(original: Path) -> bytes:
    """A saved widget has lost its kernel. JupyterLab would show an error, and not its still."""
    if original.suffix != ".ipynb":
        return original.read_bytes()
    notebook = json.loads(original.read_bytes())
    for cell in notebook["cells"]:
        for output in cell.get("outputs", []):
            output.get("data", {}).pop(LIVE_WIDGET, None)
    return json.dumps(notebook, indent=1).encode()


def _digest(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()


def _trust(notebook: Path) -> None:
    """JupyterLab hides the saved pictures of a notebook that nobody has signed."""
    import nbformat
    from nbformat.sign import NotebookNotary

    with NotebookNotary() as notary:
        notary.sign(nbformat.read(notebook, as_version=4))
