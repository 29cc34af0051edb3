"""Decision tables. A row lists signs, then `->` and a result; the first row that holds decides.

`a b` needs both signs, `a|b` either, and `!a|b` neither. `next:a|b` stands for `next:a|next:b`.
"""

from collections.abc import Iterable, Set
from functools import cache
from importlib.resources import files

Row = tuple[list[tuple[bool, frozenset[str]]], str]


@cache
def rows(name: str) -> list[Row]:
    lines = files(__name__).joinpath(f"{name}.txt").read_text(encoding="utf-8").splitlines()
    parted = (line.partition("#")[0].partition("->") for line in lines)
    return [(list(map(_need, needs.split())), then.strip()) for needs, _, then in parted if then]


def _need(text: str) -> tuple[bool, frozenset[str]]:
    where, colon, names = text.lstrip("!").rpartition(":")
    return text[0] == "!", frozenset(where + colon + name for name in names.split("|"))


def choose(name: str, signs: Set[str]) -> str:
    holding = (
        then for needs, then in rows(name) if all(signs.isdisjoint(s) == n for n, s in needs)
    )
    return next(holding, "")


def true(**facts: object) -> set[str]:
    return {name for name, holds in facts.items() if holds}


def of(where: str, *groups: Iterable[str]) -> set[str]:
    return {f"{where}:{sign}" for signs in groups for sign in signs}
