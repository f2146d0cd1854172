"""Audio time against the clock on the wall, and how each minute of it was spent."""

import math
from dataclasses import dataclass, field

import numpy as np

from edgeuq.result import Result
from edgeuq.screening.monitor.state import CAUSES, STATES, Cause, State, TimeSpent

FLOOR_DBFS = -120.0
# A rate from less judged time than this says more about chance than about the person.
LEAST_JUDGED_S = 3600
_LEVEL_FRAMES = 4800  # a tenth of a second, at the usual rate
_DRIFT_S = 1.0
_JUMP_S = 10.0


class WallClock:
    """A replay keeps its first anchor. A microphone's samples drift, and a Pi's clock jumps."""

    def __init__(self, started_at: float) -> None:
        self._anchor = started_at

    def start_at(self, at: float) -> None:
        self._anchor = at

    def at(self, audio_s: float) -> float:
        return self._anchor + audio_s

    def follow(self, audio_s: float, at: float) -> float:
        """Return how far the clock has jumped, or 0."""
        off_s = at - self.at(audio_s)
        if abs(off_s) > _DRIFT_S:
            self._anchor += off_s
        return off_s if abs(off_s) > _JUMP_S else 0.0


def level_dbfs(samples: np.ndarray) -> float:
    """Return the level of the loudest channel, at the end of the samples."""
    tail = samples[-_LEVEL_FRAMES:].T
    centred = tail - tail.sum(axis=1, keepdims=True) / tail.shape[1]
    power = max(np.einsum("ij,ij->i", centred, centred).tolist()) / tail.shape[1]
    return max(FLOOR_DBFS, 10 * math.log10(power + 1e-24))


def _quantile(values: list[float], share: float) -> float | None:
    """Return a quantile without numpy's function, which imports 2 MB of masked arrays."""
    return sorted(values)[int(share * len(values))] if values else None


@dataclass
class Minute:
    number: int  # since 1970
    seconds: dict[State, float] = field(default_factory=lambda: dict.fromkeys(STATES, 0.0))
    unfamiliarities: list[float] = field(default_factory=list)
    levels_dbfs: list[float] = field(default_factory=list)
    causes_s: dict[Cause, float] = field(default_factory=lambda: dict.fromkeys(CAUSES, 0.0))
    from_s: float = 0.0  # how far into the minute the audio began
    why: str | None = None  # the cause of the latest time that was not judged
    breaths_per_minute: int | None = None  # of the latest block that had a rate

    @property
    def end(self) -> float:
        return self.number * 60 + min(60, self.from_s + sum(self.seconds.values()))

    @property
    def unfamiliarity(self) -> float | None:
        return _quantile(self.unfamiliarities, 0.5)

    @property
    def floor_dbfs(self) -> float | None:
        return _quantile(self.levels_dbfs, 0.1)


class Timeline(TimeSpent):
    def __init__(self, clock: WallClock) -> None:
        super().__init__()
        self._clock = clock
        self._minute: Minute | None = None
        self._ended: list[Minute] = []
        self.level_dbfs = FLOOR_DBFS

    def spend(
        self, until_s: float, state: State, cause: Cause | None = None, why: str | None = None
    ) -> None:
        while (left_s := until_s - self.until_s) > 1e-4:
            at = self._clock.at(self.until_s)
            number = int((at + 1e-4) // 60)
            if not self._minute or self._minute.number != number:
                self.flush()
                self._minute = Minute(number, from_s=max(0.0, at - number * 60))
            spent_s = min(left_s, (number + 1) * 60 - at)
            self._minute.seconds[state] += spent_s
            if why and state != "listening":
                self._minute.why = why
            if cause:
                self._minute.causes_s[cause] += spent_s
            super().spend(self.until_s + spent_s, state, cause)

    def note(self, result: Result, breaths_per_minute: int | None) -> None:
        """Keep a window's measures with the minute in which it ended."""
        if self._minute and breaths_per_minute:
            self._minute.breaths_per_minute = breaths_per_minute
        if self._minute and result.unfamiliarity is not None and result.reason != "too_short":
            self._minute.unfamiliarities.append(result.unfamiliarity)
            self._minute.levels_dbfs.append(self.level_dbfs)

    def flush(self) -> None:
        if self._minute:
            self._ended.append(self._minute)
        self._minute = None

    def take_minutes(self) -> list[Minute]:
        """Return the minutes that have ended since the last call."""
        ended, self._ended = self._ended, []
        return ended
