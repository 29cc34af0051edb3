"""The classifier: a clause and what the shop last asked, as one intent.

It is a linear model, trained on the packs' examples when a shop first opens.
"""

from collections.abc import Sequence
from functools import cache, lru_cache
from itertools import combinations, cycle, pairwise

import numpy as np
from sklearn.feature_extraction import DictVectorizer
from sklearn.svm import LinearSVC

from ..languages import every, has_role, packs
from .tables import choose, true

UNSURE = -0.6  # a best margin below this means that no intent fits
GUESS = -0.25  # and one below this is only a guess
CLEAR = 0.25  # an edit should beat every other intent by this much
SITUATIONS = ("", "add", "", "summary", "", "ordered", "", "address")
MASKED_FEATURES = ("camera", "battery", "screen", "weight", "brand")
# Intents that share their words: what one request may hold, the others may.
EDITS = ("want", "add", "more", "set", "remove", "swap", "bare", "reject", "yes", "keep", "clear")
SMALL = ("definite", "pronoun", "link", "size", "rank", "every", "also", "same", "listing")
EDITING = {"add", "like", "want", "choose", "remove", "change", "more", "cart", "not", "empty"}


@lru_cache(maxsize=10_000)
def senses(word: str) -> frozenset[str]:
    """The packs' senses that a word has."""
    forms = [word, *(f"{word[:n]}-" for n in range(3, min(len(word), 12) + 1))]
    found = (name for p in packs() for form in forms for name in p.senses.names.get((form,), ()))
    return frozenset(found)


def plain(words: Sequence[str]) -> tuple[str, ...]:
    folded = ("si" if word == "sii" else word for word in words)  # as the examples spell "sí"
    return tuple("@" if every("features").get(w) in MASKED_FEATURES else w for w in folded)


def features(words: Sequence[str], asked: str) -> dict[str, float]:
    content = [word for word in words if not has_role(word, "article")]
    meant = sorted({sense for word in content for sense in senses(word)})
    found = {f"{a} {b}": 0.7 for a, b in pairwise(["<", *content, ">"])}
    found |= {f"{word[:4]}-": 0.5 for word in content if len(word) > 3}  # other endings
    found |= {f"={sense}": 0.9 for sense in meant}
    found |= {f"={a}={b}": 0.7 for a, b in combinations(meant, 2)}
    found |= {f"{asked}:{cue}": 0.5 for cue in meant if asked}
    return found | dict.fromkeys(words, 0.3) | dict.fromkeys(content, 0.9)


class Classifier:
    def __init__(self) -> None:
        self._known: dict[tuple[str, tuple[str, ...]], str] = {}
        for intent, asked, words in (example for each in packs() for example in each.examples):
            self._known.setdefault((asked, plain(words)), intent)
        self._editing = {w for (_, words), of in self._known.items() if of in EDITS for w in words}
        # An example that holds anywhere is shown in each situation by turns.
        turns, vectorizer = cycle(SITUATIONS), DictVectorizer()
        rows = vectorizer.fit_transform([features(w, a or next(turns)) for a, w in self._known])
        rows.indices, rows.indptr = rows.indices.astype(np.int32), rows.indptr.astype(np.int32)
        self._model = LinearSVC(C=0.4, tol=0.1, dual=True, random_state=0)
        self._model.fit(rows, list(self._known.values()))
        self._columns: dict[str, int] = vectorizer.vocabulary_

    def intent(self, words: Sequence[str], asked: str) -> tuple[str, bool]:
        """The intent, and whether it is sure enough to act on. tables/intents.txt decides that."""
        words, model, columns = plain(words), self._model, self._columns
        if known := self._known.get((asked, words)) or self._known.get(("", words)):
            return known, True
        seen = {columns[f]: x for f, x in features(words, asked).items() if f in columns}
        margins = model.coef_[:, list(seen)] @ list(seen.values()) + model.intercept_
        usual = (w in self._editing or senses(w) & EDITING or has_role(w, *SMALL) for w in words)
        strays = sum(not each for each in usual)
        signs = true(stray=strays, many_strays=strays > 2).union(*map(senses, words))
        for best in np.argsort(-margins)[: np.count_nonzero(margins > UNSURE)]:
            intent = str(model.classes_[best])
            close = margins[best] - margins[~np.isin(model.classes_, EDITS)].max() < CLEAR
            this = true(faint=margins[best] <= GUESS, edit=intent in EDITS, close=close)
            if (verdict := choose("intents", signs | this | {f"is:{intent}"})) != "skip":
                return intent, verdict != "guess"
        return "other", False


classifier = cache(Classifier)
