"""What a translation lacks, and where it no longer says what the English says."""

import re
from collections import Counter
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from pathlib import Path

from ..outline import lesson_files, notebooks_folder
from ..translations.prose import (
    MARK,
    Passage,
    digest,
    english_prose,
    read_passages,
    translation_file,
)
from .links import LINK, targets


@dataclass(frozen=True)
class Fault:
    cell: str
    problem: str
    english: str = ""  # given when there is something to translate


def originals() -> dict[str, Path]:
    return {**lesson_files(), "README": notebooks_folder().parent / "README.md"}


def untranslated(original: Path, language: str) -> Iterator[Fault]:
    """Cells that are missing, stale, unstamped or gone."""
    english, passages = english_prose(original), read_passages(translation_file(original, language))
    for cell, text in english.items():
        passage = passages.get(cell, Passage(None, ""))
        if not passage.text:
            yield Fault(cell, "missing", text)
        elif not passage.digest:
            yield Fault(cell, "not stamped")
        elif passage.digest != digest(text):
            yield Fault(cell, "stale: the English has changed", text)
    yield from (Fault(cell, "the English has no such cell") for cell in passages.keys() - english)


def unfaithful(original: Path, language: str) -> Iterator[Fault]:
    """Of the cells that are not stale, those that lost or gained something."""
    english = english_prose(original)
    for cell, passage in read_passages(translation_file(original, language)).items():
        if cell in english and passage.text and passage.digest in (None, digest(english[cell])):
            yield from (Fault(cell, found) for found in differences(english[cell], passage.text))


def stamp(original: Path, language: str) -> None:
    """Give each cell that has no digest today's. A stale digest stays until someone deletes it."""
    english, file = english_prose(original), translation_file(original, language)

    def stamped(mark: re.Match[str]) -> str:
        cell, old = mark.groups()
        return mark[0] if old or cell not in english else f"<!-- {cell} {digest(english[cell])} -->"

    if file.exists():
        text = MARK.sub(stamped, file.read_text(encoding="utf-8-sig"))
        file.write_text(text, encoding="utf-8", newline="\n")


def differences(english: str, translated: str) -> Iterator[str]:
    for kind, find in KEPT.items():
        wanted, got = Counter(find(english)), Counter(find(translated))
        for change, items in ("lost", wanted - got), ("added", got - wanted):
            if items:
                yield f"{change} {kind}: {', '.join(items)}"
    if english.strip() == translated.strip() and len(_words(english).split()) > 5:
        yield "still in English"


def _code(markdown: str) -> set[str]:
    """A name may be repeated more or less often, and a block's comments may be translated."""
    spans = (found[0] for found in LINK.finditer(markdown) if found["code"])
    return {re.sub(r" +# .*", "", span) if "\n" in span else span for span in spans}


def _words(markdown: str) -> str:
    return LINK.sub(lambda found: found["text"] or " ", markdown)


def _figures(markdown: str) -> list[str]:
    """Thousands may be grouped with a comma, with a space, or not at all."""
    ungrouped = re.sub(r"(?<=\d)[, \u00a0\u202f](?=\d{3}(?!\d))", "", _words(markdown))
    figures = re.findall(r"\d+(?:\.\d+)*(?:\s?%)?", ungrouped)
    return [re.sub(r"\s", "", figure) for figure in figures]


def _structure(markdown: str) -> list[str]:
    marks = r"^#+(?= )|^\||^- |</?(?:details|summary|sub)>|\\\$"  # a bare $ would begin a formula
    return re.findall(marks, _words(markdown), re.MULTILINE)


KEPT: dict[str, Callable[[str], list[str] | set[str]]] = {
    "links": targets,
    "code": _code,
    "figures": _figures,
    "headings, rows, bullets or tags": _structure,
}
