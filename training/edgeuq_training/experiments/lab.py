"""What the experiments share: the clips, and each model and trace, made once in the work folder."""

import contextlib
from collections.abc import Sequence
from copy import copy
from dataclasses import replace
from functools import cached_property
from pathlib import Path
from typing import Any, Literal

import numpy as np
import torch

from edgeuq import AudioError
from edgeuq.audio.read import Samples, read_mono
from edgeuq.data.dataset import Recording, patient_draw
from edgeuq.errors import DataError
from edgeuq_training.augment.background import audible_part
from edgeuq_training.config.recipe import Recipe, digest
from edgeuq_training.config.sections import Teacher
from edgeuq_training.datasets.out_of_domain import foreign_clips
from edgeuq_training.experiments.plan import Plan
from edgeuq_training.experiments.traces import Trace, trace_network
from edgeuq_training.nn.checkpoint import Checkpoint
from edgeuq_training.nn.encoders import build_encoder
from edgeuq_training.nn.encoders.small import keep_dropping
from edgeuq_training.progress import progress
from edgeuq_training.storage import load_stored, save_whole
from edgeuq_training.train.embeddings import long_enough, window_labels
from edgeuq_training.train.loop import train_in_work_folder
from edgeuq_training.train.run import TrainingRun

# "fitting" is a sample of train, "report" the split reported on, and "foreign" is other sound.
Part = Literal["train", "fitting", "validation", "calibration", "report", "foreign"]


class Lab:
    def __init__(
        self, plan: Plan, recipe: Recipe, material: TrainingRun, split: str, data_root: Path
    ) -> None:
        self.plan, self.recipe, self.material, self.split = plan, recipe, material, split
        self.task, self.framing = material.manifest.task, build_encoder(recipe).framing
        self.data_root = data_root
        self._clips: dict[Part, list[Samples]] = {}
        self._report: list[Recording] = []

    def reporting(self, name: str, rows: Sequence[tuple[Recording, Samples]]) -> "Lab":
        """Return the same lab, with other sound to report on. `name` keeps its traces apart."""
        lab = copy(self)
        lab._report = [replace(r, audio_sha256=f"{name}/{r.audio_sha256}") for r, _ in rows]  # noqa: SLF001
        lab._clips = self._clips | {"report": [samples for _, samples in rows]}  # noqa: SLF001
        return lab

    def recordings(self, part: Part) -> list[Recording]:
        if part == "report" and self._report:
            return self._report
        split = {"fitting": "train", "report": self.split}.get(part, part)
        if split == "calibration" and self.recipe.data.cross_fit:
            split = "validation"  # a teacher has no folds of its own to be calibrated on
        found = list(self.material.manifest.labelled(split))
        if not self.framing.padded:
            found = long_enough(found, self.framing)
        if part == "fitting":
            return sorted(found, key=lambda r: patient_draw(r.id, 0))[
                : self.plan.fitting_recordings
            ]
        return [recording for recording in found if not recording.source]

    def clips(self, part: Part) -> list[Samples]:
        if part == "foreign":
            return [samples for _, samples in self.foreign]
        if part not in self._clips:
            rate, least = self.framing.sample_rate, self.framing.window_samples
            clips = (recording.read_at(rate) for recording in self.recordings(part))
            self._clips[part] = [np.pad(clip, (0, max(0, least - len(clip)))) for clip in clips]
        return self._clips[part]

    @cached_property
    def foreign(self) -> list[tuple[str, Samples]]:
        """Return each clip's source and sound, cut or looped to three windows."""
        found, rate = [], self.framing.sample_rate
        for name, clips in foreign_clips(self.data_root, reserved=self.split == "test").items():
            for clip in clips:
                with contextlib.suppress(AudioError):
                    samples = np.concatenate([read_mono(path, rate) for path in clip.paths])
                    if (heard := audible_part(samples, more_than=1)) is not None:
                        looped = np.resize(heard, self.framing.samples_in(3))
                        found.append((f"{name}/{clip.source}", looped))
        if not found:
            raise DataError(f"the experiments need esc10, fsdd or coswara in {self.data_root}")
        return found

    def labels(self, part: Part, trace: Trace) -> np.ndarray:
        """Return each window's class, or UNKNOWN."""
        rows = zip(self.recordings(part), trace.window_counts, strict=True)
        return np.concatenate([window_labels(r, n, self.task, self.framing) for r, n in rows])

    def patients(self, part: Part, trace: Trace) -> np.ndarray:
        """Return each window's patient."""
        return np.repeat([r.patient for r in self.recordings(part)], trace.window_counts)

    def models(self, kind: Teacher, count: int, **changes: Any) -> list[Checkpoint]:
        """Train or load `count` seeds. `changes` are of keys under [network]."""
        return [
            train_in_work_folder(replace(r, network=replace(r.network, **changes)), self.material)
            for r in self.recipe.recipes_of(replace(kind, members=count))
        ]

    def trace(
        self, model: Checkpoint, part: Part, features: bool = False, dropout_seed: int | None = None
    ) -> Trace:
        if part == "foreign":
            clips: object = [self.split, [source for source, _ in self.foreign]]
        else:
            clips = [recording.audio_sha256 for recording in self.recordings(part)]
        name = digest(model.weights_sha256(), clips, features, dropout_seed)[:16]
        path = self.material.work / "traces" / f"{name}.pt"
        if not path.exists():
            network = model.network.for_export(power_steps=0).to(self.material.device)
            if dropout_seed is not None:
                keep_dropping(network)
                torch.manual_seed(dropout_seed)
            trace = trace_network(network, progress(self.clips(part), part), features)
            path.parent.mkdir(parents=True, exist_ok=True)
            save_whole([torch.from_numpy(column) for column in trace], path)
        columns = (column.numpy() for column in load_stored(path))
        return Trace._make(c.astype(float) if c.dtype.kind == "f" else c for c in columns)
