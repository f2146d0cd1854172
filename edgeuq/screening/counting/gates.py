"""Whether a room's window can be judged, and whether its noise would hide an ordinary cough.

The network hears the same at any gain, so a loud fan and a quiet room are alike to it. Only the
level of the noise against that of a cough can tell them apart.
"""

import math
from collections import deque

import numpy as np

from edgeuq.audio.framing import Framing
from edgeuq.bundle.familiarity import Familiarity
from edgeuq.bundle.spec import NoiseLimit, Spec
from edgeuq.numerics import Floats
from edgeuq.screening.gates import Fault, Gates, RawWindow, WindowScores
from edgeuq.screening.rules import REFERENCE_PROBABILITY, REFERENCE_WINDOWS


class MicrophoneGates(Gates):
    def __init__(self, spec: Spec, familiarity: Familiarity) -> None:
        super().__init__(spec, familiarity)
        self._noise = NoiseGate(spec.noise, spec.framing) if spec.noise else None

    def _fault(self, reading: RawWindow, heard: WindowScores, faults: Floats) -> Fault | None:
        spec, noise, levels_db = self._spec, self._noise, reading.levels_db
        # The noise gate learns from every window, so it is asked before any fault returns.
        hidden = noise and levels_db is not None and noise.hides(levels_db, heard.frames)
        familiar = heard.unfamiliarity <= spec.thresholds.unfamiliarity
        if level_fault := reading.level_fault(spec):
            # A browser's noise suppression leaves a window silent but for a cough.
            cough = spec.task.counted and familiar and heard.frames.max() >= 0.5
            return None if cough and level_fault == "silent" else level_fault
        if hidden:
            return "noise"
        return None if familiar else "unfamiliar"


class NoiseGate:
    """The gate follows one recording or stream, and learns from it how loud a cough is there.

    It goes by the loudest of the last few coughs, since noise hides those last: a mean would rise
    with the noise. Until enough have been heard, the bundle's level counts as one of them.
    """

    def __init__(self, limit: NoiseLimit, framing: Framing) -> None:
        self._margin_db = limit.margin_db
        self._events_db = deque([limit.event_db], maxlen=REFERENCE_WINDOWS)
        self._noise_db = math.inf
        self._first_stride = framing.receptive_samples // 2 // framing.stride_samples

    def hides(self, levels_db: Floats, frames: Floats) -> bool:
        """Take the next window's stride levels and its (frames, findings) probabilities."""
        # The median is the level of what goes on, which a door or a word hardly moves.
        noise_db = float(np.sort(levels_db)[len(levels_db) // 2])
        sure = np.flatnonzero(frames.max(axis=1) >= REFERENCE_PROBABILITY)
        if len(sure):
            self._events_db.append(float(levels_db[sure + self._first_stride].max()))
            # A bout and its echo can fill a window, and must not be refused as its own noise.
            noise_db = min(noise_db, self._noise_db)
        self._noise_db = noise_db
        return noise_db > max(self._events_db) - self._margin_db
