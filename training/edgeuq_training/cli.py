"""`edgeuq train`, `export` and `evaluate`. They import torch late, so that --help needs none."""

import json
from pathlib import Path

import click

from edgeuq.bundle import check_destination, locate, read_bundle
from edgeuq.cli.common import json_option, model_option, out_option, print_json
from edgeuq.errors import DataError
from edgeuq.fetch import data_root
from edgeuq.schema import parse
from edgeuq_training import options
from edgeuq_training.evaluation.markdown import markdown_report
from edgeuq_training.recipe import Recipe, read_recipe
from edgeuq_training.splits import check_trainable


@click.command()
@click.argument("recipe_name", metavar="RECIPE")
@out_option
@click.option(
    "--work", type=options.FOLDER, help="Keeps teachers and stored crops.  [default: OUT.work]"
)
@options.data_option
@options.split_option
@options.device_option
def train(
    recipe_name: str,
    out: Path,
    work: Path | None,
    data: Path | None,
    split: str,
    device: str | None,
) -> None:
    """Train RECIPE (lung, or a TOML file) into an evaluated, calibrated int8 bundle.

    The float checkpoint and the report are kept beside it. Run the same command again to resume.
    """
    recipe = read_recipe(recipe_name)
    options.require_training_extra()
    from edgeuq_training import pipeline, ranks, trainer
    from edgeuq_training.evaluation.page import html_report
    from edgeuq_training.network import ONLY_SMALL_EXPORTS

    if recipe.encoder.kind != "small":
        raise DataError(ONLY_SMALL_EXPORTS)
    check_destination(out)
    path, page, beside = (Path(f"{out.resolve()}.{suffix}") for suffix in ("pt", "html", "work"))
    material = options.material_for(recipe, data, split, work or beside, device)
    path.parent.mkdir(parents=True, exist_ok=True)
    with ranks.joined(material.device) as first:
        checkpoint = trainer.train(recipe, material, path)
    if not first:
        return
    report = pipeline.publish(checkpoint, material.manifest, out, split, data_root())
    page.write_text(html_report(report), encoding="utf-8")
    click.echo(
        f"{markdown_report(report)}\nBundle: {out}\nFloat checkpoint: {path}\nReport: {page}"
    )
    if material.work.exists():
        click.echo(f"Teachers and crops of the training audio, safe to delete: {material.work}")


@click.command()
@click.argument("checkpoint_path", metavar="CHECKPOINT", type=options.FILE)
@out_option
@options.data_option
@options.split_option
def export(checkpoint_path: Path, out: Path, data: Path | None, split: str) -> None:
    """Quantise, check, calibrate and evaluate a float CHECKPOINT into a bundle."""
    options.require_training_extra()
    from edgeuq_training import pipeline
    from edgeuq_training.checkpoint import load_checkpoint
    from edgeuq_training.network import ONLY_SMALL_EXPORTS

    checkpoint = load_checkpoint(checkpoint_path)
    if not checkpoint.finished:
        raise DataError(f"{checkpoint_path} is unfinished: run its `edgeuq train` command again")
    if checkpoint.recipe.encoder.kind != "small":
        raise DataError(ONLY_SMALL_EXPORTS)
    check_destination(out)
    manifest = options.manifest_for(checkpoint.recipe, data, split)
    check_trainable(manifest)
    click.echo(markdown_report(pipeline.publish(checkpoint, manifest, out, split, data_root())))
    click.echo(f"Bundle: {out}")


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
