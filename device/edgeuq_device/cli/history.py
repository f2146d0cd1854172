"""`edgeuq history`."""

import csv
import datetime
import io
import json
from collections.abc import Iterable, Iterator
from pathlib import Path

import click

from edgeuq.cli.common import json_option, print_json, print_row
from edgeuq.data.csv_escape import as_text
from edgeuq_device.cli.options import config_option, db_option, history_path, settings_from
from edgeuq_device.cli.printing import counts_in_words, time_in_words
from edgeuq_device.history import fhir
from edgeuq_device.history.queries import History, Row, open_history

_COLUMNS = {
    "episodes": "id uid night time start_s end_s label confidence model clip",
    "nights": "night model from until listening_s cannot_tell_s not_hearing_s judged_share label "
    "count per_judged_hour gaps prompts referrals",
    "notes": "night time kind seconds detail clip",
}


@click.command()
@db_option
@config_option
@click.option("--since", type=click.DateTime(["%Y-%m-%d"]), metavar="DATE", help="The first night.")
@json_option
@click.option("--csv", "as_csv", is_flag=True, help="Print CSV that is safe in a spreadsheet.")
@click.option("--fhir", "as_fhir", is_flag=True, help="Print a FHIR R4 bundle of Observations.")
@click.option(
    "--list",
    "listed",
    type=click.Choice(list(_COLUMNS)),
    default="episodes",
    show_default=True,
    help="What --json and --csv list. Notes are gaps, prompts, referrals and faults.",
)
@click.option("--subject", default="", metavar="Patient/ID", help="Whom the Observations are of.")
def history(
    db: Path | None,
    config: Path | None,
    since: datetime.datetime | None,
    as_json: bool,
    as_csv: bool,
    as_fhir: bool,
    listed: str,
    subject: str,
) -> None:
    """Sum up each night that a monitor stored, or export its episodes."""
    if as_json + as_csv + as_fhir > 1:
        raise click.UsageError("give one of --json, --csv and --fhir")
    first = since.date().isoformat() if since else ""
    with open_history(history_path(settings_from(config, installed=not db, db=db))) as stored:
        nights = (row for n in stored.night_names() if n >= first for row in stored.summaries(n))
        rows = {"episodes": stored.episodes(first), "nights": nights, "notes": stored.notes(first)}
        if as_fhir:
            click.echo(json.dumps(fhir.bundle(stored.name, nights, rows["episodes"], subject)))
        elif as_csv:
            _print_csv(_COLUMNS[listed].split(), rows[listed])
        elif as_json:
            for row in rows[listed]:
                print_json(row)
        else:
            _print_nights(list(nights), stored)


def _print_nights(nights: list[Row], stored: History) -> None:
    if not nights:
        click.echo("No night has been stored yet.")
    for night in nights:
        hours = f"{night['from'][11:16]} to {night['until'][11:16]}"
        click.secho(f"Night of {night['night']}, {hours}, model {night['model']}", bold=True)
        print_row("episodes", counts_in_words(night))
        print_row("time", time_in_words(night))
        if notes := [f"{k} {night[k]}" for k in ("gaps", "prompts", "referrals") if night[k]]:
            print_row("also", ", ".join(notes))
    if change := stored.microphone_change():
        click.echo(change)


def _print_csv(columns: list[str], rows: Iterable[Row]) -> None:
    def write(cells: Iterable[object]) -> None:
        line = io.StringIO()
        csv.writer(line).writerow(as_text(c) if isinstance(c, str) else c for c in cells)
        click.echo(line.getvalue().removesuffix("\r\n"))

    write(columns)
    for row in _flat(rows):
        write(row[name] for name in columns)


def _flat(rows: Iterable[Row]) -> Iterator[Row]:
    for row in rows:
        if row["type"] == "night":
            for label, count in row["counts"].items():
                rate = row["per_judged_hour"][label]
                yield row | {"label": label, "count": count, "per_judged_hour": rate}
        else:
            yield row | ({"model": row["model"]["name"]} if "model" in row else {})
