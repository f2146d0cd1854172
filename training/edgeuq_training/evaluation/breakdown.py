"""The results taken apart: by confidence, class and subgroup."""

from collections.abc import Sequence
from typing import Any

import numpy as np

from edgeuq.bundle.cohort import Cohort
from edgeuq.bundle.spec import Spec
from edgeuq.bundle.task import Task
from edgeuq.calibration.outcomes import outcomes_of
from edgeuq.data.dataset import Recording
from edgeuq.numerics import Flags, Floats
from edgeuq_training.evaluation import metrics
from edgeuq_training.evaluation.challenge import likeliest_classes
from edgeuq_training.evaluation.study.subgroups import subgroups

_COVERAGES = np.arange(1, 51) / 50


def reliability_diagrams(cohort: Cohort, task: Task) -> dict[str, Any]:
    """Bin the confidence for normal or not, and for each finding's presence."""
    either = {f"{task.negative} or not": (cohort.abnormal, cohort.chance_abnormal)}
    questions = either if len(task.findings) > 1 else {}
    for column, name in enumerate(task.findings):
        questions[f"{name} or not"] = (cohort.truth[:, column], cohort.findings[:, column])
    return {name: _diagram(*question) for name, question in questions.items()}


def _diagram(truth: Flags, chances: Floats) -> dict[str, Any]:
    bins = metrics.reliability(*metrics.yes_or_no(truth, chances))
    return {
        "right": bins.right.tolist(),
        "wrong": bins.wrong.tolist(),
        "confidence": (bins.confidence_sums / (bins.right + bins.wrong).clip(1)).round(4).tolist(),
        "ece": round(bins.expected_error, 4),
    }


def risk_coverage(cohort: Cohort) -> dict[str, list[float]]:
    risks = metrics.risk_curve(*metrics.yes_or_no(cohort.abnormal, cohort.chance_abnormal))
    kept = np.ceil(_COVERAGES * len(risks)).astype(int).clip(1, len(risks))
    return {"coverage": _COVERAGES.tolist(), "risk": risks[kept - 1].round(4).tolist()}


def confusion(cohort: Cohort, task: Task) -> dict[str, dict[str, int]]:
    """Count each likeliest class for each true class."""
    given, truth = likeliest_classes(cohort, task), task.class_indices(cohort.truth)
    return {
        name: {
            other: int((given[truth == row] == column).sum())
            for column, other in enumerate(task.classes)
        }
        for row, name in enumerate(task.classes)
    }


def groups(
    recordings: Sequence[Recording], cohort: Cohort, spec: Spec, by: Sequence[str] = ()
) -> dict[str, Any]:
    """Score each true class, and the `subgroups` of the usual columns and of `by`."""
    classes = [spec.task.class_of(recording.labels) for recording in recordings]
    kinds = {"class": (classes, [name for name in spec.task.classes if name in classes])}
    return {
        kind: {name: _group(np.array(own) == name, cohort, spec) for name in order}
        for kind, (own, order) in (kinds | subgroups(recordings, by)).items()
    }


def _group(rows: Flags, cohort: Cohort, spec: Spec) -> dict[str, Any]:
    accepted, cleared, _, _ = outcomes_of(cohort, spec.sources, max_takes=1)
    truth, chance, patients = cohort.abnormal, cohort.chance_abnormal, cohort.patients
    return {
        "recordings": int(rows.sum()),
        "abnormal": int(truth[rows].sum()),
        "patients": len(set(patients[rows])),
        "auroc": metrics.auroc_by_patient(truth[rows], chance[rows], patients[rows]),
        "sensitivity": metrics.mean_by_patient(chance >= 0.5, patients, rows & truth),
        "specificity": metrics.mean_by_patient(chance < 0.5, patients, rows & ~truth),
        "accepted": metrics.mean_by_patient(accepted, patients, rows),
        "error_among_accepted": metrics.mean_by_patient(
            cleared == truth, patients, rows & accepted
        ),
    }
