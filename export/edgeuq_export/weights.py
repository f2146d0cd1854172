"""A trained network as plain arrays: all that a graph is drawn from."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any, NamedTuple

import numpy as np
from numpy.random import Generator

from edgeuq.audio.framing import Framing
from edgeuq.bundle.spec import Spec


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
    pre_emphasis: float = 0.0


@dataclass(frozen=True)
class Convolution:
    """Each convolution is followed by a ReLU."""

    kernel: np.ndarray  # (after, frames, bands, before)
    bias: np.ndarray
    stride: tuple[int, int]  # along frames, and along bands
    dilation: int  # along frames
    padding: tuple[int, int]  # below the lowest band, and above the highest
    residual: bool  # its input is added before the ReLU
    context: bool = False  # it runs over the whole window each time, padded along the frames

    @property
    def frame_padding(self) -> int:
        """Count the frames of padding at each end."""
        return self.reach // 2 if self.context else 0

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
    classes: Dense  # to the logit of all the evidence, or to one for each class
    softmax: bool
    quality: Dense
    distances: Dense  # to each class's offsets from its centroid, class after class
    membership: np.ndarray  # (classes, findings)
    matrix: MatrixHead | None

    @property
    def pooled_classes(self) -> bool:
        return len(self.classes.bias) > 1


@dataclass(frozen=True)
class Weights:
    framing: Framing
    front_end: FrontEnd
    stages: tuple[tuple[Convolution, ...], ...]
    heads: Heads


_GEOMETRY = ("stride", "dilation", "padding", "residual", "context")


def layout_of(weights: Weights) -> dict[str, Any]:
    front, heads = weights.front_end, weights.heads
    bins = np.flatnonzero(front.filters.any(axis=1))
    return {
        "fft_samples": len(front.taper),
        "fft_hop_samples": front.hop,
        "bins": [int(bins[0]), int(bins[-1])],
        "bands": front.filters.shape[1],
        "level_frames": front.level_frames,
        "pre_emphasis": front.pre_emphasis,
        "stages": [
            [
                {"kernel": layer.kernel.shape, **{key: getattr(layer, key) for key in _GEOMETRY}}
                for layer in stage
            ]
            for stage in weights.stages
        ],
        "width": len(heads.frames.weights),
        "evidence": len(heads.classes.bias),
        "quality": len(heads.quality.bias),
        "distances": len(heads.distances.bias),
    }


def random_weights(spec: Spec, seed: int, softmax: bool = False) -> Weights:
    """Make random weights that cost what a bundle's do."""
    layout, rng, task = spec.provenance["layout"], np.random.default_rng(seed), spec.task
    width = layout["width"]

    def dense(before: int, after: int) -> Dense:
        return Dense(rng.normal(0, before**-0.5, (before, after)), rng.normal(0, 0.1, after))

    heads = Heads(
        frames=dense(width, len(task.findings)),
        classes=dense(2 * width, layout.get("evidence", len(task.classes))),
        softmax=softmax,
        quality=dense(2 * width, layout["quality"]),
        distances=dense(2 * width, layout["distances"]),
        membership=task.membership,
        matrix=None,
    )
    stages = tuple(tuple(_layer(sizes, rng) for sizes in stage) for stage in layout["stages"])
    audio = spec.provenance["recipe"]["audio"]
    coarse_share = (audio.get("coarse_hz") or spec.framing.sample_rate) / spec.framing.sample_rate
    return Weights(spec.framing, _front_end(layout, coarse_share, rng), stages, heads)


def _layer(sizes: Mapping[str, Any], rng: Generator) -> Convolution:
    shape = sizes["kernel"]
    return Convolution(
        kernel=rng.normal(0, np.prod(shape[1:]) ** -0.5, shape),
        bias=rng.normal(0, 0.1, shape[0]),
        stride=tuple(sizes["stride"]),
        dilation=sizes["dilation"],
        padding=tuple(sizes["padding"]),
        residual=sizes["residual"],
        context=sizes.get("context", False),
    )


def _front_end(layout: Mapping[str, Any], coarse_share: float, rng: Generator) -> FrontEnd:
    size, bands, (first, last) = layout["fft_samples"], layout["bands"], layout["bins"]
    filters = np.zeros((size // 2 + 1, bands))
    filters[first : last + 1] = rng.random((last + 1 - first, bands))
    filters[int(coarse_share * size / 2) * 2 + 1 :: 2] = 0  # The graph skips these bins.
    return FrontEnd(
        hop=layout["fft_hop_samples"],
        taper=np.hanning(size),
        filters=filters,
        smoothing=rng.dirichlet(np.ones(bands), bands),
        level_frames=layout["level_frames"],
        floor=1e-4,
        least_power=1e-10,
        deepest_dip=-5,
        scale=0.5,
        pre_emphasis=layout.get("pre_emphasis", 0.0),
    )
