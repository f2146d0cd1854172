"""Events that are counted one by one, and the bouts that they come in."""

import math
from collections import Counter
from typing import NamedTuple

from edgeuq.audio.framing import Framing
from edgeuq.screening.events import EventTracker, Run
from edgeuq.screening.rules import (
    BOUT_GAP_S,
    COUGH_DIP,
    FOLLOWING_GAP_S,
    HOUR_S,
    MAX_COUNTED_EVENTS,
)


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

    def __init__(
        self, label: str, framing: Framing, start: float, following_start: float = 1.0
    ) -> None:
        super().__init__(label, framing, start)
        self._following_start = following_start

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

    def _is_event(self, run: Run) -> bool:
        """Tell whether a run counts.

        Coughs come in bouts, so a bundle may ask less of one that closely follows another.
        """
        peak, start, _ = run
        follows = (start - self._last_end) * self._framing.stride_s <= FOLLOWING_GAP_S
        return peak >= (min(self.start, self._following_start) if follows else self.start)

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
