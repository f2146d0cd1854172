"""Synthetic chests and coughs, for the demo, self-tests and training. No recording is in them."""

import numpy as np
from numpy.random import Generator

from edgeuq.audio.read import Samples

# Spectra, as hertz to decibels, shaped on the median of SPRSound's training recordings.
_BREATH_DB = {0: -40, 60: -9, 110: 0, 160: 0, 250: -8, 375: -16, 500: -26, 750: -47, 1100: -80}
_BODY_DB = {0: -30, 50: -5, 110: 0, 190: -8, 375: -25, 625: -44, 1100: -80}
_CRACKLE_DB = {0: -40, 110: -6, 220: 0, 350: -2, 500: -11, 750: -35, 1100: -80}
# This one and the cough's timing were tuned until the cough model heard a cough.
_MOUTH_DB = {100: -26, 420: 0, 1030: -25, 1640: -2, 2110: -35, 2590: -20, 4000: -35}
_BREATH_S = 2.0
_CRACKLES_PER_S = 70
_HISS = 0.003
_LEVEL = 0.01


def breath_envelope(count: int, rate: int, period_s: float, rng: Generator) -> Samples:
    """Make the loudness of breathing, from 0 to 1: in, a softer out, and a pause."""
    return _envelope(_breath_phase(count, rate, period_s, rng), rng.uniform(0.3, 0.7))


def _breath_phase(count: int, rate: int, period_s: float, rng: Generator) -> np.ndarray:
    return (np.arange(count) / rate / period_s + rng.random()) % 1


def _envelope(phase: np.ndarray, out_size: float) -> Samples:
    return _swell(phase, 0.0, 0.42) + np.float32(out_size) * _swell(phase, 0.42, 0.88)


def _swell(phase: np.ndarray, start: float, end: float) -> Samples:
    return np.abs(np.sin(np.pi * np.clip((phase - start) / (end - start), 0, 1))).astype(np.float32)


def heartbeat(
    count: int, rate: int, rng: Generator, pitch_hz: tuple[float, float] = (45, 130)
) -> Samples:
    """Synthesise pairs of low thumps at a child's pulse."""
    time_s = np.arange(count) / rate
    period_s = 60 / rng.uniform(60, 150)
    since_beat_s = (time_s + rng.random()) % period_s
    sound = np.zeros(count)
    for at_s, size in ((0.06, 1.0), (0.06 + 0.38 * period_s, rng.uniform(0.4, 0.9))):
        offset_s = since_beat_s - at_s
        thump = np.exp(-((offset_s / rng.uniform(0.01, 0.025)) ** 2))
        sound += size * thump * np.sin(2 * np.pi * rng.uniform(*pitch_hz) * offset_s)
    return sound.astype(np.float32)


def chest(
    duration_s: float, rate: int, seed: int, wheeze: bool = False, crackles: bool = False
) -> Samples:
    """Synthesise a child's breathing through a stethoscope, with either finding if asked."""
    rng = np.random.default_rng(seed)
    count = round(duration_s * rate)
    phase = _breath_phase(count, rate, _BREATH_S, rng)
    sound = _shaped(rng.standard_normal(count), rate, _BREATH_DB) * _envelope(phase, 0.5)
    sound += 0.35 * _shaped(rng.standard_normal(count), rate, _BODY_DB)
    sound += 0.8 * heartbeat(count, rate, rng)
    if wheeze:
        pitch_hz = rng.uniform(330, 370) * (1.25 - 0.4 * phase)
        angle = 2 * np.pi * np.cumsum(pitch_hz) / rate
        sound += 0.4 * _swell(phase, 0.45, 0.85) * (np.sin(angle) + 0.02 * np.sin(2 * angle))
    if crackles:
        fires = rng.random(count) < _swell(phase, 0.12, 0.42) * _CRACKLES_PER_S / rate
        sound += 0.5 * _shaped(fires * rng.standard_normal(count), rate, _CRACKLE_DB)
    sound += _HISS * np.sqrt(rate / 8000) * rng.standard_normal(count)
    return (sound * _LEVEL).astype(np.float32)


def coughs(duration_s: float, rate: int, seed: int, every_s: float = 1.0) -> Samples:
    """Synthesise coughs in a quiet room. Each is a rough burst, a rush of air, and a voiced end."""
    rng = np.random.default_rng(seed)
    count = round(duration_s * rate)
    since_s = (np.arange(count) / rate - every_s / 2) % every_s
    burst = np.minimum(1, since_s / 0.014) * np.exp(-since_s / 0.034)
    rush = 0.37 * np.minimum(1, since_s / 0.014) * _swell(since_s, -0.15, 0.31)
    pitch_hz = 350 * np.exp(-1.7 * since_s) * _wavering(count, rate, 200, 0.24, rng)
    voice = _shaped(np.exp(-8 * (np.cumsum(pitch_hz) / rate % 1)), rate, _MOUTH_DB)
    sound = _shaped(rng.standard_normal(count), rate, _MOUTH_DB) * (burst + rush)
    sound += voice * (1.65 * burst + 0.6 * _swell(since_s, 0.22, 0.34))
    return (0.1 * (sound + _HISS * rng.standard_normal(count))).astype(np.float32)


def _wavering(count: int, rate: int, turns_per_s: int, spread: float, rng: Generator) -> np.ndarray:
    """Make a factor that wanders around 1."""
    turns = rng.normal(1, spread, int(count / rate * turns_per_s) + 2)
    return np.interp(np.arange(count) / rate * turns_per_s, range(len(turns)), turns)


def doorbell(duration_s: float, rate: int) -> Samples:
    """Synthesise two chimes over and over: a sound that no chest makes."""
    time_s = np.arange(round(duration_s * rate)) / rate
    pitch_hz = np.where(time_s % 1.6 < 0.8, 659, 523)
    return (0.2 * np.exp(-3 * (time_s % 0.8)) * np.sin(2 * np.pi * pitch_hz * time_s)).astype(
        np.float32
    )


def _shaped(signal: np.ndarray, rate: int, gain_db: dict[int, int]) -> np.ndarray:
    """Filter to a spectrum given as hertz to decibels, at unit spread."""
    hertz = np.fft.rfftfreq(len(signal), 1 / rate)
    gain = 10 ** (np.interp(hertz, list(gain_db), list(gain_db.values())) / 20)
    shaped = np.fft.irfft(np.fft.rfft(signal) * gain, len(signal))
    return np.asarray(shaped / (shaped.std() + 1e-12))
