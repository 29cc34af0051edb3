"""`patterns model`: get the built-in model, or share it with a room."""

import socket
from contextlib import suppress
from typing import TYPE_CHECKING, Annotated

import typer

from .errors import printable, reported

if TYPE_CHECKING:
    from ..runtime.builtin.model import BuiltinModel

app = typer.Typer(no_args_is_help=True, help="Get the built-in model, which needs no key.")


@app.command()
def fetch() -> None:
    """Download the built-in model (1.9 GB) and check it. Run it again to resume."""
    from rich import progress as bars

    from ..runtime.builtin import fetching
    from ..runtime.builtin.files import gigabytes

    with reported():
        model = _own_model().file
        size = f" ({gigabytes(model.size)})" if model.size else ""
        typer.echo(printable(f"{model.name}{size}, in {model.path.parent}"))
        columns = bars.BarColumn(), bars.DownloadColumn(), bars.TransferSpeedColumn()
        with bars.Progress(*columns, bars.TimeRemainingColumn(), transient=True) as bar:
            task = bar.add_task("", total=model.size)
            fetching.fetch(model, lambda done, total: bar.update(task, completed=done, total=total))
    typer.echo(
        "It is checked and ready. Open lessons will use it for your own text, with no restart."
    )


@app.command()
def serve(
    host: Annotated[str, typer.Option(help="0.0.0.0 opens it to the network.")] = "127.0.0.1",
    port: Annotated[int, typer.Option(min=0, max=65535)] = 8765,
    queue: Annotated[int, typer.Option(min=0, max=500, help="How many calls may wait.")] = 30,
) -> None:
    """Let other computers use this one's model. It prints the line for their .env files."""
    import psutil

    from ..runtime.builtin.serving import RoomServer

    with reported():
        (model := _own_model()).check()
        server = RoomServer(model, host, port, queue)
    hosts = [host]
    if server.server_address[0] == "0.0.0.0":
        every = (each for card in psutil.net_if_addrs().values() for each in card)
        hosts = [each.address for each in every if each.family == socket.AF_INET]
        hosts = [each for each in hosts if not each.startswith("127.")] or hosts
    typer.echo("Each learner puts a line in .env, and restarts the kernel. Ctrl+C stops this.")
    for each in hosts:
        typer.echo(f"PATTERNS_BUILTIN_MODEL={server.address(each)}")
    with server, suppress(KeyboardInterrupt):
        server.serve_forever()


def _own_model() -> "BuiltinModel":
    from ..runtime.builtin.model import BuiltinModel
    from ..runtime.connection import builtin_model
    from ..runtime.settings import load_settings

    if not isinstance(model := builtin_model(load_settings()), BuiltinModel):
        raise ValueError(f"PATTERNS_BUILTIN_MODEL names the model {model.where}; unset it first")
    return model
