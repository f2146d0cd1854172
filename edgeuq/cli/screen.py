"""`edgeuq screen`."""

import datetime
import os
from collections.abc import Callable, Iterable, Mapping, Sequence
from contextlib import closing
from functools import partial
from importlib import import_module
from pathlib import Path
from typing import Any

import click

from edgeuq import AudioError, Model, Result, SoundCheck
from edgeuq.audio.folders import with_folders_opened
from edgeuq.cli.common import (
    backend_option,
    json_option,
    mic_option,
    model_option,
    print_json,
    print_result,
    print_row,
)
from edgeuq.cli.plotting import Plotter
from edgeuq.cli.result_csv import ResultCsv
from edgeuq.screening import messages
from edgeuq.screening.rules import MAX_TAKES
from edgeuq.screening.screener import Screener, load_screener

_MOST_JOBS = 61  # Windows allows no more
# Below both, starting workers takes longer than it saves.
_MANY_FILES, _MANY_BYTES = 24, 10_000_000

sound_check_option = click.option(
    "--sound-check",
    type=click.Path(exists=True, dir_okay=False),
    metavar="FILE",
    help="A few coughs from the bed, through the same recorder, to judge a quiet night by.",
)


def sound_check_from(file: str | None, screener: Screener) -> SoundCheck | None:
    check = Model(screener).sound_check(file) if file else None
    if check and check.cough_db is None:
        raise click.ClickException(f"{file}: {check.message}")
    return check


@click.command()
@click.argument("files", nargs=-1, metavar="FILE...")
@click.option("--takes", is_flag=True, help="The files are successive takes of one place.")
@mic_option
@click.option(
    "--site",
    "sites",
    multiple=True,
    metavar="NAME[=FILE]",
    help="Examine several places: NAME=FILE for each take, or NAME alone with --mic.",
)
@click.option(
    "--report",
    type=click.Path(dir_okay=False, path_type=Path),
    metavar="FILE.html",
    help="With --site, write a sheet with each site's answer and spectrogram.",
)
@click.option("--patient", default="", metavar="TEXT", help="A name or number for the sheet.")
@click.option(
    "--recorded",
    type=click.DateTime(["%Y-%m-%dT%H:%M"]),
    metavar="DATETHH:MM",
    help="When the sheet's recordings were made.  [default: the oldest file's date]",
)
@click.option("--with-sound", is_flag=True, help="Put the sound itself in the sheet.")
@click.option(
    "--plot",
    is_flag=False,
    flag_value=".",
    metavar="[PATH]",
    help="Draw each file: to a .png, .svg or .pdf, or into a folder (by default this one).",
)
@click.option(
    "--jobs",
    type=click.IntRange(1, _MOST_JOBS),
    metavar="N",
    help="Screen this many files at once.  [default: one a core, where that is faster]",
)
@click.option(
    "--age",
    "age_years",
    type=float,
    metavar="YEARS",
    help="The person's age, to say whether their breathing is fast.",
)
@sound_check_option
@model_option
@backend_option
@json_option
@click.option("--csv", "as_csv", is_flag=True, help="Print CSV, with one row for each file.")
def screen(
    files: tuple[str, ...],
    takes: bool,
    mic: str | None,
    sites: tuple[str, ...],
    report: Path | None,
    patient: str,
    recorded: datetime.datetime | None,
    with_sound: bool,
    plot: str | None,
    jobs: int | None,
    age_years: float | None,
    sound_check: str | None,
    model: str,
    backend: str | None,
    as_json: bool,
    as_csv: bool,
) -> None:
    """Print one answer for each FILE, for all of them (--takes), or for a microphone.

    A folder stands for the audio files in it.

    Exits with 0 when every file was read, whatever was decided, and with 1 when one was not.
    """
    if plot is not None and (takes or sites or mic is not None):
        raise click.UsageError("--plot draws single files: leave out --takes, --site and --mic")
    if as_csv and (as_json or sites):
        raise click.UsageError("--csv has one row for each file: leave out --json and --site")
    if report and not sites:
        raise click.UsageError("--report is for an examination: give --site")
    if (patient or recorded or with_sound) and not report:
        raise click.UsageError("--patient, --recorded and --with-sound are for --report")
    if plot and not files:
        raise click.UsageError("give the files before --plot")
    if bool(files) == (mic is not None or bool(sites)):
        raise click.UsageError("give files, or --mic or --site, but not both")
    names = with_folders_opened(files)
    site_files = _group(sites, live=mic is not None)
    plotter = None if plot is None else Plotter(plot, names)
    screener = load_screener(model, backend)
    check = sound_check_from(sound_check, screener)
    run = _Run(screener.given(age_years, check), mic, as_json, as_csv)
    if sites:
        sheet = None
        if report:
            sheets = import_module("edgeuq_device.reports.sheet")
            details = sheets.Details(patient, age_years, with_sound)
            sheet = sheets.SheetFile(report, run.model, screener.spec, details, recorded)
        run.examine(site_files, sheet)
    elif takes or mic is not None:
        run.one_series(names)
    elif (jobs := _jobs_for(names, jobs)) > 1:
        from edgeuq.cli.workers import Settings, screen_in_workers

        with closing(
            screen_in_workers(names, Settings(model, backend, age_years, check), jobs)
        ) as outcomes:
            run.each_file(names, outcomes, plotter)
    else:
        run.each_file(names, (_outcome(run.model.screen, name) for name in names), plotter)
    if run.wrong_sensor:
        click.echo(messages.wrong_sensor(run.screener.spec), err=True)
    if run.failed:
        raise click.exceptions.Exit(1)


def _jobs_for(files: Sequence[str], asked: int | None) -> int:
    # Another process may be unable to open a pipe that this one was given.
    if any(name.startswith(("/dev/fd/", "/dev/stdin", "/proc/")) for name in files):
        return 1
    sizes = (Path(name).stat().st_size for name in files if os.path.isfile(name))  # noqa: PTH113
    if not asked and len(files) < _MANY_FILES and sum(sizes) < _MANY_BYTES:
        return 1
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count()
    return min(asked or cores or 1, len(files), _MOST_JOBS)


def _outcome(screen_file: Callable[[str], Result], file: str) -> Result | AudioError:
    try:
        return screen_file(file)
    except AudioError as error:
        return error


def _group(sites: Sequence[str], live: bool) -> dict[str, list[str]]:
    grouped: dict[str, list[str]] = {}
    for site in sites:
        name, _, file = site.partition("=")
        if not name or bool(file) == live:
            raise click.UsageError(f"--site {site}: give NAME=FILE, or NAME alone with --mic")
        grouped.setdefault(name, []).extend(with_folders_opened([file] if file else []))
    return grouped


class _Run:
    """A file that cannot be read is reported, and the others are still screened."""

    def __init__(self, screener: Screener, mic: str | None, as_json: bool, as_csv: bool) -> None:
        self.screener, self.model = screener, Model(screener)
        self._mic, self._as_json = mic, as_json
        self._csv = ResultCsv(screener.spec.task) if as_csv else None
        self.failed = self.wrong_sensor = False

    def each_file(
        self, files: Sequence[str], outcomes: Iterable[Result | AudioError], plotter: Plotter | None
    ) -> None:
        reasons = []
        for file, outcome in zip(files, outcomes, strict=True):
            if result := self._unless_failed(file, outcome):
                self._show(file, {"file": file}, result)
                reasons.append(result.reason)
                if plotter:
                    self._plot(plotter, file, result)
        self.wrong_sensor = reasons.count("unfamiliar") >= max(2, len(reasons) / 2)

    def one_series(self, files: Sequence[str]) -> None:
        if result := self._series(files):
            keys = {"file": files[-1] if files else None, "files": files}
            self._show(", ".join(files) or "microphone", keys, result)

    def examine(self, sites: dict[str, list[str]], sheet: Any) -> None:
        results = {}
        for name, files in sites.items():
            if self._mic is not None:
                click.echo(f"Next site: {name}", err=True)
            keep = sheet and partial(sheet.add, name)
            # A site with no readable file still counts, or the chest could pass without it.
            results[name] = self._series(files, keep) or self.model.screen(
                [], self.screener.spec.framing.sample_rate
            )
            if sheet:
                sheet.add_files(name, files)
            if not self._as_json:
                print_result(name, results[name])
        examination = self.model.examine(results)
        if sheet:
            sheet.write(examination)
            click.echo(f"Sheet: {sheet.path}", err=True)
        if self._as_json:
            print_json(examination.to_dict())
            return
        click.secho("All sites", bold=True)
        print_row(
            "result",
            examination.label or ("partial" if examination.decision == "partial" else "no answer"),
        )
        print_row("advice", examination.message)

    def _series(self, files: Sequence[str], keep: object = None) -> Result | None:
        series, answer = self.model.takes(), None
        if self._mic is not None:
            guided = import_module("edgeuq_device.cli.guided")
            answer = guided.screen_takes(self.model, series, self._mic, self.screener.spec, keep)
        for file in files:
            if answer and answer.takes == MAX_TAKES:
                click.echo(f"Only {MAX_TAKES} takes count. Not screened: {file}", err=True)
            else:
                answer = self._unless_failed(file, _outcome(series.add, file)) or answer
        self.wrong_sensor |= series.wrong_sensor
        return answer

    def _unless_failed(self, file: str, outcome: Result | AudioError) -> Result | None:
        if isinstance(outcome, Result):
            return outcome
        self.failed = True
        if self._csv:
            self._csv.write_error(file, str(outcome))
        if self._as_json:
            print_json({"file": file, "error": str(outcome)})
        else:
            click.echo(f"Error: {file}: {outcome}", err=True)
        return None

    def _plot(self, plotter: Plotter, file: str, result: Result) -> None:
        try:
            click.echo(f"Plot: {plotter.draw(self.screener, file, result)}", err=True)
        except (AudioError, OSError) as error:
            self.failed |= isinstance(error, OSError)
            click.echo(f"No plot of {file}: {error}", err=True)

    def _show(self, title: str, keys: Mapping[str, object], result: Result) -> None:
        if self._csv:
            self._csv.write(title, result)
        elif self._as_json:
            print_json({**keys, **result.to_dict()})
        else:
            print_result(title, result)
