"""Whether the noise in a room would hide an ordinary cough.

The network hears the same at any gain, so a loud fan and a quiet room are alike to it. Only the
level of the noise against that of a cough can tell them apart.
"""

import math
from collections import deque

import numpy as np

from edgeuq.audio.framing import Framing
from edgeuq.audio.read import Samples
from edgeuq.bundle.spec import NoiseLimit
from edgeuq.numerics import Floats
from edgeuq.screening.rules import (
    LEAST_LEVEL_POWER,
    LEVEL_LAG_HZ,
    REFERENCE_PROBABILITY,
    REFERENCE_WINDOWS,
)


def stride_levels_db(samples: Samples, framing: Framing) -> Floats:
    """Measure each whole stride, in decibels from full scale, with rumble discounted."""
    size, lag = framing.stride_samples, max(1, framing.sample_rate // LEVEL_LAG_HZ)
    strides = samples[: len(samples) // size * size].reshape(-1, size)
    steps = strides[:, lag:] - strides[:, :-lag]
    power = np.einsum("ij,ij->i", steps, steps).astype(np.float64) / (size - lag)
    return 10 * np.log10(power + LEAST_LEVEL_POWER)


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
