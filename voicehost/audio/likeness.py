"""How much of one sound is a late copy of another."""

import numpy as np

from voicehost.audio.samples import HEARING_RATE, Samples

FRAME = HEARING_RATE // 50
STEP = FRAME / HEARING_RATE
"""The seconds in a frame."""
LONGEST_DELAY = 1.2

_WINDOW = np.hanning(FRAME).astype(np.float32)
_BAND = slice(4, 80)  # 200 to 4,000 Hz.
_INAUDIBLE = 0.02
_DELAYS = round(LONGEST_DELAY / STEP)
_FAINT = 0.1
_DOUBT = 100.0
"""About a fifth of a second of speech, so that a first few frames can't agree by chance."""


class _Changes:
    """How each frame's spectrum differs from those just before, which any room leaves alike."""

    def __init__(self) -> None:
        self._lately = np.zeros(_BAND.stop - _BAND.start, np.float32)

    def __call__(self, frame: Samples) -> Samples:
        levels = np.log1p(np.abs(np.fft.rfft(frame * _WINDOW)[_BAND]) / _INAUDIBLE)
        change = np.asarray(levels - self._lately, np.float32)
        self._lately += change / 4
        return change - float(change.mean()) / 2


class Likeness:
    """A running correlation of two sounds' spectra at every delay."""

    def __init__(self, seconds: float) -> None:
        self._keep = 1 - STEP / seconds
        self._of_heard, self._of_played = _Changes(), _Changes()
        self._played = np.zeros((_DELAYS, _BAND.stop - _BAND.start), np.float32)
        self._shared = np.zeros(_DELAYS)
        self._played_energy = np.zeros(_DELAYS)
        self._heard_energy = 0.0
        self.value = 0.0
        """Near 1 for a copy, and near 0 for silence or another voice."""
        self.delay = 0.0

    def add(self, heard: Samples, played: Samples) -> None:
        """Take one frame of each."""
        self._played = np.roll(self._played, 1, axis=0)
        self._played[0] = self._of_played(played)
        change = self._of_heard(heard)
        self._shared = self._keep * self._shared + self._played @ change
        self._played_energy = self._keep * self._played_energy + (self._played**2).sum(axis=1)
        self._heard_energy = self._keep * self._heard_energy + float(change @ change)
        best = int(self._shared.argmax())
        played_energy = self._played_energy[best] + _DOUBT
        heard_energy = max(self._heard_energy, _FAINT * played_energy)
        self.value = float(self._shared[best] / np.sqrt(heard_energy * played_energy))
        self.delay = best * STEP
