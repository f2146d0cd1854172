"""The tones of a clinic: beeps, alarms, whines and mains hum. None of them is a wheeze."""

import numpy as np
from numpy.random import Generator

from edgeuq.audio.read import Samples

_PITCH_HZ = (140, 1400)
_MAINS_HZ = (50, 60)


def tone(count: int, rate: int, rng: Generator) -> Samples:
    """Synthesise one of the kinds below, at no particular level."""
    make = (beeps, beeps, alarm, whine, hum, hum)[rng.integers(6)]
    return make(count, rate, rng)


def beeps(count: int, rate: int, rng: Generator) -> Samples:
    """Synthesise a monitor or a pump: one note, over and over."""
    period_s = _log_uniform(0.3, 3.0, rng)
    length_s = min(_log_uniform(0.05, 1.0, rng), 0.7 * period_s)
    since_s = (np.arange(count) / rate + rng.uniform(0, period_s)) % period_s
    note = _harmonics(np.full(count, _log_uniform(*_PITCH_HZ, rng)), rate, rng)
    return note * _envelope(since_s, length_s, rng)


def alarm(count: int, rate: int, rng: Generator) -> Samples:
    """Synthesise a few notes in a burst or in an endless round, as an alarm or a telephone plays
    them.
    """
    notes = _log_uniform(200, 1000, rng) * 2 ** (rng.integers(0, 9, rng.integers(2, 6)) / 12)
    step_s, rests = _log_uniform(0.1, 0.7, rng), rng.integers(0, 8)
    place = np.arange(count) / rate / step_s + rng.uniform(0, 10)
    index = place.astype(int) % (len(notes) + rests)
    sound = _harmonics(notes[index.clip(max=len(notes) - 1)], rate, rng)
    return sound * (index < len(notes)) * _envelope(place % 1, rng.uniform(0.6, 1.0), rng)


def whine(count: int, rate: int, rng: Generator) -> Samples:
    """Synthesise a motor, or a siren: a note that never stops for breath."""
    sweep = rng.choice([0.0, 0.005, 0.2], p=[0.5, 0.3, 0.2])
    angle = 2 * np.pi * (np.arange(count) / rate / _log_uniform(0.3, 5.0, rng) + rng.random())
    return _harmonics(_log_uniform(90, 1100, rng) * (1 + sweep * np.sin(angle)), rate, rng)


def hum(count: int, rate: int, rng: Generator) -> Samples:
    """Synthesise the mains, from a soft hum to a buzz with many harmonics."""
    mains_hz = rng.choice(_MAINS_HZ) * rng.choice([1, 1, 2])
    orders = np.arange(1, min(rng.integers(3, 24), rate // 2 // mains_hz))
    sizes = orders ** -rng.uniform(0, 1.5) * rng.lognormal(0, 0.5, len(orders))
    sizes[1::2] *= rng.choice([1.0, 0.1])
    spectrum = np.zeros(rate // 2 + 1, complex)
    spectrum[orders * mains_hz] = sizes * np.exp(2j * np.pi * rng.random(len(orders)))
    return np.resize(np.fft.irfft(spectrum, rate) * rate, count).astype(np.float32)


def _log_uniform(low: float, high: float, rng: Generator) -> float:
    return float(np.exp(rng.uniform(np.log(low), np.log(high))))


def _harmonics(pitch_hz: np.ndarray, rate: int, rng: Generator) -> Samples:
    angle = (2 * np.pi * np.cumsum(pitch_hz) / rate).astype(np.float32)
    sound = np.sin(angle)
    for order in range(2, min(rng.choice([2, 2, 4, 6]), int(rate / 2 / pitch_hz.max()) + 1)):
        sound += np.float32(rng.uniform(0, 1.5) / order) * np.sin(order * angle)
    return np.asarray(sound, np.float32)


def _envelope(since: np.ndarray, length: float, rng: Generator) -> Samples:
    """Make an envelope that is switched hard or softly, and held or dying away."""
    edge = length * rng.choice([0.001, 0.1])
    held = (np.minimum(since, length - since) / edge).clip(0, 1)
    return np.asarray(held * np.exp(-rng.choice([0, 0, 3]) * since / length), np.float32)
