"""A microphone at its own rate, through a capture process that can always be killed."""

import json
import queue
import subprocess
import sys
import threading
import time
from collections.abc import Generator, Iterator
from importlib.util import find_spec
from typing import IO, Any

import numpy as np

from edgeuq.errors import EdgeUQError
from edgeuq.screening.monitor.items import Chunk, Gap, Item, Opened
from edgeuq_device.capture import process

_OPEN_S = 15.0
# Waking up costs more than the work that follows, so a monitor wakes once for each window.
_MONITOR_BLOCK_MS = 1024
_QUICK_RETRY_S, _QUICK_FOR_S, _SLOW_RETRY_S = 0.3, 30.0, 2.0
_ZEROS_S = 300.0  # a driver that gives nothing but zeros may only need opening again


class MicrophoneError(EdgeUQError):
    """A microphone cannot be found or opened, or has stopped."""

    def __init__(self, message: str, fatal: bool = False, unknown_name: bool = False) -> None:
        super().__init__(message)
        self.fatal, self.unknown_name = fatal, unknown_name


class _Capture:
    def __init__(self, *arguments: str) -> None:
        if not find_spec("sounddevice"):
            raise ModuleNotFoundError(name="sounddevice")
        self._messages: queue.Queue[Any] = queue.Queue(4)  # the process holds the backlog
        self._closed = threading.Event()
        self._process = subprocess.Popen(
            [sys.executable, "-P", process.__file__, *arguments],
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL,  # ALSA's complaints about devices that nobody asked for
            start_new_session=True,  # Ctrl-C is for the monitor
        )
        threading.Thread(target=self._read, args=[self._process.stdout], daemon=True).start()

    def next(self, timeout_s: float) -> Any:
        """Return the report, then each block, or None once the process has ended or stalled."""
        try:
            return self._messages.get(timeout=timeout_s)
        except queue.Empty:
            return None

    def report(self) -> dict[str, Any]:
        facts: dict[str, Any] = self.next(_OPEN_S) or {"error": "the audio system does not answer"}
        if "error" in facts:
            listed = (
                f". The inputs are: {', '.join(facts['inputs'])}" if facts.get("inputs") else ""
            )
            message = f"cannot open the microphone: {facts['error']}{listed}"
            raise MicrophoneError(message, facts.get("fatal", False), facts.get("unknown", False))
        return facts

    def close(self) -> None:
        self._closed.set()
        self._process.kill()
        threading.Thread(target=self._process.wait, daemon=True).start()  # a driver may hold it

    def _read(self, pipe: IO[bytes]) -> None:
        with pipe:
            line, size = pipe.readline(), process.BLOCK_HEADER.size
            self._put(json.loads(line) if line.endswith(b"}\n") else None)
            while len(header := pipe.read(size)) == size:
                ended, lost, length = process.BLOCK_HEADER.unpack(header)
                if len(content := pipe.read(length)) == length:
                    self._put((ended, lost, content))
        self._put(None)

    def _put(self, message: Any) -> None:
        while not self._closed.is_set():
            try:
                return self._messages.put(message, timeout=0.2)
            except queue.Full:
                continue


def list_inputs() -> list[str]:
    process = _Capture()
    try:
        return list(process.report()["inputs"])
    finally:
        process.close()


class Microphone:
    """A microphone captures while it is open as a context manager.

    An empty `name` is the default.
    """

    def __init__(self, name: str, block_ms: int = 100) -> None:
        self.name, self._block_ms = name, block_ms

    def __enter__(self) -> "Microphone":
        self._capture = _Capture(self.name, str(self._block_ms))
        try:
            facts = self._capture.report()
        except BaseException:
            self._capture.close()
            raise
        self.name, self.sample_rate, self.channels = (
            facts["name"],
            facts["rate"],
            facts["channels"],
        )
        self.heard_until = time.monotonic()
        return self

    def __exit__(self, *_: object) -> None:
        self._capture.close()

    def chunks(self) -> Iterator[Chunk | Gap]:
        """Yield chunks for ever. Raises MicrophoneError when the audio stops."""
        while block := self._capture.next(self._block_ms / 1000 + process.STALL_S + 0.5):
            self.heard_until, lost, content = block
            at = time.time() - (time.monotonic() - self.heard_until)
            samples = np.frombuffer(content, np.float32).reshape(-1, self.channels)
            if lost:
                yield Gap(lost / self.sample_rate, "overrun", at - len(samples) / self.sample_rate)
            if not -1 <= samples.min() <= samples.max() <= 1:  # also true of a NaN
                samples = np.nan_to_num(samples).clip(-1, 1)
            yield Chunk(samples, at)
        raise MicrophoneError(f"{self.name} gave no audio: check that it is connected")


def keep_listening(name: str, wait_for_name: bool) -> Generator[Item, None, None]:
    """Yield audio for ever.

    While there is no microphone, give a gap every few seconds and try again.

    Unless it is to `wait_for_name`, a name that matches none of the inputs at first is an error.
    """
    accounted = lost_since = time.monotonic()

    def gap(cause: str, message: str = "") -> Gap:
        nonlocal accounted
        before, accounted = accounted, max(accounted, time.monotonic())
        return Gap(accounted - before, cause, time.time(), message)

    first = True
    while True:
        try:
            with Microphone(name, _MONITOR_BLOCK_MS) as microphone:
                if not first:
                    yield gap("no_microphone")
                yield Opened(microphone.name, microphone.sample_rate)
                first, wait_for_name, sounded = False, True, time.monotonic()
                for item in microphone.chunks():
                    accounted = lost_since = microphone.heard_until
                    yield item
                    if isinstance(item, Chunk) and item.samples.any():
                        sounded = accounted
                    elif accounted - sounded > _ZEROS_S:
                        break
        except MicrophoneError as error:
            if error.fatal or (error.unknown_name and not wait_for_name):
                raise
            first = False
            yield gap("no_microphone", str(error))
            quick = time.monotonic() - lost_since < _QUICK_FOR_S
            time.sleep(_QUICK_RETRY_S if quick else _SLOW_RETRY_S)
