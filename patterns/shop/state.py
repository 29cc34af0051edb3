"""Everything that a conversation remembers. It is plain data, saved after every pass."""

from typing import Annotated, Literal, TypedDict

from .requests import Field, Kind, Language, Request


class Message(TypedDict):
    role: Literal["shopper", "shop"]
    text: str


class Listing(TypedDict):
    """One product in a list, with those of its variants that fitted the search."""

    title: str
    skus: list[str]


class Summary(TypedDict):
    """What the shopper was asked to confirm. Payment checks that it still holds."""

    fingerprint: str
    total_cents: int


class Offer(TypedDict, total=False):
    """A change to an order that the shopper was asked to confirm."""

    order: str
    address: dict[Field, str]
    lines: dict[str, int]  # units to return, by SKU
    after: int  # how many returns the order had then: it keys this one
    cancels: bool


def keep_recent(old: list[Message], new: list[Message]) -> list[Message]:
    """Each checkpoint copies the whole state, so a list that only grew would fill the disk."""
    return [*old, *(Message(role=m["role"], text=m["text"][:240]) for m in new)][-6:]


Phase = Literal["browsing", "address", "summary", "payment_failed", "ordered"]
IN_CHECKOUT = ("address", "summary", "payment_failed")
Question = Literal[
    "",
    "pick",
    "add",
    "swap_or_add",
    "quantity",
    "confirm",
    "reconfirm",
    "refund",
    "cancel_order",
    "redirect",
    Field,
]
# The questions about an order, and the request that a yes to each one makes.
OFFERS: dict[str, Kind] = {"refund": "return", "cancel_order": "return", "redirect": "redirect"}


class RootState(TypedDict, total=False):
    # The talk
    message: str | None  # new from the shopper; None on the later passes over one message
    messages: Annotated[list[Message], keep_recent]
    language: Language
    request: Request  # the one that this pass serves
    queue: list[Request]  # those still waiting
    reply: str
    question: Question  # what the last reply asked; it lapses with the next message
    confused: int  # messages in a row that couldn't be read

    # The products
    shown: list[Listing]  # the last list
    rest: list[str]  # ids of the products that didn't fit in it
    seen: list[str]  # ids of the products looked at lately
    focus: list[str]  # the variants that "it" would mean
    theirs: list[str]  # what the shopper has at home, which an accessory should fit
    budget: list[int]  # the least and the most that the shopper would pay for one thing
    choices: list[Request]  # cart edits that wait for a colour, a size or a product

    # The purchase
    phase: Phase
    cart: dict[str, int]  # quantity by SKU; prices always come from the catalog
    earlier_cart: dict[str, int] | None  # before the last edit, which "undo" takes back
    address: dict[Field, str]
    summary: Summary | None
    purchase: int  # counts the orders paid, and so keys the next payment
    refund: str  # id of the order that the shopper was asked about returning
    offer: Offer
