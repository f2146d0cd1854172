"""`edgeuq screen --mic`: count down, record, and ask for another take until there is an answer."""

import itertools
import sys
import time

import click
import numpy as np

from edgeuq import Model, Result, Stream, Takes
from edgeuq.bundle.spec import Spec
from edgeuq.screening.rules import MAX_TAKES
from edgeuq_device.capture.microphone import Microphone
from edgeuq_device.capture.sources import Chunk
from edgeuq_device.monitor.timeline import level_dbfs

_COUNTDOWN_S = 3
_METER_FLOOR_DBFS = -90
_METER_WIDTH = 30


def screen_takes(model: Model, takes: Takes, microphone_name: str, spec: Spec) -> Result:
    """Prompts go to standard error. Audio is held for one window and never stored."""
    for number in itertools.count(1):
        _count_down(spec.sensor_kind)
        title = f"Take {number} of at most {MAX_TAKES}: recording"
        answer = takes.add(record_take(model, Microphone(microphone_name), spec.take_s, title)[0])
        if answer.decision != "rerecord":
            break
        click.echo(answer.message, err=True)
    return answer


def level_meter(level: float) -> str:
    level = max(_METER_FLOOR_DBFS, level)
    lit = round(_METER_WIDTH * min(1, 1 - level / _METER_FLOOR_DBFS))
    return f"[{'#' * lit:<{_METER_WIDTH}}] {level:4.0f} dBFS"


def _count_down(sensor: str) -> None:
    """Only where a person is watching. A program that drives the command does its own pacing."""
    if not sys.stderr.isatty():
        return
    if sys.stdin.isatty():
        click.echo(f"Put the {sensor} in place, then press Enter.", err=True)
        sys.stdin.readline()
    for left_s in range(_COUNTDOWN_S, 0, -1):
        click.echo(f"Starting in {left_s}\r", nl=False, err=True)
        time.sleep(1)


def record_take(
    model: Model, microphone: Microphone, take_s: float, title: str
) -> tuple[Stream, list[float]]:
    """The take, and its levels. A terminal gets a meter."""
    watched, left_s, levels = sys.stderr.isatty(), take_s, []
    with microphone:
        rate = microphone.sample_rate
        stream = model.stream(rate)
        click.echo(f"{title} for {take_s:.0f} s.", err=True)
        for item in microphone.chunks():
            # Silence keeps the two sides of a gap apart, where a splice could click like a crackle.
            samples = (
                item.samples
                if isinstance(item, Chunk)
                else np.zeros(round(item.seconds * rate), np.float32)
            )
            stream.push(samples)
            levels.append(level_dbfs(samples))
            left_s -= len(samples) / rate
            if watched:
                line = f"{level_meter(levels[-1])}  {max(0, left_s):2.0f} s left\r"
                click.echo(line, nl=left_s <= 0, err=True)
            if left_s <= 0:
                break
    return stream, levels
