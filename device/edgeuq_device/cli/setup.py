"""`edgeuq setup`: write the service's config and its systemd unit."""

import re
import secrets
import sys
from pathlib import Path

import click

from edgeuq_device.config import SYSTEM_CONFIG, read_config

_PACKAGING = Path(__file__).parents[1] / "packaging"
_UNIT = Path("/etc/systemd/system/edgeuq.service")
_MODELS = {"microphone": "cough", "stethoscope": "lung"}


@click.command()
@click.option(
    "--sensor", type=click.Choice(list(_MODELS)), help="What is attached.  [default: ask]"
)
@click.option(
    "--root",
    type=click.Path(file_okay=False, path_type=Path),
    default="/",
    help="Write under this folder, as for an image.",
)
def setup(sensor: str | None, root: Path) -> None:
    """Write /etc/edgeuq/config.toml, unless it is there, and the systemd unit.

    A page with no token gets one. scripts/install-pi calls this, and also makes the user and
    starts the service.
    """
    config, unit = (root / path.relative_to("/") for path in (SYSTEM_CONFIG, _UNIT))
    if config.exists():
        click.echo(
            f"Kept {config}, with the model {read_config(config).model}. Edit it to change that."
        )
    else:
        question = "Which is attached, a room's microphone (for coughs) or a stethoscope?"
        model = _MODELS[sensor or click.prompt(question, type=click.Choice(list(_MODELS), False))]
        text = (_PACKAGING / "config.toml").read_text(encoding="utf-8")
        config.parent.mkdir(parents=True, exist_ok=True)
        config.touch(0o640)  # It holds a token, and may come to hold a password.
        config.write_text(text.replace('model = "cough"', f'model = "{model}"'), "utf-8")
        click.echo(f"Wrote {config}, with the model {model}.")
    if (page := read_config(config).page).serve and not page.token:
        _add_token(config)
    unit.parent.mkdir(parents=True, exist_ok=True)
    text = (_PACKAGING / _UNIT.name).read_text(encoding="utf-8")
    unit.write_text(text.replace("@PYTHON@", sys.executable.replace("%", "%%")), encoding="utf-8")
    click.echo(f"Wrote {unit}.")


def _add_token(config: Path) -> None:
    """Add a token, without which every user of this machine could read the history on the page."""
    old, key = config.read_text("utf-8-sig"), f'token = "{secrets.token_urlsafe()}"'
    new, found = re.subn(r"""(?m)^[ \t]*token\s*=\s*(""|'')""", key, old)
    if not found:
        new, found = re.subn(r"(?m)^[ \t]*\[\s*page\s*\].*", rf"\g<0>\n{key}", old)
    if not found:
        raise click.ClickException(f"the page has no token: set page.token in {config}")
    config.chmod(config.stat().st_mode & 0o770)
    config.write_text(new, "utf-8")
    click.echo(f"Made a token for the page, under [page] in {config}.")
