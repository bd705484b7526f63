"""Whether what was heard while the host spoke came from a person, or from the host."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import Enum, auto

_SURVIVES = 0.006
"""The least share of a person's word that WebRTC's canceller lets through."""
_FAINTEST = 0.004
"""The least share of all that the microphone heard."""
_SHORTEST = 4
"""Frames."""


class Origin(Enum):
    HOST = auto()
    UNSURE = auto()
    PERSON = auto()


@dataclass(frozen=True)
class Evidence:
    """What became of one frame. The levels are powers."""

    at: float
    heard: float
    cancelled: float
    kept: float
    rescued: bool
    """What was kept came from subtraction."""
    own: bool
    """What was kept is very like what was played."""
    wary: bool
    """Subtraction has yet to prove itself, or has just failed."""


def judge(frames: Sequence[Evidence]) -> Origin:
    """A person is heard for more than a click, and through both ways of cancelling."""
    kept = sum(each.kept for each in frames)
    if (
        any(each.own for each in frames)
        or kept**2 <= _SHORTEST * sum(each.kept**2 for each in frames)
        or kept < _FAINTEST * sum(each.heard for each in frames)
        or sum(each.cancelled for each in frames) < _SURVIVES * kept
    ):
        return Origin.HOST
    rescued = sum(each.kept for each in frames if each.rescued)
    steady = not any(each.wary for each in frames)
    return Origin.PERSON if steady and rescued > kept / 2 else Origin.UNSURE
