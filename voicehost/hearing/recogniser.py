"""What every recogniser takes and gives."""

from dataclasses import dataclass
from typing import Protocol

from voicehost.audio.samples import Samples
from voicehost.messages import Certainty, Expect, Fit


@dataclass(frozen=True)
class Reading:
    """What some sound says, in words that the dialogue parses like a typed line."""

    text: str = ""
    """Empty for noise."""
    certainty: Certainty = Certainty.IGNORE
    fit: Fit = Fit.NONE
    others: tuple[str, ...] = ()
    """Runners-up for an opening's word, likeliest first."""
    unfinished: bool = False
    """It would do as it is, but more may well follow, as in a list of names."""


class Recogniser(Protocol):
    def recognise(self, samples: Samples, expect: Expect) -> Reading:
        """Decide what was said in up to 30 seconds of sound."""
