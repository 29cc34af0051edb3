"""What the router's commands have in common: read, train, load and report."""

from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, TypeVar

import typer

from ..errors import printable

if TYPE_CHECKING:
    from ...blocks.classifier import Classifier

Item = TypeVar("Item")
Examples = list[tuple[str, str]]


def read_pairs(path: Path, message_column: str | None, label_column: str | None) -> Examples:
    from ...blocks.labelled import read_examples

    skipped: list[str] = []
    pairs = read_examples(
        path,
        message_column=message_column,
        label_column=label_column,
        on_skip=skipped.append,
        on_note=note,
    )
    if skipped:
        note(f"Rows left out: {len(skipped):,}. The first is {skipped[0]}.")
    return pairs


def spelt(label: str | None, pairs: Examples) -> str | None:
    """The out-of-scope label as the files spell it. A mistyped one would skew every figure."""
    from ...blocks.labelled import label_key

    if label is None:
        return None
    for _, found in pairs:
        if label_key(found) == label_key(label):
            return found
    raise ValueError(f"no message is labelled {label!r}, which --out-of-scope names")


def trained(
    pairs: Examples, precision: float, out_of_scope: str | None, source: str | None, ngrams: bool
) -> "Classifier":
    from ...blocks.encoder import Encoder
    from ...blocks.training import train

    classifier = train(
        pairs,
        precision=precision,
        out_of_scope=out_of_scope,
        encoder=Encoder(source) if source else None,
        ngrams_only=ngrams,
        progress=lambda texts: progress(texts, "Embedding"),
    )
    held = classifier.held_out
    if held and not held.decided:
        note(
            f"No threshold reached a precision of {precision:.0%}, so this router will decide "
            "almost nothing. Add examples, merge similar labels, or lower --precision."
        )
    elif not held or held.decided < 100:
        note(
            "With so few messages the threshold is a rough guess, and the precision may be missed."
        )
    return classifier


def loaded(path: Path, source: str | None) -> "Classifier":
    from ...blocks.classifier import Classifier
    from ...blocks.encoder import Encoder

    if not path.is_file():
        raise ValueError(f"there is no router at {path}; `patterns router train` makes one")
    return Classifier.load(path, encoder=Encoder(source) if source else None)


def progress(items: Sequence[Item], title: str) -> Iterable[Item]:
    from rich.console import Console
    from rich.progress import track

    console = Console(stderr=True)
    return track(items, title, console=console, transient=True, disable=not console.is_terminal)


def note(text: str) -> None:
    typer.echo(printable(text), err=True)
