"""What some words say about goods, before anything is looked up."""

from dataclasses import dataclass, field, replace
from typing import Self

from ..languages.goods import goods
from .index import Term
from .text import key


@dataclass
class Mention:
    terms: list[Term] = field(default_factory=list)
    purpose: list[Term] = field(default_factory=list)  # what it is for
    wishes: list[str] = field(default_factory=list)  # words that a description might hold
    topic: list[str] = field(default_factory=list)  # every word that says more than small talk
    hints: list[str] = field(default_factory=list)  # the same, of the message's needs and remarks
    unwanted: list[str] = field(default_factory=list)  # words after "not" or "without"
    unknown: list[str] = field(default_factory=list)  # words that neither catalog nor pack has
    text: list[str] = field(default_factory=list)  # terms and unknown words, as they were said
    count: float | None = None
    total: float = 0  # the count, before any of it was shared out
    place: int | None = None  # in the last list
    feature: str = ""  # such as "battery"
    amounts: list[float] = field(default_factory=list)  # of money
    roles: frozenset[str] = frozenset()  # of the other words, such as "definite" or "cheapest"

    def has(self, *roles: str) -> bool:
        return not self.roles.isdisjoint(roles)

    @property
    def nouns(self) -> list[Term]:
        return [term for term in self.terms if not term.is_option]

    @property
    def options(self) -> list[Term]:
        return [term for term in self.terms if term.is_option]

    @property
    def said(self) -> bool:
        """It picks out goods by more than a pronoun."""
        picks = self.place is not None or self.has("cheapest", "dearest", "plainest")
        return bool(self.terms or self.unknown or picks)

    @property
    def plural(self) -> bool:
        return any(word.endswith("s") for word in self.text)

    @property
    def compares(self) -> bool:
        """It says "the bigger" or "la más grande", and so may not mean size L."""
        sizes = (word for word in self.text if goods().kind.get((key(word),)) == "size")
        return any(self.has("more") or word.endswith(("er", "est")) for word in sizes)

    def plus(self, other: Self) -> Self:
        return replace(
            self,
            terms=self.terms + other.terms,
            purpose=self.purpose + other.purpose,
            wishes=self.wishes + other.wishes,
            unwanted=self.unwanted + other.unwanted,
            unknown=self.unknown + other.unknown,
            text=self.text + other.text,
            count=self.count if other.count is None else other.count,
            place=other.place if self.place is None else self.place,
            feature=self.feature or other.feature,
            amounts=self.amounts + other.amounts,
            roles=self.roles | other.roles,
        )
