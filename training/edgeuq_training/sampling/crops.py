"""A batch of training sound, with what each frame and window should say."""

from typing import NamedTuple, Protocol

import numpy as np
import torch
from numpy.random import Generator
from torch import Tensor

from edgeuq.audio.framing import Framing
from edgeuq.numerics import Floats


class Crops(NamedTuple):
    """The targets of crops are UNKNOWN where the annotations do not say."""

    waveform: Tensor  # (crops, samples)
    frames: Tensor  # (crops, frames, findings)
    classes: Tensor  # (crops, windows)
    quality: Tensor  # (crops, windows, quality outputs)


class Sampler(Protocol):
    """A sampler holds the decoded training audio.

    Crops depend on the generator given, and on torch's.
    """

    def crops(self, count: int, rng: Generator, device: torch.device) -> Crops: ...


def frame_times_s(framing: Framing, windows: int) -> Floats:
    frames = range(framing.frames_in(framing.samples_in(windows)))
    return np.array([framing.frame_centre_s(frame) for frame in frames])


def window_spans(framing: Framing, windows: int) -> list[slice]:
    """Give the frames of each window."""
    starts = range(0, windows * framing.hop_frames, framing.hop_frames)
    return [slice(start, start + framing.window_frames) for start in starts]
