"""`edgeuq data`."""

import sys
import warnings
from collections import Counter
from importlib import import_module
from pathlib import Path
from typing import Any

import click

from edgeuq.bundle.spec import Targets
from edgeuq.cli.common import json_option, print_json, print_row
from edgeuq.cli.table_options import table_options
from edgeuq.data.download import SPRSOUND_URL, data_root, fetch_sprsound
from edgeuq.errors import AudioError, AudioWarning, DataError
from edgeuq.tables import review
from edgeuq.tables.options import TableOptions
from edgeuq.tables.reader import Table, read_table
from edgeuq.tables.remarks import Remarks

_SHARE = click.FloatRange(0, 0.5, min_open=True)


@click.group()
def data() -> None:
    """Work with data sets."""


# It reads recipes, which belong to the training package. That import needs no extra.
data.add_command(import_module("edgeuq_training.cli.needed").needed)


@data.command()
@click.argument(
    "tables", nargs=-1, required=True, metavar="TABLE...", type=click.Path(path_type=Path)
)
@click.option("--target-error", type=_SHARE, default=Targets.error, help="To be certified.")
@click.option("--max-missed", type=_SHARE, default=Targets.missed, help="To be certified.")
@json_option
@table_options
def check(
    tables: tuple[Path, ...],
    target_error: float,
    max_missed: float,
    as_json: bool,
    table_options: TableOptions,
) -> None:
    """Read a label table and its audio, and report what was assumed and every problem.

    TABLE is a CSV, TSV or xlsx file, an Audacity, .srt or .vtt label file, or a folder of label
    files with their audio. Nothing is written. Exits with 1 if there is a problem.
    """
    with warnings.catch_warnings(record=True, action="always", category=AudioWarning) as broken:
        try:
            table = read_table(tables, table_options)
        except (AudioError, DataError) as error:
            if not as_json:
                raise
            table = Table("", None, [], {}, False, Remarks())
            table.remarks.problem(None, str(error))
    table.remarks.warnings += [f"{warning.message}." for warning in broken or ()]
    review.review(table)
    report = _report(table, Targets(target_error, max_missed))
    if as_json:
        print_json(report)
    else:
        _print_report(table, report)
    if table.remarks.problems:
        raise click.exceptions.Exit(1)


def _report(table: Table, targets: Targets) -> dict[str, Any]:
    recordings, remarks = [entry.recording for entry in table.entries], table.remarks
    certifiable = review.certifiable(table, targets)
    return {
        "recordings": len(recordings),
        "patients": len({recording.patient for recording in recordings}),
        "patients_known": table.patients_known,
        "classes": review.class_counts(table),
        "negative": table.task and table.task.negative,
        "stretches": review.stretch_counts(table),
        "splits": dict(Counter(r.split for r in recordings if r.split)),
        "duration_s": round(sum(recording.duration_s for recording in recordings), 3),
        "certifiable": certifiable.possible,
        "certification": certifiable.note,
        "assumptions": remarks.assumptions,
        "warnings": remarks.warnings,
        "problems": [
            {
                "row": (problem.place.row or None) if problem.place else None,
                "file": problem.place.file if problem.place else None,
                "message": str(problem),
            }
            for problem in remarks.problems
        ],
    }


def _print_report(table: Table, report: dict[str, Any]) -> None:
    click.secho(table.name, bold=True)
    print_row("recordings", f"{report['recordings']}, of {report['duration_s'] / 60:.1f} minutes")
    print_row("patients", str(report["patients"]) if table.patients_known else "no ids")
    for key in ("classes", "stretches", "splits"):
        if report[key]:
            print_row(key, ", ".join(f"{name}: {count}" for name, count in report[key].items()))
    print_row("certifying", report["certification"])
    remarks = table.remarks
    for key, sentences in (("assumed", remarks.assumptions), ("warning", remarks.warnings)):
        for sentence in sentences:
            print_row(key, sentence)
    click.secho(f"{len(remarks.problems) or 'No'} problem(s)", bold=True)
    for problem in remarks.problems:
        click.echo(f"  {problem}")


@data.command()
@click.argument("name", type=click.Choice(["sprsound"]))
@click.option(
    "--out",
    type=click.Path(file_okay=False, path_type=Path),
    help="The folder to make.  [default: ~/.cache/edgeuq/data/NAME]",
)
@click.option("--url", default=SPRSOUND_URL, help="A mirror of the makers' zip file.")
def fetch(name: str, out: Path | None, url: str) -> None:
    """Download a data set from its makers."""
    destination = out or data_root() / name
    if any(destination.glob("BioCAS2022/train*_json")):
        click.echo(f"SPRSound is already at {destination}")
        return

    def show_progress(received: int) -> None:
        if sys.stderr.isatty():
            click.echo(f"{received >> 20} MB\r", nl=False, err=True)

    click.echo(f"Downloading {url}", err=True)
    recordings = fetch_sprsound(url, destination, show_progress)
    click.echo(f"{recordings} recordings are at {destination}")
    click.echo("SPRSound is by Zhang et al., IEEE TBioCAS 16(5), 2022. Its makers' terms apply.")
