"""ICBHI 2017, as a foreign stethoscope to measure on. Its terms keep it out of shipped weights."""

from pathlib import Path

import numpy as np

from edgeuq.audio import describe_audio
from edgeuq.errors import DataError
from edgeuq.manifest import Annotation, Recording

_BOTH_SIDES = ("156", "218")  # the official split has these patients in train and in test


def read_icbhi(root: Path) -> list[Recording]:
    """The recordings whose audio is there, with the official split and its two leaks left out."""
    try:
        lines = (root / "ICBHI_challenge_train_test.txt").read_text().split("\n")
        splits = {_key(line.split()[0]): line.split()[1] for line in lines if line.strip()}
        paths = sorted(root.glob("*/[0-9]*.wav"))
        return [_read(p, splits[_key(p.stem)]) for p in paths if _key(p.stem)[0] not in _BOTH_SIDES]
    except (LookupError, OSError, ValueError) as error:
        raise DataError(f"cannot read ICBHI at {root}: {error!r}") from None


def _key(name: str) -> tuple[str, ...]:
    """Less the device, which the split file has wrong for one recording."""
    return tuple(name.split("_")[:4])


def _read(path: Path, split: str) -> Recording:
    events = []
    for start_s, end_s, crackle, wheeze in np.loadtxt(path.with_suffix(".txt"), ndmin=2).tolist():
        heard = ["crackle"] * int(crackle) + ["wheeze"] * int(wheeze)
        events += [Annotation(start_s, end_s, label) for label in heard or ["normal"]]
    patient, _, site, _, device = path.stem.split("_")
    audio_sha256, duration_s = describe_audio(path)
    return Recording(
        id=path.stem,
        path=path,
        audio_sha256=audio_sha256,
        duration_s=duration_s,
        patient=patient,
        device=device,
        labels=frozenset(event.label for event in events) - {"normal"},
        events=tuple(events),
        split=split,
        site=site,
    )
