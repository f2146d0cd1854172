"""What a sheet shows of one take: its picture, its breaths and, on request, its sound."""

import base64
import io
import itertools
from collections.abc import Iterable
from typing import Any, NamedTuple

import numpy as np
import soxr

from edgeuq import Result
from edgeuq.audio.downmix import Mixer
from edgeuq.audio.framing import Framing
from edgeuq.audio.read import Samples
from edgeuq.screening.chest.breathing import envelope
from edgeuq.screening.levels import stride_bands
from edgeuq_device.reports import spectrogram

OPENING_S = 60  # of a longer take, only this much has its breaths marked and its sound kept
_SOUND_RATE = 8000
_PERIOD_SPREAD = 0.25  # One breath may be this much longer or shorter than the usual one.


class Take(NamedTuple):
    alone: Result  # the answer for this take by itself
    picture: dict[str, Any] | None = None
    sound: str | None = None  # FLAC, in base 64


def take_of(
    alone: Result, blocks: Iterable[Samples], rate: int, framing: Framing, with_sound: bool
) -> Take:
    rest, opening, frames = iter(blocks), [], 0
    while frames < OPENING_S * rate and (block := next(rest, None)) is not None:
        opening.append(block)
        frames += len(block)
    if not (drawn := spectrogram.draw(itertools.chain(opening, rest), rate)):
        return Take(alone)
    mono = np.concatenate(list(map(Mixer().mix, opening)))[: OPENING_S * rate]
    breaths_s = []
    if per_minute := alone.breaths_per_minute:
        breaths_s = breath_times(
            soxr.resample(mono, rate, framing.sample_rate), framing, per_minute
        )
    picture = {**drawn._asdict(), "breaths": breaths_s}
    return Take(
        alone, picture, _flac(soxr.resample(mono, rate, _SOUND_RATE)) if with_sound else None
    )


def breath_times(samples: Samples, framing: Framing, per_minute: int) -> list[float]:
    """Find each breath's loudest moment, by stepping about a period at a time from the loudest."""
    whole = len(samples) // framing.stride_samples * framing.stride_samples
    if (bands := stride_bands(samples[:whole], framing)) is None:
        return []
    loudness, period = envelope(bands)[0].mean(axis=1), 60 / per_minute / framing.stride_s
    steps = np.arange(
        round(period * (1 - _PERIOD_SPREAD)), round(period * (1 + _PERIOD_SPREAD)) + 1
    )
    peaks = [loudest := int(loudness.argmax())]
    for direction in (-1, 1):
        at = loudest
        while 0 <= at + direction * period < len(loudness):
            near = (at + direction * steps).clip(0, len(loudness) - 1)
            peaks.append(at := int(near[loudness[near].argmax()]))
    return [round((at + 0.5) * framing.stride_s, 2) for at in sorted(peaks) if loudness[at] > 0]


def _flac(samples: Samples) -> str:
    """Chest sound is faint, so it is turned up as far as it goes."""
    import soundfile

    louder, content = 0.9 * samples / max(1e-6, float(np.abs(samples).max())), io.BytesIO()
    soundfile.write(content, louder, _SOUND_RATE, "PCM_16", format="FLAC")
    return base64.b64encode(content.getvalue()).decode()
