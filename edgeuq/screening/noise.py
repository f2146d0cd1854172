"""The level of a sound, as the noise gate and the training that fits it both measure it."""

import numpy as np

from edgeuq.audio.framing import Framing
from edgeuq.audio.read import Samples
from edgeuq.numerics import Floats
from edgeuq.screening.rules import (
    LEAST_LEVEL_POWER,
    LEVEL_LAG_HZ,
)


def stride_levels_db(samples: Samples, framing: Framing) -> Floats:
    """Measure each whole stride, in decibels from full scale, with rumble discounted."""
    size, lag = framing.stride_samples, max(1, framing.sample_rate // LEVEL_LAG_HZ)
    strides = samples[: len(samples) // size * size].reshape(-1, size)
    steps = strides[:, lag:] - strides[:, :-lag]
    power = np.einsum("ij,ij->i", steps, steps).astype(np.float64) / (size - lag)
    return 10 * np.log10(power + LEAST_LEVEL_POWER)
