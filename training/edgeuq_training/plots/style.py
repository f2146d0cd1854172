"""The look that all pictures share. No setting of matplotlib's is changed for good."""

import warnings
from collections.abc import Iterator
from contextlib import contextmanager

import matplotlib
from matplotlib.figure import Figure

# From Okabe and Ito's palette, which colour-blind readers can tell apart.
BLUE, RED, GREEN, ORANGE, PINK = "#0072b2", "#d55e00", "#009e73", "#e69f00", "#cc79a7"
GREY = "#6b7280"


@contextmanager
def new_figure(width_inches: float, height_inches: float) -> Iterator[Figure]:
    """Make a figure, which must be drawn and saved inside the block."""
    style = {
        "axes.spines.right": False,
        "axes.spines.top": False,
        "axes.titlesize": 10,
        "font.size": 9,
        "legend.frameon": False,
        "svg.fonttype": "none",
        "svg.hashsalt": "edgeuq",
        "text.parse_math": False,  # a name may hold dollar signs
        "text.usetex": False,
    }
    with matplotlib.rc_context(style), warnings.catch_warnings():  # type: ignore[arg-type]
        warnings.filterwarnings("ignore", "Glyph .* missing from font")
        yield Figure((width_inches, height_inches), layout="constrained")
