"""What a run learns from, and the folder where it keeps what can be made again."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import Path

import numpy as np
import torch

from edgeuq.audio.framing import Framing
from edgeuq.data.dataset import Dataset
from edgeuq_training.augment.background import OtherSound
from edgeuq_training.augment.surroundings import Surroundings
from edgeuq_training.config.recipe import Recipe
from edgeuq_training.datasets.splits import fold_of_patient
from edgeuq_training.nn.checkpoint import load_checkpoint, locate_checkpoint
from edgeuq_training.sampling.chest import ChestSampler
from edgeuq_training.sampling.crops import Crops, Sampler
from edgeuq_training.sampling.room import RoomSampler
from edgeuq_training.train.self_timing import self_timed


@dataclass(frozen=True)
class TrainingRun:
    manifest: Dataset
    other_sound: Mapping[str, Sequence[Path]]
    work: Path
    device: torch.device

    @cached_property
    def identity(self) -> tuple[str, tuple[str, ...]]:
        """A run is known by the data's hash and the sets of other sound."""
        return self.manifest.sha256(), tuple(self.other_sound)

    def dataset_for(self, recipe: Recipe) -> Dataset:
        """Move the fold that the recipe holds out to the calibration split."""
        data = recipe.data
        recordings = (
            r.in_split("calibration")
            if r.split == "train" and fold_of_patient(r.patient, data) == data.held_out
            else r
            for r in self.manifest.recordings
        )
        return replace(self.manifest, recordings=tuple(recordings))

    def crops(self, recipe: Recipe, framing: Framing) -> Crops:
        dataset, rate = self.dataset_for(recipe), framing.sample_rate
        sampler: Sampler
        if recipe.sensor_kind == "stethoscope":
            sampler = ChestSampler(dataset, OtherSound(self.other_sound, rate), framing, recipe)
        else:
            if recipe.augment.self_timed:
                dataset = self_timed(dataset, load_checkpoint(locate_checkpoint("cough")))
            sampler = RoomSampler(dataset, Surroundings(self.other_sound, rate), framing, recipe)
        return Crops(sampler, dataset.task, framing, self.device)


def seeded(*entropy: int) -> np.random.Generator:
    """Make a seeded generator, and seed torch too."""
    rng = np.random.default_rng(entropy)
    torch.manual_seed(int(rng.integers(2**62)))
    return rng
