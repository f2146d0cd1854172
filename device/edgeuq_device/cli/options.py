"""The options that the device's commands share, and the settings that they lead to."""

import os
from dataclasses import replace
from importlib.util import find_spec
from pathlib import Path
from typing import Any

import click

from edgeuq_device.config import SYSTEM_CONFIG, Config, PageSettings, is_loopback, read_config

_FILE = click.Path(path_type=Path)

config_option = click.option(
    "--config", type=_FILE, help="A TOML file of settings. Flags win over it."
)
db_option = click.option("--db", type=_FILE, help="The history database.")
model_option = click.option(
    "--model",
    metavar="NAME|PATH",
    help="A packaged model or a bundle.  [default: the config's, or lung]",
)


def settings_from(
    path: Path | None,
    installed: bool = False,
    db: Path | None = None,
    model: str | None = None,
    mic: str | None = None,
) -> Config:
    """Read the settings.

    With `installed`, the service's own config is the default, where it can be read.
    """
    if not path and installed and os.access(SYSTEM_CONFIG, os.R_OK):
        path = SYSTEM_CONFIG
    config = read_config(path) if path else Config()
    # A config means a monitor that runs for months, and LiteRT takes less CPU and memory.
    cheapest = path and not config.backend and find_spec("ai_edge_litert")
    return replace(
        config,
        backend="tflite" if cheapest else config.backend,
        model=model or config.model,
        microphone=mic or config.microphone,
        history=replace(config.history, path=str(db or config.history.path)),
    )


def page_settings(config: Config, **flags: Any) -> PageSettings:
    """Return the page's settings. Flags win over EDGEUQ_TOKEN, and that wins over the config."""
    flags["token"] = flags.get("token") or os.environ.get("EDGEUQ_TOKEN") or None
    try:
        page = replace(config.page, **{k: v for k, v in flags.items() if v is not None})
    except ValueError as error:
        raise click.UsageError(f"the page's {error}") from None
    if not (page.token or is_loopback(page.host)):
        raise click.UsageError(
            f"host {page.host!r} is not loopback, so it needs a token: set EDGEUQ_TOKEN"
        )
    return page


def history_path(config: Config) -> Path:
    if not config.history.path:
        raise click.UsageError(
            "give --db PATH or --config PATH; for the service's history, use sudo"
        )
    return Path(config.history.path)
