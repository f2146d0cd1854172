"""Guided recordings from the page: each visitor's takes, through the device's one sensor."""

import contextlib
import threading
import time
from pathlib import Path
from typing import Any

import numpy as np

from edgeuq import Model, SoundCheck
from edgeuq.screening.monitor.items import Chunk, Gap, Item, Opened
from edgeuq.screening.screener import Screener
from edgeuq_device.capture import take
from edgeuq_device.history import edits
from edgeuq_device.history.files import is_claimed
from edgeuq_device.history.schema import HistoryError
from edgeuq_device.history.sound_checks import SoundChecks
from edgeuq_device.page.visit import Visit
from edgeuq_device.reports.sheet import CHEST_SITES, Details, Sheet
from edgeuq_device.reports.takes import Take, take_of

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
        self._countdown_s = self._settle_s = self._heard_at = 0.0
        self._source, self._checking = "", False
        self.checks = SoundChecks(history)
        self.use(screener)

    def use(self, screener: Screener) -> None:
        """Start afresh with this model."""
        with self._lock:
            self._model, self.spec, self.info = Model(screener), screener.spec, screener.info
            self._take = take.Recording(self._model, 0)
            self._visits: dict[str, Visit] = {}
            self._recorded: Visit | None = None  # whose take is going on

    @property
    def recording(self) -> bool:
        return self._recorded is not None

    @property
    def can_check(self) -> bool:
        return self.spec.task.counted and not self.spec.on_chest

    def start(
        self,
        visitor: str = "",
        chest: bool = False,
        site: str = "",
        details: Details | None = None,
        check: bool = False,
    ) -> None:
        """Start a sound check, or a take of `site` or the next place.

        With `chest`, a new visit has all the places.
        """
        with self._lock:
            own = self._own(visitor)
            if self._recorded:
                return
            if own and site:
                own.go_to(site)
            self._recorded = visit = self._going_on(visitor, chest)
            visit.details = details if details and not site else visit.details
            self._checking = check
            seconds = take.SOUND_CHECK_S if check else self.spec.take_s
            breaths = take.counts_breaths(self.spec) and not visit.has_rate
            self._take = take.Recording(self._model, seconds, breaths)
            self._countdown_s, self._heard_at = _COUNTDOWN_S, time.monotonic()
            seconds += _OPENING_S + _COUNTDOWN_S + _SETTLE_S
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
                self._end(visit, judge=self._take.extended)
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
            self._source = item.name if isinstance(item, Opened) else self._source
            if not (visit := self._recorded):
                if settling := isinstance(item, Chunk) and self._settle_s > 0:
                    self._settle_s -= len(item.samples) / rate
                return settling
            if isinstance(item, Chunk) or (isinstance(item, Gap) and item.cause == "overrun"):
                self._add(visit, item, rate)
            elif self._take.audio or isinstance(item, Gap):
                self._fail(visit)
            return isinstance(item, Chunk)

    def view(self, visitor: str = "") -> dict[str, Any]:
        with self._lock:
            own = self._own(visitor)
            if not (visit := own) or not (visit.waiting or visit.sheet):
                visit = self._new_visit(chest=True)
            recording = visit is self._recorded
            phase, left_s = "recording" if recording else "idle", self._take.left_s * recording
            if recording and self._countdown_s > 0:
                phase, left_s = "countdown", self._countdown_s
            in_use, checking = self.recording and not recording, recording and self._checking
            instruction = self._instruction(visit) if visit.waiting else ""
            return visit.view(recording) | {
                "phase": phase,
                "left_s": round(left_s, 1),
                "extended": recording and self._take.extended,
                "checking": checking,
                "checked": visit.checked,
                "can_check": self.can_check,
                "trouble": "Someone else is recording. Please wait." if in_use else visit.trouble,
                "instruction": take.SOUND_CHECK if checking else instruction,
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
        visit.checked = ""
        return visit

    def _new_visit(self, chest: bool) -> Visit:
        places = list(CHEST_SITES) if chest and self.spec.on_chest else [""]
        return Visit(self._model, self.spec, places)

    def _instruction(self, visit: Visit) -> str:
        if not self.spec.on_chest:
            return "Stay where you usually lie. What is heard now does not count toward the night."
        how = _HOW[visit.waiting[0].rpartition(" ")[2]].format(visit.waiting[0])
        longer = take.counts_breaths(self.spec) and not visit.has_rate
        return f"{how}. Keep still and breathe as usual. {take.BREATHING * longer}".rstrip()

    def _add(self, visit: Visit, item: Chunk | Gap, rate: int) -> None:
        self._heard_at = time.monotonic()
        self._settle_s = _SETTLE_S if self.spec.task.counted else 0.0
        if self._countdown_s > 0:
            self._countdown_s -= len(item.samples) / rate if isinstance(item, Chunk) else 0
            return
        self._take.add(item, rate)
        if self._take.left_s <= 0:
            self._end(visit, judge=True)

    def _fail(self, visit: Visit) -> None:
        """End a take that the device failed. It costs the person no take, and is no referral."""
        sensor = self.spec.sensor_kind
        visit.trouble = f"The {sensor} gave no sound. Check that it is on, then record again."
        self._end(visit, judge=self._take.extended)

    def _end(self, visit: Visit, judge: bool) -> None:
        """End the take. One that was going on only for its breathing rate is whole already."""
        recording, self._take, self._recorded = self._take, take.Recording(self._model, 0), None
        try:
            if judge:
                (self._check if self._checking else self._judge)(visit, recording)
        except HistoryError as error:
            visit.trouble = f"This was not stored: {error}."

    def _check(self, visit: Visit, recording: take.Recording) -> None:
        check = self._model.sound_check(np.concatenate(recording.audio), recording.rate)
        visit.checked = check.message
        if check.cough_db is not None:
            self.checks.add(self._source, self.info.hash, check.cough_db)

    def _judge(self, visit: Visit, recording: take.Recording) -> None:
        check = self.checks.latest(self._source, self.info.hash) if self.can_check else None
        stream = recording.finish(SoundCheck(check[1]) if check else None)
        if (alone := stream.summary()).reason == "silent":
            self._fail(visit)
            return
        shown = Take(alone)  # A room's spectrogram could show who was talking.
        if self.spec.on_chest:
            sound = visit.details.with_sound
            shown = take_of(alone, recording.audio, recording.rate, self.spec.framing, sound)
        visit.add(stream, shown)
        if self._history and visit.sheet:
            visit.sheet["id"] = edits.store_guided(self._history, visit.sheet)
