"""The time in which an event would have been counted, hour by hour."""

import math
from collections import Counter
from collections.abc import Mapping

from edgeuq.audio.framing import Framing
from edgeuq.result import Hour
from edgeuq.screening.counting.events import EventCounter
from edgeuq.screening.gates import GatedWindow
from edgeuq.screening.rules import HOUR_S
from edgeuq.screening.totals import Totals


class _HourlyCoverage:
    """This adds up the time under overlapping spans hour by hour, counting each moment once."""

    def __init__(self, sample_rate: int) -> None:
        self._rate, self._hour = sample_rate, HOUR_S * sample_rate
        self._samples: Counter[int] = Counter()
        self._end = 0

    def add(self, start: int, end: int) -> None:
        start = max(start, self._end)
        while start < end:
            hour = start // self._hour
            self._end = min(end, (hour + 1) * self._hour)
            self._samples[hour] += self._end - start
            start = self._end

    def seconds_until(self, end_s: float) -> list[float]:
        """Return each hour's time, less the padding after the audio's end."""
        hours = max(1, math.ceil(end_s / HOUR_S))
        seconds = [self._samples[hour] / self._rate for hour in range(hours)]
        past_s = min(self._end / self._rate, hours * HOUR_S) - end_s
        seconds[-1] = max(0.0, seconds[-1] - max(0.0, past_s))
        return seconds


def frames_span(framing: Framing) -> tuple[int, int]:
    """Return the first sample under a window's frames, and how many samples they cover."""
    if not framing.padded:  # Without padding, no frame could ever cover a recording's ends.
        return 0, framing.window_samples
    stride = framing.stride_samples
    return (framing.receptive_samples - stride) // 2, framing.window_frames * stride


class ListeningTime:
    """This adds up the time in which an event would have been counted, and what noise took.

    A window's frames lie in its middle, and an event at its edge is another window's to find. So
    only the time under the frames is judged. Whole windows would overstate it beside every refusal.
    """

    def __init__(self, framing: Framing) -> None:
        self._framing, (self._offset, self._size) = framing, frames_span(framing)
        self._judged = _HourlyCoverage(framing.sample_rate)
        self._judged_or_noisy = _HourlyCoverage(framing.sample_rate)

    def add(self, window: GatedWindow) -> None:
        start = window.first_frame * self._framing.stride_samples + self._offset
        if window.fault is None:
            self._judged.add(start - window.vouched * self._framing.hop_samples, start + self._size)
        if window.fault in (None, "noise"):
            self._judged_or_noisy.add(start, start + self._size)

    def totals(self, counters: Mapping[str, EventCounter], end_s: float) -> Totals:
        """Sum up the first `end_s` seconds, with the events that `counters` were given."""
        tallies = {name: counter.tally() for name, counter in counters.items()}
        judged_s = self._judged.seconds_until(end_s)
        either_s = self._judged_or_noisy.seconds_until(end_s)
        hours = tuple(
            Hour(
                start_s=float(hour * HOUR_S),
                end_s=round(min(end_s, (hour + 1.0) * HOUR_S), 3),
                judged_s=round(judged, 3),
                noisy_s=round(max(0.0, either - judged), 3),
                counts={name: tally.by_hour[hour] for name, tally in tallies.items()},
            )
            for hour, (judged, either) in enumerate(zip(judged_s, either_s, strict=True))
        )
        return Totals(
            counts={name: tally.by_hour.total() for name, tally in tallies.items()},
            bouts={name: tally.bouts for name, tally in tallies.items()},
            judged_s=sum(judged_s),
            noisy_s=max(0.0, sum(either_s) - sum(judged_s)),
            hours=hours,
        )
