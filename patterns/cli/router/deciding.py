"""`patterns router route`, and `review` for the log of its decisions."""

import json
import sys
from dataclasses import asdict, replace
from pathlib import Path
from typing import Annotated

import typer
from typer import Argument, Option

from ..errors import printable, reported
from .options import Json, NgramsOnly, Source
from .steps import loaded


def route(
    messages: Annotated[
        list[str] | None, Argument(help="By default, each line of standard input.")
    ] = None,
    router: Annotated[Path, Option(help="A file that `train` saved.")] = Path("router.npz"),
    threshold: Annotated[float | None, Option(help="In place of the saved one.")] = None,
    log: Annotated[Path | None, Option(help="Add each decision to this file.")] = None,
    encoder: Source = None,
    as_json: Json = False,
) -> None:
    """Print each message's category and confidence, a line each."""
    with reported():
        from ...routing import log_to

        classifier = loaded(router, encoder)
        if threshold is not None:
            classifier = replace(classifier, threshold=threshold)
        record = log_to(log) if log else None
        for message in messages or (line.rstrip("\r\n") for line in sys.stdin):
            decision = classifier(message)
            if record:
                record(decision)
            unsure = f"(unsure: {decision.guess})" if decision.guess else "(unsure)"
            line = f"{decision.category or unsure}\t{decision.confidence:.2f}"
            typer.echo(json.dumps(asdict(decision)) if as_json else printable(line))


def review(
    log: Annotated[Path, Argument(help="A file written by `route --log` or by `log_to`.")],
    handlers: Annotated[int | None, Option(help="How many distinct handlers you have.")] = None,
    catch_all: Annotated[
        list[str] | None, Option(help="A category that takes the rest, if not general or other.")
    ] = None,
    encoder: Source = None,
    ngrams_only: NgramsOnly = False,
    as_json: Json = False,
) -> None:
    """Look in a decision log for a crowded catch-all, overlapping categories and doubts."""
    with reported():
        from ...blocks.encoder import Encoder
        from ...evals.router_review import CATCH_ALLS, read_log, review

        routes = read_log(log)
        embed = None if ngrams_only else Encoder(encoder)
        catch_alls = catch_all or CATCH_ALLS
        findings = review(routes, handlers=handlers, catch_alls=catch_alls, encoder=embed)
    if as_json:
        typer.echo(json.dumps({"decisions": len(routes), "findings": [*map(asdict, findings)]}))
        return
    typer.echo(f"Decisions: {len(routes):,}. Findings: {len(findings)}.")
    for finding in findings:
        examples = [f"  {' '.join(example.split())}" for example in finding.examples]
        typer.echo(printable("\n".join(["", finding.summary, *examples])))
