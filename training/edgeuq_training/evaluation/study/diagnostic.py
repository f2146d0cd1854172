"""What a study of diagnostic accuracy reports: a ROC curve, and predictive values."""

import math
from collections.abc import Sequence
from typing import Any

import numpy as np

from edgeuq.bundle.cohort import Cohort
from edgeuq.bundle.spec import Spec
from edgeuq.calibration.outcomes import outcomes_of
from edgeuq.numerics import Flags, Floats, Indices
from edgeuq_training.evaluation.metrics import Estimate, by_patient, share, unseen_rate

_MOST_POINTS = 200


def roc_curve(truth: Flags, chances: Floats) -> dict[str, list[float]] | None:
    """Give the curve's corners, from calling nothing positive to calling everything so.

    None where one of the two classes is absent.
    """
    if truth.all() or not truth.any():
        return None
    limits = np.unique(chances)[::-1]
    limits = limits[np.unique(np.linspace(0, len(limits) - 1, _MOST_POINTS).round().astype(int))]
    called = chances >= np.append(np.inf, limits)[:, None]
    return {
        "false_positive_rate": called[:, ~truth].mean(axis=1).round(4).tolist(),
        "sensitivity": called[:, truth].mean(axis=1).round(4).tolist(),
    }


def predictive_values(
    cohort: Cohort, spec: Spec, prevalences: Sequence[float]
) -> list[dict[str, Any]]:
    """Say how often each kind of answer is right, at each prevalence and then at the cohort's own.

    Each class is reweighted to the prevalence, which is Bayes's rule with refusals allowed for.
    """
    truth, patients = cohort.abnormal, cohort.patients
    accepted, cleared, _, _ = outcomes_of(cohort, spec.sources, max_takes=1)
    leaning = cohort.chance_abnormal >= 0.5

    def right_among(said: Flags, positive: bool, prevalence: float) -> Estimate | None:
        def of(rows: Indices) -> float:
            ill, well = _weighted(said[rows], truth[rows], prevalence)
            return (ill if positive else well) / (ill + well) if ill + well else math.nan

        estimate, others = by_patient(of, patients), truth != positive
        if estimate and not said[others].any():
            # No resample holds a wrong answer, so the limit on their rate bounds the value.
            right = _weighted(said, truth, prevalence)[0 if positive else 1]
            wrong = (1 - prevalence if positive else prevalence) * unseen_rate(patients[others])
            estimate["low"] = round(right / (right + wrong), 4)
        return estimate

    def row(prevalence: float) -> dict[str, Any]:
        return {
            "prevalence": round(prevalence, 4),
            "answered": by_patient(
                lambda rows: sum(_weighted(accepted[rows], truth[rows], prevalence)), patients
            ),
            "ppv": right_among(accepted & ~cleared, True, prevalence),
            "npv": right_among(accepted & cleared, False, prevalence),
            "ppv_at_half": right_among(leaning, True, prevalence),
            "npv_at_half": right_among(~leaning, False, prevalence),
        }

    if truth.all() or not truth.any():
        return []
    return [row(prevalence) for prevalence in (*prevalences, float(truth.mean()))]


def _weighted(said: Flags, truth: Flags, prevalence: float) -> tuple[float, float]:
    """Give the shares of everyone at that prevalence who get this answer with and without a
    finding.
    """
    return prevalence * share(said[truth]), (1 - prevalence) * share(said[~truth])
