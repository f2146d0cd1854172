"""`edgeuq evaluate`. It imports late, so that --help is quick."""

import json
from dataclasses import replace
from pathlib import Path

import click

from edgeuq.bundle.store import Bundle, locate, read_bundle
from edgeuq.cli.common import json_option, model_option, print_json
from edgeuq.cli.labels import read_labels
from edgeuq.cli.table_options import table_options
from edgeuq.data.dataset import Dataset
from edgeuq.data.download import data_root
from edgeuq.errors import DataError
from edgeuq.privacy import private
from edgeuq.tables.options import TableOptions
from edgeuq_training.cli import options
from edgeuq_training.config.recipe import Recipe, stored_recipe
from edgeuq_training.datasets.catalogue import is_table, read_dataset
from edgeuq_training.datasets.excerpts import for_training, in_excerpts
from edgeuq_training.evaluation.study.questions import Questions
from edgeuq_training.reports.markdown import markdown_report


@click.command()
@model_option
@options.data_option
@click.option(
    "--split",
    type=click.Choice(["validation", "test", "all"]),
    default="test",
    show_default=True,
    help="The patients to report on. A table that marks none as test is scored whole.",
)
@options.prevalence_option
@options.by_option
@click.option("--against", metavar="NAME|PATH", help="A model to compare on the same patients.")
@click.option(
    "--checkpoint",
    type=options.FILE,
    help="The bundle's float checkpoint, to measure what int8 lost.",
)
@click.option(
    "--out",
    type=click.Path(path_type=Path),
    default=".",
    help="A name for the .json and the .html, or a folder for them.  [default: this folder]",
)
@json_option
@table_options
def evaluate(
    model: str,
    data: Path | None,
    split: str,
    prevalences: tuple[float, ...],
    by: tuple[str, ...],
    against: str | None,
    checkpoint: Path | None,
    out: Path,
    as_json: bool,
    table_options: TableOptions,
) -> None:
    """Score a bundle on patients that it has not met, and write the report as JSON and as HTML.

    It needs no torch. The report starts with which targets held, and which files were wrong.

    --data is a label table of your own, as for `edgeuq data check`. Without it, a model is scored
    on the public data of its recipe.
    """
    from edgeuq_training.evaluation import evaluate as evaluation
    from edgeuq_training.reports.html import html_report

    bundle = _bundle(model)
    recipe = stored_recipe(bundle.spec.provenance["recipe"])
    other = _bundle(against) if against else None
    reference = None
    if checkpoint:
        options.require_training_extra()
        from edgeuq_training.bundling import publish

        reference = publish.float_twin(checkpoint, bundle)
    of_table = is_table(recipe, data)
    if data and of_table:
        manifest, split = _table(data, table_options, split, bundle, recipe)
    elif of_table:
        raise DataError(
            f"{model} was trained on a label table: name it with --data, as in "
            f"`edgeuq evaluate --model {model} --data labels.csv`"
        )
    elif split == "all" or table_options != TableOptions():
        raise click.UsageError("those options are for a label table: name one with --data")
    else:
        manifest = _public(data, split, model, recipe)
    if manifest.task != bundle.spec.task:
        raise DataError(
            f"the data's classes are {', '.join(manifest.task.classes)}, which are not the model's"
        )
    named = out if out.suffix.lower() in (".json", ".html") else out / "edgeuq-report.json"
    named.parent.mkdir(parents=True, exist_ok=True)
    asked = Questions(prevalences, by, other, not table_options.unrelated_ids, of_table, of_table)
    report = evaluation.evaluate(bundle, manifest, split, data_root(), reference, asked)
    if as_json:
        print_json(report)
        for note in report["notes"]:
            click.echo(note, err=True)
    else:
        click.echo(markdown_report(report))
    for suffix, text in (
        (".json", json.dumps(report, indent=2) + "\n"),
        (".html", html_report(report)),
    ):
        private(named.with_suffix(suffix)).write_text(text, encoding="utf-8")
        click.echo(f"Report: {named.with_suffix(suffix)}", err=True)


def _bundle(model: str) -> Bundle:
    if model.endswith(".pt"):
        raise DataError(
            f"{model} is a checkpoint, and only a bundle is scored: give the --out of its "
            f"training, or make one with `edgeuq export {model} --out BUNDLE`"
        )
    return read_bundle(locate(model))


def _public(folder: Path | None, split: str, model: str, recipe: Recipe) -> Dataset:
    try:
        return options.checked_split(for_training(read_dataset(recipe, folder), recipe), split)
    except DataError as error:
        command = f"`edgeuq evaluate --model {model} --data labels.csv`"
        raise DataError(f"{error}\nTo score recordings of your own, run {command}.") from None


def _table(
    path: Path, given: TableOptions, split: str, bundle: Bundle, recipe: Recipe
) -> tuple[Dataset, str]:
    """Return the table's recordings, and the split of them to score."""
    if not path.exists():
        raise DataError(f"there is no file or folder {path}")
    if split != "all" and (own := _as_in_training(path, given, bundle, recipe)):
        return options.checked_split(own, split), split
    whole = read_labels(path, given, bundle.spec.task)
    # Such a model's thresholds were fitted on excerpts, and a night has to be cut to be counted.
    cut = recipe.data.dataset == "table" or whole.task.counted
    dataset = in_excerpts(whole) if cut else whole
    if split == "all" or (split == "test" and not dataset.labelled("test")):
        return dataset, "all"
    click.echo(f"Only the {split} split of {path} is scored (see --split all).", err=True)
    return options.checked_split(dataset, split), split


def _as_in_training(
    path: Path, given: TableOptions, bundle: Bundle, recipe: Recipe
) -> Dataset | None:
    """Return the table in the splits that training gave it, if the model was trained on it."""
    if recipe.data.dataset != "table":
        return None
    reading = replace(recipe, table=recipe.table if given == TableOptions() else given)
    try:
        dataset = for_training(read_dataset(reading, path, bundle.roster), recipe)
    except DataError:
        return None  # reading it as any other table says why
    if dataset.sha256() != bundle.spec.provenance["calibration_data_sha256"]:
        return None
    fitted = {r.patient for r in dataset.recordings if r.split in ("train", "calibration")}
    total = len({recording.patient for recording in dataset.recordings})
    click.echo(
        f"This is the model's own table. Left out {len(fitted)} of the {total} patients, who are "
        "in its train and calibration splits.",
        err=True,
    )
    return dataset
