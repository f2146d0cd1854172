"""Capture through PortAudio, at the device's own rate."""

import contextlib
import queue
from collections.abc import Iterator
from typing import Any

from edgeuq.audio import Samples
from edgeuq.errors import EdgeUQError
from edgeuq_device.sources import Gap

_BLOCK_S = 0.1
_QUEUE_BLOCKS = 300
_STALL_S = 5.0


class MicrophoneError(EdgeUQError):
    """A microphone cannot be found or opened, or has stopped."""


class Microphone:
    """A context manager that captures while it is open. `name` is empty for the default input."""

    def __init__(self, name: str) -> None:
        try:
            import sounddevice
        except OSError as error:
            raise MicrophoneError(
                f"{error}. Install PortAudio: on Debian, apt install libportaudio2"
            ) from None
        self._blocks: queue.Queue[tuple[int, Samples]] = queue.Queue(_QUEUE_BLOCKS)
        self._lost_frames = 0  # touched on PortAudio's thread alone
        self._errors = (sounddevice.PortAudioError, ValueError)
        try:
            device = sounddevice.query_devices(name or None, "input")
            self.name = str(device["name"])
            self.sample_rate = round(device["default_samplerate"])
            self._stream = sounddevice.InputStream(
                device=device["index"],
                samplerate=self.sample_rate,
                # Sound servers claim dozens of channels, and fill the spare ones with silence.
                channels=2 if device["max_input_channels"] == 2 else 1,
                dtype="float32",
                blocksize=round(self.sample_rate * _BLOCK_S),
                callback=self._on_audio,
            )
        except self._errors as error:
            inputs = [d["name"] for d in sounddevice.query_devices() if d["max_input_channels"]]
            if not inputs:
                raise MicrophoneError("no microphone was found: plug one in") from None
            raise MicrophoneError(
                f"cannot open the microphone: {error}. The inputs are: {', '.join(inputs)}"
            ) from None

    def __enter__(self) -> "Microphone":
        try:
            self._stream.start()
        except self._errors as error:
            self._stream.close()
            raise MicrophoneError(f"cannot start {self.name}: {error}") from None
        return self

    def __exit__(self, *_: object) -> None:
        self._stream.close()

    def chunks(self) -> Iterator[Samples | Gap]:
        """Never ends. Raises MicrophoneError when nothing has arrived for five seconds."""
        while True:
            try:
                lost_frames, block = self._blocks.get(timeout=_STALL_S)
            except queue.Empty:
                raise MicrophoneError(
                    f"{self.name} gave no audio for {_STALL_S:g} s: check that it is connected"
                ) from None
            if lost_frames:
                yield Gap(lost_frames)
            yield block

    def _on_audio(self, block: Samples, frames: int, _time: object, status: Any) -> None:
        """On PortAudio's thread, which reuses `block` and must never wait."""
        if status.input_overflow:
            self._lost_frames += frames  # PortAudio does not say how much
        before, self._lost_frames = self._lost_frames, self._lost_frames + frames
        with contextlib.suppress(queue.Full):
            self._blocks.put_nowait((before, block.copy()))
            self._lost_frames = 0
