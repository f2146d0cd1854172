"""What a person changes in a history: reviews, recordings, checks and whole nights.

Each function is one transaction, may run beside a monitor, and raises HistoryError.
"""

import json
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from typing import Any

from edgeuq_device.history.calendar import night_of
from edgeuq_device.history.clips import Clips
from edgeuq_device.history.files import connect_to_read, connect_to_write, is_claimed
from edgeuq_device.history.schema import BY_NIGHT, VERSION, HistoryError, version_of

REVIEWS = ("confirmed", "rejected")
MOST_GUIDED = 200


@contextmanager
def editing(path: Path) -> Iterator[sqlite3.Connection]:
    try:
        if is_claimed(path):
            with closing(connect_to_read(path)) as database:
                if 0 < version_of(database, path) < VERSION:
                    raise HistoryError("an older monitor is using the history: restart it first")
        path.parent.mkdir(parents=True, exist_ok=True)
        with closing(connect_to_write(path)) as database, database:
            yield database
    except (OSError, sqlite3.Error) as error:
        raise HistoryError(f"cannot write to the history {path}: {error}") from None


def review_episode(path: Path, episode: int, review: str | None) -> bool:
    """Set or take back a review, and return whether there is such an episode. Its row is kept."""
    with editing(path) as database:
        query = "UPDATE episodes SET review = ? WHERE id = ?"
        return bool(database.execute(query, (review, episode)).rowcount)


def delete_night(path: Path, night: str) -> bool:
    """Delete a night with its clips, and return whether it was stored. Guided recordings stay."""
    with editing(path) as database:
        query = " UNION ".join(f"SELECT clip FROM {t} WHERE night = ?1" for t in BY_NIGHT[1:])
        clips = [clip for (clip,) in database.execute(query, [night]) if clip]
        for table in (*BY_NIGHT, "nights"):
            deleted = database.execute(f"DELETE FROM {table} WHERE night = ?", [night]).rowcount
        Clips(path, 0).delete(clips)
    return bool(deleted)


def note_take(path: Path, at: float, seconds: float) -> None:
    """Keep a monitor in another process from counting what is heard in this time."""
    with editing(path) as database:
        query = "INSERT INTO notes VALUES (NULL, ?, 0, ?, ?, 'guided', '', NULL)"
        database.execute(query, (night_of(at), at, seconds))


def store_guided(path: Path, sheet: dict[str, Any]) -> int:
    """Store a guided recording without its sound, over its `id` if it has one, and return that."""
    row = [sheet.get("id"), night_of(sheet["time"]), *map(sheet.get, ("time", "title", "message"))]
    details = (sheet["model"], [site | {"sounds": []} for site in sheet["sites"]], sheet["about"])
    with editing(path) as database:
        query = "REPLACE INTO guided VALUES (?, ?, ?, ?, ?, ?, ?, ?)"
        number = database.execute(query, (*row, *map(json.dumps, details))).lastrowid or 0
        database.execute("DELETE FROM guided WHERE id <= ?", [number - MOST_GUIDED])
        return number


def clear_guided(path: Path, number: int) -> None:
    with editing(path) as database:
        database.execute("DELETE FROM guided WHERE id = ?", [number])
