"""The flags of every command that reads a label table, and what it says about one."""

import functools
from collections.abc import Callable
from dataclasses import fields
from typing import Any

import click

from edgeuq.tables.options import TableOptions
from edgeuq.tables.remarks import Remarks

_WARNINGS_SHOWN = 30


def _column(role: str, what: str) -> Callable[[Any], Any]:
    return click.option(f"--{role}-column", metavar="NAME", help=f"The column of {what}.")


def _choice(flag: str, choices: list[str], text: str) -> Callable[[Any], Any]:
    return click.option(flag, type=click.Choice(choices), help=text)


_OPTIONS = (
    _column("file", "audio files"),
    _column("label", "labels"),
    _column("patient", "patient ids; none for no such column"),
    _column("start", "start times"),
    _column("end", "end times"),
    _column("device", "devices or sources"),
    _column("split", "splits"),
    click.option("--negative", metavar="LABEL", help="The class that means nothing was found."),
    _choice("--labels-of", ["recording", "stretch"], "What a label is of."),
    _choice("--unlabelled", ["negative", "unknown"], "What the time between stretches is."),
    _choice("--events", ["counted", "lasting"], "Whether stretches are counted, as coughs are."),
    _choice("--time-unit", ["s", "ms"], "Of times that are plain numbers."),
    click.option("--unnamed", metavar="LABEL", help="For Audacity labels that have no text."),
    click.option(
        "--audio-dir",
        type=click.Path(exists=True, file_okay=False),
        help="Where the audio is.  [default: the table's folder]",
    ),
    click.option("--sheet", metavar="NAME", help="Of an xlsx file."),
    click.option("--encoding", metavar="NAME", help="Of a text file, such as cp1251."),
    click.option("--skip-bad-rows", is_flag=True, help="Leave out recordings with a problem."),
    click.option(
        "--unrelated-ids",
        is_flag=True,
        help="Know the patients that a model has met by their sound alone, not their ids.",
    ),
)


def table_options(command: Callable[..., None]) -> Callable[..., None]:
    """Pass a command one argument, `table_options`, in place of all the options for a table."""

    @functools.wraps(command)
    def gathered(**arguments: Any) -> None:
        given = {field.name: arguments.pop(field.name) for field in fields(TableOptions)}
        options = TableOptions(**{name: value for name, value in given.items() if value})
        command(table_options=options, **arguments)

    decorated: Callable[..., None] = gathered
    for option in reversed(_OPTIONS):
        decorated = option(decorated)
    return decorated


def print_remarks(remarks: Remarks) -> None:
    """Print remarks on standard error. The problems are left to the error that they cause."""
    for sentence in remarks.assumptions:
        click.echo(f"Assumed: {sentence}", err=True)
    for sentence in remarks.warnings[:_WARNINGS_SHOWN]:
        click.echo(f"Warning: {sentence}", err=True)
    if (more := len(remarks.warnings) - _WARNINGS_SHOWN) > 0:
        click.echo(f"`edgeuq data check` lists {more} more warnings.", err=True)
