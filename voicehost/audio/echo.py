"""Taking the host's own voice out of what the microphone hears."""

import threading
from collections import deque
from dataclasses import dataclass

import numpy as np
from pywebrtc_audio import EchoCanceller

from voicehost.audio.samples import HEARING_RATE, Block, Samples, silence

_FRAME = HEARING_RATE // 100
_TAIL = 0.6
"""Seconds for which the host may still be heard after its last sample has left."""
_KEPT = 100
_STRAGGLER = 0.05


class Played:
    """What has gone to the loudspeaker lately."""

    def __init__(self) -> None:
        self._blocks: deque[Block] = deque(maxlen=_KEPT)
        self._until = 0.0
        self._grown = threading.Condition()

    def add(self, block: Block) -> None:
        with self._grown:
            self._blocks.append(block)
            self._until = block.end
            self._grown.notify()

    def during(self, heard: Block) -> Samples | None:
        """Return what was played while a block was heard, or None if the host was long quiet."""
        with self._grown:
            if heard.at > self._until + _TAIL:
                return None
            if heard.at <= self._until:  # The rest may be on its way.
                self._grown.wait_for(lambda: self._until >= heard.end, _STRAGGLER)
            blocks = [each for each in self._blocks if each.end > heard.at and each.at < heard.end]
        far = np.zeros_like(heard.samples)
        for block in blocks:
            start = round((block.at - heard.at) * HEARING_RATE)
            part = block.samples[max(0, -start) : len(far) - start]
            far[max(0, start) :][: len(part)] = part
        return far


@dataclass(frozen=True)
class Cleaned:
    block: Block
    over_host: bool


class Canceller:
    """Cleans the microphone's blocks. While the host is quiet they pass untouched."""

    def __init__(self, played: Played) -> None:
        self._played = played
        self._webrtc = EchoCanceller(HEARING_RATE)
        self._left_over = silence(0, HEARING_RATE)

    def clean(self, block: Block) -> Cleaned:
        block = self._whole_frames(block)
        far = self._played.during(block)
        if far is None or not len(far):
            return Cleaned(block, over_host=False)
        return Cleaned(Block(self._webrtc.process(block.samples, far), block.at), over_host=True)

    def _whole_frames(self, block: Block) -> Block:
        at = block.at - len(self._left_over) / HEARING_RATE
        samples = np.concatenate([self._left_over, block.samples])
        whole, self._left_over = np.split(samples, [len(samples) // _FRAME * _FRAME])
        return Block(whole, at)
