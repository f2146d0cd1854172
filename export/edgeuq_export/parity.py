"""Does a graph compute what its network does?

Labels can all agree while distances are far off, so the check is on the numbers themselves.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

import numpy as np

from edgeuq.audio import Samples
from edgeuq.backend import Backend
from edgeuq_export.graph import ExportError

_CHECKED = ("alpha", "distances", "features")


@dataclass(frozen=True)
class Limits:
    """On a window's relative error: the length of the difference over that of torch's output."""

    mean: float
    worst: float


FLOAT_LIMITS = Limits(mean=0.001, worst=0.01)
# Where alpha is near 1, under one unit of evidence is already a third of it.
INT8_LIMITS = Limits(mean=0.05, worst=0.6)


def check_parity(
    name: str,
    backend: Backend,
    windows: Sequence[Samples],
    expected: Sequence[Mapping[str, np.ndarray]],
    limits: Limits,
) -> dict[str, dict[str, float]]:
    """Give the errors by output, or raise ExportError if one is over its limit."""
    errors: dict[str, list[float]] = {output: [] for output in _CHECKED}
    follower = backend.follower()
    for window, reference in zip(windows, expected, strict=True):
        actual = follower.run(window)
        for output, found in errors.items():
            difference = np.linalg.norm(getattr(actual, output) - reference[output])
            found.append(float(difference / np.linalg.norm(reference[output])))
    report = {
        output: {"mean": float(np.mean(found)), "worst": float(np.max(found))}
        for output, found in errors.items()
    }
    failures = [
        f"{output} is off by {error['mean']:.1%} on average and {error['worst']:.1%} at worst"
        for output, error in report.items()
        if not (error["mean"] <= limits.mean and error["worst"] <= limits.worst)
    ]
    if failures:
        raise ExportError(
            f"{name} does not match torch: {'; '.join(failures)} "
            f"(limits {limits.mean:.1%} and {limits.worst:.1%}). No bundle was written."
        )
    return report
