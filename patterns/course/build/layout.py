"""Write a learner's own copy of the lessons, with the solutions and the docs that they link to."""

import hashlib
import json
from pathlib import Path

from ..folder import read_manifest
from ..outline import course_files, notebooks_folder
from ..translations import ENGLISH, LANGUAGES
from .edition import for_a_learner


def lay_out(folder: Path, language: str | None = None) -> list[str]:
    """Write what is missing, bring untouched files up to date, and name the edited ones.

    With no language, the folder keeps the one that it has.
    """
    if folder.resolve() == notebooks_folder().resolve():
        if language not in (None, ENGLISH):
            raise ValueError(f"{folder} holds the English originals; name another folder")
        return []
    manifest, kept, places = read_manifest(folder), [], course_files()
    manifest.language = language or manifest.language
    for original, name in places.items():
        copy, fresh = folder / name, for_a_learner(original, places, manifest.language)
        present = _digest(copy.read_bytes()) if copy.exists() else None
        if present not in (None, manifest.digests.get(name), _digest(fresh)):
            kept.append(name)
            if copy.suffix == ".ipynb":
                ours = [for_a_learner(original, places, code) for code in LANGUAGES]
                _change_language(copy, fresh, ours)
            continue
        manifest.digests[name] = _digest(fresh)
        if present != _digest(fresh):
            _write(copy, fresh, trusted=copy.suffix == ".ipynb")
    manifest.save(folder)
    return kept


def _change_language(copy: Path, fresh: bytes, editions: list[bytes]) -> None:
    """In an edited notebook, replace only the prose that is still ours, word for word."""
    wanted = _prose(fresh)
    others = {passage for edition in editions for passage in _prose(edition).items()}
    others -= {*wanted.items()}
    try:
        notebook = json.loads(copy.read_bytes())
        cells = [cell for cell in notebook["cells"] if cell["cell_type"] == "markdown"]
        cells = [cell for cell in cells if (cell.get("id"), "".join(cell["source"])) in others]
    except (ValueError, KeyError, TypeError):
        return  # damaged, and still theirs
    for cell in cells:
        cell["source"] = wanted[cell["id"]].splitlines(True)
    if cells:
        _write(copy, json.dumps(notebook, indent=1).encode(), trusted=_is_trusted(copy))


def _prose(notebook: bytes) -> dict[str, str]:
    cells = json.loads(notebook)["cells"]
    return {c["id"]: "".join(c["source"]) for c in cells if c["cell_type"] == "markdown"}


def _digest(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()


def _write(file: Path, content: bytes, *, trusted: bool) -> None:
    """Whole or not at all. JupyterLab hides the pictures of a notebook that nobody has signed."""
    import nbformat
    from nbformat.sign import NotebookNotary

    file.parent.mkdir(parents=True, exist_ok=True)
    draft = file.with_name(f".{file.name}.new")
    draft.write_bytes(content)
    draft.replace(file)
    if trusted:
        with NotebookNotary() as notary:
            notary.sign(nbformat.read(file, as_version=4))


def _is_trusted(notebook: Path) -> bool:
    import nbformat
    from nbformat.sign import NotebookNotary

    with NotebookNotary() as notary:
        try:
            return bool(notary.check_signature(nbformat.read(notebook, as_version=4)))
        except (ValueError, nbformat.ValidationError):
            return False
