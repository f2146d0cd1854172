"""A guided recording from the page: up to three takes through the device's own microphone."""

import threading
from typing import Any

import numpy as np

from edgeuq import Model, Result, Stream
from edgeuq.screening.screener import Screener
from edgeuq_device.capture.sources import Chunk, Gap, Item

_COUNTDOWN_S = 3.0


class Guide:
    """The page's threads call `start`, `reset` and `view`. The audio's calls `hear`."""

    def __init__(self, screener: Screener) -> None:
        self._model, self._spec = Model(screener), screener.spec
        self._lock = threading.Lock()
        self._takes = self._model.takes()
        self._stream: Stream | None = None
        self._result: Result | None = None
        self._left_s = 0.0
        self._trouble = ""

    @property
    def recording(self) -> bool:
        return self._left_s > 0

    def start(self) -> None:
        """The next take, or the first of a new series once there has been an answer."""
        with self._lock:
            if self.recording:
                return
            if self._result and self._result.decision != "rerecord":
                self._takes, self._result = self._model.takes(), None
            self._left_s, self._stream, self._trouble = _COUNTDOWN_S + self._spec.take_s, None, ""

    def reset(self) -> None:
        with self._lock:
            self._takes, self._result, self._left_s, self._trouble = (
                self._model.takes(),
                None,
                0.0,
                "",
            )

    def hear(self, item: Item, rate: int) -> None:
        with self._lock:
            if not self.recording:
                return
            if isinstance(item, Gap) and item.cause != "overrun":
                # The person did nothing wrong, so it costs them no take.
                self._left_s, self._trouble = (
                    0.0,
                    "The microphone gave no audio. Check it, then record again.",
                )
            elif isinstance(item, Chunk):
                self._push(item.samples, rate)
            elif isinstance(item, Gap):
                self._push(np.zeros(int(min(item.seconds, self._left_s) * rate), np.float32), rate)

    def view(self) -> dict[str, Any]:
        """Holds no provisional finding, since the person recorded sees it."""
        result, take_s, left_s = self._result, self._spec.take_s, self._left_s
        shown = result and {key: getattr(result, key) for key in ("decision", "label", "message")}
        done = result.takes if result else 0
        return {
            "phase": "idle" if left_s <= 0 else "countdown" if left_s > take_s else "recording",
            "left_s": round(max(0.0, left_s - take_s if left_s > take_s else left_s), 1),
            "take": done + (left_s > 0),
            "result": shown,
            "trouble": self._trouble,
            "sensor_kind": self._spec.sensor_kind,
        }

    def _push(self, samples: np.ndarray, rate: int) -> None:
        left_s = self._left_s - len(samples) / rate
        if left_s < self._spec.take_s:
            self._stream = self._stream or self._model.stream(rate)
            self._stream.push(samples)
            if left_s <= 0:
                self._result, self._stream = self._takes.add(self._stream), None
        self._left_s = left_s
