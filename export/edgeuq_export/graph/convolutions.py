"""The convolutions, as a graph in float or in int8."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace

import numpy as np

from edgeuq_export.graph.ir import QuantParams, Tensor
from edgeuq_export.graph.streaming import Series
from edgeuq_export.weights import Convolution

_LARGEST_WEIGHT = 64  # x86 without VNNI saturates on full-range weights
_FAST_CHANNELS = 4


class Precision:
    """A precision gives each activation its 8-bit range, in order.

    With no ranges, all are float.
    """

    def __init__(self, grids: Iterable[QuantParams] | None = None) -> None:
        self._grids: Iterator[QuantParams] | None = None if grids is None else iter(grids)
        self.activations: list[Tensor] = []

    def next(self) -> QuantParams | None:
        return next(self._grids) if self._grids else None

    def quantised(self, tensor: Tensor) -> Tensor:
        self.activations.append(tensor)
        return tensor.quantised(self.next())


def stages_of(
    image: Series, stages: Sequence[Sequence[Convolution]], precision: Precision
) -> list[Series]:
    """Return the output of each stage."""
    outputs = []
    for stage in stages:
        for layer in stage:
            image = convolved(image, layer, precision)
        outputs.append(image)
    return outputs


def convolved(image: Series, layer: Convolution, precision: Precision) -> Series:
    _, frames, bands, channels = image.tensor.shape
    pairs = (layer.kernel.shape[2], layer.stride[1], layer.padding, bands % 2) == (3, 2, (1, 1), 0)
    if channels % _FAST_CHANNELS and pairs:
        image = image._replace(tensor=image.tensor.reshape(1, frames, bands // 2, 2 * channels))
        layer = _on_pairs(layer)
    used_up = layer.reach - 2 * layer.frame_padding
    if layer.context:
        inputs, length = image.whole(), image.length
    else:
        inputs, length = image.context(used_up, layer.stride[0])
    outputs = _convolution(inputs, layer, precision.next())
    precision.activations.append(outputs)
    if layer.residual:
        skipped = inputs.part(1, used_up // 2, outputs.shape[1])
        outputs = inputs.graph.add("add_relu", [skipped, outputs], outputs.shape, precision.next())
        precision.activations.append(outputs)
    return Series(outputs, length)


def _on_pairs(layer: Convolution) -> Convolution:
    """Rewrite a layer for an image whose channels hold two bands each.

    onnxruntime's fast int8 kernels need a multiple of four channels, and the spectrum has two.
    """
    after, frames, _, before = layer.kernel.shape
    kernel = np.pad(layer.kernel, [(0, 0), (0, 0), (1, 0), (0, 0)])
    kernel = kernel.reshape(after, frames, 2, 2 * before)
    return replace(layer, kernel=kernel, stride=(layer.stride[0], 1), padding=(1, 0))


def _rounded(kernel: np.ndarray) -> np.ndarray:
    """Round so that each output channel's errors cancel.

    What a ReLU gives is never negative, so errors that lean one way would add up to a bias.
    """
    rows = kernel.reshape(len(kernel), -1)
    whole = rows.round()
    for row, errors in zip(whole, whole - rows, strict=True):
        excess = round(errors.sum())
        row[np.argsort(-np.sign(excess) * errors, kind="stable")[: abs(excess)]] -= np.sign(excess)
    return whole.clip(-_LARGEST_WEIGHT, _LARGEST_WEIGHT).reshape(kernel.shape).astype(np.int8)


def _convolution(inputs: Tensor, layer: Convolution, grid: QuantParams | None) -> Tensor:
    kernel, bias, scales = layer.kernel.astype(np.float32), layer.bias.astype(np.float32), None
    if inputs.grid:
        # The second limit keeps the bias of a dead channel within 32 bits.
        least = np.abs(bias) / (inputs.grid.scale * 2**30) + 1e-12
        scales = np.maximum(np.abs(kernel).max(axis=(1, 2, 3)) / _LARGEST_WEIGHT, least)
        scales = scales.astype(np.float32)
        kernel = _rounded(kernel / scales[:, None, None, None])
        bias = (bias / (inputs.grid.scale * scales)).round().astype(np.int32)
    _, frames, bands, _ = inputs.shape
    shape = (
        1,
        (frames + 2 * layer.frame_padding - layer.reach - 1) // layer.stride[0] + 1,
        (bands + sum(layer.padding) - kernel.shape[2]) // layer.stride[1] + 1,
        len(kernel),
    )
    stored = replace(layer, kernel=kernel, bias=bias)
    return inputs.graph.add("convolution", [inputs], shape, grid, layer=stored, scales=scales)
