"""The breathing rate, against annotated breaths."""

from collections.abc import Mapping
from typing import Any

import numpy as np

from edgeuq.bundle.store import Bundle
from edgeuq.calibration.labelled import Labelled
from edgeuq.data.dataset import Recording
from edgeuq_training.evaluation.metrics import mean_by_patient

_LEAST_BREATHS = 4
_UNEVEN = 1.6  # A gap this many times the shortest may hold a breath that nobody marked.
_DOUBLED = 1.6


def annotated_rate(recording: Recording) -> float | None:
    """Return the rate of a recording's timed breaths, if they are enough and evenly spaced."""
    gaps_s = np.diff(sorted({event.start_s for event in recording.events}))
    even = len(gaps_s) >= _LEAST_BREATHS - 1 and gaps_s.max() < _UNEVEN * gaps_s.min()
    return float(60 / gaps_s.mean()) if even else None


def is_right(given: float, true: float) -> bool:
    return abs(given - true) <= max(2, true / 10)


def breathing_figures(sets: Mapping[str, Labelled], bundle: Bundle) -> dict[str, Any]:
    figures = {}
    for name, data in sets.items():
        timed = [(r, file, true) for r, file in data if (true := annotated_rate(r))]
        rates = [(file.take(bundle).breaths_per_minute or 0, true) for _, file, true in timed]
        if rates:
            (said, truth), patients = np.array(rates).T, [r.patient for r, *_ in timed]
            figures[name] = {
                "recordings": len(rates),
                "given": mean_by_patient(said > 0, patients),
                "right": mean_by_patient(
                    np.array([is_right(*pair) for pair in rates]), patients, said > 0
                ),
                "doubled": mean_by_patient(said > _DOUBLED * truth, patients, said > 0),
            }
    return figures
