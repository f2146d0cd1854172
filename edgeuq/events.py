"""Frame probabilities to timed events."""

import heapq

from edgeuq.backend import Floats
from edgeuq.framing import Framing
from edgeuq.result import Event

MAX_EVENTS = 1000
_START = 0.5
_STOP = 0.35  # lower than the start, so that a wavering wheeze stays one event
_LEAST_FRAMES = 2

_Run = tuple[float, int, int]  # the peak probability, the first frame, the frame after the last


class EventTracker:
    """Follows one finding. It keeps the MAX_EVENTS likeliest events, so its memory is bounded."""

    def __init__(self, label: str, framing: Framing) -> None:
        self._label, self._framing = label, framing
        self._closed: list[_Run] = []
        self._open: _Run | None = None
        self._likeliest_frame: _Run = (0.0, 0, 1)
        self._next_frame = 0

    def add(self, first_frame: int, probabilities: Floats) -> None:
        """Overlapping windows agree on the frames that they share, so each is read once."""
        if first_frame > self._next_frame:
            self._close()
        seen = max(0, self._next_frame - first_frame)
        for frame, probability in enumerate(probabilities[seen:].tolist(), first_frame + seen):
            if probability > self._likeliest_frame[0]:
                self._likeliest_frame = (probability, frame, frame + 1)
            if probability < _STOP:
                self._close()
            else:
                peak, start, _ = self._open or (0.0, frame, frame)
                self._open = (max(peak, probability), start, frame + 1)
        self._next_frame = first_frame + len(probabilities)

    def events(self) -> list[Event]:
        ongoing = [self._open] if self._open and _is_event(self._open) else []
        return [self._event(run) for run in self._closed + ongoing]

    def likeliest_moment(self) -> Event:
        """Where to listen for a finding that is sure overall, yet in no one place."""
        return self._event(self._likeliest_frame)

    def _close(self) -> None:
        if self._open and _is_event(self._open):
            keep = heapq.heappush if len(self._closed) < MAX_EVENTS else heapq.heappushpop
            keep(self._closed, self._open)
        self._open = None

    def _event(self, run: _Run) -> Event:
        peak, start, end = run
        start_s, end_s = (round(self._framing.frame_centre_s(f - 0.5), 3) for f in (start, end))
        return Event(start_s, end_s, self._label, peak)


def _is_event(run: _Run) -> bool:
    peak, start, end = run
    return peak >= _START and end - start >= _LEAST_FRAMES
