"""Synthetic findings, in the colour of the chest that they are laid on and in time with its breath.

Following the breath is what sets a finding apart from a stray click or a machine's tone.
"""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np
from numpy.random import Generator
from scipy import fft, ndimage, signal

from edgeuq.audio.read import Samples
from edgeuq_training.augment.crop import Crop
from edgeuq_training.augment.dsp import filtered, frequencies, wander

_COLOUR_HZ = 100  # the width over which the spectrum is smoothed
_BREATH_HZ = (120, 900)
_ENVELOPE_S = 0.35
_DEEPEST_DB = -55  # under the chest's spectrum at 100 to 400 Hz; a finding is no fainter than this
_SKIPPED_BREATHS = 0.15


class _Chest(NamedTuple):
    colour: np.ndarray  # the smoothed spectrum, by which `level`'s sound was divided
    level: np.ndarray  # (samples,)
    breath: np.ndarray  # (samples,), a level that the chest's own clicks hardly move


def _chest_of(crop: Crop) -> _Chest:
    count, hertz = len(crop.samples), frequencies(crop.samples, crop.rate)
    spectrum = fft.rfft(crop.samples)
    colour = _smooth_root(np.abs(spectrum) ** 2, _COLOUR_HZ * count // crop.rate)
    usual = colour[(hertz > 100) & (hertz < 400)].mean()
    colour = colour.clip(min=usual * 10 ** (_DEEPEST_DB / 20))
    in_band = (hertz > _BREATH_HZ[0]) & (hertz < _BREATH_HZ[1])
    white = fft.irfft(spectrum * in_band / colour, count)
    size = int(_ENVELOPE_S * crop.rate)
    level, breath = _smooth_root(white**2, size), _smooth_root(np.abs(white) ** 0.5, size)
    return _Chest(colour * (hertz > 70), level, breath)


def _smooth_root(power: np.ndarray, size: int) -> np.ndarray:
    return ndimage.uniform_filter1d(power.astype(float), size, mode="nearest").clip(1e-20) ** 0.5


def _breaths(
    crop: Crop, chest: _Chest, finding: str, length_s: float, late_s: float, rng: Generator
) -> Iterator[slice]:
    """Choose the same part of most breaths, and mark the finding there."""
    step = crop.rate // 50
    level, apart = chest.breath[::step], int(50 * rng.uniform(1.1, 2.2))
    peaks, _ = signal.find_peaks(level, height=np.median(level), distance=apart)
    for peak in peaks[rng.random(len(peaks)) > _SKIPPED_BREATHS]:
        centre_s, half_s = peak / 50 + late_s, length_s / 2 * rng.uniform(0.8, 1.2)
        samples, frames = crop.span(centre_s - half_s, centre_s + half_s)
        if len(crop.samples[samples]) > crop.rate // 10:
            crop.findings[frames, crop.names.index(finding)] = 1
            yield slice(samples.start, min(samples.stop, len(crop.samples)))


def _click(width_s: float, rate: int, rng: Generator) -> np.ndarray:
    """Synthesise two cycles that swell at once, then widen and die away."""
    time = np.linspace(0, 1, max(8, int(width_s * rate)) + 2)[1:-1]
    cycles = np.sin(4 * np.pi * time ** rng.uniform(0.55, 0.8))
    return rng.choice([-1, 1]) * cycles * np.sin(np.pi * time**0.5) ** 2


def _with_clicks(
    crop: Crop, chest: _Chest, clicks: list[tuple[int, float, float]], rng: Generator
) -> None:
    """Add clicks, each given as its sample, its width in seconds and its size."""
    sound, gain = np.zeros_like(crop.samples), 2.4 * 3.5 ** rng.random()
    for start, width_s, size in clicks:
        click = _click(width_s, crop.rate, rng)[: len(sound) - start]
        sound[start : start + len(click)] += gain * size * chest.level[start] * click
    crop.samples += filtered(sound, chest.colour)


def add_crackles(crop: Crop, rng: Generator) -> None:
    chest, width_s, per_s = _chest_of(crop), rng.uniform(0.004, 0.014), rng.uniform(8, 35)
    length_s, late_s = rng.uniform(0.25, 0.9), rng.uniform(-0.1, 0.35)
    clicks = [
        (start, width_s * rng.lognormal(0, 0.17), rng.lognormal(0, 0.35))
        for span in _breaths(crop, chest, "crackle", length_s, late_s, rng)
        for start in rng.integers(span.start, span.stop, max(3, rng.poisson(per_s * length_s)))
    ]
    _with_clicks(crop, chest, clicks, rng)


def add_stray_clicks(crop: Crop, rng: Generator) -> None:
    starts = rng.integers(len(crop.samples), size=rng.integers(1, 5))
    clicks = [(start, rng.uniform(0.004, 0.04), rng.uniform(1, 3.5)) for start in starts]
    _with_clicks(crop, _chest_of(crop), clicks, rng)


def add_wheezes(crop: Crop, rng: Generator) -> None:
    """Add a note that swells and glides with each breath, from even to wavering."""
    chest, sound = _chest_of(crop), np.zeros_like(crop.samples)
    pitch_hz = np.exp(rng.uniform(np.log(130), np.log(750)))
    glide = rng.choice([-1, -1, 1]) * rng.uniform(0.05, 0.35)
    waver, gain = 0.05 * rng.random() ** 3, np.exp(rng.uniform(np.log(0.7), np.log(6)))
    overtones = [1, *rng.uniform(0, 0.8, rng.choice([0, 0, 1, 2]))]
    length_s, late_s = rng.uniform(0.3, 1.2), rng.uniform(0, 1.0)
    for span in _breaths(crop, chest, "wheeze", length_s, late_s, rng):
        count = span.stop - span.start
        time, knots = np.linspace(0, 1, count), 15 * count // crop.rate
        hertz = pitch_hz * rng.lognormal(0, 0.03) * (1 + glide * (time - 0.5))
        angle = 2 * np.pi * np.cumsum(hertz * wander(count, knots, waver, rng)) / crop.rate
        note: Samples = np.sum(
            [
                size * np.sin(n * angle)
                for n, size in enumerate(overtones, 1)
                if n * pitch_hz < 1500
            ],
            axis=0,
        )
        swell = np.sin(np.pi * time).clip(min=0) ** 0.8 * wander(count, knots, 6 * waver, rng)
        sound[span] += gain * np.median(chest.level) * swell * note
    crop.samples += filtered(sound, chest.colour)
