"""The log-mel front end, as a graph."""

from typing import NamedTuple

import numpy as np

from edgeuq_export.graph.ir import Tensor, joined
from edgeuq_export.graph.streaming import Series
from edgeuq_export.weights import FrontEnd

_LARGE_BASIS = 4096  # samples times bins


class Spectra(NamedTuple):
    discounted: Series  # an image of two channels, for the body
    shape: Series  # (frames, bands), for the familiarity


def spectra(waveform: Tensor, window_samples: int, front: FrontEnd) -> Spectra:
    """Compute the spectra of `waveform`, which is a window or the end of one."""
    bands, reach = front.filters.shape[1], front.level_frames - 1
    blocks = Series(waveform.reshape(-1, front.hop), window_samples // front.hop)
    power = _mel_power(blocks, front)

    least = np.append(np.full(bands, front.floor), 1) * front.least_power
    amplitudes, length = Series((power.tensor + least).sqrt(), power.length).context(reach)
    around = (_running_sum(amplitudes, front.level_frames) * (1 / front.level_frames)).square()
    level, frames = around.part(1, bands, 1), around.shape[0]
    floor = level * front.floor
    background = (around.part(1, 0, bands) + floor).log()
    centred = power.last(frames + reach // 2).part(0, 0, frames).part(1, 0, bands)
    spectrum = (centred + floor).log()

    contrasts = joined([spectrum - background @ front.smoothing.T, spectrum - background], 1)
    image = (contrasts.at_least(front.deepest_dip) * front.scale).reshape(1, frames, 2, bands)
    image = image.transposed(0, 1, 3, 2)
    return Spectra(Series(image, length), Series(spectrum - level.log(), length))


def _mel_power(blocks: Series, front: FrontEnd) -> Series:
    """Return (frames, bands + 1) powers, of which the last is the sum of the others."""
    overlap = len(front.taper) // front.hop
    samples, length = blocks.context(overlap - 1)
    if front.pre_emphasis:
        samples = _emphasised(samples, front.pre_emphasis)
    count = samples.shape[0] - overlap + 1
    parts = [samples.part(0, index, count) for index in range(overlap)]
    filters = np.column_stack([front.filters, front.filters.sum(axis=1)])
    bins = np.flatnonzero(filters.any(axis=1))
    if overlap % 2:
        pieces = [(joined(parts, 1) * front.taper, bins)]
    else:
        # Even bins need only the sum of a frame's halves, and odd ones their difference.
        halves = (parts[: overlap // 2], parts[overlap // 2 :])
        early, late = (
            joined(half, 1) * taper
            for half, taper in zip(halves, np.split(front.taper, 2), strict=True)
        )
        pieces = [(early + late, bins[bins % 2 == 0]), (early - late, bins[bins % 2 == 1])]
    powers = [_power(frames, own / len(front.taper)) for frames, own in pieces if len(own)]
    order = np.concatenate([own for _, own in pieces])
    return Series(joined(powers, 1) @ filters[order], length)


def _emphasised(blocks: Tensor, share: float) -> Tensor:
    """Take a share of each sample from the next. The first is left, since its taper is 0."""
    samples = blocks.reshape(1, -1)
    count = samples.shape[1] - 1
    changed = samples.part(1, 1, count) - samples.part(1, 0, count) * share
    return joined([samples.part(1, 0, 1), changed], 1).reshape(*blocks.shape)


def _power(frames: Tensor, frequencies: np.ndarray) -> Tensor:
    """Return the power at each of these frequencies, which are in cycles a sample."""
    samples, bins = frames.shape[1], len(frequencies)
    angle = 2 * np.pi * (np.arange(samples)[:, None] - (samples - 1) / 2) * frequencies
    if samples % 2 or angle.size < _LARGE_BASIS:
        squares = (frames @ np.hstack([np.cos(angle), np.sin(angle)])).square()
        return squares.part(1, 0, bins) + squares.part(1, bins, bins)
    # About the middle a cosine is even and a sine odd, so half of each matrix will do.
    half = samples // 2
    first, mirrored = frames.part(1, 0, half), frames.part(1, half, half).reversed(1)
    real, imaginary = (
        (first + mirrored) @ np.cos(angle[:half]),
        (first - mirrored) @ np.sin(angle[:half]),
    )
    return real.square() + imaginary.square()


def _running_sum(rows: Tensor, count: int) -> Tensor:
    """Sum each run of rows by doubling.

    onnxruntime's AveragePool takes longer over this than all the convolutions.
    """
    if count == 1:
        return rows
    made = rows.shape[0] - count + 1
    if count % 2:
        return _running_sum(rows, count - 1).part(0, 0, made) + rows.part(0, count - 1, made)
    halves = _running_sum(rows, count // 2)
    return halves.part(0, 0, made) + halves.part(0, count // 2, made)
