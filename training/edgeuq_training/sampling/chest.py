"""Random crops of uncut chest recordings, drawn by the weights of a recipe's sources."""

from collections import Counter
from collections.abc import Sequence

import numpy as np
from numpy.random import Generator
from scipy import fft

from edgeuq.audio.framing import Framing
from edgeuq.audio.read import Samples
from edgeuq.data.dataset import Dataset, Recording
from edgeuq.inference.backend import NOT_CHEST, QUALITY
from edgeuq_training.augment import chest
from edgeuq_training.augment.background import OtherSound
from edgeuq_training.augment.crop import Crop
from edgeuq_training.augment.dsp import equaliser, filtered, frequencies, low_pass, rms
from edgeuq_training.config.recipe import Recipe
from edgeuq_training.config.sections import OTHER_SETS, OWN
from edgeuq_training.datasets.frame_labels import UNKNOWN, frame_targets
from edgeuq_training.sampling.crops import frame_times_s

# Every source has these shares of its crops, so that its stethoscope does not give the answer away.
_SHARES = {"clear": 0.55, "finding": 0.4, "poor": 0.05}
_EDGE_SHARE = 0.15
_MUFFLED_SHARE = 0.6
_SYNTHETIC_OTHER_SHARE = 0.04  # of the crops, where a recipe has no real sound that is no chest
# Synthetic crackles are the only ones with times in an untimed source, so it gets this many more.
_UNTIMED_CRACKLES = 2.5


class ChestSampler:
    def __init__(
        self, dataset: Dataset, other: OtherSound, framing: Framing, recipe: Recipe
    ) -> None:
        self.other, self._task, self._settings = other, dataset.task, recipe.augment
        self._framing, self._rate = framing, framing.sample_rate
        self._samples = framing.samples_in(recipe.training.windows_per_crop)
        self._times_s = frame_times_s(framing, recipe.training.windows_per_crop)
        self._hertz = np.fft.rfftfreq(self._samples, 1 / self._rate)
        self._recordings = [
            r
            for r in dataset.recordings
            if r.split == "train" and (framing.padded or r.duration_s >= framing.window_s)
        ]
        self._audio = [recording.read_at(self._rate) for recording in self._recordings]
        self._chances = _chances(self._recordings, recipe.sources)
        self._no_finding = self._chances * [_kind(r) == "clear" for r in self._recordings]
        total = sum(recipe.sources.values())
        self._others = {name: w / total for name, w in recipe.sources.items() if name in OTHER_SETS}
        if not self._others and recipe.training.quality_weight:
            self._others = {"synthetic": _SYNTHETIC_OTHER_SHARE}

    def crop(self, rng: Generator) -> Crop:
        draw = rng.random()
        for name, share in self._others.items():
            if (draw := draw - share) < 0:
                return self._no_chest(name, rng)
        index = _draw(self._chances, rng)
        crop, untimed = self._cut(index, rng), not self._recordings[index].timed
        for key, change in chest.AUGMENTATIONS.items():
            more = _UNTIMED_CRACKLES if untimed and change is chest.crackles else 1
            if rng.random() < more * getattr(self._settings, key):
                change(crop, self, rng)
        return crop

    def chest_with_no_finding(self, rng: Generator) -> Samples:
        return self._cut(_draw(self._no_finding, rng), rng).samples

    def _cut(self, index: int, rng: Generator) -> Crop:
        """Cut from one recording, at a random speed and through a random equaliser."""
        recording, audio, framing = self._recordings[index], self._audio[index], self._framing
        speed = 1 + rng.uniform(-1, 1) * self._settings.speed
        needed = fft.next_fast_len(int(self._samples * speed), real=True)
        # A start past either end is moved to it, or the ends would hardly ever be trained on.
        slack, latest = framing.hop_samples // 2, max(0, len(audio) - needed)
        start = int(np.clip(rng.integers(-slack, latest + slack), 0, latest))
        if framing.padded and (len(audio) < needed or rng.random() < _EDGE_SHARE):
            lead = int(rng.uniform(0.5, 1) * framing.pad_strides * framing.stride_samples)
            start = -lead if rng.random() < 0.5 else min(latest + lead, len(audio) - needed + lead)
        piece = np.pad(audio[max(0, start) : start + needed], (max(0, -start), 0))
        spectrum = np.zeros(len(self._hertz), np.complex64)
        played = fft.rfft(piece, needed)[: len(spectrum)]
        spectrum[: len(played)] = played
        spectrum *= equaliser(self._hertz, self._settings.equaliser_db, rng)
        samples = fft.irfft(spectrum, self._samples)

        times_s = start / self._rate + self._times_s * needed / self._samples
        targets = frame_targets(recording, self._task, times_s)
        if recording.weak:  # Nobody listened, so it must not teach that its sound is normal.
            targets.findings[:] = UNKNOWN
        elif framing.padded:
            targets.findings[(times_s < 0) | (times_s > len(audio) / self._rate)] = 0
        return self._crop_of(samples, targets.findings, targets.quality)

    def _no_chest(self, name: str, rng: Generator) -> Crop:
        """Draw other sound, often as muffled as a stethoscope on a table would hear it."""
        samples, frames = self.other.anything(self._samples, rng, name), len(self._times_s)
        if rng.random() < _MUFFLED_SHARE:
            hertz = frequencies(samples, self._rate)
            samples = filtered(samples, low_pass(hertz, rng.uniform(200, 800), rng.uniform(2, 6)))
        quality = np.full((frames, len(QUALITY)), UNKNOWN)
        quality[:, NOT_CHEST] = 1
        crop = self._crop_of(samples, np.full((frames, len(self._task.findings)), UNKNOWN), quality)
        if rng.random() < self._settings.noise_floor_share:
            chest.noise_floor(crop, self, rng)
        return crop

    def _crop_of(self, samples: Samples, findings: np.ndarray, quality: np.ndarray) -> Crop:
        samples = samples / np.float32(30 * rms(samples))
        return Crop(samples, self._rate, self._times_s, self._task.findings, findings, quality)


def _draw(chances: np.ndarray, rng: Generator) -> int:
    return int(rng.choice(len(chances), p=chances / chances.sum()))


def _kind(recording: Recording) -> str:
    return "poor" if recording.poor_quality else "finding" if recording.labels else "clear"


def _chances(recordings: Sequence[Recording], weights: dict[str, float]) -> np.ndarray:
    """Say how often each recording is drawn.

    Within a source and a kind, classes and then patients are weighed halfway to equal.
    """
    keys = [(r.source or OWN, _kind(r), r.labels, r.patient) for r in recordings]

    def scaled(chances: np.ndarray, depth: int, wanted: Sequence[float]) -> np.ndarray:
        """Scale each group, of the keys that agree to this depth, to the total that it wants."""
        totals: dict[object, float] = {}
        for key, chance in zip(keys, chances, strict=True):
            totals[key[:depth]] = totals.get(key[:depth], 0) + chance
        return chances * wanted / [totals[key[:depth]] for key in keys]

    per_patient, per_class = Counter(keys), Counter(key[:3] for key in keys)
    chances = np.array([per_patient[key] ** -0.5 for key in keys])
    chances = scaled(chances, 3, [per_class[key[:3]] ** 0.5 for key in keys])
    chances = scaled(chances, 2, [_SHARES[key[1]] for key in keys])
    return scaled(chances, 1, [weights[key[0]] for key in keys])
