"""Telling systemd that the monitor is ready, alive or stopping. Elsewhere it does nothing."""

import contextlib
import os
import socket
import time


class Notifier:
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
