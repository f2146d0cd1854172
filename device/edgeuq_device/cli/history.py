"""`edgeuq history`."""

import datetime
import json
import sys
from collections.abc import Iterable
from pathlib import Path

import click

from edgeuq.cli.common import json_option, print_row
from edgeuq.privacy import private
from edgeuq_device.cli.options import config_option, db_option, history_path, settings_from
from edgeuq_device.cli.printing import counts_in_words
from edgeuq_device.history import edits, fhir, listings, trend
from edgeuq_device.history.calendar import is_over, zone_name
from edgeuq_device.history.diary import import_diary
from edgeuq_device.history.nights import Night
from edgeuq_device.history.queries import FIRST, LAST, History, open_history
from edgeuq_device.reports import words
from edgeuq_device.reports.render import check_target
from edgeuq_device.reports.summary import points_before, report

_DATE = click.DateTime(["%Y-%m-%d"])


@click.command()
@db_option
@config_option
@click.option("--since", type=_DATE, metavar="DATE", help="The first night.")
@click.option("--until", type=_DATE, metavar="DATE", help="The last night.")
@click.option(
    "--report",
    "report_path",
    type=click.Path(dir_okay=False, path_type=Path),
    metavar="FILE.html",
    help="Write a report for the doctor.",
)
@json_option
@click.option("--csv", "as_csv", is_flag=True, help="Print CSV that is safe in a spreadsheet.")
@click.option("--fhir", "as_fhir", is_flag=True, help="Print a FHIR R4 bundle of Observations.")
@click.option(
    "--list",
    "listed",
    type=click.Choice(list(listings.COLUMNS)),
    default="episodes",
    show_default=True,
    help="What to list. Notes are gaps, prompts, referrals and faults. Reviewed clips are a label "
    "table for `edgeuq train`.",
)
@click.option("--subject", default="", metavar="Patient/ID", help="Whom the Observations are of.")
@click.option(
    "--import",
    "diary",
    type=click.Path(exists=True, dir_okay=False, path_type=Path),
    help="Add an app's diary, which is JSON Lines.",
)
@click.option("--delete-night", type=_DATE, metavar="DATE", help="Ask, then delete it for good.")
def history(
    db: Path | None,
    config: Path | None,
    since: datetime.datetime | None,
    until: datetime.datetime | None,
    report_path: Path | None,
    as_json: bool,
    as_csv: bool,
    as_fhir: bool,
    listed: str,
    subject: str,
    diary: Path | None,
    delete_night: datetime.datetime | None,
) -> None:
    """Sum up each night that a monitor stored, write a report, or export its records."""
    if sum(map(bool, (as_json, as_csv, as_fhir, report_path, diary, delete_night))) > 1:
        raise click.UsageError(
            "give one of --report, --json, --csv, --fhir, --import, --delete-night"
        )
    first = since.date().isoformat() if since else FIRST
    last = until.date().isoformat() if until else LAST
    if first > last:
        raise click.UsageError("--since must not be after --until")
    settings = settings_from(config, installed=not db, db=db)
    if diary:
        added, read = import_diary(diary, history_path(settings))
        click.echo(f"Added {added:,} of {read:,} minutes and episodes. Any others were there.")
        return
    with open_history(history_path(settings)) as stored:
        if delete_night:
            if not stored.night_names(night := delete_night.date().isoformat(), night):
                raise click.ClickException(f"no night of {night} is stored")
            click.confirm(f"Delete the night of {night}, with its counts and clips?", abort=True)
            edits.delete_night(history_path(settings), night)
            click.echo(f"Deleted the night of {night}.")
        elif report_path:
            check_target(report_path)
            text = report(stored, first, last, settings.name)
            private(report_path).write_text(text, "utf-8")
            click.echo(f"Wrote {report_path}.")
        elif as_fhir:
            _write(fhir.bundle(stored, first, last, subject))
        elif as_json:
            _write(f"{json.dumps(row)}\n" for row in listings.rows(stored, listed, first, last))
        elif as_csv or listed in ("reviewed", "guided", "breathing"):
            _write(listings.csv_lines(stored, listed, first, last))
        else:
            _print_nights(stored, listed, first, last)


def _write(pieces: Iterable[str]) -> None:
    sys.stdout.writelines(pieces)
    sys.stdout.flush()


def _print_nights(stored: History, listed: str, first: str, last: str) -> None:
    points, latest, night = points_before(stored, first), stored.latest_night(), None
    for night in stored.nights(first, last):
        row, own = night.row(), points.setdefault(night.model.name, [])
        own.append(trend.Point.of(night))
        hours = f"{row['from'][11:16]} to {row['until'][11:16]}"
        hours += "" if is_over(night.name) else ", unfinished"
        click.secho(f"Night of {night.name}, {hours}, model {night.model.name}", bold=True)
        {"hours": _print_hours, "bouts": _print_bouts}.get(listed, _print_totals)(night)
        if limits := words.limits(night.model, night.spent, night.unsure_s, night.unvalidated_s):
            print_row("limits", limits)
        if night.name == latest:
            print_row("trend", words.verdict(trend.assess(own)))
    if not night:
        dated = (first, last) != (FIRST, LAST)
        click.echo(
            "No night is stored for those dates." if dated else "No night has been stored yet."
        )
        return
    click.echo(f"Times are in {zone_name(night.start)}.")
    if change := stored.microphone_change():
        click.echo(change)


def _print_totals(night: Night) -> None:
    row = night.row()
    print_row("episodes", counts_in_words(row))
    why = words.why_not_judged(night.spent)
    print_row(
        "time", f"{words.duration(night.spent.listening_s)} judged{why and f'; not judged: {why}'}"
    )
    if rate := row["breaths_per_minute"]:
        print_row("breathing", f"{rate} a minute, the median of {len(night.breaths)} min")
    if advice := words.advice(night):
        print_row("advice", advice)
    if by_day := night.count - (asleep := round(trend.Point.of(night).events.sum())):
        print_row("by day", f"{by_day}, and {asleep} from {words.SLEEPING_HOURS}")
    kinds = ("bouts", "rejected", "gaps", "prompts", "referrals")
    if notes := [f"{kind} {row[kind]}" for kind in kinds if row[kind]]:
        print_row("also", ", ".join(notes))


def _print_hours(night: Night) -> None:
    for start, spent, counts in night.hours:
        what = words.plural(sum(counts.values()), words.noun(night.model))
        judged = f"{what} in {words.duration(spent.listening_s)} judged"
        why = words.why_not_judged(spent)
        judged += f", {rate} breaths a minute" if (rate := night.breathing(start, 3600)) else ""
        parts = (judged if spent.listening_s else "nothing judged", why and f"not judged: {why}")
        print_row(words.clock(start), "; ".join(filter(None, parts)))


def _print_bouts(night: Night) -> None:
    for start, end, count, _ in night.bouts():
        what = words.plural(count, words.noun(night.model))
        print_row(words.clock(start, seconds=True), f"{what} in {words.duration(end - start)}")
    if not night.bout_count:
        print_row("bouts", "none")
