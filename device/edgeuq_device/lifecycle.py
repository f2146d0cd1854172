"""Stopping cleanly on Ctrl-C and SIGTERM, and telling systemd how the monitor is."""

import contextlib
import os
import signal
import socket
import time
from collections.abc import Iterator
from typing import TypeVar

T = TypeVar("T")


class StopSignals:
    """A signal ends a wait for audio at once, but never cuts into work on a chunk."""

    def __enter__(self) -> "StopSignals":
        self._asked = self._waiting = False
        numbers = (signal.SIGINT, signal.SIGTERM)
        self._previous = {number: signal.signal(number, self._on_signal) for number in numbers}
        return self

    def __exit__(self, *_: object) -> None:
        for number, handler in self._previous.items():
            signal.signal(number, handler)

    def wait_for(self, items: Iterator[T]) -> T | None:
        """Return the next item, or None at the end or after a signal."""
        try:
            self._waiting = True
            item = None if self._asked else next(items, None)
            self._waiting = False
        except KeyboardInterrupt:
            return None
        return item

    def _on_signal(self, *_: object) -> None:
        self._asked = True
        if self._waiting:
            self._waiting = False
            raise KeyboardInterrupt


class Notifier:
    """A notifier tells systemd that the monitor is ready, alive or stopping.

    Elsewhere it does nothing.
    """

    def __init__(self) -> None:
        # Taken out, so that no child process speaks for the monitor.
        self._address = os.environ.pop("NOTIFY_SOCKET", "")
        interval = os.environ.get("WATCHDOG_USEC", "")
        self._ping_every_s = int(interval) / 1e6 / 3 if interval.isdecimal() else 0.0
        self._pinged = -self._ping_every_s

    def send(self, text: str) -> None:
        if not self._address:
            return
        address = "\0" + self._address[1:] if self._address[0] == "@" else self._address
        with (
            contextlib.suppress(OSError),
            socket.socket(socket.AF_UNIX, socket.SOCK_DGRAM) as sender,
        ):
            sender.sendto(text.encode(errors="replace"), socket.MSG_DONTWAIT, address)

    def ping(self) -> None:
        """Call it from the loop that does the work, so that a hang there stops it."""
        if self._ping_every_s and time.monotonic() - self._pinged >= self._ping_every_s:
            self._pinged = time.monotonic()
            self.send("WATCHDOG=1")
