"""Taking the host's own voice out of what the microphone hears."""

import math
from collections import deque
from dataclasses import dataclass, replace

import numpy as np
from pywebrtc_audio import EchoCanceller

from voicehost.audio.doubletalk import DoubleTalk
from voicehost.audio.likeness import FRAME, LONGEST_DELAY, STEP, Likeness
from voicehost.audio.origin import Evidence, Origin, judge
from voicehost.audio.played import Played
from voicehost.audio.samples import HEARING_RATE, Block, Samples, joined, power, silence

_RINGING = 0.3
"""Seconds for which a room goes on sounding."""
_REACH = 0.55
"""The longest delay that WebRTC's canceller can find."""
_REMEMBERED = 40.0
_WARY = 2.0
_RUN_UP = 7

# Likenesses to the host's own sound.
_UNLIKE = 0.12
_ALIKE = 0.28
_ITSELF = 0.6
_BY_CHANCE = 0.35
"""How much more alike two voices can seem at first, when there is little to go on."""
_SETTLING = 2.0


@dataclass(frozen=True)
class Cleaned:
    block: Block
    over_host: bool


@dataclass(frozen=True)
class _Frame:
    kept: Samples
    subtracted: Samples
    rescued: bool
    echoing: bool


class Canceller:
    """Cleans the microphone's blocks, and checks its own work.

    If what is left still resembles the host's voice, cancelling has failed, as it does with a
    loudspeaker that is far behind. Until it works again, the host listens between its sentences.
    """

    def __init__(self, played: Played) -> None:
        self.failing = False
        self._played = played
        self._webrtc = EchoCanceller(HEARING_RATE)
        self._double_talk = DoubleTalk()
        self._spare = silence(0, HEARING_RATE)
        self._echo, self._leak, self._slip = Likeness(4), Likeness(4), Likeness(0.6)
        self._sounded: deque[float] = deque(maxlen=round((LONGEST_DELAY + _RINGING) / STEP))
        self._practice = self._wary_until = 0.0
        self._skipped = 0
        self._held: deque[_Frame] = deque()
        self._evidence: deque[Evidence] = deque(maxlen=round(_REMEMBERED / STEP))

    def clean(self, block: Block) -> Cleaned:
        """While the host is quiet, sound passes untouched. Otherwise some may be held back."""
        block = self._whole_frames(block)
        began = block.at - len(self._held) * STEP
        far = self._played.during(block, tail=LONGEST_DELAY + _RINGING)
        if far is None:
            self._skipped += len(block.samples) // FRAME
            ready = [*(frame.kept for frame in self._held), block.samples]
            self._held.clear()
            return Cleaned(Block(joined(ready), began), over_host=False)
        if self._skipped:
            self._double_talk.skip(self._skipped)
            self._skipped = 0
        pairs = zip(block.samples.reshape(-1, FRAME), far.reshape(-1, FRAME), strict=True)
        frames = [
            frame
            for place, (near, played) in enumerate(pairs)
            for frame in self._release(self._frame(near, played, block.at + place * STEP))
        ]
        samples = joined([frame.kept for frame in frames])
        return Cleaned(Block(samples, began), any(frame.echoing for frame in frames))

    def origin(self, began: float, ended: float) -> Origin:
        """Judge who made the cleaned sound of that time. Any thread may call."""
        return judge([each for each in self._evidence.copy() if began - 0.1 <= each.at <= ended])

    def _release(self, frame: _Frame) -> list[_Frame]:
        """Hold doubtful frames a moment: a word's quiet start is known only from what follows."""
        if frame.rescued:
            ready = [*(replace(each, kept=each.subtracted) for each in self._held), frame]
            self._held.clear()
            return ready
        self._held.append(frame)
        return [self._held.popleft()] if len(self._held) > _RUN_UP else []

    def _frame(self, near: Samples, far: Samples, at: float) -> _Frame:
        if far.any():
            self._sounded.append(at)
            self._practice += STEP
        cancelled: Samples = self._webrtc.process(near, far)
        delay = self._assess(near, cancelled, far)
        sent = at - (delay or 0)
        echoing = any(sent - _RINGING <= each <= sent + 2 * STEP for each in self._sounded)
        subtracted, rescued = self._double_talk.subtract(near, far, cancelled, delay)
        if self.failing:
            cancelled = subtracted = np.zeros_like(near) if echoing else near
            rescued = not echoing
        kept = subtracted if rescued else cancelled
        self._slip.add(kept, far)
        own = echoing and self._slip.value > _ITSELF
        if own:
            self._double_talk.doubt()
        if own or self._double_talk.jumped:
            self._wary_until = at + _WARY
        proven = self._double_talk.proven and self._practice > _SETTLING
        trusted = not echoing or (rescued and proven)
        powers = power(near), power(cancelled), power(kept)
        self._evidence.append(Evidence(at, *powers, trusted, own, at < self._wary_until))
        return _Frame(kept, subtracted, rescued, echoing)

    def _assess(self, near: Samples, cancelled: Samples, far: Samples) -> float | None:
        """Judge whether cancelling works, and return the echo's delay if there is an echo."""
        self._echo.add(near, far)
        self._leak.add(cancelled, far)
        alike = _ALIKE + _BY_CHANCE * math.exp(-self._practice / _SETTLING)
        delay = self._echo.delay if self._echo.value > alike else None
        leaks = self._leak.value > (_UNLIKE if self.failing else alike)
        self.failing = leaks or (delay or 0) > _REACH
        return delay

    def _whole_frames(self, block: Block) -> Block:
        at = block.at - len(self._spare) / HEARING_RATE
        samples = joined([self._spare, block.samples])
        whole, self._spare = np.split(samples, [len(samples) // FRAME * FRAME])
        return Block(whole, at)
