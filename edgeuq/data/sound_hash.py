"""A salted hash of a recording that survives a new name, gain, sample rate or codec.

The features are those of Haitsma and Kalker, "A Highly Robust Audio Fingerprinting System". They
are reduced to 128 bits by random hyperplanes (Charikar, "Similarity Estimation Techniques from
Rounding Algorithms"), which is far too few to rebuild any sound from. Bundles store these hashes,
so no constant here may change.
"""

import hashlib
from functools import lru_cache
from pathlib import Path

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view
from numpy.typing import NDArray

from edgeuq.audio.read import describe_audio, open_audio, resampled

HASH_BYTES = 16

_RATE = 2000
_FRAME, _HOP = 256, 32
_BAND_EDGES = (11, 15, 20, 26, 33, 41, 50, 60, 72)  # FFT bins: 85 to 560 Hz, which any chest has
_FRAMES_PER_STEP = 4
_STEPS = 64  # a span of 4.1 s
_OPENING_S = 15  # within which the span is chosen and looked for
_FLOOR = 1e-6  # of the loudest band's power; what is fainter depends on the codec
_LEAST_FEATURES = 100
_MOST_BITS_APART = 24  # unrelated spans come this close about once in 10^12 pairs

Signs = NDArray[np.float32]


class SoundHasher:
    """A hasher hashes files, and finds them among hashes, under one salt."""

    def __init__(self, salt: bytes) -> None:
        self._salt = salt
        features = _STEPS * (len(_BAND_EDGES) - 2)
        planes = hashlib.shake_256(salt).digest(features * HASH_BYTES)
        self._planes = signs_of(planes)

    def hash(self, path: Path) -> bytes:
        """Hash the middle one of the spans that have the most sound."""
        spans = _spans(path)
        sizes = np.count_nonzero(spans, axis=1)
        if sizes.max() < _LEAST_FEATURES:
            samples_sha256 = describe_audio(path).sha256.encode()
            return hashlib.shake_256(self._salt + samples_sha256).digest(HASH_BYTES)
        fullest = np.flatnonzero(sizes >= 0.9 * sizes.max())
        return np.packbits(spans[fullest[len(fullest) // 2]] @ self._planes > 0).tobytes()

    def bits_apart(self, path: Path, stored: Signs) -> int:
        """Measure how near any span of the file comes to any of the hashes from `signs_of`."""
        spans = _spans(path)
        spans = spans[np.count_nonzero(spans, axis=1) >= _LEAST_FEATURES]
        own = _signs(spans @ self._planes > 0) if len(spans) else signs_of(self.hash(path))
        return int(8 * HASH_BYTES - (own @ stored.T).max()) // 2

    def is_among(self, path: Path, stored: Signs) -> bool:
        """Tell whether the file is one of those that were hashed, or a copy of one."""
        return self.bits_apart(path, stored) <= _MOST_BITS_APART


def signs_of(hashes: bytes) -> Signs:
    """Unpack joined hashes as (hashes, bits) of 1 and -1."""
    bits = np.unpackbits(np.frombuffer(hashes, np.uint8)).reshape(-1, 8 * HASH_BYTES)
    return _signs(bits)


def _signs(bits: np.ndarray) -> Signs:
    return 2 * bits.astype(np.float32) - 1


def _spans(path: Path) -> NDArray[np.float32]:
    """Return (spans, features), with one span for each frame at which it could begin."""
    changes = _band_changes(path, path.stat().st_mtime_ns)
    spans = sliding_window_view(changes, _STEPS * _FRAMES_PER_STEP, axis=0)[..., ::_FRAMES_PER_STEP]
    return spans.astype(np.float32).reshape(len(spans), -1)


@lru_cache(maxsize=4096)
def _band_changes(path: Path, changed_ns: int) -> NDArray[np.int8]:
    """Return (frames, bands - 1): how each band's lead over the next one changes in a step.

    A difference in both time and frequency takes out any gain and most of any filter.
    """
    blocks = [np.zeros(0, np.float32)]
    with open_audio(path) as (rate, source):
        for block in source:
            blocks.append(block.mean(axis=1))
            if sum(map(len, blocks)) >= _OPENING_S * rate:
                break
    opening = resampled(np.concatenate(blocks)[: _OPENING_S * rate], rate, _RATE)
    # With half a span of silence at each end, even the shortest clip has a span.
    padded = np.pad(opening, (_STEPS + 1) * _FRAMES_PER_STEP * _HOP // 2 + _FRAME)
    frames = sliding_window_view(padded, _FRAME)[::_HOP] * np.hanning(_FRAME)
    power = np.add.reduceat(np.abs(np.fft.rfft(frames)) ** 2, _BAND_EDGES, axis=1)[:, :-1]
    audible = power > _FLOOR * power.max()
    leads = np.diff(np.log(np.where(audible, power, np.nan)), axis=1)
    changes = np.nan_to_num(leads[_FRAMES_PER_STEP:] - leads[:-_FRAMES_PER_STEP])
    return np.asarray(np.round(100 * np.tanh(changes)), np.int8)
