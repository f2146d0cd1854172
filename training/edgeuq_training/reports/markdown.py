"""An evaluation as Markdown, which reads well in a terminal too."""

import re
import textwrap
from collections.abc import Sequence

from edgeuq.data.markdown_escape import as_markdown
from edgeuq_training.reports.blocks import Blocks, Report, Table
from edgeuq_training.reports.sections import sections

_WIDTH = 100
_BLOCK_MARK = re.compile(r"^(?:>|[-+=](?=[-+=\s]|$))", re.MULTILINE)  # a quote, list or heading


def markdown_report(report: Report) -> str:
    return "\n".join(f"### {title}\n\n{markdown(part)}" for title, part in sections(report).items())


def markdown(blocks: Blocks) -> str:
    """Write blocks as Markdown. Any may hold a name from a user's table, so all are escaped."""
    parts = (table(*block) if isinstance(block, Table) else _paragraph(block) for block in blocks)
    return "\n\n".join(parts) + "\n"


def _paragraph(text: str) -> str:
    lines = textwrap.fill(as_markdown(text), _WIDTH, break_on_hyphens=False, break_long_words=False)
    return _BLOCK_MARK.sub(r"\\\g<0>", lines)


def table(header: Sequence[str], rows: Sequence[Sequence[object]]) -> str:
    cells = [[as_markdown(str(cell)) for cell in row] for row in (header, *rows)]
    widths = [max(map(len, column)) for column in zip(*cells, strict=True)]
    cells.insert(1, ["-" * width for width in widths])
    return "\n".join(f"| {' | '.join(map(str.ljust, row, widths))} |" for row in cells)
