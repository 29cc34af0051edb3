"""The nodes. Each may read the whole state, and declares here the fields that it writes."""

from ..requests import EDITS
from .cart import add_to_cart
from .checkout import handle_checkout
from .greeting import handle_greeting
from .intent import analyze_intent
from .payment import process_payment
from .questions import answer_question
from .recommendations import recommend_products
from .returns import handle_return
from .search import search_products
from .shipping import collect_shipping_info
from .specialist import Specialist

__all__ = ["ANALYZE_INTENT", "RECOMMENDATIONS", "RETURNS", "SPECIALISTS", "Specialist"]

ANALYZE_INTENT = Specialist(
    "analyze_intent",
    analyze_intent,
    writes=(
        "message",
        "messages",
        "language",
        "request",
        "queue",
        "question",
        "choices",
        "confused",
        "theirs",
        "earlier_cart",
        "purchase",
        "offer",
    ),
)

SPECIALISTS = (
    Specialist(
        "handle_greeting",
        handle_greeting,
        serves=("greet", "thanks", "goodbye", "help", "acknowledge", "unclear"),
        writes=("question",),
    ),
    Specialist(
        "search_products",
        search_products,
        serves=("search",),
        writes=("shown", "rest", "seen", "focus", "budget", "question"),
    ),
    Specialist(
        "add_to_cart",
        add_to_cart,
        serves=(*EDITS, "bad_quantity"),
        writes=("cart", "choices", "shown", "focus", "question"),
    ),
    Specialist(
        "handle_checkout",
        handle_checkout,
        serves=("view_cart", "shipping", "checkout", "resume", "cancel"),
        writes=("phase", "summary", "question"),
    ),
    Specialist(
        "collect_shipping_info",
        collect_shipping_info,
        serves=("address", "redirect"),
        writes=("address", "offer", "phase", "question"),
    ),
    Specialist(
        "process_payment",
        process_payment,
        serves=("pay", "recover"),
        writes=("cart", "purchase", "phase", "summary", "question"),
    ),
    Specialist(
        "answer_question",
        answer_question,
        serves=(
            "policy",
            "discount",
            "details",
            "fit",
            "orders",
            "delivery_note",
            "card",
            "too_much",
            "restock",
            "amend",
        ),
        writes=("focus", "seen"),
    ),
)

RETURNS = Specialist(
    "handle_return", handle_return, serves=("return",), writes=("refund", "offer", "question")
)
RECOMMENDATIONS = Specialist(
    "recommend_products",
    recommend_products,
    serves=("recommend",),
    writes=("shown", "rest", "focus", "question"),
)
