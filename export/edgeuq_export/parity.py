"""Does a graph compute what its network does?

Labels can all agree while distances are far off, so the check is on the numbers themselves.
"""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
import torch

from edgeuq.audio import Samples
from edgeuq.backend import GraphOutputs, OnnxBackend
from edgeuq_export.onnx_graph import ExportError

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
    network: torch.nn.Module, graph: bytes, windows: Sequence[Samples], limits: Limits
) -> dict[str, dict[str, float]]:
    """Give the errors by output, or raise ExportError if one is over its limit."""
    backend = OnnxBackend(graph)
    errors: dict[str, list[float]] = {name: [] for name in _CHECKED}
    for window in windows:
        with torch.no_grad():
            expected = GraphOutputs(*(t[0].numpy() for t in network(torch.tensor(window[None]))))
        actual = backend.run(window)
        for name, found in errors.items():
            reference = getattr(expected, name)
            difference = np.linalg.norm(getattr(actual, name) - reference)
            found.append(float(difference / np.linalg.norm(reference)))
    report = {
        name: {"mean": float(np.mean(found)), "worst": float(np.max(found))}
        for name, found in errors.items()
    }
    failures = [
        f"{name} is off by {error['mean']:.1%} on average and {error['worst']:.1%} at worst"
        for name, error in report.items()
        if not (error["mean"] <= limits.mean and error["worst"] <= limits.worst)
    ]
    if failures:
        raise ExportError(
            f"the graph does not match torch: {'; '.join(failures)} "
            f"(limits {limits.mean:.1%} and {limits.worst:.1%}). No bundle was written."
        )
    return report
