"""Many windows to one body of evidence, in constant memory."""

from abc import ABC, abstractmethod
from collections import Counter
from copy import deepcopy
from operator import add

from edgeuq.audio.framing import Framing
from edgeuq.bundle.spec import Spec
from edgeuq.numerics import Floats
from edgeuq.screening.events import EventTracker
from edgeuq.screening.gates import Fault, GatedWindow, WindowScores
from edgeuq.screening.rules import LEAST_JUDGED_SHARE, SLACK_STRIDES
from edgeuq.screening.totals import Totals


class Coverage:
    """Coverage is the time under a series of overlapping windows, with each moment counted once."""

    def __init__(self, framing: Framing) -> None:
        self._framing = framing
        self._samples = self._end = 0

    def add(self, first_frame: int) -> None:
        size = self._framing.window_samples
        end = first_frame * self._framing.stride_samples + size
        self._samples += min(size, end - self._end)
        self._end = end

    @property
    def seconds(self) -> float:
        return self._samples / self._framing.sample_rate

    def seconds_until(self, end_s: float) -> float:
        """Return the time covered, less the padding after the audio's end."""
        past_s = self._end / self._framing.sample_rate - end_s if self._framing.padded else 0
        return self.seconds - max(0.0, past_s)


class Pool(ABC):
    """A pool adds up its windows' measures, and follows each finding's events through them."""

    def __init__(self, spec: Spec, trackers: dict[str, EventTracker]) -> None:
        self._spec, self.trackers = spec, trackers
        self._sums = [0.0] * (3 + len(spec.sources))
        self.coverage = Coverage(spec.framing)
        self.windows = 0

    def add(self, first_frame: int, heard: WindowScores) -> None:
        self.windows += 1
        self.coverage.add(first_frame)
        measures = heard.aleatoric, heard.epistemic, heard.unfamiliarity, heard.quality
        self._sums = list(map(add, self._sums, measures + heard.distances))
        for tracker, frames in zip(self.trackers.values(), heard.frames.T, strict=True):
            tracker.add(first_frame, frames)

    def copy(self) -> "Pool":
        trackers = {name: tracker.copy() for name, tracker in self.trackers.items()}
        shared = {id(part): part for part in (self._spec, self._spec.framing)}
        return deepcopy(self, shared | {id(self.trackers): trackers})

    @abstractmethod
    def logits(self) -> Floats:
        """Return each finding's calibrated logit for all the windows, before a source's offset."""

    def peak_logits(self) -> Floats:
        """Return the same for the likeliest window alone."""
        return self.logits()

    def means(self) -> list[float]:
        """Return the means of aleatoric and epistemic uncertainty, unfamiliarity and quality."""
        return [total / self.windows for total in self._sums[:4]]

    def source(self) -> int:
        """Find the nearest source that the windows are within reach of, or else the last."""
        regions = (source.region for source in self._spec.sources if source.region)
        shares = [d / self.windows / r.reach for d, r in zip(self._sums[4:], regions, strict=True)]
        shares.append(1)
        return shares.index(min(shares))


class Tally:
    """A tally holds a recording's windows that passed the gates, and all that had sound."""

    def __init__(self, spec: Spec, pool: Pool) -> None:
        self._spec = spec
        self.judged = self.heard = pool  # one pool, until a window with sound is refused
        self.faults: Counter[Fault] = Counter()
        self.block_rate: int | None = None  # of a block of breathing that the last window ended

    def add(self, evidence: GatedWindow) -> None:
        if evidence.fault:
            self.faults[evidence.fault] += 1
        if evidence.heard is None:
            return
        if evidence.fault and self.heard is self.judged:
            self.heard = self.judged.copy()
        self.heard.add(evidence.first_frame, evidence.heard)
        if not evidence.fault and self.heard is not self.judged:
            self.judged.add(evidence.first_frame, evidence.heard)

    def breaths_per_minute(self) -> int | None:
        return None

    def totals(self, end_s: float) -> Totals | None:
        """Return the counts of the judged windows, or None where nothing is counted."""
        return None

    def fault(self, end_s: float, totals: Totals | None) -> Fault | None:
        """Say why the recording cannot be used."""
        judged_s, spec = self.judged.coverage.seconds_until(end_s), self._spec
        if judged_s < spec.min_judged_s - SLACK_STRIDES * spec.framing.stride_s:
            return commonest(self.faults) if self.faults else "too_short"
        return self._fault_of_the_rest(end_s, totals)

    def _fault_of_the_rest(self, end_s: float, totals: Totals | None) -> Fault | None:
        # Silence before and after a take is no mark against it. Other refused sound is.
        noisy = self.faults.copy()
        del noisy["silent"]
        judged_s, heard_s = (p.coverage.seconds_until(end_s) for p in (self.judged, self.heard))
        if noisy and judged_s < LEAST_JUDGED_SHARE * heard_s:
            return commonest(noisy)
        least_quality = self._spec.sources[self.judged.source()].least_quality
        return "poor_quality" if self.heard.means()[3] < least_quality else None


def commonest(faults: Counter[Fault]) -> Fault:
    return faults.most_common(1)[0][0]
