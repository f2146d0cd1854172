"""From a recipe's data set to its manifest, with every recording in a split."""

from pathlib import Path

from edgeuq.data.dataset import Dataset
from edgeuq.data.download import data_root
from edgeuq.errors import DataError
from edgeuq.tables.reader import read_table
from edgeuq_training.config.recipe import Recipe
from edgeuq_training.datasets.coswara import read_coswara
from edgeuq_training.datasets.cough import read_cough_sets
from edgeuq_training.datasets.excerpts import in_blocks
from edgeuq_training.datasets.icbhi import icbhi_manifest
from edgeuq_training.datasets.joined import with_joined
from edgeuq_training.datasets.splits import assign_splits, balance_splits
from edgeuq_training.datasets.sprsound import read_seven_classes, read_sprsound


def read_dataset(recipe: Recipe, path: Path | None) -> Dataset:
    """`path` is the table or the data set's folder, where that is not the usual one."""
    return with_joined(_own_dataset(recipe, path), recipe.data, data_root())


def _own_dataset(recipe: Recipe, path: Path | None) -> Dataset:
    settings = recipe.data
    if settings.dataset == "table":
        if not path:
            raise DataError(f"{recipe.name} is trained on a label table: name it with --data")
        return split_table(read_table([path], recipe.table).manifest(), recipe)
    if settings.dataset == "cough":
        return read_cough_sets(path or data_root(), settings)
    root = path or data_root() / settings.dataset.removesuffix("-7")
    if settings.dataset == "icbhi":
        return balance_splits(icbhi_manifest(root, not settings.test_share), settings)
    if settings.dataset == "coswara":
        return balance_splits(read_coswara(root), settings)
    reader = read_sprsound if settings.dataset == "sprsound" else read_seven_classes
    return assign_splits(reader(root), settings)


def split_table(manifest: Dataset, recipe: Recipe) -> Dataset:
    return balance_splits(in_blocks(manifest), recipe.data)
