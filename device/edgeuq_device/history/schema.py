"""The database's tables and version, and opening one."""

import datetime
import sqlite3
from pathlib import Path

from edgeuq.errors import EdgeUQError

VERSION = 1
APPLICATION_ID = 0x45645551  # "EdUQ"
BY_NIGHT = ("minutes", "episodes", "notes")

# Times are seconds since 1970. A night runs from noon to noon, and is named for its evening.
TABLES = f"""
CREATE TABLE identity (name TEXT NOT NULL, delivered INTEGER);
INSERT INTO identity VALUES (lower(hex(randomblob(6))), NULL);
CREATE TABLE runs (
    id INTEGER PRIMARY KEY AUTOINCREMENT, model TEXT NOT NULL, model_hash TEXT NOT NULL,
    validated INTEGER NOT NULL, findings TEXT NOT NULL, state TEXT NOT NULL, seen REAL NOT NULL
);
CREATE TABLE nights (id INTEGER PRIMARY KEY AUTOINCREMENT, night TEXT NOT NULL UNIQUE);
CREATE TABLE minutes (
    night TEXT, run INTEGER, minute INTEGER, listening_s REAL NOT NULL, cannot_tell_s REAL NOT NULL,
    not_hearing_s REAL NOT NULL, unfamiliarity REAL, floor_dbfs REAL,
    PRIMARY KEY (night, run, minute)
) WITHOUT ROWID;
CREATE TABLE episodes (
    id INTEGER PRIMARY KEY AUTOINCREMENT, night TEXT NOT NULL, run INTEGER NOT NULL,
    time REAL NOT NULL, start_s REAL NOT NULL, end_s REAL NOT NULL, label TEXT NOT NULL,
    confidence REAL NOT NULL, clip TEXT
);
CREATE INDEX episodes_by_night ON episodes (night);
CREATE TABLE notes (
    id INTEGER PRIMARY KEY AUTOINCREMENT, night TEXT NOT NULL, run INTEGER NOT NULL,
    time REAL NOT NULL, seconds REAL NOT NULL, kind TEXT NOT NULL, detail TEXT NOT NULL, clip TEXT
);
CREATE INDEX notes_by_night ON notes (night);
PRAGMA application_id = {APPLICATION_ID};
PRAGMA user_version = {VERSION};
"""


class HistoryError(EdgeUQError):
    """A history database cannot be used."""


def night_of(at: float) -> str:
    return (datetime.datetime.fromtimestamp(at) - datetime.timedelta(hours=12)).date().isoformat()


def local_time(at: float) -> str:
    return datetime.datetime.fromtimestamp(at).astimezone().isoformat(timespec="milliseconds")


def has_tables(database: sqlite3.Connection, path: Path) -> bool:
    """False for an empty database. Raises HistoryError for another program's, or a newer one."""
    (objects,), (owner,), (version,) = (
        database.execute(query).fetchone()
        for query in (
            "SELECT count(*) FROM sqlite_master",
            "PRAGMA application_id",
            "PRAGMA user_version",
        )
    )
    if objects and owner != APPLICATION_ID:
        raise HistoryError(f"{path} is a database, but not an edgeuq history: choose another path")
    if objects and version > VERSION:
        raise HistoryError(
            f"{path} has schema version {version} and this edgeuq reads {VERSION}: upgrade edgeuq"
        )
    return bool(objects)
