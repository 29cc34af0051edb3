"""Search by shared words (BM25), over passages in English, Spanish or both."""

import re
from collections.abc import Mapping
from dataclasses import replace
from functools import cache

import bm25s
import numpy as np
from bm25s.stopwords import STOPWORDS_EN_PLUS, STOPWORDS_SPANISH
from Stemmer import Stemmer

from ..augmented import Passage
from ..files.text import unaccented

STOP_WORDS = {"en": STOPWORDS_EN_PLUS, "es": STOPWORDS_SPANISH}
MAX_PASSAGE = 20_000  # characters; a passage goes into a prompt whole
MAX_QUERY = 100_000


def terms(text: str, language: str) -> list[str]:
    """What a search sees of a text: the stems of its words, less the commonest words."""
    common = _stop_words(language)
    words = [word for word in _words(text) if word not in common]
    stems: list[str] = Stemmer(language).stemWords(words)  # threads can't share a stemmer
    return stems


class Index:
    """Passages by id, under their language: `Index(en={"returns": "You can ..."}, es={...})`.

    An id that is in both languages is one passage and its translation.
    """

    def __init__(self, **languages: Mapping[str, str]) -> None:
        if not any(languages.values()):
            raise ValueError("an index needs passages: Index(en={id: text}, es={id: text})")
        self._shelves = [_Shelf(texts, language) for language, texts in languages.items() if texts]

    def search(self, query: str, *, k: int = 3) -> list[Passage]:
        """The best `k` passages, in any language. One that shares no term is never returned."""
        if k < 1:
            raise ValueError(f"k must be 1 or more, not {k}")
        if len(query) > MAX_QUERY:
            raise ValueError(f"a query has at most {MAX_QUERY:,} characters, not {len(query):,}")
        query = self._without_common_words(query)
        found = [passage for shelf in self._shelves for passage in shelf.search(query, k)]
        best: dict[str, Passage] = {}
        for passage in sorted(found, key=lambda passage: -passage.score):
            best.setdefault(passage.id, passage)
        return list(best.values())[:k]

    def _without_common_words(self, query: str) -> str:
        """Left in an English query, "the" would be a rare, telling word among Spanish passages."""
        words = _words(query)
        lists = (_stop_words(shelf.language) for shelf in self._shelves)
        common = max(lists, key=lambda common: sum(word in common for word in words))
        return " ".join(word for word in words if word not in common)


class _Shelf:
    """The passages of one language."""

    def __init__(self, texts: Mapping[str, str], language: str) -> None:
        self.language, self.passages = language, _passages(texts)
        corpus = [terms(passage.text, language) for passage in self.passages]
        if not any(corpus):
            raise ValueError(f"the {language} passages hold no word to search by")
        self.bm25 = bm25s.BM25(dtype="float64")
        self.bm25.index(corpus, show_progress=False)

    def search(self, query: str, k: int) -> list[Passage]:
        known = self.bm25.get_tokens_ids(terms(query, self.language))
        if not known:
            return []
        scores = self.bm25.get_scores_from_ids(known)
        matches = np.flatnonzero(scores)
        best = matches[np.argsort(-scores[matches], kind="stable")[:k]]  # ties keep their order
        return [replace(self.passages[n], score=float(scores[n])) for n in best]


def _passages(texts: Mapping[str, str]) -> list[Passage]:
    if not isinstance(texts, Mapping):
        raise ValueError(f"passages are a dict from id to text, not a {type(texts).__name__}")
    for name, text in texts.items():
        if not (isinstance(name, str) and isinstance(text, str)):
            raise ValueError(f"passage {name!r}: both its id and its text must be strings")
        if len(text) > MAX_PASSAGE:
            raise ValueError(f"passage {name!r} is over {MAX_PASSAGE:,} characters; split it")
    return [Passage(name, text) for name, text in texts.items()]


def _words(text: str) -> list[str]:
    """Without case or accents, since people type "garantia" for "Garantía"."""
    return re.findall(r"\w+", unaccented(text).casefold().replace("\xad", ""))


@cache
def _stop_words(language: str) -> frozenset[str]:
    if language not in STOP_WORDS:
        raise ValueError(f"the languages are {' and '.join(STOP_WORDS)}, not {language!r}")
    return frozenset(_words(" ".join(STOP_WORDS[language])))
