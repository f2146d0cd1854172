"""Screening audio as it arrives."""

import math
from collections import deque

from numpy.typing import ArrayLike

from edgeuq.audio.read import as_samples
from edgeuq.errors import AudioError, EdgeUQError
from edgeuq.result import Event, Result
from edgeuq.screening.rules import MAX_COUNTED_EVENTS
from edgeuq.screening.screener import Screener
from edgeuq.screening.session import Session


class Stream:
    """Live audio in, and one result for each window out, however the audio is cut into chunks.

    A result's `start_s` and `end_s` are its window's. It answers for the last few seconds up to
    that window, as `screen` would, and is refused when the window itself is unfit. A stream holds
    a few seconds of audio, and belongs to one thread. Get one from `Model.stream`.

    Example:
        >>> stream = edgeuq.load("lung").stream(16_000)
        >>> results = stream.push(numpy.zeros(160_000)) + stream.flush()
        >>> stream.summary().reason
        'silent'
    """

    def __init__(self, screener: Screener, sample_rate: int) -> None:
        self._session = Session(screener, sample_rate)
        self._flushed = False
        self._new_events: deque[Event] = deque(maxlen=MAX_COUNTED_EVENTS)
        self._session.report_events(self._new_events.append)

    def push(self, chunk: ArrayLike) -> list[Result]:
        """Add audio.

        Args:
            chunk: Samples of shape (frames,) or (frames, channels), of any length.

        Returns:
            The results of the windows that the chunk completes. There may be none.

        Raises:
            AudioError: The chunk is not finite samples. The stream stays as it was.
            EdgeUQError: The stream has been flushed.

        Example:
            >>> stream = edgeuq.load("cough").stream(16_000)
            >>> [result.reason for result in stream.push(numpy.zeros(64_000))]
            ['silent', 'silent']
        """
        self._check_open()
        return self._session.push(as_samples(chunk))

    def gap(self, seconds: float, sample_rate: int | None = None) -> list[Result]:
        """Say that audio was lost, so that no window spans the loss and later times stay true.

        Args:
            seconds: How much was lost. It may be 0.
            sample_rate: The rate of the audio that follows, if it changes.

        Returns:
            The results for the audio that was still held from before the gap.

        Raises:
            AudioError: `seconds` is negative or not finite, or the rate is outside the limits.
                The stream stays as it was.
            EdgeUQError: The stream has been flushed.

        Example:
            >>> stream = edgeuq.load("cough").stream(16_000)
            >>> stream.gap(2.5)
            []
            >>> stream.summary().end_s
            2.5
        """
        self._check_open()
        if not 0 <= seconds < math.inf:
            raise AudioError(f"a gap must last 0 seconds or more, not {seconds}")
        rate = self._session.sample_rate if sample_rate is None else sample_rate
        return self._session.gap(seconds, rate)

    def flush(self) -> list[Result]:
        """End the audio.

        Returns:
            The results for what was still held. A second call returns none.

        Example:
            >>> stream = edgeuq.load("cough").stream(16_000)
            >>> stream.push(numpy.zeros(8_000)), bool(stream.flush())
            ([], True)
        """
        if self._flushed:
            return []
        self._flushed = True
        return self._session.flush()

    def new_events(self) -> list[Event]:
        """Hand out the events that were confirmed since the last call, each of them once.

        Windows overlap, so their results can list one cough twice. Count coughs from here. One is
        confirmed 1 to 2 s after it ends, or by `gap` or `flush`. Only judged time has events. For
        a model that does not count, such as `lung`, an event is a place to listen, not a finding.

        Returns:
            The events, in the order in which they were confirmed. If more than 20,000 were left
            waiting, the oldest are gone, though `summary` still counts them.

        Example:
            >>> stream = edgeuq.load("cough").stream(16_000)
            >>> results = stream.push(numpy.zeros(160_000))
            >>> for cough in stream.new_events():
            ...     print(f"cough at {cough.start_s:.1f} s")
        """
        events = list(self._new_events)
        self._new_events.clear()
        return events

    def summary(self) -> Result:
        """Answer for all the audio so far.

        Returns:
            One result. After `flush` it is what `Model.screen` gives for the same audio.
            For a model that counts, it has the `counts`, `per_hour`, `bouts` and `hours` so far.

        Example:
            >>> stream = edgeuq.load("cough").stream(16_000)
            >>> results = stream.push(numpy.zeros(160_000))
            >>> stream.summary().per_hour
            {'cough': None}
        """
        return self._session.summary()

    def _check_open(self) -> None:
        if self._flushed:
            raise EdgeUQError("this stream has been flushed: start another with model.stream()")


def session_of(stream: Stream) -> Session:
    """Show edgeuq's own modules what lies behind a stream, without making it public."""
    return stream._session  # noqa: SLF001
