"""`patterns demo`: run a pattern's example."""

import json
from importlib import import_module
from typing import Annotated

import typer

from ..course.outline import PATTERNS, find_pattern
from .errors import printable, reported

MAX_TEXT = 100_000
OTHER_BACKENDS = "Or set PATTERNS_BACKEND to claude or local."
NEEDS_A_MODEL = "It needs a model: `patterns model fetch`, or PATTERNS_BACKEND."
SO_FAR = {  # the field of each result that keeps the work of a run that stopped
    "augmented": "draft",
    "chaining": "attempts",
    "routing": "route",
    "parallel": "finished",
    "orchestrator": "branches",
    "evaluator": "rounds",
    "agent": "steps",
}


def demo(
    name: Annotated[str, typer.Argument(help=f"One of: {', '.join(PATTERNS)}.")],
    text: Annotated[str | None, typer.Argument(help=f"Your own input. {NEEDS_A_MODEL}")] = None,
    as_json: Annotated[bool, typer.Option("--json", help="Print one JSON object.")] = False,
) -> None:
    """Run a pattern's example. Exits with 0 only if the pattern ends done."""
    with reported():
        example = import_module(f"patterns.course.demos.{find_pattern(name)}")
    from pydantic_core import to_jsonable_python

    from ..course.session import models_for
    from ..llm import DONE
    from ..runtime.offline import Unanswered
    from ..runtime.watching import terminal, watch
    from ..testing import NoReply

    output, so_far, watcher = None, None, terminal()
    try:
        if text is not None and not (text.strip() and len(text) <= MAX_TEXT):
            raise ValueError(f"TEXT must have from 1 to {MAX_TEXT:,} characters")
        with models_for(PATTERNS[name].lesson) as models, watch(watcher):
            typer.echo(f"Backend: {models.backend}. {models.description}", err=True)
            result = example.run(models, example.TEXT if text is None else text)
        stop, output, detail = result.stop, to_jsonable_python(result.output), result.detail
        so_far = getattr(result, SO_FAR[name])
    except Unanswered as miss:
        stop, detail = "no_reply", f"{miss.cause}\n{miss.offer}\n{OTHER_BACKENDS}"
    except NoReply as miss:
        stop, detail = "no_reply", str(miss)
    except (ValueError, OSError) as error:
        stop, detail = "bad_input", str(error)
    if as_json:
        typer.echo(json.dumps({"stop": stop, "output": output, "detail": detail}))
    elif stop == DONE:
        typer.echo(printable(f"> {text or example.TEXT}\n\n{_shown(output)}"))
    elif so_far:
        work = _shown(to_jsonable_python(so_far, fallback=repr))
        typer.echo(printable(f"The work so far:\n{work}"), err=True)
    if watcher.summary:
        typer.echo(printable(watcher.summary), err=True)
    if stop != DONE:
        typer.echo(printable(f"Stopped: {stop}. {detail}"), err=True)
        raise typer.Exit(1)


def _shown(value: object) -> str:
    return value if isinstance(value, str) else json.dumps(value, indent=2, ensure_ascii=False)
