"""`edgeuq screen --mic`: count down, record, and ask for another take until there is an answer."""

import itertools
import sys
import time
from collections.abc import Callable

import click

from edgeuq import Model, Result, Takes
from edgeuq.audio.read import Samples
from edgeuq.bundle.spec import Spec
from edgeuq.screening.monitor.timeline import level_dbfs
from edgeuq.screening.rules import MAX_TAKES
from edgeuq_device.capture.microphone import Microphone
from edgeuq_device.capture.take import BREATHING, Recording, counts_breaths

_COUNTDOWN_S = 3
_METER_FLOOR_DBFS = -90
_METER_WIDTH = 30


def screen_takes(
    model: Model,
    takes: Takes,
    microphone: str,
    spec: Spec,
    keep: Callable[[Result, list[Samples], int], None] | None = None,
) -> Result:
    """Record and screen takes, and hand each to `keep`. Prompts go to standard error."""
    if breaths := counts_breaths(spec):
        click.echo(BREATHING, err=True)
    for number in itertools.count(1):
        _count_down(spec.sensor_kind)
        take = Recording(model, spec.take_s, breaths)
        record(take, Microphone(microphone), f"Take {number} of at most {MAX_TAKES}: recording")
        answer = takes.add(stream := take.finish())
        if keep:
            keep(stream.summary(), take.audio, take.rate)
        if answer.decision != "rerecord":
            break
        click.echo(answer.message, err=True)
    return answer


def level_meter(level: float) -> str:
    level = max(_METER_FLOOR_DBFS, level)
    lit = round(_METER_WIDTH * min(1, 1 - level / _METER_FLOOR_DBFS))
    return f"[{'#' * lit:<{_METER_WIDTH}}] {level:4.0f} dBFS"


def _count_down(sensor: str) -> None:
    """Count down, but only where a person is watching. A program does its own pacing."""
    if not sys.stderr.isatty():
        return
    if sys.stdin.isatty():
        click.echo(f"Put the {sensor} in place, then press Enter.", err=True)
        sys.stdin.readline()
    for left_s in range(_COUNTDOWN_S, 0, -1):
        click.echo(f"Starting in {left_s}\r", nl=False, err=True)
        time.sleep(1)


def record(take: Recording, microphone: Microphone, title: str) -> None:
    """Record until the take is full. A terminal gets a meter."""
    with microphone:
        click.echo(f"{title} for {take.left_s:.0f} s.", err=True)
        for item in microphone.chunks():
            extended = take.extended
            take.add(item, microphone.sample_rate)
            if take.extended != extended:
                click.echo(f"Going on for {take.left_s:.0f} s, to count the breaths.", err=True)
            if take.audio and sys.stderr.isatty():
                meter = level_meter(level_dbfs(take.audio[-1]))
                line = f"{meter}  {max(0, take.left_s):2.0f} s left\r"
                click.echo(line, nl=take.left_s <= 0, err=True)
            if take.left_s <= 0:
                break
