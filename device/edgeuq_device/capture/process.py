"""The capture process. PortAudio can hang or abort when a device goes, so it runs apart.

It imports nothing of edgeuq, to start quickly and stay small. It writes one line of JSON, then
blocks: a BLOCK_HEADER and float32 frames.
"""

import json
import os
import queue
import struct
import sys
import time
from typing import Any, NoReturn

BLOCK_HEADER = struct.Struct("<dII")  # monotonic time at its end, frames lost before it, bytes
STALL_S = 2.0  # past the time at which a block is due
_QUEUE_S = 30


def _report(**facts: Any) -> None:
    print(json.dumps(facts), flush=True)


def _leave() -> NoReturn:
    os._exit(1)  # closing a stream whose device has gone may never return


def _choose(name: str, inputs: list[Any], default: int) -> Any:
    matches = [d for d in inputs if name.casefold() in d["name"].casefold()]
    preferred = [d for d in matches if (d["name"] == name if name else d["index"] == default)]
    if not inputs:
        raise ValueError("no microphone was found: plug one in")
    if not matches or (name and len(preferred or matches) > 1):
        raise LookupError(f"{'several inputs match' if matches else 'no input matches'} {name!r}")
    return (preferred or matches)[0]


def _capture(name: str | None = None, block_ms: str = "100") -> NoReturn:
    """Capture with the command line's arguments. With no name, only list the inputs."""
    try:
        import sounddevice
    except OSError as error:
        _report(
            error=f"{error}. Install PortAudio: on Debian, apt install libportaudio2", fatal=True
        )
        _leave()
    inputs = [device for device in sounddevice.query_devices() if device["max_input_channels"]]
    names = [device["name"] for device in inputs]
    if name is None:
        _report(inputs=names)
        _leave()
    block_s = int(block_ms) / 1000
    blocks: queue.Queue[bytes] = queue.Queue(round(_QUEUE_S / block_s))
    lost = 0

    def on_audio(block: Any, frames: int, _time: object, status: Any) -> None:
        """Copy a block on PortAudio's thread, which reuses `block` and must never wait."""
        nonlocal lost
        lost += rate // 10 * status.input_overflow  # a guess, since PortAudio does not say how much
        try:
            blocks.put_nowait(BLOCK_HEADER.pack(time.monotonic(), lost, len(block)) + bytes(block))
            lost = 0
        except queue.Full:
            lost = min(lost + frames, 2**31)

    try:
        device = _choose(name, inputs, sounddevice.default.device[0])
        rate = round(device["default_samplerate"])
        # Sound servers claim dozens of channels, and fill the spare ones with silence.
        channels = 2 if device["max_input_channels"] == 2 else 1
        stream = sounddevice.RawInputStream(
            rate, round(rate * block_s), device["index"], channels, "float32", callback=on_audio
        )
        stream.start()
    except (LookupError, ValueError, sounddevice.PortAudioError) as error:
        _report(error=str(error), inputs=names, unknown=isinstance(error, LookupError))
        _leave()
    _report(name=device["name"], rate=rate, channels=channels)
    try:
        while True:
            sys.stdout.buffer.write(blocks.get(timeout=block_s + STALL_S))
            sys.stdout.buffer.flush()
    except (queue.Empty, OSError):
        _leave()


if __name__ == "__main__":
    _capture(*sys.argv[1:])
