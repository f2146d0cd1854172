"""A monitor's episodes, for findings that last."""

from collections.abc import Iterator
from dataclasses import replace

from edgeuq.bundle.spec import Spec
from edgeuq.result import Event, Result
from edgeuq.screening.rules import EPISODE_KEEP_GOING, LONGEST_EPISODE_S


class LastingEpisodes:
    """An episode starts at its source's limit, and goes on while its finding is fairly likely."""

    def __init__(self, spec: Spec) -> None:
        self._spec = spec
        self._open: dict[str, Event] = {}
        self._likely_s: dict[str, float] = {}  # when each was last accepted or fairly likely
        self._announced_s = dict.fromkeys(spec.task.findings, 0.0)

    def add(self, result: Result) -> Iterator[Event]:
        limits = self._spec.source_named(result.source).episode
        usable = result.findings if result.findings and result.sign is not None else {}
        for (name, chance), limit in zip(usable.items(), limits, strict=False):
            starts = result.verdicts and result.verdicts[name] == "present" and chance >= limit
            since_s = self._announced_s[name]
            events = [e for e in result.events if e.label == name and e.end_s > since_s]
            goes_on = name in self._open and chance >= EPISODE_KEEP_GOING
            if events and (starts or goes_on):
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
