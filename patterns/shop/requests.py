"""What a shopper can ask for. A reader turns one message into a list of these."""

from typing import Literal, Required, TypedDict

MAX_REQUESTS = 8  # in one message
MAX_QUANTITY = 500  # of one variant

Field = Literal["name", "street", "city", "postal_code", "region", "country", "email", "phone"]
Language = Literal["en", "es"]

Kind = Literal[
    "greet", "thanks", "goodbye", "help", "acknowledge", "unclear",
    "search",
    "add", "remove", "set_quantity", "swap", "clear_cart", "bad_quantity", "reorder", "undo",
    "view_cart", "shipping", "checkout", "resume", "cancel",
    "address", "redirect",
    "pay", "recover",
    "policy", "discount", "details", "fit", "orders", "delivery_note", "card", "too_much",
    "restock", "amend",
    "return", "recommend",
]  # fmt: skip
EDITS = ("add", "remove", "set_quantity", "swap", "clear_cart", "reorder", "undo")  # of the cart


class Request(TypedDict, total=False):
    """Plain data, because it is checkpointed. It never holds a price to charge."""

    kind: Required[Kind]
    skus: list[str]  # every variant that the words could mean; several lead to a question
    exact: list[str]  # those of them whose titles were said in full
    old: list[str]  # the lines that a swap may replace, an accessory should fit or a return spares
    theirs: list[str]  # what the message says that the shopper has, or is buying for
    part: int  # how many of that line's units a swap replaces, when it isn't all of them
    quantity: int
    lines: dict[str, int]  # the quantities that an undo goes back to
    missing: str  # words that the catalog lacks; `skus` is then the nearest that it has
    rest: list[str]  # ids of the products that a search found beyond its first page
    budget: list[int]  # the least and the most that a search should cost
    wishes: str  # words of a need, by which a search was ordered
    tentative: bool  # an edit of the cart that is only offered, until a yes
    cancels: bool  # a return that is asked for as a cancellation
    address: dict[Field, str]
    topic: str  # by kind: a policy, a feature, an address field, an order's id, an open question
    agreed: bool  # a plain yes to the question just asked; only analyze_intent sets it
