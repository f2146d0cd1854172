"""A guided recording from the page: up to three takes of each site, through the device's sensor."""

import contextlib
import threading
import time
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

import numpy as np

from edgeuq import Model, Result, Takes
from edgeuq.audio.read import Samples
from edgeuq.screening.monitor.items import Chunk, Gap, Item
from edgeuq.screening.screener import Screener
from edgeuq_device.history import edits
from edgeuq_device.history.files import is_claimed
from edgeuq_device.history.schema import HistoryError
from edgeuq_device.reports import spectrogram, words
from edgeuq_device.reports.sheet import CHEST_SITES, Sheet, Take, headline, make_sheet

FORGET_S = 600.0  # after this long with no button pressed, the next visitor starts afresh
_COUNTDOWN_S = 3.0
_SETTLE_S = 3.0  # a cough that was made on purpose often outlasts its take
_OPENING_S = 2.0  # for `edgeuq serve` to open the microphone
_HOW = {
    "": "Hold the stethoscope flat on bare skin",
    "back": "Hold the stethoscope flat on bare skin on the {}, just below the shoulder blade",
    "side": "Hold the stethoscope flat on bare skin on the {}, a hand below the armpit",
}


@dataclass
class _Visit:
    """A visit is one visitor's recording. A single place has the name ""."""

    visitor: str
    waiting: list[str]  # the sites to come, the present one first
    series: Takes
    result: Result | None = None  # of the latest take
    results: dict[str, Result] = field(default_factory=dict)
    takes: dict[str, list[Take]] = field(default_factory=dict)
    skipped: list[str] = field(default_factory=list)
    trouble: str = ""
    sheet: Sheet | None = None
    touched: float = field(default_factory=time.monotonic)


class Guide:
    """The audio's thread calls `hear`, and the page's threads call the rest.

    `history` is where finished recordings are stored. `beside_monitor` says that another process
    may be monitoring into it, and hearing the same room.
    """

    def __init__(self, screener: Screener, history: str, beside_monitor: bool = False) -> None:
        self._model, self._spec = Model(screener), screener.spec
        self._history, self._beside_monitor = history and Path(history), beside_monitor
        self._lock = threading.Lock()
        self._visit: _Visit | None = None
        self._audio: list[Samples] = []
        self._left_s = self._settle_s = 0.0
        self.on_chest = screener.spec.on_chest

    @property
    def recording(self) -> bool:
        return self._left_s > 0

    def start(self, visitor: str = "", chest: bool = False) -> None:
        """Start this visitor's next take, or a new recording. With `chest`, one of every site."""
        with self._lock:
            if self.recording:
                return
            if not (visit := self._own(visitor)) or not visit.waiting:
                sites = list(CHEST_SITES) if chest and self.on_chest else [""]
                visit = self._visit = _Visit(visitor, sites, self._model.takes())
            visit.trouble, visit.touched = "", time.monotonic()
            self._left_s, self._audio = _COUNTDOWN_S + self._spec.take_s, []
            seconds = _OPENING_S + self._left_s + _SETTLE_S
        if self._beside_monitor and self._history and is_claimed(self._history):
            with contextlib.suppress(HistoryError):  # storing the recording will report it
                edits.note_take(self._history, time.time(), seconds)

    def skip(self, visitor: str = "") -> None:
        with self._lock:
            if (visit := self._own(visitor)) and visit.waiting and not self.recording:
                if visit.waiting[0] not in visit.results:
                    visit.skipped.append(visit.waiting[0])
                visit.result, visit.trouble, visit.touched = None, "", time.monotonic()
                self._next_site(visit)

    def reset(self, visitor: str = "") -> None:
        with self._lock:
            if self._own(visitor):
                self._visit, self._left_s, self._audio = None, 0.0, []

    def forget(self, number: int) -> None:
        """Stop showing a recording that has been cleared from the history."""
        with self._lock:
            if self._visit and self._visit.sheet and self._visit.sheet.get("id") == number:
                self._visit = None

    def sheet(self, visitor: str) -> Sheet | None:
        return visit.sheet if (visit := self._own(visitor)) else None

    def hear(self, item: Item, rate: int) -> bool:
        """Give whether the item is audio that belongs to a take, and so not to the night."""
        with self._lock:
            if not (self.recording and (visit := self._visit)):
                if settling := isinstance(item, Chunk) and self._settle_s > 0:
                    self._settle_s -= len(item.samples) / rate
                return settling
            if isinstance(item, Chunk):
                self._add(visit, item.samples, rate)
            elif isinstance(item, Gap) and item.cause == "overrun" and self._audio:
                shape = int(min(item.seconds, self._left_s) * rate), self._audio[0].shape[1]
                self._add(visit, np.zeros(shape, np.float32), rate)
            elif not (isinstance(item, Gap) and item.cause == "overrun") and (
                self._audio or isinstance(item, Gap)
            ):
                self._fail(visit)
            return isinstance(item, Chunk)

    def view(self, visitor: str = "") -> dict[str, Any]:
        """Describe a visit with no provisional finding, since the person recorded sees it."""
        with self._lock:
            own = self._own(visitor)
            visit = own or _Visit(visitor, [], self._model.takes())
            result, sheet, take_s = visit.result, visit.sheet, self._spec.take_s
            left_s, in_use = self._left_s if own else 0.0, self.recording and not own
            first = next(iter(CHEST_SITES)) if self.on_chest and not own else ""
            site = visit.waiting[0] if visit.waiting else first
            again = result and result.decision == "rerecord"
            title, message = (headline(result, self._spec), result.message) if result else ("", "")
            if sheet:
                title, message = (
                    f"{words.moment(sheet['time'])}: {sheet['title']}",
                    sheet["message"],
                )
            elif site and not again:
                title = message = ""  # the list of sites has the answers so far
            answers = {name: headline(r, self._spec) for name, r in visit.results.items() if name}
            return {
                "phase": "idle" if left_s <= 0 else "countdown" if left_s > take_s else "recording",
                "left_s": round(max(0.0, left_s - take_s if left_s > take_s else left_s), 1),
                "take": (result.takes if result and (again or sheet) else 0) + (left_s > 0),
                "result": result
                and {k: getattr(result, k) for k in ("decision", "label", "message")},
                "trouble": "Someone else is recording. Please wait." if in_use else visit.trouble,
                "title": title,
                "message": message,
                "instruction": "" if sheet else self._instruction(site),
                "site": site,
                "sites": answers | dict.fromkeys(visit.skipped, "Skipped"),
                "begun": bool(own),
                "in_use": in_use,
                "sheet": sheet and f"sheet.html?id={sheet.get('id', '')}",
            }

    def _own(self, visitor: str) -> _Visit | None:
        visit = self._visit
        fresh = visit and (self.recording or time.monotonic() - visit.touched < FORGET_S)
        return visit if visit and fresh and visit.visitor == visitor else None

    def _instruction(self, site: str) -> str:
        if self.on_chest:
            return f"{_HOW[site.rpartition(' ')[2]].format(site)}. Keep still and breathe deeply."
        return "Stay where you usually lie. What is heard now does not count toward the night."

    def _add(self, visit: _Visit, samples: Samples, rate: int) -> None:
        self._left_s -= len(samples) / rate
        self._settle_s = _SETTLE_S if self._spec.task.counted else 0.0
        if self._left_s < self._spec.take_s:
            self._audio.append(samples)
        if self._left_s <= 0:
            self._judge(visit, rate)

    def _fail(self, visit: _Visit) -> None:
        """End a take that the device failed.

        The person did nothing wrong, so it costs them no take and is never a referral.
        """
        sensor = self._spec.sensor_kind
        visit.trouble = f"The {sensor} gave no sound. Check that it is on, then record again."
        self._left_s, self._audio = 0.0, []

    def _judge(self, visit: _Visit, rate: int) -> None:
        audio, self._audio, stream = self._audio, [], self._model.stream(rate)
        for samples in audio:
            stream.push(samples)
        stream.flush()
        if (alone := stream.summary()).reason == "silent":
            self._fail(visit)
            return
        site = visit.waiting[0]
        # A room's spectrogram could show who was talking, so only a chest's is kept.
        picture = spectrogram.draw(audio, rate) if self.on_chest else None
        visit.takes.setdefault(site, []).append(Take(alone, picture))
        visit.result = visit.results[site] = visit.series.add(stream)
        if visit.result.decision != "rerecord":
            self._next_site(visit)

    def _next_site(self, visit: _Visit) -> None:
        visit.waiting, visit.series = visit.waiting[1:], self._model.takes()
        if visit.waiting:
            return
        if not visit.results:
            self._visit = None
            return
        examination = self._model.examine(visit.results)
        visit.sheet = make_sheet(examination, visit.takes, self._spec, visit.skipped)
        try:
            if self._history:
                visit.sheet["id"] = edits.store_guided(self._history, visit.sheet)
        except HistoryError as error:
            visit.trouble = f"{visit.sheet['message']} This was not stored: {error}."
