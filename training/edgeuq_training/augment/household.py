"""Synthetic sounds of a home at night, which the public sets lack."""

from collections.abc import Callable

import numpy as np
from numpy.random import Generator
from scipy.ndimage import uniform_filter1d

from edgeuq.audio.read import Samples
from edgeuq_training.augment.dsp import faded, filtered, frequencies, low_pass, rms, wander


def _between(low: float, high: float, rng: Generator) -> float:
    """Draw a number that is even on a logarithmic scale."""
    return float(np.exp(rng.uniform(np.log(low), np.log(high))))


def _resonances(hertz: np.ndarray, centres_hz: np.ndarray, width_hz: float) -> np.ndarray:
    return (1 / (1 + ((hertz[:, None] - centres_hz) / width_hz) ** 2)).sum(axis=1)


def _mouth(sound: np.ndarray, rate: int, rng: Generator) -> Samples:
    formants = rng.uniform([350, 1000, 2200, 3300, 4400], [950, 1900, 3200, 4300, 6500])
    hertz = frequencies(sound, rate)
    shape = 0.03 + _resonances(hertz, formants, rng.uniform(80, 220))
    return filtered(sound, shape * hertz.clip(min=500) ** -rng.uniform(0, 1.5))


def _pulses(pitch_hz: np.ndarray, rate: int, sharpness: float) -> np.ndarray:
    wave = np.exp(-sharpness * (np.cumsum(pitch_hz) / rate % 1))
    return (wave - wave.mean()) / rms(wave)


def _bursts(
    count: int, rate: int, gap_s: float, rise_s: float, fall_s: float, most: int, rng: Generator
) -> np.ndarray:
    """Return the envelope of up to `most` bursts, about `gap_s` apart."""
    envelope, time_s, at_s = np.zeros(count), np.arange(count) / rate, rng.uniform(0.02, 0.3)
    for _ in range(most):
        since_s = time_s[: max(0, count - int(at_s * rate))]
        shape = np.minimum(1, since_s / rise_s) * np.exp(-(since_s - rise_s).clip(min=0) / fall_s)
        envelope[count - len(shape) :] += shape * rng.uniform(0.4, 1)
        at_s += gap_s * rng.uniform(0.8, 1.25)
    return envelope


def impacts(count: int, rate: int, rng: Generator) -> Samples:
    """Synthesise a door, knocks, steps, claps or dishes."""
    noise = rng.standard_normal(count)
    hertz, gap_s, most = frequencies(noise, rate), _between(0.06, 0.8, rng), rng.integers(1, 7)
    fall_s = _between(0.003, 0.12, rng)
    hits = noise * _bursts(count, rate, gap_s, 0.001, fall_s, int(most), rng)
    shape = low_pass(hertz, _between(100, rate / 2, rng), rng.uniform(0.5, 2))
    modes_hz = np.exp(rng.uniform(np.log(_between(60, 1500, rng)), np.log(rate / 2), 8))
    # With its phase, so that a mode rings after the blow and not before.
    ringing = (1 / (1 + 1j * (hertz[:, None] - modes_hz) / _between(1, 40, rng))).sum(axis=1)
    return filtered(hits, shape * (_between(0.02, 1, rng) + ringing))


def snoring(count: int, rate: int, rng: Generator) -> Samples:
    """Synthesise snoring, in which the palate flutters, and chops the noise of a breath."""
    pitch_hz = _between(22, 160, rng) * wander(count, 12, rng.uniform(0.03, 0.25), rng)
    flutter = _pulses(pitch_hz, rate, rng.uniform(3, 20))
    noise = rng.standard_normal(count) * (flutter - flutter.min() + rng.uniform(0, 1))
    sound = flutter + noise * _between(0.05, 2, rng)
    hertz = frequencies(sound, rate)
    throat = 0.2 + _resonances(hertz, rng.uniform([80, 400, 900], [400, 900, 2500]), 100)
    sound = filtered(sound, throat * low_pass(hertz, _between(250, 3000, rng), 1.5))
    phase = np.arange(count) / rate / rng.uniform(0.4, 2.0) - rng.uniform(0, 0.2)
    swell = np.sin(np.pi * phase.clip(0, 1) ** rng.uniform(0.6, 2)).clip(min=0) ** rng.uniform(
        0.5, 2
    )
    return (sound * swell * wander(count, 30, 0.25, rng)).astype(np.float32)


def laughter(count: int, rate: int, rng: Generator) -> Samples:
    """Synthesise a run of short voiced syllables, with breath before each."""
    gap_s, most = rng.uniform(0.14, 0.28), int(rng.integers(3, 11))
    envelope = _bursts(
        count, rate, gap_s, rng.uniform(0.02, 0.06), rng.uniform(0.02, 0.05), most, rng
    )
    pitch_hz = _between(130, 520, rng) * np.linspace(1, rng.uniform(0.6, 1.1), count)
    pitch_hz *= (1 + rng.uniform(0, 0.3) * envelope) * wander(count, count // 100, 0.02, rng)
    breath = rng.standard_normal(count) * (np.roll(envelope, -rate // 25) + 0.1 * envelope.max())
    voiced = _pulses(pitch_hz, rate, rng.uniform(5, 25)) * envelope
    return _mouth(voiced + breath * _between(0.03, 0.5, rng), rate, rng)


def chopped(sound: Samples, rate: int, rng: Generator) -> Samples:
    """Chop any sound to the rhythm of laughter or barking, so that rhythm alone makes no cough."""
    gap_s, rise_s, fall_s = (
        rng.uniform(0.14, 0.45),
        _between(0.005, 0.06, rng),
        rng.uniform(0.03, 0.1),
    )
    envelope = _bursts(len(sound), rate, gap_s, rise_s, fall_s, int(rng.integers(2, 11)), rng)
    return (sound * (envelope + _between(0.003, 0.1, rng))).astype(np.float32)


def laughed(voice: Samples, rate: int, rng: Generator) -> Samples:
    """Repeat the loudest syllable of a real voice as a laugh, with breath and a falling pitch."""
    size, gap_s = int(rate * rng.uniform(0.07, 0.16)), rng.uniform(0.15, 0.27)
    centre = int(uniform_filter1d(voice**2, size).argmax())
    vowel = np.take(voice, np.arange(-size, size) + centre, mode="wrap")
    phases = np.exp(2j * np.pi * rng.random(size + 1))
    breath = np.fft.irfft(uniform_filter1d(np.abs(np.fft.rfft(vowel)), size // 25) * phases)
    breath *= rms(vowel) / rms(breath) * _between(0.08, 0.7, rng)
    swell = np.sin(np.pi * np.linspace(0, 1, size) ** rng.uniform(0.5, 1)).clip(min=0)
    sound, at = np.zeros(int(2.5 * rate), np.float32), rate // 10
    speed, gain = _between(0.9, 1.7, rng), 1.0
    for _ in range(rng.integers(3, 10)):
        syllable = np.interp(size + (np.arange(size) - size / 2) * speed, range(2 * size), vowel)
        sound[at : at + size] += (syllable * swell * gain)[: len(sound) - at]
        puff = np.roll(breath, rng.integers(size)) * np.hanning(2 * size) * gain
        early = max(0, at - size * 2 // 3)
        sound[early : early + 2 * size] += puff[: len(sound) - early]
        at = min(len(sound), at + int(gap_s * rate * rng.uniform(0.85, 1.2)))
        speed, gain = speed * rng.uniform(0.92, 1.03), gain * rng.uniform(0.7, 1.15)
    return sound[: at + size]


def sneezing(count: int, rate: int, rng: Generator) -> Samples:
    pitch_hz = _between(200, 550, rng) * wander(count, count // 200, 0.03, rng)
    source = _pulses(pitch_hz, rate, 6) + rng.standard_normal(count) * _between(0.05, 0.7, rng)
    return np.resize(sneezed(_mouth(source, rate, rng), rate, rng), count)


def sneezed(voice: Samples, rate: int, rng: Generator, rush: Samples | None = None) -> Samples:
    """Make a voice sneeze: it draws breath, and then a hiss opens into a high, falling vowel.

    The hiss may be a real cough's `rush`, eased in, so that only what is around it tells which.
    """
    time_s = np.arange(2 * rate) / rate - rng.uniform(0.5, 0.8)

    def swell(start_s: float, length_s: float, skew: float) -> np.ndarray:
        return np.sin(np.pi * ((time_s - start_s) / length_s).clip(0, 1) ** skew).clip(min=0) ** 2

    # The voice's loudest part is played back and forth, so that it lasts as long as is needed.
    size = rate // 5
    vowel = np.take(
        voice, np.arange(size) + uniform_filter1d(voice**2, size).argmax() - size // 2, mode="wrap"
    )
    speed = _between(1, 2.2, rng) * np.exp(-rng.uniform(0.2, 1.6) * np.abs(time_s.clip(-0.3, 0.8)))
    vowel = np.interp(np.abs(np.cumsum(speed) % (2 * size) - size), range(size), vowel) / rms(vowel)
    noise, hiss_s = rng.standard_normal(len(time_s), np.float32), rng.uniform(0.15, 0.45)
    hertz = frequencies(noise, rate)
    teeth = 0.1 + _resonances(
        hertz, rng.uniform([1800, 3000], [3500, 6500]), rng.uniform(300, 1200)
    )
    hiss = filtered(
        noise, teeth * low_pass(1 / hertz, 1 / rng.uniform(700, 3000), rng.uniform(1, 3))
    )
    spray = swell(0, hiss_s, rng.uniform(0.4, 1)) * wander(len(noise), 150, 0.3 * rng.random(), rng)
    voiced = swell(hiss_s * rng.uniform(0.2, 0.7), rng.uniform(0.15, 0.5), 0.6) * _between(
        0.05, 3, rng
    )
    drawn_s = _between(0.08, 0.4, rng)
    voiced += swell(-drawn_s - rng.uniform(-0.1, 0.12), drawn_s, 1.5) * _between(0.08, 1.5, rng)
    breath = _mouth(noise, rate, rng)
    vowel += breath / rms(breath) * _between(0.05, 0.8, rng)
    hiss *= spray / rms(hiss)
    if rush is not None:
        peak = uniform_filter1d(rush**2, rate // 20).argmax()
        places = peak + (time_s - rng.uniform(0.03, 0.1)) * rate * rng.uniform(0.9, 1.4)
        rough = np.interp(places, range(len(rush)), rush, 0, 0) / rms(rush[peak:][: rate // 20])
        hiss = hiss * _between(0.1, 1, rng) + rough * (time_s / _between(0.02, 0.1, rng)).clip(0, 1)
    return (hiss + vowel * voiced).astype(np.float32)


def cough(rate: int, rng: Generator) -> Samples:
    """Synthesise one cough from end to end: a rough burst, a rush of air, and often a voiced end.

    If only other sound were synthetic, the network would learn that and not what a cough is.
    """
    length_s = rng.uniform(0.22, 0.42)
    time_s = np.arange(int(length_s * rate)) / rate
    count, share = len(time_s), time_s / length_s
    onset = np.minimum(1, time_s / rng.uniform(0.005, 0.02))
    burst = onset * np.exp(-time_s / rng.uniform(0.02, 0.06))
    rush = onset * rng.uniform(0.15, 0.5) * np.cos(np.pi / 2 * share) ** rng.uniform(0.7, 2)
    end = np.sin(np.pi * (1 - (1 - share) / rng.uniform(0.2, 0.4)).clip(min=0)) * rng.uniform(
        0, 0.8
    )
    pitch_hz = _between(200, 450, rng) * np.exp(-rng.uniform(0.5, 2.5) * time_s)
    voice = _pulses(
        pitch_hz * wander(count, count * 200 // rate, rng.uniform(0.05, 0.3), rng), rate, 8
    )
    sound = rng.standard_normal(count) * (burst + rush) + voice * (rng.uniform(0, 2) * burst + end)
    hertz = frequencies(sound, rate)
    formants = rng.uniform([300, 1200, 2300, 3500], [700, 1900, 3300, 6000])
    shape = _resonances(hertz, formants[: rng.integers(2, 5)], rng.uniform(80, 300)) ** rng.uniform(
        1, 1.6
    )
    return faded(filtered(sound, shape * hertz.clip(min=1500) ** -rng.uniform(0, 2)), rate)


def creaking(count: int, rate: int, rng: Generator) -> Samples:
    """Synthesise a hinge or a bed, which sticks and slips at a changing rate."""
    slips_hz = _between(15, 500, rng) * wander(count, int(rng.integers(3, 14)), 0.5, rng)
    slips = _pulses(slips_hz, rate, 30) * wander(count, int(rng.integers(3, 14)), 1.2, rng)
    body = _resonances(frequencies(slips, rate), rng.uniform(150, rate / 2, 7), 50)
    return filtered(slips, 0.03 + body)


def snored(sound: Samples, rate: int, rng: Generator) -> Samples:
    """Add the slow swell and the flutter of a snore to any sound."""
    count = len(sound)
    pitch_hz = _between(22, 110, rng) * wander(count, 12, 0.15, rng)
    flutter = _pulses(pitch_hz, rate, rng.uniform(2, 12))
    swell = np.sin(np.pi * np.linspace(0, 1, count) ** rng.uniform(0.7, 2)).clip(min=0)
    dull = low_pass(frequencies(sound, rate), _between(300, 3000, rng), 1)
    return filtered(sound * (flutter - flutter.min() + rng.uniform(0, 1)) * swell, dull)


def barking(count: int, rate: int, rng: Generator) -> Samples:
    """Synthesise rough calls whose pitch rises and falls with their level."""
    rise_s, fall_s, most = rng.uniform(0.015, 0.07), rng.uniform(0.02, 0.08), rng.integers(1, 6)
    envelope = _bursts(count, rate, rng.uniform(0.25, 0.7), rise_s, fall_s, int(most), rng)
    pitch_hz = _between(180, 800, rng) * (0.6 + 0.6 * envelope**0.5)
    pitch_hz *= wander(count, count // 20, rng.uniform(0.01, 0.12), rng)
    source = _pulses(pitch_hz, rate, 8) + rng.standard_normal(count) * _between(0.03, 0.5, rng)
    return _mouth(source * envelope, rate, rng)


def rustling(count: int, rate: int, rng: Generator) -> Samples:
    """Synthesise bedclothes, paper, a tap or a slow breath: noise that swells, or has a grain."""
    seconds = count / rate
    noise = rng.standard_normal(count) * wander(count, int(seconds * rng.uniform(1, 5)), 1.2, rng)
    noise *= wander(count, int(seconds * _between(20, 300, rng)), rng.uniform(0, 1.3), rng)
    return filtered(noise, wander(count // 2 + 1, int(rng.integers(3, 12)), 0.8, rng))


def tones(count: int, rate: int, rng: Generator) -> Samples:
    """Synthesise alarms, chimes and plucked notes."""
    sound, time_s = np.zeros(count), np.arange(count) / rate
    gap_s, fall_s = _between(0.12, 1, rng), _between(0.03, 0.6, rng)
    for _ in range(rng.integers(1, 4)):
        envelope = _bursts(count, rate, gap_s, 0.005, fall_s, 8, rng)
        pitch_hz = _between(80, 3000, rng)
        note = sum(
            rng.random() / n * np.sin(2 * np.pi * n * pitch_hz * time_s)
            for n in range(1, min(6, int(rate / 2 / pitch_hz)) + 1)
        )
        sound += note * (envelope > 0.3 if rng.random() < 0.3 else envelope)
    return sound.astype(np.float32)


_SOUNDS: tuple[Callable[[int, int, Generator], Samples], ...] = (
    *(impacts, impacts, impacts),
    *(laughter, laughter),
    *(snoring, snoring),
    *(barking, creaking, rustling, sneezing, tones),
)


def household_sound(count: int, rate: int, rng: Generator) -> Samples:
    return _SOUNDS[rng.integers(len(_SOUNDS))](count, rate, rng)
