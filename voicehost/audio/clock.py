"""When each block of a stream happened."""

import math

_SETTLING = 0.3
_TOLERANCE = 0.05
_PATIENCE = 0.5


class Clock:
    """Times a stream by counting its samples, so that blocks join without gap or overlap.

    Each correction makes the echo seem to jump, so the count is trusted as long as it can be.
    A block is never seen early but often late: the count is moved back at once, and forward only
    when every block has been late for a while, which means that samples were lost.
    """

    def __init__(self) -> None:
        self._next = math.inf
        self._age = 0.0
        self._late: list[float] = []

    def stamp(self, seconds: float, seen: float) -> float:
        """Return when a block of that length began, given when it was seen to."""
        self._age += seconds
        lateness = seen - self._next
        if lateness < (0 if self._age < _SETTLING else -_TOLERANCE):
            self._next = seen
        self._late = [*self._late, lateness] if lateness > _TOLERANCE else []
        if len(self._late) * seconds > _PATIENCE:
            self._next += min(self._late)
            self._late = []
        began = self._next
        self._next += seconds
        return began
