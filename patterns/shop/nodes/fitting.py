"""Whether an accessory suits another product, as far as the catalog says."""

from .. import facts
from ..catalog import Product
from ..context import Context
from ..state import RootState
from ..wording import Voice
from .choices import MAX_COMPARED, products_of, skus_of


def fit(state: RootState, shop: Context) -> str:
    """Whether an accessory suits another product, usually one in the cart."""
    say, request = shop.voice(state), state["request"]
    sides = request.get("skus", []), request.get("old", [])
    items, others = (products_of(skus, shop)[:MAX_COMPARED] for skus in sides)
    if not items:
        return say("which_product")
    pairs = [pair for a in items for b in others if a is not b for pair in ((a, b), (b, a))]
    suited: dict[str, list[str]] = {}
    for item, other in (pair for pair in pairs if facts.fits(*pair)):
        suited.setdefault(item.title, []).append(other.title)
    if suited:
        return "\n".join(say("fits", item=a, other=say.each(b)) for a, b in suited.items())
    unfit = [pair for pair in pairs if facts.fits(*pair) is False]
    maybe = [item for item in items if not any(item in pair for pair in unfit)]
    if maybe:
        return _made_for((items if len(items) < 4 else maybe)[:3], say, request.get("wishes", ""))
    item, other = unfit[0]
    if others[1:]:
        return say("only_made_for", item=item.title, names=facts.stated(item, "fits"))
    if items[1:] and item in items:
        return say("none_fits", other=other.title)
    return f"{say('does_not_fit', item=item.title, other=other.title)}\n{_made_for([item], say)}"


def _made_for(items: list[Product], say: Voice, words: str = "") -> str:
    lines, unsure = [], False
    for item in items:
        names, said = facts.stated(item, "fits"), facts.prose(item)
        if names or not said:
            lines.append(say("made_for" if names else "fit_unknown", item=item.title, names=names))
        else:
            best = [text for text in facts.mentions(item, "fits", words) if text in said]
            lines.append(f"{item.title}: {say.quoted(list(dict.fromkeys(best + said)), said)}")
            unsure = True
    return "\n".join(lines + [say("not_sure")] * unsure)


def fitting(state: RootState, shop: Context) -> list[str]:
    """What "it" means next: of several accessories, those that fit."""
    skus = state["request"].get("skus", [])
    others = products_of(state["request"].get("old", []), shop)[:MAX_COMPARED]
    fit = {p.id for p in products_of(skus, shop) if any(facts.fits(p, other) for other in others)}
    return skus_of(fit, skus, shop)
