"""The database's tables, and the steps from each version of them to the next."""

import sqlite3
from collections import defaultdict
from pathlib import Path

from edgeuq.errors import EdgeUQError

VERSION = 3
APPLICATION_ID = 0x45645551  # "EdUQ"
BY_NIGHT = ("minutes", "episodes", "notes")
SECONDS = ("listening_s", "cannot_tell_s", "not_hearing_s", "noisy_s", "guided_s", "spoiled_s")
IMPORTED = "imported"  # the state of a run that is an app's diary, which was `seen` at its start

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

# Each later column's version, table, name and type, and its value in older rows.
_COLUMNS = (
    # The time that is noisy, guided or spoiled is part of cannot_tell_s.
    (2, "minutes", "noisy_s", "REAL NOT NULL", "0"),
    (2, "minutes", "guided_s", "REAL NOT NULL", "0"),
    (2, "minutes", "from_s", "REAL NOT NULL", "0"),  # how far into the minute the audio began
    (2, "episodes", "review", "TEXT", "NULL"),  # "confirmed" or "rejected", by a listener
    # The model's `counted`, `negative`, `sensor` and `population`, as JSON.
    (2, "runs", "about", "TEXT NOT NULL", "'{}'"),
    (3, "minutes", "spoiled_s", "REAL NOT NULL", "0"),
    (3, "minutes", "breaths_per_minute", "INTEGER", "NULL"),
    (3, "minutes", "unsure", "TEXT", "NULL"),  # the findings that could not be ruled out, as JSON
    # A run's model may be validated, and still not be for this sound.
    (3, "minutes", "validated", "INTEGER NOT NULL", "1"),
    (3, "episodes", "validated", "INTEGER NOT NULL", "1"),
    (3, "guided", "about", "TEXT NOT NULL", "'{}'"),  # the person and the verdicts, as JSON
)
_TABLES = {
    # A guided recording's `sites` are JSON, with their answers and their spectrograms.
    2: """guided (
    id INTEGER PRIMARY KEY AUTOINCREMENT, night TEXT NOT NULL, time REAL NOT NULL,
    title TEXT NOT NULL, message TEXT NOT NULL, model TEXT NOT NULL, sites TEXT NOT NULL)""",
    3: """sound_checks (
    microphone TEXT, model_hash TEXT, time REAL NOT NULL, cough_db REAL NOT NULL,
    PRIMARY KEY (microphone, model_hash))""",
}
_ADD = "ALTER TABLE {1} ADD COLUMN {2} {3} DEFAULT {4}"
_AFTERWARDS = {
    1: _VERSION_1,
    # A run that went on into a second minute filled the end of its first.
    2: """CREATE INDEX episodes_reviewed ON episodes (review) WHERE review NOT NULL;
    UPDATE minutes SET from_s = max(0, 60 - listening_s - cannot_tell_s - not_hearing_s)
    WHERE (run, minute) IN (SELECT run, min(minute) FROM minutes GROUP BY run HAVING count(*) > 1)
    """,
}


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
        for step in range(version_of(database, path) + 1, VERSION + 1):
            statements = [f"CREATE TABLE {_TABLES[step]}"] if step in _TABLES else []
            statements += [_ADD.format(*column) for column in _COLUMNS if column[0] == step]
            for statement in statements + _AFTERWARDS.get(step, "").split(";"):
                database.execute(statement)
        database.execute(f"PRAGMA user_version = {VERSION}")


def view_as_current(database: sqlite3.Connection, version: int) -> None:
    """Let this connection read any version as if it had been upgraded, without writing to it."""
    missing = {table.split()[0]: table for step, table in _TABLES.items() if step > version}
    for table in missing.values():
        database.execute(f"CREATE TEMP TABLE {table}")
    added = defaultdict(list)
    for column in _COLUMNS:
        step, table, name, _, old = column
        if table in missing:
            database.execute(_ADD.format(*column))
        elif step > version:
            added[table].append(f"{old} AS {name}")
    for table, own in added.items():
        query = f"SELECT *, {', '.join(own)} FROM main.{table}"
        database.execute(f"CREATE TEMP VIEW {table} AS {query}")
