"""`edgeuq adapt`: a bundle for another stethoscope, with no training."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

import click

from edgeuq.audio.folders import with_folders_opened
from edgeuq.audio.read import describe_audio
from edgeuq.bundle.store import check_destination
from edgeuq.calibration import unlabelled
from edgeuq.calibration.labelled import RawRecording, read_windows
from edgeuq.cli.calibrate import TABLE, sensor_option, store_refitted, with_labels
from edgeuq.cli.common import json_option, model_option, out_option
from edgeuq.cli.table_options import table_options
from edgeuq.data.overlap import group_of
from edgeuq.errors import AudioError, DataError
from edgeuq.screening.screener import Screener, load_screener
from edgeuq.screening.summary import TakeSummary
from edgeuq.tables.options import TableOptions

_MAX_FILE_S = 600


@click.command()
@click.argument("files", nargs=-1, required=True, metavar="FILE...")
@model_option
@out_option()
@click.option("--labels", "table", type=TABLE, help="A label table, to recalibrate as well.")
@click.option("--healthy", is_flag=True, help="The people are known to be well: correct the shift.")
@sensor_option
@json_option
@table_options
def adapt(
    files: tuple[str, ...],
    model: str,
    out: Path,
    table: Path | None,
    healthy: bool,
    sensor: str | None,
    as_json: bool,
    table_options: TableOptions,
) -> None:
    """Fit a model to another stethoscope, from 10 to 30 of its recordings of different people."""
    if healthy and table:
        raise click.UsageError("--labels corrects the shift too: leave out --healthy")
    paths = [Path(name) for name in with_folders_opened(files)]
    if len(paths) > unlabelled.MAX_FILES:
        raise DataError(f"adapt takes at most {unlabelled.MAX_FILES} files, not {len(paths)}")
    screener = load_screener(model)
    check_destination(out)
    sensor = sensor or f"the {screener.spec.sensor_kind} that it was adapted to"
    done = unlabelled.adapt(screener.bundle, _read_distinct(paths, screener), sensor, healthy)
    for name, why in done.left_out.items():
        click.echo(f"Left out: {name} {why}", err=True)
    bundle = done.bundle
    if table:
        bundle = with_labels(bundle, screener, table, table_options, bundle.spec.targets, paths)
    fitted_on = (path for path in paths if str(path) not in done.left_out)
    bundle = replace(bundle, roster=bundle.roster.adding(group_of("adapted", fitted_on)))

    before, after = _refusals(done.before), _refusals(done.after)
    facts = {"recordings": len(done.after), "refused_before": before, "refused_after": after}
    rows = {
        "recordings": str(len(done.after)),
        "refused": f"as unfamiliar, {before['unfamiliar']:.0%} before and "
        f"{after['unfamiliar']:.0%} after; for any fault, {before['any_fault']:.0%} before and "
        f"{after['any_fault']:.0%} after (cross-validated)",
    }
    store_refitted(bundle, "adapt", model, out, facts, rows, as_json)


def _read_distinct(files: Sequence[Path], screener: Screener) -> dict[str, RawRecording]:
    first_with: dict[str, Path] = {}
    problems = []
    for file in files:
        try:
            audio_sha256 = describe_audio(file, _MAX_FILE_S).sha256
        except AudioError as error:
            problems.append(f"{file}: {error}")
            continue
        if audio_sha256 in first_with:
            click.echo(
                f"Left out: {file} is the same audio as {first_with[audio_sha256]}", err=True
            )
        else:
            first_with[audio_sha256] = file
    if problems:
        raise DataError.listing("the list of files", problems)
    framing = screener.spec.framing
    return {
        str(file): read_windows(screener.backend, framing, file) for file in first_with.values()
    }


def _refusals(takes: Sequence[TakeSummary]) -> dict[str, float]:
    return {
        "unfamiliar": sum(take.fault == "unfamiliar" for take in takes) / len(takes),
        "any_fault": sum(take.fault is not None for take in takes) / len(takes),
    }
