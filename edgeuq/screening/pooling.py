"""Many windows to one body of evidence, in constant memory."""

from abc import ABC, abstractmethod
from collections import Counter, deque
from collections.abc import Collection, Sequence
from copy import copy

import numpy as np

from edgeuq.audio.framing import Framing
from edgeuq.bundle.spec import Spec
from edgeuq.numerics import Floats, sigmoid
from edgeuq.screening.events import EventTracker
from edgeuq.screening.gates import Fault, GatedWindow, WindowScores, scaled
from edgeuq.screening.rules import LEAST_JUDGED_SHARE, SLACK_STRIDES
from edgeuq.screening.totals import Totals


def segment_score(window_scores: Collection[Floats]) -> Floats:
    """Average the windows' scores to (findings,), before calibration."""
    return np.add.reduce(list(window_scores)) / len(window_scores)


def segment_scores(window_scores: Sequence[Floats], size: int) -> Floats:
    """Return (segments, findings): one for each run of `size` windows, or for all of fewer."""
    starts = range(max(1, len(window_scores) - size + 1))
    return np.stack([segment_score(window_scores[i : i + size]) for i in starts])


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
    """A pool slides a segment along its windows, and follows each finding's events through them."""

    def __init__(self, spec: Spec, trackers: dict[str, EventTracker]) -> None:
        self._scaling = spec.calibration.segments
        self._size = spec.segment_windows
        self._segment: deque[Floats] = deque(maxlen=self._size)
        self._log_odds_sum = self._largest_logit = self._largest_score = np.full(
            len(spec.task.findings), -np.inf
        )
        self._sums = np.zeros(4)
        self.trackers = trackers
        self.coverage = Coverage(spec.framing)
        self.windows = 0

    def add(self, first_frame: int, heard: WindowScores) -> None:
        self.windows += 1
        self.coverage.add(first_frame)
        self._sums += (heard.aleatoric, heard.epistemic, heard.unfamiliarity, heard.quality)
        for tracker, frames in zip(self.trackers.values(), heard.frames.T, strict=True):
            tracker.add(first_frame, frames)
        self._segment.append(heard.scores)
        self._largest_score = np.maximum(self._largest_score, heard.scores)
        if self.windows >= self._size:
            latest = self._segment_logit()
            self._log_odds_sum = np.logaddexp(self._log_odds_sum, latest)
            self._largest_logit = np.maximum(self._largest_logit, latest)

    def copy(self) -> "Pool":
        twin = copy(self)
        twin._segment, twin._sums = self._segment.copy(), self._sums.copy()  # noqa: SLF001
        twin.coverage = copy(self.coverage)
        twin.trackers = {name: tracker.copy() for name, tracker in self.trackers.items()}
        return twin

    @abstractmethod
    def findings(self) -> Floats:
        """Return each finding's calibrated probability for all the windows."""

    def strongest_segment(self) -> Floats:
        return self.findings() if self.windows < self._size else sigmoid(self._largest_logit)

    def strongest_window(self) -> Floats:
        """Return what a whole segment like the strongest window would be given."""
        return sigmoid(scaled(self._largest_score, self._scaling))

    def means(self) -> list[float]:
        """Return the means of aleatoric and epistemic uncertainty, unfamiliarity and quality."""
        return (self._sums / self.windows).tolist()

    def _segment_logit(self) -> Floats:
        return scaled(segment_score(self._segment), self._scaling)


class Tally:
    """A tally holds a recording's windows that passed the gates, and all that had sound."""

    protected: Collection[str] = ()  # findings that are a sign even in a window that is not judged

    def __init__(self, spec: Spec, pool: Pool) -> None:
        self._spec = spec
        self.judged = self.heard = pool  # one pool, until a window with sound is refused
        self.faults: Counter[Fault] = Counter()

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
        return commonest(noisy) if noisy and judged_s < LEAST_JUDGED_SHARE * heard_s else None


def commonest(faults: Counter[Fault]) -> Fault:
    return faults.most_common(1)[0][0]
