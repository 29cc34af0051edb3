"""The requests of a message's clauses, as one list with nothing said twice."""

from ...requests import Request
from .policy import EDITS

SHRUGS = ("help", "thanks", "greet", "unclear", "acknowledge")  # the best answer first


def merged(requests: list[Request]) -> list[Request]:
    """Drop the shrugs and the guesses that stand beside a real request, and join the rest."""
    if all(request["kind"] in SHRUGS for request in requests):
        return sorted(requests, key=lambda request: SHRUGS.index(request["kind"]))[:1]
    real: list[Request] = []
    for request in requests:
        if real and (both := _joined(real[-1], request)):
            real[-1] = both
        elif (request["kind"] == "greet" and not real) or request["kind"] not in SHRUGS:
            real += [request] * (request not in real or "quantity" in request)
    firm = any(r["kind"] in (*EDITS, "details") and "tentative" not in r for r in real)
    return [r for r in real if not firm or "tentative" not in r or "quantity" in r]


def _joined(last: Request, new: Request) -> Request | None:
    old, skus = last.get("skus", []), new.get("skus", [])
    shared, counted = [sku for sku in old if sku in skus], "quantity" in last | new
    whole = old and skus and "missing" not in last | new
    whole = whole and (shared in (old, skus) or new.get("budget") in (None, last.get("budget")))
    match last["kind"], new["kind"]:
        case ("search", "search") if whole and shared in (old, skus):  # "phones? under 300?"
            return last if shared == old else new
        case ("details", "details") if whole and not last.get("topic") and shared:
            return new
        case ("details", "details") if last.get("topic") and new.get("topic") not in (
            "",
            last["topic"],
        ):
            return None
        case ("add", "set_quantity") if whole and old == skus and "tentative" not in last:
            return new
        case ("search", "search") | ("details", "details") | ("return", "return") if (
            whole and not counted
        ):
            return new | last | {"skus": list(dict.fromkeys(old + skus))}
        case ("return", "return") if not (old and skus):  # "it" is what was named
            return new if skus or "missing" in new else last
        case ("add", "add") if whole and shared and not ("quantity" in last and "quantity" in new):
            both = last | new | {"skus": shared}  # "the big one, two of them"
            if "tentative" not in last or "tentative" not in new:
                both.pop("tentative", None)
            return both
        case ("search" | "details", "add") if whole and shared == skus and not last.get("topic"):
            return new
        case ("add", "search") if old[1:] and shared and "quantity" not in last:
            return new  # "I like it. Do you have it in red?"
    return None
