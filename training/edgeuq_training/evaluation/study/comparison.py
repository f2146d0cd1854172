"""One model against another, on the same patients."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

import numpy as np

from edgeuq.bundle.cohort import Cohort
from edgeuq.bundle.spec import Spec
from edgeuq.bundle.store import Bundle
from edgeuq.calibration.labelled import read_recording
from edgeuq.calibration.outcomes import cohort_of
from edgeuq.data.dataset import Recording
from edgeuq.data.overlap import find_overlap
from edgeuq.screening.screener import Screener
from edgeuq.screening.summary import TakeSummary
from edgeuq_training.evaluation import accuracy, metrics
from edgeuq_training.evaluation.study import diagnostic
from edgeuq_training.progress import progress


def compare(
    spec: Spec,
    heard: Sequence[tuple[Recording, TakeSummary]],
    other: Bundle,
    by_id: bool,
) -> dict[str, Any]:
    """Compare two models on any finding, for those of the `heard` patients whom `other` has not
    met.

    `heard` holds what the model of `spec` made of each recording.
    """
    overlap = find_overlap(other.roster, [recording for recording, _ in heard], by_id)
    backend, rows = Screener(other, "onnx").backend, []
    for recording, own in progress(heard, f"screening with {other.spec.name}"):
        if recording.patient not in overlap.met:
            take = read_recording(backend, other.spec.framing, recording).take(other)
            rows += [(recording, own, take)] if take.measures else []
    figures: dict[str, Any] = {
        "name": other.spec.name,
        "hash": other.hash,
        "same_findings": set(other.spec.task.findings) == set(spec.task.findings),
        "notes": overlap.notes,
        "recordings": len(rows),
        "patients": len({recording.patient for recording, *_ in rows}),
    }
    if not rows:
        return figures
    recordings, own_takes, other_takes = zip(*rows, strict=True)
    ours = _any_finding(recordings, own_takes, spec)
    theirs = _any_finding(recordings, other_takes, other.spec)
    return figures | {
        "this": _figures(ours, spec),
        "other": _figures(theirs, other.spec),
        "auroc_gain": accuracy.auroc_lost(ours, theirs),
        "roc": diagnostic.roc_curve(theirs.abnormal, theirs.chance_abnormal),
    }


def _any_finding(
    recordings: Sequence[Recording], takes: Sequence[TakeSummary], spec: Spec
) -> Cohort:
    """Make a cohort of finding or none.

    A finding that the model has no name for still makes a recording abnormal.
    """
    cohort = cohort_of(recordings, takes, spec)
    return replace(cohort, truth=np.array([[bool(r.labels)] for r in recordings]))


def _figures(cohort: Cohort, spec: Spec) -> accuracy.Figures:
    auroc = metrics.auroc_by_patient(cohort.abnormal, cohort.chance_abnormal, cohort.patients)
    return {"auroc": auroc} | accuracy.decision_figures(cohort, spec)
