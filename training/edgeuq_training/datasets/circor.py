"""CirCor DigiScope: children's chests at a heart screening. Nobody labelled the lung sounds.

Oliveira et al., "The CirCor DigiScope Dataset: From Murmur Detection to Murmur Classification",
IEEE JBHI 26(6), 2022.
"""

import csv
from pathlib import Path

from edgeuq.audio.read import describe_audio
from edgeuq.data.dataset import Dataset, Recording
from edgeuq.errors import DataError
from edgeuq_training.datasets.kauh import DEVICE
from edgeuq_training.datasets.sprsound import TASK

SOURCE = "circor"
_TABLE = "training_data.csv"


def read_circor(root: Path) -> Dataset:
    """Read the set. Every recording is weak: most have no finding, but a few surely do."""
    paths = sorted((root / "training_data").glob("[0-9]*.wav"))
    if not (paths and (root / _TABLE).is_file()):
        raise DataError(
            f"no CirCor at {root}: unpack {_TABLE} and the training_data folder there, from "
            "PhysioNet's circor-heart-sound"
        )
    first_id = _first_ids(root / _TABLE)
    recordings, problems = [], []
    for path in paths:
        number = path.stem.partition("_")[0]
        try:
            audio_sha256, duration_s, *_ = describe_audio(path)
        except (OSError, ValueError) as error:
            problems.append(f"{path.name}: {error}")
            continue
        recordings.append(
            Recording(
                id=f"{SOURCE}-{path.stem}",
                path=path,
                audio_sha256=audio_sha256,
                duration_s=duration_s,
                patient=f"{SOURCE}-{first_id.get(number, number)}",
                device=DEVICE,
                labels=frozenset(),
                timed=False,
                source=SOURCE,
                weak=True,
            )
        )
    if problems:
        raise DataError.listing(f"CirCor at {root}", problems)
    return Dataset(TASK, tuple(recordings))


def _first_ids(table: Path) -> dict[str, str]:
    """Map ids to people.

    Some children came to both campaigns and have two ids, of which the lower stands for both.
    """
    try:
        with table.open(encoding="utf-8-sig", newline="") as file:
            pairs = [(row["Patient ID"], row["Additional ID"]) for row in csv.DictReader(file)]
        twice = [(a, b.removesuffix(".0")) for a, b in pairs if b and b.lower() != "nan"]
        return {number: min(pair, key=int) for pair in twice for number in pair}
    except KeyError as error:
        raise DataError(f"{table} has no column {error}") from None
    except (csv.Error, ValueError) as error:
        raise DataError(f"{table}: {error}") from None
