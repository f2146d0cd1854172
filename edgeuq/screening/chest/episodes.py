"""A monitor's episodes, for findings that last."""

from collections.abc import Iterator
from dataclasses import replace

from edgeuq.bundle.spec import Spec
from edgeuq.result import Event, Result
from edgeuq.screening.rules import EPISODE_KEEP_GOING, LONGEST_EPISODE_S


class LastingEpisodes:
    """An episode starts when its finding is accepted, and goes on while that is fairly likely."""

    def __init__(self, spec: Spec) -> None:
        self._spec = spec
        self._open: dict[str, Event] = {}
        self._likely_s: dict[str, float] = {}  # when each was last accepted or fairly likely
        self._announced_s = dict.fromkeys(spec.task.findings, 0.0)

    def add(self, result: Result) -> Iterator[Event]:
        accepted = self._spec.task.class_findings[result.label] if result.label else ()
        judged = result.reason in (None, "low_confidence")
        for name, chance in (result.findings or {}).items() if judged else ():
            since_s = self._announced_s[name]
            events = [e for e in result.events if e.label == name and e.end_s > since_s]
            goes_on = name in self._open and chance >= EPISODE_KEEP_GOING
            if events and (name in accepted or goes_on):
                old = self._open.get(name, Event(max(events[0].start_s, since_s), 0, name, 0))
                end_s = max(old.end_s, *(event.end_s for event in events))
                self._open[name] = replace(old, end_s=end_s, confidence=max(old.confidence, chance))
                self._likely_s[name] = result.end_s
        # A finding that comes back takes up to a segment to be accepted again.
        horizon_s = result.end_s - self._spec.take_s
        for name, episode in list(self._open.items()):
            too_long = episode.end_s - episode.start_s >= LONGEST_EPISODE_S
            if too_long or self._likely_s[name] <= horizon_s:
                yield self._end(name)

    def flush(self, end_s: float) -> Iterator[Event]:
        yield from map(self._end, list(self._open))

    def _end(self, name: str) -> Event:
        self._announced_s[name] = self._open[name].end_s
        return self._open.pop(name)
