"""The cough model's public sets, written as one label table like any user's."""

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
from edgeuq_training.datasets.ami import HEADSET, meeting_clips
from edgeuq_training.datasets.everyday import is_reserved
from edgeuq_training.datasets.out_of_domain import foreign_clips
from edgeuq_training.datasets.splits import split_of_patient

_HEADER = ("file", "label", "start", "end", "patient", "device", "split")
_OPTIONS = TableOptions(skip_bad_rows=True)  # each set has a few empty or silent files

_Row = tuple[Path, str, object, object, str, str, str]  # as the header


def read_cough_sets(root: Path, settings: DataSettings) -> Dataset:
    """Read the sets under `root`: coughvid, coswara, esc10, ami-cough and covid19-cough."""
    with tempfile.TemporaryDirectory() as scratch:
        path = Path(scratch) / "cough.csv"
        write_cough_table(root, settings, path)
        table = read_table([path], _OPTIONS)
    left_out = sum(warning.startswith("Left out") for warning in table.remarks.warnings)
    note = f"{left_out} listed files are absent, empty or silent, and are left out."
    return replace(table.manifest(), notes=(note,) if left_out else ())


def write_cough_table(root: Path, settings: DataSettings, path: Path) -> None:
    rows = [
        *_coughvid(root / "coughvid", settings),
        *_other_sets(root, settings),
        *_meetings(root / "ami-cough", settings),
        *_untimed_coughs(root / "covid19-cough"),
    ]
    with path.open("w", encoding="utf-8", newline="") as file:
        writer = csv.writer(file)
        writer.writerow(_HEADER)
        writer.writerows((audio.resolve(), *rest) for audio, *rest in rows)


def _split(patient: str, reserved: bool, settings: DataSettings) -> str:
    return "test" if reserved else split_of_patient(patient.casefold(), settings)


def _coughvid(root: Path, settings: DataSettings) -> Iterator[_Row]:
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
            yield audio, label, start, end, name, "coughvid", _split(name, tested == "1", settings)


def _other_sets(root: Path, settings: DataSettings) -> Iterator[_Row]:
    for reserved in (False, True):
        sets = foreign_clips(root, reserved)
        for name in ("coswara", "esc10"):
            if name not in sets:
                raise DataError(f"no {name} audio under {root / name}: see docs/datasets.md")
            for source, (audio, *_) in sets[name]:
                label = "cough" if audio.name.startswith("cough") else "other"
                # Sneezes are few and the likeliest false coughs, so they are a source of their own.
                device = "esc10-sneeze" if "sneeze" in audio.parent.name else name
                yield audio, label, "", "", source, device, _split(source, reserved, settings)


def _meetings(root: Path, settings: DataSettings) -> Iterator[_Row]:
    for clip in meeting_clips(root):
        split = _split(clip.series, is_reserved(clip.series), settings)
        # In the mix of headsets a speaker can drown a cough, which would then teach talk as cough.
        if split == "train" and clip.microphone == HEADSET and clip.coughs_s and clip.under_talk:
            continue
        label = "cough" if clip.coughs_s else "other"
        for start, end in clip.coughs_s or [("", "")]:
            yield clip.path, label, start, end, clip.patient, clip.microphone, split


def _untimed_coughs(root: Path) -> Iterator[_Row]:
    """List the untimed coughs.

    They only train: with no ids, a person could be on both sides of a split.
    """
    if not (paths := sorted(root.glob("raw/*.mp3"))):
        raise DataError(f"no covid19-cough audio under {root / 'raw'}: see docs/datasets.md")
    for path in paths:
        yield path, "cough", "", "", path.stem, "covid19-cough", "train"
