"""An int8 convolution, with its weights in the order that every kernel of the core reads."""

from collections.abc import Mapping, Sequence

import numpy as np

from edgeuq_export.errors import ExportError
from edgeuq_export.kits.compiler.program import (
    BLOCK,
    BYTE,
    Instruction,
    Op,
    Program,
    View,
    empty,
    in_blocks,
)

_GROUP = 4  # inputs that one lane multiplies at a time
_LARGEST_WEIGHT = 64  # AVX2 adds pairs of products in 16 bits
_SIGNED_OFFSET = 128  # NEON multiplies signed bytes


def convolve(
    program: Program, image: View, arrays: Sequence[np.ndarray], geometry: Mapping[str, list[int]]
) -> View:
    """Compile a convolution.

    `image` is (1, frames, bands, channels), and `arrays` are QLinearConv's other inputs.
    """
    scale, zero, kernel, kernel_scales, _, output_scale, output_zero, bias = arrays
    if np.abs(kernel.astype(int)).max() > _LARGEST_WEIGHT or geometry.get("group", [1]) != [1]:
        raise ExportError("a kit's core runs ungrouped convolutions with weights from -64 to 64")
    channels, _, taps, width = kernel.shape
    image = _padded(program, image[0], geometry["pads"], int(zero))
    (down, across), dilation = geometry["strides"], geometry["dilations"][0]
    corners = image[: image.shape[0] - (taps - 1) * dilation : down, :, 0]
    corners = corners[:, : image.shape[1] - width + 1 : across]

    weights = kernel.transpose(0, 2, 3, 1).reshape(channels, taps, -1)
    weights = np.pad(weights, [(0, 0), (0, 0), (0, -weights.shape[2] % _GROUP)])
    sums = weights.sum(axis=(1, 2), dtype=np.int64)
    packed = _blocks(
        (bias - int(zero) * sums).astype("<i4"),
        (bias - (int(zero) - _SIGNED_OFFSET) * sums).astype("<i4"),
        np.broadcast_to(scale * kernel_scales / output_scale, channels).astype("<f4"),
        weights=weights.reshape(channels, -1, _GROUP),
    )
    frames, bands = corners.shape
    output = empty((frames, bands, in_blocks(channels)), BYTE)
    stored = program.constant(packed[None], BYTE)
    operands = (output[:, :, 0].operand(), corners.operand(), stored.operand())
    settings = (
        weights.shape[2],
        taps,
        dilation * image.steps[0],
        output.shape[2],
        int(output_zero),
    )
    program.instructions.append(Instruction(Op.CONVOLVE, frames, bands, operands, settings))
    return output[:, :, :channels].reshape(1, frames, bands, channels)


def _padded(program: Program, image: View, pads: Sequence[int], zero: int) -> View:
    """Pad an image, with the bytes of each frame side by side."""
    (frames, bands, channels), (early, low, late, high) = image.shape, pads
    if not any(pads) and (np.diff(image.places.reshape(frames, -1)) == 1).all():
        return image
    wider = empty((early + frames + late, low + bands + high, channels), BYTE)
    program.copy(program.constant(zero, BYTE), wider)
    program.copy(image, wider[early : early + frames, low : low + bands])
    return wider


def _blocks(*headers: np.ndarray, weights: np.ndarray) -> np.ndarray:
    """Give each block of channels its part of each header, then (groups, channels, 4) weights."""

    def split(array: np.ndarray) -> np.ndarray:
        missing = [(0, -len(array) % BLOCK), *[(0, 0)] * (array.ndim - 1)]
        return np.pad(array, missing).reshape(-1, BLOCK, *array.shape[1:])

    parts = [*map(split, headers), split(weights).transpose(0, 2, 1, 3)]
    return np.hstack([part.copy().reshape(len(part), -1).view("u1") for part in parts]).ravel()
