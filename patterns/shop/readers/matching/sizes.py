"""Which of a product's variants is the bigger."""

import re
from collections.abc import Sequence

from ..languages import keys
from .index import Term
from .scene import Scene
from .text import fold, key

AMOUNT = re.compile(r"\d+(?:\.\d+)?")
SIZES = ("xs", "s", "m", "l", "xl", "xxl")


def is_lettered(skus: Sequence[str], scene: Scene) -> bool:
    """Among S and M, "large" is the size L, and not merely the larger."""
    return any(fold(value) in SIZES for s in skus for value in scene.variant(s).options.values())


def by_size(term: Term, skus: Sequence[str], scene: Scene) -> list[str]:
    """ "The big one" among 500 ml and 1 l, or among M and L. A dearer size is a bigger one."""
    end = max if key("large") in term.keys else min if "small" in term.keys else None
    skus = skus if skus[1:] else scene.index.skus(scene.index.siblings(scene.index.mask(skus)))
    prices = {sku: (float(scene.variant(sku).price_cents),) for sku in skus}
    sizes: dict[str, tuple[float, ...]] = (sizes_of(skus, scene) or {**prices}) if end else {}
    differ = len(set(sizes.values())) > 1  # "2% Milk" beside "Oat Milk" is no size
    extreme = end and differ and not scene.products(sizes)[1:] and end(sizes.values())
    return [sku for sku in sizes if sizes[sku] == extreme]


def sizes_of(skus: Sequence[str], scene: Scene) -> dict[str, tuple[float, ...]]:
    sizes: dict[str, tuple[float, ...]] = {}
    for variant in map(scene.variant, skus):
        for value in (" ".join(keys(value)) for value in variant.options.values()):
            if size := [SIZES.index(value)] if value in SIZES else AMOUNT.findall(value):
                sizes[variant.sku] = variant.price_cents, *map(float, size)
    return sizes


def next_size(skus: list[str], step: int, scene: Scene) -> list[str]:
    """The one that is a size up or down from the first. All the others, if they have no order."""
    index = scene.index
    named = {
        s: (n,)
        for n, size in enumerate(SIZES)
        for s in skus
        if index.term(size).mask[index.position[s]]
    }
    sizes = named if len(named) == len(skus) else sizes_of(skus, scene)
    if len(set(sizes.values())) < len(skus):
        return skus[1:]
    ordered = sorted(skus, key=sizes.__getitem__, reverse=step < 0)
    return ordered[ordered.index(skus[0]) + 1 :][:1]
