"""A trained network as plain arrays: all that a graph is drawn from."""

from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from edgeuq.audio.framing import Framing


class Dense(NamedTuple):
    weights: np.ndarray  # (before, after)
    bias: np.ndarray


@dataclass(frozen=True)
class FrontEnd:
    hop: int
    taper: np.ndarray  # (FFT samples,)
    filters: np.ndarray  # (bins, bands)
    smoothing: np.ndarray  # (bands, bands)
    level_frames: int
    floor: float  # as a share of the level
    least_power: float
    deepest_dip: float
    scale: float


@dataclass(frozen=True)
class Convolution:
    """It is followed by a ReLU, and is padded along the bands alone."""

    kernel: np.ndarray  # (after, frames, bands, before)
    bias: np.ndarray
    stride: tuple[int, int]  # along frames, and along bands
    dilation: int  # along frames
    padding: tuple[int, int]  # below the lowest band, and above the highest
    residual: bool  # its input is added before the ReLU

    @property
    def reach(self) -> int:
        return (self.kernel.shape[1] - 1) * self.dilation


@dataclass(frozen=True)
class MatrixHead:
    mean: np.ndarray
    scale: float
    first: Dense  # its bias is a matrix, as are those of the path
    path: tuple[Dense, ...]
    targets: np.ndarray  # (classes, size, size)
    log_targets: np.ndarray
    temperature: float
    largest_norm: float
    squarings: int
    taylor_terms: int


@dataclass(frozen=True)
class Heads:
    frames: Dense
    classes: Dense  # to the logits of the evidence, or of a softmax
    softmax: bool
    quality: Dense
    distances: Dense  # to each class's offsets from its centroid, class after class
    membership: np.ndarray  # (classes, findings)
    matrix: MatrixHead | None


@dataclass(frozen=True)
class Weights:
    framing: Framing
    front_end: FrontEnd
    stages: tuple[tuple[Convolution, ...], ...]
    heads: Heads
