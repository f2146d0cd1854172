"""Sound that is not a chest, to train on. The reserved clips are never among it."""

import contextlib
from collections.abc import Sequence
from pathlib import Path

import numpy as np
from numpy.random import Generator

from edgeuq.audio.read import Samples, read_mono
from edgeuq.errors import AudioError
from edgeuq_training.augment import artefacts
from edgeuq_training.augment.dsp import at_level
from edgeuq_training.datasets.everyday import EVERYDAY_SETS, everyday_sounds
from edgeuq_training.datasets.out_of_domain import foreign_clips

_VOICES = ("Baby cry", "counting-", "vowel-")
_SYNTHETIC_SHARE = 0.2
_MAX_CLIPS_OF_A_SET = 1000
_AUDIBLE = 1e-4


def development_paths(root: Path, names: Sequence[str]) -> dict[str, list[Path]]:
    """The clips of those of the named sets that are under `root`."""
    clips = foreign_clips(root, reserved=False)
    found = {name: [clip.paths[0] for clip in listed] for name, listed in clips.items()}
    for name in EVERYDAY_SETS.keys() & names:
        found[name] = [sound.path for sound in everyday_sounds(root, name, reserved=False)]
    return {name: found[name][:_MAX_CLIPS_OF_A_SET] for name in names if found.get(name)}


def audible_part(samples: Samples, more_than: int) -> Samples | None:
    """Less the silence at each end. None unless `more_than` that many samples are audible."""
    audible = np.flatnonzero(np.abs(samples) > _AUDIBLE)
    return samples[audible[0] : audible[-1]] if len(audible) > more_than else None


class OtherSound:
    """Synthetic voices and noises stand in for real clips where there are none."""

    def __init__(self, paths: Sequence[Path], rate: int) -> None:
        self._rate = rate
        self._clips: list[Samples] = []
        self._voices: list[Samples] = []
        for path in paths:
            with contextlib.suppress(AudioError):  # some of Coswara's files are a bare header
                heard = audible_part(read_mono(path, rate), more_than=rate // 4)
                if heard is not None:
                    self._clips.append(heard)
                    if any(word in f"{path.parent.name}/{path.name}" for word in _VOICES):
                        self._voices.append(self._clips[-1])

    def voice(self, count: int, rng: Generator) -> Samples:
        if self._voices and rng.random() > _SYNTHETIC_SHARE:
            return _looped(self._voices, count, rng)
        return artefacts.voice(count, self._rate, rng)

    def anything(self, count: int, rng: Generator) -> Samples:
        if self._clips and rng.random() > _SYNTHETIC_SHARE / 2:
            return _looped(self._clips, count, rng)
        noise, speech = rng.standard_normal(count), artefacts.voice(count, self._rate, rng)
        return speech + at_level(noise, speech, rng.uniform(-50, 20))


def _looped(clips: Sequence[Samples], count: int, rng: Generator) -> Samples:
    clip = clips[int(rng.integers(len(clips)))]
    return np.take(clip, np.arange(count) + rng.integers(len(clip)), mode="wrap")
