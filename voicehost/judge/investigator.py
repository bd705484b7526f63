"""The host as an Investigator: which words the clues point at."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from functools import cache, lru_cache

import numpy as np

from voicehost.judge import bank
from voicehost.judge.associations import Associations
from voicehost.judge.fitness import is_unfit
from voicehost.judge.guesses import is_right
from voicehost.judge.meaning import Vectors
from voicehost.judge.roots import same_root
from voicehost.judge.spelling import key
from voicehost.judge.vocabulary import SAYABLE

_GUESSES = 10


@dataclass(frozen=True)
class Hint:
    """A clue, with the marks that the Witnesses gave it."""

    word: str
    opposite: bool = False
    best: bool = False
    weak: bool = False
    group: int | None = None
    """Clues with the same number belong to one meaning of the word."""


def suggest_guesses(
    hints: Sequence[Hint],
    *,
    wrong: Sequence[tuple[str, int | None]] = (),
    among: Collection[str] | None = None,
) -> list[str]:
    """Return guesses, best first. `wrong` holds the earlier ones, each with the heat told."""
    pool = _everything() if among is None else _pool(tuple(sorted(among)))
    scores = _scores(pool, hints)
    found: list[str] = []
    for index in np.argsort(-scores, kind="stable"):
        word = pool.words[index]
        if any(same_root(word, hint.word) for hint in hints):
            continue
        if any(is_right(word, guess) for guess, _ in wrong):
            continue
        if among is not None or not is_unfit(word):
            found.append(word)
        if len(found) == _GUESSES:
            break
    return found


def _scores(pool: Associations, hints: Sequence[Hint]) -> Vectors:
    scores = np.zeros(len(pool.words), dtype=np.float32)
    for place, hint in enumerate(hints):
        scores += (
            0.95**place * (1.5 if hint.best else 0.5 if hint.weak else 1) * pool.fit(hint.word)
        )
    return scores


@cache
def _everything() -> Associations:
    words = {word: word for word, kind in SAYABLE.items() if kind}
    words |= {key(entry.word): entry.word for entry in bank.clues().values()}
    return Associations(list(words.values()))


@lru_cache(maxsize=4)
def _pool(words: tuple[str, ...]) -> Associations:
    return Associations(words)
