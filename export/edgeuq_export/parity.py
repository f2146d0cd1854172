"""Checking that a graph computes what its network does.

Labels can all agree while the numbers behind them are far off, so every output is compared. What
becomes a probability is compared as one, after calibration, because that is what decides.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

import numpy as np

from edgeuq.audio.read import Samples
from edgeuq.bundle.spec import Calibration
from edgeuq.inference.backend import Backend, GraphOutputs
from edgeuq.numerics import sigmoid
from edgeuq.screening.gates import scaled
from edgeuq_export.errors import ExportError

_RELATIVE = ("distances", "features")


@dataclass(frozen=True)
class Limits:
    """Limits are the most that an output's error may be, on average over windows and in any one."""

    mean: float
    worst: float


FLOAT_LIMITS = dict.fromkeys(GraphOutputs._fields, Limits(mean=0.001, worst=0.01))
INT8_LIMITS = {
    "alpha": Limits(mean=0.02, worst=0.15),
    "distances": Limits(mean=0.05, worst=0.35),
    # This is the worst of a window's many frames, and a briefly trained model averages 0.03.
    "frames": Limits(mean=0.05, worst=0.2),
    "quality": Limits(mean=0.02, worst=0.15),
    "features": Limits(mean=0.02, worst=0.1),
    "scores": Limits(mean=0.02, worst=0.15),
    "uncertainty": Limits(mean=0.02, worst=0.15),
}


def output_errors(
    actual: GraphOutputs, expected: GraphOutputs, calibration: Calibration
) -> dict[str, float]:
    """Measure how far apart two sets of outputs for one window are.

    For `distances` and `features` the error is relative. For `uncertainty` it is the largest
    difference in nats, and for the rest the largest difference in probability.
    """

    def deciding(outputs: GraphOutputs) -> GraphOutputs:
        return GraphOutputs(
            alpha=outputs.alpha / outputs.alpha.sum(),
            distances=outputs.distances / np.linalg.norm(expected.distances),
            frames=sigmoid(scaled(outputs.frames, calibration.frames)),
            quality=sigmoid(outputs.quality),
            features=outputs.features / np.linalg.norm(expected.features),
            scores=sigmoid(scaled(outputs.scores, calibration.scores)),
            uncertainty=outputs.uncertainty,
        )

    pairs = zip(GraphOutputs._fields, deciding(actual), deciding(expected), strict=True)
    return {
        name: float(np.linalg.norm((a - b).ravel(), 2 if name in _RELATIVE else np.inf))
        for name, a, b in pairs
    }


def check_parity(
    name: str,
    backend: Backend,
    windows: Sequence[Samples],
    expected: Sequence[GraphOutputs],
    limits: Mapping[str, Limits],
    calibration: Calibration,
) -> dict[str, dict[str, float]]:
    """Give each output's mean and worst error, or raise ExportError if one is over its limit."""
    runner = backend.runner()
    errors = [
        output_errors(runner.run(window), reference, calibration)
        for window, reference in zip(windows, expected, strict=True)
    ]
    report = {
        output: {"mean": float(np.mean(found)), "worst": float(np.max(found))}
        for output in GraphOutputs._fields
        for found in [[error[output] for error in errors]]
    }
    failures = [
        f"{output} is off by {error['mean']:.1%} on average and {error['worst']:.1%} at worst "
        f"(limits {limits[output].mean:.1%} and {limits[output].worst:.1%})"
        for output, error in report.items()
        if not (error["mean"] <= limits[output].mean and error["worst"] <= limits[output].worst)
    ]
    if failures:
        raise ExportError(
            f"{name} does not match torch: {'; '.join(failures)}. No bundle was written."
        )
    return report
