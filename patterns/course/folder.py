"""A learner's folder of lessons: where it is, and what it remembers."""

import json
from dataclasses import asdict, dataclass, field
from pathlib import Path

from .translations import ENGLISH, LANGUAGES

DEFAULT = Path("lessons")
FORMAT = 2  # 1 had no language
MANIFEST = ".as-laid-out.json"


@dataclass
class Manifest:
    digests: dict[str, str] = field(default_factory=dict)  # of each file as we wrote it
    language: str = ENGLISH

    def save(self, folder: Path) -> None:
        content = json.dumps({"format": FORMAT, **asdict(self)})
        (folder / MANIFEST).write_text(content, encoding="utf-8")


def learners_folder() -> Path:
    """The folder that a command means when it names none: ./lessons, or the one that we are in."""
    return DEFAULT if (DEFAULT / MANIFEST).is_file() else enclosing_folder() or DEFAULT


def enclosing_folder() -> Path | None:
    here = Path.cwd()
    return next((up for up in (here, *here.parents) if (up / MANIFEST).is_file()), None)


def read_manifest(folder: Path) -> Manifest:
    try:
        content = json.loads((folder / MANIFEST).read_bytes())
        if content["format"] in (1, FORMAT):
            language = content.get("language")
            return Manifest(
                dict(content["digests"]), language if language in LANGUAGES else ENGLISH
            )
    except (FileNotFoundError, ValueError, KeyError, TypeError):
        return Manifest()  # every file that differs from ours then counts as edited, and is kept
    raise ValueError(
        f"{folder / MANIFEST} has format {content['format']}; this release reads up to {FORMAT}"
    )
