"""What a faulty recorder does to sound. A microphone's `poor` output is taught to notice it.

Swapped bytes are left to the noise gate, since they are white noise, as a quiet room's hiss is.
"""

import numpy as np
from numpy.random import Generator
from scipy.ndimage import maximum_filter1d

from edgeuq.audio.read import Samples, resampled
from edgeuq.inference.backend import POOR
from edgeuq_training.augment.crop import Crop
from edgeuq_training.augment.dsp import at_level
from edgeuq_training.augment.rooms import noise_floor
from edgeuq_training.datasets.frame_labels import UNKNOWN

_RATES = (8000, 8000, 16000, 16000, 44100, 48000)
_NEAR_S = 0.5  # A brief fault spoils the frames within this of it.


def spoil(crop: Crop, rng: Generator) -> None:
    """Give a crop one fault. Frames where it cannot be heard are neither spoiled nor sound."""
    count, draw = len(crop.samples), rng.random()
    found = (crop.findings == 1).any(axis=1)
    if draw < 0.3 and found.any():
        # Only a sound that has a natural pace can show a wrong rate. A slow voice is like a snore.
        speed = rng.uniform(2, 3) ** rng.choice([-1, 1])
        sound = np.resize(resampled(crop.samples, round(crop.rate * speed), crop.rate), 3 * count)
        start = int(crop.times_s[rng.choice(np.flatnonzero(found))] / speed * crop.rate)
        start = int(np.clip(start - rng.integers(count // 4, 3 * count // 4), 0, 2 * count))
        sound = sound[start : start + count]
        if rng.random() < 0.5:  # A recording that is played slowly may still fill the band.
            sound = sound + at_level(noise_floor(count, crop.rate, rng), sound, -50 * rng.random())
        own_s = (crop.times_s + start / crop.rate) * speed % (count / crop.rate)
        heard = np.interp(own_s, crop.times_s, found, 0, 0) > 0.5
    else:
        rate = int(rng.choice(_RATES))
        samples, heard = resampled(crop.samples, crop.rate, rate), np.ones_like(found)
        if draw < 0.55:
            loud = samples * np.float32(np.exp(rng.uniform(0.7, 2.9)) / np.abs(samples).max())
            samples = (loud + 1) % 2 - 1
            edges_s = np.append(crop.times_s, crop.times_s[-1] + np.diff(crop.times_s)[0])
            heard = np.histogram(np.flatnonzero(np.abs(loud) > 1) / rate, edges_s)[0] > 3
        else:
            samples = _misplaced_blocks(samples, rate, rng)
        sound = np.resize(resampled(samples, rate, crop.rate), count)
    near = maximum_filter1d(heard, 2 * int(_NEAR_S / np.diff(crop.times_s)[0]) + 1)
    crop.samples, crop.findings = sound, np.full_like(crop.findings, UNKNOWN)
    crop.quality[:, POOR] = np.where(near, 1, UNKNOWN)


def _misplaced_blocks(samples: Samples, rate: int, rng: Generator) -> Samples:
    """Write blocks of 5 to 130 ms twice, or lose them, with or without leaving their gaps."""
    sizes = [2**n for n in range(6, 13) if 0.005 <= 2**n / rate <= 0.13]
    size = int(rng.choice([*sizes, rate // 100, rate // 50]))
    samples = np.roll(samples, rng.integers(size))
    blocks, kind = samples[: len(samples) // size * size].reshape(-1, size), rng.random()
    if kind < 0.65:
        twice = rng.random(len(blocks)) < rng.choice([0.5, 1, 1, 1])
        return np.repeat(blocks, 1 + twice, axis=0).ravel()[rng.integers(size) :][: len(samples)]
    evenly = np.arange(len(blocks)) % rng.integers(2, 4) > 0
    kept = evenly if rng.random() < 0.5 else rng.random(len(blocks)) > rng.uniform(0.25, 0.6)
    return (blocks[kept] if kind < 0.82 else blocks * kept[:, None]).ravel()
