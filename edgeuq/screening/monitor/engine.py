"""Audio to the lines that a monitor reports: windows, episodes, states and a summary."""

from collections import Counter, deque
from collections.abc import Iterable, Iterator
from dataclasses import asdict, replace
from typing import Any

from edgeuq.audio.packets import Loss
from edgeuq.audio.read import as_samples
from edgeuq.result import Event, Result, SoundCheck
from edgeuq.screening.chest.episodes import LastingEpisodes
from edgeuq.screening.counting.episodes import CountedEpisodes
from edgeuq.screening.counting.gates import MicrophoneGates
from edgeuq.screening.counting.listening_time import frames_span
from edgeuq.screening.gates import Fault, GatedWindow
from edgeuq.screening.monitor.items import Chunk, Gap, Item, Opened, Pause
from edgeuq.screening.monitor.state import (
    BECAUSE,
    LISTENING,
    NOISE,
    WORDS,
    Attention,
    Cause,
    State,
    TimeSpent,
    state_after,
    state_of,
)
from edgeuq.screening.rules import VOUCHED_S
from edgeuq.screening.screener import Screener
from edgeuq.screening.session import Session
from edgeuq.screening.totals import per_judged_hour
from edgeuq.screening.unread import answer, take_of

Line = dict[str, Any]


def status(state: str, message: str, **facts: Any) -> Line:
    return {"type": "status", "state": state, **facts, "message": message}


class Listener:
    """The part of a monitor that the C core has too. It knows no device and no clock."""

    def __init__(self, screener: Screener) -> None:
        self._screener, self._info, self.spec = screener, screener.info, screener.spec
        self._rate = self.spec.framing.sample_rate
        self._session = Session(screener, self._rate)
        counted = self.spec.task.counted
        self._episodes = CountedEpisodes(self._session) if counted else LastingEpisodes(self.spec)
        self._windows: deque[tuple[GatedWindow, int | None]] = deque()  # whose results are due
        self._session.on_window = lambda window, rate: self._windows.append((window, rate))
        self._fault: Fault | None = None  # of the last window, whose time is not yet accounted for
        self._attention = Attention()
        self._gap: Line | None = None  # the one that is going on
        self._tally: Counter[str] = Counter()
        self.timeline = TimeSpent()
        self.counts = dict.fromkeys(self.spec.task.findings, 0)
        self.lost_s = 0.0
        self.losses: list[Loss] = []  # what the decoder could not read of a file

    @property
    def now_s(self) -> float:
        return self._session.duration_s

    def use(self, check: SoundCheck) -> None:
        """Go on with a new sound check, if it worked."""
        if isinstance(gates := self._session.gates, MicrophoneGates) and check.cough_db is not None:
            gates.start_from(check.cough_db)

    def push(self, item: Item) -> Iterator[Line]:
        if isinstance(item, Gap):
            yield from self._lose(item)
        else:
            yield from self._end_gap()
            if isinstance(item, Chunk):
                yield from self._hear(item)
            else:
                yield from self._open(item) if isinstance(item, Opened) else self._pause(item)

    def finish(self) -> Iterator[Line]:
        yield from self._end_gap()
        yield from self._wind_up(self._session.flush(), self.now_s)
        seconds, whole = self.timeline.seconds, self.whole()
        yield {
            "type": "summary",
            **whole.to_dict(),
            "windows": self._tally["windows"],
            "accepted_windows": self._tally["accepted"],
            "episodes": sum(self.counts.values()),
            "per_judged_hour": whole.per_hour,
            "judged_share": round(seconds["listening"] / max(1e-9, sum(seconds.values())), 4),
            **{f"{state}_s": round(spent_s, 3) for state, spent_s in seconds.items()},
            **{f"{cause}_s": round(s, 3) for cause, s in self.timeline.causes_s.items()},
            "gaps": self._tally["gaps"],
            "lost_s": round(self.lost_s, 3),
        }

    def whole(self) -> Result:
        """Answer for all the audio so far, with the episodes and the time that were reported."""
        take = take_of(self._screener, self._session.as_take(), self.losses)
        judged_s = self.timeline.seconds["listening"]
        return replace(
            answer(self._screener, [take]),
            counts=dict(self.counts),
            per_hour=per_judged_hour(self.counts, judged_s),
            judged_s=round(judged_s, 3),
            noisy_s=round(self.timeline.causes_s["noisy"], 3),
        )

    def _open(self, source: Opened) -> Iterator[Line]:
        self._rate = source.sample_rate
        yield from self._interrupt(0)
        self._attention.set("listening")
        words = f"Listening to {source.name} at {self._rate} Hz."
        facts = {
            "source": source.name,
            "sample_rate": self._rate,
            "model": asdict(self._info),
        }
        yield status("listening", words, **facts)

    def _hear(self, chunk: Chunk) -> Iterator[Line]:
        yield from self._lines(self._session.push(as_samples(chunk.samples)))

    def _pause(self, pause: Pause) -> Iterator[Line]:
        yield from self._interrupt(pause.seconds)
        self.timeline.spend(self.now_s, "cannot_tell", "guided")

    def _lose(self, gap: Gap) -> Iterator[Line]:
        self._gap = self._gap or {"cause": gap.cause, "start_s": round(self.now_s, 3)}
        yield from self._interrupt(gap.seconds)
        self.timeline.spend(self.now_s, "not_hearing", why="gap")
        self.lost_s += gap.seconds
        if gap.message and (self._attention.set("not_hearing") or not self._tally["outages"]):
            self._tally["outages"] += 1
            yield self._state_line("not_hearing", gap.cause, gap.message, self.now_s)

    def _end_gap(self) -> Iterator[Line]:
        if self._gap:
            gap, self._gap = self._gap, None
            self._tally["gaps"] += 1
            lost_s = round(self.now_s - gap["start_s"], 3)
            words = f"{lost_s:.1f} s of audio was lost."
            yield status("gap", words, **gap, end_s=round(self.now_s, 3), lost_s=lost_s)

    def _interrupt(self, lost_s: float) -> Iterator[Line]:
        """End the audio so far.

        No window spans a gap, where a splice could click like a crackle.
        """
        heard_s = self.now_s
        yield from self._wind_up(self._session.gap(lost_s, self._rate), heard_s)

    def _wind_up(self, results: Iterable[Result], end_s: float) -> Iterator[Line]:
        yield from self._lines(results)
        yield from map(self._episode_line, self._episodes.flush(round(end_s, 3)))
        self._spend_unjudged(end_s)
        self._fault = None

    def _lines(self, results: Iterable[Result]) -> Iterator[Line]:
        for result in results:
            self._tally.update(windows=1, accepted=result.decision == "accept")
            yield {"type": "window", **result.to_dict()}
            window, rate = self._windows.popleft()
            if self.spec.task.counted:
                self._spend_counting(window, result.end_s)
            # The first windows can be too short, and the next answer is for their time too.
            if result.reason != "too_short":
                yield from self._follow(result)
            self.timeline.note(result, rate)
            yield from map(self._episode_line, self._episodes.add(result))
            yield from self._after_window(result)

    def _follow(self, result: Result) -> Iterator[Line]:
        state, noisy = state_of(result), result.cause == "noise"
        if not self.spec.task.counted:
            self.timeline.spend(result.end_s, state, "noisy" if noisy else None, result.cause)
        if self._attention.add(state):
            reason = None if state == "listening" else result.reason
            yield self._state_line(state, reason, NOISE if noisy else "", result.end_s)

    def _spend_counting(self, window: GatedWindow, end_s: float) -> None:
        """Judge the time under a window's frames, just as a result's totals do."""
        framing = self.spec.framing
        offset, size = frames_span(framing)
        start = window.first_frame * framing.stride_samples + offset
        start_s = (start - window.vouched * framing.hop_samples) / framing.sample_rate
        if self._fault:
            # Time that noise took stays open for as long as a later sound could vouch for it.
            open_s = VOUCHED_S if self._fault == window.fault == "noise" else 0
            self._spend_unjudged(start_s - open_s)
        if not window.fault:
            self.timeline.spend(min(end_s, (start + size) / framing.sample_rate), "listening")
        self._fault = window.fault

    def _spend_unjudged(self, until_s: float) -> None:
        cause: Cause | None = "noisy" if self._fault == "noise" else None
        self.timeline.spend(until_s, state_after(self._fault), cause, self._fault)

    def _state_line(self, state: State, reason: str | None, detail: str, at_s: float) -> Line:
        why = detail or (reason or "").replace("_", " ")
        words = BECAUSE.format(state=WORDS[state], why=why) if why else LISTENING
        return status(state, words, reason=reason, start_s=round(at_s, 3))

    def _episode_line(self, episode: Event) -> Line:
        self.counts[episode.label] += 1
        return {"type": "episode", "id": sum(self.counts.values()), **asdict(episode)}

    def _after_window(self, result: Result) -> Iterator[Line]:
        """Return the lines that a subclass adds after each window's own."""
        return iter(())
