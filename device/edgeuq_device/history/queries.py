"""Reading a history, also while a monitor writes to it."""

import json
import sqlite3
import statistics
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from typing import Any

from edgeuq_device.history.schema import TABLES, HistoryError, has_tables, local_time
from edgeuq_device.monitor.state import STATES
from edgeuq_device.monitor.timeline import per_judged_hour

Row = dict[str, Any]

_SHIFTED_NIGHTS, _LEAST_USUAL_NIGHTS, _MOST_USUAL_NIGHTS = 2, 3, 14
_LEAST_MINUTES = 30
_FLOOR_SHIFT_DB = 10.0
_UNFAMILIARITY_RATIO = 1.5


@contextmanager
def open_history(path: Path) -> Iterator["History"]:
    """Never creates or changes one. Raises HistoryError."""
    try:
        path.stat()
        with closing(sqlite3.connect(f"{path.resolve().as_uri()}?mode=ro", uri=True)) as database:
            yield History(database, path)
    except FileNotFoundError:
        raise HistoryError(f"there is no history at {path}") from None
    except (PermissionError, sqlite3.Error) as error:
        raise HistoryError(
            f"cannot read the history {path}: {error}. It may be damaged, or for its owner alone."
        ) from None


class History:
    def __init__(self, database: sqlite3.Connection, path: Path) -> None:
        if not has_tables(database, path):  # its monitor was stopped before it had made any
            database = sqlite3.connect(":memory:")
            database.executescript(TABLES)
        database.row_factory = sqlite3.Row
        self._query, self._clips = database.execute, Path(f"{path}.clips")
        self.name: str = self._query("SELECT name FROM identity").fetchone()["name"]

    def episodes(
        self, since: str = "", until: str = "9", after: int = 0, most: int = -1
    ) -> Iterator[Row]:
        """Of the nights from `since` to `until`, in the order that they were stored."""
        query = (
            "SELECT episodes.*, model, model_hash, validated FROM episodes "
            "JOIN runs ON runs.id = run "
            "WHERE night BETWEEN ? AND ? AND episodes.id > ? ORDER BY episodes.id LIMIT ?"
        )
        for row in self._query(query, (since, until, after, most)):
            clip = self._clips / row["clip"] if row["clip"] else None
            yield {
                "type": "episode",
                "id": row["id"],
                "uid": uid_of(self.name, row["id"]),
                "time": local_time(row["time"]),
                **{key: row[key] for key in ("night", "start_s", "end_s", "label", "confidence")},
                "model": {
                    "name": row["model"],
                    "hash": row["model_hash"],
                    "validated": bool(row["validated"]),
                },
                "clip": str(clip) if clip and clip.exists() else None,
            }

    def night_names(self, most: int = -1) -> list[str]:
        """The last that were stored, oldest first."""
        rows = self._query("SELECT night FROM nights ORDER BY id DESC LIMIT ?", [most])
        return [row["night"] for row in rows][::-1]

    def summaries(self, night: str) -> Iterator[Row]:
        """One for each model that ran. The time between two runs counts as unheard."""
        sums = ", ".join(f"sum({state}_s) AS {state}" for state in STATES)
        query = (
            f"SELECT model, max(findings) AS findings, min(minute) AS first, "
            f"max(minute) AS last, {sums} FROM minutes JOIN runs ON runs.id = run "
            "WHERE night = ? GROUP BY model ORDER BY first"
        )
        for row in self._query(query, [night]).fetchall():
            seconds = {state: row[state] for state in STATES}
            seconds["not_hearing"] += max(
                0, (row["last"] - row["first"] - 1) * 60 - sum(seconds.values())
            )
            counts = dict.fromkeys(json.loads(row["findings"]), 0) | self._counts(
                "episodes", "label", night, row["model"]
            )
            notes = self._counts("notes", "kind", night, row["model"])
            yield {
                "type": "night",
                "night": night,
                "model": row["model"],
                "from": local_time(row["first"] * 60),
                "until": local_time(row["last"] * 60 + 60),
                **{f"{state}_s": round(spent_s, 1) for state, spent_s in seconds.items()},
                "judged_share": round(seconds["listening"] / max(1e-9, sum(seconds.values())), 4),
                "counts": counts,
                "per_judged_hour": per_judged_hour(counts, seconds["listening"]),
                **{f"{kind}s": notes.get(kind, 0) for kind in ("gap", "prompt", "referral")},
            }

    def _counts(self, table: str, column: str, night: str, model: str) -> dict[str, int]:
        query = (
            f"SELECT {column}, count(*) FROM {table} JOIN runs ON runs.id = run "
            f"WHERE night = ? AND model = ? GROUP BY {column}"
        )
        return dict(map(tuple, self._query(query, (night, model))))

    def minutes(self, night: str) -> list[list[float]]:
        """Each one's start, and its seconds in each state."""
        sums = ", ".join(f"sum({state}_s)" for state in STATES)
        query = f"SELECT minute * 60, {sums} FROM minutes WHERE night = ? GROUP BY minute"
        return list(map(list, self._query(query, [night])))

    def notes(self, since: str = "", until: str = "9") -> Iterator[Row]:
        query = "SELECT * FROM notes WHERE night BETWEEN ? AND ? ORDER BY id"
        for row in self._query(query, (since, until)):
            facts = {key: row[key] for key in ("night", "kind", "seconds", "detail", "clip")}
            yield {"type": "note", "time": local_time(row["time"]), **facts}

    def last_run(self) -> Row | None:
        row = self._query("SELECT * FROM runs ORDER BY id DESC LIMIT 1").fetchone()
        return dict(row) if row else None

    def microphone_change(self) -> str | None:
        """Whether the last two nights both differ, the same way, from those before them."""
        nights = [
            m for name in self.night_names(2 * _MOST_USUAL_NIGHTS) if (m := self._medians(name))
        ]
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
        """Of the noise floor and the unfamiliarity, under the model that ran last."""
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
    """Unlike the id, it is not used again by a new database or another device."""
    return f"{history_name}-{episode_id}"
