"""The evidence for findings that last."""

import math
from collections import deque

import numpy as np

from edgeuq.bundle.spec import Spec
from edgeuq.numerics import Floats
from edgeuq.screening.chest.breathing import BreathCounter
from edgeuq.screening.events import EventTracker
from edgeuq.screening.gates import GatedWindow, WindowScores, scaled
from edgeuq.screening.pooling import Pool, Tally


class SoftMaximum:
    """This takes the log-sum-exp of a moving average of one finding's scores, as they come."""

    def __init__(self, smoothing: int, sharpness: float) -> None:
        self._latest: deque[float] = deque(maxlen=smoothing)
        self._sharpness, self._sum, self._count = sharpness, -math.inf, 0
        self.largest = -math.inf

    def add(self, score: float) -> None:
        self._latest.append(score)
        self.largest = max(self.largest, score)
        if len(self._latest) == self._latest.maxlen:
            low, high = sorted((self._sum, self._sharpness * sum(self._latest) / len(self._latest)))
            self._sum, self._count = high + math.log1p(math.exp(low - high)), self._count + 1

    def result(self) -> tuple[float, float]:
        """Return the soft maximum, and the log of how many averages it is over."""
        if not self._count:
            return sum(self._latest) / len(self._latest), 0.0
        return self._sum / self._sharpness, math.log(self._count)


class LastingPool(Pool):
    def __init__(self, spec: Spec) -> None:
        super().__init__(spec, {n: EventTracker(n, spec.framing) for n in spec.task.findings})
        pooling = spec.calibration.pooling
        self._maxima = list(map(SoftMaximum, pooling.smoothing, pooling.sharpness))

    def add(self, first_frame: int, heard: WindowScores) -> None:
        super().add(first_frame, heard)
        for maximum, score in zip(self._maxima, heard.scores.tolist(), strict=True):
            maximum.add(score)

    def logits(self) -> Floats:
        scores, log_counts = np.array([maximum.result() for maximum in self._maxima]).T
        fitted = self._spec.calibration
        return scaled(scores, fitted.scores) - log_counts * fitted.pooling.length

    def peak_logits(self) -> Floats:
        return scaled(np.array([m.largest for m in self._maxima]), self._spec.calibration.scores)


class LastingTally(Tally):
    """Only a `whole` recording of a chest has a breathing rate."""

    def __init__(self, spec: Spec, whole: bool) -> None:
        super().__init__(spec, LastingPool(spec))
        self._breaths = BreathCounter(spec) if whole and spec.on_chest else None

    def add(self, evidence: GatedWindow) -> None:
        super().add(evidence)
        self.block_rate = self._breaths.add(evidence) if self._breaths else None

    def breaths_per_minute(self) -> int | None:
        return self._breaths.rate() if self._breaths else None
