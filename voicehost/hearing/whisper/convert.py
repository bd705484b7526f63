"""Turn OpenAI's published weights into the 8-bit encoder and decoder that we run.

CTranslate2 runs the encoder. Its decoder can't score a tree of phrases in one pass, so the decoder
is written out as an ONNX graph that takes an attention mask. Only numpy touches the weights.
"""

import json
import shutil
from pathlib import Path
from typing import Any

import numpy as np
import onnx
from ctranslate2.specs import WhisperSpec
from onnx import TensorProto, helper

from voicehost.hearing.whisper.features import Floats
from voicehost.hearing.whisper.network import HEAD_WIDTH

_BLOCK = 128  # Weights that share one scale.


class _Weights:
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

    def linear(self, *names: str) -> tuple[Floats, Floats]:
        """Return the weight and bias of some layers that read the same input, joined."""
        weights = [self[f"{name}.weight"] for name in names]
        biases = [
            np.zeros(self.width, np.float32) if name.endswith("k_proj") else self[f"{name}.bias"]
            for name in names
        ]
        return np.concatenate(weights), np.concatenate(biases)


def convert(source: Path, target: Path) -> None:
    weights = _Weights(source / "model.safetensors")
    _write_encoder(weights, target)
    _write_bridge(weights, target / "bridge.onnx")
    _write_decoder(weights, target / "decoder.onnx")
    shutil.copyfile(source / "tokenizer.json", target / "tokenizer.json")


def _quantise(rows: Floats) -> tuple[np.ndarray, Floats]:
    """Return 8-bit rows, and for each the factor that restores it."""
    scales = np.maximum(np.maximum(rows.max(-1), -rows.min(-1)), 1e-12) / 127
    rows /= scales[..., None]
    return np.rint(rows, out=rows).astype(np.int8), scales


def _write_encoder(weights: _Weights, target: Path) -> None:
    def norm(spec: Any, name: str) -> None:
        spec.gamma, spec.beta = weights[f"{name}.weight"], weights[f"{name}.bias"]

    def linear(spec: Any, *names: str) -> None:
        weight, spec.bias = weights.linear(*names)
        spec.weight, scales = _quantise(weight)
        spec.weight_scale = 1 / scales

    model = WhisperSpec(weights.layers, weights.heads, 1, 1)
    encoder = model.encoder
    encoder.conv1.weight, encoder.conv1.bias = weights.linear("encoder.conv1")
    encoder.conv2.weight, encoder.conv2.bias = weights.linear("encoder.conv2")
    encoder.position_encodings.encodings = weights["encoder.embed_positions.weight"]
    norm(encoder.layer_norm, "encoder.layer_norm")
    for number, layer in enumerate(encoder.layer):
        name, attention = f"encoder.layers.{number}", layer.self_attention
        norm(attention.layer_norm, f"{name}.self_attn_layer_norm")
        linear(attention.linear[0], *(f"{name}.self_attn.{part}_proj" for part in "qkv"))
        linear(attention.linear[1], f"{name}.self_attn.out_proj")
        norm(layer.ffn.layer_norm, f"{name}.final_layer_norm")
        linear(layer.ffn.linear_0, f"{name}.fc1")
        linear(layer.ffn.linear_1, f"{name}.fc2")

    _fill_unused(model.decoder)
    model.register_vocabulary(["<|endoftext|>"])
    model.validate()
    model.save(str(target))


def _fill_unused(decoder: Any) -> None:
    """CTranslate2 loads no Whisper without a decoder, so give it the smallest possible."""
    layer, one = decoder.layer[0], np.ones((1, 1), np.float32)
    decoder.position_encodings.encodings = one
    for part in (decoder, layer.self_attention, layer.attention, layer.ffn):
        part.layer_norm.gamma = part.layer_norm.beta = one[0]
    linears = [*layer.self_attention.linear, *layer.attention.linear, decoder.projection]
    for part in (*linears, layer.ffn.linear_0, layer.ffn.linear_1, decoder.embeddings):
        part.weight = one


class _Graph:
    """An ONNX graph being written. Its weights go straight to a file beside it."""

    def __init__(self, weights: _Weights, path: Path) -> None:
        self._weights, self._path = weights, path
        self._store = path.with_suffix(".weights")
        self._graph = helper.make_graph([], path.stem, [], [])

    def input(self, name: str, *shape: int | str, kind: int = TensorProto.FLOAT) -> str:
        self._graph.input.append(helper.make_tensor_value_info(name, kind, shape))
        return name

    def output(self, value: str) -> None:
        self._graph.output.append(helper.make_tensor_value_info(value, TensorProto.FLOAT, None))

    def op(self, kind: str, *inputs: str | np.ndarray, **attributes: Any) -> str:
        names = [value if isinstance(value, str) else self._constant(value) for value in inputs]
        result = f"{kind}{len(self._graph.node)}"
        self._graph.node.append(helper.make_node(kind, names, [result], **attributes))
        return result

    def _constant(self, array: np.ndarray) -> str:
        tensor = onnx.numpy_helper.from_array(array, f"constant{len(self._graph.initializer)}")
        if array.nbytes > 1024:
            with self._store.open("ab") as stream:
                place = stream.tell()
                stream.write(tensor.raw_data)
            onnx.external_data_helper.set_external_data(
                tensor, self._store.name, place, array.nbytes
            )
            tensor.ClearField("raw_data")
        self._graph.initializer.append(tensor)
        return tensor.name

    def product(self, x: str, weight: Floats) -> str:
        rows, columns = weight.shape
        blocks, scales = _quantise(weight.reshape(rows, -1, _BLOCK))
        return self.op(
            "MatMulNBits", x, blocks.view(np.uint8) ^ 0x80, scales, domain="com.microsoft",
            N=rows, K=columns, bits=8, block_size=_BLOCK, accuracy_level=4,
        )  # fmt: skip

    def linear(self, x: str, name: str) -> str:
        weight, bias = self._weights.linear(name)
        return self.op("Add", self.product(x, weight), bias)

    def norm(self, x: str, name: str) -> str:
        weights = self._weights
        return self.op("LayerNormalization", x, weights[f"{name}.weight"], weights[f"{name}.bias"])

    def heads(self, x: str, attention: str, part: str) -> str:
        """Project to queries, keys or values, laid out for the products in `attend`."""
        x = self.linear(x, f"{attention}.{part}_proj")
        x = self.op("Reshape", x, np.array([0, -1, HEAD_WIDTH], np.int64))
        return self.op("Transpose", x, perm=[1, 2, 0] if part == "k" else [1, 0, 2])

    def attend(self, x: str, attention: str, keys: str, values: str, mask: str = "") -> str:
        queries = self.op("Mul", self.heads(x, attention, "q"), np.array(HEAD_WIDTH**-0.5, "f"))
        scores = self.op("MatMul", queries, keys)
        shares = self.op("Softmax", self.op("Add", scores, mask) if mask else scores)
        mixed = self.op("Transpose", self.op("MatMul", shares, values), perm=[1, 0, 2])
        joined = self.op("Reshape", mixed, np.array([0, -1], np.int64))
        return self.linear(joined, f"{attention}.out_proj")

    def save(self) -> None:
        opsets = [helper.make_opsetid("", 17), helper.make_opsetid("com.microsoft", 1)]
        model = helper.make_model(self._graph, opset_imports=opsets, ir_version=8)
        self._path.write_bytes(model.SerializeToString())


def _write_bridge(weights: _Weights, path: Path) -> None:
    """From the encoded sound to each decoder layer's keys and values, needed once a sound."""
    graph = _Graph(weights, path)
    sound = graph.input("sound", "frames", weights.width)
    for number in range(weights.layers):
        for part in "kv":
            graph.output(graph.heads(sound, f"decoder.layers.{number}.encoder_attn", part))
    graph.save()


def _write_decoder(weights: _Weights, path: Path) -> None:
    """From new tokens, and which tokens each may see, to the odds of what follows them."""
    graph = _Graph(weights, path)
    tokens, places = (graph.input(n, "new", kind=TensorProto.INT64) for n in ("tokens", "places"))
    wanted = graph.input("wanted", "wanted", kind=TensorProto.INT64)
    mask = graph.input("mask", "new", "all")

    table, scales = _quantise(weights["decoder.embed_tokens.weight"])
    x = graph.op("Cast", graph.op("Gather", table, tokens), to=TensorProto.FLOAT)
    x = graph.op("Mul", x, graph.op("Gather", scales[:, None], tokens))
    x = graph.op("Add", x, graph.op("Gather", weights["decoder.embed_positions.weight"], places))
    for number in range(weights.layers):
        x = _decoder_layer(graph, number, x, mask, weights.heads)
    x = graph.norm(graph.op("Gather", x, wanted), "decoder.layer_norm")
    graph.output(graph.op("LogSoftmax", graph.product(x, weights["decoder.embed_tokens.weight"])))
    graph.save()


def _decoder_layer(graph: _Graph, number: int, x: str, mask: str, heads: int) -> str:
    def memory(kind: str) -> tuple[str, str]:
        return (
            graph.input(f"{kind}{2 * number}", heads, HEAD_WIDTH, kind),
            graph.input(f"{kind}{2 * number + 1}", heads, kind, HEAD_WIDTH),
        )

    name = f"decoder.layers.{number}"
    own = f"{name}.self_attn"
    y = graph.norm(x, f"{own}_layer_norm")
    keys, values = memory("past")
    keys = graph.op("Concat", keys, graph.heads(y, own, "k"), axis=2)
    values = graph.op("Concat", values, graph.heads(y, own, "v"), axis=1)
    graph.output(keys)
    graph.output(values)
    x = graph.op("Add", x, graph.attend(y, own, keys, values, mask))

    y = graph.norm(x, f"{name}.encoder_attn_layer_norm")
    x = graph.op("Add", x, graph.attend(y, f"{name}.encoder_attn", *memory("sound")))

    y = graph.linear(graph.norm(x, f"{name}.final_layer_norm"), f"{name}.fc1")
    y = graph.linear(graph.op("Gelu", y, domain="com.microsoft"), f"{name}.fc2")
    return graph.op("Add", x, y)
