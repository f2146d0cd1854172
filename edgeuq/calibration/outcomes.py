"""What the decision rule makes of a cohort of labelled takes."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from edgeuq.bundle.cohort import Cohort
from edgeuq.bundle.spec import Source, Spec
from edgeuq.data.dataset import Recording
from edgeuq.numerics import Flags, Floats, Indices
from edgeuq.screening.rules import LEAST_SITES, MAX_TAKES
from edgeuq.screening.summary import TakeSummary
from edgeuq.screening.verdicts import Evidence, Verdicts, clear_together, evidence_of, verdicts_of


class Outcomes(NamedTuple):
    """Each recording has an outcome as the start of a series that stops at its first answer."""

    accepted: Flags
    cleared: Flags  # accepted as the negative class
    takes: Indices
    chance_abnormal: Floats


def cohort_of(recordings: Sequence[Recording], takes: Sequence[TakeSummary], spec: Spec) -> Cohort:
    """Make a cohort of labelled takes.

    Other recordings of the same patient, site and label stand in for retakes.
    """
    groups = defaultdict(list)
    for row, recording in enumerate(recordings):
        groups[recording.patient, recording.site or row, recording.labels].append(row)
    series = np.full((len(recordings), MAX_TAKES), -1)
    for rows in groups.values():
        for first, row in enumerate(rows):
            turn = (rows[first:] + rows[:first])[:MAX_TAKES]
            series[row, : len(turn)] = turn
    return Cohort(
        **(evidence := evidence_of(takes, spec))._asdict(),
        alarms=evidence.findings,
        judged_s=np.array([take.judged_s for take in takes]),
        truth=np.array([[name in r.labels for name in spec.task.findings] for r in recordings]),
        patients=np.unique([r.patient for r in recordings], return_inverse=True)[1],
        series=series,
        independent=np.array(False),
        examinations=_examinations(recordings),
    )


def _examinations(recordings: Sequence[Recording]) -> Indices:
    """Number the examinations.

    A patient's first recordings of each site are one examination, and the second another.
    """
    turns: dict[tuple[str, int], list[int]] = defaultdict(list)
    seen: Counter[tuple[str, str]] = Counter()
    for row, recording in enumerate(recordings):
        if recording.site:
            turns[recording.patient, seen[recording.patient, recording.site]].append(row)
            seen[recording.patient, recording.site] += 1
    whole = [rows for rows in turns.values() if len(rows) >= LEAST_SITES]
    examinations = np.full((len(whole), max(map(len, whole), default=1)), -1)
    for examination, rows in zip(examinations, whole, strict=True):
        examination[: len(rows)] = rows
    return examinations


class Examined(NamedTuple):
    """Each examination has an outcome on one take at each site."""

    abnormal: Flags  # in truth, at any site
    found: Flags  # a finding was accepted at some site
    cleared: Flags


def examined(cohort: Cohort, sources: Sequence[Source]) -> Examined:
    accepted, cleared, _, _ = outcomes_of(cohort, sources, max_takes=1)
    signs = (cohort.peaks >= np.array([s.sign for s in sources])[cohort.sources]).any(axis=1)
    negatives = (1 - cohort.chance_abnormal) * (cohort.usable & ~signs)
    limits = np.array([source.examination for source in sources])[cohort.sources]
    sites = [rows[rows >= 0] for rows in cohort.examinations]
    found = np.array([(accepted & ~cleared)[rows].any() for rows in sites], bool)
    clear = [
        cleared[r].all() or clear_together(negatives[r].tolist(), limits[r].max()) for r in sites
    ]
    abnormal = np.array([cohort.abnormal[rows].any() for rows in sites], bool)
    return Examined(abnormal, found, np.array(clear, bool) & ~found)


def _verdicts(cohort: Cohort, sources: Sequence[Source], max_takes: int) -> Verdicts:
    rows = cohort.series[:, :max_takes]
    there = rows >= 0
    peaks, usable = cohort.peaks[rows] * there[..., None], cohort.usable[rows] & there
    return verdicts_of(
        Evidence(cohort.findings[rows], peaks, usable, cohort.sources[rows]), sources
    )


def first_verdicts(cohort: Cohort, sources: Sequence[Source]) -> tuple[Flags, Flags]:
    """Return which of (recordings, findings) are present on one take, and which absent."""
    verdicts = _verdicts(cohort, sources, max_takes=1)
    return verdicts.present[:, 0], verdicts.absent[:, 0]


def outcomes_of(cohort: Cohort, sources: Sequence[Source], max_takes: int) -> Outcomes:
    verdicts = _verdicts(cohort, sources, max_takes)
    clear = np.asarray(verdicts.absent.all(axis=2))
    answered = np.logical_or(clear, verdicts.present.any(axis=2))
    ended = np.logical_or(answered, (verdicts.absent | verdicts.incurable).all(axis=2))
    stop = np.where(ended.any(axis=1), ended.argmax(axis=1), max_takes - 1)
    at_stop = (np.arange(len(stop)), stop)
    chance_abnormal = 1 - (1 - verdicts.findings[at_stop]).prod(axis=1)
    return Outcomes(answered[at_stop], clear[at_stop], stop + 1, chance_abnormal)
