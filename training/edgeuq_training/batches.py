"""Random crops of uncut recordings, with their targets."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
import torch
from numpy.random import Generator
from torch import Tensor

from edgeuq.audio import Samples, read_mono
from edgeuq.framing import Framing
from edgeuq.manifest import Recording
from edgeuq.task import Task
from edgeuq_training import augment
from edgeuq_training.recipe import Recipe
from edgeuq_training.targets import (
    UNKNOWN,
    FrameTargets,
    frame_targets,
    window_breathing,
    window_class,
)

_HELD_BREATH_SHARE = 0.06
_BREATHING_NOISE_SHARE = 0.02


class Batch(NamedTuple):
    """Targets are UNKNOWN where the annotations do not say."""

    waveform: Tensor  # (crops, samples)
    frames: Tensor  # (crops, frames, findings)
    classes: Tensor  # (crops, windows)
    breathing: Tensor  # (crops, windows)
    recording: Tensor  # (crops, findings), the label of the recording that the crop is from


class CropSampler:
    """Holds the decoded recordings. A batch depends only on the generator that is passed in."""

    def __init__(
        self, recordings: Sequence[Recording], task: Task, framing: Framing, recipe: Recipe
    ) -> None:
        self._recordings = [r for r in recordings if r.duration_s >= framing.window_s]
        self._audio = [read_mono(r.path, framing.sample_rate) for r in self._recordings]
        self._task, self._framing, self._settings = task, framing, recipe.augment
        self._windows = recipe.training.windows_per_crop
        self._samples = framing.samples_in(self._windows)
        frames = range(framing.frames_in(self._samples))
        self._frame_times_s = np.array([framing.frame_centre_s(frame) for frame in frames])
        self._chances = _balanced_chances(self._recordings)
        self._negatives = [i for i, r in enumerate(self._recordings) if not r.labels]

    def batch(self, size: int, rng: Generator) -> Batch:
        chosen = rng.choice(len(self._recordings), size, p=self._chances)
        columns = zip(*(self._example(index, rng) for index in chosen), strict=True)
        return Batch(*(torch.from_numpy(np.stack(column)) for column in columns))

    def _example(self, index: int, rng: Generator) -> tuple[np.ndarray, ...]:
        kind = rng.random()
        if kind < _HELD_BREATH_SHARE + _BREATHING_NOISE_SHARE:
            samples, targets = self._synthetic(breathing=kind >= _HELD_BREATH_SHARE, rng=rng)
            labels = np.full(len(self._task.findings), UNKNOWN)
        else:
            samples, targets = self._real(index, rng)
            labels = np.isin(self._task.findings, list(self._recordings[index].labels)).astype(int)
            if rng.random() < self._settings.wheeze_share and self._add_wheezes(
                samples, targets, rng
            ):
                labels[self._task.findings.index("wheeze")] = 1
        samples = augment.equalise(samples, self._settings.equaliser_db, rng)
        samples = augment.with_noise_floor(samples, rng)
        if rng.random() < self._settings.gap_share:
            self._cut_gap(samples, targets, rng)

        framing = self._framing
        starts = np.arange(self._windows) * framing.hop_frames
        spans = [slice(start, start + framing.window_frames) for start in starts]
        classes = [window_class(targets.findings[span], self._task, framing) for span in spans]
        breathing = [window_breathing(targets.breathing[span]) for span in spans]
        return samples, targets.findings, np.array(classes), np.array(breathing), labels

    def _real(self, index: int, rng: Generator) -> tuple[Samples, FrameTargets]:
        samples, targets = self._crop(index, rng)
        if rng.random() < self._settings.mix_share:
            other, _ = self._crop(int(rng.choice(self._negatives)), rng)
            gain = augment.rms(samples) / augment.rms(other) * 10 ** (rng.uniform(-15, -3) / 20)
            samples = samples + other * np.float32(gain)
        return samples, targets

    def _synthetic(self, breathing: bool, rng: Generator) -> tuple[Samples, FrameTargets]:
        samples, targets = self._crop(int(rng.choice(self._negatives)), rng)
        make = augment.breathing_noise if breathing else augment.held_breath
        targets.breathing[:] = breathing
        return make(samples, self._framing.sample_rate, rng), targets

    def _crop(self, index: int, rng: Generator) -> tuple[Samples, FrameTargets]:
        audio, rate = self._audio[index], self._framing.sample_rate
        speed = 1 + rng.uniform(-1, 1) * self._settings.speed
        needed = int(self._samples * speed) // 128 * 128  # a length whose FFT is quick
        # A crop may hang over either end, or the ends would hardly ever be trained on.
        slack = self._framing.hop_samples
        latest = max(0, len(audio) - needed)
        start = int(np.clip(rng.integers(-slack, latest + slack), 0, latest))
        piece = audio[start : start + needed]
        piece = np.pad(piece, (0, needed - len(piece)))
        samples = np.fft.irfft(np.fft.rfft(piece), self._samples).astype(np.float32)
        times_s = start / rate + self._frame_times_s * needed / self._samples
        return samples, frame_targets(self._recordings[index], self._task, times_s)

    def _add_wheezes(self, samples: Samples, targets: FrameTargets, rng: Generator) -> bool:
        """Few patients wheeze, so synthetic wheezes are laid over annotated breaths."""
        rate, times_s = self._framing.sample_rate, self._frame_times_s
        breaths_s = times_s[targets.breathing == 1]
        for centre_s in rng.permutation(breaths_s)[: rng.integers(1, 4)]:
            half_s = rng.uniform(0.12, 0.45)
            span = slice(max(0, int((centre_s - half_s) * rate)), int((centre_s + half_s) * rate))
            samples[span] += augment.wheeze_for(samples[span], rate, rng)
            targets.findings[
                abs(times_s - centre_s) < half_s, self._task.findings.index("wheeze")
            ] = 1
        return len(breaths_s) > 0

    def _cut_gap(self, samples: Samples, targets: FrameTargets, rng: Generator) -> None:
        """Streams start, stop and drop out. The edge of a gap must not be heard as a crackle."""
        rate = self._framing.sample_rate
        length_s = rng.uniform(0.1, 1.5)
        start_s = rng.uniform(-length_s / 2, len(samples) / rate - length_s / 2)
        samples[max(0, int(start_s * rate)) : int((start_s + length_s) * rate)] = 0
        inside = (self._frame_times_s >= start_s) & (self._frame_times_s < start_s + length_s)
        targets.findings[inside] = 0
        targets.breathing[inside] = 0


def _balanced_chances(recordings: Sequence[Recording]) -> np.ndarray:
    """Halfway to equal, for classes and for the patients within a class."""
    per_patient = Counter((r.patient, r.labels) for r in recordings)
    weights = np.array([per_patient[r.patient, r.labels] ** -0.5 for r in recordings])
    for labels in {r.labels for r in recordings}:
        members = np.array([r.labels == labels for r in recordings])
        weights[members] *= members.sum() ** 0.5 / weights[members].sum()
    return np.asarray(weights / weights.sum())
