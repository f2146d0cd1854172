"""KAUH: chests of all ages through a Littmann 3200, with one label for each recording.

Fraiwan et al., "A dataset of lung sounds recorded from the chest wall using an electronic
stethoscope", Data in Brief 35, 2021.
"""

import re
from pathlib import Path

from edgeuq.audio.read import describe_audio
from edgeuq.data.dataset import Dataset, Recording
from edgeuq.errors import DataError
from edgeuq_training.datasets.sprsound import TASK

SOURCE = "kauh"
DEVICE = "Littmann 3200"
# The filter, the person, the diagnosis, the sound, the site, the age and the sex.
_NAME = re.compile(
    r"(?P<take>[BDE]P(?P<person>\d+))_.*,(?P<sound>[^,]+),[^,]*,\s*(?P<age>\d+)\s*,.*"
)
# The first three are other people's wheezes under the name of a normal chest, and the last is DP9.
_MISNAMED = {"BP100", "DP100", "EP76", "BP9"}
_PEOPLE = 112
_SOUNDS = {"W": "wheeze", "C": "crackle", "CREP": "crackle"}
_NO_FINDING = {"N", "I", "E", "B", "BRONCHIAL"}  # normal, the two phases, and bronchial breathing


def read_kauh(root: Path) -> Dataset:
    """Read the set. A person's three files are three filters of one take, and not retakes.

    Bronchial breathing alone is neither normal nor one of the findings, so it is left out.
    """
    paths = sorted(root.rglob("[BDE]P*.wav"))
    if not paths:
        raise DataError(
            f"no KAUH at {root}: unpack its audio files there, from Mendeley Data jwyy9np4gv"
        )
    recordings, problems, misnamed = [], [], []
    for path in paths:
        try:
            if not (name := _NAME.fullmatch(path.stem)):
                raise ValueError("the name is not like BP1_Asthma,I E W,P L L,70,M.wav")
            words = set(name["sound"].upper().split())
            if unknown := words - _NO_FINDING - set(_SOUNDS):
                raise ValueError(f"the sound {' '.join(sorted(unknown))!r} is not known")
            if name["take"] in _MISNAMED:
                misnamed.append(name["take"])
            elif (labels := {_SOUNDS[word] for word in words & set(_SOUNDS)}) or "N" in words:
                recordings.append(_recording(path, name, frozenset(labels)))
        except (OSError, ValueError) as error:
            problems.append(f"{path.name}: {error}")
    if problems:
        raise DataError.listing(f"KAUH at {root}", problems)
    notes = []
    if (people := len({path.name[2:].partition("_")[0] for path in paths})) < _PEOPLE:
        notes.append(f"This copy of KAUH has {people} of the {_PEOPLE} people.")
    if misnamed:
        notes.append(f"KAUH's {', '.join(misnamed)} repeat other files, and are left out.")
    return Dataset(TASK, tuple(recordings), notes=tuple(notes))


def _recording(path: Path, name: re.Match[str], labels: frozenset[str]) -> Recording:
    audio_sha256, duration_s, *_ = describe_audio(path)
    return Recording(
        id=f"{SOURCE}-{name['take']}",
        path=path,
        audio_sha256=audio_sha256,
        duration_s=duration_s,
        patient=f"{SOURCE}-{name['person']}",
        device=DEVICE,
        labels=labels,
        age_years=float(name["age"]),
        timed=False,
        source=SOURCE,
    )
