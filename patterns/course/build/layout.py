"""Write a learner's own copy of the lessons, with the solutions and the docs that they link to."""

import hashlib
import json
from pathlib import Path

from ..folder import read_manifest
from ..outline import course_files, notebooks_folder
from .links import heading_id, path_between, relink

LIVE_WIDGET = "application/vnd.jupyter.widget-view+json"


def lay_out(folder: Path) -> list[str]:
    """Write what is missing, bring untouched files up to date, and name the edited ones."""
    if folder.resolve() == notebooks_folder().resolve():
        return []
    manifest, kept, places = read_manifest(folder), [], course_files()
    for original, name in places.items():
        copy, fresh = folder / name, for_a_learner(original, places)
        present = _digest(copy.read_bytes()) if copy.exists() else None
        if present not in (None, manifest.digests.get(name), _digest(fresh)):
            kept.append(name)
        elif present != _digest(fresh):
            copy.parent.mkdir(parents=True, exist_ok=True)
            copy.write_bytes(fresh)
            manifest.digests[name] = _digest(fresh)
            if copy.suffix == ".ipynb":
                _trust(copy)
    manifest.save(folder)
    return kept


def for_a_learner(original: Path, places: dict[Path, str]) -> bytes:
    def address(file: Path, anchor: str) -> str | None:
        """JupyterLab opens nothing above the folder that it started in."""
        if file not in places:
            return None
        path = path_between(places[original], places[file])
        return f"{path}#{heading_id(file, anchor)}" if anchor else path

    if original.suffix == ".md":
        return relink(original.read_text(encoding="utf-8"), original, address).encode()
    if original.suffix != ".ipynb":
        return original.read_bytes()
    notebook = json.loads(original.read_bytes())
    for cell in notebook["cells"]:
        if cell["cell_type"] == "markdown":
            cell["source"] = relink("".join(cell["source"]), original, address).splitlines(True)
        for output in cell.get("outputs", []):
            # A saved widget has lost its kernel. JupyterLab would show an error, and not its still.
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
