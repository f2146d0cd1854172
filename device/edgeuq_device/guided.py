"""`edgeuq screen --mic`: count down, record, and ask for another take until there is an answer."""

import itertools
import sys
import time

import click
import numpy as np

from edgeuq import Model, Result, Stream, Takes
from edgeuq.audio import Samples
from edgeuq.policy import MAX_TAKES
from edgeuq.spec import Spec
from edgeuq_device.microphone import Microphone
from edgeuq_device.sources import Gap

_COUNTDOWN_S = 3
_METER_FLOOR_DBFS = -90
_METER_WIDTH = 30


def screen_takes(model: Model, takes: Takes, microphone_name: str, spec: Spec) -> Result:
    """Prompts go to standard error. Audio is held for one window and never stored."""
    for number in itertools.count(1):
        microphone = Microphone(microphone_name)
        _count_down(spec.sensor_kind)
        answer = takes.add(_record(model, microphone, spec.take_s, number))
        if answer.decision != "rerecord":
            break
        click.echo(answer.message, err=True)
    return answer


def level_meter(samples: Samples) -> str:
    level_dbfs = max(_METER_FLOOR_DBFS, 20 * np.log10(float(samples.std()) + 1e-12))
    lit = round(_METER_WIDTH * min(1, 1 - level_dbfs / _METER_FLOOR_DBFS))
    return f"[{'#' * lit:<{_METER_WIDTH}}] {level_dbfs:4.0f} dBFS"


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


def _record(model: Model, microphone: Microphone, take_s: float, number: int) -> Stream:
    rate, watched = microphone.sample_rate, sys.stderr.isatty()
    stream, left_s = model.stream(rate), take_s
    with microphone:
        click.echo(f"Take {number} of at most {MAX_TAKES}: recording for {take_s:.0f} s.", err=True)
        for chunk in microphone.chunks():
            # Silence keeps the two sides of a gap apart, where a splice could click like a crackle.
            samples = np.zeros(chunk.frames, np.float32) if isinstance(chunk, Gap) else chunk
            stream.push(samples)
            left_s -= len(samples) / rate
            if watched:
                line = f"{level_meter(samples)}  {max(0, left_s):2.0f} s left\r"
                click.echo(line, nl=left_s <= 0, err=True)
            if left_s <= 0:
                break
    return stream
