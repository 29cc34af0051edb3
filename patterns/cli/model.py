"""`patterns model`: get the built-in model."""

import typer

from .errors import printable, reported

app = typer.Typer(no_args_is_help=True, help="Get the built-in model, which needs no key.")


@app.command()
def fetch() -> None:
    """Download the built-in model (1.9 GB) and check it. Run it again to resume."""
    from rich import progress as bars

    from ..runtime.builtin import fetching
    from ..runtime.builtin.files import gigabytes, model_file
    from ..runtime.settings import load_settings

    with reported():
        model = model_file(load_settings().builtin_model)
        size = f" ({gigabytes(model.size)})" if model.size else ""
        typer.echo(printable(f"{model.name}{size}, in {model.path.parent}"))
        columns = bars.BarColumn(), bars.DownloadColumn(), bars.TransferSpeedColumn()
        with bars.Progress(*columns, bars.TimeRemainingColumn(), transient=True) as bar:
            task = bar.add_task("", total=model.size)
            fetching.fetch(model, lambda done, total: bar.update(task, completed=done, total=total))
    typer.echo(
        "It is checked and ready. Open lessons will use it for your own text, with no restart."
    )
