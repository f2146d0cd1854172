"""A night against the same person's earlier nights."""

import math
import statistics
from collections.abc import Sequence
from typing import Literal, NamedTuple

from edgeuq.screening.rules import HOUR_S
from edgeuq_device.history.calendar import night_after
from edgeuq_device.history.nights import Night
from edgeuq_device.monitor.timeline import LEAST_JUDGED_S

LEAST_USUAL_NIGHTS, MOST_USUAL_NIGHTS = 3, 14
LOOK_BACK_NIGHTS = 28
_OUTLIER_DEVIATIONS = 3
_MAD_TO_DEVIATION = 1.4826
_CHANCE_DEVIATIONS = 2

Standing = Literal["too_short", "too_few", "above", "below", "near", "within"]


class Point(NamedTuple):
    """A point is what a comparison needs of a night."""

    name: str
    model_hash: str
    events: int
    judged_s: float

    @classmethod
    def of(cls, night: Night) -> "Point":
        return cls(night.name, night.model.hash, night.count, night.spent.listening_s)

    @property
    def rate(self) -> float:
        return self.events * HOUR_S / self.judged_s


class Comparison(NamedTuple):
    standing: Standing
    nights: int = 0  # that the usual range is from
    low: float = 0.0
    high: float = 0.0


def comparable(night: Point, others: Sequence[Point], days: int) -> list[Point]:
    """Give the nights of the last `days` up to `night` that have a rate from the very same model.

    Another version of a model finds another share of the coughs.
    """
    first = night_after(night.name, -days)
    return [
        other
        for other in others
        if first < other.name <= night.name
        and other.model_hash == night.model_hash
        and round(other.judged_s) >= LEAST_JUDGED_S
    ]


def compare(night: Point, others: Sequence[Point]) -> Comparison:
    """Set a night against the usual range. `others` are in the order of time.

    The range is that of the earlier rates less their outliers, by Hampel's rule, so that the first
    nights of an illness do not make the next look usual. A night is outside it only by more than
    chance would give a Poisson count.
    """
    if round(night.judged_s) < LEAST_JUDGED_S:
        return Comparison("too_short")
    earlier = [o for o in comparable(night, others, LOOK_BACK_NIGHTS) if o.name < night.name]
    rates = [other.rate for other in earlier[-MOST_USUAL_NIGHTS:]]
    if len(rates) < LEAST_USUAL_NIGHTS:
        return Comparison("too_few", len(rates))
    middle = statistics.median(rates)
    spread = _MAD_TO_DEVIATION * statistics.median(abs(rate - middle) for rate in rates)
    hours = statistics.median(other.judged_s for other in earlier) / HOUR_S
    reach = _OUTLIER_DEVIATIONS * max(spread, math.sqrt(max(1, middle * hours)) / hours)
    usual = [rate for rate in rates if abs(rate - middle) <= reach]
    low, high = min(usual), max(usual)
    expected = min(max(night.rate, low), high) * night.judged_s / HOUR_S
    standing: Standing = (
        "within" if round(low, 1) <= round(night.rate, 1) <= round(high, 1) else "near"
    )
    if abs(night.events - expected) > _CHANCE_DEVIATIONS * math.sqrt(max(1, expected)):
        standing = "above" if night.events > expected else "below"
    return Comparison(standing, len(rates), low, high)


def night_on_night(night: Point, others: Sequence[Point]) -> tuple[float, float] | None:
    """Give the rates of the night before and of `night`, if both have one."""
    pair = comparable(night, others, 2)
    return (pair[0].rate, pair[1].rate) if len(pair) == 2 else None


def week_on_week(night: Point, others: Sequence[Point]) -> tuple[float, float] | None:
    """Give the rates of the week before and the week up to `night`, if both have enough nights."""
    rates = []
    for last in (night_after(night.name, -7), night.name):
        if len(week := comparable(night._replace(name=last), others, 7)) < LEAST_USUAL_NIGHTS:
            return None
        rates.append(HOUR_S * sum(n.events for n in week) / sum(n.judged_s for n in week))
    return rates[0], rates[1]
