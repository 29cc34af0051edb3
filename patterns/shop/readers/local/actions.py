"""What each intent asks of the shop: a clause, as requests. The policy chooses among these."""

from collections.abc import Callable
from dataclasses import replace

from ...requests import MAX_QUANTITY, Kind, Request
from ...settings import Policy
from ..languages import keys, packs
from ..matching.mention import Mention
from ..matching.resolver import Found, among, next_page, others, pick, search, vary
from ..matching.scene import Scene
from . import shapes
from .clauses import Clause

Action = Callable[[Clause, Scene], list[Request]]


def say(kind: Kind) -> Action:
    return lambda clause, scene: [{"kind": kind}]


def nothing(clause: Clause, scene: Scene) -> list[Request]:
    return []


# Looking


def show(clause: Clause, scene: Scene) -> list[Request]:
    mention = clause.mention
    if not mention.terms and mention.unknown and topic_of(clause, scene):
        return policy(clause, scene)
    if (
        mention.amounts
        and scene.cart
        and not (mention.said or mention.has("at_most", "at_least", "between", "currency"))
    ):
        return [{"kind": "discount"}]
    if (
        mention.amounts
        and mention.has("definite")
        and scene.question == "pick"
        and not mention.has("at_most")
    ):
        return add(clause, scene)  # "the 32 euro one"
    if not (mention.said or mention.amounts or mention.has("anything")) and _subject(scene):
        return tell(clause, scene)
    if mention.feature == "price" and (mention.said and len(pick(mention, scene).skus) == 1):
        return [pick(mention, scene).request("search")]
    return [search(mention, scene).request("search")]


def browse(clause: Clause, scene: Scene) -> list[Request]:
    return [
        search(replace(clause.mention, roles=clause.mention.roles | {"anything"}), scene).request(
            "search"
        )
    ]


def show_more(clause: Clause, scene: Scene) -> list[Request]:
    return (
        show(clause, scene)
        if clause.mention.terms or clause.mention.amounts
        else [next_page(scene)]
    )


def recommend(clause: Clause, scene: Scene) -> list[Request]:
    mention = clause.mention
    if mention.feature and not mention.said and not mention.amounts and scene.shown[1:]:
        return tell(clause, scene)
    if mention.amounts or mention.feature or (mention.said and not mention.has("definite")):
        return [search(mention, scene).request("search")]
    return [{"kind": "recommend", "skus": []}]


def tell(clause: Clause, scene: Scene) -> list[Request]:
    """About the products named, or else those on show."""
    mention = clause.mention
    if clause.has("fit") and not mention.feature:
        return _fit(clause, scene)
    subject = _subject(scene)
    names = [
        t for t in mention.nouns if t.mask.any() and (t.titled or not subject or t.kind != "trait")
    ]
    about = replace(mention, terms=names + mention.options * bool(names), unknown=[])
    if mention.amounts or (mention.feature and not subject and not about.said):
        return [search(mention, scene).request("search")]
    if not names and (not subject or not mention.feature) and topic_of(clause, scene):
        return policy(clause, scene)
    if not names and not subject and mention.said:
        return [search(mention, scene).request("search")]
    found = pick(about, scene) if about.said else Found(subject)
    if found.missing and names[1:] and (first := pick(replace(about, terms=names[:1]), scene)).skus:
        found, names = first, names[:1]  # "does the Pixel come with a charger"
    if len(scene.products(found.skus)) > 3 and about.said:
        return [search(mention, scene).request("search")]
    if (
        not names
        and mention.said
        and clause.has("wh")
        and (suits := search(mention, scene)).skus
        and not suits.missing
    ):
        return [suits.request("search")]  # "which is best for hiking?"
    strange = (w for w in clause.words if w.tag in ("unknown", "talk") and " " not in w.text)
    asked = [w.text for w in strange if not any(w.text in pack.talk for pack in packs())]
    asked += [w.text for w in clause.words if w.term and w.term not in names]
    if mention.options and not mention.feature and not names and clause.asks:
        return [pick(mention, scene).request("search")]
    asked = [] if mention.options and names else asked
    return [{"kind": "details", "skus": found.skus, "topic": mention.feature or " ".join(asked)}]


def _fit(clause: Clause, scene: Scene) -> list[Request]:
    one, other = clause.sides("fit")
    find = search if one.has("wh") else pick
    skus = find(replace(one, unknown=[]), scene).skus if one.terms or one.place else _subject(scene)
    if not one.said and other.purpose:  # "¿sirve la funda para el Pixel?"
        skus, other = pick(other, scene).skus, Mention(other.purpose, roles=frozenset({"definite"}))
    other = replace(other, terms=other.terms or other.purpose)
    held = [sku for sku in scene.cart if scene.variant(sku).product_id not in scene.products(skus)]
    found = Found(among(held, other, scene))
    if not found.skus and other.said:
        found = pick(other, scene)
    return [{"kind": "fit", "skus": skus, "old": [] if found.missing else found.skus}]


def _subject(scene: Scene) -> list[str]:
    return scene.focus or scene.offered or scene.listed or list(scene.cart)


# The cart


def want(clause: Clause, scene: Scene) -> list[Request]:
    """A wish for "a case" shows cases. One for "two cases", or for what is on show, takes them."""
    mention = clause.mention
    if mention.has("only") and mention.count is None and len(scene.cart) > 1:
        return keep(clause, scene)
    if mention.amounts or mention.feature and not mention.options and not mention.has("other"):
        return show(clause, scene)
    if mention.count is not None or not mention.nouns or clause.against.said:
        return answer(clause, scene) if not mention.unknown else show(clause, scene)
    found = pick(mention, scene)
    if set(scene.products(found.skus)) & set(scene.products(scene.cart)) and mention.has(
        "definite"
    ):
        return swap(clause, scene) if mention.options else add(clause, scene)
    on_show = set(found.skus) <= {*scene.offered, *scene.focus, *scene.listed}
    if found.skus and on_show and len(scene.products(found.skus)) == 1 and not found.missing:
        return add(clause, scene)
    return [
        (found if len(scene.products(found.skus)) == 1 else search(mention, scene)).request(
            "search"
        )
    ]


def answer(clause: Clause, scene: Scene) -> list[Request]:
    """Goods or a number with no verb: what they ask for depends on what the shop asked."""
    mention, asked = clause.mention, scene.situation
    if mention.amounts and not mention.has("definite") or (mention.feature and not mention.said):
        return show(clause, scene)
    if (
        mention.unknown
        and not mention.terms
        and not search(mention, scene).skus
        and not mention.has("article")
    ):
        return [{"kind": "unclear", "missing": " ".join(mention.text)[:80]}]
    last = scene.state.get("request", {"kind": "help"})
    if (
        clause.asks
        and clause.joiner == "and"
        and mention.nouns
        and last["kind"] in ("details", "fit")
    ):
        return [{**last, "skus": pick(mention, scene).skus}]  # "and the leather one?"
    if (
        clause.asks
        and mention.count is None
        and not scene.choices
        or mention.unknown
        and not mention.terms
    ):
        return show(clause, scene)
    if clause.against.said or clause.against.count is not None:
        return swap(clause, scene) if clause.against.said else set_quantity(clause, scene)
    if mention.has("also", "same") or mention.has("every") and not mention.said:
        return add(clause, scene)
    if not mention.said:
        taking = asked in ("add", "choice", "pick") or not scene.cart
        return (
            add(clause, scene) if taking or mention.count is None else set_quantity(clause, scene)
        )
    found = pick(mention, scene)
    if mention.count is not None:
        return (
            set_quantity(clause, scene)
            if found.skus and set(found.skus) <= set(scene.cart)
            else add(clause, scene)
        )
    near = set(
        scene.products([*scene.offered, *(scene.focus + scene.listed) * (asked in ("add", "pick"))])
    )
    chosen = scene.products(found.skus)
    if mention.place is not None or (
        near and set(chosen) <= near and (len(chosen) == 1 or asked == "choice")
    ):
        return add(clause, scene)
    if (
        mention.options
        and chosen
        and set(chosen) <= set(scene.products(scene.cart))
        and not mention.has("indefinite")
        or _alters(clause, scene)
    ):
        return swap(clause, scene)
    if (
        mention.has("indefinite")
        and not (clause.asks or mention.has("quality") and mention.feature)
        and len(chosen) == 1
    ):
        return add(clause, scene)
    whole = len(chosen) == 1 and mention.has("article")
    return [(found if whole else search(mention, scene)).request("search")]


def _alters(clause: Clause, scene: Scene) -> bool:
    """ "Actually, give me it in red" changes a line, and "add a red one" makes another."""
    mention = clause.mention
    if (
        not mention.options
        or mention.count is not None
        or scene.choices
        or mention.has("adding", "also", "same")
    ):
        return False
    lines = among(list(scene.cart), Mention(mention.nouns), scene) if mention.nouns else scene.line
    current = mention.nouns or set(scene.focus) <= set(scene.cart) and scene.situation != "pick"
    said = mention.has("correction") or (mention.has("becomes") and not mention.has("indefinite"))
    return bool(current and said and any(_changes(sku, mention, scene) for sku in lines))


def add(clause: Clause, scene: Scene) -> list[Request]:
    mention = clause.mention
    if mention.amounts and not (mention.has("definite") and scene.question == "pick"):
        return show(clause, scene) if mention.has("at_most", "at_least") else [{"kind": "discount"}]
    if (
        clause.against.said
        and among(list(scene.cart), clause.against, scene)
        or _alters(clause, scene)
    ):
        return swap(clause, scene)
    if mention.feature and not mention.terms and mention.has("other", "also"):
        return swap(clause, scene)
    found = pick(mention, scene, clause.against)
    if (
        mention.has("buying")
        and mention.count is None
        and not mention.has("indefinite")
        and found.skus
        and set(found.skus) <= set(scene.cart)
    ):
        return [{"kind": "checkout"}]
    if (
        mention.place in (1, -1)
        and 1 < (mention.count or 0) <= len(scene.shown)
        and clause.words[-1].tag == "count"
    ):
        count = int(mention.count or 0)  # "the last two"
        return [
            {"kind": "add", "skus": s}
            for s in (scene.shown[:count] if mention.place > 0 else scene.shown[-count:])
        ]
    if mention.has("every", "plural") and not mention.said and not scene.choices:
        seen = [
            v.sku for v in scene.index.variants if v.product_id in scene.state.get("seen", [])[-2:]
        ]
        several = scene.shown if 1 < len(scene.shown) <= 3 and not scene.focus else []
        several = several or [
            [s for s in seen if scene.variant(s).product_id == p]
            for p in scene.products(seen) * mention.has("every")
        ]
        if len(several) > 1:
            return [counted({"kind": "add", "skus": skus}, mention.count) for skus in several]
    fitting = (
        c for c in scene.choices if set(scene.products(found.skus)) & set(scene.products(c["skus"]))
    )
    choice = next(
        (c for c in fitting if c["kind"] == "add" or c["skus"][1:] and not mention.has("adding")),
        None,
    )
    request = found.request("add")
    if choice:
        request = {**choice, **request, "kind": choice["kind"]}
    elif mention.has("also") or (mention.has("indefinite") and mention.said):
        request["quantity"] = 1
    return [counted(request, mention.count)]


def more(clause: Clause, scene: Scene) -> list[Request]:
    mention = clause.mention
    if mention.has("other") and clause.against.said:
        return add(clause, scene)
    if mention.feature or mention.amounts:
        return swap(clause, scene) if not mention.amounts else show(clause, scene)
    held = _lines(mention, scene)
    found = Found(held) if held else pick(mention, scene)
    doubled = scene.cart[held[0]] if clause.has("double") and held else None
    return [
        counted(found.request("add"), mention.count if mention.count is not None else doubled or 1)
    ]


def set_quantity(clause: Clause, scene: Scene) -> list[Request]:
    mention = clause.mention
    if mention.count is None or mention.amounts:
        return (
            [{"kind": "discount"}]
            if mention.amounts
            else swap(clause, scene)
            if mention.said
            else []
        )
    held = _lines(mention, scene)
    if scene.offered[1:] or not held:
        varied = mention.options and not mention.nouns and scene.cart and not scene.choices
        return swap(clause, scene) if varied else add(clause, scene)
    return [counted({"kind": "set_quantity", "skus": held}, mention.count)]


def remove(clause: Clause, scene: Scene) -> list[Request]:
    mention = clause.mention
    if mention.amounts:
        return [{"kind": "discount"}]
    if mention.has("other") and not mention.said:
        return [{"kind": "remove", "skus": [sku]} for sku in scene.cart if sku not in scene.focus]
    held = _lines(mention, scene)
    if mention.has("every") and (
        mention.said or not mention.has("pronoun") and mention.count is None
    ):
        return [{"kind": "remove", "skus": [sku]} for sku in (held if mention.said else scene.cart)]
    some = 1 if mention.has("indefinite") else None
    return [
        counted({"kind": "remove", "skus": held}, some if mention.count is None else mention.count)
    ]


def reject(clause: Clause, scene: Scene) -> list[Request]:
    """ "I don't want the case" removes it if it is in the cart, and otherwise asks for nothing."""
    mention = clause.mention
    if mention.amounts or mention.has("bargain", "cheapest"):
        return (
            show(clause, scene)
            if mention.amounts or mention.has("cheapest")
            else [{"kind": "discount"}]
        )
    held = _lines(mention, scene)
    if not held and mention.options and not mention.nouns and scene.situation == "add":
        return [pick(Mention(), scene, mention).request("search")]  # "anything but black"
    if (
        mention.count is not None
        or not held
        or scene.situation in ("add", "pick", "choice")
        and not mention.nouns
    ):
        return [{"kind": "acknowledge"}]
    if mention.feature or (mention.options and not mention.nouns):
        return swap(
            replace(clause, mention=replace(mention, terms=[]), against=mention, words=[]), scene
        )
    return [{"kind": "remove", "skus": held}]


def keep(clause: Clause, scene: Scene) -> list[Request]:
    mention = clause.mention
    kept = among(list(scene.cart), mention, scene) if mention.said else []
    if mention.has("only") and mention.said and not kept:
        return [pick(mention, scene).request("search")]
    scene.focus = kept or scene.focus  # for "and remove the other"
    if kept and mention.has("only") and len(kept) < len(scene.cart):
        return [{"kind": "remove", "skus": [sku]} for sku in scene.cart if sku not in kept]
    return [{"kind": "acknowledge"}]


def swap(clause: Clause, scene: Scene) -> list[Request]:
    old, new = clause.sides("pivot")
    old, new = (old, new) if old.said or old.count else (clause.against, clause.mention)
    if new.amounts or (new.has("cheapest") and not new.terms and not new.has("article")):
        return [{"kind": "discount"}]
    if new.has("only") and new.nouns and not new.options and new.count is None:
        return keep(clause, scene)
    if not new.said and new.count is not None and not new.feature:
        return set_quantity(replace(clause, mention=replace(old, count=new.count)), scene)
    cart = list(dict.fromkeys([*scene.cart, *scene.focus * (len(scene.focus) == 1)]))
    if scene.offered[1:] or not scene.cart and not old.said:
        return add(
            replace(clause, mention=new, against=old if not scene.cart else Mention()), scene
        )
    named = among(cart, replace(new, terms=new.nouns, place=None), scene) if new.nouns else []
    exact = named and set(scene.products(named)) & set(scene.products(pick(new, scene).skus))
    lines = among(cart, old, scene) if old.said else named if exact else []
    if old.said and not lines:
        return add(replace(clause, mention=new, against=Mention()), scene)
    if not lines and new.said and new.nouns or new.place is not None and not lines:
        found = pick(new, scene)
        kin = scene.index.kin(scene.index.mask(found.skus))
        lines = [s for s in scene.cart if kin[scene.index.position[s]]] or scene.line
    lines = lines or (
        list(scene.cart) if clause.mention.feature or scene.situation == "summary" else scene.line
    )
    if new.options and (exact or not new.nouns):
        able = [s for s in lines if _changes(s, new, scene)] or [
            s for s in cart if _changes(s, new, scene) and not old.said and not exact
        ]
        lines = able or lines
        found = vary(lines, new, scene)
    elif new.said and not exact:
        found = pick(new, scene)
    else:  # "another colour"
        feature = new.feature or clause.mention.feature or next((t.kind for t in old.options), "")
        names = {
            s: {
                n
                for n in scene.variant(s).options
                if scene.index.feature(n) == feature or not feature
            }
            for s in lines
        }
        lines = [s for s in lines if others(s, names[s], scene)] or lines
        found = Found([other for s in lines for other in others(s, names[s], scene)])
    request = counted({**found.request("swap"), "old": lines}, new.count)
    if part := old.count or (new.count if not new.nouns else None):
        request["part"] = max(1, int(part))
    return [request]


def swap_offered(clause: Clause, scene: Scene) -> list[Request]:
    """ "Swap it", of the variant on show."""
    if clause.mention.said or clause.mention.feature or not scene.focus:
        return swap(clause, scene)
    old = [sku for sku in scene.cart if scene.products([sku]) == scene.products(scene.focus)]
    return [{"kind": "swap", "skus": scene.focus, "old": old}]


def _changes(sku: str, mention: Mention, scene: Scene) -> bool:
    found = vary([sku], mention, scene)
    return not found.missing and sku not in found.skus


def _lines(mention: Mention, scene: Scene) -> list[str]:
    """The lines of the cart that a mention means."""
    if mention.said:
        return among(list(scene.cart), mention, scene)
    return (
        scene.focus
        if len(scene.focus) == 1 and scene.focus != scene.state.get("focus")
        else scene.line
    )


def counted(request: Request, count: float | None) -> Request:
    if count is None:
        return request
    if count % 1 or count < (request["kind"] != "set_quantity"):
        return {"kind": "bad_quantity", "skus": request.get("skus", [])}
    return {**request, "quantity": int(min(count, 100 * MAX_QUANTITY))}


def accept(clause: Clause, scene: Scene) -> list[Request]:
    """A yes to "shall I add it?", or to another edit that the shop offered."""
    if scene.choices:
        return [choice for choice in scene.choices if len(choice["skus"]) < 2] or scene.choices[:1]
    return [{"kind": "add", "skus": scene.focus or scene.listed}]


# Everything else


def checkout(clause: Clause, scene: Scene) -> list[Request]:
    mention = clause.mention
    if not scene.cart and scene.question == "add" and clause.has("buying"):
        return accept(clause, scene)
    new = mention.nouns and not among(list(scene.cart), mention, scene)
    return add(clause, scene) if new else [{"kind": "checkout"}]


def idle_yes(clause: Clause, scene: Scene) -> list[Request]:
    """With nothing to agree to, "confirm" or "charge me" starts a checkout, and "ok" does nothing."""
    return [{"kind": "checkout" if clause.has("buying") else "acknowledge"}]


def clear(clause: Clause, scene: Scene) -> list[Request]:
    some = clause.mention.has("other", "indefinite") or clause.mention.said
    return remove(clause, scene) if some else [{"kind": "clear_cart"}]


def shipping(clause: Clause, scene: Scene) -> list[Request]:
    codes = [word.text for word in clause.words if scene.settings.is_postal_code(word.text)]
    return [{"kind": "shipping", "address": {"postal_code": codes[0]} if codes else {}}]


def change_address(clause: Clause, scene: Scene) -> list[Request]:
    said = {word.text for word in clause.words}
    fields = ("name", "city", "postal_code", "email", "phone")
    return [
        {"kind": "address", "topic": next((f for f in fields if said & set(shapes.listed(f))), "")}
    ]


def give_back(clause: Clause, scene: Scene) -> list[Request]:
    """Return or cancel an order, or the lines of it that are named."""
    mention = clause.mention
    if not scene.state.get("purchase") and (clause.asks or scene.cart) and topic_of(clause, scene):
        return policy(clause, scene)
    numbers = [w.text for w in clause.words if w.text.isdigit() and len(w.text) > 3]
    request: Request = {"kind": "return", "topic": " ".join(numbers)[:60]}
    if clause.has("cancelling"):
        request["cancels"] = True
    if scene.situation == "offer" and not (
        mention.terms or mention.has("every", "cart", "anything")
    ):
        request["skus"] = list(scene.state.get("offer", {}).get("lines", {}))  # the same again
    if mention.terms:
        mask = scene.index.mask(v.sku for v in scene.index.variants)
        for term in mention.terms:
            mask &= term.mask
        request["skus"] = scene.index.skus(mask)[:MAX_QUANTITY]
        if not request["skus"]:
            request["missing"] = " ".join(mention.text)
    elif mention.unknown and mention.has("article"):
        request["missing"] = " ".join(mention.text)
    count = mention.count or (1 if mention.has("indefinite") and mention.terms else 0)
    return [request | {"quantity": int(count)} if 1 <= count <= MAX_QUANTITY else request]


def policy(clause: Clause, scene: Scene) -> list[Request]:
    return [{"kind": "policy", "topic": topic_of(clause, scene)}]


def shrug(clause: Clause, scene: Scene) -> list[Request]:
    """No intent fits. Answering and showing cost nothing, so guess."""
    if topic_of(clause, scene) and not clause.mention.terms:
        return policy(clause, scene)
    mention = clause.mention
    if clause.asks and _subject(scene) and (mention.feature or clause.has("pronoun", "fit")):
        return tell(clause, scene)
    if any(term.titled for term in mention.nouns) or mention.amounts:
        return [search(replace(mention, unknown=[]), scene).request("search")]
    return [{"kind": "unclear"}]


def topic_of(clause: Clause, scene: Scene) -> str:
    """The policy that shares most words with a question, or "" if none shares any."""
    texts = [part for word in clause.words for part in word.text.split()]
    asked = set(keys(" ".join(texts)))
    listed = [name for pack in packs() for name in pack.topics.find(texts)]

    def overlap(policy: Policy) -> float:
        cues = [keys(cue) for cue in (policy.topic, *policy.keywords)]
        own = sum(len(cue) for cue in cues if cue and asked.issuperset(cue))
        return own + listed.count(policy.topic)

    best = max(scene.settings.policies, key=overlap, default=None)
    return best.topic if best and overlap(best) else ""
