"""The log-mel spectrogram that Whisper was trained on, and other facts about sounds."""

import functools

import numpy as np
import numpy.typing as npt

from voicehost.audio.samples import HEARING_RATE, Samples

Floats = npt.NDArray[np.float32]

_BANDS = 80
_SPAN = 400
_HOP = 160


@functools.cache
def _filters() -> Floats:
    """Triangles of equal area on Slaney's scale: linear up to 1 kHz, and logarithmic above."""
    step = np.log(6.4) / 27
    mels = np.linspace(0, 15 + np.log(HEARING_RATE / 2000) / step, _BANDS + 2)
    edges = np.where(mels < 15, mels * 200 / 3, 1000 * np.exp(step * (mels - 15)))
    hertz = np.fft.rfftfreq(_SPAN, 1 / HEARING_RATE)
    corners = np.lib.stride_tricks.sliding_window_view(edges, 3)
    triangles = [np.interp(hertz, three, [0, 2 / (three[2] - three[0]), 0]) for three in corners]
    return np.array(triangles, np.float32)


def spectrogram(samples: Samples, seconds: float) -> Floats:
    """Return bands by frames for a window of `seconds`, with silence after the samples."""
    frames = round(seconds * HEARING_RATE / _HOP)
    padded = np.pad(samples, (_SPAN // 2, _SPAN))
    pieces = np.lib.stride_tricks.sliding_window_view(padded, _SPAN)[::_HOP][:frames]
    power = np.abs(np.fft.rfft(pieces * np.hanning(_SPAN + 1)[:-1].astype(np.float32))) ** 2
    levels = np.full((_BANDS, frames), -10, np.float32)
    # Unlike `@`, einsum wakes no pool of threads that would spin on after it.
    bands = np.einsum("bf,tf->bt", _filters(), power)
    levels[:, : len(pieces)] = np.log10(np.maximum(bands, 1e-10))
    scaled: Floats = (np.maximum(levels, levels.max() - 8) + 4) / 4
    return scaled


def noisiness(samples: Samples) -> float:
    """Compare the run-up with the loudest moment: 0 from 55 dB apart, and 1 within 25."""
    powers = np.pad(samples, (0, -len(samples) % _SPAN)).reshape(-1, _SPAN).var(axis=1) + 1e-12
    if not len(powers):
        return 0.0
    decibels = 10 * np.log10(powers.max() / np.median(powers[:8]))
    return float(np.interp(decibels, (25, 55), (1, 0)))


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
