"""`edgeuq monitor`."""

import sys
from collections.abc import Iterable, Iterator
from contextlib import ExitStack
from io import BufferedIOBase
from typing import cast

import click

from edgeuq.audio import MAX_CHANNELS, MAX_RATE_HZ, MIN_RATE_HZ, Samples, open_audio
from edgeuq.cli.common import json_option, mic_option, model_option, print_json
from edgeuq.errors import AudioError
from edgeuq.screener import load_screener
from edgeuq_device.microphone import Microphone
from edgeuq_device.monitor import Line, Monitor
from edgeuq_device.narrator import Narrator
from edgeuq_device.signals import StopSignals
from edgeuq_device.sources import PCM_FORMATS, Gap, raw_pcm


@click.command()
@click.option("--input", "source", metavar="FILE|-", help="An audio file, or - for raw PCM.")
@click.option(
    "--rate", type=click.IntRange(MIN_RATE_HZ, MAX_RATE_HZ), metavar="HZ", help="Of raw PCM."
)
@click.option(
    "--channels",
    type=click.IntRange(1, MAX_CHANNELS),
    default=1,
    show_default=True,
    help="Of raw PCM.",
)
@click.option(
    "--format",
    "pcm_format",
    type=click.Choice(list(PCM_FORMATS)),
    default="s16le",
    show_default=True,
    help="Of raw PCM.",
)
@mic_option
@model_option
@json_option
def monitor(
    source: str | None,
    rate: int | None,
    channels: int,
    pcm_format: str,
    mic: str | None,
    model: str,
    as_json: bool,
) -> None:
    """Screen audio as it arrives, until it ends or Ctrl-C. The default is the microphone."""
    if source is not None and mic is not None:
        raise click.UsageError("give --input or --mic, not both")
    if (source == "-") != (rate is not None):
        raise click.UsageError("--input - needs --rate, and nothing else takes it")
    screener = load_screener(model)
    chunks: Iterator[Samples | Gap]
    try:
        with ExitStack() as stack:
            if rate is not None:
                pipe = cast(BufferedIOBase, sys.stdin.buffer)
                source, chunks = "standard input", raw_pcm(pipe, pcm_format, channels)
            elif source is not None:
                rate, chunks = stack.enter_context(open_audio(source))
            else:
                microphone = stack.enter_context(Microphone(mic or ""))
                source, rate, chunks = microphone.name, microphone.sample_rate, microphone.chunks()
            _run(Monitor(screener, rate), source, chunks, as_json)
    except AudioError as error:
        raise AudioError(f"{source}: {error}") from None


def _run(listener: Monitor, source: str, chunks: Iterator[Samples | Gap], as_json: bool) -> None:
    """What was heard is summed up however the audio ends, even in an error."""
    narrator = Narrator(listener)

    def show(lines: Iterable[Line]) -> None:
        for line in lines:
            (print_json if as_json else narrator.tell)(line)

    with StopSignals() as stop:
        show([listener.start(source)])
        try:
            while (chunk := stop.wait_for(chunks)) is not None:
                show(listener.push(chunk))
        finally:
            show(listener.finish())
