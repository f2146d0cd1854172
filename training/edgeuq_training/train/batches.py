"""Batches with the teachers' opinions of them: new at each step, or made once and stored."""

from collections.abc import Callable, Sequence
from dataclasses import asdict, replace
from functools import cached_property
from pathlib import Path
from typing import NamedTuple

import numpy as np
import torch
from numpy.random import Generator
from torch import Tensor

from edgeuq.data.dataset import Dataset
from edgeuq.schema import plain
from edgeuq_training import distributed
from edgeuq_training.augment.background import OtherSound
from edgeuq_training.augment.surroundings import Surroundings
from edgeuq_training.config.recipe import Recipe, digest
from edgeuq_training.datasets.splits import fold_of_patient
from edgeuq_training.nn.checkpoint import Checkpoint, load_checkpoint, locate_checkpoint
from edgeuq_training.nn.encoders.base import Encoder
from edgeuq_training.progress import progress
from edgeuq_training.sampling.chest import ChestSampler
from edgeuq_training.sampling.crops import Crops, Sampler
from edgeuq_training.sampling.room import RoomSampler
from edgeuq_training.storage import load_stored, save_whole
from edgeuq_training.train.distillation import Opinion, opinion_of
from edgeuq_training.train.run import TrainingRun
from edgeuq_training.train.self_timing import self_timed

STORE_VERSION = 2  # part of each stored file's name, so a change here makes them again
_CHUNK = 240
_AT_ONCE = 8  # crops through a teacher
_CROP_STREAM = 2**32  # keeps the stored crops' draws apart from those of any epoch

Columns = Sequence[Tensor]


class Batch(NamedTuple):
    crops: Crops
    prepared: Tensor
    teachers: list[Opinion]


def seeded(*entropy: int) -> Generator:
    """Give a seeded generator, and seed torch too."""
    rng = np.random.default_rng(entropy)
    torch.manual_seed(int(rng.integers(2**62)))
    return rng


class Feed:
    """Teacher and student hear the very same augmented crop, or the student one window of it."""

    def __init__(
        self,
        recipe: Recipe,
        material: TrainingRun,
        encoder: Encoder,
        teachers: Sequence[Checkpoint],
    ) -> None:
        self._recipe, self._material = recipe, material
        self._encoder, self._teachers = encoder, teachers
        self._samplers: dict[int, Sampler] = {}
        data = recipe.data
        # Without cross-fitting, every patient is in fold 1.
        self._folds = [f for f in range(1, max(1, data.cross_fit) + 1) if f != data.held_out]
        for teacher in teachers:
            teacher.network.to(material.device).eval()

    @torch.no_grad()
    def batch(self, size: int, rng: Generator) -> Batch:
        batch = self._whole_crops(size, rng)
        return self._one_window(batch, rng) if self._recipe.training.one_window else batch

    def _whole_crops(self, size: int, rng: Generator) -> Batch:
        fold = self._folds[rng.integers(len(self._folds))]
        crops = self._sampler(fold).crops(size, rng, self._material.device)
        opinions = [self._opinion(teacher, crops.waveform) for teacher in self._teachers]
        return Batch(crops, self._encoder.prepare(crops.waveform), opinions)

    def _one_window(self, batch: Batch, rng: Generator) -> Batch:
        """Keep one window of each crop.

        The teachers' opinions of that window still come from the whole crop.
        """
        framing, windows = self._encoder.framing, self._recipe.training.windows_per_crop
        chosen = rng.integers(windows, size=len(batch.prepared)).tolist()

        def cut(rows: Tensor, hop: int, axis: int = 0) -> Tensor:
            size = rows[0].shape[axis] - (windows - 1) * hop
            pairs = zip(rows, chosen, strict=True)
            return torch.stack([row.narrow(axis, window * hop, size) for row, window in pairs])

        samples, frames = framing.hop_samples, framing.hop_frames
        return Batch(
            Crops(*map(cut, batch.crops, (samples, frames, 1, 1))),
            cut(batch.prepared, samples // self._recipe.audio.fft_hop_samples, axis=-1),
            [Opinion(*map(cut, opinion, (1, frames, frames))) for opinion in batch.teachers],
        )

    def _sampler(self, fold: int) -> Sampler:
        """Give a fold's sampler.

        A crop holds the sound of one fold's patients alone, so that a run can leave one out.
        """
        if fold not in self._samplers:
            whole, data = self._material.manifest, self._recipe.data
            own = tuple(r for r in whole.recordings if fold_of_patient(r.patient, data) == fold)
            self._samplers[fold] = self._new_sampler(replace(whole, recordings=own))
        return self._samplers[fold]

    @cached_property
    def _other_sound(self) -> OtherSound:
        return OtherSound(self._material.other_sound, self._encoder.framing.sample_rate)

    def _new_sampler(self, manifest: Dataset) -> Sampler:
        framing = self._encoder.framing
        if self._recipe.sensor_kind == "microphone":
            recipe = self._recipe
            if recipe.augment.self_timed and recipe.start:
                manifest = self_timed(manifest, load_checkpoint(locate_checkpoint(recipe.start)))
            surroundings = Surroundings(self._material.other_sound, framing.sample_rate)
            return RoomSampler(manifest, surroundings, framing, recipe)
        return ChestSampler(manifest, self._other_sound, framing, self._recipe)

    @staticmethod
    def _opinion(teacher: Checkpoint, waveform: Tensor) -> Opinion:
        frames = [teacher.network.encoder.frames(part) for part in waveform.split(_AT_ONCE)]
        return opinion_of(teacher.network, torch.cat(frames))


class StoredFeed(Feed):
    """A stored feed pays for augmentation, the front end, frozen layers and teachers once for each
    crop.

    The crops do not depend on the seed or on their number, so runs in one folder share them.
    """

    @torch.no_grad()
    def store(self) -> None:
        recipe, encoder, device = self._recipe, self._encoder, self._material.device
        self._key = digest(
            STORE_VERSION,
            self._material.identity,
            asdict(encoder.framing),
            plain(recipe.augment),
            plain(replace(recipe.data, held_out=0)),
            recipe.sensor_kind,
            recipe.training.windows_per_crop,
            recipe.start if recipe.augment.self_timed else "",
        )
        folds, count = max(1, recipe.data.cross_fit), recipe.training.stored_crops
        count = max(count, (folds - 1) * _CHUNK + 1)
        self._places = [
            divmod(i, _CHUNK) for i in range(count) if i // _CHUNK % folds + 1 in self._folds
        ]
        self._chunks = -(-count // _CHUNK)

        def crops(chunk: int) -> Columns:
            sampler = self._sampler(chunk % folds + 1)
            return sampler.crops(_CHUNK, seeded(_CROP_STREAM, chunk), device)

        def sound(chunk: int) -> Tensor:
            return self._crops[chunk][0].to(device)

        def prepared(chunk: int) -> Columns:
            return [torch.cat([encoder.prepare(p) for p in sound(chunk).split(_AT_ONCE)]).half()]

        def opinions(teacher: Checkpoint) -> list[Columns]:
            def make(chunk: int) -> Columns:
                network = teacher.network
                # A frozen trunk's outputs are there already, from the teacher's own training.
                path = self._folder("inputs", network.encoder.preparation) / f"{chunk}.pt"
                if teacher.recipe.encoder.frozen and path.exists():
                    parts = load_stored(path)[0].split(_AT_ONCE)
                    samples = sound(chunk).shape[1]
                    steps = [network.encoder(part.to(device).float(), samples) for part in parts]
                    alpha, frames, features = opinion_of(network, torch.cat(steps))
                else:
                    alpha, frames, features = self._opinion(teacher, sound(chunk))
                return alpha, frames, features.half()

            return self._stored("opinions", teacher.weights_sha256(), make)

        self._crops = self._stored("crops", None, crops)
        self._prepared = encoder.preparation and self._stored(
            "inputs", encoder.preparation, prepared
        )
        self._opinions = [opinions(teacher) for teacher in self._teachers]

    def _whole_crops(self, size: int, rng: Generator) -> Batch:
        places = [self._places[i] for i in rng.integers(len(self._places), size=size)]

        def pick(chunks: Sequence[Columns]) -> list[Tensor]:
            rows = ([column[row] for column in chunks[chunk]] for chunk, row in places)
            columns = (torch.stack(c).to(self._material.device) for c in zip(*rows, strict=True))
            return [column.float() if column.is_floating_point() else column for column in columns]

        crops = Crops(*pick(self._crops))
        prepared = (
            pick(self._prepared)[0] if self._prepared else self._encoder.prepare(crops.waveform)
        )
        return Batch(crops, prepared, [Opinion(*pick(chunks)) for chunks in self._opinions])

    def _folder(self, kind: str, identity: object) -> Path:
        return self._material.work / f"{kind}-{digest(self._key, identity)[:16]}"

    def _stored(self, kind: str, identity: object, make: Callable[[int], Columns]) -> list[Columns]:
        folder = self._folder(kind, identity)
        folder.mkdir(parents=True, exist_ok=True)
        paths = [folder / f"{chunk}.pt" for chunk in range(self._chunks)]
        for chunk in progress(
            range(distributed.rank(), len(paths), distributed.count()), f"storing {kind}"
        ):
            if not paths[chunk].exists():
                save_whole([column.cpu() for column in make(chunk)], paths[chunk])
        distributed.wait_for_all()
        return [load_stored(path) for path in paths]


def open_feed(
    recipe: Recipe, material: TrainingRun, encoder: Encoder, teachers: Sequence[Checkpoint]
) -> Feed:
    if not recipe.training.stored_crops:
        return Feed(recipe, material, encoder, teachers)
    feed = StoredFeed(recipe, material, encoder, teachers)
    feed.store()
    return feed
