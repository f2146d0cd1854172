"""Synthetic sound for training: what spoils a recording, and a chest with no breathing."""

from typing import NamedTuple

import numpy as np
from numpy.random import Generator

from edgeuq.audio import synth
from edgeuq.audio.read import Samples
from edgeuq_training.augment.dsp import at_level, filtered, frequencies, low_pass, rms, wander


class Spoilage(NamedTuple):
    """The spoiled sound is the chest's times `kept`, plus `added`."""

    kept: np.ndarray
    added: np.ndarray


def _on_top(sound: np.ndarray) -> Spoilage:
    return Spoilage(np.ones_like(sound), sound)


def steady_noise_like(samples: Samples, rng: Generator) -> Samples:
    """Make noise with the same spectrum with random phases, which leaves no rhythm."""
    return filtered(samples, np.exp(2j * np.pi * rng.random(len(samples) // 2 + 1)))


def held_breath(samples: Samples, rate: int, rng: Generator) -> Samples:
    """Take a recording's breathing out, which leaves steady noise, mostly with a heart over it."""
    noise, kind = steady_noise_like(samples, rng), rng.random()
    if kind < 0.25:
        return noise
    if kind < 0.75:
        heart = _heart(len(samples), rate, rng)
    else:
        heart = filtered(samples, low_pass(frequencies(samples, rate), rng.uniform(60, 100), 8))
    return at_level(heart, samples, 0) + at_level(noise, samples, rng.uniform(-65, -5))


def _heart(count: int, rate: int, rng: Generator) -> Samples:
    """Synthesise two to four rough thumps a beat, often with a murmur or an uneven pulse."""
    period_s = 60 / rng.uniform(50, 170)
    uneven = wander(count, int(count / rate / period_s), rng.choice([0.01, 0.2]), rng)
    phase = (np.cumsum(uneven) / rate / period_s + rng.random()) % 1
    hertz = frequencies(phase, rate)

    def sound_at(place: float, width: float, corner_hz: float) -> Samples:
        noise = filtered(rng.standard_normal(count), low_pass(hertz, corner_hz, rng.uniform(2, 6)))
        away = (phase - place + 0.5) % 1 - 0.5
        return noise / np.float32(rms(noise)) * np.exp(-((away / width) ** 2)).astype(np.float32)

    places = (0, rng.uniform(0.3, 0.45), *rng.uniform(0.55, 0.95, rng.choice([0, 0, 1, 2])))
    sound = np.zeros(count, np.float32)
    for place in places:
        width = rng.uniform(0.012, 0.035) / period_s
        sound += rng.uniform(0.3, 1) * sound_at(place, width, rng.uniform(60, 220))
    if rng.random() < 0.5:
        murmur = sound_at(rng.choice([0.18, 0.65]), rng.uniform(0.05, 0.14), rng.uniform(120, 600))
        sound += rng.uniform(0.05, 0.7) * murmur
    return sound


def breathing_noise(samples: Samples, rate: int, rng: Generator) -> Samples:
    """Put a rhythm back into `held_breath`, so that being synthetic is not what gives it away.

    The rhythm runs from an infant's to an adult's, which SPRSound lacks.
    """
    envelope = synth.breath_envelope(len(samples), rate, rng.uniform(1.0, 6.0), rng)
    breath = steady_noise_like(samples, rng) * envelope ** np.float32(rng.uniform(0.3, 2))
    return breath + at_level(held_breath(samples, rate, rng), breath, rng.uniform(-25, 3))


def lost_contact(samples: Samples, rate: int, rng: Generator) -> Spoilage:
    """Fade the chest to nothing much, and leave a noise floor."""
    colour = frequencies(samples, rate).clip(min=60) ** -rng.uniform(0, 2)
    floor = filtered(rng.standard_normal(len(samples)), colour)
    level_db = rng.uniform(-35, -8)
    kept = np.full(len(samples), 10 ** ((level_db - 25) / 20))
    return Spoilage(kept, at_level(floor, samples, level_db))


def rubbing(samples: Samples, rate: int, rng: Generator) -> Spoilage:
    """Add loud, rough strokes of the chest piece over skin or cloth."""
    count, seconds = len(samples), len(samples) / rate
    shape = low_pass(frequencies(samples, rate), rng.uniform(150, 1200), rng.uniform(1, 4))
    strokes = wander(count, int(seconds * rng.uniform(3, 12)), rng.uniform(0.4, 1.2), rng)
    grain = wander(count, int(seconds * rng.uniform(30, 150)), rng.uniform(0.1, 1.0), rng)
    noise = filtered(rng.standard_normal(count) * strokes * grain, shape)
    return _on_top(at_level(noise, samples, rng.uniform(6, 25)))


def voice(count: int, rate: int, rng: Generator) -> Samples:
    """Synthesise syllables or wails: a pulse train with many harmonics, through two formants."""
    seconds = count / rate
    pitch_hz = np.exp(rng.uniform(np.log(95), np.log(480)))
    pitch_hz = pitch_hz * wander(count, int(seconds * 4), 0.12, rng)
    angle = 2 * np.pi * np.cumsum(pitch_hz) / rate
    harmonics = range(1, int(rate / 2 / pitch_hz.max()) + 1)
    source = np.sum([np.sin(n * angle) / n**0.7 for n in harmonics], axis=0)
    source *= (wander(count, int(seconds * rng.uniform(3, 10)), 0.8, rng) - 0.6).clip(0.01, 1.5)
    hertz = frequencies(source, rate)
    formants = (rng.uniform(350, 900), rng.uniform(900, 1800))
    return filtered(source, 0.3 + (1 / (1 + ((hertz[:, None] - formants) / 130) ** 2)).sum(axis=1))


def talked_over(samples: Samples, speech: Samples, rate: int, rng: Generator) -> Spoilage:
    """Add speech, from the room or muffled by the chest."""
    muffled = filtered(speech, low_pass(frequencies(speech, rate), rng.uniform(300, 2000), 2))
    return _on_top(at_level(muffled, samples, rng.uniform(0, 20)))


def dropouts(samples: Samples, rate: int, rng: Generator) -> Spoilage:
    """Lose packets, which take a quarter to two thirds of the time."""
    packet = int(rate * np.exp(rng.uniform(np.log(0.02), np.log(0.3))))
    kept = rng.random(len(samples) // packet + 1) > rng.uniform(0.25, 0.65)
    return Spoilage(np.repeat(kept, packet)[: len(samples)], np.zeros_like(samples))
