"""A user's CSV or TSV of labelled recordings, read into a manifest."""

import csv
import io
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path

from edgeuq.audio import describe_audio
from edgeuq.errors import AudioError, DataError
from edgeuq.manifest import Manifest, Recording
from edgeuq.task import Task

MAX_BYTES = 20 << 20
_DELIMITERS = ",;\t|"
_COLUMNS = {
    "file": ("file", "filename", "path"),
    "label": ("label", "class", "diagnosis"),
    "patient": ("patient", "subject", "patient_id"),
    "site": ("site",),
}


def read_label_table(path: Path, task: Task, known: Sequence[Path] = ()) -> tuple[Manifest, bool]:
    """The manifest, and whether the table names patients; if not, each file counts as one.

    Paths start at the table's folder. A bare name may also be that of one of the `known` files.
    The same audio under the same label counts once.
    """
    rows = list(_rows(path))
    has_patients = any(row.get("patient") for _, row in rows)
    recordings, problems = [], []
    first_rows: dict[str, tuple[int, Recording]] = {}
    for number, row in rows:
        try:
            recording = _recording(row, _find(row["file"], path.parent, known), task, has_patients)
        except (AudioError, DataError) as error:
            problems.append(f"row {number} ({row['file']}): {error}")
            continue
        first_number, first = first_rows.setdefault(recording.audio_sha256, (number, recording))
        if first is recording:
            recordings.append(recording)
        elif first.labels != recording.labels:
            problems.append(
                f"row {number} ({row['file']}): the same audio as row {first_number}, "
                "with another label"
            )
    if problems:
        raise DataError.listing(str(path), problems)
    return Manifest(task, tuple(recordings)), has_patients


def _rows(path: Path) -> Iterator[tuple[int, dict[str, str]]]:
    """The rows below the header, which is the first row to name a file and a label column."""
    if path.stat().st_size > MAX_BYTES:
        raise DataError(f"{path} is over the limit of {MAX_BYTES >> 20} MB")
    try:
        text = path.read_text(encoding="utf-8-sig")
        for delimiter in _DELIMITERS:
            reader = csv.reader(io.StringIO(text), delimiter=delimiter, skipinitialspace=True)
            columns = next(filter(None, map(_columns, reader)), None)
            if columns:
                for cells in reader:
                    row = {key: "".join(cells[i : i + 1]).strip() for key, i in columns.items()}
                    if any(row.values()):
                        yield reader.line_num, row
                return
    except (UnicodeDecodeError, csv.Error):
        raise DataError(f"{path} is not a UTF-8 table: save it as CSV UTF-8") from None
    raise DataError(f"{path} has no header row with the columns file and label")


def _columns(cells: Sequence[str]) -> dict[str, int] | None:
    names = ["_".join(cell.casefold().split()) for cell in cells]
    columns = {
        key: names.index(found)
        for key, aliases in _COLUMNS.items()
        if (found := next((alias for alias in aliases if alias in names), None))
    }
    return columns if {"file", "label"} <= set(columns) else None


def _find(name: str, folder: Path, known: Sequence[Path]) -> Path:
    path = folder / name.replace("\\", "/")
    namesakes = [file for file in known if file.name == path.name]
    return namesakes[0] if len(namesakes) == 1 and not path.exists() else path


def _recording(row: Mapping[str, str], path: Path, task: Task, has_patients: bool) -> Recording:
    classes = {name.casefold(): findings for name, findings in task.class_findings.items()}
    if row["label"].casefold() not in classes:
        raise DataError(f"the label {row['label']!r} is not one of {', '.join(task.classes)}")
    if has_patients and not row["patient"]:
        raise DataError("no patient, although other rows have one")
    audio_sha256, duration_s = describe_audio(path)
    return Recording(
        id=row["file"],
        path=path,
        audio_sha256=audio_sha256,
        duration_s=duration_s,
        patient=row["patient"].casefold() if has_patients else row["file"],
        device="",
        labels=frozenset(classes[row["label"].casefold()]),
        site=row.get("site", "").casefold(),
    )
