"""`edgeuq screen`."""

from collections.abc import Iterator, Sequence
from importlib import import_module

import click

from edgeuq import AudioError, Model, Result
from edgeuq.cli.common import json_option, mic_option, model_option, print_json, print_result
from edgeuq.model import load_screener
from edgeuq.takes import MAX_TAKES


@click.command()
@click.argument("files", nargs=-1, metavar="FILE...")
@click.option("--takes", is_flag=True, help="The files are successive takes of one person.")
@mic_option
@model_option
@click.option(
    "--backend",
    type=click.Choice(["onnx"]),
    default="onnx",
    expose_value=False,
    help="What runs the graph.",
)
@json_option
def screen(files: tuple[str, ...], takes: bool, mic: str | None, model: str, as_json: bool) -> None:
    """Give one answer for each FILE, for all of them (--takes), or for a microphone.

    Exits with 0 when every file was read, whatever was decided, and with 1 when one was not.
    """
    if bool(files) == (mic is not None):
        raise click.UsageError("give either files or --mic")
    screener = load_screener(model)
    loaded = Model(screener)
    if mic is not None:
        result = import_module("edgeuq_device.guided").screen_takes(
            loaded, mic, screener.spec.take_s
        )
        _show(None, result, as_json)
        return

    if takes and len(files) > MAX_TAKES:
        unused = ", ".join(files[MAX_TAKES:])
        click.echo(f"Only {MAX_TAKES} takes count. Not screened: {unused}", err=True)
        files = files[:MAX_TAKES]
    read, series = [], loaded.takes()
    for file, result in _screen_each(loaded, files, as_json):
        read.append(file)
        if takes:
            answer = series.add(result)
        else:
            _show(file, result, as_json)
    if takes and read:
        _show(read[-1], answer, as_json, takes=read)
    if len(read) < len(files):
        raise click.exceptions.Exit(1)


def _screen_each(model: Model, files: Sequence[str], as_json: bool) -> Iterator[tuple[str, Result]]:
    """A file that cannot be read is reported, and the others are still screened."""
    for file in files:
        try:
            yield file, model.screen(file)
        except AudioError as error:
            if as_json:
                print_json({"file": file, "error": str(error)})
            else:
                click.echo(f"Error: {file}: {error}", err=True)


def _show(file: str | None, result: Result, as_json: bool, takes: Sequence[str] = ()) -> None:
    if as_json:
        print_json({"file": file, **({"takes": takes} if takes else {}), **result.to_dict()})
    else:
        print_result(", ".join(takes) or file or "microphone", result)
