"""The one writer of a history database."""

import json
import os
import sqlite3
import time
from collections.abc import Sequence
from contextlib import closing
from dataclasses import astuple
from pathlib import Path
from typing import NamedTuple

from edgeuq import Event, ModelInfo
from edgeuq_device.config import HistorySettings
from edgeuq_device.history.schema import BY_NIGHT, TABLES, HistoryError, has_tables, night_of
from edgeuq_device.monitor.state import STATES
from edgeuq_device.monitor.timeline import Minute

_WAIT_S = 1.0  # for another program's lock; the audio is waiting too
_TRIMMED_ROWS = 500


class Episode(NamedTuple):
    at: float
    event: Event
    clip: str | None


class Note(NamedTuple):
    """A gap, a prompt, a referral or a fault."""

    at: float
    seconds: float
    kind: str
    detail: str
    clip: str | None = None


Record = Minute | Episode | Note


def claim(path: Path) -> sqlite3.Connection:
    """Held until it is closed or the process dies, however it dies."""
    path.parent.mkdir(parents=True, exist_ok=True)
    if path.is_dir():
        raise HistoryError(f"{path} is a folder: name a file for the history")
    try:
        lock = sqlite3.connect(f"{path.resolve()}.lock", timeout=0, isolation_level=None)
        lock.execute("PRAGMA journal_mode = OFF")
        lock.execute("BEGIN EXCLUSIVE")
    except sqlite3.Error as error:
        if error.sqlite_errorname == "SQLITE_BUSY":
            raise HistoryError(
                f"another monitor is already running with {path}: stop it first"
            ) from None
        raise HistoryError(f"cannot write beside {path}: {error}") from None
    return lock


def is_damage(error: Exception) -> bool:
    name = getattr(error, "sqlite_errorname", "")
    return name.startswith(("SQLITE_CORRUPT", "SQLITE_NOTADB")) or isinstance(error, DamageError)


class DamageError(sqlite3.DatabaseError):
    pass


def set_aside(path: Path) -> Path:
    """Never deleted, since most of it can usually be recovered."""
    aside = path.with_name(
        f"{path.name}.damaged-{time.strftime('%Y%m%d-%H%M%S')}-{time.time_ns() % 1000:03}"
    )
    for suffix in ("-wal", "-shm", ""):
        if (part := Path(f"{path}{suffix}")).exists():
            part.rename(f"{aside}{suffix}")
    return aside


class Store:
    """Each method is one transaction. They raise sqlite3.Error and OSError."""

    def __init__(
        self, settings: HistorySettings, model: ModelInfo, findings: Sequence[str]
    ) -> None:
        self._settings, path = settings, Path(settings.path)
        if not path.exists():
            for suffix in ("-wal", "-shm"):  # of a history that was deleted
                Path(f"{path}{suffix}").unlink(missing_ok=True)
            os.close(os.open(path, os.O_CREAT | os.O_WRONLY, 0o600))
        self._database = database = sqlite3.connect(path, timeout=_WAIT_S)
        try:
            if not has_tables(database, path):
                database.executescript(f"PRAGMA auto_vacuum = FULL; BEGIN; {TABLES} COMMIT;")
            if (verdict := database.execute("PRAGMA quick_check(1)").fetchone()[0]) != "ok":
                raise DamageError(verdict)
            # With less than FULL, a power cut can lose episodes that were announced.
            database.executescript(
                "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA secure_delete = ON;"
                "PRAGMA wal_autocheckpoint = 250; PRAGMA journal_size_limit = 1100000;"
                "PRAGMA cache_size = -500;"
            )
            with database:
                self._run = database.execute(
                    "INSERT INTO runs VALUES (NULL, ?, ?, ?, ?, 'not_hearing', ?)",
                    (model.name, model.hash, model.validated, json.dumps(findings), time.time()),
                ).lastrowid
            self.name: str = database.execute("SELECT name FROM identity").fetchone()[0]
        except BaseException:
            database.close()
            raise

    def close(self) -> None:
        self._database.close()

    def write(self, records: Sequence[Record], state: str, delivered: int | None) -> list[int]:
        """Gives the episodes' ids. `delivered` is the last that the broker has taken."""
        with self._database as database:
            ids = [self._insert(record) for record in records]
            database.execute(
                "UPDATE runs SET state = ?, seen = ? WHERE id = ?", (state, time.time(), self._run)
            )
            if delivered is not None:
                database.execute("UPDATE identity SET delivered = ?", [delivered])
        return [i for i, record in zip(ids, records, strict=True) if isinstance(record, Episode)]

    def open_outbox(self) -> int:
        """The last episode that was delivered. What was stored before MQTT was on stays at home."""
        with self._database as database:
            last = "(SELECT coalesce(max(id), 0) FROM episodes)"
            database.execute(f"UPDATE identity SET delivered = coalesce(delivered, {last})")
            return database.execute("SELECT delivered FROM identity").fetchone()[0]

    def _insert(self, record: Record) -> int:
        night = night_of(record.number * 60 if isinstance(record, Minute) else record.at)
        database, place = self._database, (night, self._run)
        if not database.execute("SELECT 1 FROM nights WHERE night = ?", [night]).fetchone():
            database.execute("INSERT INTO nights VALUES (NULL, ?)", [night])
        if isinstance(record, Minute):
            # A clock that was set back comes to the same minute again.
            sums = ", ".join(f"{s}_s = {s}_s + excluded.{s}_s" for s in STATES)
            query = "INSERT INTO minutes VALUES (?, ?, ?, ?, ?, ?, ?, ?) ON CONFLICT DO UPDATE SET "
            query += sums
            seconds = [round(record.seconds[state], 3) for state in STATES]
            values: list[object] = [
                record.number,
                *seconds,
                record.unfamiliarity,
                record.floor_dbfs,
            ]
        elif isinstance(record, Episode):
            query = "INSERT INTO episodes VALUES (NULL, ?, ?, ?, ?, ?, ?, ?, ?)"
            values = [record.at, *astuple(record.event), record.clip]
        else:
            query, values = "INSERT INTO notes VALUES (NULL, ?, ?, ?, ?, ?, ?, ?)", list(record)
        return database.execute(query, (*place, *values)).lastrowid or 0

    def trim(self) -> list[str]:
        """Keep to the limits, and give the clips of what went.

        Nights go in the order they were stored and not by age, so a wrong clock erases nothing.
        """
        database = self._database
        clips: list[str] = []
        while True:
            nights = [
                night for (night,) in database.execute("SELECT night FROM nights ORDER BY id")
            ]
            if not nights or (len(nights) <= self._settings.keep_nights and not self._too_large()):
                return clips
            with database:
                clips += self._drop(nights[0], whole=len(nights) > 1)

    def _too_large(self) -> bool:
        query = "SELECT page_count * page_size FROM pragma_page_count, pragma_page_size"
        with closing(self._database.execute(query)) as cursor:
            return bool(cursor.fetchone()[0] > self._settings.max_mb * 1e6)

    def _drop(self, night: str, whole: bool) -> list[str]:
        """Of the only night, the oldest rows."""
        database, clips, most, dropped = self._database, [], -1 if whole else _TRIMMED_ROWS, 0
        for table in BY_NIGHT:
            key = "minute" if table == "minutes" else "id"
            oldest = f"SELECT {key} FROM {table} WHERE night = ?1 ORDER BY {key} LIMIT ?2"
            rows = f"FROM {table} WHERE night = ?1 AND {key} IN ({oldest})"
            if table != "minutes":
                clips += [c for (c,) in database.execute(f"SELECT clip {rows}", (night, most)) if c]
            dropped += database.execute(f"DELETE {rows}", (night, most)).rowcount
        if whole or not dropped:
            database.execute("DELETE FROM nights WHERE night = ?", [night])
        used = " UNION ".join(f"SELECT run FROM {table}" for table in BY_NIGHT)
        database.execute(f"DELETE FROM runs WHERE id < ? AND id NOT IN ({used})", [self._run])
        return clips
