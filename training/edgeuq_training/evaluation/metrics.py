"""Metrics that scikit-learn lacks, and intervals by patient."""

from collections.abc import Callable
from typing import TypedDict

import numpy as np
from numpy.typing import ArrayLike

from edgeuq.backend import Floats
from edgeuq.certification import auroc, resample_patients
from edgeuq.cohort import Indices
from edgeuq.policy import Flags

_RESAMPLES = 1000
_BINS = 10


class Estimate(TypedDict):
    value: float
    low: float
    high: float


def calibration_error(truth: Flags, probabilities: Floats) -> float:
    """ECE of a yes-or-no answer: accuracy against confidence, in ten equal-width bins."""
    confidence = np.maximum(probabilities, 1 - probabilities)
    right = (probabilities >= 0.5) == truth
    bins = np.minimum((confidence * _BINS).astype(int), _BINS - 1)
    return float(np.abs(np.bincount(bins, weights=right - confidence)).sum() / len(truth))


def by_patient(statistic: Callable[[Indices], float], patients: ArrayLike) -> Estimate | None:
    """A statistic of some rows, with a 95% interval from resampling whole patients.

    None where the statistic is undefined, such as an error rate when nothing was accepted.
    """
    if not np.size(patients) or np.isnan(value := statistic(np.arange(np.size(patients)))):
        return None
    values = [statistic(rows) for rows in resample_patients(patients, _RESAMPLES)]
    low, high = np.nanpercentile(values, [2.5, 97.5]).round(4).tolist()
    return {"value": round(float(value), 4), "low": low, "high": high}


def auroc_by_patient(truth: Flags, scores: Floats, patients: ArrayLike) -> Estimate | None:
    return by_patient(lambda rows: auroc(truth[rows], scores[rows]), patients)


def mean_by_patient(
    values: np.ndarray, patients: ArrayLike, among: Flags | None = None
) -> Estimate | None:
    if among is not None:
        values, patients = values[among], np.asarray(patients)[among]
    return by_patient(lambda rows: values[rows].mean(), patients)
