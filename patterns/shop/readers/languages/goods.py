"""What goods, colours and materials are called in each language, whatever the shop sells."""

import re
from collections import defaultdict
from functools import cache, cached_property

from ...requests import Language
from ..matching.text import key, split
from . import LANGUAGES, Phrase, data, every, has_role, keys, packs

ENDINGS = ("ed", "ing", "", "a", "o", "ar", "ado", "ada", "acion", "e")


class Goods:
    """goods.txt, related.txt and uses.txt, by the keys of each phrase."""

    def __init__(self) -> None:
        self.kind: dict[Phrase, str] = {}  # its section of the file
        self.synonyms: dict[Phrase, set[Phrase]] = defaultdict(set)
        self.narrower: dict[Phrase, set[Phrase]] = defaultdict(set)
        self.spoken: dict[Phrase, Phrase] = {}  # from all its words, "de" too
        self.words: dict[str, set[Language]] = defaultdict(set)
        self._names: dict[tuple[Phrase, Language], str] = {}  # "" where it is that already
        for kind, lines in re.findall(r"\[(\w+)\]\n([^[]+)", re.sub("#.*", "", data("goods.txt"))):
            for wide, _, kinds in (line.partition(">") for line in lines.splitlines() if line):
                if not kinds:
                    self._add(kind, [side.strip().split(", ") for side in wide.split("=")])
                for phrase in {keys(wide)} | self.synonyms[keys(wide)] if kinds else ():
                    self.narrower[phrase] |= set(map(keys, kinds.split(",")))
        self.keys = set(map(key, self.words))
        lines = re.sub("#.*", "", data("related.txt")).splitlines()
        self._subjects = [set(map(key, split(line))) for line in lines]

    @cached_property
    def used_for(self) -> dict[str, set[Phrase]]:
        found: dict[str, set[Phrase]] = defaultdict(set)
        for names, uses in re.findall(r"(?m)^([^#:\n]+):(.+)", data("uses.txt")):
            kinds = set(map(keys, names.split(",")))
            for use in split(uses):
                found[key(use)] |= kinds
        return found

    @cached_property
    def accessories(self) -> set[str]:
        """The keys of what goes with a device: "case", "funda"."""
        kinds = self.narrower[keys("accessory")]
        return {kind[-1] for kind in kinds} | {
            name[0] for kind in kinds for name in self.synonyms.get(kind, ()) if not name[1:]
        }

    def alike(self, words: Phrase) -> set[str]:
        """The words' keys in any form, and those of their synonyms."""
        same = (phrase for word in words for phrase in self.synonyms.get((word,), ()))
        roots = (
            re.sub("(ing|ed|er|est|a(r|rl[ao]|d[ao])|[ao])$", "", w)
            for w in words
            if w[4:] and w not in self.keys
        )
        forms = (root + ending for root in roots for ending in ENDINGS if len(root) > 2)
        return {*words, *forms, *(phrase[0] for phrase in same if not phrase[1:])}

    def related(self, words: Phrase) -> set[str]:
        """The keys by which a description would speak of the same thing: "rain", "waterproof"."""
        same = self.alike(words)
        return set().union(*(line for line in self._subjects if not line.isdisjoint(same)))

    def serving(self, words: set[str]) -> set[Phrase]:
        """The names of the goods that meet a need: "weigh" gives "scale" and "báscula"."""
        kinds = {kind for word in words for kind in self.used_for.get(word, ())}
        return kinds.union(*(self.synonyms.get(kind, ()) for kind in kinds))

    def _add(self, kind: str, sides: list[list[str]]) -> None:
        phrases = {keys(name) for names in sides for name in names}
        for language, names in zip(LANGUAGES, sides, strict=False):
            for name in names:
                phrase, words = keys(name), split(name)
                self.kind[phrase] = kind  # "crema" is goods before it is a colour
                self.synonyms[phrase] |= phrases
                self.spoken[tuple(map(key, words))] = phrase
                for word in words:
                    self.words[word] |= set(LANGUAGES) if kind == "brand" else {language}
                for other, theirs in zip(LANGUAGES, sides, strict=False):
                    said = next((word for word in theirs if len(word) > 2), "")
                    self._names.setdefault((phrase, other), said * (other != language))

    def translate(self, name: str, language: Language) -> str:
        """A common colour, material or kind of goods in this language, or else "". "XL" stays."""
        size = self.kind.get(keys(name)) == "size" and len(name) < 4
        return "" if size else self._names.get((keys(name), language), "")


goods = cache(Goods)


def language_of(text: str, before: Language | None, likely: Language = "en") -> Language:
    """A message that shows neither language leaves it as it was."""
    votes = dict.fromkeys(LANGUAGES, 0.0)
    symbols = {unit for unit in every("units") if len(unit) < 4}  # "kg" is in no language
    for word in (word for word in split(text) if word not in symbols):
        for each in packs():
            known = each.knows(word, rarer=not before)
            if (
                word in each.slang
                or known
                and (word not in goods().words or has_role(word, "unsaid"))
            ):
                votes[each.language] += 1 if len(word) > 1 else 0.2
        # People name goods as the catalog does, so those words count only to begin with.
        speakers = goods().words.get(word) or goods().words.get(key(word), set())
        for language in () if before or has_role(word, "unsaid") else speakers:
            votes[language] += 0.3
    votes["es"] += "¿" in text or "¡" in text
    votes[before or likely] += 0.85 if before else 0.05
    return max(votes, key=votes.__getitem__)
