"""The six distortions of PASE+. The workers must describe the sound as it was before them."""

from collections.abc import Callable

import torch
from torch import Tensor
from torch.fft import irfft, rfft

from edgeuq_training.augment.dsp import at_level


def _time_s(sound: Tensor, rate: int) -> Tensor:
    return torch.arange(sound.shape[1], device=sound.device) / rate


def _hertz(sound: Tensor, rate: int) -> Tensor:
    return torch.fft.rfftfreq(sound.shape[1], 1 / rate, device=sound.device)


def reverberation(sound: Tensor, rate: int) -> Tensor:
    """Add a synthetic room, as decaying noise behind the direct sound."""
    tail = torch.randn_like(sound) * 10 ** (-3 * _time_s(sound, rate) / uniform(sound, 0.3, 0.9))
    size = 2 * sound.shape[1]
    echo = irfft(rfft(sound, size) * rfft(tail, size), size)[:, : sound.shape[1]]
    return sound + at_level(echo, sound, uniform(sound, -15, 0))


def noise(sound: Tensor, rate: int) -> Tensor:
    colour = _hertz(sound, rate).clamp(min=50) ** -uniform(sound, 0, 2)
    return sound + at_level(
        filtered(torch.randn_like(sound), colour), sound, uniform(sound, -20, 0)
    )


def frequency_mask(sound: Tensor, rate: int) -> Tensor:
    centre_hz = rate / 2 * 2 ** -uniform(sound, 0, 4)
    octaves = (_hertz(sound, rate).clamp(min=1) / centre_hz).log2()
    return filtered(sound, octaves.abs() > uniform(sound, 0.1, 0.3))


def time_mask(sound: Tensor, rate: int) -> Tensor:
    away_s = _time_s(sound, rate) - uniform(sound, 0, sound.shape[1] / rate)
    return sound * (away_s.abs() > uniform(sound, 0.02, 0.2))


def clipping(sound: Tensor, rate: int) -> Tensor:
    limit = sound.abs().amax(dim=1, keepdim=True) * uniform(sound, 0.1, 0.6)
    return sound.clamp(-limit, limit)


def overlap(sound: Tensor, rate: int) -> Tensor:
    return sound + at_level(sound.roll(1, dims=0), sound, uniform(sound, -20, -5))


DISTORTIONS: dict[Callable[[Tensor, int], Tensor], float] = {
    reverberation: 0.5,
    noise: 0.4,
    frequency_mask: 0.4,
    time_mask: 0.2,
    clipping: 0.2,
    overlap: 0.1,
}


def distort(sound: Tensor, rate: int) -> Tensor:
    """Each row of (rows, samples) gets each distortion with its own chance."""
    for distortion, share in DISTORTIONS.items():
        sound = distortion(sound, rate).where(sometimes(sound, share), sound)
    return sound


def uniform(rows: Tensor, low: float, high: float) -> Tensor:
    """Draw one number for each row, as (rows, 1)."""
    return torch.rand(len(rows), 1, device=rows.device) * (high - low) + low


def sometimes(rows: Tensor, share: float) -> Tensor:
    return uniform(rows, 0, 1) < share


def filtered(sound: Tensor, gain: Tensor) -> Tensor:
    return torch.fft.irfft(torch.fft.rfft(sound) * gain, sound.shape[1])
