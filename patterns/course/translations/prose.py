"""A lesson's prose in another language: one Markdown file, with a heading line for each cell.

    <!-- cell-2 5d41402a -->

That line names the cell, and holds a digest of the English that was translated.
"""

import hashlib
import json
import re
from dataclasses import dataclass
from pathlib import Path

from . import FOLDER

MARK = re.compile(r"^<!-- ([\w.-]+)(?: ([0-9a-f]{8}))? --> *$", re.MULTILINE)


@dataclass(frozen=True)
class Passage:
    digest: str | None  # None until it is stamped
    text: str


def translation_file(original: Path, language: str) -> Path:
    if original.suffix == ".md":
        return original.with_suffix(f".{language}.md")
    return FOLDER / language / "lessons" / f"{original.stem}.md"


def english_prose(original: Path) -> dict[str, str]:
    """A notebook's Markdown cells, by id. A Markdown file is one passage, under its own name."""
    text = original.read_text(encoding="utf-8")
    if original.suffix == ".md":
        return {original.name: text}
    cells = json.loads(text)["cells"]
    return {c["id"]: "".join(c["source"]) for c in cells if c["cell_type"] == "markdown"}


def read_passages(file: Path) -> dict[str, Passage]:
    before, *parts = MARK.split(file.read_text(encoding="utf-8-sig") if file.exists() else "")
    if before.strip():
        raise ValueError(f"{file}: begin with a line that names a cell, such as <!-- cell-0 -->")
    passages = {}
    for cell, stamp, text in zip(parts[::3], parts[1::3], parts[2::3], strict=True):
        if cell in passages:
            raise ValueError(f"{file}: {cell} is there twice")
        passages[cell] = Passage(stamp, text.strip())
    return passages


def translated_prose(original: Path, language: str) -> dict[str, str]:
    """The cells whose translation is up to date. A reader is better off with English than stale."""
    english = english_prose(original)
    return {
        cell: passage.text
        for cell, passage in read_passages(translation_file(original, language)).items()
        if cell in english and passage.text and passage.digest == digest(english[cell])
    }


def digest(english: str) -> str:
    return hashlib.sha256(english.strip().encode()).hexdigest()[:8]
