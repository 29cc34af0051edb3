"""What a learner has passed. It is kept in their folder, as lines that each kernel adds to."""

import json
import re
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from .folder import enclosing_folder
from .outline import notebooks_folder

RECORD = ".progress.jsonl"
VERSION = 1
CAPSTONE = "capstone"
IMPORT = re.compile(r"from patterns\.course\.exercises\.(\w+) import (\([^)]*\)|.*)")


def save(name: str, passed: bool = True, **facts: Any) -> None:
    """Add to the record of the folder that we are in. Outside a learner's folder, do nothing."""
    folder = enclosing_folder()
    if not folder or Path.cwd().is_relative_to(notebooks_folder().resolve()):
        return
    entry = {"version": VERSION, "name": name, "passed": passed, **facts}
    try:
        if entry not in read(folder):
            with (folder / RECORD).open("a", encoding="utf-8") as record:
                record.write(f"\n{json.dumps(entry)}")  # a new line, even after half of one
    except (OSError, ValueError) as error:
        print(f"Your progress was not saved: {error}")


def read(folder: Path) -> list[Mapping[str, Any]]:
    """The entries, oldest first. A damaged line is left out."""
    path, entries = folder / RECORD, []
    for line in path.read_bytes().splitlines() if path.exists() else []:
        try:
            entry = json.loads(line)
            version = entry["version"]
        except (ValueError, KeyError, TypeError):
            continue
        if version != VERSION:
            raise ValueError(f"{path} has version {version}; this release reads {VERSION}")
        if isinstance(entry.get("name"), str) and "passed" in entry:
            entries.append(entry)
    return entries


def exercises_in(notebook: Path) -> list[str]:
    """The name that each of a lesson's exercises is recorded under, in the lesson's order."""
    cells = json.loads(notebook.read_bytes())["cells"]
    code = "\n".join("".join(cell["source"]) for cell in cells if cell["cell_type"] == "code")
    homes = {
        name: home for home, names in IMPORT.findall(code) for name in re.findall(r"\w+", names)
    }
    called = dict.fromkeys(re.findall(r"\b(check_\w+)\(", code))
    return [f"{homes[name]}.{name}" for name in called if name in homes]
