"""`patterns router eval`: measure a router on labelled messages."""

import json
from collections import defaultdict
from collections.abc import Sequence
from contextlib import ExitStack
from pathlib import Path
from random import Random
from typing import TYPE_CHECKING, Annotated

import typer
from typer import Option

from ..errors import printable, reported
from .options import Json, LabelColumn, MessageColumn, NgramsOnly, OutOfScope, Precision, Source
from .steps import Examples, loaded, note, progress, read_pairs, spelt, trained

if TYPE_CHECKING:
    from ...evals.routers import RouterReport


def evaluate(
    test: Annotated[Path, Option(help="A CSV or .xlsx file of labelled messages to measure on.")],
    train: Annotated[Path | None, Option(help="A CSV or .xlsx file to train on.")] = None,
    router: Annotated[Path | None, Option(help="A saved router, in place of --train.")] = None,
    model: Annotated[
        bool,
        Option("--model", help="Measure PATTERNS_BACKEND's fast model instead: a call a message."),
    ] = False,
    limit: Annotated[int | None, Option(min=1, help="Use a sample of this many.")] = None,
    plots: Annotated[Path | None, Option(help="Write two pictures in this folder.")] = None,
    precision: Precision = 0.97,
    out_of_scope: OutOfScope = None,
    encoder: Source = None,
    ngrams_only: NgramsOnly = False,
    message_column: MessageColumn = None,
    label_column: LabelColumn = None,
    as_json: Json = False,
) -> None:
    """Measure accuracy, coverage, precision, latency and the most confused pairs."""
    with reported(), ExitStack() as opened:
        if (train is None) == (router is None) or (model and router):
            raise ValueError("give either --train or --router; --model goes with --train")
        from ...evals.routers import evaluate_router
        from ...routing import Router, by_model

        tests = read_pairs(test, message_column, label_column)
        pairs = read_pairs(train, message_column, label_column) if train else []
        out_of_scope = spelt(out_of_scope, pairs + tests)
        if plots:
            plots.mkdir(parents=True, exist_ok=True)
        measured: Router
        if model:
            from ...runtime import connect

            if not (models := opened.enter_context(connect())).live:
                raise ValueError("--model needs PATTERNS_BACKEND=claude or PATTERNS_BACKEND=local")
            note(models.description)
            categories, threshold = _described(pairs, out_of_scope), 0.7
            measured, labels = by_model(models.fast, categories, threshold=threshold), [*categories]
        else:
            measured = classifier = (
                loaded(router, encoder)
                if router
                else trained(pairs, precision, out_of_scope, encoder, ngrams_only)
            )
            labels, threshold = [*classifier.labels], classifier.threshold
            out_of_scope = out_of_scope or classifier.out_of_scope
        if limit and limit < len(tests):
            tests = Random(0).sample(tests, limit)
        _note_pitfalls(pairs, tests, [*labels, out_of_scope or ""])
        report = evaluate_router(measured, progress(tests, "Routing"), out_of_scope=out_of_scope)
        facts = {**report.as_dict(), "threshold": threshold}
        typer.echo(
            json.dumps(facts) if as_json else printable(f"Threshold: {threshold:.2f}\n{report}")
        )
        if plots and report.outcomes:
            _write_plots(report, threshold, plots)
    raise typer.Exit(0 if report.stop == "done" else 1)


def _described(pairs: Examples, out_of_scope: str | None) -> dict[str, str]:
    """Each label, explained to a model by three of its messages."""
    samples = defaultdict(list)
    for message, label in Random(0).sample(pairs, len(pairs)):
        samples[label].append(json.dumps(message[:200], ensure_ascii=False))
    described = {label: f"such as {', '.join(own[:3])}" for label, own in sorted(samples.items())}
    return described | ({out_of_scope: "fits no other category"} if out_of_scope else {})


def _note_pitfalls(pairs: Examples, tests: Examples, labels: Sequence[str]) -> None:
    from ...blocks.labelled import label_key

    known, seen = {label_key(name) for name in labels}, {text.casefold() for text, _ in pairs}
    if unknown := sorted({label for _, label in tests if label_key(label) not in known}):
        note(
            f"Test labels that the router doesn't know count as wrong: {', '.join(unknown[:5])}"
            f"{' and more' if unknown[5:] else ''}. If one means 'none', pass --out-of-scope."
        )
    if repeats := sum(message.casefold() in seen for message, _ in tests):
        note(f"Test messages that are in the training file too: {repeats:,} of {len(tests):,}.")


def _write_plots(report: "RouterReport", threshold: float, folder: Path) -> None:
    from ...course.views.router_plots import confusion_matrix, tradeoff

    pictures = {"confusion": confusion_matrix(report), "threshold": tradeoff(report, threshold)}
    for name, picture in pictures.items():
        assert isinstance(picture.data, bytes)
        (folder / f"{name}.png").write_bytes(picture.data)
    note(f"Wrote confusion.png and threshold.png in {folder}")
