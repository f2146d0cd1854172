"""The one description of labelled recordings that every importer fills."""

import hashlib
from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import lru_cache
from pathlib import Path

from edgeuq.audio.read import Samples, read_native, resampled
from edgeuq.bundle.task import Task
from edgeuq.errors import DataError

SPLITS = ("train", "validation", "calibration", "test")
CALIBRATION_SHARE = 0.25  # of the patients of a table that has no splits
END_TOLERANCE_S = 0.05


@dataclass(frozen=True)
class Annotation:
    """An annotation times an event.

    Its label is a finding, or the negative class for a clear breath.
    """

    start_s: float
    end_s: float
    label: str


@dataclass(frozen=True)
class Recording:
    id: str
    path: Path
    audio_sha256: str
    duration_s: float
    patient: str
    device: str
    labels: frozenset[str]  # the findings heard anywhere in it
    events: tuple[Annotation, ...] = ()
    poor_quality: bool = False  # too poor to label: empty labels then do not mean normal
    split: str | None = None
    site: str = ""  # the place on the chest, where it is known
    columns: tuple[tuple[str, str], ...] = ()  # its cells in a table, each with its header
    age_years: float | None = None
    timed: bool = True  # False where the label is of the whole, and says nothing of when
    offset_s: float | None = None  # where in its file an excerpt starts
    source: str = ""  # the data set that it was joined from, if it is not the recipe's own
    weak: bool = False  # nobody listened to it, and it is only presumed to have no finding

    def in_split(self, split: str | None) -> "Recording":
        return replace(self, split=split)

    def read(self) -> tuple[Samples, int]:
        """Return the (frames,) samples and the file's rate."""
        if self.offset_s is None:
            return read_native(self.path)
        samples, rate = _last_file(self.path, self.path.stat().st_mtime_ns)
        start = round(self.offset_s * rate)
        return samples[start : start + round(self.duration_s * rate)].copy(), rate

    def read_at(self, sample_rate: int) -> Samples:
        return resampled(*self.read(), sample_rate)


@lru_cache(maxsize=1)
def _last_file(path: Path, changed_ns: int) -> tuple[Samples, int]:
    """Read a file and keep it, because the excerpts of one file are read one after another."""
    return read_native(path)


@dataclass(frozen=True)
class Dataset:
    """A data set's recordings agree with their task and each other, or it raises DataError."""

    task: Task
    recordings: tuple[Recording, ...]
    patients_known: bool = True  # if not, each file stands for a patient
    notes: tuple[str, ...] = ()  # what whoever reads a score must know about the data
    train_only: frozenset[str] = frozenset()  # patients whom the model to start from has met

    def __post_init__(self) -> None:
        problems = [
            f"{recording.id}: {problem}"
            for recording in self.recordings
            for problem in _recording_problems(recording, self.task)
        ]
        problems += _conflicts(self.recordings)
        if not self.recordings:
            problems.append("there are no recordings")
        if problems:
            raise DataError.listing("the data set", problems)

    def labelled(self, split: str) -> list[Recording]:
        """Return the split's recordings, less those of poor quality and the weak."""
        return [r for r in self.recordings if r.split == split and not (r.poor_quality or r.weak)]

    def divided_files(self) -> set[Path]:
        """Find long files that were split by time, so that their excerpts lie in several splits."""
        splits = Counter(path for path, _ in {(r.path, r.split) for r in self.recordings})
        return {path for path, count in splits.items() if count > 1}

    def sha256(self) -> str:
        """Hash the audio, labels and splits wherever the files lie."""
        rows = sorted(
            repr((r.audio_sha256, r.patient, sorted(r.labels), r.events, r.poor_quality, r.split))
            for r in self.recordings
        )
        return hashlib.sha256("\n".join(rows).encode()).hexdigest()


def patient_draw(patient: str, seed: int) -> float:
    """Return a number in [0, 1) that depends on no other patient.

    So a patient keeps their split in a partial and in a full download, and a model is never
    validated on people that it was trained on.
    """
    digest = hashlib.sha256(f"{seed}:{patient}".encode()).digest()
    return int.from_bytes(digest[:8]) / 2**64


def _recording_problems(recording: Recording, task: Task) -> Iterator[str]:
    if not recording.patient:
        yield "no patient"
    if recording.split not in (None, *SPLITS):
        yield f"split {recording.split!r} is not one of {', '.join(SPLITS)}"
    for label in sorted(recording.labels - set(task.findings)):
        yield f"label {label!r} is not one of {', '.join(task.findings)}"
    for event in recording.events:
        span = f"event at {event.start_s:g}-{event.end_s:g} s"
        if event.label not in (task.negative, *task.findings):
            yield f"{span} has the unknown label {event.label!r}"
        elif event.label != task.negative and event.label not in recording.labels:
            yield f"{span} is {event.label!r}, which the recording's label lacks"
        if not event.start_s < event.end_s:
            yield f"{span} does not end after it starts"
        elif event.start_s < 0 or event.end_s > recording.duration_s + END_TOLERANCE_S:
            yield f"{span} lies outside the {recording.duration_s:g} s of audio"


def _conflicts(recordings: tuple[Recording, ...]) -> Iterator[str]:
    groups: dict[tuple[str, str], list[Recording]] = defaultdict(list)
    for recording in recordings:
        groups["id", recording.id].append(recording)
        groups["patient", recording.patient].append(recording)
        groups["audio", recording.audio_sha256].append(recording)
    for (kind, key), group in groups.items():
        splits = sorted({r.split for r in group if r.split})
        if kind == "id" and len(group) > 1:
            yield f"{key}: listed {len(group)} times"
        elif kind == "patient" and len(splits) > 1:
            yield f"patient {key} is in {' and '.join(splits)}"
        elif kind == "audio" and len(splits) > 1:
            yield f"{', '.join(r.id for r in group)}: the same audio is in {' and '.join(splits)}"
