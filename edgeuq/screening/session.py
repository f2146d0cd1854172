"""The work of a stream: audio as it arrives, to a result for each window."""

from collections import deque
from collections.abc import Callable, Iterable
from itertools import islice

from edgeuq.audio.fingerprint import Fingerprint
from edgeuq.audio.read import Samples
from edgeuq.audio.windows import Window, Windower
from edgeuq.result import Event, Result
from edgeuq.screening.gates import GatedWindow
from edgeuq.screening.kinds import tally_of
from edgeuq.screening.screener import Screener
from edgeuq.screening.summary import TakeSummary, summarise

_BATCH_WINDOWS = 16


class Session:
    """`edgeuq.Stream` wraps this for apps. The monitor and the kits' vectors use it directly."""

    def __init__(self, screener: Screener, sample_rate: int) -> None:
        self._screener = screener
        spec = screener.spec
        self._windower = Windower(spec.framing, sample_rate)
        self.sample_rate = sample_rate
        self._runner, self.gates = screener.reader(), screener.gates()
        self._segment: deque[GatedWindow] = deque(maxlen=spec.segment_windows)
        self._whole = tally_of(spec)
        self.model, self.fingerprint = screener.info, Fingerprint(spec.framing)
        # It is told of each window, with the breathing rate of a block that ends there.
        self.on_window: Callable[[GatedWindow, int | None], None] | None = None

    @property
    def duration_s(self) -> float:
        """Return the time pushed so far, with that of the gaps."""
        return self._windower.duration_s

    def push(self, samples: Samples) -> list[Result]:
        """Add (frames, channels), and get the results of the windows that they complete."""
        return self._answer(self._windower.push(samples))

    def gap(self, lost_s: float, sample_rate: int) -> list[Result]:
        """End the audio so far, and go on later, perhaps at another rate. No window spans both."""
        later = Windower(self._screener.spec.framing, sample_rate, self.duration_s + lost_s)
        results = self.flush()
        self._segment.clear()
        self._runner.interrupt()
        self._windower, self.sample_rate = later, sample_rate
        return results

    def flush(self) -> list[Result]:
        """End the audio, and get the results for what was still held."""
        results = self._answer(self._windower.flush())
        for tracker in self._whole.judged.trackers.values():
            tracker.close()
        return results

    def report_events(self, listener: Callable[[Event], None]) -> None:
        """Call `listener` with each event of the judged windows, as it ends."""
        for tracker in self._whole.judged.trackers.values():
            tracker.on_event = listener

    def as_take(self) -> TakeSummary:
        """Sum up all the audio so far as one take."""
        span_s, moved = (0.0, self.duration_s), self.gates.microphone_moved
        return summarise(self._whole, self._screener.spec, span_s, moved=moved)

    def summary(self) -> Result:
        """Return one answer for all the audio so far."""
        return self._screener.decide(self.as_take())

    def _answer(self, windows: Iterable[Window]) -> list[Result]:
        """Each stage runs on several windows in turn, which keeps its code in the CPU's cache."""
        results, waiting = list[Result](), iter(windows)
        while batch := list(islice(waiting, _BATCH_WINDOWS)):
            readings = [self._runner.read(window) for window in batch]
            gated = [self.gates(reading) for reading in readings]
            for window in batch:
                self.fingerprint.add(window)
            results += map(self._result, gated)
        return results

    def _result(self, window: GatedWindow) -> Result:
        screener, framing = self._screener, self._screener.spec.framing
        self._whole.add(window)
        self._segment.append(window)
        if self.on_window:
            self.on_window(window, self._whole.block_rate)
        start_s = window.first_frame * framing.stride_s
        tally = tally_of(screener.spec, self._segment, whole=False)
        span_s = (start_s, start_s + framing.window_s)
        if framing.padded:
            span_s = (
                max(self._windower.start_s, start_s),
                min(span_s[1], self._windower.duration_s),
            )
        return screener.decide(summarise(tally, screener.spec, span_s, window.fault))
