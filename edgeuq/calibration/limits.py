"""From a user's targets to one source's limits, on a cohort that is all of that source."""

import itertools
from dataclasses import replace

import numpy as np

from edgeuq.bundle.cohort import Cohort
from edgeuq.bundle.spec import Source, Targets
from edgeuq.calibration.certify import passes_test
from edgeuq.calibration.outcomes import examined, first_verdicts, outcomes_of
from edgeuq.numerics import Floats
from edgeuq.screening.rules import HOUR_S, MAX_TAKES

_SHARES = np.linspace(0, 1, 21)
_LEAST_ACCEPTED = 0.5  # of the recordings, where testing starts: fewer would prove nothing
_LIMITS = np.linspace(1, 0.5, 51)  # probabilities, from the strictest
_LEAST_ABNORMAL_EXAMINATIONS = 20
_UNDER_THE_SIGN = 0.97  # of the recordings in which a finding is ruled out
_LEAST_FOR_SIGNS = 30


def absent_limits(cohort: Cohort, share: float) -> Floats:
    """Find each finding's limit under which at most `share` of those who have it lie.

    It is the split conformal quantile of Sadinle et al., "Least Ambiguous Set-Valued Classifiers
    with Bounded Error Levels" (2019), or the lowest of them where they are too few for that.
    """
    limits = []
    for chances, has in zip(cohort.findings.T, cohort.truth.T, strict=True):
        own = np.sort(chances[has & cohort.usable])
        limits.append(min(0.5, own[max(0, int((len(own) + 1) * share) - 1)]) if len(own) else 0.0)
    return np.array(limits)


def present_limits(
    cohort: Cohort, precision: float, false_share: float, lowest: float | None = None
) -> Floats:
    """Find each finding's lowest limit that keeps the precision, and flags few who lack it.

    Precision must hold by count, and by each recording's own forecast: a count may be luck, and
    the sure findings of others do not make a doubtful one sure. `lowest` replaces that forecast.
    """
    limits = []
    findings, truth = cohort.findings[cohort.usable], cohort.truth[cohort.usable]
    for chances, has in zip(findings.T, truth.T, strict=True):
        fitting = (
            limit
            for limit in np.maximum(_LIMITS, precision if lowest is None else lowest)
            for given in [chances >= limit]
            if has[given].sum() >= precision * given.sum()
            and given[~has].sum() <= false_share / truth.shape[1] * (~has).sum()
        )
        limits.append(min(fitting, default=1.0))
    return np.array(limits)


def rate_limits(cohort: Cohort, false_per_hour: float) -> Floats:
    """Find the limits at which clear recordings raise no more than this many alarms an hour."""
    clear, count = cohort.usable & ~cohort.abnormal, cohort.truth.shape[1]
    allowed = int(false_per_hour * cohort.judged_s[clear].sum() / HOUR_S / count)
    if not false_per_hour or allowed >= clear.sum():
        return np.zeros(count)
    return np.nextafter(np.sort(cohort.alarms[clear], axis=0)[-1 - allowed], 1)


def with_signs(cohort: Cohort, source: Source) -> Source:
    """Make a sign of any window that is likelier than those of nearly all who are ruled out.

    Otherwise enough clear breathing around a finding would rule it out.
    """
    signs = list(source.sign)
    for i, limit in enumerate(source.absent):
        peaks = cohort.peaks[cohort.usable & (cohort.findings[:, i] < limit), i]
        # An old cohort kept no peaks, and its signs stay as they are.
        if (
            len(peaks) >= _LEAST_FOR_SIGNS
            and (usual := np.quantile(peaks, _UNDER_THE_SIGN)) > limit
        ):
            signs[i] = min(0.5, float(usual))
    return replace(source, sign=tuple(signs))


def with_limits(source: Source, absent: Floats, present: Floats) -> Source:
    return replace(source, absent=tuple(absent.tolist()), present=tuple(present.tolist()))


def empirical(cohort: Cohort, widest: Source, targets: Targets) -> Source:
    """Narrow the limits until they keep the targets for whole recordings.

    Of those that do, the choice has the largest product of right answers among the normal and
    among the abnormal, so that neither is given up for the other.
    """
    trials = [_narrowed(cohort, widest, share) for share in _SHARES]
    outcomes = [outcomes_of(cohort, [trial], max_takes=1) for trial in trials]
    cleared = [o.cleared[~cohort.abnormal].sum() + 1 for o in outcomes]
    found = [(o.accepted & ~o.cleared)[cohort.abnormal].sum() + 1 for o in outcomes]
    # A tie goes to the widest, since a count cannot tell them apart and the forecast will check.
    pairs = itertools.product(reversed(range(len(trials))), repeat=2)
    ranked = sorted(pairs, key=lambda pair: -cleared[pair[0]] * found[pair[1]])
    sources = (replace(trials[i], present=trials[j].present) for i, j in ranked)
    return next((s for s in sources if _keeps_targets(cohort, s, targets)), trials[0])


def certified(cohort: Cohort, widest: Source, targets: Targets) -> Source | None:
    """Try wider and wider limits until one fails Learn-then-Test, and return the last that passed.

    The order must not depend on labels, so `widest` only stops it early.
    """
    ones = np.ones(len(widest.absent))
    free = with_limits(widest, ones / 2, ones * max(0.5, targets.precision))

    def passes(source: Source) -> bool:
        present, absent = first_verdicts(cohort, [source])
        wrong = np.where(cohort.truth, absent, present)
        shares = [wrong[has, i].mean() for i, has in enumerate(cohort.truth.T) if has.any()]
        allowed = all(
            mine == 0 or theirs > 0
            for mine, theirs in zip(source.absent, widest.absent, strict=True)
        )
        within = allowed and max(shares, default=0) <= targets.missed
        return within and passes_test(cohort, source, targets)

    trials = [_narrowed(cohort, free, share) for share in _SHARES]
    accepted = np.array([outcomes_of(cohort, [t], max_takes=1).accepted.mean() for t in trials])
    first = int(np.argmax(accepted >= min(_LEAST_ACCEPTED, accepted.max())))
    *_, last = (None, *itertools.takewhile(passes, trials[first:]))
    return last


def examination_limit(cohort: Cohort, source: Source, targets: Targets) -> float:
    """Find the lowest limit down to which whole examinations keep the targets."""

    def keeps_targets(limit: float) -> bool:
        abnormal, _, cleared = examined(cohort, [replace(source, examination=limit)])
        missed = (abnormal & cleared).sum()
        return bool(
            all(source.absent)
            and abnormal.sum() >= _LEAST_ABNORMAL_EXAMINATIONS
            and missed <= min(targets.missed * abnormal.sum(), targets.error * cleared.sum())
        )

    return float(min(itertools.takewhile(keeps_targets, _LIMITS), default=1.0))


def _narrowed(cohort: Cohort, widest: Source, share: float) -> Source:
    """Find the limits that keep the surest `share` of the verdicts that `widest` gives.

    The same share for each finding keeps a rare one from being refused more than a common one.
    """
    if share == 0:  # Above 0, so that a finding does not pass for one that can never be ruled out.
        return with_limits(widest, np.minimum(widest.absent, 1e-9), np.ones(len(widest.absent)))
    absent, present = np.array(widest.absent), np.array(widest.present)
    for i, chances in enumerate(cohort.findings[cohort.usable].T if share < 1 else ()):
        if len(under := chances[chances < absent[i]]):
            absent[i] = np.quantile(under, share)
        if len(over := chances[chances >= present[i]]):
            present[i] = np.quantile(over, 1 - share)
    return with_limits(widest, absent, present)


def _keeps_targets(cohort: Cohort, source: Source, targets: Targets) -> bool:
    """Check the targets by count, and again averaged with the model's forecast, in case of luck."""
    present, absent = first_verdicts(cohort, [source])
    if np.where(cohort.truth, absent, present).any(axis=1).mean() > targets.set_error:
        return False
    for max_takes in (1, MAX_TAKES):
        accepted, cleared, _, chance = outcomes_of(cohort, [source], max_takes)
        for abnormal in (cohort.abnormal.astype(float), (cohort.abnormal + chance) / 2):
            missed = abnormal[cleared].sum()
            wrong = missed + (1 - abnormal)[accepted & ~cleared].sum()
            if wrong > targets.error * accepted.sum() or missed > targets.missed * abnormal.sum():
                return False
    return True
