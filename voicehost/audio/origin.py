"""Whether what was heard while the host spoke came from a person, or from the host."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import Enum, auto

# Shares of what was kept that WebRTC's canceller lets through, too.
_A_TRACE = 0.006
_PLENTY = 0.05
# Shares of what the microphone heard that were kept.
_FAINT = 0.004
_STRONG = 0.25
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
    trusted: bool
    """No echo was due, or subtraction had been leaving none."""
    own: bool
    """What was kept is very like what was played."""
    wary: bool
    """The echo has just leaked, or jumped."""


def judge(frames: Sequence[Evidence]) -> Origin:
    """A person is heard for more than a click, and through both ways of cancelling."""
    heard = sum(each.heard for each in frames)
    cancelled = sum(each.cancelled for each in frames)
    kept = sum(each.kept for each in frames)
    click = kept**2 <= _SHORTEST * sum(each.kept**2 for each in frames)
    if click or kept < _FAINT * heard or cancelled < _A_TRACE * kept or any(e.own for e in frames):
        return Origin.HOST
    trusted = sum(each.kept for each in frames if each.trusted)
    if trusted > kept / 2 and cancelled > _PLENTY * kept and not any(e.wary for e in frames):
        return Origin.PERSON
    return Origin.UNSURE if kept > _STRONG * heard else Origin.HOST
