"""Telling a person from a town, a region or a country, with lists of common ones."""

import tomllib
from itertools import combinations, pairwise, permutations

from ...requests import Field
from ..languages import data, has_role
from ..matching.text import fold
from .shapes import listed

NAMES = {
    kind: {name.replace("_", " ") for name in names.split()}
    for kind, names in tomllib.loads(data("places.toml")).items()
}
COURTESY = ("closing", "filler", "interjection")
PLACES = NAMES["city"] | NAMES["region"] | NAMES["country"]


def bare(words: list[str]) -> str:
    return " ".join(fold(word).strip(".") for word in words)


def is_listed(words: list[str]) -> bool:
    return bare(words) in PLACES | NAMES["region_code"] or bare(words[:1]) in NAMES["first_name"]


def is_state(words: list[str]) -> bool:
    return " ".join(words).isupper() and bare(words) in NAMES["region_code"] - {"ok", "hi"}


def trimmed(words: list[str]) -> list[str]:
    """Without the talk around a value: "it's in Salem, thanks". "La Habana" keeps its article."""
    while words and bare(words[-1:]) in listed("filler") and not is_state(words[-1:]):
        if words[1:] and " ".join(words).istitle() and not has_role(bare(words[-1:]), *COURTESY):
            break  # Omar Said
        words = words[:-1]
    while words[1:] and bare(words[:1]) in listed("filler") and not is_state(words[:1]):
        leads = bare(words[:1]) in NAMES["particle"] | NAMES["first_name"] | NAMES["town_word"]
        if {bare(words), bare(words[:2])} & PLACES or (leads and " ".join(words[:2]).istitle()):
            break
        words = words[1:]
    return words


def likeness(typed: str) -> dict[Field, int]:
    """How much it sounds like each field. Below zero, it isn't one."""
    words = (text := bare(typed.split())).split()
    first_name, city = words[0] in NAMES["first_name"], text in NAMES["city"]
    townish = NAMES["town_word"] & set(words) or text.endswith(tuple(NAMES["town_ending"]))
    person = 3 * first_name + 2 * (words[-1] in NAMES["surname"])
    region = text in NAMES["region"] | NAMES["region_code"]
    return {
        "city": 5 - first_name if city else 3 if townish and not person else int(not words[1:]),
        "name": person + 2 * bool(words[1:]) - 2 * city,
        "region": 7 - 3 * (first_name or city) if region else 3 if city else 0,
        "country": 5 if text in NAMES["country"] else -20,
    }


def share_out(words: list[str], odds: dict[Field, int]) -> dict[Field, str]:
    """The likeliest way to give the words to one field, or to several: "ana gil madrid"."""
    loose = [bare([w]) not in NAMES["particle"] or is_state([w]) for w in words]
    joints = [at for at in range(1, len(words)) if loose[at - 1] and loose[at]]
    best, fields = -1, {}
    for cuts in (cuts for n in range(3) for cuts in combinations(joints, n)):
        runs = [" ".join(words[a:b]).strip(" .") for a, b in pairwise([0, *cuts, None])]
        sounds = list(map(likeness, runs))
        for names in permutations(sounds[0], len(runs)):
            score = sum(s[name] + odds[name] for s, name in zip(sounds, names, strict=True))
            if score - 3 * len(cuts) > best:
                best, fields = score - 3 * len(cuts), dict(zip(names, runs, strict=True))
    return fields
