"""What a room and a microphone do to sound: echo, distance, a noise floor and processing."""

import itertools

import numpy as np
from numpy.random import Generator
from scipy.signal import fftconvolve

from edgeuq.audio.read import Samples
from edgeuq_training.augment.dsp import filtered, frequencies, low_pass, rms, wander

_SOUND_M_PER_S = 343.0
_FAR_GAIN = 0.1  # 20 dB
_FAR_NOISE_RMS = 10 ** (-60 / 20)
_IMAGE_ORDER = 12
_BLOCK_S = 0.05


def convolved(samples: np.ndarray, response: np.ndarray) -> Samples:
    return fftconvolve(samples, response.astype(np.float32))[: len(samples)].astype(np.float32)


def loudest_rms(samples: np.ndarray, rate: int) -> float:
    """Of the loudest twentieth of a second, which silence around it does not change."""
    block = min(len(samples), int(rate * _BLOCK_S))
    return (
        float(samples[: len(samples) // block * block].reshape(-1, block).std(axis=1).max()) + 1e-9
    )


def echo(rate: int, rng: Generator) -> np.ndarray:
    """A statistical room response: the direct sound, reflections, and a tail that darkens."""
    decay_s = rng.uniform(0.15, 0.6) if rng.random() < 0.85 else rng.uniform(0.6, 1.0)
    time_s = np.arange(int(decay_s * rate) // 256 * 256) / rate
    noise = rng.standard_normal(len(time_s))
    noise *= rng.random(len(time_s)) < 0.03 + (time_s / rng.uniform(0.01, 0.08)) ** 2
    dark = filtered(noise, low_pass(frequencies(noise, rate), rng.uniform(500, 2500), 1))
    fall = 10 ** (-3 * time_s / decay_s)
    tail = dark * fall + (noise - dark) * fall ** rng.uniform(1, 2)
    response = tail / np.linalg.norm(tail) * 10 ** (rng.uniform(-10, 12) / 20)
    response[0] = 1
    return response / np.linalg.norm(response)


def noise_floor(count: int, rate: int, rng: Generator) -> Samples:
    """Hiss, rumble or a fan, at times with mains hum, at unit spread."""
    noise = rng.standard_normal(count, np.float32)
    hertz = frequencies(noise, rate)
    colour = hertz.clip(min=rng.uniform(20, 300)) ** -rng.uniform(0, 1.2)
    if rng.random() < 0.4:
        colour = colour * wander(len(hertz), int(rng.integers(4, 40)), 0.5, rng)
    noise = filtered(noise, colour)
    noise /= rms(noise)
    if rng.random() < 0.25:
        angle = 2 * np.pi * rng.choice([50, 60, rng.uniform(80, 400)]) * np.arange(count) / rate
        noise += sum(rng.random() ** 2 * 3 / n * np.sin(n * angle) for n in (1, 2, 3, 5))
    if rng.random() < 0.2:
        noise *= wander(count, int(rng.integers(2, 10)), 0.4, rng)
    return noise / np.float32(rms(noise))


def in_a_room(samples: Samples, rate: int, rng: Generator) -> Samples:
    """With echo and a noise floor, well under full scale."""
    sound = convolved(samples, echo(rate, rng))
    sound *= np.float32(0.05 / loudest_rms(sound, rate))
    return sound + noise_floor(len(sound), rate, rng) * np.float32(
        0.05 * 10 ** rng.uniform(-2.5, -0.7)
    )


def microphone_response(hertz: np.ndarray, equaliser_db: float, rng: Generator) -> np.ndarray:
    points_hz = np.linspace(0, 1, 8) ** 2 * hertz[-1]
    gain = 10 ** (np.interp(hertz, points_hz, rng.normal(0, equaliser_db, 8)) / 20)
    if rng.random() < 0.25:
        gain *= low_pass(1 / hertz, 1 / rng.uniform(80, 400), rng.uniform(1, 4))
    if rng.random() < 0.2:  # under a blanket, or a telephone's band
        gain *= low_pass(hertz, rng.uniform(900, 3400), rng.uniform(1, 4))
    return gain


def processed(samples: Samples, rate: int, rng: Generator) -> Samples:
    """At times clipped, or through the noise gate or the gain control of a phone."""
    draw = rng.random()
    if draw < 0.12:
        ceiling = np.abs(samples).max() * rng.uniform(0.08, 0.7)
        return samples.clip(-ceiling, ceiling)
    if draw > 0.3:
        return samples
    hertz = frequencies(samples, rate)
    envelope = filtered(np.abs(samples), np.exp(-((hertz / rng.uniform(4, 15)) ** 2))).clip(1e-9)
    envelope /= envelope.max()
    if draw < 0.22:
        return samples / (1 + (np.float32(rng.uniform(0.005, 0.06)) / envelope.clip(1e-6)) ** 3)
    return samples * (envelope + np.float32(0.02)) ** np.float32(-rng.uniform(0.2, 0.5))


def across_a_room(samples: Samples, rate: int, rng: Generator) -> Samples:
    """20 dB down, 1.5 to 3 m away in a box of a bedroom's size, over pink noise at -60 dBFS.

    The echo is by image sources, so that it is not the kind that training hears.
    """
    size_m = rng.uniform([3, 3, 2.4], [5, 6, 3])
    source = microphone = np.zeros(3)
    while not 1.5 <= np.linalg.norm(source - microphone) <= 3:
        source, microphone = rng.uniform(0.4, size_m - 0.4, (2, 3))
    reach = range(-_IMAGE_ORDER * 2, _IMAGE_ORDER * 2 + 1)
    walls = np.array(list(itertools.product(reach, repeat=3)))
    images = walls * size_m + np.where(walls % 2, size_m - source, source)
    distance_m = np.linalg.norm(images - microphone, axis=1)
    delays = np.round((distance_m - distance_m.min()) / _SOUND_M_PER_S * rate).astype(int)
    bounces = np.abs(walls).sum(axis=1)
    # Images of one sign would add up to a hum that no real room has.
    sizes = rng.uniform(0.8, 0.9) ** bounces / distance_m * rng.choice([-1, 1], len(walls))
    response = np.bincount(delays, sizes)
    white = rng.standard_normal(len(samples))
    noise = filtered(white, frequencies(white, rate).clip(min=50) ** -0.5)
    heard = convolved(samples, response / np.linalg.norm(response)) * np.float32(_FAR_GAIN)
    return heard + noise * np.float32(_FAR_NOISE_RMS / rms(noise))
