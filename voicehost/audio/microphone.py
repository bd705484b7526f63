"""The microphone, as blocks of timed samples at the hearing's rate."""

import time
from collections.abc import Callable
from typing import Any

from voicehost.audio import desktop, devices
from voicehost.audio.child import Pipe
from voicehost.audio.clock import Clock
from voicehost.audio.link import Link
from voicehost.audio.samples import HEARING_RATE, Block, Resampler, mono


class Microphone(Link):
    def __init__(self, name: str | None) -> None:
        self.deliver: Callable[[Block], None] = lambda _: None
        """Gets every block, on the link's own thread."""
        super().__init__(capture, name)

    def _take(self, message: object) -> None:
        assert isinstance(message, Block)
        self.deliver(message)


def capture(pipe: Pipe, name: str | None) -> None:
    """Send what the microphone hears until its stream fails."""

    def attempt() -> tuple[devices.Device, Any]:
        device = devices.find(name, "input")
        return device, devices.open_stream(device, "input")

    device, stream = devices.when_there(pipe, attempt)
    desktop.report(pipe, device, "input")
    resample = Resampler(device.rate, HEARING_RATE, quick=True)
    clock = Clock()
    while True:
        frames, _overflowed = stream.read(stream.blocksize)
        samples = resample(mono(frames))
        if seconds := len(samples) / HEARING_RATE:
            pipe.send(Block(samples, clock.stamp(seconds, time.monotonic() - seconds)))
