"""The evidence for findings that last."""

import numpy as np

from edgeuq.bundle.spec import Spec
from edgeuq.numerics import Floats, sigmoid
from edgeuq.screening.events import EventTracker
from edgeuq.screening.pooling import Pool, Tally


class LastingPool(Pool):
    """This averages the segments' odds.

    The largest probability would turn a long healthy recording abnormal by chance, and the mean
    probability would drown one wheeze. Mean odds do not grow with length when nothing is there,
    and one sure segment still outweighs many clear ones.
    """

    def findings(self) -> Floats:
        if self.windows < self._size:
            return sigmoid(self._segment_logit())
        return sigmoid(self._log_odds_sum - np.log(self.windows - self._size + 1))


class LastingTally(Tally):
    def __init__(self, spec: Spec) -> None:
        trackers = {name: EventTracker(name, spec.framing) for name in spec.task.findings}
        super().__init__(spec, LastingPool(spec, trackers))
        self.protected = spec.protected_findings
