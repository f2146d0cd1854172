"""`edgeuq demo`: synthetic audio through the real runtime and the shipped model."""

from collections.abc import Iterator

import click
import numpy as np

import edgeuq
from edgeuq.audio import synth
from edgeuq.cli.common import json_option, print_json, print_result

_RATE = 8000
_TAKE_S = 10


@click.command()
@json_option
def demo(as_json: bool) -> None:
    """Show findings, a prompt to record again and a referral, with no data or microphone."""
    click.echo(
        "All audio here is synthetic, made in code. The answers are the shipped model's own.\n"
        "They show how edgeuq behaves, not how accurate it is.",
        err=as_json,
    )
    for title, result in _scenes(edgeuq.load("lung")):
        if as_json:
            print_json({"scene": title, "synthetic": True, **result.to_dict()})
        else:
            click.echo()
            print_result(title, result)
    click.echo("\nNext, on a recording of your own: edgeuq screen chest.wav", err=as_json)


def _scenes(model: edgeuq.Model) -> Iterator[tuple[str, edgeuq.Result]]:
    breathing = synth.chest(_TAKE_S, _RATE, seed=0)
    people = {
        "Synthetic breathing": breathing,
        "Synthetic wheeze": synth.chest(_TAKE_S, _RATE, seed=0, wheeze=True),
        "Synthetic crackles": synth.chest(_TAKE_S, _RATE, seed=0, crackles=True),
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
