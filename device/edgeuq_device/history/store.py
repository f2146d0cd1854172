"""A monitor's writes to its history."""

import json
import sqlite3
import time
from collections.abc import Sequence
from contextlib import closing
from dataclasses import astuple, dataclass
from pathlib import Path
from typing import Any, NamedTuple

from edgeuq import Event, ModelInfo
from edgeuq.bundle.task import Task
from edgeuq.screening.monitor import timeline
from edgeuq.screening.monitor.state import STATES
from edgeuq_device.config import HistorySettings
from edgeuq_device.history import overlap
from edgeuq_device.history.calendar import night_of
from edgeuq_device.history.files import connect_to_write
from edgeuq_device.history.schema import BY_NIGHT, SECONDS

_TRIMMED_ROWS = 500
# A clock that was set back comes to the same minute again.
_ADD_MINUTE = (
    f"INSERT INTO minutes VALUES ({', '.join('?' * 15)}) ON CONFLICT DO UPDATE SET "
    + ", ".join(f"{name} = {name} + excluded.{name}" for name in SECONDS)
)


@dataclass
class Minute(timeline.Minute):
    """A stored minute also says how far the model could be trusted on its sound."""

    unsure: Sequence[str] = ()  # the findings that could not be ruled out
    validated: bool = True

    @property
    def at(self) -> float:
        return self.number * 60 + self.from_s


class Episode(NamedTuple):
    at: float
    event: Event
    clip: str | None
    validated: bool = True


class Note(NamedTuple):
    """A note is a gap, a prompt, a referral or a fault."""

    at: float
    seconds: float
    kind: str
    detail: str
    clip: str | None = None


Record = Minute | Episode | Note


class Written(NamedTuple):
    ids: list[int | None]  # of the episodes; None for one that a guided recording accounts for
    replaced_clips: list[str] | None  # None unless something was replaced


def add_run(
    database: sqlite3.Connection, model: ModelInfo, task: Any, state: str, seen: float
) -> int:
    """Add a run. `task` has the model's `findings`, `negative` and `counted`."""
    about = {"counted": task.counted, "negative": task.negative}
    about |= {"sensor": model.sensor, "population": model.population}
    row = (model.name, model.hash, model.validated, json.dumps(task.findings), state, seen)
    query = "INSERT INTO runs VALUES (NULL, ?, ?, ?, ?, ?, ?, ?)"
    return database.execute(query, (*row, json.dumps(about))).lastrowid or 0


def insert(database: sqlite3.Connection, run: int, record: Record) -> int | None:
    night = night_of(record.at)
    if not database.execute("SELECT 1 FROM nights WHERE night = ?", [night]).fetchone():
        database.execute("INSERT INTO nights VALUES (NULL, ?)", [night])
    values: list[object]
    if isinstance(record, Minute):
        # A minute names only its latest fault, which is taken for all of its unclear time.
        unclear_s = max(0, record.seconds["cannot_tell"] - sum(record.causes_s.values()))
        more_s = (*record.causes_s.values(), record.from_s, unclear_s * (record.why == "spoiled"))
        query, values = _ADD_MINUTE, [record.number]
        values += [round(record.seconds[state], 3) for state in STATES]
        values += [record.unfamiliarity, record.floor_dbfs, *(round(s, 3) for s in more_s)]
        unsure = json.dumps(record.unsure) if record.unsure else None
        values += [record.breaths_per_minute, unsure, record.validated]
    elif isinstance(record, Episode):
        # `edgeuq serve` and `doctor` note their takes, since this monitor may hear them too.
        guided = "kind = 'guided' AND ? BETWEEN time AND time + seconds"
        query = f"SELECT 1 FROM notes WHERE night = ? AND {guided}"
        if database.execute(query, (night, record.at)).fetchone():
            return None
        query = "INSERT INTO episodes VALUES (NULL, ?, ?, ?, ?, ?, ?, ?, ?, NULL, ?)"
        values = [record.at, *astuple(record.event), record.clip, record.validated]
    else:
        query, values = "INSERT INTO notes VALUES (NULL, ?, ?, ?, ?, ?, ?, ?)", list(record)
    return database.execute(query, (night, run, *values)).lastrowid


class Store:
    """Each of a store's methods is one transaction. They raise sqlite3.Error and OSError.

    With `replace_from`, what the model's earlier runs stored from that time on is deleted as this
    run reaches it, in the same transaction.
    """

    def __init__(
        self,
        settings: HistorySettings,
        model: ModelInfo,
        task: Task,
        replace_from: float | None = None,
    ) -> None:
        self._settings, self._replace_from, self._night = settings, replace_from, ""
        self._database = database = connect_to_write(Path(settings.path), check=True)
        try:
            with database:
                self._run = add_run(database, model, task, "not_hearing", time.time())
            self.name: str = database.execute("SELECT name FROM identity").fetchone()[0]
        except BaseException:
            database.close()
            raise

    def close(self) -> None:
        self._database.close()

    def write(self, records: Sequence[Record], state: str, delivered: int | None) -> Written:
        """Write records. `delivered` is the last episode that the broker has taken."""
        start, clips = self._replace_from, None
        end = max((r.end if isinstance(r, Minute) else r.at for r in records), default=0)
        end = max(end, start or 0)
        with self._database as database:
            if start is not None and records:
                changes = database.total_changes
                cleared = overlap.clear_events(database, self._run, start, end)
                for minute in (record for record in records if isinstance(record, Minute)):
                    overlap.clear_minute(database, self._run, minute)
                clips, start = cleared if database.total_changes > changes else None, end
            ids = [insert(database, self._run, record) for record in records]
            database.execute(
                "UPDATE runs SET state = ?, seen = ? WHERE id = ?", (state, time.time(), self._run)
            )
            if delivered is not None:
                database.execute("UPDATE identity SET delivered = ?", [delivered])
        self._replace_from, self._night = (
            start,
            night_of(records[-1].at) if records else self._night,
        )
        pairs = zip(ids, records, strict=True)
        return Written([i for i, record in pairs if isinstance(record, Episode)], clips)

    def open_outbox(self) -> int:
        """Return the last episode that was delivered.

        What was stored before MQTT was on stays at home.
        """
        with self._database as database:
            last = "(SELECT coalesce(max(id), 0) FROM episodes)"
            database.execute(f"UPDATE identity SET delivered = coalesce(delivered, {last})")
            return database.execute("SELECT delivered FROM identity").fetchone()[0]

    def reviewed_clips(self) -> set[str]:
        query = "SELECT clip FROM episodes WHERE review NOT NULL"
        return {clip for (clip,) in self._database.execute(query)}

    def trim(self) -> list[str]:
        """Keep to the limits, and return the clips of what went.

        The earliest nights go first, and the one being written last. Nights are counted and not
        aged, so a wrong clock erases no more than a right one.
        """
        database, query = self._database, "SELECT night FROM nights ORDER BY night = ?, night"
        clips: list[str] = []
        while True:
            nights = [night for (night,) in database.execute(query, [self._night])]
            if not nights or (len(nights) <= self._settings.keep_nights and not self._too_large()):
                return clips
            with database:
                clips += self._drop(nights[0], whole=len(nights) > 1)

    def _too_large(self) -> bool:
        query = "SELECT page_count * page_size FROM pragma_page_count, pragma_page_size"
        with closing(self._database.execute(query)) as cursor:
            return bool(cursor.fetchone()[0] > self._settings.max_mb * 1e6)

    def _drop(self, night: str, whole: bool) -> list[str]:
        """Delete a night or, if it is the only one, its oldest rows."""
        database, clips, most, dropped = self._database, [], -1 if whole else _TRIMMED_ROWS, 0
        for table in BY_NIGHT:
            key = "minute" if table == "minutes" else "id"
            oldest = f"SELECT {key} FROM {table} WHERE night = ?1 ORDER BY {key} LIMIT ?2"
            rows = f"FROM {table} WHERE night = ?1 AND {key} IN ({oldest})"
            if table != "minutes":
                clips += [c for (c,) in database.execute(f"SELECT clip {rows}", (night, most)) if c]
            dropped += database.execute(f"DELETE {rows}", (night, most)).rowcount
        database.execute("DELETE FROM guided WHERE night <= ?", [night])
        if whole or not dropped:
            database.execute("DELETE FROM nights WHERE night = ?", [night])
        used = " UNION ".join(f"SELECT run FROM {table}" for table in BY_NIGHT)
        database.execute(f"DELETE FROM runs WHERE id < ? AND id NOT IN ({used})", [self._run])
        return clips
