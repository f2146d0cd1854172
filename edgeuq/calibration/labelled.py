"""Calibrating a bundle on labelled recordings. Training, `calibrate` and `adapt` all end here."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

import numpy as np

from edgeuq.audio.framing import Framing
from edgeuq.audio.read import Audio, open_any
from edgeuq.audio.windows import Windower
from edgeuq.bundle.cohort import Cohort
from edgeuq.bundle.familiarity import Familiarity
from edgeuq.bundle.spec import Scaling, Spec, Targets
from edgeuq.bundle.store import Bundle
from edgeuq.calibration.certify import validate
from edgeuq.calibration.outcomes import cohort_of
from edgeuq.calibration.platt import fit_scaling
from edgeuq.calibration.thresholds import LEAST_PATIENTS_TO_CERTIFY, SCALING_SHARE, fit_thresholds
from edgeuq.data.dataset import Recording, patient_draw
from edgeuq.errors import DataError
from edgeuq.inference.backend import Backend, GraphOutputs
from edgeuq.numerics import logit
from edgeuq.screening.gates import GatedWindow, RawWindow, WindowRunner
from edgeuq.screening.kinds import gates_for, tally_of
from edgeuq.screening.pooling import segment_scores
from edgeuq.screening.summary import TakeSummary, summarise

LEAST_USABLE = 10


@dataclass(frozen=True)
class RawRecording:
    """A file's windows are kept after the graph, to be gated again under each new setting."""

    windows: Sequence[RawWindow]
    duration_s: float
    familiarity: Familiarity | None = None  # of the graph that ran, if it was not the bundle's

    def sound(self, spec: Spec) -> list[GraphOutputs]:
        """Return the outputs of the windows that are neither silent nor clipped."""
        return [w.outputs for w in self.windows if w.outputs and not w.level_fault(spec)]

    def evidence(self, bundle: Bundle) -> Iterator[GatedWindow]:
        return map(gates_for(bundle.spec, self.familiarity or bundle.familiarity), self.windows)

    def take(self, bundle: Bundle) -> TakeSummary:
        return summarise(
            tally_of(bundle.spec, self.evidence(bundle)), bundle.spec, (0, self.duration_s)
        )


Labelled = Sequence[tuple[Recording, RawRecording]]


def read_windows(
    backend: Backend, framing: Framing, audio: Audio, sample_rate: int | None = None
) -> RawRecording:
    with open_any(audio, sample_rate) as (rate, blocks):
        windower = Windower(framing, rate)
        windows = list(map(WindowRunner(backend, framing).read, windower.windows(blocks)))
    return RawRecording(windows, windower.duration_s)


def read_recording(backend: Backend, framing: Framing, recording: Recording) -> RawRecording:
    if recording.offset_s is None:
        return read_windows(backend, framing, recording.path)
    return read_windows(backend, framing, *recording.read())


def recalibrate(
    bundle: Bundle,
    data: Labelled,
    targets: Targets,
    patients_known: bool,
    least_usable: int = LEAST_USABLE,
) -> Bundle:
    """Refit the scaling and the thresholds. The gates and the graph stay as they are.

    A test is valid only on patients that the scaling has not seen. So where there are enough to
    certify, a third fit the scaling and the rest the thresholds; otherwise all fit both.
    """
    before = _cohort(bundle, data, independent=False)
    if before.usable.sum() < least_usable:
        raise DataError(
            f"only {before.usable.sum()} of the {len(data)} labelled recordings can be judged, and "
            f"calibration takes {least_usable}. `edgeuq screen` says why each is refused; for "
            f"another {bundle.spec.sensor_kind}, use `edgeuq adapt --labels`."
        )
    patients = sorted({r.patient for r, _ in data}, key=lambda patient: patient_draw(patient, 1))
    independent = patients_known and len(patients) >= LEAST_PATIENTS_TO_CERTIFY
    for_scaling = for_thresholds = data
    if independent:
        chosen = set(patients[: int(len(patients) * SCALING_SHARE)])
        for_scaling = [row for row in data if row[0].patient in chosen]
        for_thresholds = [row for row in data if row[0].patient not in chosen]

    calibration = replace(bundle.spec.calibration, segments=_segment_scaling(bundle, for_scaling))
    spec = replace(bundle.spec, calibration=calibration, validated=validate(before))
    cohort = _cohort(replace(bundle, spec=spec), for_thresholds, independent)
    return replace(bundle, spec=fit_thresholds(spec, cohort, targets), cohort=cohort)


def _cohort(bundle: Bundle, data: Labelled, independent: bool) -> Cohort:
    takes = [readings.take(bundle) for _, readings in data]
    return cohort_of([recording for recording, _ in data], takes, bundle.spec, independent)


def _segment_scaling(bundle: Bundle, data: Labelled) -> Scaling:
    spec, scores, labels = bundle.spec, [], []
    size, earlier = spec.segment_windows, spec.calibration.segments
    for recording, readings in data:
        judged = [e.heard for e in readings.evidence(bundle) if e.heard and not e.fault]
        if not judged:
            continue
        labels.append(recording.labels)
        if spec.task.counted:
            scores.append(logit(np.max([heard.frames for heard in judged], axis=(0, 1)))[None])
        else:
            scores.append(segment_scores([heard.scores for heard in judged], size))
    fits = [
        fit_scaling(
            [segments[:, column] for segments in scores],
            np.array([name in found for found in labels], bool),
            (earlier.slopes[column], earlier.intercepts[column]),
        )
        for column, name in enumerate(spec.task.findings)
    ]
    return Scaling(*zip(*fits, strict=True))
