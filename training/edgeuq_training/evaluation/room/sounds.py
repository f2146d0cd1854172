"""The sound that a test room is furnished with. For the test split, training met none of it."""

from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from edgeuq.audio.framing import Framing
from edgeuq.audio.read import Samples, read_mono
from edgeuq.data.dataset import Dataset
from edgeuq.errors import DataError
from edgeuq_training.augment import household, rooms
from edgeuq_training.augment.background import audible_part
from edgeuq_training.datasets.everyday import everyday_sounds
from edgeuq_training.datasets.household import household_clips
from edgeuq_training.evaluation.room.tracks import Passage, passages

_SYNTHETIC_SNORES = 30


@dataclass(frozen=True)
class RoomSounds:
    coughs: list[Passage]  # Each is one person's, made on purpose and close to a phone.
    bedroom: Samples  # This and the next are measured impulse responses.
    living_room: Samples
    fans: list[Samples]
    appliances: list[Samples]
    snores: list[Samples]
    household: list[Samples]


def room_sounds(dataset: Dataset, split: str, root: Path, framing: Framing) -> RoomSounds:
    """Gather the reserved sound for the test split, and for any other what training may meet.

    Raises:
        DataError: A set that is needed is not under `root`.
    """
    rate, reserved, recordings = framing.sample_rate, split == "test", dataset.labelled(split)

    def named(kind: str, *words: str) -> list[Path]:
        sounds = everyday_sounds(root, kind, reserved)
        paths = [s.path for s in sounds if any(word in s.source.lower() for word in words)]
        if not paths:
            raise DataError(f"no {words[0]} under {root / 'rooms'}: see docs/datasets.md")
        return paths

    def levelled(sounds: Iterable[Samples], percentile: float) -> list[Samples]:
        parts = (audible_part(sound, rate // 5) for sound in sounds)
        return [
            rooms.at_level_db(part, 0, percentile, framing) for part in parts if part is not None
        ]

    def read(paths: Iterable[Path], percentile: float) -> list[Samples]:
        return levelled((read_mono(path, rate) for path in paths), percentile)

    if reserved:
        classes = household_clips(root)
        snores = read((clip.paths[0] for clip in classes.pop("snoring")), 100)
        others = read((clip.paths[0] for clips in classes.values() for clip in clips), 100)
    else:
        rng = np.random.default_rng(1)
        made = (household.snoring(2 * rate, rate, rng) for _ in range(_SYNTHETIC_SNORES))
        snores = [np.pad(snore, (0, 2 * rate)) for snore in levelled(made, 100)]
        others = read((r.path for r in recordings if r.device.startswith("esc10")), 100)
    return RoomSounds(
        coughs=passages((r for r in recordings if r.device == "coughvid"), rate),
        bedroom=rooms.measured_response(
            named("room-responses", "h001_bedroom", "basement")[0], rate
        ),
        living_room=rooms.measured_response(named("room-responses", "living", "dining")[0], rate),
        fans=read(named("room-noise", "aircon"), 50),
        appliances=read(named("room-noise", "dishwasher", "vacuum", "street"), 50),
        snores=snores,
        household=others,
    )
