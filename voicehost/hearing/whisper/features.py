"""The log-mel spectrogram that Whisper was trained on, and a sound with no words in it."""

import functools

import numpy as np
import numpy.typing as npt

from voicehost.audio.samples import HEARING_RATE, Samples

Floats = npt.NDArray[np.float32]

BANDS = 80
_SPAN = 400
_HOP = 160
_FAINTEST = -4  # A sound whose peak is below this level is not raised all the way.


@functools.cache
def _filters() -> Floats:
    """Triangles of equal area on Slaney's scale: linear up to 1 kHz, and logarithmic above."""
    step = np.log(6.4) / 27
    mels = np.linspace(0, 15 + np.log(HEARING_RATE / 2000) / step, BANDS + 2)
    edges = np.where(mels < 15, mels * 200 / 3, 1000 * np.exp(step * (mels - 15)))
    hertz = np.fft.rfftfreq(_SPAN, 1 / HEARING_RATE)
    corners = np.lib.stride_tricks.sliding_window_view(edges, 3)
    triangles = [np.interp(hertz, three, [0, 2 / (three[2] - three[0]), 0]) for three in corners]
    return np.array(triangles, np.float32)


def spectrogram(samples: Samples, frames: int) -> Floats:
    """Return bands by frames, with silence after the samples. Their loudness is taken out."""
    padded = np.pad(samples, (_SPAN // 2, _SPAN))
    pieces = np.lib.stride_tricks.sliding_window_view(padded, _SPAN)[::_HOP][:frames]
    power = np.abs(np.fft.rfft(pieces * np.hanning(_SPAN + 1)[:-1].astype(np.float32))) ** 2
    levels = np.full((BANDS, frames), -10, np.float32)
    # Unlike `@`, einsum wakes no pool of threads that would spin on after it.
    bands = np.einsum("bf,tf->bt", _filters(), power)
    levels[:, : len(pieces)] = np.log10(np.maximum(bands, 1e-10))
    scaled: Floats = (np.maximum(levels - max(levels.max(), _FAINTEST), -8) + 4) / 4
    return scaled


def mumble() -> Samples:
    """Return a falling "uh" in hiss: like a voice, but no word."""
    time = np.arange(round(1.5 * HEARING_RATE)) / HEARING_RATE
    phase = np.cumsum(1.2 - time / 4) * 2 * np.pi / HEARING_RATE
    harmonics = np.arange(110, 3700, 110)[:, None]
    formants = ((500, 150, 1), (1500, 200, 0.25), (2600, 250, 0.05))
    levels = sum(peak / (1 + ((harmonics - at) / width) ** 2) for at, width, peak in formants)
    voice = (levels * np.sin(harmonics * phase)).sum(axis=0) * np.exp(-(((time - 0.7) / 0.13) ** 2))
    hiss = np.random.default_rng(0).standard_normal(len(time))
    return np.asarray(0.2 * voice / np.abs(voice).max() + 0.02 * hiss, np.float32)
