"""What the two training scripts share: cues as a matrix, and a fitted model as a file."""

import hashlib
from collections import Counter
from collections.abc import Sequence
from pathlib import Path

import numpy as np
from scipy.sparse import csr_matrix
from sklearn.feature_extraction import DictVectorizer
from sklearn.linear_model._base import LinearClassifierMixin

from patterns.shop.readers import local
from patterns.shop.readers.local.linear import Cues

WEIGHTS = Path(local.__file__).with_name("weights")
SCALE = 40  # weights are saved as bytes, in fortieths


def columns_for(rows: Sequence[Cues], least: int) -> DictVectorizer:
    """A column for each cue that at least so many rows have."""
    uses = Counter(cue for row in rows for cue in row)
    return DictVectorizer(dtype=np.float32).fit([{cue: 1 for cue in uses if uses[cue] >= least}])


def matrix(rows: Sequence[Cues], columns: DictVectorizer) -> csr_matrix:
    found = columns.transform(rows)
    found.indices, found.indptr = found.indices.astype(np.int32), found.indptr.astype(np.int32)
    return found


def digest(rows: list[tuple[str, Cues]]) -> str:
    text = repr([(label, sorted(cues.items())) for label, cues in rows])
    return hashlib.sha256(text.encode()).hexdigest()


def save(name: str, model: LinearClassifierMixin, columns: DictVectorizer, digest: str) -> None:
    weights = np.round(model.coef_.T * SCALE).clip(-127, 127).astype(np.int8)
    used = weights.any(axis=1)
    cues = "\0".join(np.array(columns.feature_names_, dtype=object)[used])
    np.savez_compressed(
        WEIGHTS / name,
        cues=np.frombuffer(cues.encode(), np.uint8),
        labels=model.classes_,
        weights=weights[used],
        scale=SCALE,
        digest=digest,
    )
