"""Frame probabilities to timed events."""

import heapq
from collections.abc import Callable
from copy import copy

from edgeuq.audio.framing import Framing
from edgeuq.numerics import Floats
from edgeuq.result import Event
from edgeuq.screening.rules import (
    EVENT_START,
    EVENT_STOP,
    LEAST_EVENT_FRAMES,
    MAX_EVENTS,
)

Run = tuple[float, int, int]  # the peak probability, the first frame, the frame after the last


class EventTracker:
    """A tracker follows one finding, and keeps only its likeliest events, to bound its memory."""

    _most_events = MAX_EVENTS

    def __init__(self, label: str, framing: Framing, start: float = EVENT_START) -> None:
        self._label, self._framing, self.start = label, framing, start
        self._closed: list[Run] = []
        self._open: Run | None = None
        self._likeliest_frame: Run = (0.0, 0, 1)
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

    def _is_event(self, run: Run) -> bool:
        peak, start, end = run
        return peak >= self.start and end - start >= LEAST_EVENT_FRAMES

    def _event(self, run: Run) -> Event:
        peak, start, end = run
        start_s, end_s = (round(self._framing.frame_centre_s(f - 0.5), 3) for f in (start, end))
        return Event(max(0.0, start_s), end_s, self._label, peak)
