"""Calibrating a bundle on labelled recordings. Training, `calibrate` and `adapt` all end here."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, fields, replace

import numpy as np

from edgeuq.audio.framing import Framing
from edgeuq.audio.read import Audio, open_any
from edgeuq.audio.windows import Windower
from edgeuq.bundle.cohort import Cohort
from edgeuq.bundle.familiarity import Familiarity
from edgeuq.bundle.spec import Calibration, Region, Scaling, Source, Spec, Targets, Thresholds
from edgeuq.bundle.store import Bundle
from edgeuq.calibration import sources
from edgeuq.calibration.outcomes import cohort_of
from edgeuq.calibration.platt import fit_scaling
from edgeuq.calibration.pooling import fit_pooling
from edgeuq.calibration.regions import fit_region
from edgeuq.data.dataset import Recording, patient_draw
from edgeuq.errors import DataError
from edgeuq.inference.backend import Backend, GraphOutputs
from edgeuq.numerics import Indices, logit, sigmoid
from edgeuq.screening.gates import GatedWindow, RawWindow, WindowRunner
from edgeuq.screening.kinds import gates_for, tally_of
from edgeuq.screening.summary import TakeSummary, summarise

LEAST_USABLE = 10
SCALING_SHARE = 1 / 3  # of the patients, who fit the probabilities and so cannot certify them
_LOW_QUALITY_SHARE = 0.04  # of a source's good recordings, which are refused as too poor
_ENOUGH = 100  # recordings, to show which of them are poor
# `adapt` moves the other gates, and whether a model is validated must not depend on that.
_OPEN_GATES = Thresholds(poor=1.0, unfamiliarity=1e9)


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
    data: Mapping[str, Labelled],
    targets: Targets,
    patients_known: bool,
    left_out: Labelled = (),
    in_training: bool = False,
    least_usable: int = LEAST_USABLE,
) -> Bundle:
    """Replace the bundle's sources with those of `data`. The gates and the graph stay as they are.

    `left_out` are recordings of sources that training never heard, which set the limits for all
    other sound. The pooling is fitted only `in_training`, since it takes many recordings.

    A test is valid only on patients whom no fit has used. So where there are enough to certify, a
    third fit the probabilities and the rest the limits; otherwise all fit both.
    """
    spec, (main, *_) = bundle.spec, data.values()
    usable = {name: _cohort(bundle, rows).usable.sum() for name, rows in data.items()}
    if (count := next(iter(usable.values()))) < least_usable:
        raise DataError(
            f"only {count} of the {len(main)} labelled recordings can be judged, and calibration "
            f"takes {least_usable}. `edgeuq screen` says why each is refused; for another "
            f"{spec.sensor_kind}, use `edgeuq adapt --labels`."
        )
    data = {name: rows for name, rows in data.items() if usable[name] >= least_usable}
    patients = sorted({r.patient for r, _ in main}, key=lambda patient: patient_draw(patient, 1))
    enough = len(patients) >= sources.LEAST_PATIENTS_TO_CERTIFY and not spec.task.counted
    independent = patients_known and enough and len(data) == 1
    tested = set(patients[int(len(patients) * SCALING_SHARE) :] if independent else ())
    ungated = replace(bundle, spec=replace(spec, thresholds=_OPEN_GATES))
    if in_training:
        calibration = _fit_scores(bundle, [row for row in main if row[0].patient not in tested])
        bundle = replace(bundle, spec=replace(spec, calibration=calibration))

    fitted, cohorts = [], []
    for name, rows in data.items():
        cohort = _cohort(bundle, rows, with_alarms=True)
        testing = np.array([recording.patient in tested for recording, _ in rows])
        offsets = sources.offsets_of(cohort.only(~testing))
        source = replace(
            sources.unfitted(name, spec.task),
            validated=sources.validate(_cohort(ungated, rows)),
            offsets=tuple(offsets.tolist()),
        )
        if spec.on_chest:
            source = _placed(source, rows, bundle)
            cohort = replace(cohort, usable=_cohort(bundle, rows, source.least_quality).usable)
        fitted.append(source)
        cohorts.append(sources.shifted(cohort.only(testing | (not independent)), offsets))
    if spec.on_chest:
        fitted.append(sources.elsewhere_of(spec) or sources.unfitted(sources.ELSEWHERE, spec.task))
        cohorts += [_cohort(bundle, left_out, with_alarms=True)] if left_out else []
    cohort = replace(_joined(cohorts), independent=np.array(independent))
    spec = sources.fit_sources(replace(bundle.spec, sources=tuple(fitted)), cohort, targets)
    return replace(bundle, spec=spec, cohort=cohort)


def region_of(files: Sequence[RawRecording], patients: Sequence[str], spec: Spec) -> Region:
    sounds = [file.sound(spec) for file in files]
    spectra = [np.array([o.features[: spec.spectrum_bands] for o in own]) for own in sounds if own]
    return fit_region(spectra, [p for p, own in zip(patients, sounds, strict=True) if own])


def _placed(source: Source, rows: Labelled, bundle: Bundle) -> Source:
    """Add where the source lies, and how poor its good recordings get."""
    region = region_of([file for _, file in rows], [r.patient for r, _ in rows], bundle.spec)
    qualities = [t.measures.quality for _, file in rows if (t := file.take(bundle)).measures]
    least = np.quantile(qualities, _LOW_QUALITY_SHARE) if len(qualities) >= _ENOUGH else 0
    return replace(source, region=region, least_quality=float(least))


def on_common_scale(bundle: Bundle, least_quality: float = 0.0) -> Bundle:
    """Leave out the sources' offsets and the noise gate, under which nothing is calibrated."""
    source = replace(sources.unfitted("", bundle.spec.task), least_quality=least_quality)
    if bundle.spec.task.counted:  # Its limit says which events are tracked.
        source = replace(source, present=bundle.spec.sources[0].present)
    return replace(bundle, spec=replace(bundle.spec, sources=(source,), noise_margin_db=None))


def _cohort(
    bundle: Bundle, data: Labelled, least_quality: float = 0.0, with_alarms: bool = False
) -> Cohort:
    bundle = on_common_scale(bundle, least_quality)
    spec = bundle.spec
    cohort = cohort_of([r for r, _ in data], [file.take(bundle) for _, file in data], spec)
    if not with_alarms or spec.task.counted:
        return cohort
    alarms = np.zeros_like(cohort.findings)
    for row, (_, file) in zip(alarms, data, strict=True):
        windows = list(file.evidence(bundle))
        for end in (i + 1 for i, window in enumerate(windows) if not window.fault):
            segment = tally_of(spec, windows[:end][-spec.segment_windows :], whole=False)
            if not segment.fault(np.inf, None):
                row[:] = np.maximum(row, sigmoid(segment.judged.logits()))
    return replace(cohort, alarms=alarms)


def _joined(cohorts: Sequence[Cohort]) -> Cohort:
    """Join cohorts, with the rows of each as those of the next source."""
    sites = max(cohort.examinations.shape[1] for cohort in cohorts)
    parts, rows, patients = [], 0, 0

    def moved(places: Indices, width: int) -> Indices:
        places = np.pad(places, ((0, 0), (0, width - places.shape[1])), constant_values=-1)
        return np.where(places < 0, -1, places + rows)

    for index, own in enumerate(cohorts):
        series, examinations = (
            moved(own.series, own.series.shape[1]),
            moved(own.examinations, sites),
        )
        own = replace(
            own, series=series, examinations=examinations, patients=own.patients + patients
        )
        parts.append(replace(own, sources=own.sources + index))
        rows, patients = rows + len(series), own.patients.max() + 1
    names = (field.name for field in fields(Cohort) if field.name != "independent")
    return replace(parts[0], **{k: np.concatenate([getattr(p, k) for p in parts]) for k in names})


def _fit_scores(bundle: Bundle, data: Labelled) -> Calibration:
    spec = bundle.spec
    judged = [
        [e.heard for e in file.evidence(bundle) if e.heard and not e.fault] for _, file in data
    ]
    recordings = [r for (r, _), windows in zip(data, judged, strict=True) if windows]
    truth = np.array([[name in r.labels for name in spec.task.findings] for r in recordings])
    if spec.task.counted:
        peaks = logit(
            np.array([np.max([w.frames for w in own], axis=(0, 1)) for own in judged if own])
        )
        fits = map(fit_scaling, peaks.T, truth.T)
        return replace(spec.calibration, scores=Scaling(*zip(*fits, strict=True)))
    scores = [np.array([window.scores for window in own]) for own in judged if own]
    return fit_pooling(spec, scores, truth, [r.patient for r in recordings])
