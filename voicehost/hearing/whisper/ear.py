"""The questions that we put to one Whisper model about one sound."""

from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path

import numpy as np

from voicehost.audio.samples import HEARING_RATE, Samples, silence
from voicehost.hearing.whisper.network import Network, Tree
from voicehost.hearing.whisper.tokens import END, Pieces, Tokens

# Whisper was trained on 30 s. A shorter window is as good and far quicker, if silence ends it.
_WINDOWS = (5, 7, 10, 15, 20, 30)
_MARGIN = 0.5

_PROMPT = "Table. Green. Window. Horse. Jump."
"""Unrelated words, which make Whisper expect short, plain English."""

_TOKENS_A_SECOND = 7
_BEAM = 12.0  # A phrase that has fallen this far behind the best is dropped.
_DEPTHS = (1, 2, 4)
_REMEMBERED = 20_000


def total(scores: Iterable[float]) -> float:
    """Add probabilities that are given as logarithms."""
    return float(np.logaddexp.reduce(np.fromiter(scores, float)))


class Ear:
    """A loaded model, which remembers what it says to silence."""

    def __init__(self, folder: Path, pieces: Pieces) -> None:
        self.pieces = pieces
        self._network = Network(folder)
        self._prompt = pieces.prompt(_PROMPT)
        self._silence = self._network.encode(silence(1, HEARING_RATE), _WINDOWS[0])
        self._habits: dict[Tokens, float] = {}

    def listen(self, samples: Samples) -> "Impression":
        seconds = len(samples) / HEARING_RATE
        window = next((it for it in _WINDOWS if it >= seconds + _MARGIN), _WINDOWS[-1])
        sound = self._network.encode(samples, window)
        return Impression(self, Tree(self._network, sound, self._prompt), seconds)

    def habits(self, phrases: Mapping[str, Sequence[Tokens]]) -> dict[str, float]:
        """Return how readily the model says each phrase when it hears nothing at all."""
        if len(self._habits) > _REMEMBERED:
            self._habits.clear()
        if new := {path for paths in phrases.values() for path in paths} - self._habits.keys():
            nothing = Impression(self, Tree(self._network, self._silence, self._prompt), 0)
            nothing.tree.grow(new)
            self._habits |= {path: nothing.whole(path) for path in new}
        return {text: total(self._habits[it] for it in paths) for text, paths in phrases.items()}


class Impression:
    """One sound, as one model hears it. All scores are log-probabilities."""

    def __init__(self, ear: Ear, tree: Tree, seconds: float) -> None:
        self.ear, self.tree, self.pieces, self.seconds = ear, tree, ear.pieces, seconds

    def ending(self, path: Tokens) -> float:
        """Score a stop just after these tokens."""
        return total(self.tree.after(path)[self.pieces.stops])

    def whole(self, path: Tokens) -> float:
        return self.ending(path) + self.tree.score(path)

    def transcribe(self, start: Tokens = ()) -> Tokens:
        """Go on from `start` with the likeliest token each time."""
        path, spoken = start, self.pieces.spoken
        while len(path) < 8 + _TOKENS_A_SECOND * self.seconds:
            token = int(spoken[self.tree.after(path)[spoken].argmax()])
            if token == END:
                break
            path += (token,)
            if (once := _without_loop(path)) != path:
                return once
        return path

    def plausible(self, paths: Iterable[Tokens]) -> list[Tokens]:
        """Decode phrases side by side, and return those that did not fall far behind."""
        alive = list(paths)
        for depth in _DEPTHS:
            self.tree.grow(path[:depth][:-1] for path in alive)
            scores = [self.tree.score(path[:depth]) for path in alive]
            bar = max(max(scores, default=0) - _BEAM, -_BEAM - 4 * depth)
            alive = [path for path, score in zip(alive, scores, strict=True) if score > bar]
        self.tree.grow(alive)
        return alive


def _without_loop(path: Tokens) -> Tokens:
    """In a short window Whisper may say the same thing for ever. Keep only the first time."""
    for length in range(1, len(path) // 2 + 1):
        times = 6 if length == 1 else 3 if length < 4 else 2
        if path[-length * times :] == path[-length:] * times:
            return path[: -length * (times - 1)]
    return path
