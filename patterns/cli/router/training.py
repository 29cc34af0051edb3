"""`patterns router fetch` and `train`."""

from pathlib import Path
from typing import Annotated

import typer
from typer import Argument, Option

from ..errors import reported
from .options import LabelColumn, MessageColumn, NgramsOnly, OutOfScope, Precision, Source
from .steps import read_pairs, spelt, trained


def fetch(
    to: Annotated[
        Path | None, Option(help="Copy it to this folder too, for computers with no network.")
    ] = None,
    encoder: Source = None,
) -> None:
    """Download the encoder, once. No other router command downloads anything."""
    with reported():
        from ...blocks.encoder import fetch

        typer.echo(f"The encoder is in {fetch(encoder, to=to)}")
    if to:
        typer.echo("To use that folder, set PATTERNS_ENCODER to its path.")


def train(
    examples: Annotated[Path, Argument(help="A CSV or .xlsx file of messages and their labels.")],
    out: Annotated[Path, Option("--out", "-o", help="Where to save it.")] = Path("router.npz"),
    precision: Precision = 0.97,
    out_of_scope: OutOfScope = None,
    encoder: Source = None,
    ngrams_only: NgramsOnly = False,
    message_column: MessageColumn = None,
    label_column: LabelColumn = None,
) -> None:
    """Train a router, choose its threshold on held-out messages, and save it."""
    with reported():
        if out.is_dir() or not out.parent.is_dir():
            raise ValueError(f"--out must name a file in a folder that exists, not {out}")
        if out.exists() and out.samefile(examples):
            raise ValueError(f"--out would overwrite the examples in {out}")
        pairs = read_pairs(examples, message_column, label_column)
        out_of_scope = spelt(out_of_scope, pairs)
        classifier = trained(pairs, precision, out_of_scope, encoder, ngrams_only)
        classifier.save(out)
    typer.echo(f"Saved {out}: {len(classifier.labels)} labels, from {len(pairs):,} messages.")
    typer.echo(f"Threshold: {classifier.threshold:.2f}")
    if (held := classifier.held_out) and held.decided:
        typer.echo(
            f"Of {held.examples:,} held-out messages it decided {held.decided / held.examples:.1%},"
            f" and {held.right / held.decided:.1%} of those rightly."
        )
