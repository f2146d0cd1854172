"""Labelled takes as arrays, which a bundle keeps."""

from dataclasses import dataclass, field
from functools import cached_property

import numpy as np

from edgeuq.numerics import Flags, Floats, Indices


@dataclass(frozen=True)
class Cohort:
    """A cohort has one row for each recording, with no audio and no names.

    A bundle keeps its cohort, so that new targets need no data.
    """

    findings: Floats  # (recordings, findings), calibrated probabilities
    usable: Flags
    signs: Flags
    truth: Flags  # (recordings, findings)
    patients: Indices
    series: Indices  # (recordings, MAX_TAKES): itself, then stand-ins for retakes, else -1
    independent: Flags  # (): patients are known, and none of them helped to fit the scaling
    # (examinations, sites): one patient's recordings of different sites, and then -1
    examinations: Indices = field(default_factory=lambda: np.zeros((0, 1), np.int64))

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
