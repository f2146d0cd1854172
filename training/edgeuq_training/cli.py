"""`edgeuq train`, `export` and `evaluate`. They import torch late, so that --help needs none."""

import json
from importlib import import_module
from pathlib import Path

import click

from edgeuq.bundle import check_destination, locate, read_bundle
from edgeuq.cli.common import json_option, model_option, out_option, print_json
from edgeuq.errors import DataError
from edgeuq.fetch import data_root
from edgeuq.manifest import Manifest
from edgeuq.schema import parse
from edgeuq_training.datasets.sprsound import read_sprsound
from edgeuq_training.evaluation.markdown import markdown_report
from edgeuq_training.other_sound import development_paths
from edgeuq_training.recipe import Recipe, read_recipe
from edgeuq_training.splits import assign_splits, check_trainable

_FILE = click.Path(exists=True, dir_okay=False, path_type=Path)
_data_option = click.option(
    "--data",
    type=click.Path(path_type=Path),
    help="The SPRSound folder.  [default: ~/.cache/edgeuq/data/sprsound]",
)
_split_option = click.option(
    "--split",
    type=click.Choice(["validation", "test"]),
    default="test",
    show_default=True,
    help="The patients to report on. Compare models on validation ones.",
)


@click.command()
@click.argument("recipe_name", metavar="RECIPE")
@out_option
@_data_option
@_split_option
@click.option("--device", help="A torch device.  [default: cuda if there is one, else cpu]")
def train(recipe_name: str, out: Path, data: Path | None, split: str, device: str | None) -> None:
    """Train RECIPE (lung, or a TOML file) into an evaluated, calibrated int8 bundle.

    The float checkpoint is kept beside the bundle. Run the same command again to resume.
    """
    recipe = read_recipe(recipe_name)
    _require_training_extra()
    from edgeuq_training import pipeline, trainer

    target = trainer.choose_device(device)
    manifest = _manifest_for_export(recipe, data, out, split)
    path = Path(f"{out.resolve()}.pt")
    path.parent.mkdir(parents=True, exist_ok=True)
    other_sound = development_paths(data_root(), recipe.augment.other_sound)
    if missing := [name for name in recipe.augment.other_sound if name not in other_sound]:
        click.echo(
            f"{data_root()} has no {' or '.join(missing)}. Training goes on without, but the model "
            "will be worse at noticing voices and sound that is no chest.",
            err=True,
        )
    checkpoint = trainer.train(recipe, manifest, other_sound, path, target)
    click.echo(markdown_report(pipeline.publish(checkpoint, manifest, out, split, data_root())))
    click.echo(f"Bundle: {out}\nFloat checkpoint: {path}")


@click.command()
@click.argument("checkpoint_path", metavar="CHECKPOINT", type=_FILE)
@out_option
@_data_option
@_split_option
def export(checkpoint_path: Path, out: Path, data: Path | None, split: str) -> None:
    """Quantise, check, calibrate and evaluate a float CHECKPOINT into a bundle."""
    _require_training_extra()
    from edgeuq_training import pipeline
    from edgeuq_training.checkpoint import load_checkpoint

    checkpoint = load_checkpoint(checkpoint_path)
    if not checkpoint.finished:
        raise DataError(f"{checkpoint_path} is unfinished: run its `edgeuq train` command again")
    manifest = _manifest_for_export(checkpoint.recipe, data, out, split)
    click.echo(markdown_report(pipeline.publish(checkpoint, manifest, out, split, data_root())))
    click.echo(f"Bundle: {out}")


@click.command()
@model_option
@_data_option
@_split_option
@click.option(
    "--checkpoint", type=_FILE, help="The bundle's float checkpoint, to measure what int8 lost."
)
@click.option(
    "--out", type=click.Path(dir_okay=False, path_type=Path), help="Also write the JSON here."
)
@json_option
def evaluate(
    model: str,
    data: Path | None,
    split: str,
    checkpoint: Path | None,
    out: Path | None,
    as_json: bool,
) -> None:
    """Score a bundle on held-out patients, with 95% intervals by patient."""
    from edgeuq_training.evaluation import report as evaluation

    bundle = read_bundle(locate(model))
    recipe = parse(Recipe, bundle.spec.provenance["recipe"])
    manifest = _manifest(recipe, data, split)
    reference = None
    if checkpoint:
        _require_training_extra()
        from edgeuq_training import pipeline

        reference = pipeline.float_twin(checkpoint, bundle)
    report = evaluation.evaluate(bundle, manifest, split, data_root(), reference)
    if as_json:
        print_json(report)
    else:
        click.echo(markdown_report(report))
    if out:
        out.write_text(json.dumps(report, indent=2) + "\n")


def _require_training_extra() -> None:
    """Now, not after an hour of training."""
    for package in ("torch", "onnx", "onnxscript", "sklearn", "tqdm"):
        import_module(package)


def _manifest(recipe: Recipe, data: Path | None, split: str) -> Manifest:
    manifest = assign_splits(read_sprsound(data or data_root() / recipe.data.dataset), recipe.data)
    if not manifest.labelled(split):
        raise DataError(f"the data has no {split} recordings to report on: see --split")
    return manifest


def _manifest_for_export(recipe: Recipe, data: Path | None, out: Path, split: str) -> Manifest:
    check_destination(out)
    manifest = _manifest(recipe, data, split)
    check_trainable(manifest)
    return manifest
