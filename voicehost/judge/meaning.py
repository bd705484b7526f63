"""Words as directions in space: the closer two meanings, the smaller the angle."""

from collections.abc import Sequence
from functools import cache, lru_cache

import numpy as np
from numpy.typing import NDArray

from voicehost.judge import tables, vocabulary
from voicehost.judge.roots import american, lemmas, roots
from voicehost.judge.spelling import key, without_article

Vectors = NDArray[np.float32]


def row(word: str) -> int | None:
    """Return the row of a word, or else of its other spelling or its dictionary form."""
    rows = vocabulary.rows()
    if word in rows:
        return rows[word]
    forms = (key(word), american(key(word)), *sorted(lemmas(word)))
    return next((rows[form] for form in forms if form in rows), None)


def at(rows: Sequence[int] | NDArray[np.intp]) -> Vectors:
    """Return the unit vectors of some rows."""
    return unit(_bytes()[rows].astype(np.float32))


def unit(vectors: Vectors) -> Vectors:
    """Scale vectors to length 1. One that is all zeros stays so."""
    lengths = np.sqrt(np.einsum("...i,...i", vectors, vectors))[..., None]
    return np.asarray(vectors / np.maximum(lengths, 1e-9), dtype=np.float32)


@lru_cache(maxsize=4096)
def vector(word: str) -> Vectors | None:
    """Return the unit vector of a word or phrase, from its parts if need be; None if unknown."""
    parts = without_article(word)
    for names in (["".join(parts)], parts, sorted(roots(word))):
        if rows := [found for name in names if (found := row(name)) is not None]:
            mean = unit(at(rows).sum(axis=0))
            mean.flags.writeable = False  # Every caller gets this same array.
            return mean
    return None


def similarity(a: str, b: str) -> float:
    """Return about 0 for unrelated words and 1 for the same. An unknown word is unrelated."""
    first, second = vector(a), vector(b)
    if first is None or second is None:
        return float(bool(key(a)) and key(a) == key(b))
    return float(np.clip(first @ second, -1, 1))


def matrix(words: Sequence[str]) -> Vectors:
    """Return the words' vectors as rows, with zeros for an unknown word."""
    found = [vocabulary.rows().get(word) for word in words]
    vectors = at([0 if row is None else row for row in found])
    for index, word in enumerate(words):
        if found[index] is None:
            vectors[index] = 0 if (made := vector(word)) is None else made
    return vectors


@cache
def _bytes() -> NDArray[np.int8]:
    with tables.path("tables/vectors.npy").open("rb") as file:
        return np.asarray(np.load(file), dtype=np.int8)
