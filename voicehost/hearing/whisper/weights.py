"""OpenAI's published weights, read with numpy alone."""

import json
from pathlib import Path

import numpy as np

from voicehost.hearing.whisper.features import Floats

HEAD_WIDTH = 64


class Weights:
    """A safetensors file, read one tensor at a time so that converting needs little memory."""

    def __init__(self, path: Path) -> None:
        self._path = path
        with path.open("rb") as stream:
            self._index = json.loads(stream.read(int.from_bytes(stream.read(8), "little")))
            self._start = stream.tell()
        self.width = len(self["encoder.layer_norm.bias"])
        self.heads = self.width // HEAD_WIDTH
        self.layers = sum("decoder" in name and "fc1.bias" in name for name in self._index)

    def __getitem__(self, name: str) -> Floats:
        entry = self._index[f"model.{name}"]
        start, end = entry["data_offsets"]
        flat = np.fromfile(self._path, "<f4", (end - start) // 4, offset=self._start + start)
        return flat.reshape(entry["shape"])

    def layer(self, name: str) -> tuple[Floats, Floats]:
        """Return a layer's weight and bias. Whisper's keys have no bias."""
        weight = self[f"{name}.weight"]
        if name.endswith("k_proj"):
            return weight, np.zeros(len(weight), np.float32)
        return weight, self[f"{name}.bias"]
