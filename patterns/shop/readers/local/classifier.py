"""The classifier: a clause and what the shop last asked, as one intent.

It is a linear model, trained on the packs' examples when a shop first opens.
"""

from collections import defaultdict
from collections.abc import Sequence
from functools import cache, lru_cache
from itertools import combinations, cycle, pairwise

import numpy as np
from sklearn.feature_extraction import DictVectorizer
from sklearn.svm import LinearSVC

from ..languages import Pack, every, packs

UNSURE = -0.6  # a best margin below this means that no intent fits
GUESS = -0.25  # and one below this is only a guess
SITUATIONS = ("", "add", "", "summary", "", "ordered", "", "address")
MASKED_FEATURES = ("camera", "battery", "screen", "weight", "brand")
# Intents that share their words: what one request may hold, the others may.
EDITS = ("want", "add", "more", "set", "remove", "swap", "bare", "reject", "yes", "keep", "clear")
SMALL = {"definite", "pronoun", "link", "size", "rank", "every", "also", "same", "listing"}
EDITING = {"add", "like", "want", "choose", "remove", "change", "more", "cart", "not", "empty"}
# A costly intent needs a word with one of these senses: a likeness in small words is not enough.
NEEDS = {
    "remove": "remove not",
    "reject": "not remove change",
    "clear": "remove empty",
    "more": "more again #",
    "set": "#",
    "shipping": "ship",
    "return": "return remove stop",
    "cancel": "stop not remove",
    "retry": "again more",
    "add": "add like want cart choose more",
    "swap": "change more add not like * #",
    "change_address": "address",
    "cancel_order": "stop return",
    "delivery_note": "doorstep",
    "goodbye": "bye",
}


@lru_cache(maxsize=10_000)
def senses(word: str) -> frozenset[str]:
    """The packs' senses that a word has. A placeholder is its own."""
    forms = [word, *(f"{word[:n]}-" for n in range(3, min(len(word), 12) + 1))]
    found = (name for p in packs() for form in forms for name in p.senses.names.get((form,), ()))
    return frozenset(found) | ({word} & {"*", "#", "$", "@"})


def plain(words: Sequence[str]) -> tuple[str, ...]:
    folded = ("si" if word == "sii" else word for word in words)  # as the examples spell "sí"
    return tuple("@" if every("features").get(w) in MASKED_FEATURES else w for w in folded)


def features(words: Sequence[str], asked: str) -> dict[str, float]:
    content = [word for word in words if word not in _articles()]
    meant = sorted({sense for word in content for sense in senses(word)})
    found = {f"{a} {b}": 0.7 for a, b in pairwise(["<", *content, ">"])}
    found |= {f"{word[:4]}-": 0.5 for word in content if len(word) > 3}  # other endings
    found |= {f"={sense}": 0.9 for sense in meant}
    found |= {f"={a}={b}": 0.7 for a, b in combinations(meant, 2)}
    found |= {f"{asked}:{cue}": 0.5 for cue in meant if asked}
    return found | dict.fromkeys(words, 0.3) | dict.fromkeys(content, 0.9)


@cache
def _articles() -> frozenset[str]:
    return frozenset(w for p in packs() for w in p.tables["grammar"]["article"].split()) - {"lo"}


class Classifier:
    def __init__(self) -> None:
        self._known: dict[tuple[str, tuple[str, ...]], str] = {}
        self._editing: set[str] = set()
        self._needs = defaultdict(set, {k: set(v.split()) for k, v in NEEDS.items()})
        trimmed: dict[tuple[str, tuple[str, ...]], str] = {}  # of "please" and its like
        for each in packs():
            small = (phrase for phrase, roles in each.grammar.names.items() if roles & SMALL)
            self._editing.update(*small)
            for intent, asked, words in each.examples:
                said = plain([w for w, roles in _phrases(words, each) if "filler" not in roles])
                if len(said) == len(words):
                    self._known.setdefault((asked, said), intent)
                else:
                    trimmed.setdefault((asked, said or plain(words)), intent)
                self._editing.update(words if intent in EDITS else ())
        self._known = trimmed | self._known
        # An example that holds anywhere is shown in each situation by turns.
        turns = cycle(SITUATIONS)
        vectorizer = DictVectorizer()
        rows = vectorizer.fit_transform([features(w, a or next(turns)) for a, w in self._known])
        rows.indices, rows.indptr = rows.indices.astype(np.int32), rows.indptr.astype(np.int32)
        model = LinearSVC(C=0.4, tol=0.1, dual=True, random_state=0)
        model.fit(rows, list(self._known.values()))
        self._rows: dict[str, int] = vectorizer.vocabulary_
        self._weights, self._bias, self._intents = model.coef_.T, model.intercept_, model.classes_

    def intent(self, words: Sequence[str], asked: str) -> tuple[str, bool]:
        """The intent, and whether it is sure enough to act on."""
        words = plain(words)
        if known := self._known.get((asked, words)) or self._known.get(("", words)):
            return known, True
        seen = {self._rows[f]: x for f, x in features(words, asked).items() if f in self._rows}
        margins = np.array(list(seen.values())) @ self._weights[list(seen)] + self._bias
        meant = {sense for word in words for sense in senses(word)}
        for best in np.argsort(-margins)[: np.count_nonzero(margins > UNSURE)]:
            intent = str(self._intents[best])
            if not self._needs[intent] or self._needs[intent] & meant:
                stray = [w for w in words if w not in self._editing and not senses(w) & EDITING]
                # "Add a mug" is plain even beside a word or two that no example has.
                allowed = (
                    2
                    if intent in ("add", "want") and "*" in meant and meant & {"add", "want"}
                    else 0
                )
                if intent in ("greet", "goodbye", "thanks") and margins[best] < GUESS:
                    continue
                return intent, bool(margins[best] > GUESS) and (
                    intent not in EDITS or len(stray) <= allowed
                )
        return "other", False


def _phrases(words: list[str], pack: Pack) -> list[tuple[str, frozenset[str]]]:
    return [(word, roles) for phrase, roles in pack.grammar.scan(words) for word in phrase.split()]


classifier = cache(Classifier)
