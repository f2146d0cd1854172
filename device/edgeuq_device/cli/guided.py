"""`edgeuq screen --mic`: count down, record, and ask for another take until there is an answer."""

import itertools
import sys
import time

import click
import numpy as np

from edgeuq import Model, Result, Stream, Takes
from edgeuq.audio.read import Samples
from edgeuq.bundle.spec import Spec
from edgeuq.screening.monitor.items import Chunk
from edgeuq.screening.monitor.timeline import level_dbfs
from edgeuq.screening.rules import MAX_TAKES
from edgeuq_device.capture.microphone import Microphone
from edgeuq_device.reports import spectrogram
from edgeuq_device.reports.sheet import Take

_COUNTDOWN_S = 3
_METER_FLOOR_DBFS = -90
_METER_WIDTH = 30


def screen_takes(
    model: Model, takes: Takes, microphone_name: str, spec: Spec, kept: list[Take] | None = None
) -> Result:
    """Record and screen takes.

    Prompts go to standard error. No audio is stored, but `kept` gets each take's picture.
    """
    for number in itertools.count(1):
        _count_down(spec.sensor_kind)
        title = f"Take {number} of at most {MAX_TAKES}: recording"
        microphone = Microphone(microphone_name)
        stream, audio = record_take(model, microphone, spec.take_s, title)
        answer = takes.add(stream)
        if kept is not None:
            kept.append(Take(stream.summary(), spectrogram.draw(audio, microphone.sample_rate)))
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


def record_take(
    model: Model, microphone: Microphone, take_s: float, title: str
) -> tuple[Stream, list[Samples]]:
    """Record a take, and return it with its audio in blocks. A terminal gets a meter."""
    watched, left_s, audio = sys.stderr.isatty(), take_s, list[Samples]()
    with microphone:
        rate = microphone.sample_rate
        stream = model.stream(rate)
        click.echo(f"{title} for {take_s:.0f} s.", err=True)
        for item in microphone.chunks():
            # Silence keeps the two sides of a gap apart, where a splice could click like a crackle.
            samples = (
                item.samples
                if isinstance(item, Chunk)
                else np.zeros((round(item.seconds * rate), microphone.channels), np.float32)
            )
            stream.push(samples)
            audio.append(samples)
            left_s -= len(samples) / rate
            if watched:
                line = f"{level_meter(level_dbfs(samples))}  {max(0, left_s):2.0f} s left\r"
                click.echo(line, nl=left_s <= 0, err=True)
            if left_s <= 0:
                break
    return stream, audio
