"""`edgeuq demo`: synthetic audio through the shipped models, and a report on made-up nights."""

import datetime
import tempfile
from collections.abc import Iterator
from pathlib import Path

import click
import numpy as np

import edgeuq
from edgeuq.audio import synth
from edgeuq.cli.common import json_option, print_json, print_result
from edgeuq_device.history.made_up import write_nights
from edgeuq_device.history.queries import FIRST, LAST, open_history
from edgeuq_device.reports.summary import report

_RATE = 8000
_TAKE_S = 10
_FAN_LEVEL = 0.05
_NIGHTLY_COUGHS = (14, 96, 183, 151, 88, 47, 22)  # a cold that comes and goes

Scenes = Iterator[tuple[str, edgeuq.Result]]


@click.command()
@json_option
def demo(as_json: bool) -> None:
    """Show findings, a partial answer, refusals, a count and a report, with no data or microphone.

    The report is written to a new temporary folder.
    """
    click.echo(
        "All audio here is synthetic, made in code. The answers are the shipped models' own.\n"
        "They show how edgeuq behaves, not how accurate it is.",
        err=as_json,
    )
    for title, result in (*_chests(edgeuq.load("lung")), *_rooms(edgeuq.load("cough"))):
        if as_json:
            print_json({"scene": title, "synthetic": True, **result.to_dict()})
        else:
            click.echo()
            print_result(title, result)
    click.echo(
        f"\nA doctor's report on a made-up week of nights, to open in a browser:\n  {_week()}\n"
        "\nNext, on a recording of your own: edgeuq screen chest.wav",
        err=as_json,
    )


def _chests(model: edgeuq.Model) -> Scenes:
    breathing = synth.chest(_TAKE_S, _RATE, seed=0)
    people = {
        "Synthetic breathing": breathing,
        "Synthetic wheeze": synth.chest(_TAKE_S, _RATE, seed=0, wheeze=True),
        "Synthetic crackles": synth.chest(_TAKE_S, _RATE, seed=0, crackles=True),
        "The same breathing, through a synthetic stethoscope that is new": _brighter(breathing),
    }
    for title, samples in people.items():
        yield title, model.screen(samples, _RATE)

    bad_takes = {
        "far too loud": np.clip(breathing * 200, -1, 1),
        "a doorbell, not a chest": synth.doorbell(_TAKE_S, _RATE),
        "stopped after 2 s": breathing[: 2 * _RATE],
    }
    takes = model.takes()
    for number, (fault, samples) in enumerate(bad_takes.items(), start=1):
        yield f"Synthetic take {number} of 3: {fault}", takes.add(samples, _RATE)


def _brighter(samples: np.ndarray) -> np.ndarray:
    gain_db = np.interp(np.fft.rfftfreq(len(samples), 1 / _RATE), [150, 800], [0, 18])
    return np.fft.irfft(np.fft.rfft(samples) * 10 ** (gain_db / 20))


def _rooms(model: edgeuq.Model) -> Scenes:
    coughs = synth.coughs(_TAKE_S, _RATE, seed=4, every_s=2.5)
    fan = np.random.default_rng(0).normal(0, _FAN_LEVEL, len(coughs)).astype(np.float32)
    yield "Four synthetic coughs", model.screen(coughs, _RATE)
    yield "The same from afar, beside a loud fan", model.screen(coughs / 10 + fan, _RATE)


def _week() -> Path:
    page = Path(tempfile.mkdtemp(prefix="edgeuq-demo-"), "week.html")
    yesterday = datetime.date.today() - datetime.timedelta(days=1)
    with tempfile.TemporaryDirectory() as scratch:
        path = write_nights(Path(scratch, "history.db"), _NIGHTLY_COUGHS, yesterday)
        with open_history(path) as history:
            page.write_text(report(history, FIRST, LAST, "a made-up bedroom"), "utf-8")
    return page
