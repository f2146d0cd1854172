"""Sound that is not a chest, to train on. The reserved clips are never among it."""

import contextlib
from collections.abc import Mapping, Sequence
from pathlib import Path

import numpy as np
from numpy.random import Generator

from edgeuq.audio.read import Samples, read_mono
from edgeuq.errors import AudioError
from edgeuq_training.augment import artefacts, interference
from edgeuq_training.augment.dsp import at_level, rms
from edgeuq_training.datasets.everyday import EVERYDAY_SETS, everyday_sounds
from edgeuq_training.datasets.out_of_domain import foreign_clips

_VOICES = ("Baby cry", "counting-", "vowel-", "donateacry", "speech-commands")
_SYNTHETIC_SHARE = 0.2
_MAX_CLIPS_OF_A_SET = 1000
_AUDIBLE = 1e-4
_LONGEST_PAUSE_S = 0.4


def development_paths(root: Path, names: Sequence[str]) -> dict[str, list[Path]]:
    """List the clips of those of the named sets that are under `root`."""
    clips = foreign_clips(root, reserved=False)
    found = {name: [clip.paths[0] for clip in listed] for name, listed in clips.items()}
    for name in EVERYDAY_SETS.keys() & names:
        found[name] = [sound.path for sound in everyday_sounds(root, name, reserved=False)]
    return {name: found[name][:_MAX_CLIPS_OF_A_SET] for name in names if found.get(name)}


def audible_part(samples: Samples, more_than: int) -> Samples | None:
    """Trim the silence at each end. Give None unless `more_than` that many samples are audible."""
    audible = np.flatnonzero(np.abs(samples) > _AUDIBLE)
    return samples[audible[0] : audible[-1]] if len(audible) > more_than else None


class OtherSound:
    """Each set is drawn from as often as another, however many clips it has.

    Synthetic voices and noises stand in for real clips where there are none.
    """

    def __init__(self, sets: Mapping[str, Sequence[Path]], rate: int) -> None:
        self._rate = rate
        self._clips: dict[str, list[Samples]] = {}
        self._voices: dict[str, list[Samples]] = {}
        for name, paths in sets.items():
            for path in paths:
                with contextlib.suppress(AudioError):  # some of Coswara's files are a bare header
                    heard = audible_part(read_mono(path, rate), more_than=rate // 4)
                    if heard is None:
                        continue
                    self._clips.setdefault(name, []).append(heard)
                    if any(word in f"{name}/{path.parent.name}/{path.name}" for word in _VOICES):
                        self._voices.setdefault(name, []).append(heard)

    def voice(self, count: int, rng: Generator) -> Samples:
        if self._voices and rng.random() > _SYNTHETIC_SHARE:
            return self._strung(self._voices, count, rng)
        return artefacts.voice(count, self._rate, rng)

    def anything(self, count: int, rng: Generator, name: str | None = None) -> Samples:
        """Draw sound from the named set, or from any."""
        sets = {key: clips for key, clips in self._clips.items() if name in (None, key)}
        if sets and rng.random() > _SYNTHETIC_SHARE:
            return self._strung(sets, count, rng)
        make = interference.tone if rng.random() < 0.5 else artefacts.voice
        sound = make(count, self._rate, rng)
        return sound + at_level(rng.standard_normal(count), sound, rng.uniform(-50, 20))

    def _strung(self, sets: Mapping[str, list[Samples]], count: int, rng: Generator) -> Samples:
        """String clips of one set together, with short pauses."""
        clips, parts = list(sets.values())[rng.integers(len(sets))], list[Samples]()
        while sum(map(len, parts)) < count:
            clip = clips[rng.integers(len(clips))]
            pause = int(rng.uniform(0, _LONGEST_PAUSE_S) * self._rate)
            parts.append(np.pad(clip / rms(clip), (0, pause)))
        sound = np.concatenate(parts)
        start = rng.integers(len(sound) - count + 1)
        return sound[start : start + count]
