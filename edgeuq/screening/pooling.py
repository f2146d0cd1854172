"""Many windows to one body of evidence, in constant memory."""

from collections import Counter, deque
from collections.abc import Collection, Iterable, Sequence
from copy import copy
from typing import cast

import numpy as np

from edgeuq.audio.framing import Framing
from edgeuq.bundle.spec import Spec
from edgeuq.numerics import Floats, logit, sigmoid
from edgeuq.screening.counting import ListeningTime, Totals
from edgeuq.screening.events import EventCounter, EventTracker
from edgeuq.screening.gates import Fault, GatedWindow, WindowScores, scaled
from edgeuq.screening.rules import EVENT_START, EVENT_STOP


def segment_score(window_scores: Collection[Floats]) -> Floats:
    """Average the windows' scores to (findings,), before calibration."""
    return np.add.reduce(list(window_scores)) / len(window_scores)


def segment_scores(window_scores: Sequence[Floats], size: int) -> Floats:
    """Give (segments, findings): one for each run of `size` windows, or for all of fewer."""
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
        """Give the time covered, less the padding after the audio's end."""
        past_s = self._end / self._framing.sample_rate - end_s if self._framing.padded else 0
        return self.seconds - max(0.0, past_s)


def event_starts(spec: Spec) -> list[float]:
    """Give the probability that an event of each finding must reach."""
    if not spec.task.counted:
        return [EVENT_START] * len(spec.task.findings)
    # An event is counted just when it alone would get its recording accepted.
    scaling = spec.calibration.segments
    scores = (logit(np.array(spec.thresholds.findings)) - scaling.intercepts) / scaling.slopes
    return sigmoid(scores).clip(min=EVENT_STOP).tolist()


def _trackers(spec: Spec) -> dict[str, EventTracker]:
    kind = EventCounter if spec.task.counted else EventTracker
    starts = zip(spec.task.findings, event_starts(spec), strict=True)
    return {name: kind(name, spec.framing, start) for name, start in starts}


class Pool:
    """A pool slides a segment along its windows, and averages the segments' odds.

    The largest probability would turn a long healthy recording abnormal by chance, and the mean
    probability would drown one wheeze. Mean odds do not grow with length when nothing is there,
    and one sure segment still outweighs many clear ones.

    A finding that is counted goes by its likeliest frame, since one event is enough.
    """

    def __init__(self, spec: Spec) -> None:
        self._scaling = spec.calibration.segments
        self._size = spec.segment_windows
        self._segment: deque[Floats] = deque(maxlen=self._size)
        self._log_odds_sum = self._largest_logit = self._largest_score = np.full(
            len(spec.task.findings), -np.inf
        )
        self._sums = np.zeros(4)
        self._counted = spec.task.counted
        self.trackers = _trackers(spec)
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

    def findings(self) -> Floats:
        """Give each finding's calibrated probability for all the windows."""
        if self._counted:
            peaks = np.array([t.likeliest_moment().confidence for t in self.trackers.values()])
            return sigmoid(scaled(logit(peaks), self._scaling))
        if self.windows < self._size:
            return sigmoid(self._segment_logit())
        return sigmoid(self._log_odds_sum - np.log(self.windows - self._size + 1))

    def strongest_segment(self) -> Floats:
        return self.findings() if self.windows < self._size else sigmoid(self._largest_logit)

    def strongest_window(self) -> Floats:
        """Give what a whole segment like the strongest window would be given."""
        return sigmoid(scaled(self._largest_score, self._scaling))

    def means(self) -> list[float]:
        """Give the means of aleatoric and epistemic uncertainty, unfamiliarity and quality."""
        return (self._sums / self.windows).tolist()

    def _segment_logit(self) -> Floats:
        return scaled(segment_score(self._segment), self._scaling)


class Tally:
    """A tally holds a recording's windows that passed the gates, and all that had sound.

    Only a `whole` recording has totals. A stream's segments overlap, so theirs would not add up.
    """

    def __init__(
        self, spec: Spec, evidence: Iterable[GatedWindow] = (), whole: bool = True
    ) -> None:
        self._time = ListeningTime(spec.framing) if whole and spec.task.counted else None
        self.judged = self.heard = Pool(spec)  # one pool, until a window with sound is refused
        self.faults: Counter[Fault] = Counter()
        for item in evidence:
            self.add(item)

    def totals(self, end_s: float) -> Totals | None:
        """Give the counts of the judged windows, or None where nothing is counted."""
        counters = cast(dict[str, EventCounter], self.judged.trackers)
        return self._time.totals(counters, end_s) if self._time else None

    def add(self, evidence: GatedWindow) -> None:
        if evidence.fault:
            self.faults[evidence.fault] += 1
        if self._time:
            self._time.add(evidence)
            if evidence.fault:  # The next judged window may be hours away, too long to wait.
                for tracker in self.judged.trackers.values():
                    tracker.close()
        if evidence.heard is None:
            return
        if evidence.fault and self.heard is self.judged:
            self.heard = self.judged.copy()
        self.heard.add(evidence.first_frame, evidence.heard)
        if not evidence.fault and self.heard is not self.judged:
            self.judged.add(evidence.first_frame, evidence.heard)
