"""What has gone to the loudspeaker lately, for comparing with what the microphone hears."""

import threading
from collections import deque

import numpy as np

from voicehost.audio.samples import HEARING_RATE, Block, Samples

_KEPT = 400
"""Blocks, enough for a microphone that has fallen behind."""
_PATIENCE = 0.5


class Played:
    def __init__(self) -> None:
        self._blocks: deque[Block] = deque(maxlen=_KEPT)
        self._until = 0.0
        self._coming = False
        self._changed = threading.Condition()

    def expect(self, *, more: bool) -> None:
        """While more is coming, a microphone that has run ahead waits for it."""
        with self._changed:
            self._coming = more
            self._changed.notify()

    def add(self, block: Block) -> None:
        with self._changed:
            self._blocks.append(block)
            self._until = block.end
            self._changed.notify()

    def during(self, heard: Block, tail: float) -> Samples | None:
        """Return what was played while a block was heard, or None if all ended `tail` before."""
        with self._changed:
            if not self._changed.wait_for(
                lambda: not self._coming or self._until >= heard.end, _PATIENCE
            ):
                self._coming = False  # The loudspeaker has stalled.
            if heard.at > self._until + tail:
                return None
            blocks = [each for each in self._blocks if each.end > heard.at and each.at < heard.end]
        far = np.zeros_like(heard.samples)
        for block in blocks:
            start = round((block.at - heard.at) * HEARING_RATE)
            part = block.samples[max(0, -start) : len(far) - start]
            far[max(0, start) :][: len(part)] = part
        return far
