"""Recordings: read at any rate, and written so that a crash leaves them whole."""

import wave
from collections.abc import Iterator
from pathlib import Path

import numpy as np
import soundfile

from voicehost.audio.samples import HEARING_RATE, Resampler, Samples, joined, mono
from voicehost.errors import UsageError
from voicehost.text import plain

_RATES = range(1_000, 768_001)


def read(path: Path) -> Samples:
    """Return a whole recording as the recogniser takes it."""
    return joined(list(stream(path, seconds=10)))


def stream(path: Path, seconds: float = 0.1) -> Iterator[Samples]:
    """Return a recording in pieces of about that length. A bad file is refused at once."""
    return _pieces(_opened(path), path, seconds)


def _opened(path: Path) -> soundfile.SoundFile:
    try:
        path.open("rb").close()  # For the system's own reason, which libsndfile would hide.
        file = soundfile.SoundFile(path)
    except OSError as error:
        raise UsageError(f"I can't read {plain(str(path))}: {error.strerror}.") from error
    except (soundfile.SoundFileError, TypeError, ValueError) as error:
        raise UsageError(f"{plain(str(path))} is not a WAV or FLAC recording.") from error
    if file.samplerate not in _RATES:
        file.close()
        raise UsageError(f"{plain(str(path))} is damaged: no recording has its sample rate.")
    return file


def _pieces(file: soundfile.SoundFile, path: Path, seconds: float) -> Iterator[Samples]:
    resample = Resampler(file.samplerate, HEARING_RATE)
    size = max(1, round(seconds * file.samplerate))
    with file:
        try:
            while len(frames := file.read(size, dtype="float32", always_2d=True)):
                yield resample(mono(frames))
        except soundfile.SoundFileError as error:
            raise UsageError(f"{plain(str(path))} is damaged part of the way through.") from error
    yield resample(np.zeros(0, np.float32), last=True)


class Tape:
    """A WAV file that grows, and is valid after every addition."""

    def __init__(self, path: Path, rate: int) -> None:
        self._file = path.open("wb")
        self._wave = wave.Wave_write(self._file)
        self._wave.setparams((1, 2, rate, 0, "NONE", ""))
        try:
            self.add(np.zeros(0, np.float32))
        except OSError:
            self.close()
            raise

    def add(self, samples: Samples) -> None:
        self._wave.writeframes((samples.clip(-1, 1) * 32767).astype(np.int16).tobytes())
        self._file.flush()

    def close(self) -> None:
        with self._file:
            self._wave.close()
