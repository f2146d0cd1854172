"""A recording as it might arrive instead: quieter, at another rate, or compressed."""

import io
from collections.abc import Callable

import numpy as np
import soundfile

from edgeuq.audio.read import Samples, resampled

_CD_RATE = 44100
_CODEC_RATE = 16000
_MP3_64_KBIT = (320 - 64) / (320 - 32)  # libsndfile spreads its level over 320 to 32 kbit/s


def _as_16_bit(samples: Samples) -> Samples:
    return (np.round(samples * 32768).clip(-32768, 32767) / 32768).astype(np.float32)


def quieter(samples: Samples, rate: int) -> tuple[Samples, int]:
    return _as_16_bit(samples * np.float32(0.1)), rate


def at_cd_rate(samples: Samples, rate: int) -> tuple[Samples, int]:
    return _as_16_bit(resampled(samples, rate, _CD_RATE)), _CD_RATE


def as_mp3(samples: Samples, rate: int) -> tuple[Samples, int]:
    buffer = io.BytesIO()
    options = {"format": "MP3", "bitrate_mode": "CONSTANT", "compression_level": _MP3_64_KBIT}
    soundfile.write(buffer, *at_cd_rate(samples, rate), **options)
    buffer.seek(0)
    return soundfile.read(buffer, dtype="float32")


def through_lowest_opus(samples: Samples, rate: int) -> Samples:
    """Encode and decode samples as Opus at 6 kbit/s, like a bad call. Training never hears this."""
    return _coded(samples, rate, "OGG", "OPUS", 1)


def _coded(samples: Samples, rate: int, container: str, codec: str, level: float) -> Samples:
    buffer = io.BytesIO()
    wide = resampled(samples, rate, _CODEC_RATE)
    soundfile.write(buffer, wide, _CODEC_RATE, codec, format=container, compression_level=level)
    buffer.seek(0)
    decoded = resampled(soundfile.read(buffer, dtype="float32")[0], _CODEC_RATE, rate)
    return np.resize(decoded, len(samples))


RESAVINGS: dict[str, Callable[[Samples, int], tuple[Samples, int]]] = {
    "20 dB quieter": quieter,
    "44.1 kHz": at_cd_rate,
    "64 kbit/s MP3": as_mp3,
}
