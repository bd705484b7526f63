"""A voice that survives its engine."""

import contextlib
import functools
import importlib.util
import sys
import threading
import time
from collections.abc import Callable

from voicehost import downloads
from voicehost.audio.child import Child, Gone
from voicehost.audio.samples import Samples
from voicehost.errors import HostError, UsageError
from voicehost.voice import engines
from voicehost.voice.engines import Request

_REMEMBERED = 64
_STARTING = 20.0
_REST = 3.0


class VoiceError(HostError):
    def __init__(self) -> None:
        cure = (
            "Install espeak-ng, for example with: sudo apt install espeak-ng."
            if sys.platform == "linux"
            else "Check the speech settings of this computer."
        )
        super().__init__(f"My voice isn't working. {cure}")


class Voice:
    """Turns a sentence into samples. An engine that hangs or dies is replaced, and asked again."""

    def __init__(self, spawn: Callable[[], Child], patience: float) -> None:
        self._spawn = spawn
        self._patience = patience
        self._child = spawn()
        self._ready = False
        self._closed = False
        self.working = True
        """Whether the engine answered when it was last asked."""
        self._resting_until = 0.0
        self._lock = threading.Lock()
        self._remembered = functools.lru_cache(_REMEMBERED)(self._render)

    def render(self, request: Request) -> Samples:
        """Block until the samples are made. Any thread may call."""
        with self._lock:
            return self._remembered(request)

    def close(self) -> None:
        self._closed = True
        self._child.kill()

    def _render(self, request: Request) -> Samples:
        if time.monotonic() < self._resting_until:
            raise VoiceError
        for patience in (self._patience, self._patience * 4):  # The machine may only be slow.
            with contextlib.suppress(Gone):
                samples = self._ask(request, patience)
                self.working = True
                return samples
            self._child.kill()
            if self._closed:
                break
            self._child, self._ready = self._spawn(), False
        self.working = False
        self._resting_until = time.monotonic() + _REST
        raise VoiceError

    def _ask(self, request: Request, patience: float) -> Samples:
        if not self._ready:
            self._child.receive(_STARTING)
            self._ready = True
        self._child.send(request)
        samples: Samples = self._child.receive(patience)
        return samples


def start(choice: str, progress: downloads.Progress) -> Voice:
    """Start "system" or "piper", fetching Piper's model if it is missing or damaged."""
    if choice == "system":
        return Voice(lambda: Child(engines.system), patience=2.0)
    if importlib.util.find_spec("piper") is None:
        raise UsageError(
            f"Piper isn't installed. Add it with: {sys.executable} -m pip install piper-tts"
        )
    folder = downloads.ensure("piper", progress)
    return Voice(lambda: Child(engines.piper, folder), patience=4.0)
