"""`edgeuq data needed`."""

import click

from edgeuq.cli.common import json_option, print_json
from edgeuq.data.download import data_root
from edgeuq_training.config.recipe import packaged_recipes, read_recipe
from edgeuq_training.config.sources import SOURCES, directions, missing_sets, needed_sets


@click.command()
@click.argument("recipes", nargs=-1, metavar="[RECIPE]...")
@json_option
def needed(recipes: tuple[str, ...], as_json: bool) -> None:
    """Say which public data sets are missing, where to get each, and where to put it.

    RECIPE is a TOML file or a packaged recipe; with none, all the packaged ones are checked.
    Exits with 1 if a set is missing.
    """
    root = data_root()
    users: dict[str, list[str]] = {}
    for recipe in recipes or packaged_recipes():
        for name in needed_sets(read_recipe(recipe)):
            users.setdefault(name, []).append(recipe)
    missing = missing_sets(users, root)
    if as_json:
        for name, own in users.items():
            source, state = SOURCES[name], {"name": name, "present": name not in missing}
            where = {"folder": str(root / source.folder), "origin": source.origin}
            print_json({**state, "recipes": own, **where, "layout": source.layout})
    else:
        click.secho(f"Data sets in {root} (set EDGEUQ_DATA to change it)", bold=True)
        for name, own in users.items():
            click.echo(f"  {name:17}{'MISSING' if name in missing else 'found':9}{', '.join(own)}")
        click.secho(f"{len(missing) or 'None'} missing", bold=True)
        if missing:
            click.echo(directions(missing, root))
    if missing:
        raise click.exceptions.Exit(1)
