"""Synthetic players, for tests and benchmarks that need somebody to speak."""

import functools
import io
import subprocess

import numpy as np
import soundfile
import soxr

RATE = 16_000
VOICE = "en-us+m7"
"""The variant that recognisers find clearest."""


@functools.cache
def speech(text, voice=VOICE, words_a_minute=150):
    """Return a line in espeak-ng's voice, at 16 kHz, with no silence at either end."""
    command = ["espeak-ng", "--stdout", "-v", voice, "-s", str(words_a_minute), text]
    wav = subprocess.run(command, capture_output=True, check=True).stdout
    samples, rate = soundfile.read(io.BytesIO(wav), dtype="float32")
    loud = np.flatnonzero(np.abs(samples) > 0.003)
    return 0.7 * soxr.resample(samples[loud[0] : loud[-1] + 1], rate, RATE)


def talk(*parts, gap=1.5, voice=VOICE):
    """Join lines, samples and numbers (seconds of silence), with a gap around each."""
    pause = np.zeros(round(gap * RATE), np.float32)
    pieces = [pause]
    for part in parts:
        if isinstance(part, str):
            pieces += [speech(part, voice), pause]
        elif isinstance(part, np.ndarray):
            pieces += [part, pause]
        else:
            pieces.append(np.zeros(round(part * RATE), np.float32))
    return np.concatenate(pieces)


def recording(path, *parts, rate=RATE, channels=1, **options):
    """Write `talk(*parts)` as a WAV or FLAC file for `--audio`, and return its path."""
    samples = soxr.resample(talk(*parts, **options), RATE, rate)
    soundfile.write(path, np.tile(samples[:, None], channels), rate, subtype="PCM_16")
    return path
