"""Is it getting better? These are the rules for the page, the report and `edgeuq history`."""

import math
import time
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from edgeuq.screening.rules import HOUR_S
from edgeuq_device.history.calendar import is_over, is_sleeping_hour, night_after
from edgeuq_device.history.nights import Night

LOOK_BACK_NIGHTS = 14
LEAST_JUDGED_S = 3 * HOUR_S
_CHANCE_DEVIATIONS = 2.5
# The model's own error: noise can hide this share of the coughs, and add this many an hour.
_HIDDEN_SHARE, _FALSE_PER_HOUR = 0.3, 2.0


class Point(NamedTuple):
    """A night's sleeping hours. Each array has a value for each hour of the clock."""

    name: str
    version: str
    events: np.ndarray
    variance: np.ndarray  # of `events`, which is the sum of each bout's size squared
    judged_s: np.ndarray
    recorded_s: float

    @classmethod
    def of(cls, night: Night) -> "Point":
        sums, recorded_s = np.zeros((3, 24)), 0.0
        starts, sizes = night.bout_sizes
        for start, spent, counts in night.hours:
            if is_sleeping_hour(hour := time.localtime(start).tm_hour):
                events = sum(counts.values())
                squares = sizes[(start <= starts) & (starts < start + HOUR_S)] ** 2
                sums[:, hour] += events, max(events, squares.sum()), spent.listening_s
                recorded_s += spent.recorded_s
        # A stethoscope through which a finding cannot be heard gives another kind of count.
        deaf_to = [name for name, s in night.unsure_s.items() if 2 * s > night.spent.listening_s]
        version = " ".join([night.model.hash, *sorted(deaf_to)])
        return cls(night.name, version, sums[0], sums[1], sums[2], recorded_s)

    @property
    def rate(self) -> float | None:
        """The events in a judged hour, if most of the time was judged, and that was long enough."""
        judged_s = round(self.judged_s.sum())
        enough = judged_s >= LEAST_JUDGED_S and 2 * judged_s > self.recorded_s
        return float(self.events.sum() * HOUR_S / judged_s) if enough else None


class Change(NamedTuple):
    """The rates of an earlier night and a later one, over the hours that both judged."""

    since: str
    old: float
    new: float
    sign: int  # 1 for a rise, -1 for a fall, and 0 for what chance or the model could explain


class Trend(NamedTuple):
    night: str
    too_little: bool
    changes: list[Change]  # from each earlier night that can be compared, the latest first
    turn: Change | None = None  # the latest of them that is clear
    still: Change | None = None  # the latest clear one in the other direction
    unfinished: str = ""  # a later night that was left out, since it has hardly begun


def change(old: Point, new: Point) -> Change | None:
    """Compare like hours with like, or return None if the two nights have too few in common."""
    shared_s = np.minimum(old.judged_s, new.judged_s)
    if round(shared_s.sum()) < LEAST_JUDGED_S or 2 * shared_s.sum() <= old.judged_s.sum():
        return None
    rates, variance = [], 0.0
    for point in (old, new):
        weights = shared_s / np.maximum(point.judged_s, 1e-9) * HOUR_S / shared_s.sum()
        rates.append(float(weights @ point.events))
        variance += weights**2 @ point.variance
    chance = _CHANCE_DEVIATIONS * math.sqrt(variance)
    margin = math.hypot(chance, _HIDDEN_SHARE * max(rates), _FALSE_PER_HOUR)
    rise = rates[1] - rates[0]
    return Change(old.name, rates[0], rates[1], (rise > margin) - (rise < -margin))


def assess(points: Sequence[Point]) -> Trend:
    """Find the trend up to the last of one model's nights, which are in the order of time."""
    night, first = points[-1], night_after(points[-1].name, -LOOK_BACK_NIGHTS)
    # Another version of a model finds another share of the coughs.
    earlier = [
        old
        for old in points[:-1]
        if old.name >= first and old.version == night.version and old.rate is not None
    ]
    changes = [found for old in reversed(earlier) if (found := change(old, night))]
    if night.rate is None or (earlier and not changes):
        if len(points) > 1 and not is_over(night.name):
            return assess(points[:-1])._replace(unfinished=night.name)
        return Trend(night.name, True, [])
    odd = {
        b.name
        for a, b, c in zip(earlier, earlier[1:], earlier[2:], strict=False)
        if _stands_out(b, a, c)
    }
    clear = [found for found in changes if found.sign and found.since not in odd]
    still = next((found for found in clear if found.sign != clear[0].sign), None)
    return Trend(night.name, False, changes, clear[0] if clear else None, still)


def _stands_out(night: Point, *neighbours: Point) -> bool:
    """Tell whether a night is clearly above or below both neighbours. One odd night is no trend."""
    return abs(sum(found.sign for other in neighbours if (found := change(other, night)))) == 2
