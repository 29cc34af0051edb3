"""Two ways to score a message for each category: by its spelling, and by its meaning.

Training imports scikit-learn and SciPy. Scoring is a few lines of NumPy.
"""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache
from typing import Any, Self

import numpy as np
from numpy.typing import NDArray

from ..files.text import unaccented

Array = NDArray[Any]

MAX_CHARS = 2000  # of a message; the rest is not read
MAX_NGRAMS = 50_000  # of each kind: the commonest
MAX_NEIGHBOURS = 16_000  # training holds a square matrix of this size, which is 1 GB
DIMENSIONS = 96  # a quarter of MiniLM's: as accurate on validation data, and quicker to compare
SHARPNESS, SMOOTHING = 2.0, 0.1  # the kernel's width and the ridge, chosen on validation data
_TOKEN = re.compile(r"\w+|[^\w\s]")


def tokens(text: str) -> list[str]:
    """Words and signs, without case or accents."""
    return _TOKEN.findall(unaccented(text[:MAX_CHARS]).lower())


def ngrams(text: str) -> tuple[list[str], list[str]]:
    """Words and pairs of words; and runs of two to five letters, which survive a typo."""
    words = tokens(text)
    pairs = [f"{a} {b}" for a, b in zip(words, words[1:], strict=False)]
    return words + pairs, [run for word in words for run in _runs(f" {word[:40]} ")]


@lru_cache(10_000)
def _runs(word: str) -> list[str]:
    return [word[i : i + n] for n in (2, 3, 4, 5) for i in range(len(word) - n + 1)]


@dataclass(frozen=True, eq=False)
class Vocabulary:
    """TF-IDF: an n-gram counts for more the fewer messages have it."""

    terms: Sequence[Sequence[str]]  # a list for each kind of n-gram
    rarity: Array

    @classmethod
    def fit(cls, texts: Sequence[str]) -> Self:
        counts: list[Counter[str]] = [Counter(), Counter()]
        for text in texts:
            for count, grams in zip(counts, ngrams(text), strict=True):
                count.update(dict.fromkeys(grams, 1))
        kept = [count.most_common(MAX_NGRAMS) for count in counts]
        having = np.array([n for kind in kept for _, n in kind])
        rarity = 1 + np.log((1 + len(texts)) / (1 + having))
        return cls([[term for term, _ in kind] for kind in kept], rarity.astype(np.float32))

    def weigh(self, text: str) -> tuple[Array, Array]:
        """The columns of the text's known n-grams, and their weights. Each kind counts alike."""
        columns, weights = [], []
        for index, grams in zip(self._columns, ngrams(text), strict=True):
            found = Counter(map(index.get, grams))
            del found[None]
            columns.append(np.fromiter(found, np.int32))
            raw = (1 + np.log(np.fromiter(found.values(), np.float32))) * self.rarity[columns[-1]]
            weights.append(raw / np.sqrt(2 * raw @ raw))
        return np.concatenate(columns), np.concatenate(weights)

    def matrix(self, texts: Sequence[str]) -> Any:
        from scipy.sparse import csr_matrix

        columns, weights = zip(*map(self.weigh, texts), strict=True)
        starts = np.cumsum([0, *map(len, columns)])
        parts = np.concatenate(weights), np.concatenate(columns), starts
        return csr_matrix(parts, shape=(len(texts), len(self.rarity)))

    @cached_property
    def _columns(self) -> list[dict[str, int]]:
        starts = 0, len(self.terms[0])
        kinds = zip(self.terms, starts, strict=True)
        return [{term: i for i, term in enumerate(terms, start)} for terms, start in kinds]


@dataclass(frozen=True, eq=False)
class Spelling:
    """A linear support vector machine over n-grams, for each category against the rest."""

    vocabulary: Vocabulary
    weights: Array  # n-grams by categories

    @classmethod
    def fit(cls, texts: Sequence[str], labels: Array, categories: int) -> Self:
        from sklearn.svm import LinearSVC

        vocabulary = Vocabulary.fit(texts)
        # With no intercept, a text with no known n-gram favours no category, however lopsided.
        svm = LinearSVC(fit_intercept=False, dual=True, tol=0.01, max_iter=10_000, random_state=0)
        svm.fit(vocabulary.matrix(texts), labels)
        rows = np.vstack([-svm.coef_, svm.coef_]) if len(svm.classes_) == 2 else svm.coef_
        weights = np.zeros((len(vocabulary.rarity), categories), np.float32)
        weights[:, svm.classes_] = rows.T
        return cls(vocabulary, weights)

    def __call__(self, text: str) -> Array:
        columns, weights = self.vocabulary.weigh(text)
        scores: Array = weights @ self.weights[columns]
        return scores


@dataclass(frozen=True, eq=False)
class Meaning:
    """Kernel ridge regression: each example has learned votes, which count by its nearness."""

    axes: Array  # the directions in which the examples' embeddings lie most
    vectors: Array  # axes by examples
    votes: Array  # examples by categories

    @classmethod
    def fit(cls, vectors: Array, labels: Array, categories: int) -> Self:
        from scipy.linalg import cho_factor, cho_solve

        kept = fair_sample(labels, MAX_NEIGHBOURS)
        vectors, wanted = vectors[kept], np.eye(categories, dtype=np.float32)[labels[kept]]
        axes = np.linalg.eigh(vectors.T @ vectors).eigenvectors[:, -DIMENSIONS:].copy()
        vectors = unit(vectors @ axes)
        kernel = _nearness(vectors @ vectors.T)
        kernel.flat[:: len(kernel) + 1] += SMOOTHING
        factor = cho_factor(kernel.T, overwrite_a=True, check_finite=False)  # in place
        return cls(axes, vectors.T.copy(), cho_solve(factor, wanted, check_finite=False).copy())

    def __call__(self, vector: Array) -> Array:
        scores: Array = _nearness(unit(vector @ self.axes) @ self.vectors) @ self.votes
        return scores


def unit(vectors: Array) -> Array:
    """A vector, or each row, at length 1."""
    vectors = np.asarray(vectors, np.float32)
    scaled: Array = vectors / np.maximum(np.linalg.norm(vectors, axis=-1, keepdims=True), 1e-12)
    return scaled


def fair_sample(labels: Array, size: int) -> Array:
    """The positions of at most `size` examples. The largest categories give theirs up first."""
    turn = np.empty(len(labels), int)
    for label in np.unique(labels):
        turn[labels == label] = np.random.default_rng(0).permutation(np.sum(labels == label))
    return np.sort(np.argsort(turn, kind="stable")[:size])


def _nearness(cosines: Array) -> Array:
    cosines -= 1
    cosines *= SHARPNESS
    return np.exp(cosines, out=cosines)
