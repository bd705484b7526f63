"""How well a clue points at each of many words."""

from collections.abc import Sequence

import numpy as np

from voicehost.judge import bank, meaning, tables
from voicehost.judge.meaning import Vectors
from voicehost.judge.spelling import key

DEFINITIONS = tables.Table("definitions.tsv")

_DEFINITION_WEIGHT = 0.8


class Associations:
    """Some words, each with what people link to it: its written clues and its definition."""

    def __init__(self, words: Sequence[str]) -> None:
        self.words = words
        self.vectors = np.array([_vector(word) for word in words]).reshape(-1, meaning.dimensions())
        links = [_links(word) for word in words]
        self._starts = np.cumsum([0] + [len(each) for each in links[:-1]])
        rows = np.array([row for each in links for row in each], dtype=np.intp)
        self._weights = np.array([w for each in links for w in each.values()], dtype=np.float32)
        distinct, self._links = np.unique(rows, return_inverse=True)
        self._linked = meaning.at(distinct)

    def fit(self, clue: str) -> Vectors:
        """Return a score for each word, from about 0 (nothing to do with it) to about 1."""
        vector = _vector(clue)
        direct = self.vectors @ vector
        near = np.maximum(self._linked @ vector, 0)[self._links]
        best = np.maximum.reduceat(near * self._weights, self._starts)
        return 0.55 * direct + 0.45 * best


def _vector(word: str) -> Vectors:
    vector = meaning.vector(word)
    return np.zeros(meaning.dimensions(), dtype=np.float32) if vector is None else vector


def _links(word: str) -> dict[int, float]:
    """Return the rows of a word's associations, each with its weight. There is always one."""
    weights = dict.fromkeys((word, *DEFINITIONS[key(word)]), _DEFINITION_WEIGHT)
    if entry := bank.lookup(word):
        weights |= {clue: 0.8 + 0.2 * 0.9**place for place, clue in enumerate(entry.clues)}
    rows = {meaning.row(link): weight for link, weight in weights.items()}
    return {row: weight for row, weight in rows.items() if row is not None} or {0: 0.0}
