"""Options and printing that the subcommands share."""

import json
import textwrap
from collections.abc import Callable, Mapping
from pathlib import Path
from typing import Any

import click

from edgeuq.inference.backend import BACKENDS
from edgeuq.result import Result

_WIDTH = 88
_TIMES_SHOWN = 6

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
    """A few words. A refused guess is never among them."""
    if result.decision == "accept":
        return f"{result.label} (confidence {min(result.confidence or 0, 0.99):.0%})"
    action = "record again" if result.decision == "rerecord" else "refer to a clinician"
    return f"{action} ({str(result.reason).replace('_', ' ')})"


def print_result(title: str, result: Result) -> None:
    click.secho(title, bold=True)
    print_row("result", verdict(result))
    if result.decision == "accept":
        for label in dict.fromkeys(event.label for event in result.events):
            times = [f"{e.start_s:.1f}-{e.end_s:.1f} s" for e in result.events if e.label == label]
            more = f" and {len(times) - _TIMES_SHOWN} more" if len(times) > _TIMES_SHOWN else ""
            print_row(f"{label} at", ", ".join(times[:_TIMES_SHOWN]) + more)
    whole = (
        f"{result.takes} takes" if result.takes > 1 else f"{result.end_s - result.start_s:.1f} s"
    )
    print_row("judged", f"{result.judged_s:.1f} s of {whole}")
    print_row("advice", result.message)
