"""What a history can list, as rows of JSON and as CSV."""

import csv
import io
from collections.abc import Iterator
from pathlib import Path

from edgeuq.data.csv_escape import as_text
from edgeuq_device.history.calendar import local_time
from edgeuq_device.history.clips import stretch_in_clip
from edgeuq_device.history.nights import Row, rate_of
from edgeuq_device.history.queries import History

COLUMNS = {
    "episodes": "id uid night time start_s end_s label confidence model clip review",
    "nights": "night model from until listening_s cannot_tell_s not_hearing_s judged_share label "
    "count per_judged_hour gaps prompts referrals noisy_s guided_s bouts rejected "
    "spoiled_s verdict validated breaths_per_minute",
    "notes": "night time kind seconds detail clip",
    "hours": "night model time label count listening_s cannot_tell_s noisy_s guided_s "
    "not_hearing_s off_s spoiled_s breaths_per_minute",
    "bouts": "night model time seconds label count",
    "breathing": "night model time breaths_per_minute",
    "guided": "id night time title message",
    "reviewed": "file label start end",
}


def rows(history: History, kind: str, since: str, until: str) -> Iterator[Row]:
    """Yield the rows of one kind in COLUMNS, as they are read."""
    nights = history.nights(since, until)
    match kind:
        case "episodes":
            yield from history.episodes(since, until)
        case "nights":
            yield from (night.row() for night in nights)
        case "notes":
            yield from history.notes(since, until)
        case "hours" | "bouts" | "breathing":
            yield from (row for night in nights for row in night.rows(kind))
        case "guided":
            for row in reversed(history.guided(since, until)):
                yield {"type": "guided", **row, "time": local_time(row["time"])}
        case "reviewed":
            yield from _label_table(history, since, until)


def csv_lines(history: History, kind: str, since: str, until: str) -> Iterator[str]:
    """Yield the same rows as lines of CSV that is safe in a spreadsheet."""
    columns, line = COLUMNS[kind].split(), io.StringIO()
    writer = csv.writer(line)
    yield ",".join(columns) + "\n"
    for row in rows(history, kind, since, until):
        for flat in _flat(row):
            cells = (flat[name] for name in columns)
            writer.writerow(as_text(cell) if isinstance(cell, str) else cell for cell in cells)
            yield line.getvalue().removesuffix("\r\n") + "\n"
            line.seek(0)
            line.truncate()


def _flat(row: Row) -> Iterator[Row]:
    if "counts" not in row:
        yield row | ({"model": row["model"]["name"]} if row["type"] == "episode" else {})
    for label, count in row.get("counts", {}).items():
        enough = row["type"] == "night" and rate_of(count, row["listening_s"]) is not None
        rate = row["per_judged_hour"][label] if enough else None
        verdict = row.get("verdicts", {}).get(label)
        yield row | {"label": label, "count": count, "per_judged_hour": rate, "verdict": verdict}


def _label_table(history: History, since: str, until: str) -> Iterator[Row]:
    """Label only each episode's own stretch, since a clip may hold the next cough too."""
    negatives = {run.hash: run.negative for run in history.runs.values()}
    for episode in history.reviewed(since, until):
        if episode["clip"]:
            start, end = stretch_in_clip(episode["start_s"], episode["end_s"])
            confirmed = episode["review"] == "confirmed"
            label = episode["label"] if confirmed else negatives[episode["model"]["hash"]]
            file = str(Path(episode["clip"]).absolute())
            yield {"type": "reviewed", "file": file, "label": label, "start": start, "end": end}
