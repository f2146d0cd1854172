"""The database's tables, and the steps from each version of them to the next."""

import sqlite3
from pathlib import Path

from edgeuq.errors import EdgeUQError

VERSION = 2
APPLICATION_ID = 0x45645551  # "EdUQ"
BY_NIGHT = ("minutes", "episodes", "notes")

# Times are seconds since 1970. A night runs from noon to noon, and is named for its evening.
_VERSION_1 = f"""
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
PRAGMA application_id = {APPLICATION_ID}
"""

# Version 2's new columns: each one's table, name and type, and its value in older rows.
_COLUMNS_2 = (
    # These two are parts of cannot_tell_s.
    ("minutes", "noisy_s", "REAL NOT NULL", "0"),
    ("minutes", "guided_s", "REAL NOT NULL", "0"),
    # How far into the minute the audio began.
    ("minutes", "from_s", "REAL NOT NULL", "0"),
    # "confirmed" or "rejected", once a person has listened to the clip.
    ("episodes", "review", "TEXT", "NULL"),
    # The model's `counted`, `negative`, `sensor` and `population`, as JSON.
    ("runs", "about", "TEXT NOT NULL", "'{}'"),
)
# A guided recording's `sites` are JSON, with their answers and their spectrograms.
_TABLES_2 = """
CREATE {kind} TABLE guided (
    id INTEGER PRIMARY KEY AUTOINCREMENT, night TEXT NOT NULL, time REAL NOT NULL,
    title TEXT NOT NULL, message TEXT NOT NULL, model TEXT NOT NULL, sites TEXT NOT NULL
)
"""
_VERSION_2 = ";".join(
    [
        *("ALTER TABLE {} ADD COLUMN {} {} DEFAULT {}".format(*column) for column in _COLUMNS_2),
        _TABLES_2.format(kind=""),
        "CREATE INDEX episodes_reviewed ON episodes (review) WHERE review NOT NULL",
        # A run that went on into a second minute filled the end of its first.
        """UPDATE minutes SET from_s = max(0, 60 - listening_s - cannot_tell_s - not_hearing_s)
        WHERE (run, minute) IN (
            SELECT run, min(minute) FROM minutes GROUP BY run HAVING count(*) > 1
        )""",
    ]
)


class HistoryError(EdgeUQError):
    """A history database cannot be used."""


def version_of(database: sqlite3.Connection, path: Path) -> int:
    """Return 0 for an empty database. Raises HistoryError for another program's, or a newer one."""
    objects, owner, version = database.execute(
        "SELECT (SELECT count(*) FROM sqlite_master), * "
        "FROM pragma_application_id, pragma_user_version"
    ).fetchone()
    if objects and owner != APPLICATION_ID:
        raise HistoryError(f"{path} is a database, but not an edgeuq history: choose another path")
    if objects and version > VERSION:
        raise HistoryError(
            f"{path} has schema version {version} and this edgeuq reads {VERSION}: upgrade edgeuq"
        )
    return version if objects else 0


def upgrade(database: sqlite3.Connection, path: Path) -> None:
    """Bring a database to this version in one transaction, so that a kill leaves old or new."""
    if (version := version_of(database, path)) == VERSION:
        return
    if not version:
        database.execute("PRAGMA auto_vacuum = FULL")
    with database:
        database.execute("BEGIN IMMEDIATE")
        # Another process may have got there first.
        for step in (_VERSION_1, _VERSION_2)[version_of(database, path) :]:
            for statement in step.split(";"):
                database.execute(statement)
        database.execute(f"PRAGMA user_version = {VERSION}")


def view_as_current(database: sqlite3.Connection) -> None:
    """Let this connection read version 1 as if it had been upgraded, without writing to it."""
    database.execute(_TABLES_2.format(kind="TEMP"))
    for table in {table for table, *_ in _COLUMNS_2}:
        added = ", ".join(f"{old} AS {name}" for own, name, _, old in _COLUMNS_2 if own == table)
        database.execute(f"CREATE TEMP VIEW {table} AS SELECT *, {added} FROM main.{table}")
