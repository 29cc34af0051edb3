"""`patterns shop`: chat with the commerce agent, load its catalog, and run its back office."""

import json
import sys
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from ..files.text import plural
from .errors import printable, reported

if TYPE_CHECKING:
    from ..shop.owner import Owner

app = typer.Typer(
    help="Chat with the commerce agent, load its catalog, and see to its orders.",
    no_args_is_help=True,
)

Database = Annotated[
    str,
    typer.Option(
        "--database",
        "--db",
        envvar="PATTERNS_SHOP_DATABASE",
        help="A SQLite file, :memory: or a postgresql:// URL.",
    ),
]
SettingsFile = Annotated[
    Path | None, typer.Option(help="A TOML file: currency, shipping, promotions and policies.")
]


@app.command()
def chat(
    database: Database = "shop.db",
    conversation: Annotated[str, typer.Option(help="Reuse a name to carry on.")] = "terminal",
    catalog: Annotated[
        Path | None, typer.Option(help="Fills a new database, instead of the demo phones.")
    ] = None,
    settings: SettingsFile = None,
    model: Annotated[
        bool,
        typer.Option("--model", help="Read messages with the model that PATTERNS_BACKEND names."),
    ] = False,
    trace: Annotated[bool, typer.Option("--trace", help="Show the nodes that ran.")] = False,
) -> None:
    """Shop in Spanish or English, a message a line. Payments move no real money."""
    with reported():
        from ..shop import Shop, store

        if catalog:
            with closing(store.Database.at(database)) as existing:
                if existing.has_shop():
                    raise ValueError(
                        f"{existing.name} already has a catalog; replace it with "
                        "`patterns shop import`, or name a new --database"
                    )
        llm = None
        if model:
            from ..runtime import connect

            connection = connect()
            if connection.backend == "offline":
                raise ValueError("--model needs PATTERNS_BACKEND=claude, local or builtin")
            llm = connection.fast
        with Shop.open(
            database,
            catalog=catalog,
            settings=settings,
            llm=llm,
            returns=True,
            recommendations=True,
        ) as shop:
            for message in _messages():
                try:
                    turn = shop.send(conversation, message)
                except (ValueError, OSError) as error:
                    typer.echo(printable(f"Error: {error}"), err=True)
                    continue
                if trace:
                    _say(f"[{' > '.join(turn.nodes)}]")
                _say(turn.reply + "\n")


@app.command("import")
def import_(
    file: Annotated[Path, typer.Argument(help="A Shopify or WooCommerce export, or a plain CSV.")],
    database: Database = "shop.db",
    settings: SettingsFile = None,
    merge: Annotated[
        bool, typer.Option("--merge", help="Keep selling what the file doesn't list.")
    ] = False,
) -> None:
    """Make the shop sell what FILE lists. If any row is wrong, nothing changes."""
    with reported():
        from ..shop import opening, store

        with closing(store.Database.at(database)) as opened:
            report = opening.load(store.Store(opened), file, settings, merge=merge)
        products = plural(report.products, "{n} product", "{n} products")
        variants = plural(report.variants, "{n} variant", "{n} variants")
        _say(f"{opened.name}: imported {products}, {variants}, in {report.currency}.")
        if report.withdrawn:
            _say(f"Variants taken off sale: {report.withdrawn:,}.")
        for note in report.notes:
            _say(note)


Waiting = Annotated[bool, typer.Option("--waiting", help="Only those paid and not dispatched.")]
Conversation = Annotated[
    str, typer.Argument(help="The shopper's conversation, as `orders` shows it.")
]


@app.command()
def orders(
    database: Database = "shop.db",
    waiting: Waiting = False,
    csv: Annotated[
        Path | None, typer.Option(help="Write them to this file, a row for each line.")
    ] = None,
) -> None:
    """List the orders, or export them as CSV."""
    from ..shop.wording import Voice

    with _owner(database) as owner:
        found, say = owner.orders(waiting=waiting), Voice("en", owner.settings)
        if csv:
            if csv.suffix.lower() != ".csv":  # so that a slip can't overwrite the database
                raise ValueError(f"{csv.name} doesn't end in .csv")
            with csv.open("w", encoding="utf-8-sig", newline="") as file:
                owner.write_csv(file, waiting=waiting)
            return _say(f"Orders written to {csv}: {len(found):,}.")
        for order in found:
            to = "erased" if order.address.missing else say.address(order.address)
            _say(f"{say.order(order)}\n    To: {to}\n    Conversation: {order.conversation}")
        if not found:
            _say("No orders are waiting." if waiting else "There are no orders.")


@app.command()
def dispatch(
    ids: Annotated[list[str], typer.Argument(help="The orders' numbers.")],
    database: Database = "shop.db",
) -> None:
    """Mark orders as sent. Shoppers can then return them, but not cancel or redirect them."""
    with _owner(database) as owner:
        owner.dispatch(ids)
        _say(f"Dispatched: {', '.join(ids)}.")


@app.command()
def export(conversation: Conversation, database: Database = "shop.db") -> None:
    """Print all that is kept about one shopper, as JSON."""
    with _owner(database) as owner:
        typer.echo(json.dumps(owner.export(conversation), indent=2))


@app.command()
def erase(
    conversation: Conversation,
    database: Database = "shop.db",
    yes: Annotated[bool, typer.Option("--yes", help="Don't ask.")] = False,
) -> None:
    """Delete one shopper's conversation, and take their details off their orders."""
    if not yes:
        typer.confirm(printable(f"Erase {conversation!r}? It can't be undone."), abort=True)
    with _owner(database) as owner:
        owner.erase(conversation)
        _say(f"Erased {conversation!r}. The amounts of its orders stay in the books.")


@app.command()
def expire(
    days: Annotated[int, typer.Option(min=1, max=36_500, help="Idle for this long, or longer.")],
    database: Database = "shop.db",
) -> None:
    """Delete old conversations, with their carts and addresses. Their orders stay."""
    with _owner(database) as owner:
        _say(f"Conversations deleted: {owner.expire(days):,}.")


@contextmanager
def _owner(database: str) -> Iterator["Owner"]:
    from ..shop.owner import Owner

    with reported(), Owner.of(database) as owner:
        yield owner


def _messages() -> Iterator[str]:
    typed = sys.stdin.isatty()
    if typed:
        with suppress(ImportError):  # Windows has no readline, and edits lines without it
            import readline  # noqa: F401
        _say("Write in English or Spanish. No real money moves. /quit leaves; the cart is kept.\n")
    with suppress(EOFError, KeyboardInterrupt):
        while (line := input("> " if typed else "").strip()) not in ("/quit", "/exit", "/salir"):
            if line:
                yield line


def _say(text: str) -> None:
    encoding = sys.stdout.encoding or "utf-8"  # a console that lacks a letter shows "?"
    typer.echo(printable(text).encode(encoding, "replace").decode(encoding))
