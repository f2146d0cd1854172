"""The report for a doctor: a range of nights on one self-contained page."""

import datetime
import heapq
import itertools
import math
import time
from collections import Counter, defaultdict
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import NamedTuple

from edgeuq_device.history import trend
from edgeuq_device.history.calendar import night_after, noon_of
from edgeuq_device.history.nights import Bout, Night, Run, Spent, median, rate_of, verdicts_of
from edgeuq_device.history.queries import History
from edgeuq_device.reports import words
from edgeuq_device.reports.render import render

# These keep any range on a sheet or two.
_MOST_ROWS, _MOST_LISTED, _MOST_LABELS = 16, 6, 5
_LEAST_HOUR_S = 1800  # an hour of the clock that was judged for less, in all, has no bar


class Period(NamedTuple):
    """A period is one night of one model, or the sum of several."""

    name: str
    nights: int
    counts: Counter[str]
    spent: Spent
    bouts: int
    asleep: tuple[float, float]  # the events and judged seconds of sleeping hours that have a rate
    unsure_s: Counter[str]
    breaths: list[int]  # each night's median rate, where it has one

    @classmethod
    def total(cls, name: str, parts: "list[Period]") -> "Period":
        counts: Counter[str] = Counter()
        for part in parts:
            counts.update(part.counts)
        spent = Spent.total([part.spent for part in parts])
        asleep = sum(part.asleep[0] for part in parts), sum(part.asleep[1] for part in parts)
        unsure_s = sum((part.unsure_s for part in parts), Counter[str]())
        bouts, breaths = sum(part.bouts for part in parts), [r for p in parts for r in p.breaths]
        return cls(name, len(parts), counts, spent, bouts, asleep, unsure_s, breaths)

    @property
    def verdicts(self) -> Mapping[str, str]:
        return verdicts_of(self.counts, self.unsure_s, self.spent.listening_s)

    @property
    def breathing(self) -> int | None:
        return median(self.breaths)

    @property
    def sleeping_rate(self) -> float | None:
        return rate_of(round(self.asleep[0]), self.asleep[1])

    @property
    def rate(self) -> float | None:
        return rate_of(self.counts.total(), self.spent.listening_s)


class Column(NamedTuple):
    """A column is one place in a chart. It has no bar where too little was judged."""

    label: str
    value: float | None


@dataclass
class Series:
    """A series is what the report keeps of one model's nights, which is a few numbers for each."""

    model: Run
    versions: dict[str, Run] = field(default_factory=dict)
    nights: list[Period] = field(default_factory=list)
    points: list[trend.Point] = field(default_factory=list)
    bouts: list[Bout] = field(default_factory=list)
    rejected: int = 0
    unvalidated_s: float = 0
    _events: Counter[int] = field(default_factory=Counter)  # by hours since noon
    _judged_s: dict[int, float] = field(default_factory=dict)
    _breaths: dict[int, list[int]] = field(default_factory=lambda: defaultdict(list))

    def add(self, night: Night) -> None:
        self.model = self.versions[night.model.hash] = night.model
        counts = Counter(night.counts)
        self.points.append(point := trend.Point.of(night))
        asleep = (0, 0) if point.rate is None else (point.events.sum(), point.judged_s.sum())
        facts = (counts, night.spent, night.bout_count, asleep, night.unsure_s)
        self.nights.append(Period(night.name, 1, *facts, list(filter(None, [night.breathing()]))))
        self.unvalidated_s += night.unvalidated_s
        self.rejected += night.rejected
        least = self.bouts[-1].events + 1 if len(self.bouts) == _MOST_LISTED else 2
        candidates = self.bouts + night.bouts(least)
        self.bouts = heapq.nlargest(_MOST_LISTED, candidates, key=lambda bout: bout.events)
        for start, spent, own in night.hours:
            hour = (time.localtime(start).tm_hour + 12) % 24
            self._events[hour] += sum(own.values())
            self._judged_s[hour] = self._judged_s.get(hour, 0) + spent.listening_s
            self._breaths[hour] += filter(None, [night.breathing(start, 3600)])

    @property
    def whole(self) -> Period:
        return Period.total("", self.nights)

    def by_hour(self, breathing: bool = False) -> list[Column]:
        hours, whole = range(min(self._judged_s), max(self._judged_s) + 1), self.whole
        every = 2 if len(hours) > 12 else 1

        def column(hour: int) -> Column:
            judged_s = self._judged_s.get(hour, 0)
            enough = judged_s >= _LEAST_HOUR_S and whole.rate is not None
            rate = self._events[hour] * 3600 / judged_s if enough else None
            rate = median(self._breaths[hour]) if breathing else rate
            return Column("" if hour % every else f"{(hour + 12) % 24:02}", rate)

        return [column(hour) for hour in hours]

    def by_night(self, breathing: bool = False) -> list[Column]:
        """Make a column for every date, so that nights with no record show as holes."""
        slept = self.whole.sleeping_rate is not None
        rates = {night.name: night.sleeping_rate if slept else night.rate for night in self.nights}
        if breathing:
            rates = {night.name: night.breathing for night in self.nights}
        first, last = (datetime.date.fromisoformat(self.nights[i].name) for i in (0, -1))
        names = list(rates)
        if (days := (last - first).days) < max(400, 2 * len(rates)):
            names = [night_after(names[0], day) for day in range(days + 1)]
        every = math.ceil(len(names) / _MOST_LABELS)
        return [
            Column("" if index % every else words.day(name)[4:], rates.get(name))
            for index, name in enumerate(names)
        ]

    def table(self) -> tuple[str, list[Period]]:
        """Tabulate by the finest of nights, weeks, months and years that fits."""
        for unit, name_of in _PERIODS.items():
            groups = itertools.groupby(self.nights, lambda night, f=name_of: f(night.name))  # type: ignore[misc]
            rows = [Period.total(name, list(nights)) for name, nights in groups]
            if len(rows) <= _MOST_ROWS or unit == "Year":
                break
        return unit, rows

    def verdict(self) -> str:
        return words.verdict(trend.assess(self.points))


def _monday(night: str) -> str:
    return words.day(night_after(night, -datetime.date.fromisoformat(night).weekday()))


_PERIODS: dict[str, Callable[[str], str]] = {
    "Night": words.day,
    "Week from": _monday,
    "Month": lambda night: f"{datetime.date.fromisoformat(night):%b %Y}",
    "Year": lambda night: night[:4],
}


def scale_top(values: list[float | None]) -> float:
    """Return a round number at or above the highest value, for the top of a chart."""
    highest = max([1, *filter(None, values)])
    unit = 10 ** math.floor(math.log10(highest))
    return next(step * unit for step in (1, 2, 3, 4, 6, 8, 10) if step * unit >= highest)


def points_before(history: History, since: str) -> dict[str, list[trend.Point]]:
    """Return each model's nights just before a range, so that its trend is the page's."""
    points: dict[str, list[trend.Point]] = {}
    names = [name for name in history.night_names(until=since) if name < since]
    for night in (
        history.nights(names[-trend.LOOK_BACK_NIGHTS - 1 :][0], names[-1]) if names else ()
    ):
        points.setdefault(night.model.name, []).append(trend.Point.of(night))
    return points


def report(history: History, since: str, until: str, device_name: str, served: bool = False) -> str:
    """Return the report's HTML. Each model has its own section, so that none shares a scale."""
    series: dict[str, Series] = {}
    for night in history.nights(since, until):
        series.setdefault(night.model.name, Series(night.model)).add(night)
    for model, points in points_before(history, since).items():
        if model in series:
            series[model].points[:0] = points
    names = sorted(night.name for own in series.values() for night in own.nights)
    return render(
        "report.html",
        name=device_name,
        served=served,
        span=names and (names[0], names[-1]),
        zone_at=noon_of(names[-1]) if names else time.time(),
        made=time.time(),
        all_series=list(series.values()),
        referrals=history.referrals(since, until),
        guided=history.guided(since, until),
        most_listed=_MOST_LISTED,
        scale_top=scale_top,
    )
