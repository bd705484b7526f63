"""Keeping the voice of somebody who talks over the host."""

from collections import deque

from voicehost.audio.likeness import LONGEST_DELAY, STEP
from voicehost.audio.samples import Samples, power
from voicehost.audio.subtraction import Subtractor

# Levels are powers, and times are in frames.
_AUDIBLE = 1e-5
_LOUD = 1e-3
_SURPRISE = 5.0
_ALWAYS_LEFT = 0.004
"""The share of an echo that subtraction may leave, however well it has been doing."""
_PASSES = 0.03
_HARMFUL = 1.3
_USEFUL, _PROVEN = 0.5, 0.05
_RISE, _CREEP, _FALL, _PLUNGE = 1.4, 1.03, 0.93, 0.7
_DECAY = 0.8
_HANGOVER = 12
_USUAL_DELAYS = 16
_MOVED = 1.5 * STEP


class DoubleTalk:
    """WebRTC's canceller removes an echo reliably, but takes most of a short word with it.

    Subtraction harms no word, but leaves a murmur. So it is used only while what it leaves is
    far louder than that murmur has been, which means that somebody is speaking.
    """

    def __init__(self) -> None:
        self.jumped = False
        """The last frame showed that the echo is not where it was."""
        self._subtractor = Subtractor()
        self._played: deque[float] = deque(maxlen=round(LONGEST_DELAY / STEP))
        self._delay: float | None = None
        self._due = self._taken = self._heard = self._left = 0.0
        self._murmur = 1.0
        """What subtraction leaves, as a share of what was played."""
        self._open = self._person = 0

    def subtract(
        self, heard: Samples, played: Samples, cancelled: Samples, delay: float | None
    ) -> tuple[Samples, bool]:
        """Return a frame with the echo subtracted, and whether that is fit to be listened to."""
        # What gets past WebRTC's canceller is a person, whose voice would mislead the learning.
        passed = power(cancelled) > max(10 * _AUDIBLE, _PASSES * power(heard))
        self._person = _HANGOVER if passed else max(0, self._person - 1)
        rest = self._subtractor.subtract(heard, played, learn=not (self._person and self._open))
        self._heard += (power(heard) - self._heard) / 8
        self._left += (power(rest) - self._left) / 8
        self._taken = max(self._taken * _DECAY, power(heard - rest))
        self._follow(played, delay)
        if self._due < _AUDIBLE:
            return min(rest, heard, key=power), True
        self._weigh(min(power(rest), power(heard)))
        return rest, self._open > 0

    @property
    def proven(self) -> bool:
        """Whether subtraction has lately been leaving little."""
        return self._murmur < _PROVEN

    def skip(self, frames: float) -> None:
        """Frames have gone by unseen, because the host was quiet."""
        self._subtractor.skip(frames)
        self._open = self._person = 0

    def doubt(self) -> None:
        """What was let through was the host after all."""
        self._murmur, self._open = max(self._murmur, self._left / (self._due + _LOUD)), 0

    def _weigh(self, left: float) -> None:
        """Open for what is too loud to be the murmur, and keep track of the murmur."""
        murmur = self._murmur * self._due + _AUDIBLE
        surprising = left > _SURPRISE * (murmur + _ALWAYS_LEFT * self._taken)
        speaking = surprising or (self._person == _HANGOVER and self._murmur < _USEFUL)
        self._open = _HANGOVER if speaking else max(0, self._open - 1)
        if self._due > _LOUD:
            rise = _CREEP if self._open or self._person else _RISE
            fall = _PLUNGE if 20 * self._left < murmur else _FALL
            self._murmur = max(_AUDIBLE, self._murmur * (rise if left > murmur else fall))

    def _follow(self, played: Samples, delay: float | None) -> None:
        """Keep up with how loud an echo is due, and learn its path afresh if that has moved."""
        self._played.appendleft(power(played))
        lag = round((delay or 0) / STEP)
        due = list(self._played)[max(0, lag - 1) : _USUAL_DELAYS if delay is None else lag + 2]
        self._due = max([self._due * _DECAY, *due])
        moved = delay is not None and (self._delay is None or abs(delay - self._delay) > _MOVED)
        self.jumped = self._left > _HARMFUL * self._heard + 10 * _AUDIBLE
        if moved or self.jumped:
            self._subtractor.restart(delay if moved else None)
            self.doubt()
            self._delay, self._left = delay, self._heard
