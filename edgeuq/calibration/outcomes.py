"""What the decision rule makes of a cohort of labelled takes."""

from collections import defaultdict
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from edgeuq.bundle.cohort import Cohort
from edgeuq.bundle.spec import Spec, Thresholds
from edgeuq.data.dataset import Recording
from edgeuq.numerics import Flags, Floats, Indices
from edgeuq.screening.decision import apply_policy, policy_inputs
from edgeuq.screening.rules import MAX_TAKES
from edgeuq.screening.summary import TakeSummary


class Outcomes(NamedTuple):
    """For each recording, as the first take of a series that stops at its first answer."""

    accepted: Flags
    cleared: Flags  # accepted as the negative class
    takes: Indices
    chance_abnormal: Floats


def cohort_of(
    recordings: Sequence[Recording], takes: Sequence[TakeSummary], spec: Spec, independent: bool
) -> Cohort:
    """Other recordings of the same patient, site and label stand in for retakes."""
    groups = defaultdict(list)
    for row, recording in enumerate(recordings):
        groups[recording.patient, recording.site or row, recording.labels].append(row)
    series = np.full((len(recordings), MAX_TAKES), -1)
    for rows in groups.values():
        for first, row in enumerate(rows):
            turn = (rows[first:] + rows[:first])[:MAX_TAKES]
            series[row, : len(turn)] = turn
    return Cohort(
        *policy_inputs(takes, spec),
        truth=np.array([[name in r.labels for name in spec.task.findings] for r in recordings]),
        patients=np.unique([r.patient for r in recordings], return_inverse=True)[1],
        series=series,
        independent=np.array(independent),
    )


def outcomes_of(cohort: Cohort, thresholds: Thresholds, max_takes: int) -> Outcomes:
    rows = cohort.series[:, :max_takes]
    there = rows >= 0
    verdicts = apply_policy(
        cohort.findings[rows], cohort.usable[rows] & there, cohort.signs[rows] & there, thresholds
    )
    answered = verdicts.clear | verdicts.sure.any(axis=2)
    accepted = answered.sum(axis=1) > 0
    stop = np.where(accepted, answered.argmax(axis=1), max_takes - 1)
    at_stop = (np.arange(len(rows)), stop)
    chance_abnormal = 1 - (1 - verdicts.findings[at_stop]).prod(axis=1)
    return Outcomes(accepted, verdicts.clear[at_stop], stop + 1, chance_abnormal)
