"""Each source's limits, and those for sound that is near none of them."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

import numpy as np

from edgeuq.bundle.cohort import Cohort
from edgeuq.bundle.spec import Assurance, Source, Spec, Targets
from edgeuq.bundle.task import Task
from edgeuq.calibration import limits
from edgeuq.calibration.certify import CONFIDENCE, auroc, lowest_auroc
from edgeuq.calibration.outcomes import first_verdicts
from edgeuq.calibration.platt import fit_offset
from edgeuq.numerics import Flags, Floats, logit, sigmoid

ELSEWHERE = "elsewhere"
LEAST_PATIENTS_TO_CERTIFY = 90
_LEAST_OF_EACH = 10
_LEAST_AUROC = 0.7
_FOLDS = 5
# These are the widest limits where labels have not shown that the model works.
_CAUTIOUS_ABSENT, _CAUTIOUS_PRESENT = 0.035, 0.75


def unfitted(name: str, task: Task) -> Source:
    """Make a source that gives no verdict."""
    zeros, ones = (0.0,) * len(task.findings), (1.0,) * len(task.findings)
    note = "Not validated: no labelled recordings sound like this."
    sign = ones if task.counted else (0.5,) * len(ones)
    return Source(name, Assurance(False, note), zeros, zeros, ones, sign, ones)


def elsewhere_of(spec: Spec) -> Source | None:
    """Return the limits that held on sources left out of training, if any were fitted."""
    last = spec.sources[-1]
    return last if last.name == ELSEWHERE and any(last.absent) else None


def cautious(source: Source, task: Task) -> Source:
    present = np.maximum(source.present, _CAUTIOUS_PRESENT)
    absent = present if task.counted else np.minimum(source.absent, _CAUTIOUS_ABSENT)
    episode = tuple(np.maximum(source.episode, present).tolist())
    return replace(limits.with_limits(source, absent, present), episode=episode, examination=1.0)


def offsets_of(cohort: Cohort) -> Floats:
    rows = zip(logit(cohort.findings[cohort.usable]).T, cohort.truth[cohort.usable].T, strict=True)
    return np.array([fit_offset(logits, has) for logits, has in rows])


def shifted(cohort: Cohort, offsets: Floats) -> Cohort:
    findings, peaks, alarms = (
        sigmoid(logit(chances) + offsets) * (chances > 0)
        for chances in (cohort.findings, cohort.peaks, cohort.alarms)
    )
    return replace(cohort, findings=findings, peaks=peaks, alarms=alarms)


def fit_sources(spec: Spec, cohort: Cohort, targets: Targets) -> Spec:
    """Fit every source's limits on its own rows of the cohort."""
    parts = [cohort.only(cohort.sources == index) for index in range(len(spec.sources))]
    parts = [replace(part, sources=0 * part.sources) for part in parts]
    last = spec.sources[-1]
    if last.name == ELSEWHERE:
        *parts, left_out = parts
        last = _left_out(last, left_out, targets) if len(left_out.truth) else last
    spec = replace(spec, targets=targets, sources=(*spec.sources[:-1], last))
    fits = [
        _labelled(source, part, spec) for source, part in zip(spec.sources, parts, strict=False)
    ]
    sources = [source for source, _ in fits]
    if last.name == ELSEWHERE:
        sources.append(_strictest(last, sources, spec))
    return replace(spec, sources=tuple(sources), certified=fits[0][1])


def _strictest(elsewhere: Source, labelled: Sequence[Source], spec: Spec) -> Source:
    """Make a finding elsewhere as sure as every labelled source asks."""
    asking = (
        [*labelled, elsewhere] if elsewhere_of(spec) else [cautious(s, spec.task) for s in labelled]
    )
    present = np.max([_moved(source.present, source, elsewhere) for source in asking], axis=0)
    episode = np.max([_moved(source.episode, source, elsewhere) for source in asking], axis=0)
    return replace(elsewhere, present=tuple(present.tolist()), episode=tuple(episode.tolist()))


def validate(cohort: Cohort) -> Assurance:
    """Say whether labels show that the model works, on patients whom no fit has used."""
    usable = cohort.usable
    abnormal, patients = cohort.abnormal[usable], cohort.patients[usable]
    counts = (int((~abnormal).sum()), int(abnormal.sum()), len(set(patients)))
    if min(counts) < _LEAST_OF_EACH:
        return Assurance(
            False,
            "Not validated: there were {} usable normal and {} abnormal recordings, of {} "
            "patients, and it takes {} of each.".format(*counts, _LEAST_OF_EACH),
        )
    scores = np.zeros(len(usable))
    for rows, held_out, _ in _folds(cohort):
        scores[rows] = held_out.chance_abnormal
    lowest = lowest_auroc(abnormal, scores[usable], patients)
    shown = lowest >= _LEAST_AUROC
    return Assurance(
        shown,
        f"{'Validated' if shown else 'Not validated'}: on {counts[2]} held-out patients the AUROC "
        f"is {auroc(abnormal, scores[usable]):.2f}, and its lower bound of {lowest:.2f} "
        f"{'reaches' if shown else 'is under'} {_LEAST_AUROC}.",
    )


def _folds(cohort: Cohort) -> Iterator[tuple[Flags, Cohort, Cohort]]:
    """Yield each fold's rows and patients, and the other patients, under the others' offsets."""
    for fold in np.unique(cohort.patients % _FOLDS):
        rows = cohort.patients % _FOLDS == fold
        moved = shifted(cohort, offsets_of(cohort.only(~rows)))
        yield rows, moved.only(rows), moved.only(~rows)


def _ranked(cohort: Cohort) -> Flags:
    """Tell which findings these patients show the model to rank."""
    rows = cohort.usable
    pairs = zip(cohort.truth[rows].T, cohort.findings[rows].T, strict=True)
    return np.array([lowest_auroc(*pair, cohort.patients[rows]) >= _LEAST_AUROC for pair in pairs])


def _moved(chances: tuple[float, ...], source: Source, to: Source) -> Floats:
    """Put one source's limits on the scale of another."""
    moved = sigmoid(logit(np.array(chances)) - source.offsets + to.offsets)
    return np.where(np.isin(chances, (0, 1)), chances, moved)


def _left_out(source: Source, cohort: Cohort, targets: Targets) -> Source:
    """Allow half the misses, since the next stethoscope will differ from these too."""
    shown = _ranked(cohort)
    absent = limits.absent_limits(cohort, min(targets.missed, targets.set_error) / 2) * shown
    present = np.where(
        shown, limits.present_limits(cohort, targets.precision, targets.set_error), 1
    )
    episode = np.maximum(present, limits.rate_limits(cohort, targets.false_per_hour))
    own = limits.with_signs(cohort, limits.with_limits(source, absent, present))
    return replace(own, episode=tuple(episode.tolist()))


def _labelled(source: Source, cohort: Cohort, spec: Spec) -> tuple[Source, Assurance]:
    targets, elsewhere = spec.targets, elsewhere_of(spec)
    # A finding that these patients do not show to be ranked gets half the misses, as elsewhere,
    # and is ruled out no sooner than there.
    unshown = np.full(len(source.absent), _CAUTIOUS_ABSENT)
    if elsewhere:
        unshown = _moved(elsewhere.absent, elsewhere, source)
    shown = _ranked(cohort) & source.validated.holds

    def widest(rows: Cohort) -> Source:
        usual, strict = (limits.absent_limits(rows, targets.missed / n) for n in (1, 2))
        absent = np.where(shown, usual, np.minimum(unshown, np.where(strict > 0, strict, 1)))
        present = limits.present_limits(rows, targets.precision, targets.set_error)
        own = limits.with_limits(source, absent, present)
        return own if spec.task.counted else limits.with_signs(rows, own)

    def fitted(rows: Cohort) -> Source:
        if spec.task.counted:  # A count of none is a count too, so one limit parts the verdicts.
            present = limits.present_limits(rows, 1 - targets.error, 1, targets.precision)
            present = np.maximum(present, limits.rate_limits(rows, targets.false_per_hour))
            own = limits.with_limits(source, present, present)
        else:
            own = limits.empirical(rows, widest(rows), targets)
        return own if source.validated.holds or elsewhere else cautious(own, spec.task)

    patients, sure = len(set(cohort.patients)), None
    if not source.validated.holds:
        why_not = "the model is not validated"
    elif spec.task.counted:
        why_not = "no certificate covers a count"
    elif cohort.independent:
        sure = limits.certified(cohort, widest(cohort), targets)
        why_not = f"no thresholds passed Learn-then-Test on {patients} patients"
    elif patients >= LEAST_PATIENTS_TO_CERTIFY:
        why_not = "that takes patients with ids, whom no training or cross-fitting has heard"
    else:
        why_not = f"that takes at least {LEAST_PATIENTS_TO_CERTIFY} patients with ids"
    note = f"Not certified: {why_not}. The error rates are not guaranteed."
    if sure:
        note = f"Certified by Learn-then-Test on {patients} patients ({CONFIDENCE:.0%} confidence)."

    present, absent = np.zeros((2, *cohort.truth.shape), bool)
    for rows, held_out, others in _folds(cohort) if patients >= _FOLDS else ():
        present[rows], absent[rows] = first_verdicts(held_out, [fitted(others)])
    own = sure or fitted(cohort)
    episode = np.maximum(own.present, limits.rate_limits(cohort, targets.false_per_hour))
    own = replace(
        own,
        episode=tuple(episode.tolist()),
        examination=limits.examination_limit(cohort, own, targets)
        if source.validated.holds
        else 1.0,
        wrong_share=_wrong_share(cohort, present, absent),
    )
    return own, Assurance(sure is not None, note)


def _wrong_share(cohort: Cohort, present: Flags, absent: Flags) -> float | None:
    wrong = np.where(cohort.truth, absent, present)[(present | absent).any(axis=1)]
    return round(float(wrong.any(axis=1).mean()), 3) if len(wrong) else None
