"""Changes to training audio, and audio in which nobody breathes."""

import numpy as np
from numpy.random import Generator

from edgeuq import synth
from edgeuq.audio import Samples

_EQUALISER_POINTS = 8


def rms(samples: Samples) -> float:
    return float(samples.std()) + 1e-9


def equalise(samples: Samples, depth_db: float, rng: Generator) -> Samples:
    """A random smooth frequency response, as from another chest or another grip."""
    spectrum = np.fft.rfft(samples)
    points = np.linspace(0, 1, _EQUALISER_POINTS) ** 2 * len(spectrum)
    gain_db = np.interp(np.arange(len(spectrum)), points, rng.normal(0, depth_db, len(points)))
    return np.fft.irfft(spectrum * 10 ** (gain_db / 20), len(samples)).astype(np.float32)


def with_noise_floor(samples: Samples, rng: Generator) -> Samples:
    noise = rng.standard_normal(len(samples), dtype=np.float32)
    return samples + noise * np.float32(rms(samples) * 10 ** (rng.uniform(-75, -38) / 20))


def steady_noise_like(samples: Samples, rng: Generator) -> Samples:
    """The same spectrum with random phases, which leaves no rhythm."""
    magnitude = np.abs(np.fft.rfft(samples))
    phases = np.exp(2j * np.pi * rng.random(len(magnitude)))
    return np.fft.irfft(magnitude * phases, len(samples)).astype(np.float32)


def held_breath(samples: Samples, rate: int, rng: Generator) -> Samples:
    """A recording's own sound less its breathing: steady noise, mostly with a heart over it."""
    noise = steady_noise_like(samples, rng)
    kind = rng.random()
    if kind < 0.25:
        return noise
    if kind < 0.65:
        heart = synth.heartbeat(len(samples), rate, rng)
    else:
        spectrum = np.fft.rfft(samples)
        relative = np.fft.rfftfreq(len(samples), 1 / rate) / rng.uniform(70, 120)
        heart = np.fft.irfft(spectrum / (1 + relative**8), len(samples)).astype(np.float32)
    return heart / rms(heart) + noise / rms(noise) * float(10 ** (rng.uniform(-35, 0) / 20))


def breathing_noise(samples: Samples, rate: int, rng: Generator) -> Samples:
    """`held_breath` with a rhythm put back, so that being synthetic is not what gives it away."""
    envelope = synth.breath_envelope(len(samples), rate, rng.uniform(1.0, 3.0), rng)
    breath = steady_noise_like(samples, rng) * envelope
    rest = held_breath(samples, rate, rng)
    return breath / rms(breath) + rest / rms(rest) * float(rng.uniform(0.1, 0.6))


def wheeze_for(samples: Samples, rate: int, rng: Generator) -> Samples:
    """A wavering tone as long as `samples`, standing a little or far above their spectrum."""
    count = len(samples)
    position = np.linspace(0, 1, count)
    contour = np.interp(position, np.linspace(0, 1, 4), rng.normal(0, 0.08, 4))
    knots = max(2, count * 30 // rate)
    jitter = np.interp(position, np.linspace(0, 1, knots), rng.normal(0, 0.015, knots))
    pitch_hz = np.exp(rng.uniform(np.log(130), np.log(750)))
    angle = 2 * np.pi * np.cumsum(pitch_hz * np.exp(contour + jitter)) / rate
    power = np.abs(np.fft.rfft(samples * np.hanning(count))) ** 2 / count**2
    hertz = np.fft.rfftfreq(count, 1 / rate)
    tone = np.zeros(count)
    for harmonic in range(1, rng.integers(2, 4)):
        nearby = np.sqrt(power[np.abs(hertz - harmonic * pitch_hz) < 40].sum() * 16 / 3)
        tone += nearby * 10 ** (rng.uniform(6, 24) / 20) / harmonic * np.sin(harmonic * angle)
    flutter = np.exp(np.interp(position, np.linspace(0, 1, knots), rng.normal(0, 0.3, knots)))
    return (tone * flutter * np.sin(np.pi * position).clip(min=0) ** 0.7).astype(np.float32)
