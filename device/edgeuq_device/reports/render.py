"""Templates to HTML. Every value is escaped, so no name or label is ever taken for markup."""

from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING, Any

import edgeuq
from edgeuq.errors import EdgeUQError
from edgeuq_device.history.calendar import is_over, zone_name
from edgeuq_device.history.trend import Point
from edgeuq_device.monitor.verdicts import phrases
from edgeuq_device.reports import words
from edgeuq_device.reports.spectrogram import TOP_HZ

if TYPE_CHECKING:
    import jinja2

_PACKAGE = Path(__file__).parents[1]
STYLE = _PACKAGE / "reports/templates/style.css"
# It is inline, since a report is one file. The server's policy allows it by its hash.
PRINT_SCRIPT = 'document.getElementById("print").onclick = () => print();'


@cache
def _environment() -> "jinja2.Environment":
    import jinja2  # a monitor whose page nobody opens does not pay for it

    environment = jinja2.Environment(
        loader=jinja2.FileSystemLoader([STYLE.parent, _PACKAGE / "page/templates"]),
        autoescape=True,
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    environment.globals |= {"words": words, "zone_name": zone_name, "is_over": is_over}
    environment.globals |= {"asleep": Point.of, "version": edgeuq.__version__}
    environment.globals |= {"top_hz": TOP_HZ, "print_script": PRINT_SCRIPT, "phrases": phrases}
    return environment


def render(template: str, /, **values: Any) -> str:
    # A name from the command line can hold bytes that are no text.
    return _environment().get_template(template).render(values).encode(errors="replace").decode()


def check_target(path: Path) -> None:
    """Raise EdgeUQError unless a report may go there. A slip must not overwrite a recording."""
    if path.suffix.lower() not in (".html", ".htm"):
        raise EdgeUQError(f"a report is a web page, so its name must end in .html, unlike {path}")
    if not path.parent.is_dir():
        raise EdgeUQError(f"cannot write {path}: there is no folder {path.parent}")
