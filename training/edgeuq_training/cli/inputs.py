"""What `edgeuq train` was given, a recipe or a table, as a recipe and its recordings."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

import click

from edgeuq.bundle.roster import Roster
from edgeuq.cli.table_options import print_remarks
from edgeuq.data.dataset import SPLITS, Dataset
from edgeuq.data.download import data_root
from edgeuq.data.overlap import LEAST_UNMET_PATIENTS, find_overlap
from edgeuq.errors import DataError
from edgeuq.tables import review
from edgeuq.tables.options import TableOptions
from edgeuq.tables.reader import read_table
from edgeuq.tables.remarks import Remarks
from edgeuq_training.cli.table_recipe import (
    FROM_NOTHING,
    TABLE_DATA,
    Choices,
    recipe_for,
    with_steps,
)
from edgeuq_training.config.recipe import Recipe, is_recipe, packaged_recipes, read_recipe
from edgeuq_training.config.sources import directions, missing_sets, needed_sets, own_sets
from edgeuq_training.datasets.catalogue import read_dataset, split_table, with_train_only


class Study(NamedTuple):
    recipe: Recipe
    whole: Dataset  # in splits, and not yet cut into excerpts
    copies: Mapping[str, str]
    inherited: Roster  # whom the model to start from has met


def open_study(
    source: str, recipe_name: str | None, data: Path | None, options: TableOptions, choices: Choices
) -> Study:
    if not is_recipe(source):
        if data:
            raise click.UsageError(
                "--data is for a recipe; for a table's audio, give --audio-dir FOLDER"
            )
        return _of_table(Path(source), recipe_name, options, choices)
    if recipe_name or options != TableOptions():
        raise click.UsageError(f"{source} is a recipe, and those options are for a label table")
    recipe = _changed(read_recipe(source), choices)
    if source in packaged_recipes() and not choices.allow_missing_sound:
        _require_sets(source, recipe, data)
    inherited = _inherited(recipe)
    whole = read_dataset(recipe, data, inherited)
    if choices.folds or recipe.data.folds:
        whole = with_train_only(whole, recipe, inherited)
    return Study(recipe, whole, {}, inherited)


def _require_sets(name: str, recipe: Recipe, data: Path | None) -> None:
    """Refuse to go on without all the sets, since the model would be worse than its card says."""
    if data and data.is_file():
        return  # reading it names the command for a table
    root, elsewhere = data_root(), own_sets(recipe) if data else ()
    wanted = [n for n in needed_sets(recipe) if n not in elsewhere or n in recipe.other_sound]
    if missing := missing_sets(wanted, root):
        sound = [n for n in missing if n in recipe.other_sound and n not in own_sets(recipe)]
        way_on = f"\n--allow-missing-sound trains a worse model without {', '.join(sound)}."
        raise DataError(
            f"{name} needs data that is missing:\n{directions(missing, root)}\n"
            f"`edgeuq data needed {name}` checks again.{way_on if sound else ''}"
        )


def _inherited(recipe: Recipe) -> Roster:
    from edgeuq_training.nn.checkpoint import load_checkpoint, locate_checkpoint

    if not recipe.start:
        return Roster(complete=True)
    return load_checkpoint(locate_checkpoint(recipe.start)).roster.inherited()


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
    if recipe.data.dataset != "table":
        recipe = replace(recipe, data=TABLE_DATA)
    recipe = replace(recipe.without_joined(), table=options)
    inherited = _inherited(recipe)
    try:
        whole = _split(manifest, recipe, inherited)
    except DataError as error:
        if given or choices.start:
            raise
        click.echo(f"Assumed: Training starts from nothing instead, because: {error}", err=True)
        choices = replace(choices, start=FROM_NOTHING, sensor_kind=recipe.sensor_kind)
        recipe, inherited = recipe_for(manifest, options, choices, Remarks()), Roster(complete=True)
        whole = _split(manifest, recipe, inherited)
    sizes = Counter(recording.split for recording in whole.recordings)
    click.echo(review.certifiable(table, recipe.targets).note, err=True)
    click.echo("Recordings: " + ", ".join(f"{sizes[s]} {s}" for s in SPLITS if sizes[s]), err=True)
    return Study(recipe, whole, table.copies, inherited)


def _split(table: Dataset, recipe: Recipe, inherited: Roster) -> Dataset:
    """Split a table.

    Patients whom the start has met can train, but can neither calibrate nor test.
    """
    overlap = find_overlap(inherited, table.recordings, not recipe.table.unrelated_ids)
    whole = split_table(replace(table, train_only=frozenset(overlap.met)), recipe)
    if not overlap.met:
        return whole
    patients = len({recording.patient for recording in table.recordings})
    met = f"The {recipe.start} model has met {len(overlap.met)} of the {patients} patients"
    by_id = (
        f" {overlap.by_id_alone} of them are known by their id alone: if those are other people "
        "who happen to have the same ids, give --unrelated-ids."
    )
    rest = by_id if overlap.by_id_alone else ""
    new = [
        {r.patient for r in whole.labelled(s)} - set(overlap.met) for s in ("calibration", "test")
    ]
    if len(new[0]) < LEAST_UNMET_PATIENTS or (
        len(new[1]) < LEAST_UNMET_PATIENTS and recipe.data.test_share
    ):
        raise DataError(
            f"{met}. That leaves {len(new[0])} to calibrate and {len(new[1])} to test, and each "
            f"takes {LEAST_UNMET_PATIENTS}. Add patients, or train with --from none.{rest}"
        )
    note = f"{met}, so only the others calibrate and test.{rest}"
    return replace(whole, notes=(*whole.notes, note))


def _changed(recipe: Recipe, choices: Choices) -> Recipe:
    if choices.steps:
        recipe = replace(recipe, training=with_steps(recipe.training, choices.steps))
    if choices.seed is not None:
        recipe = replace(recipe, training=replace(recipe.training, seed=choices.seed))
    if choices.start:
        recipe = replace(recipe, start="" if choices.start == FROM_NOTHING else choices.start)
    return replace(
        recipe,
        sensor_kind=choices.sensor_kind or recipe.sensor_kind,
        sensor=choices.sensor or recipe.sensor,
        population=choices.population or recipe.population,
    )
