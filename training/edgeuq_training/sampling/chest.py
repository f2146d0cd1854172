"""Random crops of uncut chest recordings, changed at random, with their targets."""

from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from typing import NamedTuple

import numpy as np
import torch
from numpy.random import Generator

from edgeuq.audio.framing import Framing
from edgeuq.audio.read import Samples
from edgeuq.data.dataset import Dataset, Recording
from edgeuq.inference.backend import CAUSES, NOT_CHEST, POOR, QUALITY
from edgeuq_training.augment import artefacts, interference
from edgeuq_training.augment.background import OtherSound
from edgeuq_training.augment.codecs import through_codec
from edgeuq_training.augment.dsp import at_level, rms
from edgeuq_training.augment.stethoscope import Channel
from edgeuq_training.config.recipe import Recipe
from edgeuq_training.datasets.frame_labels import (
    UNKNOWN,
    FrameTargets,
    frame_targets,
    window_class,
    window_quality,
)
from edgeuq_training.sampling.crops import Crops, frame_times_s, window_spans

# Shares of a batch. The rest is good recordings.
_KINDS = {"poor": 0.08, "spoiled": 0.09, "held": 0.03, "breathing": 0.04, "other": 0.05}
_GAP_SHARE = 0.05
_EDGE_SHARE = 0.15
# Of the crops of weak recordings, those that get no label and learn from the teachers alone.
_UNLABELLED_SHARE = 0.25
_SYNTHETIC = {"wheeze": artefacts.wheeze_for, "crackle": artefacts.crackles_for}
_SYNTHETIC_FINDING_SHARE = 0.3  # of synthetic breathing, for each finding
# Levels against the chest, in decibels.
_TONE_DB = (-40, -4)
_VOICE_DB = (-35, -2)
_CLINIC_DB = (-35, -10)
_BACKGROUND_DB = (-22, 0)
_HARMLESS_DB = -10  # under this, what is laid over a good recording leaves it good

Example = tuple[Samples, FrameTargets]


class _Row(NamedTuple):
    samples: Samples
    kept: Samples
    added: Samples
    other_device: bool
    chest: bool
    frames: np.ndarray
    classes: np.ndarray
    quality: np.ndarray


class ChestSampler:
    def __init__(
        self, manifest: Dataset, other: OtherSound, framing: Framing, recipe: Recipe
    ) -> None:
        self._task, self._other = manifest.task, other
        self._framing, self._rate, self._settings = framing, framing.sample_rate, recipe.augment
        self._recordings = [
            r
            for r in manifest.recordings
            if r.split == "train" and (framing.padded or r.duration_s >= framing.window_s)
        ]
        self._audio = [r.read_at(self._rate) for r in self._recordings]
        rng = np.random.default_rng(0)
        self._coded = {
            index: through_codec(audio, self._rate, rng)
            for index, audio in enumerate(self._audio)
            if rng.random() < 2 * self._settings.codec_share
        }
        self._windows = recipe.training.windows_per_crop
        self._samples = framing.samples_in(self._windows)
        self._channel = Channel(self._rate, self._samples, self._settings.equaliser_db)
        self._times_s = frame_times_s(framing, self._windows)
        shares: dict[str, float] = {joined.dataset: joined.share for joined in recipe.data.joined}
        self._chances = _chances(self._recordings, {"": 1 - sum(shares.values()), **shares})
        self._weak = [i for i, r in enumerate(self._recordings) if r.weak]
        self._poor = [i for i, r in enumerate(self._recordings) if r.poor_quality]
        self._clear = [
            i for i, r in enumerate(self._recordings) if not (r.labels or r.poor_quality)
        ]

    def crops(self, count: int, rng: Generator, device: torch.device) -> Crops:
        """Make crops. What changes a target is made on the CPU, and the rest on `device`."""
        kinds = rng.choice([*_KINDS, "good"], count, p=[*_KINDS.values(), 1 - sum(_KINDS.values())])
        rows = [self._row(kind, rng) for kind in kinds]
        samples, kept, added, other_device, chest, *targets = (
            torch.from_numpy(np.stack(column)).to(device) for column in zip(*rows, strict=True)
        )
        heard = self._channel.to(device)(samples, other_device, chest)
        return Crops(heard * kept + added, *targets)

    def _row(self, kind: str, rng: Generator) -> _Row:
        samples, targets = self._example(kind, rng)
        spoilage = artefacts.Spoilage(np.ones_like(samples), np.zeros_like(samples))
        if kind != "other" and rng.random() < self._settings.interference_share:
            # Through the stethoscope, or into its cable.
            where = samples if rng.random() < 0.4 else spoilage.added
            where += self._interference(samples, targets, rng)
        if kind == "spoiled":
            self._spoil(samples, spoilage, targets, rng)
        elif rng.random() < _GAP_SHARE:
            # Streams start and stop. The edge of silence must not be heard as a crackle.
            span, inside = self._random_span(rng.uniform(0.1, 1.5), rng)
            spoilage.kept[span], targets.findings[inside], targets.quality[inside] = 0, 0, UNKNOWN

        framing = self._framing
        spans = window_spans(framing, self._windows)
        device_share = self._settings.device_share * (2 if kind in ("breathing", "held") else 1)
        return _Row(
            samples,
            *spoilage,
            other_device=rng.random() < device_share,
            chest=kind != "other",
            frames=targets.findings,
            classes=np.array(
                [window_class(targets.findings[s], self._task, framing) for s in spans]
            ),
            quality=np.array([window_quality(targets.quality[span]) for span in spans]),
        )

    def _example(self, kind: str, rng: Generator) -> Example:
        if kind == "poor" and self._poor:
            return self._crop(rng.choice(self._poor), rng)
        if kind in ("held", "breathing", "other"):
            samples, targets = self._crop(rng.choice(self._clear), rng)
            targets.findings[:] = 0
            if kind == "breathing":
                targets.quality[:] = 0
                samples = artefacts.breathing_noise(samples, self._rate, rng)
                # Or synthetic breathing would always mean normal.
                for finding in _SYNTHETIC if self._settings.wheeze_share else ():
                    if rng.random() < _SYNTHETIC_FINDING_SHARE:
                        self._add(finding, samples, targets, rng)
                return samples, targets
            if kind == "held":
                targets.quality[:] = _marks_of("no_breathing")
                return artefacts.held_breath(samples, self._rate, rng), targets
            targets.findings[:] = targets.quality[:] = UNKNOWN
            targets.quality[:, NOT_CHEST] = 1
            return self._other.anything(self._samples, rng), targets
        index = rng.choice(len(self._chances), p=self._chances)
        samples, targets = self._crop(index, rng)
        wheeze_share = self._settings.wheeze_share
        if self._recordings[index].weak:
            wheeze_share *= 2  # these have no finding of their own, and must not mean normal
            if rng.random() < _UNLABELLED_SHARE:
                targets.findings[:] = UNKNOWN
        elif self._weak and rng.random() < self._settings.background_share:
            samples += self._background(samples, rng)
        if rng.random() < wheeze_share:
            self._add("wheeze", samples, targets, rng)
        return samples, targets

    def _background(self, samples: Samples, rng: Generator) -> Samples:
        """Pick a weak recording to lie under a chest of any class, so that its sound says nothing.

        The level is that of the slope, since a heart's low thumps would otherwise set it.
        """
        sound, _ = self._crop(rng.choice(self._weak), rng)
        gain = rms(np.diff(samples)) / rms(np.diff(sound))
        return sound * np.float32(gain * 10 ** (rng.uniform(*_BACKGROUND_DB) / 20))

    def _interference(self, samples: Samples, targets: FrameTargets, rng: Generator) -> Samples:
        """Add a tone, a voice or the noise of a clinic. The findings under it keep their marks."""
        count, kind = self._samples, rng.random()
        if kind < 0.45:
            sound, level_db = interference.tone(count, self._rate, rng), rng.uniform(*_TONE_DB)
        elif kind < 0.85:
            sound, level_db = self._other.voice(count, rng), rng.uniform(*_VOICE_DB)
            sound = artefacts.talked_over(samples, sound, self._rate, rng).added
        else:
            sound, level_db = self._other.anything(count, rng), rng.uniform(*_CLINIC_DB)
        if level_db > _HARMLESS_DB:
            for column in (POOR, QUALITY.index("voice")):
                targets.quality[targets.quality[:, column] == 0, column] = UNKNOWN
        return at_level(sound, samples, level_db)

    def _crop(self, index: int, rng: Generator) -> Example:
        audio = self._audio[index]
        if rng.random() < 0.5:
            audio = self._coded.get(index, audio)
        speed = 1 + rng.uniform(-1, 1) * self._settings.speed
        needed = int(self._samples * speed) // 128 * 128  # a length whose FFT is quick
        # A crop may hang over either end, or the ends would hardly ever be trained on.
        slack = self._framing.hop_samples
        latest = max(0, len(audio) - needed)
        start = int(np.clip(rng.integers(-slack, latest + slack), 0, latest))
        if self._framing.padded and (len(audio) < needed or rng.random() < _EDGE_SHARE):
            pad = self._framing.pad_strides * self._framing.stride_samples
            lead = int(rng.uniform(0.5, 1) * pad)
            start = -lead if rng.random() < 0.5 else min(latest + lead, len(audio) - needed + lead)
        lead = max(0, -start)
        spectrum = np.fft.rfft(np.pad(audio[start + lead : start + needed], (lead, 0)), needed)
        samples = np.fft.irfft(spectrum, self._samples).astype(np.float32)
        times_s = start / self._rate + self._times_s * needed / self._samples
        targets = frame_targets(self._recordings[index], self._task, times_s)
        if self._framing.padded:
            targets.findings[(times_s < 0) | (times_s > len(audio) / self._rate)] = 0
        return samples, targets

    def _span(self, start_s: float, end_s: float) -> tuple[slice, np.ndarray]:
        """Give the samples and the frames of a stretch of the crop."""
        samples = slice(max(0, int(start_s * self._rate)), int(end_s * self._rate))
        return samples, (self._times_s >= start_s) & (self._times_s < end_s)

    def _random_span(self, length_s: float, rng: Generator) -> tuple[slice, np.ndarray]:
        centre_s = rng.uniform(0, self._samples / self._rate)
        return self._span(centre_s - length_s / 2, centre_s + length_s / 2)

    def _add(self, finding: str, samples: Samples, targets: FrameTargets, rng: Generator) -> None:
        """Add a synthetic finding, on a few annotated breaths or anywhere if there are none."""
        if finding not in self._task.findings:
            return
        annotated = targets.quality[:, POOR] == 0
        breaths_s = self._times_s[annotated] if annotated.any() else self._times_s
        for centre_s in rng.permutation(breaths_s)[: rng.integers(1, 3 + self._windows)]:
            half_s = 0.12 + 0.6 * rng.random() ** 2
            span, inside = self._span(centre_s - half_s, centre_s + half_s)
            samples[span] += _SYNTHETIC[finding](samples[span], self._rate, rng)
            targets.findings[inside, self._task.findings.index(finding)] = 1

    def _spoil(
        self, samples: Samples, spoilage: artefacts.Spoilage, targets: FrameTargets, rng: Generator
    ) -> None:
        cause = CAUSES[rng.integers(len(CAUSES))]
        if cause == "voice":
            speech = self._other.voice(self._samples, rng)
            spoiled = artefacts.talked_over(samples, speech, self._rate, rng)
        else:
            makers = {
                "no_breathing": artefacts.lost_contact,
                "rubbing": artefacts.rubbing,
                "dropouts": artefacts.dropouts,
            }
            spoiled = makers[cause](samples, self._rate, rng)
        span, inside = self._random_span(rng.uniform(1, 10), rng)
        spoilage.kept[span] = spoiled.kept[span]
        spoilage.added[span] += spoiled.added[span]
        targets.quality[inside] = _marks_of(cause)
        targets.findings[inside[:, None] & (targets.findings > 0)] = UNKNOWN


def _marks_of(cause: str) -> list[int]:
    """Give a fault's quality targets.

    A spoiled chest recording may or may not still sound like a chest.
    """
    return [
        UNKNOWN if i == NOT_CHEST else int(name in ("poor", cause))
        for i, name in enumerate(QUALITY)
    ]


def _chances(recordings: Sequence[Recording], shares: Mapping[str, float]) -> np.ndarray:
    """Say how often each recording is drawn. Each data set gets its share.

    Half of a joined set's crops are normal, or its stethoscope would give the answer away.
    """
    chances = np.zeros(len(recordings))
    for source, share in shares.items():
        sides = defaultdict(list)
        for row, recording in enumerate(recordings):
            if recording.source == source:
                sides[bool(source and recording.labels)].append(row)
        for rows in sides.values():
            chances[rows] = share / len(sides) * _balanced_chances([recordings[i] for i in rows])
    return chances / chances.sum()


def _balanced_chances(recordings: Sequence[Recording]) -> np.ndarray:
    """Weigh recordings halfway to equal, for classes and for the patients within a class."""
    good = [r for r in recordings if not r.poor_quality]
    per_patient = Counter((r.patient, r.labels) for r in good)
    weights = np.array(
        [0 if r.poor_quality else per_patient[r.patient, r.labels] ** -0.5 for r in recordings]
    )
    for labels, count in Counter(r.labels for r in good).items():
        members = np.array([r.labels == labels for r in recordings])
        weights[members] *= count**0.5 / weights[members].sum()
    return weights / weights.sum()
