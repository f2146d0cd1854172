"""Metrics that scikit-learn lacks, and intervals by patient."""

import math
from collections.abc import Callable
from typing import NamedTuple, TypedDict

import numpy as np
from numpy.typing import ArrayLike

from edgeuq.calibration.certify import auroc, resample_patients
from edgeuq.numerics import Flags, Floats, Indices

_RESAMPLES = 1000
_BINS = 10


class Estimate(TypedDict):
    value: float
    low: float
    high: float


class Reliability(NamedTuple):
    """Reliability is measured in each of ten equal-width bins of confidence."""

    right: Indices
    wrong: Indices
    confidence_sums: Floats

    @property
    def expected_error(self) -> float:
        return float(np.abs(self.right - self.confidence_sums).sum() / self._counts.sum())

    @property
    def maximum_error(self) -> float:
        return float((np.abs(self.right - self.confidence_sums) / self._counts.clip(min=1)).max())

    @property
    def _counts(self) -> Indices:
        return self.right + self.wrong


def reliability(right: Flags, confidence: Floats) -> Reliability:
    bins = np.clip((confidence * _BINS).astype(int), 0, _BINS - 1)
    hits, misses = (np.bincount(bins[rows], minlength=_BINS) for rows in (right, ~right))
    return Reliability(hits, misses, np.bincount(bins, confidence, _BINS).astype(float))


def yes_or_no(truth: Flags, chances: Floats) -> tuple[Flags, Floats]:
    """Tell whether the likelier answer is right, and its probability."""
    return (chances >= 0.5) == truth, np.maximum(chances, 1 - chances)


def top_class(labels: Indices, probabilities: Floats) -> tuple[Flags, Floats]:
    return probabilities.argmax(axis=1) == labels, probabilities.max(axis=1)


def calibration_error(truth: Flags, chances: Floats) -> float:
    return reliability(*yes_or_no(truth, chances)).expected_error


def brier(truth: Flags, chances: Floats) -> float:
    return float(np.square(truth - chances).mean())


def risk_curve(right: Flags, confidence: Floats) -> Floats:
    """Give the error among the n most confident answers, for each n. Ties share their error."""
    _, groups, sizes = np.unique(-confidence, return_inverse=True, return_counts=True)
    errors = np.repeat(np.bincount(groups, ~right) / sizes, sizes)
    return errors.cumsum() / np.arange(1, len(right) + 1)


def risk_area(truth: Flags, chances: Floats) -> float:
    return float(risk_curve(*yes_or_no(truth, chances)).mean())


def share(flags: Flags) -> float:
    return float(flags.mean()) if len(flags) else math.nan


def sprsound_score(sensitivity: float, specificity: float) -> float:
    """Give the mean of their arithmetic and harmonic means."""
    total = sensitivity + specificity
    return total / 4 + (sensitivity * specificity / total if total else 0.0)


def icbhi_score(sensitivity: float, specificity: float) -> float:
    return (sensitivity + specificity) / 2


def by_patient(statistic: Callable[[Indices], float], patients: ArrayLike) -> Estimate | None:
    """Estimate a statistic of some rows, with a 95% interval from resampling whole patients.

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
    """Give a mean by patient.

    Resampling gives a share of 0 or 1 no width, so that gets an exact interval instead.
    """
    if among is not None:
        values, patients = values[among], np.asarray(patients)[among]
    estimate = by_patient(lambda rows: values[rows].mean(), patients)
    if estimate and values.dtype == bool and values.all():
        estimate["low"] = round(1 - unseen_rate(patients), 4)
    elif estimate and values.dtype == bool and not values.any():
        estimate["high"] = round(unseen_rate(patients), 4)
    return estimate


def unseen_rate(patients: ArrayLike) -> float:
    """Give Clopper and Pearson's upper limit on the rate of what none of these patients had."""
    return float(1 - 0.025 ** (1 / len(np.unique(patients))))
