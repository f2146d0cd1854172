"""`edgeuq train` and `evaluate`. They import torch late, so that --help needs none."""

import json
from dataclasses import replace
from pathlib import Path

import click

from edgeuq.bundle.spec import SensorKind
from edgeuq.bundle.store import check_destination, locate, read_bundle
from edgeuq.cli.common import json_option, model_option, out_option, print_json
from edgeuq.cli.table_options import table_options
from edgeuq.data.download import data_root
from edgeuq.errors import DataError
from edgeuq.schema import parse
from edgeuq.tables.options import TableOptions
from edgeuq_training import options
from edgeuq_training.evaluation.markdown import markdown_report
from edgeuq_training.recipe import Recipe
from edgeuq_training.settings import MAX_FOLDS
from edgeuq_training.study import open_study
from edgeuq_training.table_recipe import Choices


@click.command()
@click.argument("source", metavar="TABLE|RECIPE")
@out_option()
@click.option(
    "--from",
    "start",
    metavar="MODEL",
    help="Start from lung, cough, a checkpoint, or none.  [default for a table: by its sound]",
)
@click.option(
    "--sensor-kind",
    type=click.Choice(["stethoscope", "microphone"]),
    help="What made the recordings.  [default for a table: by its sound]",
)
@click.option(
    "--steps", type=click.IntRange(1), help="Of training.  [default for a table: by its size]"
)
@click.option(
    "--folds",
    type=click.IntRange(2, MAX_FOLDS),
    help="Cross-validate by patient as well, and write OUT.predictions.csv.",
)
@click.option("--recipe", "recipe_name", metavar="RECIPE", help="Settings of your own for a TABLE.")
@click.option(
    "--work", type=options.FOLDER, help="Keeps teachers, folds and crops.  [default: OUT.work]"
)
@options.data_option
@options.split_option
@options.device_option
@table_options
def train(
    source: str,
    out: Path,
    start: str | None,
    sensor_kind: SensorKind | None,
    steps: int | None,
    folds: int | None,
    recipe_name: str | None,
    work: Path | None,
    data: Path | None,
    split: str,
    device: str | None,
    table_options: TableOptions,
) -> None:
    """Train a label TABLE or a RECIPE into an evaluated, calibrated int8 bundle.

    TABLE is as for `edgeuq data check`. RECIPE is a TOML file, or a packaged one such as lung or
    cough. The float checkpoint and the report are kept beside the bundle. Run the same command
    again to resume.
    """
    options.require_training_extra()
    from edgeuq_training import cross_validation, pipeline, ranks, trainer
    from edgeuq_training.evaluation.page import html_report
    from edgeuq_training.network import ONLY_SMALL_EXPORTS

    check_destination(out)
    choices = Choices(out.resolve().stem, sensor_kind, start, steps)
    recipe, whole, copies = open_study(source, recipe_name, data, table_options, choices)
    if recipe.encoder.kind != "small":
        raise DataError(ONLY_SMALL_EXPORTS)
    suffixes = ("pt", "html", "work", "predictions.csv")
    path, page, beside, table = (Path(f"{out.resolve()}.{suffix}") for suffix in suffixes)
    manifest = options.prepared(whole, recipe, split)
    material = options.material_for(recipe, manifest, work or beside, device)
    folded = replace(recipe, data=replace(recipe.data, folds=folds or recipe.data.folds))
    if folded.data.folds:
        cross_validation.check_folds(folded, whole)
    path.parent.mkdir(parents=True, exist_ok=True)
    with ranks.joined(material.device) as first:
        checkpoint = trainer.train(recipe, material, path)
    if not first:
        return
    more = {}
    if folded.data.folds:
        predictions, more["cross_validation"] = cross_validation.cross_validate(
            folded, whole, material
        )
        cross_validation.write_predictions(predictions, whole, copies, table)
    report = pipeline.publish(checkpoint, manifest, out, split, data_root(), more)
    page.write_text(html_report(report), encoding="utf-8")
    spec = read_bundle(out).spec
    click.echo(f"{markdown_report(report)}\n{spec.validated.note}\n{spec.certified.note}\n")
    click.echo(f"Bundle: {out}\nFloat checkpoint: {path}\nReport: {page}")
    if more:
        click.echo(f"Predictions: {table}")
    if material.work.exists():
        click.echo(
            f"Teachers, folds or crops of the training audio, safe to delete: {material.work}"
        )


@click.command()
@model_option
@options.data_option
@options.split_option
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
def evaluate(
    model: str, data: Path | None, split: str, checkpoint: Path | None, out: Path, as_json: bool
) -> None:
    """Score a bundle on held-out patients, and write the report as JSON and as an HTML page."""
    from edgeuq_training.evaluation import report as evaluation
    from edgeuq_training.evaluation.page import html_report

    bundle = read_bundle(locate(model))
    recipe = parse(Recipe, bundle.spec.provenance["recipe"])
    manifest = options.manifest_for(recipe, data, split)
    if manifest.task != bundle.spec.task:
        raise DataError(
            f"the data's classes are {', '.join(manifest.task.classes)}, which are not the model's"
        )
    reference = None
    if checkpoint:
        options.require_training_extra()
        from edgeuq_training import pipeline

        reference = pipeline.float_twin(checkpoint, bundle)
    named = out if out.suffix.lower() in (".json", ".html") else out / "edgeuq-report.json"
    named.parent.mkdir(parents=True, exist_ok=True)
    report = evaluation.evaluate(bundle, manifest, split, data_root(), reference)
    if as_json:
        print_json(report)
    else:
        click.echo(markdown_report(report))
    for suffix, text in (
        (".json", json.dumps(report, indent=2) + "\n"),
        (".html", html_report(report)),
    ):
        named.with_suffix(suffix).write_text(text, encoding="utf-8")
        click.echo(f"Report: {named.with_suffix(suffix)}", err=True)
