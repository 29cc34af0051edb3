"""Play scripted shoppers against a real `Shop`, and score each by the state that it ends in.

The files' format is in tests/shop/conversations/README.md.
"""

import csv
import re
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from dataclasses import dataclass, field
from decimal import Decimal
from os import PathLike
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any, Literal

from pydantic import BaseModel, ConfigDict, TypeAdapter, ValidationError

from ..shop import Shop, Turn
from ..shop.readers.matching.text import fold
from ..shop.requests import Field

MAX_BYTES = 10_000_000
SHOPPER = "shopper"
RETURNS_ROW = 26  # played with returns and recommendations switched on


class _Strict(BaseModel):
    """A misspelt key is refused: otherwise its check would pass by never being made."""

    model_config = ConfigDict(
        frozen=True, extra="forbid", alias_generator=lambda name: name.removesuffix("_")
    )


class Expect(_Strict):
    cart: dict[str, int] | None = None
    cart_is_shown: int | None = None
    orders: int | None = None
    refunded: int | None = None
    stock: dict[str, int] = {}
    address: dict[Field, str | None] = {}
    nodes: list[str] = []
    shown: list[str] = []
    not_shown: list[str] = []
    asks: bool | None = None
    mentions_cents: int | None = None


class Step(_Strict):
    say: str | None = None
    as_: str = SHOPPER
    expect: Expect = Expect()
    together: list[str] = []
    restart: bool = False
    price: dict[str, int] = {}
    gateway: Literal["decline", "timeout"] | None = None


class Conversation(_Strict):
    id: str
    row: int = 0  # the kind of situation
    language: str = ""
    steps: list[str | Step]
    expect: Expect
    catalog: Path | None = None  # None is the demo catalog


@dataclass(frozen=True)
class Played:
    conversation: Conversation
    faults: tuple[str, ...]  # each expectation that didn't hold
    unwanted_orders: int
    transcript: tuple[tuple[str, Turn], ...]  # each message, and the shop's turn

    @property
    def passed(self) -> bool:
        return not self.faults


def load_conversations(
    path: str | PathLike[str], *, catalog: str | PathLike[str] | None = None
) -> list[Conversation]:
    """Read a JSON file or a folder of them. `x/ropa.json` shops from `catalogs/ropa.csv`."""
    path, loaded = Path(path), []
    for file in sorted(path.glob("*.json")) if path.is_dir() else [path]:
        if file.stat().st_size > MAX_BYTES:
            raise ValueError(f"{file.name} is over the limit of {MAX_BYTES:,} bytes")
        sheet = Path(catalog or file.resolve().parents[1] / "catalogs" / f"{file.stem}.csv")
        if not sheet.is_file():
            raise ValueError(f"{file.name} has no catalog at {sheet}; pass catalog=")
        try:
            text = file.read_text(encoding="utf-8-sig")
            found = TypeAdapter(list[Conversation]).validate_json(text)
        except UnicodeDecodeError:
            raise ValueError(f"{file.name} is not saved as UTF-8") from None
        except ValidationError as error:
            fault = max(error.errors(), key=lambda fault: len(fault["loc"]))
            where = ".".join(str(p + 1 if isinstance(p, int) else p) for p in fault["loc"])
            raise ValueError(f"{file.name}, {where or 'the file'}: {fault['msg']}") from None
        loaded += [conversation.model_copy(update={"catalog": sheet}) for conversation in found]
    if not loaded:
        raise ValueError(f"{path.name} holds no conversations")
    return loaded


def run_conversation(
    conversation: Conversation, *, database: str | None = None, **options: Any
) -> Played:
    """Play it on a new shop, in a temporary or an empty database. `options` go to `Shop.open`."""
    extras = conversation.row == RETURNS_ROW
    options = {"returns": extras, "recommendations": extras, **options}
    with TemporaryDirectory() as folder, ExitStack() as opened:

        def open_shop() -> Shop:
            opened.close()
            place = database or Path(folder, "shop.db")
            return opened.enter_context(Shop.open(place, catalog=conversation.catalog, **options))

        shop, score = open_shop(), _Score()
        for step in (Step(say=s) if isinstance(s, str) else s for s in conversation.steps):
            if step.restart:
                shop = open_shop()
            for sku, cents in step.price.items():
                _reprice(shop, sku, cents, Path(folder, "prices.csv"))
            if step.gateway:
                shop.sandbox.fail_next("declined" if step.gateway == "decline" else "lost_reply")
            if messages := step.together or ([] if step.say is None else [step.say]):
                score.send(shop, step.as_, messages)
                score.check(shop, step.as_, step.expect)
        final = conversation.expect
        score.check(shop, SHOPPER, final.model_copy(update={"orders": final.orders or 0}))
    return Played(conversation, tuple(score.faults), score.unwanted, tuple(score.transcript))


@dataclass
class _Score:
    faults: list[str] = field(default_factory=list)
    unwanted: int = 0
    transcript: list[tuple[str, Turn]] = field(default_factory=list)
    last: dict[str, Turn] = field(default_factory=dict)

    def send(self, shop: Shop, who: str, messages: list[str]) -> None:
        if len(messages) == 1:
            turns = [shop.send(who, messages[0])]
        else:
            with ThreadPoolExecutor(len(messages)) as pool:
                turns = list(pool.map(lambda message: shop.send(who, message), messages))
        self.transcript += zip(messages, turns, strict=True)
        self.last[who] = max(turns, key=lambda turn: turn.id)  # ids rise with time

    def check(self, shop: Shop, who: str, expect: Expect) -> None:
        if who not in self.last:
            raise ValueError(f"{who} never sends a message")
        turn = self.last[who]
        for name, wanted, found in _comparisons(expect, turn, shop):
            if wanted != found:
                at = len(self.transcript)
                self.faults.append(f"after message {at}, {name} is {found!r}, not {wanted!r}")
        if expect.orders is not None:
            self.unwanted = max(self.unwanted, _paid(turn) - expect.orders)


def _paid(turn: Turn) -> int:
    return sum(order.status != "pending" for order in turn.orders)


def _comparisons(expect: Expect, turn: Turn, shop: Shop) -> Iterator[tuple[str, object, object]]:
    """What is checked, the value wanted, and the value found."""
    if expect.cart is not None:
        yield "the cart", expect.cart, {line.sku: line.quantity for line in turn.cart}
    if place := expect.cart_is_shown:
        titles = [v.title for line in turn.cart if (v := shop.catalog.variant(line.sku))]
        yield "the cart", list(turn.shown[place - 1 : place]) or [f"listing {place}"], titles
    if expect.orders is not None:
        yield "the count of orders", expect.orders, _paid(turn)
    if expect.refunded is not None:
        refunds = sum(order.status == "refunded" for order in turn.orders)
        yield "the count of refunds", expect.refunded, refunds
    for sku, units in expect.stock.items():
        yield f"the stock of {sku}", units, shop.stock(sku)
    for name, value in expect.address.items():
        given = getattr(turn.address, name)
        yield f"the {name}", value and fold(value), given and fold(given)
    for node in expect.nodes:
        yield f"{node} ran", True, node in turn.nodes
    for title in (*expect.shown, *expect.not_shown):
        yield f"{title} shown", title in expect.shown, title in turn.shown
    if expect.asks is not None:
        yield "a question asked", expect.asks, "?" in turn.reply
    if expect.mentions_cents is not None:
        amounts = {re.sub(r"\D", "", a) for a in re.findall(r"\d(?:[\d.,]*\d)?", turn.reply)}
        wanted = f"{expect.mentions_cents:0{shop.settings.decimals + 1}}"
        yield f"{wanted} cents in the reply", True, wanted in amounts


def _reprice(shop: Shop, sku: str, cents: int, sheet: Path) -> None:
    """Change a price as a shopkeeper would: by importing a sheet with that product in it."""
    variant = shop.catalog.variant(sku)
    product = variant and shop.catalog.product(variant.product_id)
    if not product:
        raise ValueError(f"the catalog has no SKU {sku!r}")
    about = {"name": product.title, "category": product.category, "brand": product.brand}
    about |= {"tags": ", ".join(product.tags), "description": product.description}
    rows = [
        {**about, **v.options, "sku": v.sku}
        | {
            "price": Decimal(cents if v is variant else v.price_cents).scaleb(
                -shop.settings.decimals
            )
        }
        for v in product.variants
    ]
    with sheet.open("w", encoding="utf-8", newline="") as file:
        writer = csv.DictWriter(file, list({key: None for row in rows for key in row}))
        writer.writeheader()
        writer.writerows(rows)
    shop.import_catalog(sheet, merge=True)
