"""What goods, colours and materials are called in each language, whatever the shop sells."""

from collections import defaultdict
from functools import cache

from ...requests import Language
from ..matching.text import fold, key, split
from . import LANGUAGES, Phrase, data, keys, packs

DESCRIBING = ("colour", "size", "trait")


class Goods:
    """goods.txt, by the keys of each phrase."""

    def __init__(self) -> None:
        self.kind: dict[Phrase, str] = {}  # its section of the file
        self.synonyms: dict[Phrase, set[Phrase]] = defaultdict(set)
        self.narrower: dict[Phrase, set[Phrase]] = defaultdict(set)
        self.spoken: dict[Phrase, Phrase] = {}  # from all its words, "de" too
        self.words: dict[str, set[Language]] = defaultdict(set)
        self._names: dict[tuple[str, Language], str] = {}
        self._kinds: dict[tuple[Phrase, Language], str] = {}
        kind = ""
        for line in data("goods.txt").splitlines():
            if line.startswith("["):
                kind = line.strip("[]")
            elif ">" in line and not line.startswith("#"):
                wide, kinds = line.split(">")
                for phrase in {keys(wide)} | self.synonyms[keys(wide)]:
                    self.narrower[phrase] |= {keys(name) for name in kinds.split(",")}
            elif line and not line.startswith("#"):
                sides = [[name.strip() for name in side.split(",")] for side in line.split("=")]
                self._add(kind, dict(zip(LANGUAGES, sides, strict=False)))

        self.keys = {key(word) for word in self.words}

    def _add(self, kind: str, sides: dict[Language, list[str]]) -> None:
        phrases = {keys(name) for names in sides.values() for name in names}
        for language, names in sides.items():
            for name in names:
                self.kind.setdefault(keys(name), kind)
                self.synonyms[keys(name)] |= phrases
                self.spoken[tuple(map(key, split(name)))] = keys(name)
                for word in split(name):
                    self.words[word] |= set(LANGUAGES) if kind == "brand" else {language}
                for other, theirs in sides.items():
                    if kind in ("goods", "paired"):
                        self._kinds.setdefault(
                            (keys(name), other), "" if other == language else theirs[0]
                        )
                    if kind in DESCRIBING and len(name) > 3 or kind == "colour":
                        said = next((word for word in theirs if len(word) > 2), name)
                        self._names.setdefault(
                            (fold(name), other), name if other == language else said
                        )

    def translate_kind(self, category: str, language: Language) -> str:
        """A category in this language, if it is a common one."""
        return self._kinds.get((keys(category), language)) or category.lower()

    def translate(self, value: str, language: Language) -> str:
        """An option's value in this language, if it is a common colour, size or material."""
        said = self._names.get((fold(value), language), value)
        return value if fold(said) == fold(value) else said.capitalize()


goods = cache(Goods)


def language_of(text: str, before: Language | None) -> Language:
    """A message that shows neither language leaves it as it was."""
    votes = dict.fromkeys(LANGUAGES, 0.0)
    for word in split(text):
        for each in packs():
            if word in each.slang or (each.knows(word) and word not in goods().words):
                votes[each.language] += 1 if len(word) > 1 else 0.2
        # People name goods as the catalog does, so those words count only to begin with.
        for language in () if before else goods().words.get(word, ()):
            votes[language] += 0.3
    votes["es"] += "¿" in text or "¡" in text
    votes[before or "en"] += 0.85 if before else 0.05
    return max(votes, key=votes.__getitem__)
