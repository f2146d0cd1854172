"""Metrics that scikit-learn lacks, and intervals by patient."""

from collections.abc import Callable, Sequence
from typing import TypedDict

import numpy as np
from numpy.typing import NDArray
from sklearn.metrics import roc_auc_score

from edgeuq.backend import Floats
from edgeuq.calibration import Flags

Rows = NDArray[np.int64]

RESAMPLES = 1000
_BINS = 10


class Estimate(TypedDict):
    value: float
    low: float
    high: float


def auroc(truth: Flags, scores: Floats) -> float:
    """NaN where one class is absent, as it can be in a resample."""
    return float(roc_auc_score(truth, scores)) if 0 < truth.sum() < len(truth) else float("nan")


def share(flags: Flags) -> float:
    return float(flags.mean()) if len(flags) else float("nan")


def calibration_error(truth: Flags, probabilities: Floats) -> float:
    """ECE of a yes-or-no answer: accuracy against confidence, in ten equal-width bins."""
    confidence = np.maximum(probabilities, 1 - probabilities)
    right = (probabilities >= 0.5) == truth
    bins = np.minimum((confidence * _BINS).astype(int), _BINS - 1)
    return float(np.abs(np.bincount(bins, weights=right - confidence)).sum() / len(truth))


def by_patient(statistic: Callable[[Rows], float], patients: Sequence[str]) -> Estimate | None:
    """A statistic of some rows, with a 95% interval from resampling whole patients.

    None where the statistic is undefined, such as an error rate when nothing was accepted.
    """
    value = statistic(np.arange(len(patients)))
    if np.isnan(value):
        return None
    names = np.array(patients)
    groups = [np.flatnonzero(names == name) for name in np.unique(names)]
    draws = np.random.default_rng(0).integers(len(groups), size=(RESAMPLES, len(groups)))
    values = [statistic(np.concatenate([groups[i] for i in draw])) for draw in draws]
    low, high = np.nanpercentile(values, [2.5, 97.5])
    return {"value": round(value, 4), "low": round(float(low), 4), "high": round(float(high), 4)}
