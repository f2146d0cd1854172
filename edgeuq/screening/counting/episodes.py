"""A monitor's episodes, for events that are counted."""

from collections.abc import Iterator
from dataclasses import replace

from edgeuq.result import Event, Result
from edgeuq.screening.session import Session


class CountedEpisodes:
    """Each cough is an episode of its own, however many windows heard it."""

    def __init__(self, session: Session) -> None:
        self._ended: list[Event] = []
        session.report_events(self._ended.append)

    def add(self, result: Result) -> Iterator[Event]:
        while self._ended and self._ended[0].end_s <= result.end_s:
            yield self._ended.pop(0)

    def flush(self, end_s: float) -> Iterator[Event]:
        while self._ended:
            event = self._ended.pop(0)
            yield replace(event, start_s=min(event.start_s, end_s), end_s=min(event.end_s, end_s))
