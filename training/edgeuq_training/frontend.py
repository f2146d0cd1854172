"""Waveform to log-mel, in operators that every mobile runtime has."""

import torch
from torch import Tensor, nn
from torch.nn import functional

from edgeuq_training.recipe import AudioSettings

_LEAST_POWER = 1e-14  # keeps digital silence finite
_LOG_SCALE = 0.25  # brings the log spectrum to about unit spread


def mel_filters(settings: AudioSettings) -> Tensor:
    """(bins, bands) triangles on the mel scale, none narrower than the bins' spacing."""
    bin_hz = settings.sample_rate / settings.fft_samples
    bins = torch.arange(settings.fft_samples // 2 + 1, dtype=torch.float64)[:, None] * bin_hz
    low, high = torch.log1p(torch.tensor([settings.low_hz, settings.high_hz]) / 700).tolist()
    edges = 700 * torch.linspace(low, high, settings.mel_bands + 2, dtype=torch.float64).expm1()
    centres, widths = edges[1:-1], edges.diff().clamp(min=bin_hz)
    slopes = torch.minimum((bins - centres) / widths[:-1], (centres - bins) / widths[1:])
    filters = (1 + slopes).clamp(min=0)
    filters[:2] = 0  # a Hann window leaks a DC offset into these two bins and no others
    return filters / filters.sum(dim=0).clamp(min=1e-9)


class LogMel(nn.Module):
    """(batch, samples) to (batch, 2, bands, frames), the same at any gain.

    Channel 0 is the spectrum against the level around it; channel 1 is each band against its
    own surroundings. Both look `level_frames` frames around and pad nothing, so they stream.
    """

    basis: Tensor
    filters: Tensor

    def __init__(self, settings: AudioSettings) -> None:
        super().__init__()
        self.hop = settings.fft_hop_samples
        self.overlap = settings.fft_samples // self.hop
        self.level_frames = settings.level_frames
        self.floor = 10 ** (settings.floor_db / 10)
        self.log_centre = settings.floor_db / 10 * 2.3 / 2
        self.receptive_samples = settings.fft_samples + (self.level_frames - 1) * self.hop

        filters = mel_filters(settings)
        used = filters.any(dim=1).nonzero()[:, 0]
        time = torch.arange(settings.fft_samples, dtype=torch.float64)[:, None]
        angle = 2 * torch.pi * time * used / settings.fft_samples
        taper = torch.hann_window(settings.fft_samples, dtype=torch.float64)[:, None]
        basis = torch.cat([angle.cos(), angle.sin()], dim=1) * taper
        self.register_buffer("basis", basis.float(), persistent=False)
        self.register_buffer("filters", filters[used].float(), persistent=False)

    def forward(self, waveform: Tensor) -> Tensor:
        blocks = waveform.reshape(waveform.shape[0], -1, self.hop)
        count = blocks.shape[1] - self.overlap + 1
        frames = torch.cat([blocks[:, i : i + count] for i in range(self.overlap)], dim=2)
        squares = (frames @ self.basis).square()
        bins = self.filters.shape[0]
        power = ((squares[..., :bins] + squares[..., bins:]) @ self.filters).transpose(1, 2)
        power = power[:, None]

        # Averaging amplitudes, not powers, keeps one click from setting the level.
        amplitude = (power.sum(dim=2, keepdim=True) + _LEAST_POWER).sqrt()
        level = self._around(amplitude).square()
        background = self._around((power + _LEAST_POWER * self.floor).sqrt()).square()
        margin = self.level_frames // 2
        floor = self.floor * level
        spectrum = (power[..., margin : count - margin] + floor).log()
        shape = (spectrum - level.log() - self.log_centre) * _LOG_SCALE
        contrast = (spectrum - (background + floor).log()) * (2 * _LOG_SCALE)
        return torch.cat([shape, contrast.clamp(min=-3)], dim=1)

    def _around(self, values: Tensor) -> Tensor:
        return functional.avg_pool2d(values, (1, self.level_frames), stride=1)
