"""One Whisper model, and the tree of transcripts that it has weighed for one sound."""

import os
from collections.abc import Iterable, Sequence
from pathlib import Path

import ctranslate2
import numpy as np
import onnxruntime

from voicehost.audio.samples import Samples
from voicehost.hearing.whisper.features import Floats, spectrogram
from voicehost.hearing.whisper.tokens import Tokens

HEAD_WIDTH = 64
_BATCH = 64  # Tokens to a pass. Each has a row of 52,000 odds, which is most of the memory used.


def _threads() -> int:
    """Half of the logical cores: their twins add nothing, and the voice needs some too."""
    return min(4, max(1, (os.cpu_count() or 1) // 2))


def _session(path: Path) -> onnxruntime.InferenceSession:
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = _threads()
    options.enable_cpu_mem_arena = False  # An arena would keep the memory of the longest speech.
    options.log_severity_level = 3
    options.add_session_config_entry("session.intra_op.allow_spinning", "0")
    return onnxruntime.InferenceSession(path, options, providers=["CPUExecutionProvider"])


class Network:
    def __init__(self, folder: Path) -> None:
        self._encoder = ctranslate2.models.Whisper(
            str(folder), compute_type="int8", intra_threads=_threads()
        )
        self._bridge = _session(folder / "bridge.onnx")
        self.decoder = _session(folder / "decoder.onnx")

    def encode(self, samples: Samples, seconds: float) -> list[Floats]:
        """Return what each layer of the decoder needs to know of a sound."""
        features = ctranslate2.StorageView.from_array(spectrogram(samples, seconds)[None])
        sound = np.array(self._encoder.encode(features))[0]
        memory: list[Floats] = self._bridge.run(None, {"sound": sound})
        return memory


class Tree:
    """Transcripts of one sound that share their beginnings. No token is decoded twice."""

    def __init__(self, network: Network, sound: list[Floats], prompt: Tokens) -> None:
        self._decoder, self._prompt = network.decoder, prompt
        self._inputs = {f"sound{number}": part for number, part in enumerate(sound)}
        self._past = [p[:, :, :0] if n % 2 == 0 else p[:, :0] for n, p in enumerate(sound)]
        self._seen: dict[Tokens, list[int]] = {(): list(range(len(prompt)))}
        self._odds: dict[Tokens, np.ndarray] = {}

    def after(self, path: Tokens) -> np.ndarray:
        """Return the log-probability of each token that could follow."""
        if path not in self._odds:
            self.grow([path])
        return self._odds[path]

    def score(self, path: Tokens) -> float:
        """Return the log-probability that the transcript starts like this."""
        self.grow([path[:-1]])
        return sum(float(self._odds[path[:place]][token]) for place, token in enumerate(path))

    def grow(self, paths: Iterable[Tokens]) -> None:
        """Decode all that is new in these paths together, which costs little more than one."""
        starts = {path[:length] for path in paths for length in range(len(path) + 1)}
        missing = sorted(starts - self._odds.keys())
        for at in range(0, len(missing), _BATCH):
            new = missing[at : at + _BATCH]
            *self._past, odds = self._decoder.run(None, self._inputs | self._describe(new))
            self._odds.update(zip(new, odds.astype(np.float16), strict=True))

    def _describe(self, new: Sequence[Tokens]) -> dict[str, np.ndarray]:
        """Give each new token a slot in the cache, and let it see only those that lead to it."""
        used = self._past[0].shape[2]
        tokens = [] if used else list(self._prompt)
        views = [list(range(place + 1)) for place in range(len(tokens))]
        for path in filter(None, new):
            self._seen[path] = [*self._seen[path[:-1]], used + len(tokens)]
            tokens.append(path[-1])
            views.append(self._seen[path])
        mask = np.full((len(tokens), used + len(tokens)), -np.inf, np.float32)
        for row, view in zip(mask, views, strict=True):
            row[view] = 0
        return {
            "tokens": np.array(tokens, np.int64),
            "places": np.array([len(view) - 1 for view in views], np.int64),
            "wanted": np.arange(len(tokens) - len(new), len(tokens), dtype=np.int64),
            "mask": mask,
            **{f"past{number}": part for number, part in enumerate(self._past)},
        }
