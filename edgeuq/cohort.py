"""Labelled takes as arrays, and what the policy makes of them."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from edgeuq.backend import Floats
from edgeuq.decision import policy_inputs
from edgeuq.manifest import Recording
from edgeuq.policy import MAX_TAKES, Flags, apply_policy
from edgeuq.spec import Spec, Thresholds
from edgeuq.take import Take

Indices = NDArray[np.int64]


class Outcomes(NamedTuple):
    """For each recording, as the first take of a series that stops at its first answer."""

    accepted: Flags
    cleared: Flags  # accepted as the negative class
    takes: Indices
    chance_abnormal: Floats


@dataclass(frozen=True)
class Cohort:
    """One row a recording, with no audio and no names.

    A bundle keeps its cohort, so that new targets need no data.
    """

    findings: Floats  # (recordings, findings), calibrated probabilities
    usable: Flags
    signs: Flags
    truth: Flags  # (recordings, findings)
    patients: Indices
    series: Indices  # (recordings, MAX_TAKES): itself, then stand-ins for retakes, else -1
    independent: Flags  # (): patients are known, and none of them helped to fit the scaling

    @cached_property
    def abnormal(self) -> Flags:
        return self.truth.sum(axis=1) > 0

    @cached_property
    def chance_abnormal(self) -> Floats:
        return 1 - (1 - self.findings).prod(axis=1)

    def outcomes(self, thresholds: Thresholds, max_takes: int) -> Outcomes:
        rows = self.series[:, :max_takes]
        there = rows >= 0
        verdicts = apply_policy(
            self.findings[rows], self.usable[rows] & there, self.signs[rows] & there, thresholds
        )
        answered = verdicts.clear | verdicts.sure.any(axis=2)
        accepted = answered.sum(axis=1) > 0
        stop = np.where(accepted, answered.argmax(axis=1), max_takes - 1)
        at_stop = (np.arange(len(rows)), stop)
        chance_abnormal = 1 - (1 - verdicts.findings[at_stop]).prod(axis=1)
        return Outcomes(accepted, verdicts.clear[at_stop], stop + 1, chance_abnormal)

    def patient_means(self, values: np.ndarray, among: Flags) -> Floats:
        """One mean for each patient who has a recording `among` these."""
        counts = np.bincount(self.patients[among])
        return np.bincount(self.patients[among], values[among])[counts > 0] / counts[counts > 0]


def cohort_of(
    recordings: Sequence[Recording], takes: Sequence[Take], spec: Spec, independent: bool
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
