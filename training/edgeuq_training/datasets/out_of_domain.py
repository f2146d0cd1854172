"""Sound that is not a chest, reserved for testing whether the model notices."""

from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from edgeuq.data.dataset import patient_draw

_RESERVED_FOLDS = "45"
_RESERVED_PEOPLE = 1 / 3
_DIGITS_PER_CLIP = 10


class Clip(NamedTuple):
    source: str  # the person or original recording: clips of one source are resampled together
    paths: tuple[Path, ...]  # played one after another


def foreign_clips(root: Path, reserved: bool) -> dict[str, list[Clip]]:
    """List the sets that are under `root`. The part that is not reserved is for development."""
    found = {
        "esc10": _esc10(root / "esc10", reserved),
        "fsdd": _digits(root / "fsdd") if reserved else iter(()),
        "coswara": _coswara(root / "coswara", reserved),
    }
    return {name: listed for name, clips in found.items() if (listed := list(clips))}


def _esc10(root: Path, reserved: bool) -> Iterator[Clip]:
    for path in sorted(root.glob("*/[1-5]-*")):
        if (path.name[0] in _RESERVED_FOLDS) == reserved:
            yield Clip(path.name.split("-")[1], (path,))


def _digits(root: Path) -> Iterator[Clip]:
    """Join each speaker's digits, since one digit is far shorter than a window."""
    speakers = defaultdict(list)
    for path in sorted(root.glob("recordings/*_*_*.wav")):
        _, speaker, repeat = path.stem.split("_")
        speakers[speaker].append((repeat, path))
    for speaker, takes in speakers.items():
        paths = [path for _, path in sorted(takes)]
        for start in range(0, len(paths), _DIGITS_PER_CLIP):
            yield Clip(speaker, tuple(paths[start : start + _DIGITS_PER_CLIP]))


def _coswara(root: Path, reserved: bool) -> Iterator[Clip]:
    for path in sorted(root.glob("Extracted_data/*/*/[!.]*.wav")):
        person = path.parent.name
        if (patient_draw(person, seed=0) < _RESERVED_PEOPLE) == reserved:
            yield Clip(person, (path,))
