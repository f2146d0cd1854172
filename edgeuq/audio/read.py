"""Audio files and arrays, checked and turned into float samples of shape (frames, channels)."""

import hashlib
import math
import numbers
import os
from collections.abc import Iterator
from contextlib import contextmanager
from typing import NamedTuple

import numpy as np
import soxr
from numpy.typing import ArrayLike, NDArray

from edgeuq.audio.decode import decode
from edgeuq.audio.downmix import Mixer
from edgeuq.errors import AudioError

Samples = NDArray[np.float32]
Audio = str | os.PathLike[str] | ArrayLike

MIN_RATE_HZ = 1_000
MAX_RATE_HZ = 768_000
MAX_CHANNELS = 64
_BLOCK_SAMPLES = 1 << 16
# Far beyond any real signal, and low enough that its power fits a float32.
_MAX_AMPLITUDE = 1e12


def check_rate(sample_rate: float) -> int:
    is_number = isinstance(sample_rate, numbers.Real)
    if not is_number or not MIN_RATE_HZ <= sample_rate <= MAX_RATE_HZ or sample_rate % 1:
        raise AudioError(
            f"the sample rate must be a whole number from {MIN_RATE_HZ} to {MAX_RATE_HZ} Hz, "
            f"not {sample_rate!r}"
        )
    return int(sample_rate)


def _as_frames(audio: ArrayLike) -> np.ndarray:
    try:
        array = np.asarray(audio)
    except ValueError as error:
        raise AudioError(f"the samples are not a regular array: {error}") from None
    if array.ndim == 1:
        array = array[:, None]
    if array.ndim != 2 or not 1 <= array.shape[1] <= MAX_CHANNELS:
        raise AudioError(
            f"samples must have the shape (frames,) or (frames, channels) with 1 to "
            f"{MAX_CHANNELS} channels, not {array.shape}"
        )
    return array


def _in_blocks(audio: ArrayLike) -> Iterator[Samples]:
    """`as_samples` a block at a time, so that a long array is never copied whole."""
    array = _as_frames(audio)
    frames = _BLOCK_SAMPLES // array.shape[1]
    for start in range(0, len(array), frames):
        yield as_samples(array[start : start + frames])


def as_samples(audio: ArrayLike) -> Samples:
    """Accept (frames,) or (frames, channels): floats in -1..1, or 8, 16 or 32-bit PCM."""
    array = _as_frames(audio)
    if array.dtype == np.uint8:
        return (array / 128 - 1).astype(np.float32)
    if array.dtype.kind == "i" and array.dtype.itemsize <= 4:
        return np.multiply(array, 2.0 ** (1 - 8 * array.dtype.itemsize), dtype=np.float32)
    if array.dtype.kind != "f":
        raise AudioError(f"samples must be floats or 8, 16 or 32-bit PCM, not {array.dtype}")
    peak = max(float(array.max(initial=0)), -float(array.min(initial=0)))
    if not math.isfinite(peak):
        raise AudioError("the audio holds non-finite samples (NaN or infinity)")
    if peak > _MAX_AMPLITUDE:
        raise AudioError(f"the audio holds a sample of size {peak:.3g}, where full scale is 1")
    return array.astype(np.float32, copy=False)


@contextmanager
def open_audio(path: str | os.PathLike[str]) -> Iterator[tuple[int, Iterator[Samples]]]:
    """Give a file's sample rate and its samples in blocks.

    Raises AudioError. A file that breaks off gives what it has, with an AudioWarning.
    """
    with decode(path) as (rate, blocks):
        yield check_rate(rate), map(as_samples, blocks)


class AudioFacts(NamedTuple):
    sha256: str  # of the samples, whatever holds them
    duration_s: float
    sample_rate: int
    has_sound: bool


def describe_audio(path: str | os.PathLike[str], most_s: float = math.inf) -> AudioFacts:
    digest, frames, has_sound = hashlib.sha256(), 0, False
    with open_audio(path) as (rate, blocks):
        for block in blocks:
            digest.update(block.tobytes())
            has_sound = has_sound or bool((block != block[:1]).any())
            if (frames := frames + len(block)) > most_s * rate:
                raise AudioError(f"longer than the limit of {most_s:g} s")
    return AudioFacts(digest.hexdigest(), frames / rate, rate, has_sound)


def read_native(path: str | os.PathLike[str]) -> tuple[Samples, int]:
    """A whole file as (frames,), and its rate."""
    with open_audio(path) as (rate, blocks):
        return np.concatenate([np.zeros(0, np.float32), *map(Mixer().mix, blocks)]), rate


def read_mono(path: str | os.PathLike[str], sample_rate: int) -> Samples:
    """A whole file as (frames,) at `sample_rate`, for training on short recordings."""
    return resampled(*read_native(path), sample_rate)


def resampled(mono: Samples, rate: int, new_rate: int) -> Samples:
    return np.asarray(soxr.resample(mono, rate, new_rate), dtype=np.float32)


@contextmanager
def open_any(audio: Audio, sample_rate: int | None) -> Iterator[tuple[int, Iterator[Samples]]]:
    """A file, or samples with their rate, as `open_audio` gives a file."""
    if isinstance(audio, str | os.PathLike):
        if sample_rate is not None:
            raise AudioError("a file has its own sample rate: leave sample_rate out")
        with open_audio(audio) as opened:
            yield opened
    elif sample_rate is None:
        raise AudioError("samples need their rate: give sample_rate")
    else:
        yield sample_rate, _in_blocks(audio)
