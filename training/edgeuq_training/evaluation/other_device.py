"""ICBHI's stethoscopes, before and after `adapt`."""

from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path
from typing import Any

import numpy as np

from edgeuq.bundle.store import Bundle
from edgeuq.calibration.labelled import Labelled, RawRecording, read_windows
from edgeuq.calibration.outcomes import cohort_of
from edgeuq.calibration.unlabelled import adapt
from edgeuq.data.dataset import Recording, patient_draw
from edgeuq.errors import DataError
from edgeuq.screening.screener import Screener
from edgeuq.screening.summary import TakeSummary
from edgeuq_training.datasets.icbhi import annotated_sound, official_part
from edgeuq_training.evaluation.metrics import auroc_by_patient, mean_by_patient
from edgeuq_training.evaluation.robustness import HeardClip
from edgeuq_training.progress import progress

_ADAPT_FILES = 20
_LEAST_OF_A_DEVICE = 30


def other_device_figures(
    screener: Screener, root: Path, split: str, foreign: Mapping[str, Sequence[HeardClip]]
) -> dict[str, Any] | None:
    if not root.exists():
        return None
    backend, framing = screener.backend, screener.spec.framing
    data = [
        (recording, read_windows(backend, framing, *annotated_sound(recording)))
        for recording in progress(official_part(root, split), "icbhi")
    ]
    clips = [clip.readings for clips in foreign.values() for clip in clips if clip.readings]

    after: list[tuple[Recording, TakeSummary]] = []
    accepted_after, clips_accepted, refused_adaptations = [], [], 0
    for fitting, measuring in _halves(data):
        try:
            adapted = adapt(screener.bundle, {r.id: readings for r, readings in fitting}, "").bundle
        except DataError:
            refused_adaptations += 1
            continue
        judge = Screener(adapted)
        for recording, readings in measuring:
            after.append((recording, readings.take(adapted)))
            accepted_after.append(judge.decide(after[-1][1]))
        clips_accepted += [judge.decide(clip.take(adapted)).decision == "accept" for clip in clips]

    accepted = np.array([result.decision == "accept" for result in accepted_after], bool)
    cleared = np.array(
        [result.label == screener.spec.task.negative for result in accepted_after], bool
    )
    abnormal = np.array([bool(recording.labels) for recording, _ in after], bool)
    return {
        "before": _figures(
            [(r, readings.take(screener.bundle)) for r, readings in data], screener.bundle
        ),
        "after": _figures(after, screener.bundle),
        "refused_adaptations": refused_adaptations,
        "accepted_after": int(accepted.sum()),
        "wrong_after": int((accepted & (cleared == abnormal)).sum()),
        "missed_after": int((cleared & abnormal).sum()),
        "foreign_trials": len(clips_accepted),
        "foreign_accepted": sum(clips_accepted),
    }


def _halves(data: Labelled) -> Iterator[tuple[Labelled, Labelled]]:
    """Give each device's recordings to adapt on, and its other patients', both ways round."""
    for device in sorted({recording.device for recording, _ in data}):
        rows = [row for row in data if row[0].device == device]
        if len(rows) < _LEAST_OF_A_DEVICE:
            continue
        halves: tuple[list[tuple[Recording, RawRecording]], ...] = ([], [])
        for patient in sorted({recording.patient for recording, _ in rows}):
            min(halves, key=len).extend(row for row in rows if row[0].patient == patient)
        for fitting, measuring in (halves, halves[::-1]):
            yield (
                sorted(fitting, key=lambda row: patient_draw(row[0].id, 0))[:_ADAPT_FILES],
                measuring,
            )


def _figures(
    rows: Sequence[tuple[Recording, TakeSummary]], bundle: Bundle
) -> dict[str, Any] | None:
    rows = [(recording, take) for recording, take in rows if take.measures]
    if not rows:
        return None
    recordings, takes = zip(*rows, strict=True)
    cohort = cohort_of(recordings, takes, bundle.spec, independent=False)
    unfamiliar = np.array([take.fault == "unfamiliar" for take in takes])
    return {
        "recordings": len(rows),
        "patients": len(set(cohort.patients)),
        "auroc": auroc_by_patient(cohort.abnormal, cohort.chance_abnormal, cohort.patients),
        "unfamiliar": mean_by_patient(unfamiliar, cohort.patients),
        "any_fault": mean_by_patient(~cohort.usable, cohort.patients),
    }
