"""Views of a conversation with the shop: what was said, the cart, the path and the state."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from ...shop import Address, Shop
from ...shop.pricing import price_cart
from ..translations.messages import translate
from . import Html, plain
from .diagrams import Box, Picture, diagram
from .palette import BLUE, GREEN, RED, RULE

ENTRY = "analyze_intent"
BOOKKEEPING = ("message", "messages", "request", "queue", "reply")  # these change on every turn
MAX_VALUE = 60  # characters of a field's value
FAINT = "opacity:0.75"

FIXED_CHECKOUT = diagram(
    "A checkout as a fixed line: phone, address, confirm, charge.",
    {
        "Which phone?": (0, 0, "code"),
        "Where to?": (1, 0, "code"),
        "Confirm?": (2, 0, "code"),
        "charge": (3, 0, "tool"),
    },
    [("Which phone?", "Where to?"), ("Where to?", "Confirm?"), ("Confirm?", "charge")],
)


@dataclass(frozen=True)
class Exchange:
    message: str
    reply: str
    nodes: Sequence[str] = ()


def say(shop: Shop, conversation: str, *messages: str) -> Html:
    """Send each message, and show the replies with the specialists that gave them."""
    turns = [shop.send(conversation, message) for message in messages]
    return dialogue(Exchange(m, t.reply, t.nodes) for m, t in zip(messages, turns, strict=True))


def dialogue(exchanges: Iterable[Exchange]) -> Html:
    rows = []
    for exchange in exchanges:
        rows.append(_bubble(exchange.message, "shopper", f"margin-left:auto;{_tint(BLUE)}"))
        rows.append(_bubble(exchange.reply, "shop", f"border:1px solid {RULE}"))
        if path := " → ".join(node for node in exchange.nodes if node != ENTRY):
            rows.append(
                f'<div style="font:11px monospace;{FAINT};margin:0 8px">{plain(path)}</div>'
            )
    markup = '<div style="max-width:46em;line-height:1.4">' + "\n".join(rows) + "</div>"
    return Html(markup, "A conversation with the shop")


def cart_view(shop: Shop, conversation: str) -> Html:
    """The cart at today's prices, and the latest orders."""
    state = shop.state(conversation)
    address = Address(**state.get("address", {}))
    quote = price_cart(state.get("cart", {}), shop.catalog, shop.settings, address)

    def row(label: str, cents: int, style: str = "") -> str:
        amount = shop.settings.money(cents, state.get("language", "en"))
        return (
            f'<div style="display:flex;justify-content:space-between;gap:12px;{style}">'
            f'<span>{plain(label)}</span> <span style="flex:none">{plain(amount)}</span></div>'
        )

    rows = [row(f"{line.quantity} × {line.title}", line.total_cents) for line in quote.lines]
    if quote.discount_cents:
        rows.append(row(translate("Discount"), -quote.discount_cents))
    if quote.lines and not address.missing:
        rows.append(row(translate("Shipping"), quote.shipping_cents))
    total = quote.goods_cents if address.missing else quote.total_cents
    rows.append(
        row(translate("Total"), total, "font-weight:600")
        if quote.lines
        else _faint(translate("Empty"))
    )
    for order in shop.orders(conversation)[-3:]:
        style = f"{_tint(GREEN)};border-radius:4px;padding:2px 6px;margin-top:4px"
        rows.append(row(translate(f"Order {order.id}: {order.status}"), order.total_cents, style))
    return Html(_section(translate("Cart"), "\n".join(rows)), "The cart")


def path_view(shop: Shop, nodes: Sequence[str]) -> Picture:
    """The compiled graph's specialists, with those that ran lit and numbered."""
    specialists = [name for name in shop.graph.nodes if name not in ("__start__", ENTRY)]
    ran = [node for node in nodes if node != ENTRY]
    boxes: dict[str, Box] = {ENTRY: (0, (len(specialists) - 1) / 2, "code")}
    labels = {}
    for row, name in enumerate(specialists):
        turns = ", ".join(str(n) for n, node in enumerate(ran, 1) if node == name)
        labels[name] = f"{turns}. {name}" if turns and len(ran) > 1 else name
        boxes[labels[name].center(max(map(len, specialists)) + 2)] = (
            1,
            row,
            "tool" if turns else "code",
        )
    lit = [ENTRY, *(box for box, (_, _, kind) in boxes.items() if kind == "tool")] if ran else None
    alt = f"The path: {', '.join(nodes)}" if ran else f"{ENTRY} leads to {', '.join(specialists)}"
    return diagram(alt, boxes, [(ENTRY, box) for box in boxes if box != ENTRY], row=37, lit=lit)


def changes(before: Mapping[str, Any], after: Mapping[str, Any]) -> dict[str, tuple[Any, Any]]:
    """Each field that differs, with its old and new value. A dict's entries count separately."""
    old, new = _flat(before), _flat(after)
    return {
        name: (old.get(name), new.get(name))
        for name in sorted(old.keys() | new.keys())
        if old.get(name) != new.get(name)
    }


def changes_view(
    before: Mapping[str, Any], after: Mapping[str, Any], title: str = "What changed in the state"
) -> Html:
    rows = []
    for name, (old, new) in changes(before, after).items():
        was = "" if old is None else f'<del style="{_tint(RED)}">{_brief(old)}</del> '
        now = "" if new is None else f'<span style="{_tint(GREEN)}">{_brief(new)}</span>'
        rows.append(
            f'<div style="padding-left:1em;text-indent:-1em"><b>{plain(name)}</b> {was}{now}</div>'
        )
    style = "font:12px/1.6 monospace;overflow-wrap:anywhere"
    body = f'<div style="{style}">{"".join(rows)}</div>' if rows else _faint(translate("Nothing"))
    return Html(_section(translate(title), body), "What changed in the state")


def _flat(state: Mapping[str, Any]) -> dict[str, Any]:
    flat: dict[str, Any] = {}
    for name, value in state.items():
        if name in BOOKKEEPING or not value:
            continue
        if isinstance(value, dict):
            flat |= {f"{name}.{key}": item for key, item in value.items()}
        else:
            flat[name] = value
    return flat


def _brief(value: Any) -> str:
    if isinstance(value, list):
        value = ", ".join(map(_item, value))
    text = str(value)
    return plain(text if len(text) <= MAX_VALUE else text[: MAX_VALUE - 1] + "…")


def _item(item: Any) -> str:
    """A listing goes by its title, or by its SKU if it has only one; a request, by its kind."""
    match item:
        case {"kind": kind, "skus": skus}:
            return f"{kind} one of {len(skus)}"
        case {"skus": [name]} | {"title": name}:
            return str(name)
    return str(item)


def _bubble(text: str, who: str, style: str) -> str:
    shape = "width:fit-content;max-width:88%;padding:5px 11px;border-radius:12px;margin:7px 0 2px"
    wrap = "white-space:pre-wrap;overflow-wrap:anywhere"
    return f'<div class="said-by-{who}" style="{shape};{wrap};{style}">{plain(text)}</div>'


def _section(title: str, body: str) -> str:
    heading = f'<div style="font-size:12px;font-weight:600;{FAINT}">{plain(title)}</div>'
    named = f'role="group" aria-label="{plain(title)}"'
    return f'<div {named} style="line-height:1.5">{heading}{body}</div>'


def _faint(text: str) -> str:
    return f'<div style="{FAINT}">{text}</div>'


def _tint(colour: str) -> str:
    """See-through, so that the theme's own text colour reads on it."""
    return f"background:{colour}40"
