"""What the desktop's sound settings say of a device whose stream looks healthy."""

import contextlib
import threading
import time

from voicehost.audio import pulse
from voicehost.audio.child import Pipe
from voicehost.audio.devices import Device, Fault, Kind, Status

_SERVER_DEVICES = ("default", "pulse", "pipewire")
_EVERY = 1.0


def report(pipe: Pipe, device: Device, kind: Kind) -> None:
    """Send the status of a device that has just opened, and keep it up to date.

    A sound server hides a mute switch behind silence, and a missing device behind a stand-in.
    """
    if device.name in _SERVER_DEVICES:
        with contextlib.suppress(pulse.PulseError):
            server = pulse.Server()
            status = _status(server, kind)
            pipe.send(status)
            threading.Thread(target=_follow, args=(pipe, server, kind, status), daemon=True).start()
            return
    pipe.send(Status(name=device.name))


def _follow(pipe: Pipe, server: pulse.Server, kind: Kind, told: Status) -> None:
    with contextlib.suppress(pulse.PulseError):
        while True:
            time.sleep(_EVERY)
            if (status := _status(server, kind)) != told:
                pipe.send(told := status)


def _status(server: pulse.Server, kind: Kind) -> Status:
    sink = server.usual("sink")
    endpoint = server.usual("source") if kind == "input" else sink
    stand_ins = ("auto_null", f"{sink.name}.monitor" if sink else "")
    if endpoint is None or endpoint.name in stand_ins:
        return Status(Fault.MISSING)
    return Status(Fault.MUTED if endpoint.muted else None, endpoint.description)
