"""`patterns record`: pay for the replies once, and replay them with no network."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from ..course.outline import LESSONS, find_lesson, lesson_files
from ..files.text import plural
from .errors import reported

if TYPE_CHECKING:
    from ..runtime import Models

NEEDS_A_MODEL = "recording needs a model: set PATTERNS_BACKEND to builtin, claude or local"
RESUME = "The replies so far are saved; run this again to resume"

To = Annotated[Path, typer.Option(help="The folder for the recordings.")]
Yes = Annotated[bool, typer.Option("--yes", help="Spend without asking first.")]


def confirm_spending(live: "Models", yes: bool) -> None:
    if live.backend == "claude" and not yes:
        typer.confirm(f"Spend up to ${live.budget.dollars:.2f} in all?", abort=True)


def record(
    lessons: Annotated[
        list[str] | None, typer.Argument(help="Names or numbers; all if none.")
    ] = None,
    to: To = Path("recordings"),
    yes: Yes = False,
) -> None:
    """Run lessons on a real model and save the replies. Run it again to resume."""
    from ..course.build import recording
    from ..runtime import connect

    with reported():
        paths = [
            to / f"{name}.yaml" for name in dict.fromkeys(map(find_lesson, lessons or LESSONS))
        ]
        with connect() as live:
            if not live.live:
                raise ValueError(NEEDS_A_MODEL)
        waiting = [path for path in paths if not recording.is_recorded(path)]
        typer.echo(f"Lessons to record: {len(waiting)} of {len(paths)}. {live.description}")
        confirm_spending(live, yes or not waiting)
        to.mkdir(parents=True, exist_ok=True)
        left = live.budget.dollars or 0.0
        for path in waiting:
            try:
                notebook = lesson_files()[path.stem]
                take = recording.record(notebook, path, live.backend, max(left, 0.0))
            except ValueError as error:
                raise ValueError(f"{error}\n{RESUME}") from None
            left -= take.dollars
            replies = plural(take.calls, "{n} new reply", "{n} new replies")
            typer.echo(f"{path.stem}: {replies}, ${take.dollars:.4f}")
    typer.echo(
        f"To replay them, set PATTERNS_BACKEND=offline and PATTERNS_RECORDINGS={to.resolve()}"
    )
