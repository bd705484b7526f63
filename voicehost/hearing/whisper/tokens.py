"""Whisper's pieces of words: from text to tokens and back, and which kinds of token there are."""

import functools
import json
import re
from itertools import pairwise
from pathlib import Path

import numpy as np

Tokens = tuple[int, ...]

END = 50257
"""Ends a transcript. All the tokens below it are text."""
_EARLIER = 50361
_START = (50258, 50259, 50359, 50363)  # A new transcript, in English, as spoken, with no times.

_CHUNKS = re.compile(r"'(?:s|t|re|ve|m|ll|d)| ?[^\W\d_]+| ?\d+| ?[^\s\w]+|.")


def _byte_table() -> dict[int, int]:
    """The vocabulary file writes unprintable bytes as the characters from 256 up."""
    hidden = [byte for byte in range(256) if byte == 32 or not chr(byte).isprintable()]
    return dict(enumerate(hidden, 256))


class Pieces:
    def __init__(self, path: Path) -> None:
        vocabulary = json.loads(path.read_bytes())["model"]["vocab"]
        table = _byte_table()
        ordered = sorted(vocabulary, key=vocabulary.get)[:END]
        self._bytes: list[bytes] = [piece.translate(table).encode("latin-1") for piece in ordered]
        self._tokens = {piece: token for token, piece in enumerate(self._bytes)}
        self._merge = functools.lru_cache(4096)(self._merged)

        self.stops = np.append(self._like(r'[.!?,]+"?'), END)
        """What may follow the last word of a phrase."""
        self.spoken = np.append(self._like(r"(?:[^\W_]|[ .,!?'-])+", below="ɐ"), END)
        """All that belongs in English speech: no other scripts, and no notes such as [music]."""
        self.beginnings = self._like(r" [A-Za-z]+")
        self.continuations = self._like(r"-|[A-Za-z]+")

    def _like(self, pattern: str, below: str = "\x80") -> np.ndarray:
        matches = re.compile(pattern).fullmatch
        texts = (piece.decode(errors="replace") for piece in self._bytes)
        return np.array([n for n, text in enumerate(texts) if matches(text) and max(text) < below])

    def encode(self, text: str) -> Tokens:
        return tuple(token for chunk in _CHUNKS.findall(text) for token in self._merge(chunk))

    def _merged(self, chunk: str) -> Tokens:
        """Byte-pair encoding: keep joining the two neighbours that make the earliest token."""
        parts = [bytes([byte]) for byte in chunk.encode(errors="replace")]
        while len(parts) > 1:
            token, at = min(
                (self._tokens.get(a + b, END), at) for at, (a, b) in enumerate(pairwise(parts))
            )
            if token == END:
                break
            parts[at : at + 2] = [self._bytes[token]]
        return tuple(self._tokens[part] for part in parts)

    def begins_word(self, token: int) -> bool:
        return self._bytes[token].startswith(b" ")

    def decode(self, tokens: Tokens) -> str:
        return b"".join(self._bytes[t] for t in tokens if t < END).decode(errors="ignore")

    def prompt(self, earlier: str) -> Tokens:
        """Return the tokens that start a transcript as if `earlier` had just been said."""
        return (_EARLIER, *self.encode(f" {earlier}"), *_START) if earlier else _START
