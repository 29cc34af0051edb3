"""Decision tables. A row lists signs, then `->` and a result; the first row that holds decides.

`a b` needs both signs, `a|b` either, and `!a|b` neither. A prefix carries on to the right:
`a|next:b|c` stands for `a|next:b|next:c`.
"""

from collections.abc import Iterable, Set
from functools import cache
from importlib.resources import files
from itertools import accumulate

Row = tuple[list[tuple[bool, frozenset[str]]], str]


@cache
def rows(name: str) -> list[Row]:
    lines = files(__name__).joinpath(f"{name}.txt").read_text(encoding="utf-8").splitlines()
    parted = (line.partition("#")[0].partition("->") for line in lines)
    return [(list(map(_need, needs.split())), then.strip()) for needs, _, then in parted if then]


def _need(text: str) -> tuple[bool, frozenset[str]]:
    names = accumulate(text.lstrip("!").split("|"), _after)
    return text[0] == "!", frozenset(names)


def _after(last: str, name: str) -> str:
    return name if ":" in name else "".join(last.rpartition(":")[:2]) + name


def choose(name: str, signs: Set[str]) -> str:
    holding = (
        then for needs, then in rows(name) if all(signs.isdisjoint(s) == n for n, s in needs)
    )
    return next(holding, "")


def true(**facts: object) -> set[str]:
    return {name for name, holds in facts.items() if holds}


def of(where: str, *groups: Iterable[str]) -> set[str]:
    return {f"{where}:{sign}" for signs in groups for sign in signs}
