"""When each block of a stream happened."""

_TOLERANCE = 0.03
_PATIENCE = 0.5


class Clock:
    """Times a stream by counting its samples, so that blocks join without gap or overlap.

    A block is never seen early but often late, so the count is moved back at once, and forward
    only when every block has been late for a while: then samples were lost.
    """

    def __init__(self) -> None:
        self._next = float("inf")
        self._late: list[float] = []

    def stamp(self, seconds: float, seen: float) -> float:
        """Return when a block of that length began, given when it was seen to."""
        lateness = seen - self._next
        if lateness < -_TOLERANCE:
            self._next = seen
        self._late = [*self._late, lateness] if lateness > _TOLERANCE else []
        if len(self._late) * seconds > _PATIENCE:
            self._next += min(self._late)
            self._late = []
        began = self._next
        self._next += seconds
        return began
