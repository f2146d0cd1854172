"""One night of one model, summed up: its hours, its counts and its bouts."""

import json
import sqlite3
import statistics
from collections import Counter
from collections.abc import Collection, Iterator, Mapping
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any, NamedTuple

import numpy as np

from edgeuq.result import Verdict
from edgeuq.screening.monitor.timeline import LEAST_JUDGED_S
from edgeuq.screening.rules import BOUT_GAP_S, HOUR_S
from edgeuq.screening.totals import per_judged_hour
from edgeuq_device.history.calendar import local_time, noon_of
from edgeuq_device.history.schema import SECONDS

Row = dict[str, Any]


class Run(NamedTuple):
    """A run records the model that a monitor ran."""

    name: str
    hash: str
    validated: bool
    findings: tuple[str, ...]
    counted: bool
    negative: str
    sensor: str
    population: str

    @classmethod
    def of(cls, row: Mapping[str, Any]) -> "Run":
        findings = tuple(json.loads(row["findings"]))
        counted = findings == ("cough",)
        # Version 1 stored nothing about the model.
        about: Row = {"counted": counted, "negative": "other" if counted else "normal"}
        about |= {"sensor": "", "population": ""} | json.loads(row["about"])
        return cls(row["model"], row["model_hash"], bool(row["validated"]), findings, **about)


class Spent(NamedTuple):
    """This is how time was spent. What is noisy, guided or spoiled is part of `cannot_tell_s`."""

    listening_s: float = 0.0
    cannot_tell_s: float = 0.0
    not_hearing_s: float = 0.0
    noisy_s: float = 0.0
    guided_s: float = 0.0
    spoiled_s: float = 0.0
    off_s: float = 0.0  # between two runs of the monitor

    @classmethod
    def total(cls, parts: "list[Spent]") -> "Spent":
        return cls(*map(sum, zip(*parts, strict=True)))

    @property
    def recorded_s(self) -> float:
        return self.listening_s + self.cannot_tell_s + self.not_hearing_s


class Hour(NamedTuple):
    start: int
    spent: Spent
    counts: dict[str, int]


class Bout(NamedTuple):
    """A bout is counted events, each under BOUT_GAP_S after the last. A lone one is a bout too."""

    start: float
    end: float
    events: int
    label: str


@dataclass
class Night:
    """A night's figures leave out the episodes that a person has rejected."""

    name: str
    model: Run  # the last that ran, of those with this name
    past_the_hour: int  # the minutes by which the zone's hours lag UTC's
    start: float = np.inf
    end: float = -np.inf
    by_hour: dict[int, Spent] = field(default_factory=dict)
    # The span of the stored minutes. An episode is stored first, so `end` can be later.
    covered: tuple[float, float] = (np.inf, -np.inf)
    spans: dict[str, np.ndarray] = field(default_factory=dict)  # (episodes, 2) for each label
    notes: Counter[str] = field(default_factory=Counter)
    rejected: int = 0
    breaths: dict[int, int] = field(default_factory=dict)  # the rate of each minute, by its start
    # The judged seconds in which each finding could not be ruled out.
    unsure_s: Counter[str] = field(default_factory=Counter)
    unvalidated_s: int = 0

    @property
    def verdicts(self) -> dict[str, Verdict]:
        return verdicts_of(self.counts, self.unsure_s, self.spent.listening_s)

    def breathing(self, start: float = 0, seconds: float = np.inf) -> int | None:
        return median([rate for at, rate in self.breaths.items() if 0 <= at - start < seconds])

    @cached_property
    def counts(self) -> dict[str, int]:
        return dict.fromkeys(self.model.findings, 0) | {k: len(v) for k, v in self.spans.items()}

    @property
    def count(self) -> int:
        return sum(self.counts.values())

    @cached_property
    def spent(self) -> Spent:
        return Spent.total([hour.spent for hour in self.hours])

    @property
    def rate(self) -> float | None:
        return rate_of(self.count, self.spent.listening_s)

    @cached_property
    def hours(self) -> list[Hour]:
        """List every hour of the clock from the first to the last, with or without a record."""
        first = int(self.start - self.past_the_hour * 60) // HOUR_S * HOUR_S
        edges = np.arange(first + self.past_the_hour * 60, self.end + HOUR_S, HOUR_S, dtype=int)
        nothing = np.zeros((0, 2))
        counts = [
            np.diff(self.spans.get(label, nothing)[:, 0].searchsorted(edges)).tolist()
            for label in self.counts
        ]
        hours = []
        for start, *own in zip(edges[:-1].tolist(), *counts, strict=True):
            spent = self.by_hour.get(start, Spent())
            covered_s = min(self.covered[1], start + HOUR_S) - max(self.covered[0], start)
            off_s = covered_s - spent.recorded_s
            spent = spent._replace(off_s=off_s) if off_s >= 1 else spent
            hours.append(Hour(start, spent, dict(zip(self.counts, own, strict=True))))
        return hours

    def bouts(self, least: int = 1) -> list[Bout]:
        """List the bouts of at least this many events, in the order of time."""
        return sorted(
            Bout(spans.item(first, 0), spans.item(after - 1, 1), after - first, label)
            for label, spans, edges in self._bout_edges
            for index in np.flatnonzero(edges[1:] - edges[:-1] >= least).tolist()
            for first, after in [edges[index : index + 2].tolist()]
        )

    def longest_bouts(self, most: int) -> list[Bout]:
        """List the longest bouts in the order of time. A lone cough is not among them."""
        return sorted(sorted(self.bouts(least=2), key=lambda bout: -bout.events)[:most])

    @property
    def bout_sizes(self) -> np.ndarray:
        """Two rows, with each bout's start and its number of events."""
        parts = [[spans[edges[:-1], 0], np.diff(edges)] for _, spans, edges in self._bout_edges]
        return np.hstack([np.zeros((2, 0)), *parts])

    @property
    def bout_count(self) -> int:
        return sum(len(edges) - 1 for *_, edges in self._bout_edges)

    @cached_property
    def _bout_edges(self) -> list[tuple[str, np.ndarray, np.ndarray]]:
        """Return each label's spans, and the index at which each bout starts and the last ends."""
        found = []
        for label, spans in self.spans.items() if self.model.counted else ():
            apart = (spans[1:, 0] - spans[:-1, 1]).round(3) >= BOUT_GAP_S
            found.append((label, spans, np.flatnonzero(np.concatenate([[True], apart, [True]]))))
        return found

    def row(self) -> Row:
        """Return the night as `history --json --list nights` does.

        Time between two runs is unheard.
        """
        first, last = self.start // 60 * 60, -(-round(self.end, 2) // 60) * 60
        unheard_s = max(0, last - first - 120 - self.spent.recorded_s)
        spent = self.spent._replace(not_hearing_s=self.spent.not_hearing_s + unheard_s)
        verdicts, rates = self.verdicts, per_judged_hour(self.counts, spent.listening_s)
        return {
            "type": "night",
            "night": self.name,
            "model": self.model.name,
            "from": local_time(first),
            "until": local_time(last),
            **{key: round(s, 1) for key, s in spent._asdict().items() if key != "off_s"},
            "judged_share": round(spent.listening_s / max(1e-9, spent.recorded_s), 4),
            "counts": self.counts,
            "per_judged_hour": {k: None if verdicts[k] == "unsure" else rates[k] for k in rates},
            "verdicts": verdicts,
            "validated": self.model.validated and not self.unvalidated_s,
            "breaths_per_minute": self.breathing(),
            "bouts": self.bout_count,
            "rejected": self.rejected,
            **{f"{kind}s": self.notes[kind] for kind in ("gap", "prompt", "referral")},
        }

    def rows(self, kind: str) -> Iterator[Row]:
        """Yield the rows of "hours", "bouts" or "breathing"."""

        def row(name: str, at: float, **facts: Any) -> Row:
            place = {"night": self.name, "model": self.model.name, "time": local_time(at)}
            return {"type": name, **place, **facts}

        for start, spent, counts in self.hours if kind == "hours" else ():
            seconds = {key: round(s, 1) for key, s in spent._asdict().items()}
            rate = self.breathing(start, HOUR_S)
            yield row("hour", start, **seconds, counts=counts, breaths_per_minute=rate)
        for began, end, count, label in self.bouts() if kind == "bouts" else ():
            yield row("bout", began, seconds=round(end - began, 3), label=label, count=count)
        for start, rate in sorted(self.breaths.items()) if kind == "breathing" else ():
            yield row("breathing", start, breaths_per_minute=rate)


# Each of these walks the primary key. One query that grouped by hour would sort, at twice the cost.
_RUNS_OF_NIGHT = """
WITH ends AS (
    SELECT run, min(minute) AS first, max(minute) AS last FROM minutes WHERE night = ?1 GROUP BY run
)
SELECT ends.run, first, last, first * 60 + a.from_s,
    last * 60 + min(60, b.from_s + b.listening_s + b.cannot_tell_s + b.not_hearing_s)
FROM ends
CROSS JOIN minutes AS a ON (a.night, a.run, a.minute) = (?1, ends.run, first)
CROSS JOIN minutes AS b ON (b.night, b.run, b.minute) = (?1, ends.run, last)
ORDER BY ends.run
"""
_HOUR_OF_RUN = f"""
SELECT {", ".join(f"total({column})" for column in SECONDS)} FROM minutes
WHERE night = ?1 AND run = ?2 AND minute BETWEEN ?3 AND ?3 + 59
"""
_MINUTES_OF_NOTE = """
SELECT minute * 60, CAST(listening_s + 0.999 AS INT), breaths_per_minute, unsure, validated
FROM minutes
WHERE night = ? AND run = ? AND (breaths_per_minute OR unsure NOT NULL OR NOT validated)
"""


def median(rates: Collection[int]) -> int | None:
    return statistics.median_low(rates) if rates else None


def verdicts_of(
    counts: Mapping[str, int], unsure_s: Counter[str], judged_s: float
) -> dict[str, Verdict]:
    """A count of none says that a finding was absent only if most of the time could show that."""
    return {
        name: "present" if count else "absent" if 2 * unsure_s[name] < judged_s else "unsure"
        for name, count in counts.items()
    }


def rate_of(count: int, judged_s: float) -> float | None:
    """Return the episodes in a judged hour, if enough was judged for that to mean something."""
    return count * HOUR_S / judged_s if round(judged_s) >= LEAST_JUDGED_S else None


def read_night(database: sqlite3.Connection, runs: Mapping[int, Run], name: str) -> list[Night]:
    """Return one Night for each model that ran, in the order in which they began."""
    lag = noon_of(name) % HOUR_S // 60
    nights: dict[str, Night] = {}

    def night_of_run(run: int, start: float, end: float) -> Night:
        model = runs[run]
        night = nights.get(model.name) or nights.setdefault(model.name, Night(name, model, lag))
        night.start, night.end = min(night.start, start), max(night.end, end)
        return night

    for run, first, last, start, end in database.execute(_RUNS_OF_NIGHT, [name]).fetchall():
        night = night_of_run(run, start, end)
        night.model, night.covered = runs[run], (night.start, night.end)
        for hour in range(first - (first - lag) % 60, last + 1, 60):
            spent = Spent(*database.execute(_HOUR_OF_RUN, (name, run, hour)).fetchone())
            before = night.by_hour.get(hour * 60)
            night.by_hour[hour * 60] = Spent.total([before, spent]) if before else spent
        for at, judged_s, rate, unsure, validated in database.execute(
            _MINUTES_OF_NOTE, (name, run)
        ):
            night.breaths |= {at: rate} if rate else {}
            night.unsure_s.update(dict.fromkeys(json.loads(unsure or "[]"), judged_s))
            night.unvalidated_s += 0 if validated else judged_s

    # Whole milliseconds in one string come out of SQLite several times faster than rows do.
    for run, label, rejected, starts_ms, lengths_ms in database.execute(
        "SELECT run, label, review IS 'rejected' AS rejected, "
        "group_concat(CAST(time * 1000 + 0.5 AS INT)), "
        "group_concat(CAST((end_s - start_s) * 1000 + 0.5 AS INT)) "
        "FROM episodes WHERE night = ? GROUP BY run, label, rejected",
        [name],
    ):
        starts, lengths = (
            np.fromstring(ms, np.int64, sep=",") / 1000 for ms in (starts_ms, lengths_ms)
        )
        # An episode is stored before its minute is, and a kill can lose that minute.
        night = night_of_run(run, float(starts.min()), float(starts.max()) + 0.01)
        if rejected:
            night.rejected += len(starts)
            continue
        spans = np.column_stack([starts, starts + lengths])
        spans = np.concatenate([night.spans.get(label, spans[:0]), spans])
        night.spans[label] = spans[spans[:, 0].argsort()]

    query = "SELECT run, kind, count(*) FROM notes WHERE night = ? AND run GROUP BY run, kind"
    for run, kind, count in database.execute(query, [name]):
        if runs[run].name in nights:
            nights[runs[run].name].notes[kind] += count
    return sorted(nights.values(), key=lambda night: night.start)
