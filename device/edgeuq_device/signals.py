"""Stopping cleanly on Ctrl-C and SIGTERM."""

import signal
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
        """The next item, or None at the end or after a signal."""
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
