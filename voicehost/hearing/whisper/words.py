"""Hears any word: a beam search proposes candidates, and the lexicon helps to rank them."""

from collections import defaultdict
from collections.abc import Iterable, Mapping

import numpy as np

from voicehost.hearing.lexicon import Lexicon, leaning
from voicehost.hearing.whisper.ear import Impression, total
from voicehost.hearing.whisper.tokens import Tokens

_WIDTH = 12
_BRANCHES = 24
_LONGEST = 5  # Tokens.
_BEAM = 8.0
_STRANGE = 4.0  # Set against a beginning that no known word has.

Candidates = dict[str, set[Tokens]]
"""Words in lower case, with the ways of writing each that seem possible."""


def propose(sound: Impression, head: Tokens, lexicon: Lexicon, letters: str) -> Candidates:
    """Find the words that could follow `head`."""
    found: Candidates = defaultdict(set)
    beam: dict[Tokens, float] = {(): 0.0}
    best = -np.inf
    for _ in range(_LONGEST):
        steps = _steps(sound, head, beam)
        texts = {path: sound.pieces.decode(path).strip().lower() for path in steps}
        promise = {
            path: steps[path] + leaning(text, letters) - _STRANGE * (not lexicon.begins(text))
            for path, text in texts.items()
        }
        bar = max([best, *promise.values()]) - _BEAM
        kept = sorted(promise, key=promise.__getitem__, reverse=True)[:_WIDTH]
        beam = {path: steps[path] for path in kept if promise[path] > bar}
        sound.tree.grow(head + path for path in beam)
        for path in beam:
            if (word := texts[path])[-1].isalpha():
                found[word].add(path)
                best = max(best, beam[path] + sound.ending(head + path) + lexicon.odds(word))
    return found


def _steps(sound: Impression, head: Tokens, beam: Mapping[Tokens, float]) -> dict[Tokens, float]:
    steps = {}
    for path, score in beam.items():
        allowed = sound.pieces.continuations if path else sound.pieces.beginnings
        odds = sound.tree.after(head + path)[allowed]
        for place in np.argpartition(odds, -_BRANCHES)[-_BRANCHES:]:
            steps[(*path, int(allowed[place]))] = score + float(odds[place])
    return steps


def weigh(
    sound: Impression, head: Tokens, words: Mapping[str, Iterable[Tokens]]
) -> dict[str, float]:
    """Score each word as what follows `head` and ends the phrase."""
    sound.tree.grow(head + path for paths in words.values() for path in paths)
    start = sound.tree.score(head)
    return {
        word: total(sound.whole(head + path) for path in paths) - start
        for word, paths in words.items()
    }
