"""An evaluation as one HTML page that runs no script and loads nothing."""

import base64
import re
from importlib import import_module
from importlib.util import find_spec

import jinja2
from markupsafe import Markup, escape

from edgeuq_training.reports.blocks import Report, wording
from edgeuq_training.reports.sections import sections

_HEADLINES = {
    "auroc": ("AUROC: {question}", ".3f"),
    "accepted": ("answered on one take", ".0%"),
    "error_among_accepted": ("wrong among those", ".1%"),
    "abnormal_accepted_as_normal": ("of the {positives} called {negative}", ".1%"),
}
_CODE = re.compile(r"`([\w./ -]+)`")
_TEMPLATES = jinja2.Environment(
    loader=jinja2.PackageLoader(__package__),
    autoescape=True,
    undefined=jinja2.StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
)
_TEMPLATES.filters |= {
    "with_code": lambda text: Markup(_CODE.sub(r"<code>\1</code>", str(escape(text)))),
    "base64": lambda text: base64.b64encode(text.encode()).decode(),
}


def html_report(report: Report) -> str:
    headlines = [
        (format(estimate["value"], style), meaning.format(**wording(report)))
        for key, (meaning, style) in _HEADLINES.items()
        if (estimate := report["figures"][key])
    ]
    # A plain install has no matplotlib, and gets the tables alone.
    charts = find_spec("matplotlib") and import_module("edgeuq_training.reports.charts").charts(
        report
    )
    return _TEMPLATES.get_template("evaluation.html").render(
        model=report["model"], headlines=headlines, sections=sections(report), charts=charts or {}
    )
