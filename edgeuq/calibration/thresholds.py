"""From a user's targets to a threshold for each class."""

import itertools
from collections.abc import Callable
from dataclasses import replace
from functools import partial

import numpy as np

from edgeuq.bundle.cohort import Cohort
from edgeuq.bundle.spec import Assurance, Spec, Targets, Thresholds
from edgeuq.calibration.certify import CONFIDENCE, passes_test
from edgeuq.calibration.outcomes import examined, outcomes_of
from edgeuq.numerics import Floats
from edgeuq.screening.rules import MAX_TAKES

LEAST_PATIENTS_TO_CERTIFY = 90
SCALING_SHARE = 1 / 3  # of those patients, who fit the scaling and so cannot test it
_SHARES = np.linspace(0, 1, 21)
_CERTIFIED_SHARES = _SHARES[10:]  # from middling coverage: few accepted would prove nothing
_CAUTIOUS_NEGATIVE = 0.93
_CAUTIOUS_FINDING = 0.75
_LIMITS = np.linspace(1, 0.5, 51)  # probabilities, from the strictest
_LEAST_ABNORMAL_EXAMINATIONS = 20


def fit_thresholds(spec: Spec, cohort: Cohort, targets: Targets) -> Spec:
    """Choose certified thresholds if any pass the test, else the best that keep to the targets
    here.
    """
    thresholds = replace(spec.thresholds, prediction_set=_set_thresholds(spec, cohort, targets))
    thresholds = replace(thresholds, findings=_precise_limits(cohort, targets))
    patients = len(set(cohort.patients))
    accepting = partial(_accepting, cohort=cohort, base=thresholds, counted=spec.task.counted)
    certified = None
    if cohort.independent and spec.validated.holds:
        # The order of the tests must not depend on labels, so precision goes by the forecast alone.
        sure = replace(
            thresholds, findings=(max(0.5, targets.precision),) * len(spec.task.findings)
        )
        path = (accepting(share, share, base=sure) for share in _CERTIFIED_SHARES)
        *_, certified = None, *itertools.takewhile(lambda t: passes_test(cohort, t, targets), path)
        why_not = f"no thresholds passed Learn-then-Test on {patients} patients"
    elif spec.validated.holds and patients >= LEAST_PATIENTS_TO_CERTIFY:
        why_not = "that takes patients with ids, whom no training or cross-fitting has heard"
    elif spec.validated.holds:
        why_not = f"that takes at least {LEAST_PATIENTS_TO_CERTIFY} patients with ids"
    else:
        why_not = "the model is not validated"

    if certified:
        note = f"Certified by Learn-then-Test on {patients} patients ({CONFIDENCE:.0%} confidence)."
    else:
        note = f"Not certified: {why_not}. The error rates are not guaranteed."
    thresholds = certified or _empirical(cohort, accepting, targets, spec.task.counted)
    thresholds = replace(thresholds, examination=_examination_limit(cohort, thresholds, targets))
    return replace(
        spec,
        targets=targets,
        thresholds=thresholds if spec.validated.holds else cautious(thresholds),
        certified=Assurance(certified is not None, note),
    )


def cautious(thresholds: Thresholds) -> Thresholds:
    """Raise the thresholds for a device on which nobody has shown the model to work.

    No class leaves the set.
    """
    return replace(
        thresholds,
        negative=max(thresholds.negative, _CAUTIOUS_NEGATIVE),
        findings=tuple(max(value, _CAUTIOUS_FINDING) for value in thresholds.findings),
        prediction_set=(0.0,) * len(thresholds.prediction_set),
        examination=1.0,
    )


def _precise_limits(cohort: Cohort, targets: Targets) -> tuple[float, ...]:
    """Find each finding's lowest limit that keeps the target for precision.

    That is by count, and by each recording's own forecast: a count may be luck, and the sure
    findings of others do not make a doubtful one sure.
    """
    limits = []
    findings, truth = cohort.findings[cohort.usable], cohort.truth[cohort.usable]
    for chances, present in zip(findings.T, truth.T, strict=True):
        precise = (
            limit
            for limit in np.maximum(_LIMITS, targets.precision)
            for given in [chances >= limit]
            if present[given].sum() >= targets.precision * given.sum()
        )
        limits.append(float(min(precise, default=1.0)))
    return tuple(limits)


def _examination_limit(cohort: Cohort, thresholds: Thresholds, targets: Targets) -> float:
    """Find the lowest limit down to which whole examinations keep the targets."""

    def keeps_targets(limit: float) -> bool:
        abnormal, _, cleared = examined(cohort, replace(thresholds, examination=limit))
        missed = (abnormal & cleared).sum()
        return bool(
            abnormal.sum() >= _LEAST_ABNORMAL_EXAMINATIONS
            and missed <= min(targets.missed * abnormal.sum(), targets.error * cleared.sum())
        )

    return float(min(itertools.takewhile(keeps_targets, _LIMITS), default=1.0))


def _accepting(
    of_negative: float, of_findings: float, cohort: Cohort, base: Thresholds, counted: bool
) -> Thresholds:
    """Find thresholds that pass a share of the recordings that lean to each class, using no label.

    The same share for each finding keeps a rare one from being refused more than a common one.
    None goes under its limit in `base`.
    """
    findings = cohort.findings[cohort.usable]
    limits = [_passing(of_findings, chances) for chances in findings.T]
    if counted:
        # A recording's likeliest event says little of its faintest, so the lowest limit is given.
        lowest = base.confident_event
        limits = [lowest if of_findings == 1 else max(lowest, limit) for limit in limits]
    limits = list(map(max, limits, base.findings))
    negative = _passing(of_negative, (1 - findings).prod(axis=1))
    return replace(base, negative=negative, findings=tuple(limits))


def _passing(share: float, chances: Floats) -> float:
    if share == 0:
        return 1.0
    leaning = chances[chances >= 0.5]
    return float(np.quantile(leaning, 1 - share)) if len(leaning) else _CAUTIOUS_FINDING


def _empirical(
    cohort: Cohort, accepting: Callable[[float, float], Thresholds], targets: Targets, counted: bool
) -> Thresholds:
    """Maximise the product of the right answers in each class, so that neither is given up."""

    def merit(thresholds: Thresholds) -> float:
        outcomes = outcomes_of(cohort, thresholds, max_takes=1)
        found = (outcomes.accepted & ~outcomes.cleared)[cohort.abnormal].sum()
        return float((found + 1) * (outcomes.cleared[~cohort.abnormal].sum() + 1))

    # A tie goes to the first: the strictest, or for a count the one that misses fewest events.
    grid = itertools.starmap(
        accepting, itertools.product(_SHARES, _SHARES[:: -1 if counted else 1])
    )
    return max((t for t in grid if _keeps_targets(cohort, t, targets)), key=merit)


def _keeps_targets(cohort: Cohort, thresholds: Thresholds, targets: Targets) -> bool:
    """Check the targets by count, and again averaged with the model's forecast, in case of luck."""
    for max_takes in (1, MAX_TAKES):
        accepted, cleared, _, chance = outcomes_of(cohort, thresholds, max_takes)
        for abnormal in (cohort.abnormal.astype(float), (cohort.abnormal + chance) / 2):
            missed = abnormal[cleared].sum()
            wrong = missed + (1 - abnormal)[accepted & ~cleared].sum()
            if wrong > targets.error * accepted.sum() or missed > targets.missed * abnormal.sum():
                return False
    return True


def _set_thresholds(spec: Spec, cohort: Cohort, targets: Targets) -> tuple[float, ...]:
    """Fit each class's limit for the prediction set, by split conformal prediction.

    A class with too few recordings is always in the set. The method is from Sadinle et al., "Least
    Ambiguous Set-Valued Classifiers with Bounded Error Levels" (2019).
    """
    limits = []
    truth = spec.task.class_indices(cohort.truth)
    for column in range(len(spec.task.classes)):
        rows = cohort.usable & (truth == column)
        own = sorted(spec.task.class_probabilities(f)[column] for f in cohort.findings[rows])
        rank = int((len(own) + 1) * targets.set_error)
        limits.append(float(own[rank - 1]) if rank else 0.0)
    return tuple(limits)
