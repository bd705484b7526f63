"""Keeping the voice of somebody who talks over the host."""

from collections import deque

from voicehost.audio.likeness import STEP
from voicehost.audio.samples import Samples, power
from voicehost.audio.subtraction import Subtractor

_AUDIBLE = 1e-5
"""Power, like the other levels here. This is 50 dB below full scale."""
_SURPRISE = 5.0
_RISE, _FALL = 1.4, 0.93
_HANGOVER = 12
_DECAY = 0.8
_MOVED = 1.5 * STEP


class DoubleTalk:
    """WebRTC's canceller removes an echo reliably, but takes most of a short word with it.

    Subtraction harms no word, but leaves a murmur. So it is used only while what it leaves is
    far louder than that murmur has been, which means that somebody is speaking.
    """

    def __init__(self) -> None:
        self._subtractor = Subtractor()
        self._powers: deque[float] = deque(maxlen=64)
        self._delay: float | None = None
        self._echo = self._heard = self._left = 0.0
        self._murmur = 1.0
        """What subtraction leaves, as a share of what was played."""
        self._open = 0

    def doubt(self) -> None:
        """What was let through was the host after all."""
        self._murmur, self._open = max(self._murmur, self._left / (self._echo + _AUDIBLE)), 0

    def rescue(self, heard: Samples, played: Samples, delay: float | None) -> Samples | None:
        """Return a frame with the echo subtracted, if somebody is speaking in it."""
        rest = self._subtractor.subtract(heard, played)
        left = power(rest)
        self._heard += (power(heard) - self._heard) / 8
        self._left += (left - self._left) / 8
        self._follow(played, delay)
        expected = self._murmur * self._echo + _AUDIBLE
        speaking = left > _SURPRISE * expected and self._echo > _AUDIBLE
        self._open = _HANGOVER if speaking else max(0, self._open - 1)
        if self._echo > 100 * _AUDIBLE:
            rise = _RISE**0.1 if self._open else _RISE
            self._murmur = max(1e-4, self._murmur * (rise if left > expected else _FALL))
        return rest if self._open or self._echo < _AUDIBLE else None

    def _follow(self, played: Samples, delay: float | None) -> None:
        self._powers.appendleft(power(played))
        lag = round((delay or 0) / STEP)
        due = list(self._powers)[max(0, lag - 1) : 16 if delay is None else lag + 2]
        self._echo = max(self._echo * _DECAY, *due, 0)
        moved = delay is not None and (self._delay is None or abs(delay - self._delay) > _MOVED)
        harmful = self._left > 1.3 * self._heard + 10 * _AUDIBLE
        if moved or harmful:
            self._subtractor.restart(None if harmful and not moved else delay)
            self.doubt()
            self._delay, self._left = delay, self._heard
