"""Whether a bundle kept its own targets, and on which files it was wrong."""

from collections.abc import Sequence
from typing import Any

import numpy as np

from edgeuq.bundle.cohort import Cohort
from edgeuq.bundle.spec import Spec
from edgeuq.calibration.outcomes import first_verdicts, outcomes_of
from edgeuq.data.dataset import Recording
from edgeuq.numerics import Flags
from edgeuq_training.evaluation.metrics import mean_by_patient


def target_rows(cohort: Cohort, spec: Spec) -> list[dict[str, Any]]:
    """List each target as the most errors that it allows, beside the share that there were."""
    targets, truth, abnormal = spec.targets, cohort.truth, cohort.abnormal
    accepted, cleared, _, _ = outcomes_of(cohort, spec.sources, max_takes=1)
    present, absent = first_verdicts(cohort, spec.sources)
    certain = present & (cohort.findings >= 1 - targets.set_error)
    wrong, negative = np.where(truth, absent, certain).any(axis=1), spec.task.negative
    rows: list[tuple[str, float, Any, Flags | None]] = [
        (
            f"Accepted, but wrong about {negative} or not",
            targets.error,
            cleared == abnormal,
            accepted,
        ),
        (f"Has a finding, but was called {negative}", targets.missed, cleared, abnormal),
        ("The prediction set lacks the true class", targets.set_error, wrong, None),
    ]
    for i, name in enumerate(spec.task.findings):
        rows.append(
            (f"Has {name}, but was told it is absent", targets.missed, absent[:, i], truth[:, i])
        )
        if targets.precision:
            rows.append(
                (
                    f"Was given {name}, but lacks it",
                    1 - targets.precision,
                    ~truth[:, i],
                    present[:, i],
                )
            )
    return [
        {"name": name, "most": round(most, 4), "share": share, "held": share["value"] <= most}
        for name, most, flags, among in rows
        if (share := mean_by_patient(flags, cohort.patients, among))
    ]


def verdict_figures(cohort: Cohort, spec: Spec) -> dict[str, Any]:
    """Score each finding: how often it gets a verdict, and how often that is wrong."""
    present, absent = first_verdicts(cohort, spec.sources)
    given, wrong, patients = (
        present | absent,
        np.where(cohort.truth, absent, present),
        cohort.patients,
    )
    return {
        name: {
            "given": mean_by_patient(given[:, i], patients),
            "wrong": mean_by_patient(wrong[:, i], patients, given[:, i]),
            "missed": mean_by_patient(absent[:, i], patients, cohort.truth[:, i]),
        }
        for i, name in enumerate(spec.task.findings)
    }


def wrong_files(recordings: Sequence[Recording], cohort: Cohort, spec: Spec) -> list[list[str]]:
    """List each file with a wrong verdict, with its label and what was said. Misses come first."""
    present, absent = first_verdicts(cohort, spec.sources)
    return [
        [str(recordings[row].path), spec.task.class_of(recordings[row].labels), said]
        for verdict, flags in (
            ("absent", absent & cohort.truth),
            ("present", present & ~cohort.truth),
        )
        for row, column in zip(*flags.nonzero(), strict=True)
        for said in [f"{spec.task.findings[column]} {verdict}"]
    ]
