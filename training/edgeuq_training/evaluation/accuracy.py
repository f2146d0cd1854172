"""How right the probabilities and the decisions are, on labelled chests."""

from collections import Counter
from collections.abc import Sequence
from typing import Any

import numpy as np

from edgeuq import Result
from edgeuq.bundle.cohort import Cohort
from edgeuq.bundle.spec import Spec
from edgeuq.calibration.certify import auroc
from edgeuq.calibration.outcomes import outcomes_of
from edgeuq.data.dataset import Recording
from edgeuq.numerics import Indices
from edgeuq.screening.rules import MAX_TAKES
from edgeuq_training.evaluation import metrics
from edgeuq_training.evaluation.metrics import (
    Estimate,
    auroc_by_patient,
    by_patient,
    mean_by_patient,
)

Figures = dict[str, Estimate | None]


def probability_figures(cohort: Cohort) -> Figures:
    """Score normal or not, over all recordings, refused ones included."""
    truth, chance, patients = cohort.abnormal, cohort.chance_abnormal, cohort.patients
    leaning = chance >= 0.5

    def bins(rows: Indices) -> metrics.Reliability:
        return metrics.reliability(*metrics.yes_or_no(truth[rows], chance[rows]))

    log_loss = -np.log(np.where(truth, chance, 1 - chance).clip(min=1e-15))
    return {
        "auroc": auroc_by_patient(truth, chance, patients),
        "sensitivity": mean_by_patient(leaning, patients, truth),
        "specificity": mean_by_patient(~leaning, patients, ~truth),
        "brier": by_patient(lambda i: metrics.brier(truth[i], chance[i]), patients),
        "log_loss": mean_by_patient(log_loss, patients),
        "ece": by_patient(lambda i: bins(i).expected_error, patients),
        "mce": by_patient(lambda i: bins(i).maximum_error, patients),
        "risk_area": by_patient(lambda i: metrics.risk_area(truth[i], chance[i]), patients),
    }


def auroc_lost(before: Cohort, after: Cohort) -> Estimate | None:
    truth, old, new = after.abnormal, before.chance_abnormal, after.chance_abnormal
    return by_patient(lambda i: auroc(truth[i], old[i]) - auroc(truth[i], new[i]), after.patients)


def finding_aurocs(cohort: Cohort, spec: Spec) -> Figures:
    return {
        name: auroc_by_patient(cohort.truth[:, i], cohort.findings[:, i], cohort.patients)
        for i, name in enumerate(spec.task.findings)
    }


def decision_figures(cohort: Cohort, spec: Spec) -> Figures:
    accepted, cleared, _, _ = outcomes_of(cohort, spec.sources, max_takes=1)
    abnormal, patients = cohort.abnormal, cohort.patients
    return {
        "accepted": mean_by_patient(accepted, patients),
        "accepted_of_normal": mean_by_patient(accepted, patients, ~abnormal),
        "accepted_of_abnormal": mean_by_patient(accepted, patients, abnormal),
        "error_among_accepted": mean_by_patient(cleared == abnormal, patients, accepted),
        "abnormal_accepted_as_normal": mean_by_patient(cleared, patients, abnormal),
    }


def retake_figures(cohort: Cohort, spec: Spec) -> dict[str, dict[str, Any]]:
    """Score the whole policy, by true class, on recordings with two stand-ins for retakes."""
    accepted, cleared, takes, _ = outcomes_of(cohort, spec.sources, MAX_TAKES)
    at_once = outcomes_of(cohort, spec.sources, max_takes=1).accepted
    whole, patients = cohort.series.min(axis=1) >= 0, cohort.patients
    truth = spec.task.class_indices(cohort.truth)
    groups = {name: whole & (truth == index) for index, name in enumerate(spec.task.classes)}
    return {
        name: {
            "series": int(rows.sum()),
            "patients": len(set(patients[rows])),
            "accepted_at_once": mean_by_patient(at_once, patients, rows),
            "takes": mean_by_patient(takes, patients, rows),
            "referred": mean_by_patient(~accepted, patients, rows),
            "error_among_accepted": mean_by_patient(
                cleared == cohort.abnormal, patients, rows & accepted
            ),
        }
        for name, rows in (groups | {"all": whole}).items()
    }


def outcomes(
    recordings: Sequence[Recording], results: Sequence[Result], spec: Spec
) -> dict[str, dict[str, int]]:
    answers: dict[str, list[str]] = {name: [] for name in spec.task.classes}
    for recording, result in zip(recordings, results, strict=True):
        answers[spec.task.class_of(recording.labels)].append(str(result.label or result.reason))
    return {name: dict(Counter(sorted(given))) for name, given in answers.items()}


def set_figures(
    recordings: Sequence[Recording], results: Sequence[Result], spec: Spec
) -> dict[str, Figures]:
    """Give, for each true class, how often the prediction set holds it and the set's mean size."""
    truth = np.array([spec.task.class_of(recording.labels) for recording in recordings])
    sets = [result.prediction_set or () for result in results]
    held = np.array([name in found for name, found in zip(truth, sets, strict=True)])
    sizes, patients = np.array(list(map(len, sets))), [r.patient for r in recordings]
    return {
        name: {
            "coverage": mean_by_patient(held, patients, truth == name),
            "size": mean_by_patient(sizes, patients, truth == name),
        }
        for name in spec.task.classes
    }
