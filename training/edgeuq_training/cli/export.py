"""`edgeuq export`. A kit from a bundle needs no torch."""

from pathlib import Path

import click

from edgeuq.bundle.store import check_destination, locate
from edgeuq.cli.common import out_option
from edgeuq.data.download import data_root
from edgeuq.errors import DataError
from edgeuq_export.kits.sources import PLATFORMS
from edgeuq_export.kits.write import GRAPHS, write_kit
from edgeuq_training.cli import options
from edgeuq_training.datasets.catalogue import read_dataset
from edgeuq_training.datasets.splits import check_trainable
from edgeuq_training.reports.markdown import markdown_report


@click.command()
@click.argument("source", metavar="[CHECKPOINT]", required=False)
@out_option(required=False)
@options.data_option
@options.split_option
@options.device_option
@click.option("--float", "with_float", is_flag=True, help="Add float ONNX and TFLite graphs.")
@click.option("--kit", type=options.FOLDER, help="Write what an app needs into this folder.")
@click.option(
    "--model",
    "models",
    metavar="NAME|PATH",
    multiple=True,
    help="The bundle for a --kit; may be repeated.  [default: lung]",
)
@click.option(
    "--platform",
    "platforms",
    type=click.Choice(PLATFORMS),
    multiple=True,
    help="Of a --kit; may be repeated.  [default: all]",
)
@click.option(
    "--graph",
    "graphs",
    type=click.Choice(GRAPHS),
    multiple=True,
    help="Add this runtime's graph to a --kit; may be repeated.",
)
def export(
    source: str | None,
    out: Path | None,
    data: Path | None,
    split: str,
    device: str | None,
    with_float: bool,
    kit: Path | None,
    models: tuple[str, ...],
    platforms: tuple[str, ...],
    graphs: tuple[str, ...],
) -> None:
    """Make a bundle from a float CHECKPOINT, or a --kit from a bundle, or both.

    The bundle is quantised, checked, calibrated and evaluated, and has ONNX and TFLite graphs.
    CHECKPOINT is a file, or lung or cough for a shipped model's. If its recipe cross-fits and
    it was a --trial, its folds are trained first and added to it.
    """
    if not (out or kit) or (out and not source):
        raise click.UsageError("give CHECKPOINT --out BUNDLE, or --kit FOLDER")
    if source and models:
        raise click.UsageError("give a CHECKPOINT or a --model, not both")
    if not out and (with_float or data or (source or "").endswith(".pt")):
        raise click.UsageError("a checkpoint, --float and --data are for a bundle: give --out")
    if (platforms or graphs) and not kit:
        raise click.UsageError("--platform and --graph are for a --kit")
    if source and out:
        _export_bundle(source, out, data, split, device, with_float)
    if kit:
        paths = [locate(model) for model in models or [out or source or "lung"]]
        write_kit(paths, kit, platforms or PLATFORMS, graphs)
        click.echo(f"Kit: {kit}\nStart at {kit / 'README.md'}")


def _export_bundle(
    source: str, out: Path, data: Path | None, split: str, device: str | None, with_float: bool
) -> None:
    options.require_training_extra()
    from edgeuq_training.bundling import publish
    from edgeuq_training.nn.checkpoint import load_checkpoint, locate_checkpoint, save_checkpoint
    from edgeuq_training.nn.network import ONLY_SMALL_EXPORTS
    from edgeuq_training.train.loop import with_folds

    checkpoint = load_checkpoint(path := locate_checkpoint(source))
    if not checkpoint.finished:
        raise DataError(f"{source} is unfinished: run its `edgeuq train` command again")
    if checkpoint.recipe.encoder.kind != "small":
        raise DataError(ONLY_SMALL_EXPORTS)
    check_destination(out)
    whole = read_dataset(checkpoint.recipe, data, checkpoint.roster)
    manifest = options.prepared(whole, checkpoint.recipe, split, checkpoint.roster)
    check_trainable(manifest, checkpoint.recipe.data)
    if checkpoint.recipe.data.cross_fit and not checkpoint.folds:
        run = options.material_for(checkpoint.recipe, manifest, path.with_suffix(".work"), device)
        checkpoint = with_folds(checkpoint, run)
        save_checkpoint(checkpoint, path)
    report = publish.publish(checkpoint, manifest, out, split, data_root(), with_float=with_float)
    click.echo(f"{markdown_report(report)}\nBundle: {out}")
