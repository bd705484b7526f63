"""The host as a Witness: which clues a person would give."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import cache, lru_cache

import numpy as np

from voicehost.judge import bank, meaning, tables
from voicehost.judge.clues import check_clue
from voicehost.judge.fitness import is_unfit
from voicehost.judge.guesses import is_right
from voicehost.judge.roots import same_root
from voicehost.judge.spelling import key
from voicehost.judge.vocabulary import SAYABLE

DEFINITIONS = tables.Table("definitions.tsv")

GOOD = 0.5
"""The strength from which a person would gladly give a clue."""
_PER_LETTER = 5


@dataclass(frozen=True)
class Suggestion:
    word: str
    strength: float
    """From 0 to 1, on one scale for every letter and word."""
    opposite: bool = False


def suggest_clues(word: str, letters: str, *, avoid: Iterable[str] = ()) -> list[Suggestion]:
    """Return legal clues that start with one of the letters, best first, a few for each letter.

    None shares a root with a word in `avoid`, such as the clues already given.
    """
    avoided = list(avoid)
    found = [s for letter in sorted(set(key(letters))) for s in _best(word, letter, avoided)]
    return sorted(found, key=lambda suggestion: (-suggestion.strength, suggestion.word))


def _best(word: str, letter: str, avoid: list[str]) -> list[Suggestion]:
    kept: list[Suggestion] = []
    for candidate in _candidates(word, letter):
        clue = candidate.word
        if any(same_root(clue, used) for used in (*avoid, *(s.word for s in kept))):
            continue
        if check_clue(word, clue) is None and not is_unfit(clue) and not is_right(word, clue):
            kept.append(candidate)
        if len(kept) == _PER_LETTER:
            break
    return kept


def _candidates(word: str, letter: str) -> list[Suggestion]:
    known = [s for s in _associations(word) if key(s.word).startswith(letter)]
    return sorted([*known, *_neighbours(word, letter)], key=lambda s: -s.strength)


@lru_cache(maxsize=16)
def _associations(word: str) -> tuple[Suggestion, ...]:
    """Return the word's written clues, the words that it is a clue for, and its definition's."""
    entry = bank.lookup(word)
    found = list(_written(entry)) if entry else []
    opposites = {s.word for s in found if s.opposite}
    linked = dict.fromkeys((w for w in DEFINITIONS[key(word)] if w in SAYABLE), 0.15)
    linked |= dict.fromkeys(_clued_by().get(key(word), ()), 0.25)
    ceiling = GOOD if entry else 0.9
    for clue, bonus in linked.items():
        strength = _scaled(meaning.similarity(word, clue) + bonus, ceiling)
        found.append(Suggestion(clue, strength, clue in opposites))
    return tuple(found)


def _written(entry: bank.ClueEntry) -> Iterator[Suggestion]:
    for place, clue in enumerate(entry.clues):
        opposite = clue.startswith(bank.OPPOSITE)
        strength = GOOD + 0.5 * 0.88**place
        yield Suggestion(clue.removeprefix(bank.OPPOSITE), round(strength, 3), opposite)


def _neighbours(word: str, letter: str) -> list[Suggestion]:
    """Return the everyday words nearest in meaning; for an unknown word, just the first ones."""
    words, vectors = _starting_with(letter)
    vector = meaning.vector(word)
    scores = np.zeros(len(words)) if vector is None else vectors @ vector
    ceiling = GOOD if bank.lookup(word) else 0.9
    best = np.argsort(-scores, kind="stable")[:60]
    return [Suggestion(words[i], _scaled(float(scores[i]), ceiling)) for i in best]


def _scaled(score: float, ceiling: float) -> float:
    """Keep what was only computed below what was written, where something was."""
    return round(min(max(score, 0), 0.99) * ceiling, 3)


@cache
def _starting_with(letter: str) -> tuple[list[str], meaning.Vectors]:
    rows = {w: meaning.row(w) for w, _ in SAYABLE.items() if w.startswith(letter)}
    known = {word: row for word, row in rows.items() if row is not None}
    return list(known), meaning.at(list(known.values()))


@cache
def _clued_by() -> dict[str, list[str]]:
    words = defaultdict(list)
    for entry in bank.clues().values():
        for clue in entry.clues[:10]:
            words[clue].append(entry.word)
    return words
