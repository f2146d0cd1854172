"""`edgeuq evaluate`. It imports late, so that --help is quick."""

import json
from pathlib import Path

import click

from edgeuq.bundle.store import locate, read_bundle
from edgeuq.cli.common import json_option, model_option, print_json
from edgeuq.data.download import data_root
from edgeuq.errors import DataError
from edgeuq.schema import parse
from edgeuq_training.cli import options
from edgeuq_training.config.recipe import Recipe
from edgeuq_training.reports.markdown import markdown_report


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
    from edgeuq_training.evaluation import evaluate as evaluation
    from edgeuq_training.reports.html import html_report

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
        from edgeuq_training.bundling import publish

        reference = publish.float_twin(checkpoint, bundle)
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
