"""The `patterns` command. Commands import what they need when they run, to keep --help quick."""

import io
import sys

import typer

from . import model, router, shop
from .copying import copy, list_patterns
from .demo import demo
from .doctor import doctor
from .lab import lab, reset
from .measure import measure
from .progress import progress
from .record import record

app = typer.Typer(no_args_is_help=True, add_completion=False, pretty_exceptions_show_locals=False)


@app.callback()
def main() -> None:
    """Learn, run and copy LLM agent patterns."""
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")  # an old console can't show every letter


app.command(context_settings={"allow_extra_args": True})(lab)
app.command("list")(list_patterns)
for command in demo, copy, progress, reset, record, measure, doctor:
    app.command()(command)
app.add_typer(model.app, name="model")
app.add_typer(router.app, name="router")
app.add_typer(shop.app, name="shop")
