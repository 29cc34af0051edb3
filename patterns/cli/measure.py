"""`patterns measure`: make the recordings that the lessons' measurements replay."""

from importlib import import_module
from pathlib import Path
from typing import Annotated

import typer

from .errors import reported
from .record import NEEDS_A_MODEL, RESUME, To, Yes, confirm_spending

STUDIES = (  # noqa: SIM905
    "retrieval gates routers votes planning refining support extraction readers searching"
).split()


def measure(
    studies: Annotated[
        list[str] | None, typer.Argument(help=f"Any of: {', '.join(STUDIES)}. All if none.")
    ] = None,
    to: To = Path("recordings"),
    yes: Yes = False,
) -> None:
    """Record the lessons' measurements on your backend. Run it again to resume."""
    from anthropic import AnthropicError

    from ..course.studies import replaying
    from ..runtime import connect

    with reported():
        if unknown := [name for name in studies or [] if name not in STUDIES]:
            raise ValueError(f"there is no study {unknown[0]!r}; they are {', '.join(STUDIES)}")
        with connect() as live:
            if not live.live:
                raise ValueError(NEEDS_A_MODEL)
            typer.echo(live.description)
            confirm_spending(live, yes)
            to.mkdir(parents=True, exist_ok=True)
            for name in dict.fromkeys(studies or STUDIES):
                study = import_module(f"patterns.course.studies.{name}")

                def tell(done: int, name: str = name, total: int = len(study.CASES)) -> None:
                    typer.echo(f"{name}: {done} of {total}")

                try:
                    replaying.record(study, to / replaying.file_name(study), live, tell)
                except (AnthropicError, ValueError) as error:
                    raise ValueError(f"{error}\n{RESUME}") from None
    typer.echo(f"To see them in the lessons, set PATTERNS_RECORDINGS={to.resolve()}")
