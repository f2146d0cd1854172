"""A small picture of a chest recording, made with numpy alone so that a Pi can draw it."""

import base64
import struct
import zlib
from collections.abc import Iterable
from typing import NamedTuple

import numpy as np
import soxr

from edgeuq.audio.downmix import Mixer
from edgeuq.audio.read import Samples

TOP_HZ = 1250  # breath sounds, wheezes and most of a crackle lie below this
_RATE, _FFT, _WINDOW, _HOP = 4000, 256, 192, 64
_MOST_COLUMNS = 800
_RANGE_DB = 55
_SHADES = 16


class Spectrogram(NamedTuple):
    png: str  # in base 64
    seconds: float


def draw(blocks: Iterable[Samples], rate: int) -> Spectrogram | None:
    """Draw blocks of (frames, channels), in bounded memory. None if there is too little sound."""
    resampler, mixer = soxr.ResampleStream(rate, _RATE, 1), Mixer()
    held, frames, pooled = np.zeros(0, np.float32), 0, 1
    power = np.zeros((0, TOP_HZ * _FFT // _RATE))
    for block in blocks:
        frames += len(block)
        held = np.append(held, resampler.resample_chunk(np.ascontiguousarray(mixer.mix(block))))
        if (columns := (len(held) - _WINDOW) // (_HOP * pooled)) < 1:
            continue
        windows = np.lib.stride_tricks.sliding_window_view(held, _WINDOW)[::_HOP][
            : columns * pooled
        ]
        centred = windows - windows.mean(axis=1, keepdims=True)
        fresh = abs(np.fft.rfft(centred * np.hanning(_WINDOW), _FFT)[:, : power.shape[1]]) ** 2
        power = np.concatenate([power, fresh.reshape(columns, pooled, -1).mean(axis=1)])
        held = held[columns * pooled * _HOP :]
        while len(power) > _MOST_COLUMNS:  # a long recording gets wider columns
            power = np.add.reduceat(power, np.arange(0, len(power), 2)) / 2
            pooled *= 2
    if not len(power):
        return None
    level_db = 10 * np.log10(power.T[::-1] + 1e-20)
    loudest_db = max(np.percentile(level_db, 99.5), -200 + _RANGE_DB)
    lightness = ((loudest_db - level_db) / _RANGE_DB).clip(0, 1)
    shades = (lightness * (_SHADES - 1)).round().astype(np.uint8) * np.uint8(255 // (_SHADES - 1))
    return Spectrogram(base64.b64encode(_grey_png(shades)).decode(), round(frames / rate, 3))


def _grey_png(pixels: np.ndarray) -> bytes:
    header = struct.pack(">IIBBBBB", *pixels.shape[::-1], 8, 0, 0, 0, 0)
    rows = np.pad(pixels, ((0, 0), (1, 0))).tobytes()  # each starts with its filter, which is none
    chunks = (b"IHDR" + header, b"IDAT" + zlib.compress(rows, 9), b"IEND")
    return b"\x89PNG\r\n\x1a\n" + b"".join(
        (len(chunk) - 4).to_bytes(4) + chunk + zlib.crc32(chunk).to_bytes(4) for chunk in chunks
    )
