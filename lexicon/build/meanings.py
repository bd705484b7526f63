"""The vocabulary and its vectors."""

import numpy as np
from numpy.typing import NDArray

from .embeddings import Vectors, minilm, unit
from .sources import Sources

DIMENSIONS = 256
SPACY_SHARE = 0.6


def vectors(sources: Sources) -> NDArray[np.int8]:
    """Blend both models, keep the directions that matter most, and round each row to bytes."""
    words = sources.vocabulary
    by_context = _centred(np.array([sources.spacy.vector(word) for word in words]))
    by_minilm = _centred(minilm(words))
    blend = np.hstack([by_context * SPACY_SHARE**0.5, by_minilm * (1 - SPACY_SHARE) ** 0.5])
    common = blend[:20_000]
    _, directions = np.linalg.eigh(common.T @ common)
    reduced = blend @ directions[:, -DIMENSIONS:]
    scaled = reduced * 127 / np.abs(reduced).max(axis=1, keepdims=True)
    return np.asarray(scaled.round(), dtype=np.int8)


def _centred(rows: Vectors) -> Vectors:
    """Take away what all words share, so that unrelated ones score about 0."""
    known = rows.any(axis=1, keepdims=True)
    return unit((rows - rows[:20_000].mean(axis=0)) * known)
