"""Further data sets, joined to a recipe's own."""

from dataclasses import replace
from pathlib import Path

from edgeuq.data.dataset import Dataset, patient_draw
from edgeuq.errors import DataError
from edgeuq_training.config.sections import DataSettings
from edgeuq_training.datasets.circor import read_circor
from edgeuq_training.datasets.kauh import read_kauh
from edgeuq_training.datasets.splits import split_of_patient

_READERS = {"kauh": read_kauh, "circor": read_circor}
_TEST_SHARE = 0.25


def with_joined(own: Dataset, settings: DataSettings, root: Path) -> Dataset:
    """Add the sets that `settings` join, from their folders under `root`.

    A quarter of each one's people are its test split, whatever the recipe's seed.
    """
    recordings, notes = list(own.recordings), own.notes
    for joined in settings.joined:
        other = _READERS[joined.dataset](root / joined.dataset)
        if missing := {name for r in other.recordings for name in r.labels} - {*own.task.findings}:
            raise DataError(
                f"{joined.dataset} cannot be joined to data with no {' or '.join(sorted(missing))}"
            )
        for recording in other.recordings:
            tested = patient_draw(recording.patient, seed=0) < _TEST_SHARE
            split = "test" if tested else split_of_patient(recording.patient, settings)
            recordings.append(recording.in_split(split))
        notes += other.notes
    return replace(own, recordings=tuple(recordings), notes=notes)
