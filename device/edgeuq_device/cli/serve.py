"""`edgeuq serve`: the page without a monitor in the same process."""

import contextlib
import time
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Any

import click

from edgeuq.cli.common import mic_option
from edgeuq.screening.monitor.items import Gap
from edgeuq.screening.monitor.state import WORDS
from edgeuq.screening.screener import load_screener
from edgeuq_device.capture.microphone import Microphone, MicrophoneError
from edgeuq_device.cli.options import (
    config_option,
    db_option,
    model_option,
    page_settings,
    settings_from,
)
from edgeuq_device.config import Config
from edgeuq_device.history.files import is_claimed
from edgeuq_device.history.queries import open_history
from edgeuq_device.history.schema import HistoryError
from edgeuq_device.lifecycle import StopSignals
from edgeuq_device.monitor.snapshot import silence

_SEEN_WITHIN_S = 75  # a monitor writes every minute


@click.command()
@db_option
@config_option
@click.option(
    "--host", metavar="ADDRESS", help="Any but loopback needs a token.  [default: 127.0.0.1]"
)
@click.option("--port", type=click.IntRange(0, 65535), help="0 for any free one.  [default: 8750]")
@click.option("--token", envvar="EDGEUQ_TOKEN", show_envvar=True, help="At least 16 characters.")
@model_option
@mic_option
def serve(
    db: Path | None, config: Path | None, model: str | None, mic: str | None, **page: Any
) -> None:
    """Serve the page for a history, until Ctrl-C. The microphone is opened only for a take."""
    settings = settings_from(config, installed=not db, db=db, model=model, mic=mic)
    chosen = page_settings(settings, **page)
    from edgeuq_device.page.guide import Guide
    from edgeuq_device.page.routes import Site
    from edgeuq_device.page.server import serving

    if settings.history.path:
        with open_history(Path(settings.history.path), missing_ok=True) as history:
            last = history.last_run()
        if last and last["model"] == "cough" and not model and settings.model == Config.model:
            settings = replace(settings, model="cough")
    guide = Guide(
        load_screener(settings.model, settings.backend), settings.history.path, beside_monitor=True
    )

    def takes() -> Any:
        while True:
            time.sleep(0.1)
            if guide.recording:
                try:
                    with Microphone(settings.microphone) as microphone:
                        for item in microphone.chunks():
                            guide.hear(item, microphone.sample_rate)
                            if not guide.recording:
                                break
                except (MicrophoneError, ModuleNotFoundError):
                    guide.hear(Gap(0, "no_microphone"), 0)

    site = Site(
        settings.device_name, settings.history.path, partial(_stored_state, settings), guide
    )
    with StopSignals() as stop, serving(chosen, site) as url:
        click.echo(f"The page is at {url}")
        stop.wait_for(iter(takes, None))


def _stored_state(config: Config) -> dict[str, Any]:
    """Give the state as the monitor that writes the history last left it."""
    run = None
    with contextlib.suppress(HistoryError):
        if config.history.path:
            with open_history(Path(config.history.path)) as history:
                run = history.last_run()
    facts = {
        "name": config.device_name,
        "prompt": None,
        "model": None,
        **silence("No monitor is running."),
    }
    if run:
        facts["model"] = {"name": run["model"], "validated": bool(run["validated"])}
    if run and run["state"] in WORDS and is_claimed(Path(config.history.path)):
        if abs(time.time() - run["seen"]) > _SEEN_WITHIN_S:
            return facts | silence("The monitor is stuck.")
        # It cannot know what is being found this second, so it does not say "nothing".
        title = "Listening" if run["state"] == "listening" else WORDS[run["state"]]
        facts |= {"state": run["state"], "title": title, "detail": ""}
        if run["state"] == "cannot_tell" and run["noisy"]:
            facts |= {"title": "Too noisy to count", "noisy": True}
    return facts
