"""From a recipe's data set to its manifest, with every recording in a split."""

from dataclasses import replace
from pathlib import Path

from edgeuq.bundle.roster import Roster
from edgeuq.data.dataset import Dataset
from edgeuq.data.download import data_root
from edgeuq.data.overlap import find_overlap
from edgeuq.errors import DataError
from edgeuq.tables.reader import read_table
from edgeuq_training.config.recipe import Recipe
from edgeuq_training.config.sources import SOURCES, directions, missing_sets, own_sets
from edgeuq_training.datasets.coswara import read_coswara
from edgeuq_training.datasets.cough import read_cough_sets
from edgeuq_training.datasets.excerpts import in_blocks
from edgeuq_training.datasets.icbhi import icbhi_manifest
from edgeuq_training.datasets.joined import with_joined
from edgeuq_training.datasets.splits import assign_splits, balance_splits
from edgeuq_training.datasets.sprsound import read_seven_classes, read_sprsound


def read_dataset(recipe: Recipe, path: Path | None, roster: Roster | None = None) -> Dataset:
    """Read a recipe's data. `path` is the table or the folder, where that is not the usual one.

    `roster` is that of a model which was trained on this table, so that it is split as it was then.
    """
    if path and path.is_file() and recipe.data.dataset != "table":
        raise DataError(
            f"{path} is a file, and {recipe.name} is made from a folder of public data. For a "
            f"label table, run `edgeuq train {path} --out mine`, or, to keep a model's weights, "
            f"`edgeuq calibrate {path} --out mine`."
        )
    root = data_root()
    wanted = [*(() if path else own_sets(recipe)), *recipe.joined]
    if missing := missing_sets(wanted, root):
        raise DataError(f"{recipe.name} needs data that is missing:\n{directions(missing, root)}")
    return with_joined(_own_dataset(recipe, path, roster or Roster()), recipe, root)


def is_table(recipe: Recipe, path: Path | None) -> bool:
    """Tell whether `path` is to be read as a label table, and not as the recipe's public data."""
    if recipe.data.dataset == "table" or not path:
        return recipe.data.dataset == "table"
    if recipe.data.dataset == "cough":
        return len(missing_sets(own_sets(recipe), path)) == len(own_sets(recipe))
    return not SOURCES[own_sets(recipe)[0]].is_in(path)


def _own_dataset(recipe: Recipe, path: Path | None, roster: Roster) -> Dataset:
    settings = recipe.data
    if settings.dataset == "table":
        if not path:
            raise DataError(f"{recipe.name} is trained on a label table: name it with --data")
        table = read_table([path], recipe.table).manifest()
        return split_table(with_train_only(table, recipe, roster), recipe)
    if settings.dataset == "cough":
        return read_cough_sets(path or data_root(), settings)
    root = path or data_root() / settings.dataset.removesuffix("-7")
    if settings.dataset == "icbhi":
        return balance_splits(icbhi_manifest(root, not settings.test_share), settings)
    if settings.dataset == "coswara":
        return balance_splits(read_coswara(root), settings)
    reader = read_sprsound if settings.dataset == "sprsound" else read_seven_classes
    return assign_splits(reader(root), settings)


def with_train_only(dataset: Dataset, recipe: Recipe, roster: Roster) -> Dataset:
    """Mark the patients whom `roster` inherited from the model that training starts from."""
    inherited = roster.only("inherited", "calibrated_start")
    met = find_overlap(inherited, dataset.recordings, not recipe.table.unrelated_ids).met
    return replace(dataset, train_only=frozenset(met))


def split_table(manifest: Dataset, recipe: Recipe) -> Dataset:
    return balance_splits(in_blocks(manifest), recipe.data)
