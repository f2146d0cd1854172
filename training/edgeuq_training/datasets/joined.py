"""Further data sets, joined to a recipe's own."""

import warnings
from collections import Counter
from dataclasses import replace
from pathlib import Path

from edgeuq.data.dataset import Dataset, Recording, patient_draw
from edgeuq.errors import DataError
from edgeuq_training.config.recipe import Recipe
from edgeuq_training.config.sections import OWN
from edgeuq_training.datasets.circor import read_circor
from edgeuq_training.datasets.icbhi import official_part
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


def left_out_of(recipe: Recipe, dataset: Dataset, root: Path) -> list[Recording]:
    """List the labelled recordings of sources that training never heard, less any test patients."""
    recordings = [r for r in dataset.labelled("validation") if not recipe.sources[r.source or OWN]]
    if recipe.decision.left_out and recipe.data.dataset == "sprsound":
        if not (root / "icbhi").exists():
            warnings.warn("With no ICBHI, nothing is ruled out on other stethoscopes", stacklevel=1)
            return recordings
        # A finding in a single breath is often too slight to hear, and would set every limit.
        recordings += [
            r
            for r in official_part(root / "icbhi", "train")
            if all(Counter(event.label for event in r.events)[name] > 1 for name in r.labels)
        ]
    return recordings
