"""Lesson 04's encoder, or a stand-in on a computer that can't have it."""

from functools import cache

import numpy as np
from IPython.display import display
from sklearn.feature_extraction.text import HashingVectorizer

from ..blocks.encoder import Embed, Encoder, Vector
from .views import note

STAND_IN = (
    "Its embeddings are counts of n-grams, which see spelling and not meaning. Every cell runs, "
    "but your figures will be lower than the text says. The cause: {cause}."
)


def lesson_encoder() -> Embed:
    try:
        return cache(Encoder())
    except ValueError as cause:
        display(note(STAND_IN.format(cause=cause), "This lesson is running on n-grams."))
    counter = HashingVectorizer(
        analyzer="char_wb", ngram_range=(3, 4), n_features=384, strip_accents="unicode"
    )

    def embed(text: str) -> Vector:
        vector: Vector = counter.transform([f"{text} ."]).toarray()[0].astype(np.float32)
        return vector

    return cache(embed)
