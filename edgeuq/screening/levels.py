"""The levels of each stride, from which the noise gate and the breathing rate work."""

from functools import cache

import numpy as np

from edgeuq.audio.framing import Framing
from edgeuq.audio.read import Samples
from edgeuq.numerics import Floats
from edgeuq.screening.rules import BREATH_BANDS_HZ, LEAST_LEVEL_POWER, LEVEL_LAG_HZ

# The breathing rate's filters are a few strides long, so they suit only strides of about 64 ms.
_BREATH_STRIDES_S = (0.03, 0.1)


def stride_levels_db(samples: Samples, framing: Framing) -> Floats:
    """Measure each whole stride, in decibels from full scale, with rumble discounted."""
    size, lag = framing.stride_samples, max(1, framing.sample_rate // LEVEL_LAG_HZ)
    strides = samples[: len(samples) // size * size].reshape(-1, size)
    steps = strides[:, lag:] - strides[:, :-lag]
    power = np.einsum("ij,ij->i", steps, steps).astype(np.float64) / (size - lag)
    return 10 * np.log10(power + LEAST_LEVEL_POWER)


@cache
def band_edges(framing: Framing) -> tuple[int, list[int]]:
    """Return the size of the FFT, and the bins at the bands' edges. A size of 0 means no bands."""
    size = 1 << (framing.stride_samples // 2).bit_length() >> 1
    edges = [round(hz * size / framing.sample_rate) for hz in BREATH_BANDS_HZ]
    low_s, high_s = _BREATH_STRIDES_S
    suits = low_s <= framing.stride_s <= high_s and len(set(edges)) == len(edges)
    return size if suits and 2 * edges[-1] < size else 0, edges


def stride_bands(samples: Samples, framing: Framing) -> Floats | None:
    """Measure the log power of each stride in the bands of the breath, as (strides, bands)."""
    size, edges = band_edges(framing)
    if not size:
        return None
    halves = samples.reshape(-1, framing.stride_samples)[:, : 2 * size].reshape(-1, 2, size)
    # Differences keep a stethoscope's rumble from leaking into the bands.
    steps = np.diff(halves.astype(np.float64), prepend=halves[..., :1])
    spectra = np.fft.rfft(steps * np.sin(np.pi * np.arange(size) / size) ** 2)[..., : edges[-1]]
    power = (spectra.real**2 + spectra.imag**2).sum(axis=1)
    return np.log(np.add.reduceat(power, edges[:-1], axis=1) + LEAST_LEVEL_POWER)
