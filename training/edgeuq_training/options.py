"""The options that the training commands share, and what they lead to."""

from importlib import import_module
from pathlib import Path
from typing import TYPE_CHECKING

import click

from edgeuq.errors import DataError
from edgeuq.fetch import data_root
from edgeuq.manifest import Manifest
from edgeuq_training.datasets.sprsound import read_sprsound
from edgeuq_training.other_sound import development_paths
from edgeuq_training.recipe import Recipe
from edgeuq_training.splits import assign_splits, check_trainable

if TYPE_CHECKING:
    from edgeuq_training.material import Material

FILE = click.Path(exists=True, dir_okay=False, path_type=Path)
FOLDER = click.Path(file_okay=False, path_type=Path)

data_option = click.option(
    "--data",
    type=click.Path(path_type=Path),
    help="The SPRSound folder.  [default: ~/.cache/edgeuq/data/sprsound]",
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
    for package in ("torch", "onnx", "onnxscript", "sklearn", "tqdm", "matplotlib"):
        import_module(package)


def manifest_for(recipe: Recipe, data: Path | None, split: str) -> Manifest:
    manifest = assign_splits(read_sprsound(data or data_root() / recipe.data.dataset), recipe.data)
    if not manifest.labelled(split):
        raise DataError(f"the data has no {split} recordings to report on: see --split")
    return manifest


def material_for(
    recipe: Recipe, data: Path | None, split: str, work: Path, device: str | None
) -> "Material":
    from edgeuq_training.material import Material
    from edgeuq_training.ranks import choose_device

    target = choose_device(device)
    manifest = manifest_for(recipe, data, split)
    check_trainable(manifest)
    other_sound = development_paths(data_root(), recipe.augment.other_sound)
    if missing := [name for name in recipe.augment.other_sound if name not in other_sound]:
        click.echo(
            f"{data_root()} has no {' or '.join(missing)}. Training goes on without, but the model "
            "will be worse at noticing voices and sound that is no chest.",
            err=True,
        )
    return Material(manifest, other_sound, work, target)
