"""Reading a history, also while a monitor writes to it."""

import json
import math
import sqlite3
import statistics
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from edgeuq.screening.monitor.state import STATES
from edgeuq_device.history import overlap
from edgeuq_device.history.calendar import local_time, night_after, night_of
from edgeuq_device.history.clips import folder_of
from edgeuq_device.history.files import connect_to_read, is_damage
from edgeuq_device.history.nights import Night, Row, Run, read_night
from edgeuq_device.history.schema import (
    IMPORTED,
    HistoryError,
    upgrade,
    version_of,
    view_as_current,
)

FIRST, LAST = "", "9"  # before and after the name of any night

_WRONG_CLOCK_NIGHTS = 7
_SHIFTED_NIGHTS, _LEAST_USUAL_NIGHTS, _MOST_USUAL_NIGHTS = 2, 3, 14
_LEAST_MINUTES = 30
_FLOOR_SHIFT_DB = 10.0
_UNFAMILIARITY_RATIO = 1.5


@contextmanager
def open_history(path: Path | None, missing_ok: bool = False) -> Iterator["History"]:
    """Open a history without changing it.

    With `missing_ok`, none reads as empty. Raises HistoryError.
    """
    missing, path = path is None, path or Path()
    try:
        missing = missing or not path.exists()
    except OSError as error:
        raise HistoryError(f"cannot read the history {path}: {error.strerror}") from None
    if missing and not missing_ok:
        raise HistoryError(f"there is no history at {path}")
    try:
        with closing(sqlite3.connect(":memory:") if missing else connect_to_read(path)) as database:
            yield History(database, path)
    except sqlite3.Error as error:
        why = (
            "It is damaged, or was never a history" if is_damage(error) else "Check who may read it"
        )
        raise HistoryError(f"cannot read the history {path}: {error}. {why}.") from None


class History:
    """All that is read comes from one moment, whatever a monitor writes meanwhile."""

    def __init__(self, database: sqlite3.Connection, path: Path) -> None:
        database.execute("PRAGMA temp_store = MEMORY")  # sorting must work on a full disk
        database.execute("BEGIN")
        if not (version := version_of(database, path)):  # no monitor has made its tables yet
            upgrade(database := sqlite3.connect(":memory:"), path)
        else:
            view_as_current(database, version)
        database.row_factory = sqlite3.Row
        self._database, self._query, self._clips = database, database.execute, folder_of(path)
        self.name: str = self._query("SELECT name FROM identity").fetchone()["name"]
        self.runs = {row["id"]: Run.of(row) for row in self._query("SELECT * FROM runs")}

    def night_names(self, since: str = FIRST, until: str = LAST) -> list[str]:
        """List the nights in the order of their dates, whenever each was stored."""
        query = "SELECT night FROM nights WHERE night BETWEEN ? AND ? ORDER BY night"
        return [row["night"] for row in self._query(query, (since, until))]

    def latest_night(self) -> str | None:
        """Name the latest night.

        A night far in the future was stored under a wrong clock, and is only a last resort.
        """
        soon = night_after(night_of(time.time()), _WRONG_CLOCK_NIGHTS)
        names = self.night_names(until=soon) or self.night_names()
        return names[-1] if names else None

    def nights(self, since: str = FIRST, until: str = LAST) -> Iterator[Night]:
        """Yield a night for each model that ran in it, reading them as they are asked for."""
        for name in self.night_names(since, until):
            yield from read_night(self._database, self.runs, name)

    def episodes(self, since: str = FIRST, until: str = LAST) -> Iterator[Row]:
        """Yield episodes in the order of time."""
        return self._episodes("night BETWEEN ? AND ? ORDER BY night, time, id", since, until)

    def episodes_after(self, number: int, most: int) -> Iterator[Row]:
        """Yield this device's own episodes, in the order that they were stored."""
        which = "id > ? AND run IN (SELECT id FROM runs WHERE state != ?) ORDER BY id LIMIT ?"
        return self._episodes(which, number, IMPORTED, most)

    def reviewed(self, since: str = FIRST, until: str = LAST) -> Iterator[Row]:
        """List the episodes that a person has listened to."""
        which = "review NOT NULL AND +night BETWEEN ? AND ? ORDER BY time"
        return self._episodes(which, since, until)

    def with_clips(self, night: str, start: int = 0, end: float = math.inf) -> Iterator[Row]:
        """Yield the episodes that had a clip. Its `clip` is None once the quota has removed it."""
        which = "night = ? AND clip NOT NULL AND time >= ? AND time < ? ORDER BY time"
        return self._episodes(which, night, start, end)

    def _episodes(self, which: str, *values: object) -> Iterator[Row]:
        for row in self._query(f"SELECT * FROM episodes WHERE {which}", values):
            clip, run = self._clips / row["clip"] if row["clip"] else None, self.runs[row["run"]]
            validated = run.validated and bool(row["validated"])
            yield {
                "type": "episode",
                "id": row["id"],
                "uid": uid_of(self.name, row["id"]),
                "time": local_time(row["time"]),
                **{key: row[key] for key in ("night", "start_s", "end_s", "label", "confidence")},
                "model": {"name": run.name, "hash": run.hash, "validated": validated},
                "clip": str(clip) if clip and clip.exists() else None,
                "review": row["review"],
            }

    def guided(self, since: str = FIRST, until: str = LAST, most: int = -1) -> list[Row]:
        """List the `id`, `time`, `title` and `message` of guided recordings, the latest first."""
        query = (
            "SELECT id, night, time, title, message FROM guided WHERE night BETWEEN ? AND ? "
            "ORDER BY time DESC LIMIT ?"
        )
        return list(map(dict, self._query(query, (since, until, most))))

    def sheet(self, number: int) -> Row | None:
        """Return one guided recording in full."""
        row = self._query("SELECT * FROM guided WHERE id = ?", [number]).fetchone()
        return row and dict(row) | {
            key: json.loads(row[key]) for key in ("model", "sites", "about")
        }

    def sound_checks(self, model_hash: str) -> list[Row]:
        """List this model's sound checks, the latest first."""
        query = "SELECT * FROM sound_checks WHERE model_hash = ? ORDER BY time DESC"
        return list(map(dict, self._query(query, [model_hash])))

    def stored_stretch(self, model: str, after: float) -> tuple[float, float] | None:
        """Find the first unbroken stretch of this model's time that reaches past `after`."""
        return next(overlap.stored_stretches(self._database, model, after), None)

    def minutes(self, night: str) -> list[list[float]]:
        """Return each minute's start, and its seconds in each state."""
        sums = ", ".join(f"sum({state}_s)" for state in STATES)
        query = f"SELECT minute * 60, {sums} FROM minutes WHERE night = ? GROUP BY minute"
        return list(map(list, self._query(query, [night])))

    def notes(self, since: str = FIRST, until: str = LAST) -> Iterator[Row]:
        query = "SELECT * FROM notes WHERE night BETWEEN ? AND ? ORDER BY night, time, id"
        for row in self._query(query, (since, until)):
            facts = {key: row[key] for key in ("night", "kind", "seconds", "detail", "clip")}
            yield {"type": "note", "time": local_time(row["time"]), **facts}

    def referrals(self, since: str, until: str) -> list[tuple[float, str | None]]:
        """Return each referral's time, and the name of its clip if that is still kept."""
        query = "SELECT time, clip FROM notes WHERE night BETWEEN ? AND ? AND kind = 'referral'"
        rows = self._query(f"{query} ORDER BY time", (since, until))
        return [(at, clip if clip and (self._clips / clip).exists() else None) for at, clip in rows]

    def microphone_change(self) -> str | None:
        """Say whether the last two nights both differ, the same way, from those before them."""
        names = self.night_names(until=self.latest_night() or FIRST)[-2 * _MOST_USUAL_NIGHTS :]
        nights = [medians for name in names if (medians := self._medians(name))]
        usual, recent = nights[:-_SHIFTED_NIGHTS][-_MOST_USUAL_NIGHTS:], nights[-_SHIFTED_NIGHTS:]
        if len(usual) < _LEAST_USUAL_NIGHTS:
            return None
        floor, strangeness = map(statistics.median, zip(*usual, strict=True))
        shifts_db = [night[0] - floor for night in recent]
        if max(shifts_db) <= -_FLOOR_SHIFT_DB:
            what = f"the room has been {-max(shifts_db):.0f} dB quieter than usual"
        elif min(shifts_db) >= _FLOOR_SHIFT_DB:
            what = f"the room has been {min(shifts_db):.0f} dB noisier than usual"
        elif min(night[1] for night in recent) >= _UNFAMILIARITY_RATIO * strangeness:
            what = "the sound has been less familiar than usual"
        else:
            return None
        return f"For two nights {what}. The microphone may have been covered, moved or changed."

    def _medians(self, night: str) -> tuple[float, float] | None:
        """Return the median noise floor and unfamiliarity, under the model that ran last."""
        rows = self._query(
            "SELECT floor_dbfs, unfamiliarity FROM minutes JOIN runs ON runs.id = run "
            "WHERE night = ? AND unfamiliarity NOT NULL AND model_hash = "
            "(SELECT model_hash FROM runs ORDER BY id DESC LIMIT 1)",
            [night],
        ).fetchall()
        if len(rows) < _LEAST_MINUTES:
            return None
        floor, strangeness = map(statistics.median, zip(*rows, strict=True))
        return floor, strangeness


def uid_of(history_name: str, episode_id: int) -> str:
    """Name an episode in a way that, unlike its id, no new database or other device uses again."""
    return f"{history_name}-{episode_id}"
