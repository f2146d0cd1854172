"""Batches of training sound. A crop is made from its number, so none is ever stored."""

from collections.abc import Callable, Iterable
from typing import NamedTuple, Protocol

import numpy as np
import torch
from numpy.random import Generator
from torch import Tensor

from edgeuq.audio.framing import Framing
from edgeuq.bundle.task import Task
from edgeuq.numerics import Floats
from edgeuq_training.augment.crop import Crop
from edgeuq_training.datasets.frame_labels import window_class, window_findings, window_quality

Change = Callable[[Crop], None]


class Sampler(Protocol):
    def crop(self, rng: Generator) -> Crop: ...


class Batch(NamedTuple):
    """The targets are UNKNOWN where the annotations do not say."""

    waveform: Tensor  # (crops, samples)
    frames: Tensor  # (crops, frames, findings)
    findings: Tensor  # (crops, windows, findings)
    classes: Tensor  # (crops, windows)
    quality: Tensor  # (crops, windows, quality outputs)


class Crops(NamedTuple):
    """The crops are an endless series, in which the same number is always the same sound."""

    sampler: Sampler
    task: Task
    framing: Framing
    device: torch.device

    def batch(self, numbers: Iterable[int], change: Change | None = None) -> Batch:
        """Make the crops of these numbers. `change` then alters each, and may differ each time."""
        crops = [self.sampler.crop(np.random.default_rng(number)) for number in numbers]
        if change:
            for crop in crops:
                change(crop)
        rows = map(self._row, crops)
        columns = zip(*rows, strict=True)
        return Batch(*(torch.from_numpy(np.stack(column)).to(self.device) for column in columns))

    def _row(self, crop: Crop) -> tuple[np.ndarray, ...]:
        task, framing = self.task, self.framing
        windows = (len(crop.findings) - framing.window_frames) // framing.hop_frames + 1
        spans = window_spans(framing, windows)
        return (
            crop.samples,
            crop.findings,
            np.array([window_findings(crop.findings[span], task, framing) for span in spans]),
            np.array([window_class(crop.findings[span], task, framing) for span in spans]),
            np.array([window_quality(crop.quality[span]) for span in spans]),
        )


def frame_times_s(framing: Framing, windows: int) -> Floats:
    frames = range(framing.frames_in(framing.samples_in(windows)))
    return np.array([framing.frame_centre_s(frame) for frame in frames])


def window_spans(framing: Framing, windows: int) -> list[slice]:
    """List the frames of each window."""
    starts = range(0, windows * framing.hop_frames, framing.hop_frames)
    return [slice(start, start + framing.window_frames) for start in starts]
