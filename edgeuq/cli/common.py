"""Options and printing that the subcommands share."""

import json
import math
import textwrap
from collections import Counter
from collections.abc import Callable, Mapping
from pathlib import Path
from typing import Any

import click

from edgeuq.inference.backend import BACKENDS
from edgeuq.result import Result
from edgeuq.screening.messages import counted
from edgeuq.screening.rules import HOUR_S

_WIDTH = 88
_TIMES_SHOWN = 6
_SECONDS_UP_TO = 600  # A longer time is given in minutes.

model_option = click.option(
    "--model",
    default="lung",
    show_default=True,
    metavar="NAME|PATH",
    help="A packaged model, or the path of a bundle.",
)
backend_option = click.option(
    "--backend",
    type=click.Choice(BACKENDS),
    help="What runs the graph.  [default: onnx, unless only tflite is installed]",
)
json_option = click.option("--json", "as_json", is_flag=True, help="Print one JSON object a line.")
mic_option = click.option(
    "--mic",
    is_flag=False,
    flag_value="",
    metavar="[NAME]",
    help="Use the default microphone, or the one whose name contains NAME.",
)


def out_option(required: bool = True) -> Callable[[Any], Any]:
    return click.option(
        "--out",
        type=click.Path(path_type=Path),
        required=required,
        help="The bundle to write: a folder, or one file if it ends in .edgeuq or .zip.",
    )


def print_json(content: Mapping[str, Any]) -> None:
    click.echo(json.dumps(content, allow_nan=False))


def print_row(key: str, text: str, width: int = 12) -> None:
    lead = f"  {key}".ljust(width + 2)
    click.echo(
        textwrap.fill(
            text,
            _WIDTH,
            initial_indent=lead,
            subsequent_indent=" " * len(lead),
            break_long_words=False,
            break_on_hyphens=False,
        )
    )


def verdict(result: Result) -> str:
    """Sum a result up in a few words. A refused guess is never among them."""
    if result.decision == "accept":
        return f"{result.label} (confidence {min(result.confidence or 0, 0.99):.0%})"
    if result.decision == "partial":
        return "partial: " + ", ".join(map(" ".join, (result.verdicts or {}).items()))
    action = "record again" if result.decision == "rerecord" else "refer to a clinician"
    return f"{action} ({str(result.reason).replace('_', ' ')})"


def print_result(title: str, result: Result) -> None:
    click.secho(title, bold=True)
    print_row("result", verdict(result))
    accepted, length_s = result.decision == "accept", result.end_s - result.start_s
    by_hour = length_s > HOUR_S and result.takes == 1
    if accepted:
        _print_counts(result)
        for label in dict.fromkeys(event.label for event in result.events if not by_hour):
            _print_times(label, result)
    if result.breaths_per_minute:
        fast = " (fast for this age)" if result.fast_breathing else ""
        print_row("breathing", f"{result.breaths_per_minute} a minute{fast}")
    whole = f"{result.takes} takes" if result.takes > 1 else _duration(length_s)
    noise = f"; too noisy for {_duration(result.noisy_s)}" if result.noisy_s else ""
    print_row("judged", f"{_duration(result.judged_s)} of {whole}{noise}")
    if by_hour:
        _print_hours(result)
    for text in result.unread:
        print_row("unread", text)
    print_row("advice", result.message)


def _duration(seconds: float) -> str:
    if seconds < _SECONDS_UP_TO:
        return f"{seconds:.1f} s"
    hours, minutes = divmod(round(seconds / 60), 60)
    return f"{hours} h {minutes:02} min" if hours else f"{minutes} min"


def _clock(seconds: float) -> str:
    hours, minutes = divmod(round(seconds / 60), 60)
    return f"{hours}:{minutes:02}"


def _print_counts(result: Result) -> None:
    for name, bouts in (result.bouts or {}).items():
        count, rate = (result.counts or {})[name], (result.per_hour or {})[name]
        if count:
            text = f"{counted(name, count)} in {bouts} bout{'' if bouts == 1 else 's'}"
            # A rate from a few minutes would be taken for a night's.
            long_enough = result.judged_s >= HOUR_S
            print_row("count", f"{text}; {rate:,.1f} per judged hour" if long_enough else text)


def _print_times(label: str, result: Result) -> None:
    times = [f"{e.start_s:.1f}-{e.end_s:.1f} s" for e in result.events if e.label == label]
    count = (result.counts or {}).get(label, len(times))
    which = f" (the first {_TIMES_SHOWN} of {count})" if len(times) > _TIMES_SHOWN else ""
    print_row(f"{label} at", ", ".join(times[:_TIMES_SHOWN]) + which)


def _print_hours(result: Result) -> None:
    """A refusal shows how much of each hour was judged, and never its provisional counts."""
    starts_s = range(0, math.ceil(result.end_s), HOUR_S)
    spans = [f"{_clock(at_s)}-{_clock(min(at_s + HOUR_S, result.end_s))}" for at_s in starts_s]
    columns = [["hour", *spans]]
    if hours := result.hours:
        columns.append(["judged", *(f"{hour.judged_s / 60:.0f} min" for hour in hours)])
        columns.append(["noise", *(f"{hour.noisy_s / 60:.0f} min" for hour in hours)])
    if result.decision == "accept":
        listed = Counter((event.label, event.start_s // HOUR_S) for event in result.events)
        for name in result.counts or dict.fromkeys(event.label for event in result.events):
            counts = [
                hours[i].counts[name] if hours else listed[name, i] for i in range(len(spans))
            ]
            columns.append([name, *map(str, counts)])
    widths = [max(map(len, column)) for column in columns]
    for number, row in enumerate(zip(*columns, strict=True) if len(columns) > 1 else ()):
        cells = "  ".join(cell.rjust(width) for cell, width in zip(row, widths, strict=True))
        print_row("" if number else "by hour", cells)
