"""What a room and a microphone do to sound: echo, distance, a noise floor and processing."""

from functools import cache
from pathlib import Path

import numpy as np
from numpy.random import Generator
from scipy.fft import irfft, rfft
from scipy.ndimage import gaussian_filter1d
from scipy.signal import fftconvolve

from edgeuq.audio.framing import Framing
from edgeuq.audio.read import Samples, read_mono, resampled
from edgeuq.screening.levels import stride_levels_db
from edgeuq_training.augment.dsp import filtered, frequencies, low_pass, rms, wander

_BLOCK_S = 0.05
_SIMULATED_ROOMS = 200
_IMAGE_ORDER = 40
_LONGEST_RESPONSE_S = 1.0
_RESPONSE_POINTS = 1000


def convolved(samples: np.ndarray, response: np.ndarray) -> Samples:
    return fftconvolve(samples, response.astype(np.float32))[: len(samples)].astype(np.float32)


def loudest_rms(samples: np.ndarray, rate: int) -> float:
    """Return the level of the loudest twentieth of a second, which silence does not change."""
    block = min(len(samples), int(rate * _BLOCK_S))
    return (
        float(samples[: len(samples) // block * block].reshape(-1, block).std(axis=1).max()) + 1e-9
    )


def at_level_db(sound: Samples, level_db: float, percentile: float, framing: Framing) -> Samples:
    """Scale a sound so that this percentile of its strides has this level to the noise gate."""
    levels_db = stride_levels_db(sound, framing)
    # A sound that is mostly silence has no median to scale by.
    own_db = max(np.percentile(levels_db, percentile), levels_db.max() - 30)
    return sound * np.float32(10 ** ((level_db - own_db) / 20))


def simulated_response(rate: int, rng: Generator) -> Samples:
    """Draw the impulse response of one of a fixed set of simulated rooms."""
    return _simulated_room(rate, int(rng.integers(_SIMULATED_ROOMS)))


@cache
def _simulated_room(rate: int, seed: int) -> Samples:
    """Simulate a box from a bedroom's size to a meeting room's, with a microphone anywhere."""
    rng = np.random.default_rng(seed)
    size_m, absorption = rng.uniform([2.6, 3, 2.3], [6, 8, 3.2]), rng.uniform(0.13, 0.55)
    source, microphone = rng.uniform(0.3, size_m - 0.3, (2, 3))
    return _box_response(size_m, absorption, source, microphone, rate)


def bedroom_response(distance_m: float, rate: int) -> Samples:
    """Simulate a furnished bedroom that training never has, from the pillow to up to 3.5 m away."""
    pillow = np.array([0.9, 0.6, 0.7])
    microphone = pillow + distance_m * np.array([0.48, 0.86, 0.174])
    return _box_response(np.array([3.4, 4.3, 2.5]), 0.25, pillow, microphone, rate)


def _box_response(
    size_m: np.ndarray, absorption: float, source: np.ndarray, microphone: np.ndarray, rate: int
) -> Samples:
    """Simulate a box-shaped room.

    The method is from Allen and Berkley, "Image method for efficiently simulating small-room
    acoustics" (1979).
    """
    import pyroomacoustics  # It takes a second to import, and only microphones need it.

    walls = pyroomacoustics.Material(absorption)
    room = pyroomacoustics.ShoeBox(size_m, rate, materials=walls, max_order=_IMAGE_ORDER)
    room.add_source(source).add_microphone(microphone).compute_rir()
    return _from_first_arrival(room.rir[0][0], rate)


def measured_response(path: Path, rate: int) -> Samples:
    """Read a room's impulse response, without the delay before the sound arrives."""
    return _from_first_arrival(read_mono(path, rate), rate)


def _from_first_arrival(response: np.ndarray, rate: int) -> Samples:
    """Start a response at its first arrival and unit energy, so that it moves no level or time."""
    size = np.abs(response)
    start = max(0, int(np.argmax(size > 0.3 * size.max())) - rate // 500)
    kept = response[start : start + int(_LONGEST_RESPONSE_S * rate)]
    return np.asarray(kept / np.linalg.norm(kept), np.float32)


def noise_floor(count: int, rate: int, rng: Generator) -> Samples:
    """Synthesise hiss, rumble or a fan, at times with mains hum, at unit spread."""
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
    """Add echo and a noise floor, and stay well under full scale."""
    sound = convolved(samples, simulated_response(rate, rng))
    sound *= np.float32(0.05 / loudest_rms(sound, rate))
    return sound + noise_floor(len(sound), rate, rng) * np.float32(
        0.05 * 10 ** rng.uniform(-2.5, -0.7)
    )


def through_a_microphone(
    samples: Samples, rate: int, equaliser_db: float, rng: Generator
) -> Samples:
    hertz = np.linspace(1, rate / 2, _RESPONSE_POINTS)
    points_hz = np.linspace(0, 1, 10) ** 2 * hertz[-1]
    gain = 10 ** (np.interp(hertz, points_hz, rng.normal(0, equaliser_db, 10)) / 20)
    if rng.random() < 0.25:
        gain *= low_pass(1 / hertz, 1 / rng.uniform(80, 400), rng.uniform(1, 4))
    if rng.random() < 0.2:  # under a blanket, or a telephone's band
        gain *= low_pass(hertz, rng.uniform(900, 3400), rng.uniform(1, 4))
    spectrum = rfft(samples)
    spectrum *= np.interp(frequencies(samples, rate), hertz, gain).astype(np.float32)
    return np.asarray(irfft(spectrum, len(samples)))


def recorded_at(samples: Samples, rate: int, own_rate: int) -> Samples:
    """Take out what a recording at `own_rate` would lack."""
    if own_rate >= rate:
        return samples
    return np.resize(resampled(resampled(samples, rate, own_rate), own_rate, rate), len(samples))


def processed(samples: Samples, rate: int, rng: Generator) -> Samples:
    """At times clip the sound, or pass it through the noise gate or the gain control of a phone."""
    draw = rng.random()
    if draw < 0.12:
        ceiling = np.abs(samples).max() * rng.uniform(0.08, 0.7)
        return samples.clip(-ceiling, ceiling)
    if draw > 0.3:
        return samples
    block = rate // 250
    levels = np.add.reduceat(np.abs(samples), np.arange(0, len(samples), block))
    levels = gaussian_filter1d(levels, rng.uniform(4, 14)).clip(1e-9)
    places = np.arange(len(samples)) / block - 0.5
    envelope = np.interp(places, np.arange(len(levels)), levels / levels.max()).astype(np.float32)
    if draw < 0.22:
        return samples / (1 + (np.float32(rng.uniform(0.005, 0.06)) / envelope.clip(1e-6)) ** 3)
    return samples * (envelope + np.float32(0.02)) ** np.float32(-rng.uniform(0.2, 0.5))


def across_a_room(samples: Samples, rate: int, rng: Generator) -> Samples:
    """Play a sound 20 dB down, over pink noise at -60 dBFS, in a room that training never has."""
    response = _simulated_room(rate, _SIMULATED_ROOMS + int(rng.integers(_SIMULATED_ROOMS)))
    heard = convolved(samples, response) / 10 + pink_noise(len(samples), rate, rng) / 1000
    return heard.astype(np.float32)


def pink_noise(count: int, rate: int, rng: Generator) -> Samples:
    """Make noise with the same power in each octave above 50 Hz, at unit spread."""
    white = rng.standard_normal(count, np.float32)
    noise = filtered(white, frequencies(white, rate).clip(min=50) ** -0.5)
    return noise / np.float32(rms(noise))
