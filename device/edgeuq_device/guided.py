"""`edgeuq screen --mic`: record, and ask for another take until there is an answer."""

import sys

import click
import numpy as np

from edgeuq import Model, Result
from edgeuq.takes import MAX_TAKES
from edgeuq_device.microphone import Microphone
from edgeuq_device.sources import Gap


def screen_takes(model: Model, microphone_name: str, take_s: float) -> Result:
    """Prompts go to standard error. Audio is held for one window and never stored."""
    takes, number = model.takes(), 1
    while True:
        answer = takes.add(_record(model, microphone_name, take_s, number))
        if answer.decision != "rerecord":
            return answer
        click.echo(answer.message, err=True)
        if sys.stdin and sys.stdin.isatty():
            click.echo("Press Enter when you are ready.", err=True)
            sys.stdin.readline()
        number += 1


def _record(model: Model, microphone_name: str, take_s: float, number: int) -> Result:
    with Microphone(microphone_name) as microphone:
        rate = microphone.sample_rate
        stream, frames = model.stream(rate), 0
        click.echo(f"Take {number} of at most {MAX_TAKES}: recording for {take_s:.0f} s.", err=True)
        for chunk in microphone.chunks():
            # Silence keeps the two sides of a gap apart, where a splice could click like a crackle.
            samples = np.zeros(chunk.frames, np.float32) if isinstance(chunk, Gap) else chunk
            stream.push(samples)
            frames += len(samples)
            if frames >= take_s * rate:
                break
    stream.flush()
    return stream.summary()
