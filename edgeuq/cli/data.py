"""`edgeuq data`."""

import sys
from pathlib import Path

import click

from edgeuq.fetch import SPRSOUND_URL, data_root, fetch_sprsound


@click.group()
def data() -> None:
    """Work with data sets."""


@data.command()
@click.argument("name", type=click.Choice(["sprsound"]))
@click.option(
    "--out",
    type=click.Path(file_okay=False, path_type=Path),
    help="The folder to make.  [default: ~/.cache/edgeuq/data/NAME]",
)
@click.option("--url", default=SPRSOUND_URL, help="A mirror of the makers' zip file.")
def fetch(name: str, out: Path | None, url: str) -> None:
    """Download a data set from its makers."""
    destination = out or data_root() / name
    if any(destination.glob("BioCAS2022/train*_json")):
        click.echo(f"SPRSound is already at {destination}")
        return

    def show_progress(received: int) -> None:
        if sys.stderr.isatty():
            click.echo(f"{received >> 20} MB\r", nl=False, err=True)

    click.echo(f"Downloading {url}", err=True)
    recordings = fetch_sprsound(url, destination, show_progress)
    click.echo(f"{recordings} recordings are at {destination}")
    click.echo("SPRSound is by Zhang et al., IEEE TBioCAS 16(5), 2022. Its makers' terms apply.")
