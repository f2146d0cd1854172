"""Frame probabilities to timed events."""

import heapq
import math
from collections import Counter
from collections.abc import Callable
from copy import copy
from typing import NamedTuple

from edgeuq.audio.framing import Framing
from edgeuq.numerics import Floats
from edgeuq.result import Event
from edgeuq.screening.rules import (
    BOUT_GAP_S,
    COUGH_DIP,
    EVENT_START,
    EVENT_STOP,
    FOLLOWING_GAP_S,
    FOLLOWING_START,
    HOUR_S,
    LEAST_EVENT_FRAMES,
    MAX_COUNTED_EVENTS,
    MAX_EVENTS,
)

_Run = tuple[float, int, int]  # the peak probability, the first frame, the frame after the last


class EventTracker:
    """A tracker follows one finding, and keeps only its likeliest events, to bound its memory."""

    _most_events = MAX_EVENTS

    def __init__(self, label: str, framing: Framing, start: float = EVENT_START) -> None:
        self._label, self._framing, self._start = label, framing, start
        self._closed: list[_Run] = []
        self._open: _Run | None = None
        self._likeliest_frame: _Run = (0.0, 0, 1)
        self._next_frame = -framing.pad_strides
        self.on_event: Callable[[Event], None] | None = None  # told of each as it ends

    def add(self, first_frame: int, probabilities: Floats) -> None:
        """Add a window's frames.

        A frame that windows share is read once, from the first of them.
        """
        if first_frame > self._next_frame:
            self.close()
        seen = max(0, self._next_frame - first_frame)
        fresh = probabilities[seen:].tolist()
        peak = max(fresh, default=0.0)
        if peak > self._likeliest_frame[0]:
            frame = first_frame + seen + fresh.index(peak)
            self._likeliest_frame = (peak, frame, frame + 1)
        if self._open or peak >= EVENT_STOP:
            for frame, probability in enumerate(fresh, first_frame + seen):
                if probability >= EVENT_STOP:
                    self._extend(frame, probability)
                elif self._open:
                    self.close()
        self._next_frame = first_frame + len(probabilities)

    def copy(self) -> "EventTracker":
        """Copy the tracker. The copy does not report its events to `on_event`."""
        twin = copy(self)
        twin._closed, twin.on_event = self._closed.copy(), None  # noqa: SLF001
        return twin

    def events(self) -> list[Event]:
        ongoing = [self._open] if self._open and self._is_event(self._open) else []
        return [self._event(run) for run in self._closed + ongoing]

    def likeliest_moment(self) -> Event:
        """Find where to listen for a finding that is sure overall, yet in no one place."""
        return self._event(self._likeliest_frame)

    def close(self) -> None:
        """End the event that is going on, if one is."""
        if self._open and self._is_event(self._open):
            keep = heapq.heappush if len(self._closed) < self._most_events else heapq.heappushpop
            keep(self._closed, self._open)
            if self.on_event:
                self.on_event(self._event(self._open))
        self._open = None

    def _extend(self, frame: int, probability: float) -> None:
        peak, start, _ = self._open or (0.0, frame, frame)
        self._open = (max(peak, probability), start, frame + 1)

    def _is_event(self, run: _Run) -> bool:
        peak, start, end = run
        return peak >= self._start and end - start >= LEAST_EVENT_FRAMES

    def _event(self, run: _Run) -> Event:
        peak, start, end = run
        start_s, end_s = (round(self._framing.frame_centre_s(f - 0.5), 3) for f in (start, end))
        return Event(max(0.0, start_s), end_s, self._label, peak)


class EventTally(NamedTuple):
    """A tally has every event that was counted, however many are still listed."""

    by_hour: Counter[int]
    bouts: int


class EventCounter(EventTracker):
    """A counter tracks events that are counted.

    They may follow each other with only a dip between.
    """

    _most_events = MAX_COUNTED_EVENTS
    _last_end = -math.inf
    _dip = (math.inf, 0)  # the lowest probability since the peak, and its frame
    _tally = EventTally(Counter(), 0)  # It is replaced and never changed, so copies may share it.

    def tally(self) -> EventTally:
        """Count the events so far, with the one that is going on."""
        if not (self._open and self._is_event(self._open)):
            return self._tally
        hour = int(self._event(self._open).start_s // HOUR_S)
        apart = (self._open[1] - self._last_end) * self._framing.stride_s >= BOUT_GAP_S
        return EventTally(self._tally.by_hour + Counter([hour]), self._tally.bouts + apart)

    def close(self) -> None:
        counted = self._open if self._open and self._is_event(self._open) else None
        self._tally = self.tally()
        super().close()
        if counted:
            self._last_end = counted[2]

    def _is_event(self, run: _Run) -> bool:
        """Tell whether a run counts.

        Coughs come in bouts, so one that closely follows another needs less.
        """
        peak, start, _ = run
        follows = (start - self._last_end) * self._framing.stride_s <= FOLLOWING_GAP_S
        return peak >= (min(self._start, FOLLOWING_START) if follows else self._start)

    def _extend(self, frame: int, probability: float) -> None:
        if self._open:
            peak, start, _ = self._open
            lowest, at = self._dip
            if lowest < COUGH_DIP * min(peak, probability):
                self._open = (peak, start, at)
                self.close()
                self._open = (0.0, at + 1, frame)
        rising = not self._open or probability >= self._open[0]
        self._dip = (math.inf, frame) if rising else min(self._dip, (probability, frame))
        super()._extend(frame, probability)
