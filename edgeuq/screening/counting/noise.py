"""Whether a room's noise could hide this person's usual cough.

The network hears the same at any gain, so a loud fan and a quiet room are alike to it. No gain is
known either, so only sounds that were heard can say how loud a cough would be.
"""

import math
from collections import deque
from statistics import median_low

import numpy as np

from edgeuq.bundle.spec import Spec
from edgeuq.numerics import Floats
from edgeuq.screening import rules
from edgeuq.screening.gates import RawWindow, event_starts


class Occasions:
    """These are the levels of one kind of sound, with one for each separate time that it came."""

    def __init__(self) -> None:
        self._starts_s: deque[float] = deque(maxlen=rules.KEPT_OCCASIONS)
        self._levels_db: deque[float] = deque(maxlen=rules.KEPT_OCCASIONS)
        self._last_s = -math.inf

    def add(self, now_s: float, level_db: float) -> None:
        if self._starts_s and now_s - self._starts_s[-1] < rules.OCCASION_S:
            self._levels_db[-1] = max(self._levels_db[-1], level_db)
        else:
            self._starts_s.append(now_s)
            self._levels_db.append(level_db)
        self._last_s = now_s

    @property
    def settled(self) -> bool:
        return len(self._starts_s) >= rules.LEAST_OCCASIONS

    @property
    def usual_db(self) -> float:
        return median_low(self._levels_db)

    def recurring(self, now_s: float) -> bool:
        return self.settled and now_s - self._starts_s[-rules.LEAST_OCCASIONS] <= rules.RECENT_S

    def just_heard(self, now_s: float) -> bool:
        return now_s - self._last_s <= rules.VOUCHED_S

    def reached_db(self, now_s: float) -> float:
        """Return the level that several have reached lately, or that one has just reached.

        Fainter ones take nothing from that, such as an appliance that starts after a pause.
        """
        pairs = zip(self._starts_s, self._levels_db, strict=True)
        recent = [db for start_s, db in pairs if now_s - start_s <= rules.RECENT_S]
        several = sorted(recent, reverse=True)[rules.LEAST_OCCASIONS - 1 :]
        return max([*several, self._levels_db[-1] if self.just_heard(now_s) else -math.inf])


class NoiseGate:
    """The gate follows one recording or stream. `cough_db` is that of a sound check."""

    def __init__(self, spec: Spec, cough_db: float | None) -> None:
        self._margin_db, self._framing, self.cough_db = spec.noise_margin_db, spec.framing, cough_db
        self._starts = event_starts(spec)
        self._coughs = Occasions()
        self._small_sounds = Occasions()
        self._coughs_noise_db = math.inf  # in which the latest cough was heard
        self._waiting, self._waiting_db = 0, -math.inf  # refused windows, and their worst noise
        self._last_frame = -math.inf
        self.noise_db = self._floor_db = math.inf
        self.windows_db: deque[float] = deque(maxlen=rules.KEPT_OCCASIONS)  # of those with a cough
        self.moved: bool | None = None

    def hides(self, window: RawWindow, frames: Floats) -> tuple[bool, int]:
        """Judge the next window, and count those before it that it shows were heard after all."""
        if window.levels_db is None:
            return False, 0
        framing, levels_db = self._framing, window.levels_db
        now_s = window.first_frame * framing.stride_s
        if window.first_frame - self._last_frame > framing.hop_frames:
            self.interrupt()
        self._last_frame = window.first_frame
        # The median is the level of what goes on, which a door or a word hardly moves.
        noise_db = float(np.sort(levels_db)[len(levels_db) // 2])
        frames_db = levels_db[framing.receptive_samples // 2 // framing.stride_samples :]
        coughs = np.flatnonzero((frames >= self._starts).any(axis=1))
        if len(coughs):
            # A bout and its echo can fill a window, and must not be refused as its own noise.
            noise_db = min(noise_db, self.noise_db)
            self.windows_db.append(float(frames_db[coughs].max()))
        self.noise_db = noise_db
        if self._margin_db is None:
            return False, 0

        needed_db = noise_db + self._margin_db
        if len(coughs):
            self._hear_cough(now_s, needed_db)
        elif noise_db > rules.LEAST_NOISE_DB:
            small_db = float(frames_db[: len(frames)].max()) + rules.SMALL_SOUND_DB
            self._floor_db = min(noise_db, self._floor_db + rules.FLOOR_RISE_DB)
            if small_db >= self._floor_db + self._margin_db:
                # A door may be far louder than a cough, so it vouches only for this noise.
                self._small_sounds.add(now_s, min(small_db, needed_db + rules.NOISE_SLACK_DB))
        if self.cough_db is not None and self._coughs.recurring(now_s):
            self.moved = abs(self._coughs.usual_db - self.cough_db) > rules.MOVED_DB

        expected_db = self._expected_db(now_s)
        if needed_db <= expected_db:
            most = int(rules.VOUCHED_S / framing.hop_s)
            return False, min(self._waiting, most) if self._waiting_db <= expected_db else 0
        self._waiting, self._waiting_db = self._waiting + 1, max(self._waiting_db, needed_db)
        if len(coughs):  # It was not counted, so its time can never be judged.
            self.interrupt()
        return True, 0

    def interrupt(self) -> None:
        """Give up on the refused windows so far."""
        self._waiting, self._waiting_db = 0, -math.inf

    def _hear_cough(self, now_s: float, needed_db: float) -> None:
        # Once noise has risen over the usual cough, only the loudest are heard and would raise it.
        risen = self.noise_db > self._coughs_noise_db + rules.NOISE_SLACK_DB
        if not (risen and self._coughs.settled and needed_db > self._coughs.usual_db):
            self._coughs.add(now_s, self.windows_db[-1])
            self._coughs_noise_db = self.noise_db

    def _expected_db(self, now_s: float) -> float:
        """Return the level that a cough can be relied on to reach."""
        coughs, small = self._coughs, self._small_sounds
        if self.cough_db is not None:
            return min(self.cough_db, coughs.usual_db if coughs.recurring(now_s) else math.inf)
        if coughs.recurring(now_s) or coughs.just_heard(now_s):
            return coughs.usual_db
        return max(coughs.usual_db if coughs.settled else -math.inf, small.reached_db(now_s))
