"""The options that the training commands share, and what they lead to."""

from dataclasses import replace
from importlib import import_module
from pathlib import Path
from typing import TYPE_CHECKING

import click

from edgeuq.bundle.roster import Roster
from edgeuq.data.dataset import Dataset
from edgeuq.data.download import data_root
from edgeuq.data.overlap import find_overlap
from edgeuq.errors import DataError
from edgeuq_training.augment.background import development_paths
from edgeuq_training.config.recipe import Recipe
from edgeuq_training.datasets.catalogue import read_dataset
from edgeuq_training.datasets.excerpts import for_training
from edgeuq_training.datasets.splits import check_trainable
from edgeuq_training.evaluation.study.questions import PREVALENCES

if TYPE_CHECKING:
    from edgeuq_training.train.run import TrainingRun

FILE = click.Path(exists=True, dir_okay=False, path_type=Path)
FOLDER = click.Path(file_okay=False, path_type=Path)

data_option = click.option(
    "--data",
    type=click.Path(path_type=Path),
    help="The label table, or the data set's folder.  [default: in ~/.cache/edgeuq/data]",
)
split_option = click.option(
    "--split",
    type=click.Choice(["validation", "test"]),
    default="test",
    show_default=True,
    help="The patients to report on. Compare models on validation ones.",
)
prevalence_option = click.option(
    "--prevalence",
    "prevalences",
    type=click.FloatRange(0, 1, min_open=True, max_open=True),
    multiple=True,
    default=PREVALENCES,
    show_default=True,
    metavar="SHARE",
    help="The share with a finding, for predictive values; may be repeated.",
)
by_option = click.option(
    "--by",
    multiple=True,
    metavar="COLUMN",
    help="Report subgroups by this column, beside age, sex, site and device; may be repeated.",
)
device_option = click.option(
    "--device", help="A torch device.  [default: cuda if there is one, else cpu]"
)


def require_training_extra() -> None:
    """Import what training needs, so that a missing package fails now and not after an hour."""
    for package in ("torch", "onnx", "ai_edge_litert", "sklearn", "matplotlib"):
        import_module(package)


def checked_split(dataset: Dataset, split: str) -> Dataset:
    """Return the data set, if it has recordings of that split to report on."""
    if not dataset.labelled(split):
        advice = "leave out --split" if split != "test" else "mark some rows as test, or add some"
        raise DataError(f"the data has no {split} recordings to report on: {advice}")
    return dataset


def manifest_for(recipe: Recipe, data: Path | None, split: str) -> Dataset:
    return prepared(read_dataset(recipe, data), recipe, split, Roster(complete=True))


def prepared(whole: Dataset, recipe: Recipe, split: str, roster: Roster) -> Dataset:
    """Return the recordings to make a bundle from. `roster` is whom the weights have met already.

    Nobody who trained the weights may calibrate them. Raises DataError now, and not after
    training, if too few of the patients to report on are new.
    """
    by_id, advice = not recipe.table.unrelated_ids, "Add patients, or train with --from none."
    manifest = checked_split(for_training(whole, recipe), split)
    divided = manifest.divided_files()
    tested = find_overlap(roster, manifest.labelled(split), by_id, divided)
    tested.require_enough("test", advice)
    in_weights = replace(roster.only("inherited", "trained"), complete=True)
    calibrating = find_overlap(in_weights, manifest.labelled("calibration"), by_id, divided)
    calibrating.require_enough("calibrate", advice)
    manifest = replace(
        manifest,
        recordings=tuple(r for r in manifest.recordings if r.patient not in calibrating.met),
        notes=(*manifest.notes, *(f"For calibration: {note}" for note in calibrating.notes)),
    )
    for note in manifest.notes:
        click.echo(note, err=True)
    return manifest


def material_for(
    recipe: Recipe, manifest: Dataset, work: Path, device: str | None
) -> "TrainingRun":
    from edgeuq_training.distributed import choose_device
    from edgeuq_training.train.run import TrainingRun

    target = choose_device(device)
    check_trainable(manifest, recipe.data)
    other_sound = development_paths(data_root(), recipe.other_sound)
    if missing := [name for name in recipe.other_sound if name not in other_sound]:
        click.echo(
            f"Warning: {data_root()} has no {' or '.join(missing)}. Training goes on without, "
            "but the model will be worse at telling its findings from voices and other sound. "
            "`edgeuq data needed` says where to get them.",
            err=True,
        )
    return TrainingRun(manifest, other_sound, work, target)
