"""The requests of a message's clauses, as one list with nothing said twice."""

from itertools import groupby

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
    real = [r for r in real if not firm or "tentative" not in r or "quantity" in r]
    # Of several things to add, those that need a question come last, where it is seen.
    runs = groupby(real, lambda request: request["kind"] == "add")
    return [r for adds, run in runs for r in sorted(run, key=lambda r: adds and len(r["skus"]) > 1)]


def _joined(last: Request, new: Request) -> Request | None:
    """The one request that two in a row come to, if they do."""
    old, skus, kinds = last.get("skus", []), new.get("skus", []), (last["kind"], new["kind"])
    if kinds == ("return", "return") and not (old and skus):  # "it" is what was named
        return new if skus or "missing" in new else last
    if not (old and skus) or "missing" in last | new:
        return None
    shared, topic = [sku for sku in old if sku in skus], last.get("topic")
    agree = new.get("budget") in (None, last.get("budget")) and "quantity" not in last | new
    agree &= not topic or new.get("topic") in (None, "", topic)
    match kinds:
        case ("search", "search") if shared in (old, skus):  # "phones? under 300?"
            return last if shared == old else new
        case ("details", "details") if shared and not topic:
            return new
        case ("search", "search") | ("details", "details") | ("return", "return") if agree:
            return new | last | {"skus": list(dict.fromkeys(old + skus))}
        case ("add", "add") if shared and not ("quantity" in last and "quantity" in new):
            both = last | new | {"skus": shared}  # "I like it, add it"
            if "tentative" not in last or "tentative" not in new:
                both.pop("tentative", None)
            return both
        case ("add", "set_quantity") if old == skus and "tentative" not in last:
            return new
        case ("search" | "details", "add") if shared == skus and not topic:
            return new
        case ("add", "search") if old[1:] and shared and "quantity" not in last:
            return new  # "I like it. Do you have it in red?"
    return None
