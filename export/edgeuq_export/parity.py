"""Does a graph compute what its network does?

Labels can all agree while distances are far off, so the check is on the numbers themselves.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

import numpy as np

from edgeuq.audio.read import Samples
from edgeuq.inference.backend import Backend
from edgeuq_export.errors import ExportError


@dataclass(frozen=True)
class Limits:
    """On a window's relative error: the length of the difference over that of torch's output."""

    mean: float
    worst: float


FLOAT_LIMITS = dict.fromkeys(("alpha", "distances", "features"), Limits(mean=0.001, worst=0.01))
INT8_LIMITS = {
    # A head that gives tens of units of evidence moves by one or so, which near 1 is most of alpha.
    "alpha": Limits(mean=0.1, worst=1.0),
    "distances": Limits(mean=0.05, worst=0.35),
    "features": Limits(mean=0.05, worst=0.35),
}


def check_parity(
    name: str,
    backend: Backend,
    windows: Sequence[Samples],
    expected: Sequence[Mapping[str, np.ndarray]],
    limits: Mapping[str, Limits],
) -> dict[str, dict[str, float]]:
    """Give the errors by output, or raise ExportError if one is over its limit."""
    errors: dict[str, list[float]] = {output: [] for output in limits}
    runner = backend.runner()
    for window, reference in zip(windows, expected, strict=True):
        actual = runner.run(window)
        for output, found in errors.items():
            difference = np.linalg.norm(getattr(actual, output) - reference[output])
            found.append(float(difference / np.linalg.norm(reference[output])))
    report = {
        output: {"mean": float(np.mean(found)), "worst": float(np.max(found))}
        for output, found in errors.items()
    }
    failures = [
        f"{output} is off by {error['mean']:.1%} on average and {error['worst']:.1%} at worst "
        f"(limits {limit.mean:.1%} and {limit.worst:.1%})"
        for (output, limit), error in zip(limits.items(), report.values(), strict=True)
        if not (error["mean"] <= limit.mean and error["worst"] <= limit.worst)
    ]
    if failures:
        raise ExportError(
            f"{name} does not match torch: {'; '.join(failures)}. No bundle was written."
        )
    return report
