"""The Scores of the SPRSound and ICBHI challenges.

An event is scored by the frames inside its annotated span, computed from the uncut recording. Its
length, which gives its label away, is not an input.
"""

from collections import defaultdict
from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

import numpy as np

from edgeuq.audio.framing import Framing
from edgeuq.bundle.cohort import Cohort
from edgeuq.bundle.spec import Spec
from edgeuq.bundle.task import Task
from edgeuq.calibration.certify import auroc
from edgeuq.calibration.labelled import Labelled, RawRecording, read_recording
from edgeuq.data.dataset import Dataset, Recording
from edgeuq.numerics import Flags, Floats, Indices
from edgeuq.screening.screener import Screener
from edgeuq_training.evaluation.metrics import by_patient, icbhi_score, share, sprsound_score

_CANDIDATES = np.linspace(0, 1, 201)
_NEAR_THE_BEST = 0.01


class Breaths(NamedTuple):
    """Breaths are the events that a data set's makers annotated."""

    logits: Floats  # (events, findings), each finding's own
    abnormal: Floats  # (events,), the logit of any finding
    truth: Flags  # (events, findings)
    patients: np.ndarray


def spans_of(recording: Recording) -> dict[tuple[float, float], set[str]]:
    spans = defaultdict(set)
    for event in recording.events:
        spans[event.start_s, event.end_s].add(event.label)
    return spans


def frame_logits(readings: RawRecording, spec: Spec) -> Floats:
    """Give a whole recording's (frames, findings), from its first padded frame. Silence is NaN.

    A frame that several windows hold gets the mean of what they say.
    """
    size, lead = spec.framing.window_frames, spec.framing.pad_strides
    count = max((lead + window.first_frame + size for window in readings.windows), default=0)
    sums, windows = np.zeros((count, len(spec.task.findings))), np.zeros((count, 1))
    for window in readings.windows:
        if window.outputs:
            sums[lead + window.first_frame :][:size] += window.outputs.frames
            windows[lead + window.first_frame :][:size] += 1
    return sums / np.where(windows, windows, np.nan)


def breaths_in(data: Labelled, spec: Spec) -> Breaths:
    logits = [frame_logits(readings, spec) for _, readings in data]
    return breaths_of([r for r, _ in data], logits, spec.task, spec.framing)


def breaths_of(
    recordings: Sequence[Recording], logits: Sequence[Floats], task: Task, framing: Framing
) -> Breaths:
    """Score each annotated event. One that holds no frame, at either end, takes the nearest."""
    own, either, truth, patients = [], [], [], []
    for recording, frames in zip(recordings, logits, strict=True):
        heard = np.flatnonzero(np.isfinite(frames).all(axis=1))
        if not len(heard):
            continue
        times_s = np.array(
            [framing.frame_centre_s(frame - framing.pad_strides) for frame in heard.tolist()]
        )
        for (start_s, end_s), labels in spans_of(recording).items():
            outside_s = np.maximum(start_s - times_s, times_s - end_s).clip(min=0)
            inside = frames[heard[outside_s == outside_s.min()]]
            own.append(inside.mean(axis=0))
            either.append(np.logaddexp.reduce(inside, axis=1).mean())
            truth.append([finding in labels for finding in task.findings])
            patients.append(recording.patient)
    shape = (len(patients), len(task.findings))
    return Breaths(
        np.reshape(own, shape),
        np.array(either),
        np.reshape(truth, shape).astype(bool),
        np.array(patients),
    )


def event_limits(screener: Screener, manifest: Dataset) -> tuple[float, Floats]:
    """Give the limits that were fitted out of fold, or else those of the calibration patients."""
    spec = screener.spec
    if "cross_fit" in spec.provenance:
        any_limit, *own_limits = spec.provenance["cross_fit"]["event_limits"]
        return any_limit, np.array(own_limits)
    fitting = manifest.labelled("calibration")
    data = [(r, read_recording(screener.backend, spec.framing, r)) for r in fitting]
    return fit_limits(breaths_in(data, spec))


def fit_limits(breaths: Breaths) -> tuple[float, Floats]:
    """Fit the logits above which an event is abnormal, and has each finding.

    A finding's own limit only says which findings an abnormal event has, so it is fitted to that.
    """
    abnormal = breaths.truth.sum(axis=1) > 0
    logits, truth = breaths.logits[abnormal], breaths.truth[abnormal]
    own = np.zeros(truth.shape[1])
    for column in [*range(len(own))] * 2 * bool(len(truth)):
        trials = np.tile(own, (len(_CANDIDATES), 1))
        trials[:, column] = np.quantile(logits[:, column], _CANDIDATES)
        own = max(trials, key=lambda limits: (_named(logits - limits) == truth).all(axis=1).sum())
    return _best_limit(abnormal, breaths.abnormal), own


def _named(margins: Floats) -> Flags:
    """Give the findings over their limits, or else the one that is nearest."""
    return np.asarray((margins > 0) | (margins == margins.max(axis=1, keepdims=True)))


def _best_limit(truth: Flags, logits: Floats) -> float:
    """Give the middle of those with nearly the best Score, since the peak is flat and noisy."""
    if truth.all() or not truth.any():
        return 0.0
    limits = np.quantile(logits, _CANDIDATES)
    scores = np.array(
        [sprsound_score(share(logits[truth] > t), share(logits[~truth] <= t)) for t in limits]
    )
    return float(np.median(limits[scores >= scores.max() - _NEAR_THE_BEST]))


def event_scores(breaths: Breaths, limits: tuple[float, Floats], task: Task) -> dict[str, Any]:
    truth, patients, logits = breaths.truth.sum(axis=1) > 0, breaths.patients, breaths.abnormal
    called, margins = logits > limits[0], breaths.logits - limits[1]
    named = called[:, None] & _named(margins)
    if len(task.classes) == len(task.findings) + 1 > 2:  # no two findings go together
        named = called[:, None] & (breaths.logits == breaths.logits.max(axis=1, keepdims=True))
    exact = (named == breaths.truth).all(axis=1)
    return {
        "event_binary": _scores(called == truth, truth, patients, sprsound_score)
        | {"auroc": by_patient(lambda i: auroc(truth[i], logits[i]), patients)},
        "event_class": _scores(exact, truth, patients, icbhi_score),
    }


def recording_scores(cohort: Cohort, task: Task) -> dict[str, Any]:
    """Score recordings by the likeliest answer, whether or not it was accepted."""
    truth, patients = cohort.abnormal, cohort.patients
    leaning = cohort.chance_abnormal >= 0.5
    exact = likeliest_classes(cohort, task) == task.class_indices(cohort.truth)
    return {
        "recording_binary": _scores(leaning == truth, truth, patients, sprsound_score),
        "recording_class": _scores(exact, truth, patients, sprsound_score),
    }


def likeliest_classes(cohort: Cohort, task: Task) -> Indices:
    return np.array([task.class_probabilities(row).argmax() for row in cohort.findings])


def _scores(
    right: Flags, abnormal: Flags, patients: np.ndarray, combine: Callable[[float, float], float]
) -> dict[str, Any]:
    def recalls(rows: Indices) -> tuple[float, float]:
        return share(right[rows][abnormal[rows]]), share(right[rows][~abnormal[rows]])

    return {
        "sensitivity": by_patient(lambda rows: recalls(rows)[0], patients),
        "specificity": by_patient(lambda rows: recalls(rows)[1], patients),
        "score": by_patient(lambda rows: combine(*recalls(rows)), patients),
    }
