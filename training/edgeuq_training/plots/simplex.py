"""A Dirichlet's density on the triangle of three outcomes."""

import math
from collections.abc import Sequence

import numpy as np
from matplotlib.axes import Axes

from edgeuq.bundle.task import Task
from edgeuq.numerics import Floats

_STEPS = 150
_CORNERS = np.array([[0.5, 3**0.5 / 2], [0.0, 0.0], [1.0, 0.0]])


def log_density(points: Floats, alpha: Floats) -> Floats:
    """Give the log density at (points, classes), of which each row sums to 1."""
    return math.lgamma(alpha.sum()) - sum(map(math.lgamma, alpha)) + np.log(points) @ (alpha - 1)


def three_outcomes(alpha: Floats, finding: int, task: Task) -> tuple[Floats, list[str]]:
    """Merge the classes into the negative one, those with this finding, and any others.

    Summing concentrations gives the exact Dirichlet of the summed classes.
    """
    has, negative = task.membership[:, finding], ~task.membership.any(axis=1)
    rest = [name for name in task.findings if name != task.findings[finding]]
    groups = [negative, has, ~has & ~negative][: 3 if rest else 2]
    names = [task.negative, task.findings[finding], f"{' or '.join(rest)}\nalone"]
    return np.array([alpha[group].sum() for group in groups]), names[: len(groups)]


def draw_density(axes: Axes, alpha: Floats, names: Sequence[str]) -> None:
    """Draw the density of three outcomes on a triangle, or of two on a line. Darker is likelier."""
    steps = (np.arange(_STEPS) + 1 / 3) / _STEPS
    if len(alpha) == 2:
        axes.fill_between(steps, np.exp(log_density(np.stack([1 - steps, steps], 1), alpha)))
        axes.set_xticks([0, 1], names)
        axes.set_yticks([])
        return
    points = np.array([(a, b, 1 - a - b) for a in steps for b in steps if a + b < 1])
    logs = log_density(points, alpha)
    x, y = (points @ _CORNERS).T
    axes.tricontourf(x, y, np.exp(logs - logs.max()), np.linspace(0, 1.001, 21), cmap="Blues")
    axes.fill(*_CORNERS.T, fill=False, linewidth=0.8)
    axes.plot(*(alpha / alpha.sum()) @ _CORNERS, "+", color="black")
    for (x, y), name in zip(_CORNERS, names, strict=True):
        axes.text(x, y + (0.03 if y else -0.03), name, ha="center", va="bottom" if y else "top")
    axes.set(aspect="equal", xlim=(-0.2, 1.2), ylim=(-0.25, 1.0))
    axes.set_axis_off()
