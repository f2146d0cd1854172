"""Further data sets, joined to a recipe's own."""

from dataclasses import replace
from pathlib import Path

from edgeuq.data.dataset import Dataset, patient_draw
from edgeuq.errors import DataError
from edgeuq_training.config.recipe import Recipe
from edgeuq_training.config.sections import OWN
from edgeuq_training.datasets.circor import read_circor
from edgeuq_training.datasets.kauh import read_kauh
from edgeuq_training.datasets.splits import split_of_patient

_READERS = {"kauh": read_kauh, "circor": read_circor}
_TEST_SHARE = 0.25


def with_joined(own: Dataset, recipe: Recipe, root: Path) -> Dataset:
    """Add the sets that the recipe joins, from their folders under `root`.

    A quarter of each one's people are its test split, whatever the recipe's seed. A source with a
    weight of 0 is left out of training whole, and its other people validate.
    """
    recordings, notes = list(own.recordings), own.notes
    for name in recipe.joined:
        other = _READERS[name](root / name)
        if missing := {label for r in other.recordings for label in r.labels} - {
            *own.task.findings
        }:
            raise DataError(
                f"{name} cannot be joined to data with no {' or '.join(sorted(missing))}"
            )
        for recording in other.recordings:
            tested = patient_draw(recording.patient, seed=0) < _TEST_SHARE
            split = "test" if tested else split_of_patient(recording.patient, recipe.data)
            recordings.append(recording.in_split(split))
        notes += other.notes
    placed = (
        r if r.split == "test" or recipe.sources[r.source or OWN] else r.in_split("validation")
        for r in recordings
    )
    return replace(own, recordings=tuple(placed), notes=notes)
