"""The evidence for events that are counted."""

from collections import Counter

import numpy as np

from edgeuq.bundle.spec import Spec
from edgeuq.numerics import Floats, logit, sigmoid
from edgeuq.screening.counting.events import EventCounter
from edgeuq.screening.counting.listening_time import ListeningTime
from edgeuq.screening.gates import Fault, GatedWindow, event_starts, scaled
from edgeuq.screening.pooling import Pool, Tally, commonest
from edgeuq.screening.rules import LEAST_SHARE_FOR_NONE
from edgeuq.screening.totals import Totals


class CountingPool(Pool):
    """This goes by the likeliest frame, since one event is enough."""

    def logits(self) -> Floats:
        peaks = np.array([t.likeliest_moment().confidence for t in self.trackers.values()])
        return scaled(logit(peaks), self._spec.calibration.scores)


class CountingTally(Tally):
    """Only a `whole` recording has totals, since a stream's segments overlap."""

    def __init__(self, spec: Spec, whole: bool) -> None:
        starts = zip(spec.task.findings, event_starts(spec), strict=True)
        self._counters = {
            name: EventCounter(name, spec.framing, start, spec.following_start)
            for name, start in starts
        }
        super().__init__(spec, CountingPool(spec, dict(self._counters)))
        self._time = ListeningTime(spec.framing) if whole else None

    def add(self, evidence: GatedWindow) -> None:
        if self._time:
            self._time.add(evidence)
            if evidence.fault:  # The next judged window may be hours away, too long to wait.
                for counter in self._counters.values():
                    counter.close()
        if evidence.vouched:
            self.faults -= Counter({"noise": evidence.vouched})
        super().add(evidence)

    def totals(self, end_s: float) -> Totals | None:
        return self._time.totals(self._counters, end_s) if self._time else None

    def fault(self, end_s: float, totals: Totals | None) -> Fault | None:
        if self.faults["spoiled"] > self.judged.windows:
            return "spoiled"  # What passed came from the same recorder.
        source = self._spec.sources[0]
        if (sigmoid(self.judged.logits() + source.offsets) >= source.present).any():
            return None  # A cough that was heard stands, whatever the rest was like.
        return super().fault(end_s, totals)

    def _fault_of_the_rest(self, end_s: float, totals: Totals | None) -> Fault | None:
        """A count of none speaks for the whole recording, so most of that must have been heard."""
        if not totals:
            return super()._fault_of_the_rest(end_s, totals)
        if totals.judged_s <= LEAST_SHARE_FOR_NONE * end_s:
            if self.faults:
                return commonest(self.faults)
            # With no window refused, the rest is a stream's gaps, or audio that awaits its window.
            if end_s - totals.judged_s > self._spec.framing.window_s:
                return "silent"
        if self.faults["noise"] and any(t.events() for t in self.heard.trackers.values()):
            return "noise"
        return None
