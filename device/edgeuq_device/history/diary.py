"""Importing the diary that the C core writes for an app, which is JSON Lines."""

import datetime
import sqlite3
import time
from collections.abc import Iterator
from pathlib import Path
from typing import Annotated

import msgspec
from msgspec import Meta, Struct

from edgeuq import Event, ModelInfo
from edgeuq.schema import require
from edgeuq.screening.monitor.state import STATES
from edgeuq_device.history import store
from edgeuq_device.history.calendar import night_of
from edgeuq_device.history.edits import editing
from edgeuq_device.history.files import require_history
from edgeuq_device.history.overlap import is_covered
from edgeuq_device.history.schema import IMPORTED, HistoryError

VERSION = 1
MAX_MB = 50
_DAY_S = 86400
_ROUNDING_S = 0.01

Seconds = Annotated[float, Meta(ge=0)]


class _Any(Struct):
    type: str


class _Dated(Struct):
    time: Annotated[datetime.datetime, Meta(tz=True)]

    def __post_init__(self) -> None:
        at = self.time.timestamp()
        require(_DAY_S < at < time.time() + _DAY_S, "its time is in the future, or too early")


class _Diary(_Dated):
    version: int
    model: ModelInfo
    counted: bool
    negative: str
    findings: Annotated[tuple[str, ...], Meta(min_length=1)]


class _Minute(_Dated):
    listening_s: Seconds
    cannot_tell_s: Seconds
    not_hearing_s: Seconds
    noisy_s: Seconds
    cause: str | None = None
    breaths_per_minute: Annotated[int, Meta(ge=1, le=200)] | None = None


class _Episode(_Dated):
    start_s: Seconds
    end_s: Seconds
    label: str
    confidence: Annotated[float, Meta(ge=0, le=1)]


# A history works out its own bouts, and the minutes say all that the states do.
_KINDS: dict[str, type[_Dated]] = {"diary": _Diary, "minute": _Minute, "episode": _Episode}


def import_diary(file: Path, path: Path) -> tuple[int, int]:
    """Add what a history lacks, in one transaction. Return how many lines were new, and of all."""
    lines, added, run = list(_read(file)), 0, 0
    if not lines:
        raise HistoryError(f'{file} is no diary: it has no line of the type "diary"')
    require_history(path)
    with editing(path) as database:
        database.execute("BEGIN IMMEDIATE")
        for line in lines:
            if isinstance(line, _Diary):
                diary, run = line, _run_of(database, line)
            elif _is_new(database, run, record := _record(line, diary)):
                added += store.insert(database, run, record) is not None
    return added, sum(not isinstance(line, _Diary) for line in lines)


def _read(file: Path) -> Iterator[_Dated]:
    with file.open("rb") as source:
        content = source.read(MAX_MB * 10**6 + 1)
    if len(content) > MAX_MB * 10**6:
        raise HistoryError(f"{file} is over the limit of {MAX_MB} MB: import it in parts")
    diary = None
    for number, text in enumerate(content.splitlines(), 1):
        try:
            decoded = text.decode("utf-8-sig").strip()
            if decoded and (kind := _KINDS.get(msgspec.json.decode(decoded, type=_Any).type)):
                line = msgspec.json.decode(decoded, type=kind)
                _check(line, diary := line if isinstance(line, _Diary) else diary)
                yield line
        except (ValueError, RecursionError) as error:
            why = "it is not UTF-8 text" if isinstance(error, UnicodeError) else error
            raise HistoryError(f"{file}, line {number}: {why}. Nothing was imported.") from None


def _check(line: _Dated, diary: _Diary | None) -> None:
    if not diary:
        raise ValueError('no line of the type "diary" comes before it, to name the model')
    require(diary.version == VERSION, f"its version is not {VERSION}: upgrade edgeuq")
    if isinstance(line, _Episode):
        require(line.label in diary.findings, f"the model has no finding {line.label!r:.40}")
        require(0 <= line.end_s - line.start_s <= _DAY_S, "its end_s does not follow its start_s")
    elif isinstance(line, _Minute):
        spent_s = line.listening_s + line.cannot_tell_s + line.not_hearing_s
        fits = spent_s <= 60 + _ROUNDING_S and line.noisy_s <= line.cannot_tell_s + _ROUNDING_S
        require(fits, "its seconds do not fit in a minute")


def _run_of(database: sqlite3.Connection, diary: _Diary) -> int:
    """Find or add the run. Every copy of one diary starts with the same line."""
    began = diary.time.timestamp()
    query = "SELECT id FROM runs WHERE state = ? AND seen = ? AND model_hash = ?"
    if found := database.execute(query, (IMPORTED, began, diary.model.hash)).fetchone():
        return int(found[0])
    return store.add_run(database, diary.model, diary, IMPORTED, began)


def _record(line: _Dated, diary: _Diary) -> store.Minute | store.Episode:
    """A diary does not say which stethoscope it heard, so its chest sound earns no trust."""
    at = line.time.timestamp()
    if isinstance(line, _Episode):
        event = Event(line.start_s, line.end_s, line.label, line.confidence)
        return store.Episode(at, event, None, validated=diary.counted)
    assert isinstance(line, _Minute)
    return store.Minute(
        int(at // 60),
        {state: getattr(line, f"{state}_s") for state in STATES},
        causes_s={"noisy": line.noisy_s, "guided": 0},
        from_s=at % 60,
        why=line.cause,
        breaths_per_minute=line.breaths_per_minute,
        unsure=() if diary.counted else diary.findings,
        validated=diary.counted,
    )


def _is_new(database: sqlite3.Connection, run: int, record: store.Minute | store.Episode) -> bool:
    """The first word on a minute stands. An app that restores an old state repeats some as gaps."""
    own: tuple[object, ...]
    if isinstance(record, store.Minute):
        if record.end == record.at:
            return False
        at, rows, own = (record.at + record.end) / 2, "minutes WHERE minute = ?", (record.number,)
    else:
        at, own = record.at, (record.at, record.event.label)
        rows = "episodes WHERE time = ? AND label = ?"
    query = f"SELECT 1 FROM {rows} AND night = ? AND run = ?"
    stored = database.execute(query, (*own, night_of(record.at), run)).fetchone()
    return not (stored or is_covered(database, run, at))
