"""Storing a monitor's lines through a full disk or a damaged file."""

import contextlib
import math
import sqlite3
import time
from collections import Counter, deque
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Literal

from edgeuq import Event, ModelInfo
from edgeuq.audio.read import Samples
from edgeuq.screening.monitor.engine import Line, status
from edgeuq.screening.monitor.state import STATES
from edgeuq_device.config import Config
from edgeuq_device.history.calendar import local_time, night_of
from edgeuq_device.history.clips import Clips
from edgeuq_device.history.files import claim, is_damage, set_aside
from edgeuq_device.history.overlap import SLACK_S
from edgeuq_device.history.queries import open_history, uid_of
from edgeuq_device.history.schema import HistoryError
from edgeuq_device.history.store import Episode, Minute, Note, Record, Store
from edgeuq_device.monitor.engine import Monitor
from edgeuq_device.monitor.verdicts import never_absent

MAX_WAITING = 20_000  # a week of minutes, and as many episodes
_RETRY_S = 5.0
_NOTED = ("clock_jumped", "wrong_sensor", "microphone_moved")

# What to do about time that the history already has. A microphone's is kept beside it, since only
# the clock can be wrong. A recording with no date is placed after it.
OnOverlap = Literal["keep", "follow", "refuse", "replace"]


class Recorder:
    def __init__(self, config: Config, monitor: Monitor, model: ModelInfo) -> None:
        self._settings, self._monitor, self._model = config.history, monitor, model
        self._path = Path(config.history.path)
        self._lock = claim(self._path)
        self._store: Store | None = None
        self._waiting: deque[Record] = deque()
        self._dropped: Note | None = None  # what did not fit, as one gap
        self._state, self._stored_state = "not_hearing", ""
        self._retry_at, self._night = 0.0, ""
        self._clips = Clips(self._path, config.clips.max_mb)
        self._clips.spared = self._reviewed_clips
        self._replace_from: float | None = None
        self._replaced, self._free_until = False, math.inf
        self._keeps_clips = config.clips.keep
        self._sources: Counter[str] = Counter()  # of the judged windows since the last minute
        self._source = monitor.spec.sources[-1]  # the commonest of those
        self._unvalidated_s = -1.0  # the end of the latest finding in sound that is not validated
        self.fault: str | None = None
        self.dropped_records = 0
        self.on_open: Callable[[Store], None] = lambda store: None
        self.delivered: Callable[[], int | None] = lambda: None

    def place(self, on_overlap: OnOverlap) -> Iterator[Line]:
        """Settle where the audio goes in the history's time. Call it before the first commit."""
        clock, stretch = self._monitor.clock, None
        start = clock.at(0)
        if on_overlap == "replace":
            self._replace_from = start
        elif on_overlap != "keep":
            # The first write will meet the same fault, and deal with it.
            with contextlib.suppress(HistoryError), open_history(self._path) as history:
                model = self._model.name
                if on_overlap == "refuse":
                    stretch = history.stored_stretch(model, start + SLACK_S)
                while on_overlap == "follow" and (found := history.stored_stretch(model, start)):
                    if found[0] > start + SLACK_S:
                        self._free_until = found[0]
                        break
                    start = found[1] + 0.01
        if stretch:
            self._free_until = stretch[0]
            if stretch[0] <= start + SLACK_S:
                raise self._refusal(f"from {_moment(start)}", "Nothing was stored")
        elif start > clock.at(0):
            clock.start_at(start)
            words = (
                f"The history already has this time, so the audio is stored from {_moment(start)}. "
                "Give --started to say when it was recorded."
            )
            yield status("history_followed", words)

    @property
    def free_s(self) -> float:
        """Say how much more of a recording fits before time that is already stored."""
        return max(0.0, self._free_until + SLACK_S - self._monitor.clock.at(self._monitor.now_s))

    def overrun(self) -> HistoryError:
        """Make the error for a recording that goes on past `free_s`."""
        return self._refusal(f"from {_moment(self._free_until)}", "What came before was stored")

    def _refusal(self, when: str, outcome: str) -> HistoryError:
        return HistoryError(
            f"refused the audio {when}, which overlaps time that {self._path} already has for the "
            f"{self._model.name} model. {outcome}. Check --started, or add --replace to replace "
            "the old."
        )

    def hear(self, samples: Samples, rate: int) -> None:
        if self._keeps_clips:
            self._clips.hear(samples, rate, self._monitor.now_s + len(samples) / rate)

    def take(self, line: Line) -> Line | None:
        """Return the line, unless it is an episode, which `commit` yields once it is stored."""
        clock = self._monitor.clock
        at = clock.at(line.get("start_s", self._monitor.now_s))
        match line:
            case {"type": "window", "decision": "accept" | "partial"}:
                self._sources[line["source"]] += 1
                if "present" in line["verdicts"].values() and not line["model"]["validated"]:
                    self._unvalidated_s = line["end_s"]
            case {"type": "episode"}:
                event = Event(line["start_s"], line["end_s"], line["label"], line["confidence"])
                self._add(Episode(at, event, self._clip(line), self._unvalidated_s < event.start_s))
                return None
            case {"type": "prompt", "decision": "refer"}:
                self._add(
                    Note(clock.at(line["end_s"]), 0, "referral", line["message"], self._clip(line))
                )
            case {"type": "prompt"}:
                self._add(Note(clock.at(line["end_s"]), 0, "prompt", line["message"]))
            case {"type": "status", "state": "gap"}:
                self._add(Note(at, line["lost_s"], "gap", line["cause"]))
            case {"type": "status", "state": state} if state in _NOTED:
                self._add(Note(at, 0, state, line["message"]))
            case {"type": "status", "state": state} if state in STATES:
                self._state = state
        return line

    def commit(self, now: bool = False) -> Iterator[Line]:
        """Store what is waiting, and yield its episodes and any news of the storage itself."""
        for minute in self._monitor.timeline.take_minutes():
            if self._sources:
                self._source = self._monitor.spec.source_named(self._sources.most_common()[0][0])
                self._sources.clear()
            unsure = never_absent(self._source, self._monitor.spec)
            self._add(Minute(**vars(minute), unsure=unsure, validated=self._source.validated.holds))
        due = self._waiting or self._state != self._stored_state
        if not (now or (due and time.monotonic() >= self._retry_at)):
            return
        news: list[Line] = []
        for last_try in (False, True):
            try:
                self._write(news)
                if self.fault:
                    news.append(status("storage_recovered", "The history is being stored again."))
                self.fault = None
                break
            except (OSError, sqlite3.Error) as error:
                if not self._recover(error, news, last_try):
                    break
        yield from news

    def close(self) -> Iterator[Line]:
        """Close the history. Episodes that could not be stored are still told, with no id."""
        self._state = "stopped"
        yield from self.commit(now=True)
        for record in self._waiting:
            if isinstance(record, Episode):
                yield self._episode_line(record, None)
        self._waiting.clear()

    def release(self) -> None:
        self._drop_store()
        self._lock.close()

    def _clip(self, line: Line) -> str | None:
        return self._clips.save(line["start_s"], line["end_s"]) if self._keeps_clips else None

    def _reviewed_clips(self) -> set[str]:
        with contextlib.suppress(sqlite3.Error):
            return self._store.reviewed_clips() if self._store else set()
        return set()

    def _add(self, record: Record) -> None:
        if len(self._waiting) < MAX_WAITING:
            self._waiting.append(record)
            return
        self.dropped_records += 1
        at = self._monitor.clock.at(self._monitor.now_s)
        since = self._dropped.at if self._dropped else at
        self._dropped = Note(since, at - since, "gap", "storage")

    def _write(self, news: list[Line]) -> None:
        if not self._path.exists():
            self._drop_store()
        if not self._store:
            self._store = Store(
                self._settings, self._model, self._monitor.spec.task, self._replace_from
            )
            self.on_open(self._store)
        records = [*self._waiting, *([self._dropped] if self._dropped else [])]
        ids, replaced_clips = self._store.write(records, self._state, self.delivered())
        self._waiting.clear()
        self._dropped, self._stored_state = None, self._state
        episodes = (record for record in records if isinstance(record, Episode))
        if replaced_clips is not None:
            self._clips.delete(replaced_clips)
            if not self._replaced:
                words = "This audio overlaps time that was already stored, and replaces it."
                news.append(status("history_replaced", words))
            self._replaced = True
        for episode, number in zip(episodes, ids, strict=True):
            if number:
                news.append(self._episode_line(episode, number))
            elif episode.clip:
                self._clips.delete([episode.clip])
        if minutes := [record for record in records if isinstance(record, Minute)]:
            self._clips.delete(self._store.trim())
            self._check_microphone(minutes[-1].number * 60, news)

    def _check_microphone(self, at: float, news: list[Line]) -> None:
        """Check once a night whether the microphone has changed."""
        before, self._night = self._night, night_of(at)
        if before == self._night:
            return
        try:
            with open_history(self._path) as history:
                change = history.microphone_change()
        except HistoryError:  # the next write will meet the same fault, and deal with it
            return
        if change:
            news.append(status("microphone_changed", change))
            self._add(Note(at, 0, "microphone_changed", change))

    def _recover(self, error: Exception, news: list[Line], last_try: bool) -> bool:
        """Deal with an error, and say whether to try again at once."""
        if is_damage(error) and not last_try:
            self._drop_store()
            try:
                words = f"The history was damaged. It is kept as {set_aside(self._path)}."
            except (OSError, HistoryError) as other:
                error = other
            else:
                news.append(status("history_set_aside", f"{words} A new one has been started."))
                self._add(
                    Note(self._monitor.clock.at(self._monitor.now_s), 0, "history_set_aside", words)
                )
                return True
        if not self.fault:
            words = f"Cannot store to {self._path} ({error}). Episodes are held until it can."
            news.append(status("storage_failed", words))
        self.fault, self._retry_at = str(error), time.monotonic() + _RETRY_S
        return False

    def _drop_store(self) -> None:
        if self._store:
            self._store.close()
        self._store = None

    def _episode_line(self, episode: Episode, number: int | None) -> Line:
        uid = uid_of(self._store.name, number) if self._store and number else None
        return {
            "type": "episode",
            "id": number,
            "uid": uid,
            "time": local_time(episode.at),
            **vars(episode.event),
        }


def _moment(at: float) -> str:
    return local_time(at)[:19]
