"""The word lists and the shapes of addresses.toml and places.toml."""

import re
import tomllib
from functools import cache

from ....files.text import unaccented
from ..languages import data, expand

LISTS = tomllib.loads(data("addresses.toml")) | {"places": tomllib.loads(data("places.toml"))}
SHAPES: dict[str, str] = LISTS.pop("shapes")
READ = "\x01"  # covers the letters that have been read


def folded(text: str) -> str:
    """In lower case with no accents, letter for letter, so that a match's span fits the text."""
    return "".join((unaccented(letter).lower() or letter)[0] for letter in text)


@cache
def listed(*names: str) -> frozenset[str]:
    entries = " ".join(table.get(name, "") for table in LISTS.values() for name in names).split()
    return frozenset(phrase.replace("_", " ") for entry in entries for phrase in expand(entry))


@cache
def shape(name: str) -> re.Pattern[str]:
    def meaning(name: re.Match[str]) -> str:
        if name[1] in SHAPES:
            return f"(?:{shape(name[1]).pattern})"
        phrases = sorted(listed(*name[1].split("|")), key=len, reverse=True)
        return rf"\b(?:{'|'.join(phrases)})(?![a-z])".replace(" ", "[ ./-]{1,2}")

    return re.compile(re.sub(r"\{([A-Za-z_|]+)\}", meaning, SHAPES[name].replace("\n", "")))
