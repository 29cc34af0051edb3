"""A weight or a volume, as so many of the packs in which the shop sells it."""

import re
from dataclasses import replace

from ...facts import labelled
from ..languages import keys
from .mention import Mention
from .resolver import pick
from .scene import Scene

AMOUNT = re.compile(r"(\d+)(g|ml|lb)")


def in_packs(mention: Mention, scene: Scene) -> tuple[list[str], int] | None:
    """ "2 kilos" is two of 1 kg. The largest pack that goes into it exactly is taken."""
    asked = [(m, t) for t in mention.terms for k in t.keys if (m := AMOUNT.fullmatch(k))]
    if len(asked) != 1 or mention.count:
        return None
    (amount, term), packs = asked[0], dict[int, list[str]]()
    found = pick(replace(mention, terms=[t for t in mention.terms if t is not term]), scene)
    for sku in () if found.missing else found.skus:
        for size in _sizes(sku, scene):
            if size[2] == amount[2] and int(size[1]) and not int(amount[1]) % int(size[1]):
                packs.setdefault(int(amount[1]) // int(size[1]), []).append(sku)
    return (packs[min(packs)], min(packs)) if packs else None


def _sizes(sku: str, scene: Scene) -> list[re.Match[str]]:
    """In its name, or else the one fact that is an amount and no more: "Format: 100 g"."""
    named = list(filter(None, map(AMOUNT.fullmatch, keys(scene.variant(sku).label))))
    values = (" ".join(keys(value)) for value in labelled(scene.index.product(sku)).values())
    stated = list(filter(None, map(AMOUNT.fullmatch, values)))
    return named or stated * (len(stated) == 1)
