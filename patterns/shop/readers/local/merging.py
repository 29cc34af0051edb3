"""The requests of a message's clauses, as one list with nothing said twice."""

from itertools import groupby

from ...requests import Request

SHRUGS = ("help", "thanks", "greet", "unclear", "acknowledge")  # the best answer first


def merged(requests: list[Request]) -> list[Request]:
    """Drop the shrugs that stand beside a real request, and join the rest."""
    if all(request["kind"] in SHRUGS for request in requests):
        return sorted(requests, key=lambda request: SHRUGS.index(request["kind"]))[:1]
    real: list[Request] = []
    for request in requests:
        if real and (both := _joined(real[-1], request)):
            real[-1] = both
        elif real and _waits_for(real[-1], request):
            real.insert(-1, request)
        elif (request["kind"] == "greet" and not real) or request["kind"] not in SHRUGS:
            # "One more and one more" is two, but "yes, go for it" accepts the same offer twice.
            again = "quantity" in request and not any(request is each for each in real)
            real += [request] * (request not in real or again)
    real.sort(key=lambda request: request["kind"] == "goodbye")
    # Of several things to add, those that need a question come last, where it is seen.
    runs = groupby(real, lambda request: request["kind"] == "add")
    return [r for adds, run in runs for r in sorted(run, key=lambda r: adds and len(r["skus"]) > 1)]


def _waits_for(last: Request, new: Request) -> bool:
    """The shop answers before it asks, and gives the shipping of the cart as it ends up."""
    asks = last["kind"] == "search" or last["kind"] == "add" and len(last["skus"]) > 1
    asks |= last.get("tentative", False)
    if last["kind"] == "return":  # its offer comes last, where a yes can answer it
        return new["kind"] in ("policy", "orders", "add", "search")
    edits = new["kind"] in ("add", "remove", "set_quantity") and len(new["skus"]) == 1
    return new["kind"] in ("details", "fit") if asks else last["kind"] == "shipping" and edits


def _joined(last: Request, new: Request) -> Request | None:
    """The one request that two in a row come to, if they do."""
    old, skus, kinds = last.get("skus", []), new.get("skus", []), (last["kind"], new["kind"])
    if kinds == ("return", "return") and not (old and skus):  # "it" is what was named
        return new if skus or "missing" in new else last
    if kinds == ("shipping", "shipping") and "topic" in last | new:
        return new | last
    if kinds == ("policy", "policy") and last["topic"] == new["topic"]:
        return new | last
    if kinds == ("search", "search") and not (old or skus) and "missing" in {*last} & {*new}:
        return last | {"missing": ", ".join(dict.fromkeys([last["missing"], new["missing"]]))}
    if not (old and skus) or "missing" in last | new:
        return None
    if kinds == ("remove", "swap") and set(old) <= set(new.get("old", [])):
        return new | {"old": old}  # "drop the white one and make them all black"
    shared, topics = [sku for sku in old if sku in skus], (last.get("topic"), new.get("topic"))
    agree = new.get("budget") in (None, last.get("budget")) and "quantity" not in last | new
    agree &= kinds != ("details", "details") or topics[0] == topics[1]
    doubt = last.get("tentative", False) and new.get("tentative", False)
    match kinds:
        case ("search", "search") if shared in (old, skus):  # "phones? under 300?"
            return last if shared == old else new
        case ("remove", "remove") if old == skus:  # "one too many, take it off"
            return new | last | {"tentative": doubt}
        case ("details", "details") if shared:
            skus = skus if shared == old else shared  # "and is it better than that one?"
            return new | {"skus": skus, "topic": ", ".join(dict.fromkeys(filter(None, topics)))}
        case ("search", "search") | ("details", "details") | ("return", "return") if agree:
            return new | last | {"skus": list(dict.fromkeys(old + skus))}
        case ("details", "search") if old == skus and "budget" not in new:
            return last
        case ("add", "add") if old == skus and topics[1] == "recount":
            return new | {"tentative": last.get("quantity", 1) not in (1, new["quantity"])}
        case ("add", "add") if old == skus and last.get("tentative"):
            return last | new | {"tentative": doubt}
        case ("add", "add") if shared and not ("quantity" in last and "quantity" in new):
            return last | new | {"skus": shared, "tentative": doubt}  # "I like it, add it"
        case ("add" | "swap", "set_quantity" | "remove") | ("swap", "add") | ("add", "swap") if (
            shared == skus
        ):
            return new
        case ("swap", "remove") if last.get("old") == skus:  # it has gone with the swap
            return last
        case ("search", "details") if old == skus and (topics[1] == "price" or "wishes" in last):
            return last
        case ("search" | "details", "add" | "set_quantity") if shared == skus and not topics[0]:
            return new
        case ("add", "search") if old[1:] and shared and "quantity" not in last:
            return new  # "I like it. Do you have it in red?"
    return None
