"""Keeping a device's process alive."""

import contextlib
import functools
import threading
from collections.abc import Callable

from voicehost.audio.child import Child, Gone
from voicehost.audio.devices import Fault, Status

_STARTING = 10.0
_SEARCHING = 4.0
_STALLED = 2.0
_REST = 0.3


class Link:
    """A device in a process of its own, which is started afresh whenever it dies or stalls."""

    def __init__(self, job: Callable[..., None], *arguments: object) -> None:
        self.status = Status(Fault.MISSING)
        self._spawn = functools.partial(Child, job, *arguments)
        self._child = self._spawn()
        self._watcher: Callable[[Status], None] = lambda _: None
        self._lock = threading.RLock()
        self._reported = threading.Event()
        self._closed = threading.Event()
        threading.Thread(target=self._supervise, daemon=True).start()

    def settled_status(self) -> Status:
        """Wait for the outcome, if the device is just being opened."""
        self._reported.wait(_STARTING)
        return self.status

    def watch(self, watcher: Callable[[Status], None]) -> None:
        """Have the status told now, and again whenever it changes."""
        with self._lock:
            self._watcher = watcher
            watcher(self.status)

    def close(self) -> None:
        with self._lock:
            self._closed.set()
            self._child.kill()

    def _take(self, message: object) -> None:
        """Deal with anything from the process but its status."""

    def _lost(self) -> None:
        """The process has gone, and another is about to be tried."""

    def _supervise(self) -> None:
        failures = 0
        while True:
            failures = 0 if self._follow(self._child) else failures + 1
            with self._lock:
                self._child.kill()
                self._reported.clear()
                self._lost()
            if failures:  # A stream that only hiccuped comes back without a word.
                self._report(Status(Fault.MISSING))
            self._closed.wait(_REST * min(failures + 1, 5))
            with self._lock, contextlib.suppress(OSError):
                if self._closed.is_set():
                    self._reported.set()
                    return
                self._child = self._spawn()

    def _follow(self, child: Child) -> bool:
        """Pass on what a process says until it stops, and return whether sound ever flowed."""
        patience = _STARTING
        flowed = False
        with contextlib.suppress(Gone):
            while True:
                message = child.receive(patience)
                if isinstance(message, Status):
                    self._report(message)
                else:
                    flowed = True
                    self._take(message)
                patience = _STALLED if flowed else _SEARCHING
        return flowed

    def _report(self, status: Status) -> None:
        with self._lock:
            changed, self.status = status.fault != self.status.fault, status
            self._reported.set()
            if changed and not self._closed.is_set():
                self._watcher(status)
