"""How good the evidence must be to ask back, to accept, and to do without a second opinion.

The values were tuned on the "tune" half of benchmarks/hearing.py. Scores are log-probabilities.
"""

from dataclasses import dataclass
from enum import IntEnum
from math import inf

from voicehost.messages import Certainty


class Grade(IntEnum):
    IGNORE = 0
    CONFIRM = 1
    ACCEPT = 2
    SETTLED = 3
    """Accepted, with no need of a second opinion."""

    @property
    def certainty(self) -> Certainty:
        return Certainty[min(self, Grade.ACCEPT).name]


@dataclass(frozen=True)
class Bars:
    """What a measure must reach for each grade."""

    confirm: float
    accept: float
    settle: float
    caution: float
    """Added to the last two when a wrong try would end the round."""

    def grade(self, value: float, careful: bool) -> Grade:
        extra = self.caution * careful
        bars = (self.confirm, self.accept + extra, self.settle + extra)
        return Grade(sum(value >= bar for bar in bars))


# An option
MERIT = Bars(-0.5, 2.3, 4.5, caution=0.7)
LEAD = Bars(-inf, 1.2, 4.0, caution=1.0)
AGREEMENT = Bars(-inf, -5.5, -2.5, caution=0.0)
"""Its score, less that of the transcript."""
STRAY = 1.5
"""Stray sounds often reach this merit for one of many phrases."""
REMOTE = 5.0
"""Even a single word is taken for a stray if it scores this far below the transcript."""
NEAR = -3.0
"""From this merit, the larger model may yet find the option."""
VARIANT = 3.0
"""A clear transcript that the dialogue knows wins if it scores this much better."""
CONTRADICTED = 5.0
"""And one that the dialogue doesn't know, if it scores this much better."""

# An open word
WORD_CHANCE = Bars(-inf, 0.62, 0.85, caution=0.1)
WORD_SCORE = Bars(-inf, -4.0, -1.0, caution=0.5)
CARRIER = Bars(-5.0, -3.0, -1.0, caution=0.5)
"""The score of a carrier that had to be put into the transcript."""
OVERCONFIDENCE = 0.18
"""In noise, Whisper's chance for a word is this much too high."""
NO_WORD = -7.0

# A transcript
CLARITY = Bars(-1.6, -0.9, -0.4, caution=0.1)
CLEAR = -0.35
UNCLEAR = -0.8
