"""Telling a dead microphone from a quiet room."""

from voicehost.audio.samples import Block

_NEVER_HEARD = 25.0
_ALIVE = 30.0
_GONE_QUIET = 8.0
_MENDED = 4.0


class Stillness:
    """Watches for exact zeros, which a switch or a missing permission gives and a room does not.

    Some microphones gate their noise, and are exactly silent whenever nobody speaks. So zeros
    count only if there has never been anything else, or if there used to be an unbroken hiss.
    """

    def __init__(self) -> None:
        self.dead = False
        self._patience: float | None = _NEVER_HEARD
        self._sounding = False
        self._run = 0.0

    def note(self, block: Block) -> None:
        sounding = bool(block.samples.any())
        self._run = (self._run if sounding == self._sounding else 0.0) + block.end - block.at
        self._sounding = sounding
        if sounding:
            self.dead &= self._run < _MENDED
            self._patience = _GONE_QUIET if self._run > _ALIVE else None
        elif self._patience and self._run > self._patience:
            self.dead = True

    def forget(self) -> None:
        """The silence so far has another explanation."""
        self.dead, self._patience, self._run = False, None, 0.0
