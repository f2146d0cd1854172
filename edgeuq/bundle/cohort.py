"""Labelled takes as arrays, which a bundle keeps."""

from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np

from edgeuq.numerics import Flags, Floats, Indices


@dataclass(frozen=True)
class Cohort:
    """A cohort has one row for each recording, with no audio and no names.

    A bundle keeps its cohort, so that new targets need no data.
    """

    findings: Floats  # (recordings, findings), calibrated probabilities
    peaks: Floats  # the same, of the likeliest window
    alarms: Floats  # the same, of the likeliest answer that a monitor would give
    usable: Flags
    sources: Indices  # the place in the spec's sources of the one whose limits apply
    judged_s: Floats
    truth: Flags  # (recordings, findings)
    patients: Indices
    series: Indices  # (recordings, MAX_TAKES): itself, then stand-ins for retakes, else -1
    examinations: Indices  # (examinations, sites): one patient's recordings, and then -1
    independent: Flags  # (): patients are known, and none of them helped to fit the offsets

    def only(self, rows: Flags) -> "Cohort":
        """Keep some rows, which must hold all of each series and examination that they touch."""
        places = np.append(np.where(rows, rows.cumsum() - 1, -1), -1)
        whole = ("series", "examinations", "independent")
        return replace(
            self,
            **{k: getattr(self, k)[rows] for k in self.__dataclass_fields__ if k not in whole},
            series=places[self.series[rows]],
            examinations=places[self.examinations[rows[self.examinations[:, 0]]]],
        )

    @cached_property
    def abnormal(self) -> Flags:
        return self.truth.sum(axis=1) > 0

    @cached_property
    def chance_abnormal(self) -> Floats:
        return 1 - (1 - self.findings).prod(axis=1)

    def patient_means(self, values: np.ndarray, among: Flags) -> Floats:
        """Return one mean for each patient who has a recording `among` these."""
        counts = np.bincount(self.patients[among])
        return np.bincount(self.patients[among], values[among])[counts > 0] / counts[counts > 0]
