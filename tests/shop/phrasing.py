"""Reads and plays the tables in wordings/: many ways of saying one thing, each from one state."""

import uuid
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from patterns.shop import demo
from patterns.shop.readers.matching.text import fold

FOLDER = Path(__file__).with_name("wordings")
SUMMARY = "checkout / Ana Ruiz, 5 Main St, Boston, 02108"


@dataclass(frozen=True)
class Table:
    catalog: Path
    line: int
    before: str
    expected: dict
    wordings: list


def tables(file):
    catalog = demo.CATALOG if file.stem == "demo" else file.with_suffix(".csv")
    for number, line in enumerate(file.read_text(encoding="utf-8").splitlines(), 1):
        if line.startswith("="):
            before, expectations = line[1:].split("=>")
            expected = dict(part.strip().split("=") for part in expectations.split(";"))
        elif line and not line.startswith("#"):
            yield Table(catalog, number, before, expected, line.split(" | "))


def say(shop, conversation, messages):
    transcript = []
    for message in filter(None, map(str.strip, messages.replace("SUMMARY", SUMMARY).split(" / "))):
        if message == "DECLINE":
            shop.sandbox.fail_next("declined")
        else:
            transcript.append((message, shop.send(conversation, message)))
    return transcript


@cache
def state_after(shop, before):
    """None if those turns reach the gateway: an order is not in the state, so it has no copy."""
    turns = say(shop, conversation := uuid.uuid4().hex, before.replace("DECLINE", ""))
    pays = "DECLINE" in before or any("process_payment" in turn.nodes for _, turn in turns)
    return None if pays else shop.state(conversation)


def play(shop, table, wording):
    """What didn't hold, and the transcript."""
    conversation = uuid.uuid4().hex
    if state := state_after(shop, table.before):
        config = {"configurable": {"thread_id": conversation}}
        shop.graph.update_state(config, state, as_node="handle_greeting")
    else:
        say(shop, conversation, table.before)
    said = say(shop, conversation, wording)
    turn, transcript = said[-1][1], [(message, turn.reply) for message, turn in said]
    cart = {f"{line.sku}:{line.quantity}".removesuffix(":1") for line in turn.cart}
    holds = {
        "cart": lambda value: cart == set(filter(None, value.split(","))),
        "orders": lambda value: len(turn.orders) == int(value),
        "refunded": lambda value: sum(o.status == "refunded" for o in turn.orders) == int(value),
        "phase": lambda value: shop.state(conversation).get("phase") == value,
        "node": lambda value: value in turn.nodes,
        "says": lambda value: value in turn.reply,
        "not_says": lambda value: value not in turn.reply,
        "shown": lambda value: value in turn.shown,
        "not_shown": lambda value: value not in turn.shown,
    } | {
        field: lambda value, given=given: fold(given or "") == fold(value)
        for field, given in vars(turn.address).items()
    }
    expected = {"orders": "0", **table.expected}
    return [f"{k}={value}" for k, value in expected.items() if not holds[k](value)], transcript
