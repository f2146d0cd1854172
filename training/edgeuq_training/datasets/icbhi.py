"""ICBHI 2017: breathing cycles marked for crackles and wheezes, on four stethoscopes.

Its terms keep it out of shipped weights.
"""

from pathlib import Path

import numpy as np

from edgeuq.audio.read import Samples, describe_audio
from edgeuq.data.dataset import Annotation, Dataset, Recording
from edgeuq.errors import DataError
from edgeuq_training.datasets.sprsound import TASK

BOTH_SIDES = ("156", "218")  # the official split has these patients in train and in test
_SPLIT_FILE = "ICBHI_challenge_train_test.txt"
_RECORDINGS = 920


def read_icbhi(root: Path) -> list[Recording]:
    """List the recordings whose audio is there, each with its official split."""
    split_file = next(root.rglob(_SPLIT_FILE), root.parent / _SPLIT_FILE)
    paths = sorted(root.rglob("[0-9]*_*.wav"))
    if not (paths and split_file.is_file()):
        lacks = _SPLIT_FILE + ", which is a download of its own" if paths else "audio"
        raise DataError(f"no ICBHI at {root}: it has no {lacks}. Name its folder with --data.")
    lines = map(str.split, split_file.read_text(encoding="utf-8-sig").splitlines())
    splits = {_key(line[0]): line[1] for line in lines if len(line) == 2}
    recordings, problems = [], []
    for path in paths:
        try:
            recordings.append(_read(path, splits[_key(path.stem)]))
        except KeyError:
            problems.append(f"{path.name} is not in {_SPLIT_FILE}")
        except (OSError, ValueError) as error:
            problems.append(f"{path.name}: {error}")
    if problems:
        raise DataError.listing(f"ICBHI at {root}", problems)
    return recordings


def official_part(root: Path, split: str) -> list[Recording]:
    """List the official test patients' recordings, or the others' for any other `split`."""
    return [
        r
        for r in read_icbhi(root)
        if (r.split == "test") == (split == "test") and r.patient not in BOTH_SIDES
    ]


def annotated_sound(recording: Recording) -> tuple[Samples, int]:
    """Read the annotated breaths alone, since some copies of ICBHI hold zeros everywhere else."""
    samples, rate = recording.read()
    annotated = np.zeros(len(samples), bool)
    for event in recording.events:
        annotated[round(event.start_s * rate) : round(event.end_s * rate)] = True
    return samples[annotated], rate


def icbhi_manifest(root: Path, official_split: bool) -> Dataset:
    recordings, notes = read_icbhi(root), []
    if (absent := _RECORDINGS - len(recordings)) > 0:
        devices = ", ".join(sorted({r.device for r in recordings}))
        notes.append(
            f"The audio of {absent} of ICBHI's {_RECORDINGS} recordings is missing (the devices "
            f"here are {devices}), so these scores are not comparable with published ones."
        )
    if not official_split:
        return Dataset(TASK, tuple(r.in_split(None) for r in recordings), notes=tuple(notes))
    notes.append(
        f"The official split has patients {' and '.join(BOTH_SIDES)} on both sides. Their training "
        "recordings are left out."
    )
    kept = (
        r if r.split == "test" else r.in_split(None)
        for r in recordings
        if r.split == "test" or r.patient not in BOTH_SIDES
    )
    return Dataset(TASK, tuple(kept), notes=tuple(notes))


def _key(name: str) -> tuple[str, ...]:
    """Return a name less its device, which the split file has wrong for one recording."""
    return tuple(name.split("_")[:4])


def _read(path: Path, split: str) -> Recording:
    facts, events = describe_audio(path), []
    for start_s, end_s, crackle, wheeze in np.loadtxt(path.with_suffix(".txt"), ndmin=2).tolist():
        heard = ["crackle"] * int(crackle) + ["wheeze"] * int(wheeze)
        if start_s < (end_s := min(end_s, facts.duration_s)):
            events += [Annotation(start_s, end_s, label) for label in heard or ["normal"]]
    patient, _, site, _, device = path.stem.split("_")
    return Recording(
        id=path.stem,
        path=path,
        audio_sha256=facts.sha256,
        duration_s=facts.duration_s,
        patient=patient,
        device=device,
        labels=frozenset(event.label for event in events) - {"normal"},
        events=tuple(events),
        split=split,
        site=site,
    )
