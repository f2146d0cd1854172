"""`edgeuq train`. It imports torch late, so that --help needs none."""

from dataclasses import replace
from pathlib import Path

import click

from edgeuq.bundle.spec import SensorKind
from edgeuq.bundle.store import Bundle, check_destination, locate, read_bundle
from edgeuq.cli.common import out_option
from edgeuq.cli.table_options import table_options
from edgeuq.data.download import data_root
from edgeuq.errors import BundleError, DataError
from edgeuq.privacy import private
from edgeuq.tables.options import TableOptions
from edgeuq_training.cli import options
from edgeuq_training.cli.inputs import open_study
from edgeuq_training.cli.table_recipe import Choices
from edgeuq_training.config.sections import MAX_FOLDS
from edgeuq_training.evaluation.study.questions import Questions
from edgeuq_training.evaluation.study.subgroups import subgroups
from edgeuq_training.reports.markdown import markdown_report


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
@click.option("--sensor", metavar="NAME", help="The stethoscope or microphone, for the model card.")
@click.option("--population", metavar="TEXT", help="Who the patients are, for the model card.")
@click.option(
    "--steps", type=click.IntRange(1), help="Of training.  [default for a table: by its size]"
)
@click.option("--seed", type=click.IntRange(0), help="Of training.  [default: the recipe's, or 0]")
@click.option(
    "--trial",
    is_flag=True,
    help="Stop at the validation figures and the checkpoint. `edgeuq export` makes the bundle.",
)
@click.option(
    "--folds",
    type=click.IntRange(2, MAX_FOLDS),
    help="Cross-validate by patient as well, and write OUT.predictions.csv.",
)
@click.option("--recipe", "recipe_name", metavar="RECIPE", help="Settings of your own for a TABLE.")
@click.option("--work", type=options.FOLDER, help="Keeps teachers and folds.  [default: OUT.work]")
@click.option(
    "--allow-missing-sound",
    is_flag=True,
    help="Train a packaged RECIPE without the background sound that is not there.",
)
@options.data_option
@options.split_option
@options.prevalence_option
@options.by_option
@options.device_option
@table_options
def train(
    source: str,
    out: Path,
    start: str | None,
    sensor_kind: SensorKind | None,
    sensor: str | None,
    population: str | None,
    steps: int | None,
    seed: int | None,
    trial: bool,
    folds: int | None,
    recipe_name: str | None,
    work: Path | None,
    allow_missing_sound: bool,
    data: Path | None,
    split: str,
    prevalences: tuple[float, ...],
    by: tuple[str, ...],
    device: str | None,
    table_options: TableOptions,
) -> None:
    """Train a label TABLE or a RECIPE into an evaluated, calibrated int8 bundle.

    TABLE is as for `edgeuq data check`. RECIPE is a TOML file, or a packaged one such as lung or
    cough. The float checkpoint and the report are kept beside the bundle. Run the same command
    again to resume. The report compares the result with the model that it started from.
    """
    options.require_training_extra()
    from edgeuq_training import cross_validation, distributed
    from edgeuq_training.bundling import publish
    from edgeuq_training.nn.checkpoint import save_checkpoint
    from edgeuq_training.nn.network import ONLY_SMALL_EXPORTS
    from edgeuq_training.reports.html import html_report
    from edgeuq_training.train import loop

    check_destination(out)
    choices = Choices(
        out.resolve().stem,
        sensor_kind,
        start,
        steps,
        sensor,
        population,
        folds,
        allow_missing_sound,
        seed,
    )
    recipe, whole, copies, inherited = open_study(source, recipe_name, data, table_options, choices)
    if recipe.encoder.kind != "small":
        raise DataError(ONLY_SMALL_EXPORTS)
    suffixes = ("pt", "html", "work", "predictions.csv")
    path, page, beside, table = (Path(f"{out.resolve()}.{suffix}") for suffix in suffixes)
    manifest = options.prepared(whole, recipe, split, inherited)
    subgroups(manifest.labelled(split), by)  # a wrong --by must fail now, not after training
    asked = Questions(prevalences, by, _start_bundle(recipe.start), not recipe.table.unrelated_ids)
    material = options.material_for(recipe, manifest, work or beside, device)
    folded = replace(recipe, data=replace(recipe.data, folds=folds or recipe.data.folds))
    if folded.data.folds:
        cross_validation.check_folds(folded, whole)
    path.parent.mkdir(parents=True, exist_ok=True)
    with distributed.process_group(material.device) as first:
        checkpoint = loop.train(recipe, material, path)
        checkpoint = checkpoint if trial else loop.with_folds(checkpoint, material)
    if not first:
        return
    if trial:
        click.echo(f"Float checkpoint: {path}")
        return
    save_checkpoint(checkpoint, path)
    more = {}
    if folded.data.folds:
        predictions, more["cross_validation"] = cross_validation.cross_validate(
            folded, whole, material
        )
        cross_validation.write_predictions(predictions, whole, copies, table)
    report = publish.publish(checkpoint, manifest, out, split, data_root(), more, asked=asked)
    private(page).write_text(html_report(report), encoding="utf-8")
    spec = read_bundle(out).spec
    click.echo(f"{markdown_report(report)}\n{spec.validated.note}\n{spec.certified.note}\n")
    if recipe.start and not asked.against:
        click.echo(
            f"There is no bundle beside {recipe.start} to compare with. Make one with `edgeuq "
            "export`, and give it to `edgeuq evaluate --against`."
        )
    click.echo(f"Bundle: {out}\nFloat checkpoint: {path}\nReport: {page}")
    if more:
        click.echo(f"Predictions: {table}")
    if material.work.exists():
        click.echo(f"Teachers and folds, safe to delete: {material.work}")


def _start_bundle(start: str) -> Bundle | None:
    """Return the bundle that training starts from: packaged, or beside its checkpoint."""
    try:
        return read_bundle(locate(start.removesuffix(".pt"))) if start else None
    except BundleError:
        return None
