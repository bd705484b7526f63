"""Learning the echo's path, and subtracting the echo without touching any other voice.

This is a Kalman filter on blocks of the spectrum (Enzner and Vary's, in partitions), with a loop
that follows the drift between the clocks of two sound cards.
"""

import numpy as np
import numpy.typing as npt

from voicehost.audio.likeness import FRAME, STEP
from voicehost.audio.samples import Samples, power

_PARTS = 32
"""Frames of the past that an echo may come from."""
_PITCHES = np.linspace(0, np.pi, FRAME + 1, dtype=np.float32)
_WANDER = 0.004
"""How much of the path may change in a frame."""
_ELSEWHERE = 0.02
_SMOOTHING = 0.8
_DRIFT_GAIN = 0.05

_WINDOW = np.hanning(FRAME).astype(np.float32)
_FINE = 8
_FARTHEST = 24
_SLIPS = np.arange(-_FARTHEST * _FINE, _FARTHEST * _FINE + 1)
_WELL_OFF = 0.03
_SAME = 0.95

Spectra = npt.NDArray[np.complex64]


class Subtractor:
    def __init__(self) -> None:
        self._played = np.zeros((_PARTS, FRAME + 1), np.complex64)
        self._previous = np.zeros(FRAME, np.float32)
        self._other_sound = np.zeros(FRAME + 1, np.float32)
        self._drift = 0.0
        """Samples a frame."""
        self.restart(None)

    def restart(self, delay: float | None) -> None:
        """Forget the path. It is learnt much sooner if its delay in seconds is known."""
        doubt = np.ones(_PARTS, np.float32)
        if delay is not None:
            after = np.arange(_PARTS) - round(delay / STEP)
            doubt = 0.4 ** np.maximum(after, -after - 2).clip(0) + 3e-3
        self._doubt = np.repeat(doubt[:, None], FRAME + 1, axis=1).astype(np.float32)
        self._path = np.zeros_like(self._played)

    def subtract(self, heard: Samples, played: Samples, *, learn: bool) -> Samples:
        """Take one frame of each, and return what the echo doesn't explain."""
        self._played = np.roll(self._played, 1, axis=0)
        self._played[0] = np.fft.rfft(np.concatenate([self._previous, played]))
        self._previous = played
        echo = self._echo()
        if slip := _slip(heard, echo):
            self._shift(self._path, slip)
            echo = self._echo()
        rest = heard - echo
        if learn:
            self._learn(rest)
        else:
            self.skip(1)
        return rest

    def skip(self, frames: float) -> None:
        """The clocks go on drifting while there is nothing to learn from."""
        self._shift(self._path, min(max(self._drift * frames, -_FARTHEST), _FARTHEST))

    def _echo(self) -> Samples:
        return np.asarray(np.fft.irfft((self._path * self._played).sum(axis=0))[FRAME:], np.float32)

    def _shift(self, path: Spectra, samples: float) -> None:
        """Take a path as ours, that many samples sooner."""
        whole = np.fft.rfft(np.fft.irfft(path)[:, :FRAME].ravel())
        turn = np.linspace(0, np.pi * samples, len(whole), dtype=np.float32)
        taps = np.fft.irfft(whole * (np.cos(turn) + 1j * np.sin(turn))).reshape(-1, FRAME)
        self._path = np.fft.rfft(taps, 2 * FRAME).astype(np.complex64)

    def _learn(self, rest: Samples) -> None:
        error = np.fft.rfft(np.concatenate([np.zeros_like(rest), rest]))
        self._other_sound += (1 - _SMOOTHING) * (np.abs(error) ** 2 - self._other_sound)
        loudness, strength = np.abs(self._played) ** 2, np.abs(self._path) ** 2
        gain = self._doubt / ((self._doubt * loudness).sum(axis=0) + 2 * self._other_sound + 1e-4)
        step = gain * self._played.conj() * error

        # Steps that keep turning the phases the same way show that the delay is creeping.
        turn = (self._path.conj() * step).imag.sum(axis=0) @ _PITCHES
        self._drift += _DRIFT_GAIN * float(turn / (strength.sum(axis=0) @ _PITCHES**2 + 1))
        self._shift(self._path + step, self._drift)

        self._doubt *= 1 - gain * loudness / 2
        self._doubt += _WANDER * (strength + _ELSEWHERE * strength.mean())


def _slip(heard: Samples, echo: Samples) -> float:
    """Return how many samples sooner the echo has come, if it clearly is the same but for that."""
    if power(heard) < 1e-5 or power(heard - echo) < _WELL_OFF * power(heard):
        return 0.0
    size = 2 * FRAME
    cross = np.fft.rfft(echo * _WINDOW, size) * np.fft.rfft(heard * _WINDOW, size).conj()
    fits = np.fft.irfft(cross, size * _FINE)[_SLIPS] * _FINE / FRAME
    fits /= np.sqrt(power(echo * _WINDOW) * power(heard * _WINDOW)) + 1e-12
    best = fits.argmax()
    clear = fits[best] > _SAME and 1 - fits[best] < (1 - fits[len(fits) // 2]) / 3
    return float(_SLIPS[best] / _FINE) if clear else 0.0
