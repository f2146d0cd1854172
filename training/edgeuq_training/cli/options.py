"""The options that the training commands share, and what they lead to."""

from importlib import import_module
from pathlib import Path
from typing import TYPE_CHECKING

import click

from edgeuq.data.dataset import Dataset
from edgeuq.data.download import data_root
from edgeuq.errors import DataError
from edgeuq_training.augment.background import development_paths
from edgeuq_training.config.recipe import Recipe
from edgeuq_training.datasets.catalogue import read_dataset
from edgeuq_training.datasets.excerpts import for_training
from edgeuq_training.datasets.splits import check_trainable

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
device_option = click.option(
    "--device", help="A torch device.  [default: cuda if there is one, else cpu]"
)


def require_training_extra() -> None:
    """Now, not after an hour of training."""
    for package in ("torch", "onnx", "ai_edge_litert", "sklearn", "tqdm", "matplotlib"):
        import_module(package)


def manifest_for(recipe: Recipe, data: Path | None, split: str) -> Dataset:
    return prepared(read_dataset(recipe, data), recipe, split)


def prepared(whole: Dataset, recipe: Recipe, split: str) -> Dataset:
    manifest = for_training(whole, recipe)
    for note in manifest.notes:
        click.echo(note, err=True)
    if not manifest.labelled(split):
        raise DataError(f"the data has no {split} recordings to report on: see --split")
    return manifest


def material_for(
    recipe: Recipe, manifest: Dataset, work: Path, device: str | None
) -> "TrainingRun":
    from edgeuq_training.distributed import choose_device
    from edgeuq_training.train.run import TrainingRun

    target = choose_device(device)
    check_trainable(manifest, recipe.data)
    wanted = recipe.augment.other_sound
    other_sound = development_paths(data_root(), wanted)
    if missing := [name for name in wanted if name not in other_sound]:
        click.echo(
            f"{data_root()} has no {' or '.join(missing)}. Training goes on without, but the model "
            "will be worse at telling its findings from voices and other sound.",
            err=True,
        )
    return TrainingRun(manifest, other_sound, work, target)
