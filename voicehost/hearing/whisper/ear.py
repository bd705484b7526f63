"""The questions that we put to one Whisper model about one sound.

All scores are log-probabilities.
"""

from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path

import numpy as np

from voicehost.audio.samples import HEARING_RATE, Samples, silence
from voicehost.hearing.whisper.encoder import Encoded, Encoder
from voicehost.hearing.whisper.features import mumble
from voicehost.hearing.whisper.runtime import session
from voicehost.hearing.whisper.tokens import END, Pieces, Tokens
from voicehost.hearing.whisper.tree import Tree

UNRELATED = ("clutch", "weighty", "brisk", "flask", "tidy", "grab")

_TOKENS_A_SECOND = 7
_BATCH = 32  # Paths to a tree, which bounds its memory.
_REMEMBERED = 20_000


def word_list(examples: Sequence[str] = UNRELATED) -> str:
    """Return a prompt after which Whisper expects a single word, not the start of a sentence."""
    return " ".join(f"{word}," for word in examples)


def total(scores: Iterable[float]) -> float:
    """Add probabilities that are given as logarithms."""
    return float(np.logaddexp.reduce(np.fromiter(scores, float)))


class Ear:
    """A loaded model, which remembers what it tends to say when it hears no words."""

    def __init__(self, folder: Path, pieces: Pieces, trust: float) -> None:
        self.pieces = pieces
        self.trust = trust
        """Its weight when the scores of two models are averaged."""
        self.decoder = session(folder / "decoder.onnx")
        self._encoder = Encoder(folder)
        self._wordless = [*map(self._encoder.encode, (silence(1, HEARING_RATE), mumble()))]
        self._habits: dict[tuple[str, Tokens], float] = {}

    def listen(self, samples: Samples) -> "Impression":
        return Impression(self, self._encoder.encode(samples), len(samples) / HEARING_RATE)

    def habits(self, phrases: Mapping[str, Sequence[Tokens]], prompt: str) -> dict[str, float]:
        """Score each phrase on wordless sounds. Only what it gains over that is evidence."""
        if len(self._habits) > _REMEMBERED:
            self._habits.clear()
        paths = {path for paths in phrases.values() for path in paths}
        new = sorted(path for path in paths if (prompt, path) not in self._habits)
        for start in range(0, len(new), _BATCH):
            batch = new[start : start + _BATCH]
            scores = [Impression(self, it, 0, prompt).wholes(batch) for it in self._wordless]
            for path, score in zip(batch, np.mean(scores, axis=0), strict=True):
                self._habits[prompt, path] = float(score)
        return {
            text: total(self._habits[prompt, path] for path in paths)
            for text, paths in phrases.items()
        }


class Impression:
    """One sound, as one model hears it after one prompt."""

    def __init__(self, ear: Ear, sound: Encoded, seconds: float, prompt: str = "") -> None:
        self.ear, self.pieces, self.seconds, self.prompt = ear, ear.pieces, seconds, prompt
        self.tree = Tree(ear.decoder, sound, ear.pieces.prompt(prompt))
        self._sound = sound
        self._primed: dict[str, Impression] = {}

    def after(self, prompt: str) -> "Impression":
        """Return the same sound, heard as if it followed these words."""
        if prompt == self.prompt:
            return self
        if prompt not in self._primed:
            self._primed[prompt] = Impression(self.ear, self._sound, self.seconds, prompt)
        return self._primed[prompt]

    def foresee(self, starts: Iterable[str]) -> None:
        """Decode likely starts in one pass, which a transcript would take a token at a time."""
        self.tree.grow(self.pieces.encode(f" {start}") for start in starts)

    def ending(self, path: Tokens) -> float:
        """Score a stop just after these tokens."""
        return total(self.tree.after(path)[self.pieces.stops])

    def whole(self, path: Tokens) -> float:
        return self.ending(path) + self.tree.score(path)

    def finalities(self, paths: Sequence[Tokens]) -> list[float]:
        """Score that nothing follows the stop, unless it is the same again: "No. Much colder"."""
        stops = self.pieces.stops
        closed = [(*path, int(stops[self.tree.after(path)[stops].argmax()])) for path in paths]
        self.tree.grow(path for path in closed if path[-1] != END)
        return [
            0.0 if path[-1] == END else total(self.tree.after(path)[[END, path[0]]])
            for path in closed
        ]

    def wholes(self, paths: Sequence[Tokens]) -> list[float]:
        self.tree.grow(paths)
        return [self.whole(path) for path in paths]

    def weigh(self, phrases: Mapping[str, Iterable[Tokens]]) -> dict[str, float]:
        """Score each phrase, over its spellings, as all that was said."""
        self.tree.grow(path for paths in phrases.values() for path in paths)
        return {text: total(map(self.whole, paths)) for text, paths in phrases.items()}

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


def average(
    sounds: Sequence[Impression], scores: Sequence[Mapping[str, float]]
) -> dict[str, float]:
    """Join the scores that several impressions gave to the same phrases."""
    trust = [sound.ear.trust for sound in sounds]
    return {
        text: sum(weight * it[text] for weight, it in zip(trust, scores, strict=True)) / sum(trust)
        for text in scores[0]
    }


def _without_loop(path: Tokens) -> Tokens:
    """In a short window Whisper may say the same thing for ever. Keep only the first time."""
    for length in range(1, len(path) // 2 + 1):
        times = 6 if length == 1 else 3 if length < 4 else 2
        if path[-length * times :] == path[-length:] * times:
            return path[: -length * (times - 1)]
    return path
