"""An evaluation as one HTML page that runs no script and loads nothing."""

import base64
import re
from html import escape

from edgeuq_training.reports.blocks import Report, Table, wording
from edgeuq_training.reports.charts import Chart, charts
from edgeuq_training.reports.sections import sections

_HEADLINES = {
    "auroc": ("AUROC: {question}", ".3f"),
    "accepted": ("answered on one take", ".0%"),
    "error_among_accepted": ("wrong among those", ".1%"),
    "abnormal_accepted_as_normal": ("of the {positives} called {negative}", ".1%"),
}
_STYLE = """
body { font: 16px/1.5 system-ui, sans-serif; color: #1f2933; background: #fff;
       max-width: 62rem; margin: 0 auto; padding: 1rem; }
h1, .hash { overflow-wrap: anywhere; }
h2 { margin-top: 2.5rem; border-bottom: 1px solid #d5dae0; }
nav a { margin-right: 1rem; white-space: nowrap; display: inline-block; color: #0072b2; }
.headlines { display: flex; flex-wrap: wrap; gap: .75rem; padding: 0; list-style: none; }
.headlines li { flex: 1 1 9rem; padding: .75rem; background: #f1f5f9; border-radius: .4rem; }
.headlines b { display: block; font-size: 1.7rem; }
.hash, figcaption { color: #52606d; font-size: .85rem; }
.wide { overflow-x: auto; }
table { border-collapse: collapse; font-size: .85rem; font-variant-numeric: tabular-nums; }
th, td { padding: .3rem .9rem .3rem 0; text-align: left; border-bottom: 1px solid #e4e7eb; }
td + td { white-space: nowrap; }
figure { margin: 1.5rem 0; }
img { max-width: 100%; }
"""


def html_report(report: Report) -> str:
    name, parts, pictures = escape(report["model"]["name"]), sections(report), charts(report)
    headlines = "".join(
        f"<li><b>{estimate['value']:{style}}</b> {escape(words.format(**wording(report)))}</li>"
        for key, (words, style) in _HEADLINES.items()
        if (estimate := report["figures"][key])
    )
    links = " ".join(f'<a href="#part-{i}">{title}</a>' for i, title in enumerate(parts))
    body = []
    for index, (title, blocks) in enumerate(parts.items()):
        body.append(f'<h2 id="part-{index}">{title}</h2>')
        body += [_table(b) if isinstance(b, Table) else f"<p>{_text(b)}</p>" for b in blocks]
        body += map(_figure, pictures.get(title, []))
    content = "\n".join(body)
    return f"""<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy"
      content="default-src 'none'; img-src data:; style-src 'unsafe-inline'">
<title>Evaluation of {name}</title>
<style>{_STYLE}</style>
</head>
<body>
<h1>Evaluation of {name}</h1>
<p class="hash">The bundle {escape(report["model"]["hash"])}.</p>
<ul class="headlines">{headlines}</ul>
<nav>{links}</nav>
{content}
</body>
</html>
"""


def _text(value: object) -> str:
    return re.sub(r"`([\w./ -]+)`", r"<code>\1</code>", escape(str(value)))


def _table(table: Table) -> str:
    header = "".join(f'<th scope="col">{_text(name)}</th>' for name in table.header)
    rows = ("".join(f"<td>{_text(value)}</td>" for value in row) for row in table.rows)
    lines = "\n".join(f"<tr>{cells}</tr>" for cells in (header, *rows))
    return f'<div class="wide"><table>\n{lines}\n</table></div>'


def _figure(chart: Chart) -> str:
    """Embed a chart as an image, so that no two charts share an id and nothing in one can act."""
    source = "data:image/svg+xml;base64," + base64.b64encode(chart.svg.encode()).decode()
    caption = escape(chart.caption)
    return (
        f'<figure><img src="{source}" alt="{caption}"><figcaption>{caption}</figcaption></figure>'
    )
