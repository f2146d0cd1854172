"""The same chest through another stethoscope."""

import io

import numpy as np
import soundfile
import soxr
from numpy.random import Generator

from edgeuq import synth
from edgeuq.audio import Samples

_EQUALISER_POINTS = 8
_CODEC_RATE = 16000
_CODECS = (("MP3", "MPEG_LAYER_III"), ("OGG", "VORBIS"))


def rms(samples: np.ndarray) -> float:
    return float(samples.std()) + 1e-9


def at_level(sound: np.ndarray, reference: np.ndarray, level_db: float) -> Samples:
    """`sound`, scaled to stand `level_db` above `reference`."""
    return (sound * (rms(reference) / rms(sound) * 10 ** (level_db / 20))).astype(np.float32)


def filtered(samples: np.ndarray, gain: np.ndarray) -> Samples:
    """`gain` has one value for each of `frequencies`."""
    return np.fft.irfft(np.fft.rfft(samples) * gain, len(samples)).astype(np.float32)


def frequencies(samples: np.ndarray, rate: int) -> np.ndarray:
    """With the lowest raised to 1 Hz, so that ratios and logarithms are finite."""
    return np.fft.rfftfreq(len(samples), 1 / rate).clip(min=1)


def low_pass(hertz: np.ndarray, corner_hz: float, order: float) -> np.ndarray:
    return (1 + (hertz / corner_hz) ** (2 * order)) ** -0.5


def equalise(samples: Samples, depth_db: float, rng: Generator) -> Samples:
    """A random smooth frequency response, as from another chest or another grip."""
    bins = np.linspace(0, 1, len(samples) // 2 + 1)
    points = np.linspace(0, 1, _EQUALISER_POINTS) ** 2
    return filtered(
        samples, 10 ** (np.interp(bins, points, rng.normal(0, depth_db, len(points))) / 20)
    )


def with_noise_floor(samples: Samples, rng: Generator, quietest_db: float = -70) -> Samples:
    """The front end ignores gain, so a quieter recording is one with a higher floor."""
    noise = rng.standard_normal(len(samples), dtype=np.float32)
    return samples + at_level(noise, samples, rng.uniform(quietest_db, -25))


def other_device(samples: Samples, rate: int, rng: Generator, chest: bool = True) -> Samples:
    """Another response and noise floor and, for a `chest`, what wider-band devices also hear."""
    hertz = frequencies(samples, rate)
    octaves = np.log2(hertz.clip(min=50) / 200)
    gain_db = rng.uniform(-5, 8) * octaves
    gain_db += rng.uniform(-8, 8) * np.exp(-(((octaves - rng.uniform(-1, 2)) / 0.4) ** 2))
    gain = 10 ** (gain_db / 20)
    if rng.random() < 0.2:
        gain *= low_pass(1 / hertz, 1 / rng.uniform(60, 250), order=rng.uniform(1, 3))
    if rng.random() < 0.2:
        gain *= low_pass(hertz, rng.uniform(500, 1500), order=rng.uniform(1, 4))
    if chest and rng.random() < 0.6:
        samples = samples + _upper_band(samples, hertz, rng)
    samples = filtered(samples, gain)
    # Against the band of the breath sounds, so that they are not buried.
    breath = filtered(samples, (hertz > 200) & (hertz < 600))
    noise = filtered(rng.standard_normal(len(samples)), hertz.clip(min=100) ** -rng.uniform(0, 1.5))
    samples = samples + at_level(noise, breath, rng.uniform(-30, -3))
    if chest and rng.random() < 0.5:
        heart = synth.heartbeat(len(samples), rate, rng, pitch_hz=(30, 80))
        samples = samples + at_level(heart, breath, rng.uniform(0, 22))
    if chest and rng.random() < 0.6:
        rumble = filtered(
            rng.standard_normal(len(samples)), low_pass(hertz, rng.uniform(30, 70), 3)
        )
        samples = samples + at_level(rumble, breath, rng.uniform(5, 28))
    return samples


def _upper_band(samples: Samples, hertz: np.ndarray, rng: Generator) -> Samples:
    """Noise that follows the breath, above the 700 Hz at which SPRSound's stethoscope fades."""
    middle = filtered(samples, (hertz > 220) & (hertz < 600))
    envelope = filtered(np.abs(middle), low_pass(hertz, rng.uniform(8, 80), 2)).clip(min=0)
    slope = (hertz.clip(min=400) / 400) ** -rng.uniform(0, 3) * low_pass(1 / hertz, 1 / 400, 3)
    noise = filtered(rng.standard_normal(len(samples)) * envelope ** rng.uniform(1, 1.5), slope)
    return at_level(noise, middle, rng.uniform(-20, 3))


def through_codec(samples: Samples, rate: int, rng: Generator) -> Samples:
    """Really encoded and decoded, as MP3 or Vorbis at a low to middling bit rate."""
    container, codec = _CODECS[rng.integers(len(_CODECS))]
    buffer = io.BytesIO()
    wide = soxr.resample(samples, rate, _CODEC_RATE)
    level = rng.uniform(0.4, 0.9)
    soundfile.write(buffer, wide, _CODEC_RATE, codec, format=container, compression_level=level)
    buffer.seek(0)
    decoded = soxr.resample(soundfile.read(buffer, dtype="float32")[0], _CODEC_RATE, rate)
    return np.resize(decoded, len(samples))
