"""The language packs. They are data: a third language is one more pair of files, and its wording.

xx.toml holds a language's words by what they do, and xx.txt its example clauses by intent.
"""

import re
import tomllib
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import cache, lru_cache
from importlib.resources import files
from itertools import chain, product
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

    def __init__(self, table: Mapping[str, str]) -> None:
        found: dict[Phrase, set[str]] = defaultdict(set)
        for name, entries in table.items():
            for entry in fold(entries).split():
                for phrase in expand(entry):
                    found[tuple(phrase.replace("_", " ").split())].add(name)
        self.names = {phrase: frozenset(names) for phrase, names in found.items()}
        self.words = {word for phrase in found for word in phrase}
        self._longest = {phrase[0]: len(phrase) for phrase in sorted(found, key=len)}

    def at(self, words: Sequence[str]) -> tuple[int, frozenset[str]]:
        """The length of the longest entry that the words start with, and its lists."""
        for size in range(min(len(words), self._longest.get(words[0], 0)), 0, -1):
            if names := self.names.get(tuple(words[:size])):
                return size, names
        return 1, frozenset()

    def scan(self, words: Sequence[str]) -> Iterator[tuple[str, frozenset[str]]]:
        while words:
            size, names = self.at(words)
            yield " ".join(words[:size]), names
            words = words[size:]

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
        self.amounts = Lexicon(tables["amounts"])
        self.implied = Lexicon(tables["implied"])
        verbs, everyday = tables["verbs"], tables["everyday"]
        hosts = "|".join(verbs["with_pronouns"].split())
        self._clitics = re.compile(f"({hosts}){verbs['pronouns']}")
        self.numbers = {word: float(value) for word, value in self.values("numbers").items()}
        self.examples = list(self._examples())
        # The words that ask for things. One names a product only where its place says so.
        self.talk = self.grammar.words.union(self.numbers, *(said for _, _, said in self.examples))
        listed = self.senses.words | self.consent.words | self.topics.words | set(self.slang)
        valued = map(self.values, ("places", "units", "features"))
        self.vocabulary = self.talk.union(listed, *valued, everyday["words"].split())
        self._stems, self._rarer = (
            {form for word in stems for form in (word, re.sub(everyday["stem_drops"], "", word))}
            for stems in (everyday["stems"].split(), everyday["rarer"].split())
        )
        self._rarer |= {word for word in self.vocabulary if len(word) > 3}
        self._endings = ["", *everyday["endings"].split()]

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

    def _examples(self) -> Iterator[tuple[str, str, list[str]]]:
        """Each example's intent, what the shop must have asked for it to hold, and its words."""
        sections = re.findall(r"\[(\w+)(?: after (\w+))?\]\n([^[]+)", data(f"{self.language}.txt"))
        for intent, asked, lines in sections:
            for example in filter(None, chain(*map(expand, re.split("[;\n]", fold(lines))))):
                words = self.plain(example.split())
                kept = (said for said, roles in self.grammar.scan(words) if "filler" not in roles)
                yield intent, asked, " ".join(kept).split() or words

    def knows(self, word: str, *, rarer: bool = False) -> bool:
        """Is it an everyday word, in any regular form?"""
        stems = {word.removesuffix(ending) for ending in self._endings}
        formed = bool(stems & self._stems or (rarer and stems & self._rarer))
        return formed or word in self.vocabulary or bool(self._clitics.fullmatch(word))


pack = cache(Pack)


def packs() -> list[Pack]:
    return list(map(pack, LANGUAGES))


def any_of(role: str) -> str:
    """The packs' words for a role, as a regular expression."""
    return "|".join(phrase for each in packs() for phrase in each.phrases("grammar", role))


def is_talk(word: str) -> bool:
    return any(word in each.talk for each in packs())


@lru_cache(maxsize=20_000)
def is_everyday(word: str, *, rarer: bool = False) -> bool:
    return any(each.knows(word, rarer=rarer) for each in packs())


@lru_cache(maxsize=20_000)
def has_role(word: str, *roles: str) -> bool:
    said = (each.grammar.names.get((word,), ()) for each in packs())
    return any(role in names for names in said for role in roles)


@lru_cache(maxsize=10_000)
def senses(word: str) -> frozenset[str]:
    """The packs' senses that a word has."""
    forms = [word, *(f"{word[:n]}-" for n in range(3, min(len(word), 12) + 1))]
    found = (name for p in packs() for form in forms for name in p.senses.names.get((form,), ()))
    return frozenset(found)


@cache
def every(table: str) -> dict[str, str]:
    """One table of all the packs, turned round."""
    return {word: meaning for each in packs() for word, meaning in each.values(table).items()}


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
    return tuple(key(w) for w in words if (w[0].isalnum() or w[1:]) and not has_role(w, "unsaid"))
