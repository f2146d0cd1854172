"""Time that a history already holds for a model: finding it, and clearing it for a replay."""

import math
import sqlite3
from collections.abc import Iterator

from edgeuq.screening.monitor.timeline import Minute
from edgeuq_device.history.calendar import night_of
from edgeuq_device.history.schema import SECONDS

SLACK_S = 1.0  # a start is given in whole seconds, so files that follow on may overlap by this
_DAY_S = 86400  # nights are searched a day wide, in case the time zone has changed
_EARLIER = (
    "night BETWEEN :first AND :last AND run IN "
    "(SELECT id FROM runs WHERE id < :run AND model = (SELECT model FROM runs WHERE id = :run))"
)
_START = "minute * 60 + from_s"
_END = f"min(minute * 60 + 60, {_START} + listening_s + cannot_tell_s + not_hearing_s)"


def stored_stretches(
    database: sqlite3.Connection, model: str, after: float
) -> Iterator[tuple[float, float]]:
    """Yield the start and end of each unbroken stretch that reaches past `after`, in order."""
    rows = database.execute(
        f"SELECT {_START} AS began, {_END} AS ended FROM minutes JOIN runs ON runs.id = run "
        "WHERE night >= ? AND model = ? AND ended > ? ORDER BY night, began",
        (night_of(after - _DAY_S), model, after),
    )
    start = end = -math.inf
    for began, ended in rows:
        if began > end + SLACK_S:
            if end > start:
                yield start, end
            start = began
        end = max(end, ended)
    if end > start:
        yield start, end


def is_covered(database: sqlite3.Connection, run: int, at: float) -> bool:
    """Tell whether another run of this run's model has stored this moment."""
    query = (
        "SELECT 1 FROM runs CROSS JOIN minutes ON night = ?1 AND run = runs.id AND minute = ?2 "
        "WHERE runs.id != ?3 AND model = (SELECT model FROM runs WHERE id = ?3) "
        f"AND ?4 BETWEEN {_START} AND {_END}"
    )
    return bool(database.execute(query, (night_of(at), at // 60, run, at)).fetchone())


def clear_events(database: sqlite3.Connection, run: int, start: float, end: float) -> list[str]:
    """Delete the episodes and notes of this model's earlier runs in a span. Return their clips."""
    clips, values = [], _values(run, start, end)
    for table in ("episodes", "notes"):
        rows = f"FROM {table} WHERE {_EARLIER} AND time >= :start AND time < :end"
        clips += [clip for (clip,) in database.execute(f"SELECT clip {rows}", values) if clip]
        database.execute(f"DELETE {rows}", values)
    return clips


def clear_minute(database: sqlite3.Connection, run: int, minute: Minute) -> None:
    """Take the time of this run's minute out of the same minute of the model's earlier runs."""
    start = minute.number * 60
    values = _values(run, start + minute.from_s, minute.end) | {"minute": minute.number}
    touched = (
        f"{_EARLIER} AND minute = :minute AND {_START} < :end - 0.01 AND {_END} > :start + 0.01"
    )
    left = f"(max(0, :start - ({_START})) + max(0, {_END} - :end))"
    database.execute(f"DELETE FROM minutes WHERE {touched} AND {left} < 0.01", values)
    # A minute does not say when within it each state held, so all of them shrink alike.
    shrunk = ", ".join(f"{name} = {name} * {left} / ({_END} - ({_START}))" for name in SECONDS)
    moved = f"iif(:start < {_START} + 0.01, :end - minute * 60, from_s)"
    database.execute(f"UPDATE minutes SET {shrunk}, from_s = {moved} WHERE {touched}", values)


def _values(run: int, start: float, end: float) -> dict[str, object]:
    nights = {"first": night_of(start - _DAY_S), "last": night_of(end + _DAY_S)}
    return {"run": run, "start": start, "end": end, **nights}
