"""COUGHVID's timed subset, Coswara and ESC-10, written as a label table like any user's."""

import csv
import tempfile
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

from edgeuq.data.dataset import Dataset
from edgeuq.errors import DataError
from edgeuq.tables.cells import readings
from edgeuq.tables.options import TableOptions
from edgeuq.tables.reader import read_table
from edgeuq.tables.remarks import Remarks
from edgeuq_training.config.sections import DataSettings
from edgeuq_training.datasets.out_of_domain import foreign_clips
from edgeuq_training.datasets.splits import split_of_patient

_HEADER = ("file", "label", "start", "end", "patient", "device", "split")
_OPTIONS = TableOptions(skip_bad_rows=True)  # each set has a few empty or silent files

_Row = tuple[Path, str, str, str, str, str, bool]  # as the header, ending in whether it is a test


def read_cough_sets(root: Path, settings: DataSettings) -> Dataset:
    """`root` holds the folders coughvid, coswara and esc10."""
    with tempfile.TemporaryDirectory() as scratch:
        path = Path(scratch) / "cough.csv"
        write_cough_table(root, settings, path)
        table = read_table([path], _OPTIONS)
    left_out = sum(warning.startswith("Left out") for warning in table.remarks.warnings)
    note = f"{left_out} listed files are absent, empty or silent, and are left out."
    return replace(table.manifest(), notes=(note,) if left_out else ())


def write_cough_table(root: Path, settings: DataSettings, path: Path) -> None:
    rows = [*_coughvid(root / "coughvid"), *_other_sets(root)]
    with path.open("w", encoding="utf-8", newline="") as file:
        writer = csv.writer(file)
        writer.writerow(_HEADER)
        for audio, label, start, end, patient, device, tested in rows:
            split = "test" if tested else split_of_patient(patient.casefold(), settings)
            writer.writerow((audio.resolve(), label, start, end, patient, device, split))


def _coughvid(root: Path) -> Iterator[_Row]:
    if not (root / "Datasheet.xlsx").is_file():
        raise DataError(
            f"no COUGHVID subset at {root}: it takes Datasheet.xlsx and the folder Data, as "
            "published with Sharan, Biomed. Signal Process. Control 82, 2023"
        )
    sheet = next(readings(root / "Datasheet.xlsx", TableOptions(), Remarks()))
    for _, (name, coughs, tested, *_) in sheet.rows:
        if coughs not in ("0", "1"):
            continue
        audio = next(root.glob(f"Data/{name}.[!t]*"), root / f"Data/{name}.wav")
        times = audio.with_suffix(".txt")
        spans = (
            [line.split()[:2] for line in times.read_text().splitlines()] if times.exists() else []
        )
        for start, end in [span for span in spans if span] or [["", ""]]:
            label = "cough" if coughs == "1" else "other"
            yield audio, label, start, end, name, "coughvid", tested == "1"


def _other_sets(root: Path) -> Iterator[_Row]:
    for reserved in (False, True):
        sets = foreign_clips(root, reserved)
        for name in ("coswara", "esc10"):
            if name not in sets:
                raise DataError(f"no {name} audio under {root / name}: see docs/datasets.md")
            for source, (audio, *_) in sets[name]:
                label = "cough" if audio.name.startswith("cough") else "other"
                yield audio, label, "", "", source, name, reserved
