"""The `edgeuq` command. A subcommand's module is imported only when it is called."""

import atexit
import gc
import os
import sys
import warnings
from importlib import import_module
from typing import Any

import click

import edgeuq
from edgeuq.errors import EXTRA_OF_PACKAGE, install_hint

# Name to its module and its line in --help.
_COMMANDS = {
    "demo": ("edgeuq_device.cli.demo", "Run the shipped models on synthetic audio."),
    "screen": ("edgeuq.cli.screen", "Screen recordings, or takes from a microphone."),
    "monitor": ("edgeuq_device.cli.monitor", "Listen to a file, standard input or a microphone."),
    "history": ("edgeuq_device.cli.history", "Sum up or export what a monitor stored."),
    "serve": ("edgeuq_device.cli.serve", "Serve the page for a monitor's history."),
    "doctor": ("edgeuq_device.cli.doctor", "Check this device's microphone, model and speed."),
    "setup": ("edgeuq_device.cli.setup", "Write the config and the unit of the service."),
    "adapt": ("edgeuq.cli.adapt", "Fit a model to another stethoscope."),
    "calibrate": ("edgeuq.cli.calibrate", "Set new error targets, without training."),
    "info": ("edgeuq.cli.info", "Describe a model and run its self-test."),
    "data": ("edgeuq.cli.data", "Check a label table, or download a public data set."),
    "train": ("edgeuq_training.cli.train", "Train a label table or a recipe into an int8 bundle."),
    "export": (
        "edgeuq_training.cli.export",
        "Make a bundle from a checkpoint, or a kit for an app.",
    ),
    "evaluate": ("edgeuq_training.cli.evaluate", "Score a bundle on held-out patients."),
    "experiment": ("edgeuq_training.cli.experiment", "Run one of the papers' experiments."),
}


class _Commands(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(_COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in _COMMANDS:
            return None
        command: click.Command = getattr(import_module(_COMMANDS[cmd_name][0]), cmd_name)
        return command

    def format_commands(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        with formatter.section("Commands"):
            formatter.write_dl([(name, summary) for name, (_, summary) in _COMMANDS.items()])

    def invoke(self, ctx: click.Context) -> Any:
        try:
            with warnings.catch_warnings(action="always", category=edgeuq.AudioWarning):
                warnings.showwarning = _Warner().show
                return super().invoke(ctx)
        except (click.ClickException, click.Abort, click.exceptions.Exit, BrokenPipeError):
            raise
        except Exception as error:
            if os.environ.get("EDGEUQ_DEBUG"):
                raise
            raise click.ClickException(_explain(error)) from None


class _Warner:
    """A warner says each thing once, though a file may be read many times."""

    def __init__(self) -> None:
        self._said: set[str] = set()

    def show(self, message: Warning | str, *where: object, **more: object) -> None:
        if str(message) not in self._said:
            self._said.add(str(message))
            click.echo(f"Warning: {message}", err=True)


def _explain(error: Exception) -> str:
    if isinstance(error, ModuleNotFoundError) and error.name in EXTRA_OF_PACKAGE:
        return install_hint(error.name)
    if isinstance(error, edgeuq.EdgeUQError | OSError):
        return str(error)
    return f"unexpected {type(error).__name__}: {error} (EDGEUQ_DEBUG=1 shows where)"


def _collect_once() -> None:
    """Python's last collections would take a tenth of a short run, so they are given nothing.

    One is still needed, or soxr reports a resampler in an error's traceback as leaked.
    """
    gc.collect()
    gc.freeze()


@click.group(cls=_Commands, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(edgeuq.__version__, prog_name="edgeuq")
def main() -> None:
    """Respiratory sound screening that knows when it cannot tell."""
    atexit.unregister(_collect_once)
    atexit.register(_collect_once)
    if hasattr(sys.stdout, "reconfigure"):
        sys.stdout.reconfigure(errors="backslashreplace")  # a file name can be any bytes
