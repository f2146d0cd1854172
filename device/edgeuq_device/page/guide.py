"""Guided recordings from the page: each visitor's takes, through the device's one sensor."""

import contextlib
import threading
import time
from pathlib import Path
from typing import Any

import numpy as np

from edgeuq import Model
from edgeuq.audio.read import Samples
from edgeuq.screening.monitor.items import Chunk, Gap, Item
from edgeuq.screening.screener import Screener
from edgeuq_device.history import edits
from edgeuq_device.history.files import is_claimed
from edgeuq_device.history.schema import HistoryError
from edgeuq_device.page.visit import Visit
from edgeuq_device.reports import spectrogram
from edgeuq_device.reports.sheet import CHEST_SITES, Sheet, Take

FORGET_S = 1800.0  # after this long with no button pressed, a visit is only in the history
STALL_S = 10.0  # a take that gets no audio for this long has failed
_MOST_VISITS = 20
_COUNTDOWN_S = 3.0
_SETTLE_S = 3.0  # a cough that was made on purpose often outlasts its take
_OPENING_S = 2.0  # for `edgeuq serve` to open the microphone
_HOW = {
    "": "Hold the stethoscope flat on bare skin",
    "back": "Hold the stethoscope flat on bare skin on the {}, just below the shoulder blade",
    "side": "Hold the stethoscope flat on bare skin on the {}, a hand below the armpit",
}


class Guide:
    """The audio's thread calls `hear`, and the page's threads call the rest.

    Each take is stored in `history` as soon as it is judged. `beside_monitor` says that another
    process may be monitoring into it, and hearing the same room.
    """

    def __init__(self, screener: Screener, history: str, beside_monitor: bool = False) -> None:
        self._history, self._beside_monitor = history and Path(history), beside_monitor
        self._lock = threading.Lock()
        self._audio: list[Samples] = []
        self._left_s = self._settle_s = self._heard_at = 0.0
        self.use(screener)

    def use(self, screener: Screener) -> None:
        """Start afresh with this model."""
        with self._lock:
            self._model, self.spec = Model(screener), screener.spec
            self._visits: dict[str, Visit] = {}
            self._recorded: Visit | None = None  # whose take is going on

    @property
    def recording(self) -> bool:
        return self._recorded is not None

    def start(self, visitor: str = "", chest: bool = False, site: str = "") -> None:
        """Start a take of `site`, or of the next place. With `chest`, a new visit has them all."""
        with self._lock:
            own = self._own(visitor)
            if self._recorded:
                return
            if own and site:
                own.go_to(site)
            self._recorded, self._heard_at = self._going_on(visitor, chest), time.monotonic()
            self._left_s, self._audio = _COUNTDOWN_S + self.spec.take_s, []
            seconds = _OPENING_S + self._left_s + _SETTLE_S
        if self._beside_monitor and self._history and is_claimed(self._history):
            with contextlib.suppress(HistoryError):  # storing the recording will report it
                edits.note_take(self._history, time.time(), seconds)

    def skip(self, visitor: str = "", chest: bool = False) -> None:
        with self._lock:
            own = self._own(visitor)
            if not (own and own is self._recorded) and (chest or (own and own.waiting)):
                visit = self._going_on(visitor, chest)
                visit.move_on(visit.waiting[1:])

    def stop(self, visitor: str = "", finish: bool = False) -> None:
        """Stop this visitor's take. With `finish`, also leave out the places that are to come."""
        with self._lock:
            if (visit := self._own(visitor)) and visit is self._recorded:
                self._recorded, self._audio = None, []
            if visit and finish:
                visit.move_on([])

    def reset(self, visitor: str = "") -> None:
        """Start again. What was recorded stays in the history."""
        self.stop(visitor)
        with self._lock:
            self._visits.pop(visitor, None)

    def forget(self, number: int) -> None:
        """Stop showing a recording that has been cleared from the history."""
        for visitor, visit in list(self._visits.items()):
            if visit.sheet and visit.sheet.get("id") == number:
                self.reset(visitor)

    def sheet(self, visitor: str) -> Sheet | None:
        with self._lock:
            return visit.sheet if (visit := self._own(visitor)) else None

    def hear(self, item: Item, rate: int) -> bool:
        """Return whether the item is audio that belongs to a take, and so not to the night."""
        with self._lock:
            if not (visit := self._recorded):
                if settling := isinstance(item, Chunk) and self._settle_s > 0:
                    self._settle_s -= len(item.samples) / rate
                return settling
            if isinstance(item, Chunk):
                self._add(visit, item.samples, rate)
            elif isinstance(item, Gap) and item.cause == "overrun":
                if self._audio:
                    shape = int(min(item.seconds, self._left_s) * rate), self._audio[0].shape[1]
                    self._add(visit, np.zeros(shape, np.float32), rate)
            elif self._audio or isinstance(item, Gap):
                self._fail(visit)
            return isinstance(item, Chunk)

    def view(self, visitor: str = "") -> dict[str, Any]:
        with self._lock:
            own = self._own(visitor)
            if not (visit := own) or not (visit.waiting or visit.sheet):
                visit = self._new_visit(chest=True)
            recording, take_s = visit is self._recorded, self.spec.take_s
            left_s, in_use = self._left_s if recording else 0.0, self.recording and not recording
            return visit.view(recording) | {
                "phase": "countdown" if left_s > take_s else "recording" if recording else "idle",
                "left_s": round(left_s - take_s if left_s > take_s else left_s, 1),
                "trouble": "Someone else is recording. Please wait." if in_use else visit.trouble,
                "instruction": self._instruction(visit.waiting[0]) if visit.waiting else "",
                "on_chest": self.spec.on_chest,
                "begun": visit is own,
                "in_use": in_use,
            }

    def _own(self, visitor: str) -> Visit | None:
        """Find the visitor's visit, after ending a stalled take and old visits."""
        now = time.monotonic()
        if self._recorded and now - self._heard_at > STALL_S:
            self._fail(self._recorded)
        self._visits = {
            name: visit
            for index, (name, visit) in enumerate(self._visits.items(), -len(self._visits))
            if visit is self._recorded
            or (now - visit.touched < FORGET_S and -index <= _MOST_VISITS)
        }
        return self._visits.get(visitor)

    def _going_on(self, visitor: str, chest: bool) -> Visit:
        if not (visit := self._visits.pop(visitor, None)) or not visit.waiting:
            visit = self._new_visit(chest)
        self._visits[visitor], visit.trouble, visit.touched = visit, "", time.monotonic()
        return visit

    def _new_visit(self, chest: bool) -> Visit:
        places = list(CHEST_SITES) if chest and self.spec.on_chest else [""]
        return Visit(self._model, self.spec, places)

    def _instruction(self, site: str) -> str:
        if self.spec.on_chest:
            return f"{_HOW[site.rpartition(' ')[2]].format(site)}. Keep still and breathe deeply."
        return "Stay where you usually lie. What is heard now does not count toward the night."

    def _add(self, visit: Visit, samples: Samples, rate: int) -> None:
        self._left_s, self._heard_at = self._left_s - len(samples) / rate, time.monotonic()
        self._settle_s = _SETTLE_S if self.spec.task.counted else 0.0
        if self._left_s < self.spec.take_s:
            self._audio.append(samples)
        if self._left_s <= 0:
            self._judge(visit, rate)

    def _fail(self, visit: Visit) -> None:
        """End a take that the device failed.

        The person did nothing wrong, so it costs them no take and is never a referral.
        """
        sensor = self.spec.sensor_kind
        visit.trouble = f"The {sensor} gave no sound. Check that it is on, then record again."
        self._recorded, self._audio = None, []

    def _judge(self, visit: Visit, rate: int) -> None:
        audio, stream = self._audio, self._model.stream(rate)
        self._recorded, self._audio = None, []
        for samples in audio:
            stream.push(samples)
        stream.flush()
        if (alone := stream.summary()).reason == "silent":
            self._fail(visit)
            return
        # A room's spectrogram could show who was talking, so only a chest's is kept.
        visit.add(
            stream, Take(alone, spectrogram.draw(audio, rate) if self.spec.on_chest else None)
        )
        try:
            if self._history and visit.sheet:
                visit.sheet["id"] = edits.store_guided(self._history, visit.sheet)
        except HistoryError as error:
            visit.trouble = f"This was not stored: {error}."
