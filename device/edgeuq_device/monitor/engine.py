"""The lines of `edgeuq monitor`: those of the rules, with a wall clock, a level and prompts."""

from collections.abc import Iterator

from edgeuq import Result, SoundCheck
from edgeuq.screening import messages
from edgeuq.screening.counting.gates import MicrophoneGates
from edgeuq.screening.monitor.engine import Line, Listener, status
from edgeuq.screening.monitor.items import Chunk, Gap, Item, Opened, Pause
from edgeuq.screening.monitor.timeline import FLOOR_DBFS, Timeline, WallClock, level_dbfs
from edgeuq.screening.rules import BREATH_BLOCK_S
from edgeuq.screening.screener import Screener
from edgeuq_device.config import PromptSettings
from edgeuq_device.monitor.prompts import Prompter


class _Timeline(Timeline):
    latest: tuple[float, int | None] = (0.0, None)  # a breathing rate, after its time

    def note(self, result: Result, breaths_per_minute: int | None) -> None:
        super().note(result, breaths_per_minute)
        if breaths_per_minute:
            self.latest = result.end_s, breaths_per_minute


class Monitor(Listener):
    """A monitor reads no clock: time is in the items that it is given."""

    def __init__(self, screener: Screener, prompts: PromptSettings, started_at: float) -> None:
        super().__init__(screener)
        self._prompter = Prompter(self.spec, prompts)
        self.clock = WallClock(started_at)
        self.timeline: _Timeline = _Timeline(self.clock)
        self.paused = self.microphone_moved = False

    @property
    def level_dbfs(self) -> float:
        return self.timeline.level_dbfs

    @property
    def breaths_per_minute(self) -> int | None:
        at_s, rate = self.timeline.latest
        return rate if self.now_s - at_s <= 2 * BREATH_BLOCK_S else None

    def use(self, check: SoundCheck) -> None:
        """Go on with this sound check or, if it has no level, with none."""
        self.microphone_moved = False
        if isinstance(gates := self._session.gates, MicrophoneGates):
            gates.start_from(check.cough_db)

    def push(self, item: Item) -> Iterator[Line]:
        self.paused = isinstance(item, Pause)
        if isinstance(item, Chunk) and len(item.samples):
            self.timeline.level_dbfs = level_dbfs(item.samples)
        yield from super().push(item)
        if isinstance(item, Gap) and item.message:
            self.timeline.level_dbfs = FLOOR_DBFS
        at = None if isinstance(item, Opened) else item.at
        if at is not None and (jump_s := self.clock.follow(self.now_s, at)):
            words = f"The clock jumped by {jump_s:+.0f} s."
            yield status("clock_jumped", words, start_s=round(self.now_s, 3), jump_s=round(jump_s))

    def finish(self) -> Iterator[Line]:
        for line in super().finish():
            if line["type"] == "summary":
                self.timeline.flush()
            yield line

    def _after_window(self, result: Result) -> Iterator[Line]:
        if self._session.gates.microphone_moved and not self.microphone_moved:
            self.microphone_moved = True  # It stands until the next check.
            yield status("microphone_moved", messages.MOVED, start_s=result.end_s)
        if not (due := self._prompter.add(result, self.clock.at(result.end_s))):
            return
        start_s, answer = due
        yield {
            "type": "prompt",
            "start_s": start_s,
            "end_s": answer.end_s,
            "decision": answer.decision,
            "reason": answer.reason,
            "message": answer.message,
        }
        if answer.reason == "unfamiliar" and self._prompter.reasons.count("unfamiliar") == 2:
            yield status("wrong_sensor", messages.wrong_sensor(self.spec))
