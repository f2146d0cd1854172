"""Error against coverage, with a panel for each kind of sound."""

from collections.abc import Mapping
from pathlib import Path
from typing import NamedTuple

import numpy as np
from matplotlib.ticker import PercentFormatter

from edgeuq.numerics import Floats
from edgeuq_training.plots.style import BLUE, GREEN, GREY, ORANGE, PINK, new_figure

_COLUMNS = 3
_COLOURS = (GREY, ORANGE, PINK, BLUE, GREEN)
_LEAST_COVERAGE = 0.1  # the first few answers would only show luck


class Curve(NamedTuple):
    errors: Floats  # among the first 1, 2, ... answers
    answered: int  # how many it gives with its limits fixed


def draw_shift(shifts: Mapping[str, Mapping[str, Curve]], path: Path) -> None:
    rows = -(-len(shifts) // _COLUMNS)
    with new_figure(10, 3 * rows + 0.5) as figure:
        panels = list(figure.subplots(rows, _COLUMNS, sharex=True, sharey=True).flat)
        for axes, (title, curves) in zip(panels, shifts.items(), strict=False):
            for colour, (name, (errors, answered)) in zip(_COLOURS, curves.items(), strict=False):
                coverage = np.arange(1, len(errors) + 1) / len(errors)
                shown = coverage >= _LEAST_COVERAGE
                axes.plot(coverage[shown], errors[shown], color=colour, label=name)
                dot = slice(max(0, answered - 1), answered)
                axes.plot(coverage[dot], errors[dot], "o", color=colour, mec="white", zorder=3)
            axes.set(title=title, xlim=(0, 1))
            for axis in (axes.xaxis, axes.yaxis):
                axis.set_major_formatter(PercentFormatter(1, decimals=0))
        panels[0].set_ylim(bottom=0)
        figure.supxlabel("Share answered. A dot is where the method's own limits leave it.", size=9)
        figure.supylabel("Error among those, about normal or not", size=9)
        legend = panels[0].get_legend_handles_labels()
        figure.legend(*legend, loc="outside upper center", ncols=len(_COLOURS))
        figure.savefig(path, dpi=90, metadata={"Software": None})
