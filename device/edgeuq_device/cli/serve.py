"""`edgeuq serve`: the page without a monitor in the same process."""

import time
from pathlib import Path
from typing import Any

import click

from edgeuq.cli.common import mic_option
from edgeuq.screening.monitor.items import Gap, Opened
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
from edgeuq_device.lifecycle import StopSignals
from edgeuq_device.monitor.snapshot import read_shared, silence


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

    path = Path(settings.history.path) if settings.history.path else None
    with open_history(path, missing_ok=True) as history:
        runs = list(history.runs.values())
    screener = load_screener(settings.model, settings.backend)
    guide = Guide(screener, settings.history.path, beside_monitor=True)

    def follow(monitored: str) -> None:
        """Record with the monitor's model, since the sensor is the same, unless one was chosen."""
        free = not model and settings.model == Config.model
        if free and monitored in ("cough", "lung") and monitored != guide.spec.name:
            guide.use(load_screener(monitored, settings.backend))

    def now() -> dict[str, Any]:
        running = path and is_claimed(path)
        facts = read_shared(path) if path and running else silence("No monitor is running.")
        if "model" in facts:
            follow(facts["model"]["name"])
        return {"model": None, **facts, "name": settings.device_name}

    follow(runs[-1].name if runs else "")

    def takes() -> Any:
        while True:
            time.sleep(0.1)
            if guide.recording:
                try:
                    with Microphone(settings.microphone) as microphone:
                        guide.hear(Opened(microphone.name, microphone.sample_rate), 0)
                        for item in microphone.chunks():
                            guide.hear(item, microphone.sample_rate)
                            if not guide.recording:
                                break
                except (MicrophoneError, ModuleNotFoundError):
                    guide.hear(Gap(0, "no_microphone"), 0)

    site = Site(settings.device_name, settings.history.path, now, guide)
    with StopSignals() as stop, serving(chosen, site) as url:
        click.echo(f"The page is at {url}")
        stop.wait_for(iter(takes, None))
