"""What surrounds a cough in training: rooms, steady noise, voices and the sounds of a home."""

from collections.abc import Callable, Mapping, Sequence
from functools import cache
from pathlib import Path

import numpy as np
import soxr
from numpy.random import Generator
from scipy.fft import next_fast_len

from edgeuq.audio.read import Samples, read_mono
from edgeuq_training.augment import household, rooms
from edgeuq_training.augment.background import audible_part

_MEASURED_ROOM_SHARE = 0.35
_REAL_NOISE_SHARE = 0.6
_SYNTHETIC_SOUNDS = 4000
_SYNTHETIC_S = 2.0
_NOISE_FLOORS = 300
_NOISE_FLOOR_S = 8.0


class Surroundings:
    """Synthetic sound stands in for each set of real sound that `sets` lacks."""

    def __init__(self, sets: Mapping[str, Sequence[Path]], rate: int) -> None:
        def read(name: str) -> list[Samples]:
            parts = (audible_part(read_mono(path, rate), rate // 5) for path in sets.get(name, ()))
            return [part for part in parts if part is not None]

        self._rate = rate
        self._words, self._cries = read("speech-commands"), read("donateacry")
        self._noises = read("room-noise")
        self._responses = [rooms.measured_response(p, rate) for p in sets.get("room-responses", ())]

    def response(self, rng: Generator) -> Samples:
        """Draw a room's impulse response."""
        if self._responses and rng.random() < _MEASURED_ROOM_SHARE:
            # There are few measured rooms, and stretching one makes a larger or a smaller room.
            return self._at_speed(_any_of(self._responses, rng), 0.25, rng)
        return rooms.simulated_response(self._rate, rng)

    def steady_noise(self, count: int, rng: Generator) -> Samples:
        """Draw an appliance, a street, or synthetic hiss and hum."""
        if self._noises and rng.random() < _REAL_NOISE_SHARE:
            noise = _looped(_any_of(self._noises, rng), 3 * count // 2, rng)
            return np.resize(self._at_speed(noise, 0.5, rng), count)
        floor = _made(rooms.noise_floor, _NOISE_FLOOR_S, self._rate, rng.integers(_NOISE_FLOORS))
        return _looped(floor, count, rng)

    def brief_sound(self, rng: Generator) -> Samples:
        """Draw a second or two of something that is no finding."""
        draw, rate = rng.random(), self._rate
        if draw < 0.1 and self._words:
            return self._at_speed(_any_of(self._words, rng), 0.3, rng)
        if 0.1 <= draw < 0.34 and self._words:
            voices = self._cries if self._cries and rng.random() < 0.25 else self._words
            change = household.laughed if draw < 0.22 else household.sneezed
            return change(_any_of(voices, rng), rate, rng)
        if 0.34 <= draw < 0.42 and self._cries:
            return self._at_speed(_looped(_any_of(self._cries, rng), 2 * rate, rng), 0.5, rng)
        if 0.42 <= draw < 0.48 and self._noises:
            return _looped(_any_of(self._noises, rng), 2 * rate, rng)
        if 0.48 <= draw < 0.55:
            return self._snore(rng)
        seed = rng.integers(_SYNTHETIC_SOUNDS)
        return _made(household.household_sound, _SYNTHETIC_S, rate, seed)

    def talk(self, count: int, rng: Generator) -> Samples:
        """String words together with no pause, as a television in the room would."""
        if not self._words:
            return np.resize(self.brief_sound(rng), count)
        sound, at = np.zeros(count, np.float32), 0
        while at < count:
            word = _any_of(self._words, rng)
            loud = np.flatnonzero(np.abs(word) >= 0.05 * np.abs(word).max())
            word = word[loud[0] : loud[-1] + 1][: count - at]
            sound[at : at + len(word)] = word / (word.std() + 1e-4) * rng.uniform(0.4, 1)
            at += len(word) + int(rng.exponential(0.08) * self._rate)
        return sound

    def snoring(self, count: int, rng: Generator) -> Samples:
        """Repeat one synthetic snore at the pace of breathing."""
        breath = np.pad(self._snore(rng), (0, int(rng.uniform(0, 1.5) * self._rate)))
        return _looped(breath, count, rng)

    def _snore(self, rng: Generator) -> Samples:
        if rng.random() < 0.4:
            count = next_fast_len(int(rng.uniform(0.7, 2) * self._rate))
            return household.snored(self.steady_noise(count, rng), self._rate, rng)
        return _made(household.snoring, _SYNTHETIC_S, self._rate, rng.integers(_NOISE_FLOORS))

    def _at_speed(self, sound: Samples, spread: float, rng: Generator) -> Samples:
        speed = (1 + spread) ** rng.uniform(-1, 1)
        return np.asarray(soxr.resample(sound, round(self._rate * speed), self._rate))


@cache
def _made(
    make: Callable[[int, int, Generator], Samples], length_s: float, rate: int, seed: int
) -> Samples:
    """Make a sound once and keep it, since making it takes longer than all the rest of a crop."""
    return make(int(length_s * rate), rate, np.random.default_rng(seed))


def _any_of(sounds: Sequence[Samples], rng: Generator) -> Samples:
    return sounds[int(rng.integers(len(sounds)))]


def _looped(sound: Samples, count: int, rng: Generator) -> Samples:
    start = int(rng.integers(len(sound)))
    if start + count <= len(sound):
        return sound[start : start + count]
    return np.resize(np.roll(sound, -start), count)
