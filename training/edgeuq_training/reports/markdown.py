"""An evaluation as Markdown, which reads well in a terminal too."""

import textwrap
from collections.abc import Sequence

from edgeuq_training.reports.sections import Blocks, Report, Table, sections

_WIDTH = 100


def markdown_report(report: Report) -> str:
    return "\n".join(
        f"### {title}\n\n{markdown(blocks)}" for title, blocks in sections(report).items()
    )


def markdown(blocks: Blocks) -> str:
    parts = (
        table(*block)
        if isinstance(block, Table)
        else textwrap.fill(block, _WIDTH, break_on_hyphens=False)
        for block in blocks
    )
    return "\n\n".join(parts) + "\n"


def table(header: Sequence[str], rows: Sequence[Sequence[object]]) -> str:
    cells = [[str(cell).replace("|", r"\|") for cell in row] for row in (header, *rows)]
    widths = [max(map(len, column)) for column in zip(*cells, strict=True)]
    cells.insert(1, ["-" * width for width in widths])
    return "\n".join(f"| {' | '.join(map(str.ljust, row, widths))} |" for row in cells)
