"""The speech engines. Each runs in a process of its own, and answers requests until it ends."""

import sys
import tempfile
import threading
import time
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

import numpy as np
import soundfile

from voicehost.audio.child import Pipe
from voicehost.audio.samples import VOICE_RATE, Samples, joined, mono, resampled

_WORDS_A_MINUTE = 170
_LOUDNESS = 0.2
_PEAK = 0.7
"""Of full scale, which leaves room for "louder"."""
_AUDIBLE = 0.01
_MARGIN = VOICE_RATE // 200


@dataclass(frozen=True)
class Request:
    text: str
    speed: float = 1.0
    speaker: int = 0
    """0 for the host's own voice, and higher numbers for other people's, where there are any."""


def system(pipe: Pipe) -> None:
    """Speak with the system's own voice: espeak-ng, macOS's or Windows's."""
    _answer(pipe, (_Espeak() if sys.platform == "linux" else _System()).speak)


class _System:
    others: tuple[str, ...] = ()

    def __init__(self) -> None:
        import pyttsx3

        self._engine = pyttsx3.init()
        self._voices = (self._engine.getProperty("voice"), *self.others)
        self._speaker = 0

    def speak(self, request: Request) -> tuple[Samples, int]:
        if request.speaker != self._speaker:
            self._speaker = request.speaker
            self._engine.setProperty("voice", self._voices[request.speaker % len(self._voices)])
        self._engine.setProperty("rate", round(_WORDS_A_MINUTE * request.speed))
        with tempfile.TemporaryDirectory(prefix="voicehost-") as folder:
            path = str(Path(folder, "line.wav"))
            self._engine.save_to_file(request.text, path)
            self._run()
            frames, rate = soundfile.read(path, dtype="float32", always_2d=True)
        return mono(frames), rate

    def _run(self) -> None:
        self._engine.runAndWait()


class _Espeak(_System):
    """espeak works on a thread of its own, for which pyttsx3 doesn't wait.

    Left to itself, it returns before the file is written, and cancels a change of speed, or a
    whole line, that espeak has not got to yet.
    """

    others = ("en-us", "en-us+f2", "en-us+m7")

    def __init__(self) -> None:
        super().__init__()
        self._finished = threading.Event()
        self._engine.connect("finished-utterance", lambda **_: self._finished.set())
        self._engine.proxy.setBusy(False)

    def _run(self) -> None:
        self._wait_until_idle()
        self._finished.clear()
        super()._run()
        self._finished.wait()
        self._wait_until_idle()

    def _wait_until_idle(self) -> None:
        from pyttsx3.drivers import _espeak

        while _espeak.IsPlaying():
            time.sleep(0.0005)


def piper(pipe: Pipe, folder: Path) -> None:
    """Speak with the Piper model in a folder."""
    from piper import PiperVoice, SynthesisConfig

    voice = PiperVoice.load(next(folder.glob("*.onnx")))

    def speak(request: Request) -> tuple[Samples, int]:
        chunks = voice.synthesize(request.text, SynthesisConfig(length_scale=1 / request.speed))
        return joined([chunk.audio_float_array for chunk in chunks]), voice.config.sample_rate

    _answer(pipe, speak)


def _answer(pipe: Pipe, speak: Callable[[Request], tuple[Samples, int]]) -> None:
    pipe.send("ready")
    while True:
        samples, rate = speak(pipe.receive())
        pipe.send(_tidied(resampled(samples, rate, VOICE_RATE)))


def _tidied(samples: Samples) -> Samples:
    """Trim the silence at both ends, and bring every engine to one loudness."""
    peak = float(np.abs(samples).max(initial=0))
    if peak < _AUDIBLE:
        return samples[:0]
    loud = np.flatnonzero(np.abs(samples) > _AUDIBLE * peak)
    samples = samples[max(0, loud[0] - _MARGIN) : loud[-1] + _MARGIN]
    return samples * min(_LOUDNESS / float(samples.std()), _PEAK / peak)
