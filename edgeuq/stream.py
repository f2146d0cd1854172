"""Screening audio as it arrives."""

from collections import deque
from collections.abc import Callable, Iterable

from numpy.typing import ArrayLike

from edgeuq.audio.read import as_samples
from edgeuq.audio.windows import Window, Windower
from edgeuq.errors import EdgeUQError
from edgeuq.result import Event, Result
from edgeuq.screening.gates import GatedWindow
from edgeuq.screening.pooling import Tally
from edgeuq.screening.screener import Screener
from edgeuq.screening.summary import TakeSummary, summarise


class Stream:
    """One result for each window, the same however the audio is cut into chunks.

    A result's `start_s` and `end_s` are its window's. It answers for the segment that ends with
    that window, as `screen` would, and is refused when the window itself is unfit. A stream holds
    a few seconds of audio, and belongs to one thread. Get one from `Model.stream`.
    """

    def __init__(self, screener: Screener, sample_rate: int) -> None:
        self._screener = screener
        spec = screener.spec
        self._windower = Windower(spec.framing, sample_rate)
        self._reader = screener.reader()
        self._segment: deque[GatedWindow] = deque(maxlen=spec.segment_windows)
        self._whole = Tally(spec)
        self._flushed = False

    def push(self, chunk: ArrayLike) -> list[Result]:
        """Add (frames,) or (frames, channels), and get the results that they complete.

        A bad chunk raises AudioError and leaves the stream as it was.
        """
        if self._flushed:
            raise EdgeUQError("this stream has been flushed: start another with model.stream()")
        return self._answer(self._windower.push(as_samples(chunk)))

    def flush(self) -> list[Result]:
        """End the audio, and get the results for what was still held."""
        if self._flushed:
            return []
        self._flushed = True
        return self._end_of_audio()

    def summary(self) -> Result:
        """One answer for all so far. After `flush` it is what `screen` gives for that audio."""
        return self._screener.decide(self._as_take())

    @property
    def _duration_s(self) -> float:
        return self._windower.duration_s

    def _skip(self, lost_s: float, sample_rate: int) -> list[Result]:
        """End the audio so far, and go on later, perhaps at another rate. No window spans both."""
        results = self._end_of_audio()
        self._segment.clear()
        self._reader.interrupt()
        self._windower = Windower(
            self._screener.spec.framing, sample_rate, self._duration_s + lost_s
        )
        return results

    def _end_of_audio(self) -> list[Result]:
        results = self._answer(self._windower.flush())
        for tracker in self._whole.judged.trackers.values():
            tracker.close()
        return results

    def _report_events(self, listener: Callable[[Event], None]) -> None:
        """Each event of the judged windows, as it ends."""
        for tracker in self._whole.judged.trackers.values():
            tracker.on_event = listener

    def _as_take(self) -> TakeSummary:
        return summarise(self._whole, self._screener.spec, (0.0, self._windower.duration_s))

    def _answer(self, windows: Iterable[Window]) -> list[Result]:
        screener, results = self._screener, []
        framing = screener.spec.framing
        for window in windows:
            evidence = screener.gate_window(self._reader.read(window))
            self._whole.add(evidence)
            self._segment.append(evidence)
            start_s = window.first_frame * framing.stride_s
            tally = Tally(screener.spec, self._segment)
            span_s = (start_s, start_s + framing.window_s)
            if framing.padded:
                span_s = (
                    max(self._windower.start_s, start_s),
                    min(span_s[1], self._windower.duration_s),
                )
            results.append(screener.decide(summarise(tally, screener.spec, span_s, evidence.fault)))
        return results
