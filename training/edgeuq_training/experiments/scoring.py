"""The one calibration and the one set of figures that every method gets.

No window is gated, since most rivals have no gate. So the shipped model's figures here differ a
little from those of its model card.
"""

from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

import numpy as np

from edgeuq.calibration.certify import auroc
from edgeuq.calibration.platt import fit_scaling
from edgeuq.numerics import Floats, Indices, sigmoid
from edgeuq_training.datasets.frame_labels import UNKNOWN
from edgeuq_training.evaluation import challenge, metrics
from edgeuq_training.experiments.confidence import Belief, Method
from edgeuq_training.experiments.lab import Lab, Part


class Figure(NamedTuple):
    statistic: Callable[[Indices], float]
    sources: np.ndarray  # the patient, or other source, of each row that it can be given


Figures = dict[str, Figure]


def recording_chances(lab: Lab, calibration: Belief, report: Belief) -> Floats:
    """Return the chance of abnormal from mean odds, scaled to fit the calibration patients."""
    fitted, scored = (
        np.array(
            [np.logaddexp.reduce(rows) - np.log(len(rows)) for rows in b.trace.by_clip(b.scores)]
        )
        for b in (calibration, report)
    )
    clear = np.ones(len(scored))
    for column, name in enumerate(lab.task.findings):
        truth = np.array([name in r.labels for r in lab.recordings("calibration")])
        slope, intercept = fit_scaling(fitted[:, column], truth)
        clear *= sigmoid(-slope * scored[:, column] - intercept)
    return 1 - clear


def figures_of(lab: Lab, method: Method) -> Figures:
    calibration, report = method("calibration"), method("report")
    recordings = lab.recordings("report")
    truth, patients = (
        np.array([bool(r.labels) for r in recordings]),
        np.array([r.patient for r in recordings]),
    )
    chances = recording_chances(lab, calibration, report)

    def of_recordings(metric: Callable[[Any, Floats], float]) -> Figure:
        return Figure(lambda rows: metric(truth[rows], chances[rows]), patients)

    return {
        "auroc": of_recordings(auroc),
        "brier": of_recordings(metrics.brier),
        "ece": of_recordings(metrics.calibration_error),
        "risk_area": of_recordings(metrics.risk_area),
        "unfamiliar_auroc": _unfamiliar(lab, report, method("foreign"), patients),
        **_of_windows(lab, report),
    }


def _of_windows(lab: Lab, report: Belief) -> Figures:
    """Score the head's own probabilities of the classes, as the paper reports them."""
    labels = lab.labels("report", report.trace)
    known = labels != UNKNOWN
    labels, probabilities = labels[known], report.probabilities[known]
    patients, negative = (
        lab.patients("report", report.trace)[known],
        lab.task.classes.index(lab.task.negative),
    )
    right, confidence = metrics.top_class(labels, probabilities)
    return {
        "window_auroc": Figure(
            lambda i: auroc(labels[i] == negative, probabilities[i, negative]), patients
        ),
        "window_ece": Figure(
            lambda i: metrics.reliability(right[i], confidence[i]).expected_error, patients
        ),
    }


def _unfamiliar(lab: Lab, report: Belief, foreign: Belief, patients: np.ndarray) -> Figure:
    """Score the detection of other sound.

    Where a method has two scores, it is given the better one.
    """
    sources = np.concatenate([patients, [source for source, _ in lab.foreign]])
    other = np.arange(len(sources)) >= len(patients)
    candidates = [
        np.concatenate([b.trace.clip_means(b.strangeness[name]) for b in (report, foreign)])
        for name in report.strangeness
    ]
    scores = max(candidates, key=lambda values: auroc(other, values))
    return Figure(lambda rows: auroc(other[rows], scores[rows]), sources)


def event_figures(lab: Lab, method: Method) -> Figures:
    def breaths(part: Part) -> challenge.Breaths:
        frames = method(part).trace.clip_frames()
        return challenge.breaths_of(lab.recordings(part), frames, lab.task, lab.framing)

    (limit, _), report = challenge.fit_limits(breaths("calibration")), breaths("report")
    truth, called = report.truth.sum(axis=1) > 0, report.abnormal > limit

    def score(rows: Indices) -> float:
        found, abnormal = called[rows], truth[rows]
        return metrics.sprsound_score(
            metrics.share(found[abnormal]), metrics.share(~found[~abnormal])
        )

    return {"event_score": Figure(score, report.patients)}


def estimates(seeds: Sequence[Figures]) -> dict[str, Any]:
    """Return each figure's mean over the seeds, its interval by patient and each seed's value."""
    return {name: _estimate([seed[name] for seed in seeds]) for name in seeds[0]}


def _estimate(seeds: Sequence[Figure]) -> dict[str, Any] | None:
    sources = seeds[0].sources
    estimate = metrics.by_patient(
        lambda rows: np.mean([s.statistic(rows) for s in seeds]).item(), sources
    )
    each = [round(seed.statistic(np.arange(len(sources))), 4) for seed in seeds]
    return {**estimate, "seeds": each} if estimate else None


def differences(first: Figures, second: Figures) -> Figures:
    """Return paired differences, with both sides computed on the same resampled patients."""

    def difference(a: Figure, b: Figure) -> Figure:
        return Figure(lambda rows: a.statistic(rows) - b.statistic(rows), a.sources)

    return {name: difference(figure, second[name]) for name, figure in first.items()}
