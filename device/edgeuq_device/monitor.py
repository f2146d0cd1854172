"""Window results to the lines of `edgeuq monitor`: windows, episodes, prompts and a summary."""

import math
from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import asdict
from typing import Any

import numpy as np

from edgeuq import Event, Model, Result, messages
from edgeuq.audio import Samples
from edgeuq.decision import referral
from edgeuq.policy import MAX_TAKES
from edgeuq.screener import Screener
from edgeuq_device.sources import Gap

Line = dict[str, Any]


class Monitor:
    """Knows no clock and no device: time is counted in the samples that it is given."""

    def __init__(self, screener: Screener, sample_rate: int) -> None:
        self._model, self._spec, self._rate = Model(screener), screener.spec, sample_rate
        self.stream = self._model.stream(sample_rate)
        self._counts: Counter[str] = Counter()
        self._episodes: dict[str, Line] = {}  # by finding, those still going on
        self._refused: list[Result] = []  # the windows of the take that is under way
        self._failed_takes: list[Result] = []
        self._lost_s = 0.0
        self._ended: list[Event] = []  # counted events that have no line yet
        self._event_counts = dict.fromkeys(self._spec.task.findings, 0)
        if self._spec.task.counted:
            self.stream._report_events(self._ended.append)

    @property
    def counted(self) -> bool:
        return self._spec.task.counted

    def start(self, source: str) -> Line:
        return {
            "type": "status",
            "state": "listening",
            "source": source,
            "sample_rate": self._rate,
            "model": asdict(self._model.info),
        }

    def push(self, chunk: Samples | Gap) -> Iterator[Line]:
        if not isinstance(chunk, Gap):
            yield from self._lines(self.stream.push(chunk))
            return
        lost_s = chunk.frames / self._rate
        self._lost_s += lost_s
        yield {"type": "status", "state": "gap", "lost_s": round(lost_s, 3)}
        # Silence keeps later times right, and the two sides of the gap apart.
        for start in range(0, chunk.frames, self._rate):
            yield from self.push(np.zeros((min(self._rate, chunk.frames - start), 1), np.float32))

    def finish(self) -> Iterator[Line]:
        yield from self._lines(self.stream.flush())
        yield from self._count_events(math.inf)
        yield from self._end_episodes(list(self._episodes))
        yield {
            "type": "summary",
            **self.stream.summary().to_dict(),
            "windows": self._counts["windows"],
            "accepted_windows": self._counts["accepted"],
            "episodes": self._counts["episodes"],
            "counts": self._event_counts,
            "lost_s": round(self._lost_s, 3),
        }

    def _lines(self, results: Iterable[Result]) -> Iterator[Line]:
        for result in results:
            self._counts.update(windows=1, accepted=result.decision == "accept")
            yield {"type": "window", **result.to_dict()}
            if self._spec.task.counted:
                yield from self._count_events(result.end_s)
            else:
                yield from self._follow_episodes(result)
            yield from self._prompt(result)

    def _count_events(self, until_s: float) -> Iterator[Line]:
        """Each cough is an episode of its own."""
        while self._ended and self._ended[0].start_s <= until_s:
            event = self._ended.pop(0)
            yield self._episode_line({**asdict(event), "end_s": min(event.end_s, until_s)})

    def _follow_episodes(self, result: Result) -> Iterator[Line]:
        """An episode spans the events of a finding for as long as windows keep accepting it."""
        heard = self._spec.task.class_findings[result.label] if result.label else ()
        for finding in heard:
            events = [event for event in result.events if event.label == finding]
            episode = self._episodes.setdefault(
                finding,
                {"label": finding, "start_s": events[0].start_s, "end_s": 0, "confidence": 0},
            )
            episode["end_s"] = max(episode["end_s"], events[-1].end_s)
            episode["confidence"] = max(episode["confidence"], (result.findings or {})[finding])
        # Until its last event has left the segment, the finding could be accepted again.
        horizon_s = result.end_s - self._spec.take_s
        yield from self._end_episodes(
            [f for f, e in self._episodes.items() if f not in heard and e["end_s"] <= horizon_s]
        )

    def _end_episodes(self, findings: list[str]) -> Iterator[Line]:
        for finding in findings:
            yield self._episode_line(self._episodes.pop(finding))

    def _episode_line(self, episode: Line) -> Line:
        self._counts["episodes"] += 1
        self._event_counts[episode["label"]] += 1
        return {"type": "episode", "id": self._counts["episodes"], **episode}

    def _prompt(self, result: Result) -> Iterator[Line]:
        """A take's length with no answer is a failed take. After the referral, prompts stop."""
        if result.decision == "accept":
            self._refused, self._failed_takes = [], []
            return
        if len(self._failed_takes) == MAX_TAKES:
            return
        self._refused.append(result)
        if len(self._refused) < self._spec.take_windows:
            return
        self._failed_takes.append(result)
        answer = referral(result, self._spec) if len(self._failed_takes) == MAX_TAKES else result
        start_s, self._refused = self._refused[0].start_s, []
        yield {
            "type": "prompt",
            "start_s": start_s,
            "end_s": answer.end_s,
            "decision": answer.decision,
            "reason": answer.reason,
            "message": answer.message,
        }
        if (
            result.reason == "unfamiliar"
            and sum(t.reason == "unfamiliar" for t in self._failed_takes) == 2
        ):
            yield {
                "type": "status",
                "state": "wrong_sensor",
                "message": messages.wrong_sensor(self._spec),
            }
