"""`edgeuq monitor`."""

import datetime
import itertools
import sys
import time
from collections.abc import Iterator
from contextlib import ExitStack, closing
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING

import click

from edgeuq.audio.read import MAX_CHANNELS, MAX_RATE_HZ, MIN_RATE_HZ, open_audio
from edgeuq.cli.common import backend_option, json_option, mic_option, print_json
from edgeuq.cli.screen import sound_check_from, sound_check_option
from edgeuq.errors import AudioError
from edgeuq.screening.monitor.engine import Line
from edgeuq.screening.monitor.items import Item
from edgeuq.screening.screener import load_screener
from edgeuq_device.capture.microphone import keep_listening
from edgeuq_device.capture.pipe import PCM_FORMATS, Layout, read_pipe
from edgeuq_device.capture.sources import replay, replay_file
from edgeuq_device.cli.options import (
    config_option,
    db_option,
    model_option,
    page_settings,
    settings_from,
)
from edgeuq_device.cli.printing import Narrator
from edgeuq_device.monitor.engine import Monitor
from edgeuq_device.service import Service

if TYPE_CHECKING:
    from edgeuq_device.history.recorder import OnOverlap


@click.command()
@click.option(
    "--input", "source", metavar="FILE|-", help="An audio file, or - for piped WAV or raw PCM."
)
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
@click.option(
    "--started",
    type=click.DateTime(["%Y-%m-%dT%H:%M", "%Y-%m-%dT%H:%M:%S"]),
    metavar="DATETHH:MM",
    help="When the --input was recorded.  [default: now]",
)
@click.option(
    "--replace",
    "replacing",
    is_flag=True,
    help="Replace what the history already has for the time of the --input.",
)
@sound_check_option
@mic_option
@model_option
@backend_option
@db_option
@click.option(
    "--keep-clips", is_flag=True, help="Keep a short clip of each episode beside the history."
)
@config_option
@click.option("--quiet", is_flag=True, help="Print only states and faults, and no finding.")
@json_option
def monitor(
    source: str | None,
    rate: int | None,
    channels: int,
    pcm_format: str,
    started: datetime.datetime | None,
    replacing: bool,
    sound_check: str | None,
    mic: str | None,
    model: str | None,
    backend: str | None,
    db: Path | None,
    keep_clips: bool,
    config: Path | None,
    quiet: bool,
    as_json: bool,
) -> None:
    """Screen audio as it arrives, until it ends or Ctrl-C. The default is the microphone."""
    if source is not None and mic is not None:
        raise click.UsageError("give --input or --mic, not both")
    if rate is not None and source != "-":
        raise click.UsageError("--rate is for raw PCM, with --input -")
    if started and source is None:
        raise click.UsageError("--started is for --input")
    if started and started.timestamp() > time.time() + 60:
        now = time.strftime("%Y-%m-%dT%H:%M")
        raise click.UsageError(f"--started is in the future: by this machine's clock it is {now}")
    if replacing and not started:
        raise click.UsageError("--replace needs --started, to know which time to replace")
    settings = settings_from(config, db=db, model=model, mic=mic)
    if settings.page.serve:
        settings = replace(settings, page=page_settings(settings))
    if keep_clips:
        settings = replace(settings, clips=replace(settings.clips, keep=True))
    dated: OnOverlap = "replace" if replacing else "refuse"
    on_overlap: OnOverlap = dated if started else "keep" if source is None else "follow"
    screener = load_screener(settings.model, backend or settings.backend)
    screener = screener.given(None, sound_check_from(sound_check, screener))
    listener = Monitor(screener, settings.prompts, started.timestamp() if started else time.time())
    tell = print_json if as_json else Narrator(listener).tell

    def show(line: Line) -> None:
        if not quiet or line["type"] == "status":
            tell(line)

    items: Iterator[Item]
    try:
        with ExitStack() as stack:
            if source == "-":
                source = "standard input"
                raw = Layout(rate, channels, PCM_FORMATS[pcm_format]) if rate else None
                items = read_pipe(sys.stdin.buffer, raw, may_be_live=not started)
                # A pipe with neither a rate nor a header is refused before anything is stored.
                items = itertools.chain([next(items)], items)
            elif source is not None:
                play = replay_file if Path(source).is_file() else replay
                items = play(source, *stack.enter_context(open_audio(source, listener.losses)))
            else:
                # At a terminal an unknown name is a slip. For a service it is a cable.
                listening = keep_listening(settings.microphone, wait_for_name=bool(db or config))
                items = stack.enter_context(closing(listening))
            service = Service(settings, screener, listener, show)
            all_stored = service.run(items, on_overlap, source is None and not sound_check)
    except AudioError as error:
        raise AudioError(f"{source or 'the microphone'}: {error}") from None
    if not all_stored:
        raise click.ClickException(f"not all of this could be stored in {settings.history.path}")
