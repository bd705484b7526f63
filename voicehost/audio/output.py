"""The loudspeaker and the earphones: each plays one clip at a time, and can be cut short."""

import itertools
import threading
import time
from collections import deque
from collections.abc import Callable
from dataclasses import dataclass

import numpy as np

from voicehost.audio.child import Pipe
from voicehost.audio.clock import Clock
from voicehost.audio.devices import BLOCK
from voicehost.audio.link import Link
from voicehost.audio.outlets import Outlet
from voicehost.audio.played import Played
from voicehost.audio.samples import HEARING_RATE, VOICE_RATE, Block, Samples, resampled, silence

_AT_THE_SOONEST = 0.03
"""Seconds from writing a block to its sounding. An echo must never seem to come first."""
_HEARTBEAT = 15
"""Blocks of silence between two signs of life."""


@dataclass(frozen=True)
class _Play:
    number: int
    samples: Samples


@dataclass(frozen=True)
class _Sounded:
    number: int
    """Which clip, or 0 for silence."""
    block: Block
    last: bool


class Playing:
    """A clip on its way out."""

    def __init__(self, number: int, began: Callable[[float], None]) -> None:
        self.number = number
        self.began: Callable[[float], None] | None = began
        self.over = threading.Event()
        self.whole = False


class Output(Link):
    def __init__(self, connect: Callable[[Pipe], Outlet]) -> None:
        self.played = Played()
        self._numbers = itertools.count(1)
        self._playing: Playing | None = None
        super().__init__(playback, connect)

    def play(self, samples: Samples, began: Callable[[float], None] = lambda _: None) -> Playing:
        """Start a clip in place of any other. `began` is told when its first sample sounds."""
        with self._lock:
            self._lost()
            self._playing = playing = Playing(next(self._numbers), began)
            if self._reported.is_set() and not self.status.fault and not self._closed.is_set():
                self.played.expect(more=True)
                self._child.send(_Play(playing.number, samples))
            else:
                playing.over.set()
        return playing

    def hush(self) -> None:
        self._child.send(_Play(0, silence(0, VOICE_RATE)))
        self._lost()

    def _take(self, message: object) -> None:
        assert isinstance(message, _Sounded)
        if message.number:
            self.played.add(message.block)
        playing = self._playing
        if playing and playing.number == message.number:
            if playing.began:
                playing.began(message.block.at)
                playing.began = None
            if message.last:
                playing.whole = True
                self._end(playing)

    def _lost(self) -> None:
        if playing := self._playing:
            self._end(playing)

    def _end(self, playing: Playing) -> None:
        self.played.expect(more=False)
        playing.over.set()


def playback(pipe: Pipe, connect: Callable[[Pipe], Outlet]) -> None:
    """Play until the stream fails.

    Silence is played too: it keeps wireless devices awake, so that they swallow no first word,
    and it keeps the echo's delay the same from line to line.
    """
    outlet = connect(pipe)
    quiet = (silence(BLOCK, outlet.rate), silence(0, HEARING_RATE))
    blocks: deque[tuple[Samples, Samples]] = deque()
    clock = Clock()
    number = 0
    for count in itertools.count():
        while pipe.waiting():
            order: _Play = pipe.receive()
            number = order.number
            for_device, copy = _cut(order.samples, outlet.rate), _cut(order.samples, HEARING_RATE)
            blocks = deque(zip(for_device, copy, strict=False))
        sounding = number if blocks else 0
        sound, echo = blocks.popleft() if blocks else quiet
        outlet.write(sound)
        at = clock.stamp(len(sound) / outlet.rate, time.monotonic() + _AT_THE_SOONEST)
        if sounding or count % _HEARTBEAT == 0:
            pipe.send(_Sounded(sounding, Block(echo, at), last=not blocks))


def _cut(samples: Samples, rate: int) -> list[Samples]:
    size = round(BLOCK * rate)
    samples = resampled(samples, VOICE_RATE, rate).clip(-1, 1)
    return list(np.pad(samples, (0, -len(samples) % size)).reshape(-1, size))
