"""Audio files and arrays, checked and turned into float samples of shape (frames, channels)."""

import hashlib
import math
import numbers
import warnings
from collections.abc import Iterable, Iterator
from contextlib import closing, contextmanager
from itertools import chain, groupby
from typing import NamedTuple, cast

import numpy as np
import soxr
from numpy.typing import ArrayLike, NDArray

from edgeuq.audio.decode import decode
from edgeuq.audio.downmix import Mixer
from edgeuq.audio.packets import Loss, Piece
from edgeuq.audio.source import AudioFile, is_audio_file, name_of, open_source
from edgeuq.errors import AudioError, AudioWarning

Samples = NDArray[np.float32]
Audio = AudioFile | ArrayLike

MIN_RATE_HZ = 1_000
MAX_RATE_HZ = 768_000
MAX_CHANNELS = 64
_BLOCK_SAMPLES = 1 << 16
_LIVE_BLOCKS_A_SECOND = 10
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
    if is_audio_file(audio):
        raise AudioError(
            f"samples are needed here, as an array of numbers, not {type(audio).__name__}. For raw "
            'PCM, give numpy.frombuffer(data, "<i2"). For a whole audio file, use model.screen'
        )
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
    """Apply `as_samples` a block at a time, so that a long array is never copied whole."""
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
def open_audio(
    path: AudioFile, losses: list[Loss] | None = None, live: bool = True
) -> Iterator[tuple[int, Iterator[Samples]]]:
    """Yield a file's sample rate and its samples in blocks. Raises AudioError.

    Once the blocks run out, each fault of the file gives an AudioWarning and is added to `losses`.
    A pipe is read as it arrives, unless `live` is off.
    """
    found: list[Loss] = []

    def blocks(pieces: Iterable[Piece], rate: int, size: int) -> Iterator[Samples]:
        frames = 0
        for block in _at_one_rate(pieces, rate, size):
            frames += len(block)
            yield block
        for loss in found:
            message = f"{name_of(path)}: {loss.text}; {frames / rate:.1f} s of audio was recovered"
            warnings.warn(message, AudioWarning, stacklevel=1)
        if losses is not None:
            losses.extend(found)

    with open_source(path, live) as source, closing(decode(source, found)) as pieces:
        first = next(pieces)
        rate = check_rate(first.rate)
        size = rate // _LIVE_BLOCKS_A_SECOND if source.is_pipe else _BLOCK_SAMPLES
        yield rate, blocks(chain([first], pieces), rate, size)


def _at_one_rate(pieces: Iterable[Piece], rate: int, size: int) -> Iterator[Samples]:
    """Bring joined files to one form, since they may differ in rate, channels and sample type."""
    runs = groupby(pieces, lambda piece: (piece.rate, piece.samples.shape[1], piece.samples.dtype))
    for (own_rate, channels, _), run in runs:
        blocks = map(as_samples, _regrouped((p.samples for p in run), max(1, size // channels)))
        if own_rate == rate:
            yield from blocks
            continue
        resampler = soxr.ResampleStream(check_rate(own_rate), rate, channels)
        last = np.zeros((0, channels), np.float32)
        for block in chain(blocks, [last]):
            if len(converted := resampler.resample_chunk(block, last=block is last)):
                yield converted


def _regrouped(arrays: Iterable[np.ndarray], frames: int) -> Iterator[np.ndarray]:
    """Yield blocks of one size, so that what is made of them does not depend on the codec."""
    held, count = [], 0
    for array in arrays:
        held.append(array)
        if (count := count + len(array)) >= frames:
            joined, count = np.concatenate(held), count % frames
            whole = len(joined) - count
            yield from (joined[start : start + frames] for start in range(0, whole, frames))
            held = [joined[whole:]]
    if count:
        yield np.concatenate(held)


class AudioFacts(NamedTuple):
    sha256: str  # of the samples, whatever holds them
    duration_s: float
    sample_rate: int
    has_sound: bool


def describe_audio(path: AudioFile, most_s: float = math.inf) -> AudioFacts:
    digest, frames, has_sound = hashlib.sha256(), 0, False
    with open_audio(path, live=False) as (rate, blocks):
        for block in blocks:
            digest.update(block.tobytes())
            has_sound = has_sound or bool((block != block[:1]).any())
            if (frames := frames + len(block)) > most_s * rate:
                raise AudioError(f"longer than the limit of {most_s:g} s")
    return AudioFacts(digest.hexdigest(), frames / rate, rate, has_sound)


def read_native(path: AudioFile) -> tuple[Samples, int]:
    """Read a whole file as (frames,), and its rate."""
    with open_audio(path, live=False) as (rate, blocks):
        return np.concatenate([np.zeros(0, np.float32), *map(Mixer().mix, blocks)]), rate


def read_mono(path: AudioFile, sample_rate: int) -> Samples:
    """Read a whole file as (frames,) at `sample_rate`, for training on short recordings."""
    return resampled(*read_native(path), sample_rate)


def resampled(mono: Samples, rate: int, new_rate: int) -> Samples:
    return np.asarray(soxr.resample(mono, rate, new_rate), dtype=np.float32)


@contextmanager
def open_any(
    audio: Audio, sample_rate: int | None, losses: list[Loss] | None = None
) -> Iterator[tuple[int, Iterator[Samples]]]:
    """Open a file, or samples with their rate, as `open_audio` does a file."""
    if is_audio_file(audio):
        if sample_rate is not None:
            raise AudioError(
                "a file has its own sample rate: leave sample_rate out. For raw PCM, give "
                'numpy.frombuffer(data, "<i2") with its rate'
            )
        with open_audio(audio, losses, live=False) as opened:
            yield opened
    elif sample_rate is None:
        raise AudioError("samples need their rate: give sample_rate")
    else:
        yield sample_rate, _in_blocks(cast(ArrayLike, audio))
