"""The language packs. They are data: a third language is one more pair of files, and its wording.

xx.toml holds a language's words by what they do, and xx.txt its example clauses by intent.
"""

import re
import tomllib
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import cache, cached_property, lru_cache
from importlib.resources import files
from itertools import product
from typing import get_args

from ...requests import Language
from ..matching.text import MEASURE, NUMBER, fold, key, split

Phrase = tuple[str, ...]
LANGUAGES: tuple[Language, ...] = get_args(Language)


def data(name: str) -> str:
    return files(__name__).joinpath(name).read_text(encoding="utf-8")


def expand(pattern: str) -> Iterator[str]:
    """ "a (b|c)" stands for "a b" and "a c"."""
    parts = (part.split("|") for part in re.split(r"[()]", pattern))
    return (" ".join("".join(choice).split()) for choice in product(*parts))


class Lexicon:
    """Words and phrases, and the names of the lists that each is in."""

    def __init__(self, *tables: Mapping[str, str]) -> None:
        found: dict[Phrase, set[str]] = defaultdict(set)
        for name, entries in (item for table in tables for item in table.items()):
            for entry in fold(entries).split():
                for phrase in expand(entry):
                    found[tuple(phrase.replace("_", " ").split())].add(name)
        self.names = {phrase: frozenset(names) for phrase, names in found.items()}
        self.words = {word for phrase in found for word in phrase}
        self._openers = {phrase[0] for phrase in found if len(phrase) > 1}

    def at(self, words: Sequence[str], start: int) -> tuple[int, frozenset[str]]:
        """The length of the longest entry that starts here, and its lists."""
        for size in range(
            min(7, len(words) - start) if words[start] in self._openers else 1, 0, -1
        ):
            if names := self.names.get(tuple(words[start : start + size])):
                return size, names
        return 1, frozenset()

    def scan(self, words: Sequence[str]) -> Iterator[tuple[str, frozenset[str]]]:
        start = 0
        while start < len(words):
            size, names = self.at(words, start)
            yield " ".join(words[start : start + size]), names
            start += size

    def find(self, words: Sequence[str]) -> list[str]:
        return [name for _, names in self.scan(words) for name in sorted(names)]


class Pack:
    def __init__(self, language: Language) -> None:
        self.language = language
        self.tables = tables = tomllib.loads(data(f"{language}.toml"))
        self.slang: dict[str, str] = tables["slang"]
        self.grammar = Lexicon(tables["grammar"])
        self.senses = Lexicon(tables["senses"])
        self.consent = Lexicon(tables["consent"])
        self.topics = Lexicon(tables["topics"])
        self._clitics = re.compile(
            f"({'|'.join(tables['verbs']['with_pronouns'].split())}){tables['verbs']['pronouns']}"
        )

    def plain(self, words: Iterable[str]) -> list[str]:
        """Slang spelled out, and pronouns parted from their verb: "ponmelo" is "pon me lo"."""
        found = []
        for word in words:
            if word in self.slang:
                found += self.slang[word].split()
            elif parts := self._clitics.fullmatch(word):
                found += filter(None, parts.groups())
            else:
                found.append(word)
        return found

    def phrases(self, table: str, name: str) -> list[str]:
        entries = self.tables[table].get(name, "").split()
        return [phrase.replace("_", " ") for entry in entries for phrase in expand(entry)]

    def values(self, table: str) -> dict[str, str]:
        """A table of `meaning = "words"`, turned round."""
        return {w: meaning for meaning, words in self.tables[table].items() for w in words.split()}

    @cached_property
    def numbers(self) -> dict[str, float]:
        return {word: float(value) for word, value in self.values("numbers").items()}

    @cached_property
    def examples(self) -> list[tuple[str, str, list[str]]]:
        """Each example's intent, what the shop must have asked for it to hold, and its words."""
        found, intent, asked = [], "", ""
        for line in fold(data(f"{self.language}.txt")).splitlines():
            if line.startswith("["):
                intent, _, asked = line.strip("[]").partition(" after ")
            elif line and intent:  # comments stand only at the top, as # is a quantity
                for example in (text for part in line.split(";") for text in expand(part)):
                    found.append((intent, asked, self.plain(example.split())))
        return found

    @cached_property
    def talk(self) -> set[str]:
        """The words that ask for things. One names a product only where its place says so."""
        spoken = {word for _, _, words in self.examples for word in words}
        return spoken | self.grammar.words | set(self.numbers)

    @cached_property
    def vocabulary(self) -> set[str]:
        tables = (self.values(name) for name in ("places", "units", "features"))
        listed = self.senses.words | self.consent.words | self.topics.words | set(self.slang)
        return self.talk | listed.union(*tables, self.tables["everyday"]["words"].split())

    @cached_property
    def _stems(self) -> set[str]:
        ending = re.compile(self.tables["everyday"]["stem_drops"])
        words = self.tables["everyday"]["stems"].split()
        return {*words, *(ending.sub("", word) for word in words)}

    def knows(self, word: str) -> bool:
        """Is it an everyday word, in any regular form?"""
        endings = ["", *self.tables["everyday"]["endings"].split()]
        return (
            word in self.vocabulary
            or any(word.endswith(end) and word.removesuffix(end) in self._stems for end in endings)
            or bool(self._clitics.fullmatch(word))
        )


@cache
def pack(language: Language) -> Pack:
    return Pack(language)


def packs(first: Language = "en") -> list[Pack]:
    return [pack(language) for language in sorted(LANGUAGES, key=first.__ne__)]


@cache
def every(table: str) -> dict[str, str]:
    """One table of all the packs, turned round."""
    return {word: meaning for each in packs() for word, meaning in each.values(table).items()}


@cache
def _unsaid() -> frozenset[str]:
    return frozenset(word for each in packs() for word in each.tables["grammar"]["unsaid"].split())


def measured(words: Iterable[str]) -> list[str]:
    """A number and its unit as one word: "128 gigas" gives "128gb"."""
    found: list[str] = []
    units = every("units")
    for word in words:
        glued = MEASURE.fullmatch(word)
        if glued and glued[2] in units:
            found.append(glued[1] + units[glued[2]])
        elif glued and (len(glued[2]) > 3 or glued[2] in ("e", "eur")):
            found += [glued[1], glued[2] if len(glued[2]) > 3 else "€"]
        elif word in units and found and NUMBER.fullmatch(found[-1]):
            found[-1] += units[word]
        else:
            found.append(word)
    return found


@lru_cache(maxsize=20_000)
def keys(text: str) -> Phrase:
    """The words of a name that tell it from another."""
    words = measured(split(text))
    return tuple(key(w) for w in words if (w[0].isalnum() or w[1:]) and w not in _unsaid())
