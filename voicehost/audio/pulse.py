"""The little of libpulse that PortAudio can't give: what is muted, and a stream that stays put.

PipeWire answers the same calls. Every call blocks, so this belongs in a device's own process.
"""

import ctypes
from collections.abc import Callable
from ctypes import POINTER, Structure, byref, c_char_p, c_int, c_size_t, c_uint8, c_uint32, c_void_p
from dataclasses import dataclass
from typing import Any, Literal

from voicehost.audio.samples import Samples

_NO_AUTOSPAWN = 0x1
_DONT_MOVE = 0x200
_ADJUST_LATENCY = 0x2000
_FLOAT32LE = 5
_CONTEXT_READY = 4
_STREAM_READY = 2
_OPERATION_RUNNING = 0
_ANY = 0xFFFFFFFF


class PulseError(Exception):
    """There is no sound server, or it has dropped us."""


@dataclass(frozen=True)
class Endpoint:
    """A sink or a source."""

    name: str
    description: str
    muted: bool


class _SampleSpec(Structure):
    _fields_ = (("format", c_int), ("rate", c_uint32), ("channels", c_uint8))


class _Info(Structure):
    """The first fields of both pa_sink_info and pa_source_info."""

    _fields_ = (
        ("name", c_char_p),
        ("index", c_uint32),
        ("description", c_char_p),
        ("sample_spec", _SampleSpec),
        ("channel_map", c_uint32 * 33),
        ("owner_module", c_uint32),
        ("volume", c_uint32 * 33),
        ("mute", c_int),
    )


_INFO_CALLBACK = ctypes.CFUNCTYPE(None, c_void_p, POINTER(_Info), c_int, c_void_p)


class Server:
    """A connection to the user's sound server."""

    def __init__(self) -> None:
        try:
            self._lib = ctypes.CDLL("libpulse.so.0")
        except OSError as error:
            raise PulseError from error
        self._loop = self._new("pa_mainloop_new")
        api = self._new("pa_mainloop_get_api", self._loop)
        self._context = self._new("pa_context_new", api, b"voicehost")
        self._lib.pa_context_connect(self._context, None, _NO_AUTOSPAWN, None)
        try:
            self._until(lambda: self._lib.pa_context_get_state(self._context) == _CONTEXT_READY)
        except PulseError:
            self.close()
            raise

    def usual(self, kind: Literal["sink", "source"]) -> Endpoint | None:
        name = f"@DEFAULT_{kind.upper()}@".encode()
        return next(iter(self._ask(f"pa_context_get_{kind}_info_by_name", name)), None)

    def sinks(self) -> list[Endpoint]:
        return self._ask("pa_context_get_sink_info_list")

    def pinned(self, sink: Endpoint, rate: int, latency: float) -> Callable[[Samples], None]:
        """Return a writer that fails when its sink goes, where any other would be moved."""
        spec = _SampleSpec(_FLOAT32LE, rate, 1)
        stream = self._new("pa_stream_new", self._context, b"secrets", byref(spec), None)
        buffer = (c_uint32 * 5)(_ANY, round(latency * rate) * 4, _ANY, _ANY, _ANY)
        flags = _DONT_MOVE | _ADJUST_LATENCY
        lib = self._lib
        if lib.pa_stream_connect_playback(stream, sink.name.encode(), buffer, flags, None, None):
            raise PulseError
        lib.pa_stream_writable_size.restype = c_size_t

        def has_room() -> bool:
            state = lib.pa_stream_get_state(stream)
            if state > _STREAM_READY:
                raise PulseError
            return bool(state == _STREAM_READY and lib.pa_stream_writable_size(stream))

        def write(samples: Samples) -> None:
            self._until(has_room)
            data = samples.astype("<f4").tobytes()
            lib.pa_stream_write(stream, data, c_size_t(len(data)), None, ctypes.c_int64(0), 0)

        self._until(has_room)
        return write

    def close(self) -> None:
        self._lib.pa_context_disconnect(self._context)
        self._lib.pa_context_unref(self._context)
        self._lib.pa_mainloop_free(self._loop)

    def _new(self, name: str, *arguments: object) -> c_void_p:
        function = self._lib[name]
        function.restype = c_void_p
        if pointer := function(*arguments):
            return c_void_p(pointer)
        raise PulseError

    def _until(self, done: Callable[[], bool]) -> None:
        while not done():
            if self._lib.pa_context_get_state(self._context) > _CONTEXT_READY:
                raise PulseError
            self._lib.pa_mainloop_iterate(self._loop, 1, None)

    def _ask(self, question: str, *arguments: object) -> list[Endpoint]:
        found: list[Endpoint] = []

        def note(_context: int, info: Any, ended: int, _data: int) -> None:
            if not ended:
                name, description = (
                    (text or b"").decode(errors="replace")
                    for text in (info.contents.name, info.contents.description)
                )
                found.append(Endpoint(name, description, bool(info.contents.mute)))

        callback = _INFO_CALLBACK(note)
        operation = self._new(question, self._context, *arguments, callback, None)
        self._until(lambda: self._lib.pa_operation_get_state(operation) != _OPERATION_RUNNING)
        self._lib.pa_operation_unref(operation)
        return found
