"""What `edgeuq train` was given, a recipe or a table, as a recipe and its recordings."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

import click

from edgeuq.cli.table_options import print_remarks
from edgeuq.data.dataset import SPLITS, Dataset
from edgeuq.errors import DataError
from edgeuq.tables import review
from edgeuq.tables.options import TableOptions
from edgeuq.tables.reader import read_table
from edgeuq_training.cli.table_recipe import (
    FROM_NOTHING,
    TABLE_DATA,
    Choices,
    recipe_for,
    with_steps,
)
from edgeuq_training.config.recipe import Recipe, is_recipe, read_recipe
from edgeuq_training.datasets.catalogue import read_dataset, split_table


class Study(NamedTuple):
    recipe: Recipe
    whole: Dataset  # in splits, and not yet cut into excerpts
    copies: Mapping[str, str]


def open_study(
    source: str, recipe_name: str | None, data: Path | None, options: TableOptions, choices: Choices
) -> Study:
    if not is_recipe(source):
        if data:
            raise click.UsageError("--data is for a recipe; for a table's audio, see --audio-dir")
        return _of_table(Path(source), recipe_name, options, choices)
    if recipe_name or options != TableOptions():
        raise click.UsageError(f"{source} is a recipe, and those options are for a label table")
    recipe = _changed(read_recipe(source), choices)
    return Study(recipe, read_dataset(recipe, data), {})


def _of_table(
    path: Path, recipe_name: str | None, options: TableOptions, choices: Choices
) -> Study:
    given = _changed(read_recipe(recipe_name), choices) if recipe_name else None
    if given and options == TableOptions():
        options = given.table
    table = read_table([path], options)
    review.review(table)
    try:
        manifest = table.manifest()
        recipe = given or recipe_for(manifest, options, choices, table.remarks)
    except DataError as error:
        by_row = any(problem.place for problem in table.remarks.problems)
        hint = "\n`edgeuq data check` lists them all, and --skip-bad-rows trains without them."
        raise DataError(f"{error}{hint if by_row else ''}") from None
    finally:
        print_remarks(table.remarks)
    data = recipe.data if recipe.data.dataset == "table" else TABLE_DATA
    recipe = replace(recipe, data=data, table=options)
    whole = split_table(manifest, recipe)
    sizes = Counter(recording.split for recording in whole.recordings)
    click.echo(review.certifiable(table, recipe.targets).note, err=True)
    click.echo("Recordings: " + ", ".join(f"{sizes[s]} {s}" for s in SPLITS if sizes[s]), err=True)
    return Study(recipe, whole, table.copies)


def _changed(recipe: Recipe, choices: Choices) -> Recipe:
    if choices.steps:
        recipe = replace(recipe, training=with_steps(recipe.training, choices.steps))
    if choices.start:
        recipe = replace(recipe, start="" if choices.start == FROM_NOTHING else choices.start)
    return replace(recipe, sensor_kind=choices.sensor_kind or recipe.sensor_kind)
