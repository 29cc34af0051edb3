"""A chat with the shop, beside its cart, the path through its graph and the change in its state."""

from collections.abc import Sequence
from itertools import count
from pathlib import Path
from typing import Any, Self

import ipywidgets as ui

from ...files.text import plural
from ...shop import Shop
from ...shop.importing import read_catalog
from ...shop.redaction import redact
from ...shop.wording import joined
from ..session import kept
from ..translations.messages import translate
from ..views import note
from ..views.palette import RED, RULE
from ..views.shop import Exchange, cart_view, changes_view, dialogue, path_view
from .controls import Panel, attempt

MAX_EXCHANGES = 40  # on screen
WELCOME = "Write to the shop in English or Spanish. No real money moves."


class ShopChat(Panel):
    """It keeps nothing itself: a new one on the same database shows the same conversation."""

    def __init__(self, shop: Shop, *, suggestions: Sequence[str] = ()) -> None:
        self.shop = shop
        self._exchanges: list[Exchange] = []
        self._last_seen = ""  # the id of the last turn on screen
        self._log, self._cart, self._path, self._changes, self._fault = (
            ui.HTML() for _ in range(5)
        )
        # Enter arrives inside a Textarea's value. A Text's submit event can overtake the last
        # letters typed, and "yes, but" must never arrive as "yes".
        self.box = ui.Textarea(rows=1, placeholder=translate("Type a message and press Enter"))
        self.box.layout = ui.Layout(width="auto", min_height="32px")
        self.box.observe(self._typed, "value")
        self._taken = ""
        buttons = [_button(text, lambda b: self.send(b.description)) for text in suggestions]
        buttons.append(
            _button(translate("New conversation"), lambda b: self._open(self._number + 1))
        )
        wrapping = ui.Layout(flex_flow="row wrap")
        talk = [self._log, self.box, self._fault, ui.HBox(buttons, layout=wrapping)]
        columns = [
            ui.VBox(talk, layout=ui.Layout(flex="3 1 300px")),
            ui.VBox([self._cart, self._path, self._changes], layout=ui.Layout(flex="2 1 240px")),
        ]
        frame = ui.Layout(flex_flow="row wrap", grid_gap="14px", max_width="1100px")
        super().__init__([ui.HBox(columns, layout=frame)])
        self.add_class("shop-chat")

        self._open(next(n for n in count(1) if not shop.state(f"chat-{n + 1}")))

    @classmethod
    def selling(cls, catalog: str | Path, *, suggestions: Sequence[str] = ()) -> Self:
        """A chat that sells from this file. Another file, or a bad one, leaves the talk as it was.

        A database has one currency, so each currency gets its own.
        """
        folder = kept("my_catalog/shop.db").parent
        options: dict[str, Any] = {"returns": True, "recommendations": True}
        try:
            database = folder / f"{read_catalog(catalog).currency}.db"
            shop = Shop.open(database, catalog=catalog, **options)
            report = shop.import_catalog(catalog)
            database.touch()
            size = plural(
                report.products,
                "{n} product, in {currency}.",
                "{n} products, in {currency}.",
                currency=report.currency,
            )
            outcome = note("\n".join([translate(size), *report.notes]), translate("Loaded:"))
        except (OSError, ValueError) as error:
            last = max(
                folder.glob("*.db"), key=lambda file: file.stat().st_mtime, default=":memory:"
            )
            shop, outcome = (
                Shop.open(last, **options),
                note(str(error), translate("Not loaded:"), RED),
            )
        chat = cls(shop, suggestions=suggestions)
        chat._fault.value = outcome.markup
        return chat

    @property
    def conversation(self) -> str:
        return f"chat-{self._number}"

    def send(self, message: str) -> None:
        self._fault.value = attempt(lambda: self._exchange(message))

    def _exchange(self, message: str) -> list[Any]:
        before = self.shop.state(self.conversation)
        try:
            turn = self.shop.send(self.conversation, message, reply_to=self._last_seen)
        except (OSError, ValueError) as error:
            self._fill(message)  # so that it needn't be typed again
            return [note(str(error), translate("Not sent:"), RED)]
        self._last_seen = turn.id
        self._exchanges.append(Exchange(redact(message), turn.reply, turn.nodes))
        self._changes.value = changes_view(before, self.shop.state(self.conversation)).markup
        self._show(turn.nodes)
        return []

    def _typed(self, change: Any) -> None:
        # Whoever types on before the box is cleared sends what was already taken again.
        if change.new == self._taken or not change.new.startswith(self._taken):
            self._taken = ""
        text = change.new.removeprefix(self._taken)
        if "\n" not in text:
            self._fill(text)
            return
        self._taken = change.new
        self._fill("")
        only_enter = text.replace("\n", "") == change.old  # perhaps in the middle of a word
        if message := (change.old if only_enter else text).strip():
            self.send(message.replace("\n", ", "))

    def _fill(self, text: str) -> None:
        self.box.unobserve(self._typed, "value")
        self.box.value = text
        self.box.observe(self._typed, "value")

    def _open(self, number: int) -> None:
        if not self.shop.state(f"chat-{number - 1}") and number > 1:
            return  # this one is still new
        self._number = number
        self._exchanges, self._last_seen = history(self.shop, self.conversation)
        state = self.shop.state(self.conversation)
        title = "Restored from the database" if state else "What changed in the state"
        self._changes.value = changes_view({}, state, translate(title)).markup
        self._fault.value = ""
        self._show(())

    def _show(self, nodes: Sequence[str]) -> None:
        del self._exchanges[:-MAX_EXCHANGES]
        welcome = f'<div style="margin:auto;opacity:0.75">{translate(WELCOME)}</div>'
        said = dialogue(self._exchanges).markup if self._exchanges else welcome
        # A reversed column starts scrolled to its end, with no script.
        style = (
            "display:flex;flex-direction:column-reverse;overflow-y:auto;height:420px;"
            f"padding:4px 10px 8px;border:1px solid {RULE};border-radius:8px"
        )
        self._log.value = f'<div role="log" tabindex="0" style="{style}">{said}</div>'
        self._cart.value = cart_view(self.shop, self.conversation).markup
        image = path_view(self.shop, nodes).as_img()
        self._path.value = f'<div style="max-width:360px;line-height:0;margin:6px 0">{image}</div>'

    def _repr_mimebundle_(self, **options: Any) -> dict[str, Any]:
        """The still that is saved in the notebook leaves out the talk, and so the address."""
        welcome = note(
            translate(f"{WELCOME}\nRun this cell to open the chat."), translate("The shop.")
        ).markup
        style = "display:flex;flex-wrap:wrap;align-items:center;gap:24px"
        still = f'<div style="{style}">{path_view(self.shop, ()).as_img()}{welcome}</div>'
        return {**super()._repr_mimebundle_(**options), "text/html": still}


def history(shop: Shop, conversation: str) -> tuple[list[Exchange], str]:
    """The latest exchanges and the id of the last, from the checkpoint that each pass leaves."""
    config: Any = {"configurable": {"thread_id": conversation}}
    limit = 3 * MAX_EXCHANGES
    passes = list(shop.graph.get_state_history(config, limit=limit))[::-1]
    exchanges, message, replies = [], "", []
    for state in (saved.values for saved in passes):
        said = [m["text"] for m in state.get("messages", []) if m["role"] == "shopper"]
        message = message or "".join(said[-1:])
        replies.append(state.get("reply"))
        if not state.get("queue"):
            exchanges.append(Exchange(message, joined(replies)))
            message, replies = "", []
    last = passes[-1].config["configurable"]["checkpoint_id"] if passes else ""
    return exchanges[len(passes) == limit :], last  # the oldest may have lost its first passes


def _button(label: str, action: Any) -> ui.Button:
    button = ui.Button(description=label, layout=ui.Layout(width="auto"))
    button.on_click(action)
    return button
