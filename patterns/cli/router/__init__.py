"""`patterns router`: train a router on your own messages, measure it, and review its log."""

import typer

from .deciding import review, route
from .evaluating import evaluate
from .training import fetch, train

app = typer.Typer(help="Train a router on your own messages, and measure it.", no_args_is_help=True)
for command in fetch, train, route:
    app.command()(command)
app.command("eval")(evaluate)
app.command()(review)
