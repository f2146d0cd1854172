"""What labelled patients can show about a bundle: that it works, and that it keeps its targets."""

import math
from collections.abc import Iterator

import numpy as np
from numpy.typing import ArrayLike

from edgeuq.bundle.cohort import Cohort
from edgeuq.bundle.spec import Source, Targets
from edgeuq.calibration.outcomes import outcomes_of
from edgeuq.numerics import Flags, Floats, Indices
from edgeuq.screening.rules import MAX_TAKES

CONFIDENCE = 0.9
_RESAMPLES = 400


def hoeffding_bentkus(losses: Floats, limit: float) -> float:
    """Return a p-value against "the mean loss is above `limit`", for independent losses in [0, 1].

    The bound is from Bates et al., "Distribution-Free, Risk-Controlling Prediction Sets" (2021).
    """
    count = len(losses)
    if not count or (mean := float(losses.mean())) >= limit:
        return 1.0
    divergence = (1 - mean) * math.log((1 - mean) / (1 - limit))
    if mean > 0:
        divergence += mean * math.log(mean / limit)
    binomial = sum(
        math.exp(
            math.log(math.comb(count, k)) + k * math.log(limit) + (count - k) * math.log1p(-limit)
        )
        for k in range(math.ceil(count * mean - 1e-9) + 1)
    )
    return min(math.exp(-count * divergence), math.e * binomial)


def passes_test(cohort: Cohort, source: Source, targets: Targets) -> bool:
    """Test one choice of limits, with the patient as the unit.

    The method is from Angelopoulos et al., "Learn then Test: Calibrating Predictive Algorithms to
    Achieve Risk Control" (2021).

    Both targets must pass, for one take and for a series, so no correction is needed.
    """
    everyone = np.ones(len(cohort.patients), bool)
    for max_takes in (1, MAX_TAKES):
        outcomes = outcomes_of(cohort, [source], max_takes)
        wrong = outcomes.cleared == cohort.abnormal
        # Its mean is at most the target just when the error among the accepted is.
        error = targets.error + outcomes.accepted * (wrong - targets.error)
        p_values = (
            hoeffding_bentkus(cohort.patient_means(error, everyone), targets.error),
            hoeffding_bentkus(
                cohort.patient_means(outcomes.cleared, cohort.abnormal), targets.missed
            ),
        )
        if max(p_values) > 1 - CONFIDENCE:
            return False
    return True


def auroc(truth: Flags, scores: Floats) -> float:
    """Return the area under the ROC curve, or NaN where a class is absent, as in some resamples."""
    negatives, positives = np.sort(scores[~truth]), scores[truth]
    if not (len(negatives) and len(positives)):
        return math.nan
    below = negatives.searchsorted(positives, "left") + negatives.searchsorted(positives, "right")
    return float(below.mean() / 2 / len(negatives))


def resample_patients(patients: ArrayLike, count: int) -> Iterator[Indices]:
    """Draw the rows of `count` seeded bootstrap samples of whole patients."""
    groups = [np.flatnonzero(np.asarray(patients) == patient) for patient in np.unique(patients)]
    for draw in np.random.default_rng(0).integers(len(groups), size=(count, len(groups))):
        yield np.concatenate([groups[i] for i in draw])


def lowest_auroc(truth: Flags, scores: Floats, patients: Indices) -> float:
    """Return the AUROC's one-sided 95% lower bound, by patient. It is 0 where a class is absent."""
    if truth.all() or not truth.any():
        return 0.0
    draws = resample_patients(patients, _RESAMPLES)
    return float(np.nanpercentile([auroc(truth[rows], scores[rows]) for rows in draws], 5))
