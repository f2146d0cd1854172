"""ICBHI's stethoscopes, before and after `adapt`."""

from contextlib import suppress
from pathlib import Path
from typing import Any

import numpy as np

from edgeuq.bundle.store import Bundle
from edgeuq.calibration.labelled import Labelled, read_windows
from edgeuq.calibration.outcomes import cohort_of, outcomes_of
from edgeuq.calibration.unlabelled import adapt
from edgeuq.data.dataset import patient_draw
from edgeuq.errors import DataError
from edgeuq.screening.screener import Screener
from edgeuq_training.datasets.icbhi import annotated_sound, official_part
from edgeuq_training.evaluation.metrics import auroc_by_patient, mean_by_patient
from edgeuq_training.evaluation.targets import verdict_figures
from edgeuq_training.progress import progress

_ADAPT_FILES = 20


def read_icbhi_part(screener: Screener, root: Path, split: str) -> Labelled:
    backend, framing = screener.backend, screener.spec.framing
    return [
        (recording, read_windows(backend, framing, *annotated_sound(recording)))
        for recording in progress(official_part(root, split) if root.exists() else [], "icbhi")
    ]


def other_device_figures(screener: Screener, data: Labelled, root: Path) -> dict[str, Any] | None:
    """Score `data`, and its Meditron's recordings after adapting on the training patients'."""
    if not data:
        return None
    meditron = [row for row in data if row[0].device == "Meditron"]
    figures = {
        "before": _figures(data, screener.bundle),
        "meditron": _figures(meditron, screener.bundle),
    }
    if data[0][0].split == "test":
        fitting = [
            row for row in read_icbhi_part(screener, root, "train") if row[0].device == "Meditron"
        ]
        fitting.sort(key=lambda row: patient_draw(row[0].id, 0))
        for case, healthy in (("after", False), ("healthy", True)):
            files = [(r.id, file) for r, file in fitting if not (healthy and r.labels)]
            with suppress(DataError):
                adapted = adapt(screener.bundle, dict(files[:_ADAPT_FILES]), "Meditron", healthy)
                figures[case] = _figures(meditron, adapted.bundle)
    return figures


def _figures(data: Labelled, bundle: Bundle) -> dict[str, Any] | None:
    rows = [(r, take) for r, file in data if (take := file.take(bundle)).measures]
    if not rows:
        return None
    recordings, takes = zip(*rows, strict=True)
    cohort = cohort_of(recordings, takes, bundle.spec)
    cleared, patients = outcomes_of(cohort, bundle.spec.sources, 1).cleared, cohort.patients
    wheeze = verdict_figures(cohort, bundle.spec).get("wheeze", {})
    return {
        "recordings": len(rows),
        "patients": len(set(patients)),
        "auroc": auroc_by_patient(cohort.abnormal, cohort.chance_abnormal, patients),
        "unfamiliar": mean_by_patient(np.array([t.fault == "unfamiliar" for t in takes]), patients),
        "any_fault": mean_by_patient(~cohort.usable, patients),
        "called_normal": mean_by_patient(cleared, patients, cohort.abnormal),
        "on_wheeze": wheeze.get("given"),
        "wrong": wheeze.get("wrong"),
    }
