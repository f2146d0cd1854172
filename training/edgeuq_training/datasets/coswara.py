"""Coswara's fast counting, labelled COVID or not by what each person reported."""

import csv
from pathlib import Path

from edgeuq.audio.read import describe_audio
from edgeuq.bundle.task import Task
from edgeuq.data.dataset import Dataset, Recording
from edgeuq.errors import AudioError, DataError

TASK = Task.of_separate("not covid", ["covid"])
_SOUND = "counting-fast"
_UNLABELLED = "under_validation"
_BAD_QUALITY = "0"
_CONFOUNDED = (
    "Who is positive goes with when, where and how they recorded, so most of such a score is "
    "confounding. It is no evidence that COVID can be heard."
)


def read_coswara(root: Path) -> Dataset:
    people = _rows(root / "combined_data.csv", ("id", "covid_status", "a"))
    ratings = root / f"annotations/{_SOUND}_labels.csv"
    quality = dict(_rows(ratings, ("FILENAME", "QUALITY"))) if ratings.exists() else {}
    audio = {path.parent.name: path for path in root.glob(f"Extracted_data/*/*/{_SOUND}.wav")}
    labelled = [row for row in people if row[1] != _UNLABELLED]
    recordings: dict[str, Recording] = {}
    for person, status, age in labelled:
        if person in audio and quality.get(f"{person}_{_SOUND}") != _BAD_QUALITY:
            recording = _recording(audio[person], status.startswith("positive"), age)
            if recording:
                recordings.setdefault(recording.audio_sha256, recording)

    absent = sum(person not in audio for person, *_ in labelled)
    packed = " Run its extract_data.py." if any(root.glob("*/*.tar.gz.a*")) else ""
    missing = f"The audio of {absent} of Coswara's {len(labelled)} labelled people is missing."
    if not any(recording.labels for recording in recordings.values()):
        raise DataError(
            f"none of the {len(recordings)} usable recordings at {root} is of someone with COVID. "
            f"{missing}{packed}"
        )
    unusable = len(labelled) - absent - len(recordings)
    notes = [missing + packed] if absent else []
    notes.append(f"{unusable} recordings are empty, silent, repeated or rated bad, and left out.")
    return Dataset(TASK, tuple(recordings.values()), notes=(*notes, _CONFOUNDED))


def _rows(path: Path, columns: tuple[str, ...]) -> list[list[str]]:
    try:
        with path.open(encoding="utf-8-sig", newline="") as file:
            rows = csv.DictReader(file, skipinitialspace=True, restval="")
            return [[row[name].strip() for name in columns] for row in rows]
    except FileNotFoundError:
        raise DataError(
            f"no Coswara at {path.parent}: it has no {path.name}. See --data."
        ) from None
    except (KeyError, UnicodeError, csv.Error) as error:
        raise DataError(f"{path} is not as Coswara publishes it: {error!r}") from None


def _recording(path: Path, positive: bool, age: str) -> Recording | None:
    try:
        facts = describe_audio(path)
    except AudioError:
        return None
    if not facts.has_sound:
        return None
    return Recording(
        id=f"{path.parent.name}/{path.name}",
        path=path,
        audio_sha256=facts.sha256,
        duration_s=facts.duration_s,
        patient=path.parent.name,
        device="",
        labels=frozenset(TASK.findings if positive else ()),
        age_years=float(age) if age.isdecimal() else None,
        timed=False,
    )
