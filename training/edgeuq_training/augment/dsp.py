"""Levels and filters, for the sound that training makes up."""

from typing import Any

import numpy as np
from numpy.random import Generator

from edgeuq.audio.read import Samples

_EQUALISER_HZ = (30, 100, 200, 400, 800, 2000)
_DB_PER_NEPER = 8.686


def rms(sound: Any) -> Any:
    """Return the level of samples as a float, or of each row of an array or tensor as a column."""
    spread = sound.std(-1)
    return (spread[:, None] if sound.ndim > 1 else float(spread)) + 1e-9


def at_level(sound: Any, reference: Any, level_db: Any) -> Any:
    """Scale samples, or each row of a tensor, to stand `level_db` above `reference`."""
    scaled = sound * (rms(reference) / rms(sound) * 10 ** (level_db / 20))
    return scaled.astype(np.float32) if isinstance(scaled, np.ndarray) else scaled


def faded(sound: Samples, rate: int) -> Samples:
    """Soften the first and the last hundredth of a second, since a cut would be a click."""
    samples, ramp = sound.copy(), np.linspace(0, 1, rate // 100, dtype=np.float32)
    samples[: len(ramp)] *= ramp
    samples[-len(ramp) :] *= ramp[::-1]
    return samples


def filtered(samples: np.ndarray, gain: np.ndarray) -> Samples:
    """Filter samples by `gain`, which has one value for each of `frequencies`."""
    return np.fft.irfft(np.fft.rfft(samples) * gain, len(samples)).astype(np.float32)


def frequencies(samples: np.ndarray, rate: int) -> np.ndarray:
    """Return the FFT's frequencies, with 0 raised to 1 Hz to keep ratios and logarithms finite."""
    return np.fft.rfftfreq(len(samples), 1 / rate).clip(min=1)


def low_pass(hertz: Any, corner_hz: Any, order: Any) -> Any:
    """Return a Butterworth response, for arrays or tensors."""
    return (1 + (hertz / corner_hz) ** (2 * order)) ** -0.5


def equaliser(hertz: np.ndarray, spread_db: float, rng: Generator) -> np.ndarray:
    """Draw the gain at each frequency of a stethoscope that nobody has built."""
    gains_db = rng.normal(0, spread_db, len(_EQUALISER_HZ))
    octaves = np.log2(hertz + _EQUALISER_HZ[0])
    return np.exp(np.interp(octaves, np.log2(_EQUALISER_HZ), gains_db / _DB_PER_NEPER))


def wander(count: int, knots: int, spread: float, rng: Generator) -> np.ndarray:
    """Draw a random curve around 1."""
    values = rng.normal(0, spread, max(2, knots))
    return np.exp(np.interp(np.linspace(0, len(values) - 1, count), np.arange(len(values)), values))
