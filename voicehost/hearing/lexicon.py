"""How likely a word is to be a clue or a guess, before any sound is heard."""

import math
from bisect import bisect_left
from collections.abc import Sequence

from voicehost.hearing.grammar import words

_FLAT = 1500  # The commonest words are no likelier as clues than those around this rank.
_UNKNOWN = -6.5
_LEANING = (2.5, 2.5, 1.0)  # For the likeliest first letter, the next, and all the rest listed.

_SMALL_WORDS = frozenset(
    words(
        "a an the and or but if of to in at by as for from with than that this these those is are "
        "was were be been am has have had do does did i you he she it we they me him her us them "
        "my your his its our their what who which how so not no yes yeah oh ah um uh hmm okay ok "
        "hey hi bye thanks huh ha"
    )
)
_SMALL = -2.0


class Lexicon:
    """All scores are log-odds against an everyday word."""

    def __init__(self, known: Sequence[str]) -> None:
        """Take words in lower case, commonest first."""
        self._ranks = {word: rank for rank, word in enumerate(known)}
        self._sorted = sorted(known)

    def __contains__(self, word: str) -> bool:
        return word in self._ranks

    def begins(self, start: str) -> bool:
        """Tell whether some word starts like this."""
        at = bisect_left(self._sorted, start)
        return at < len(self._sorted) and self._sorted[at].startswith(start)

    def odds(self, word: str) -> float:
        if word in _SMALL_WORDS:
            return _SMALL
        if word in self._ranks:
            return -math.log1p(self._ranks[word] / _FLAT)
        return _UNKNOWN


def leaning(word: str, letters: str) -> float:
    """Return the small bonus for starting with a likely letter."""
    place = letters.find(word[:1]) if word else -1
    return 0.0 if place < 0 else _LEANING[min(place, len(_LEANING) - 1)]
