"""Which language some text is in."""

from ...requests import Language
from ..matching.text import split
from . import LANGUAGES, packs
from .goods import goods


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
