"""Waveform to log-mel. The exported graph computes the same with plainer operators."""

from typing import NamedTuple

import torch
from torch import Tensor, nn
from torch.nn import functional

from edgeuq_training.config.sections import AudioSettings

LEAST_POWER = 1e-14  # keeps digital silence finite
DEEPEST_DIP = -6.0  # in natural logarithms: a dropout must not set the int8 range
SCALE = 0.5  # brings the contrasts to about unit spread


def mel_filters(settings: AudioSettings) -> Tensor:
    """Make (bins, bands) triangles on the mel scale, none narrower than the bins' spacing."""
    bin_hz = settings.sample_rate / settings.fft_samples
    bins = torch.arange(settings.fft_samples // 2 + 1, dtype=torch.float64)[:, None] * bin_hz
    low, high = torch.log1p(torch.tensor([settings.low_hz, settings.high_hz]) / 700).tolist()
    edges = 700 * torch.linspace(low, high, settings.mel_bands + 2, dtype=torch.float64).expm1()
    centres, widths = edges[1:-1], edges.diff().clamp(min=bin_hz)
    slopes = torch.minimum((bins - centres) / widths[:-1], (centres - bins) / widths[1:])
    filters = (1 + slopes).clamp(min=0)
    filters[:2] = 0  # a Hann window leaks a DC offset into these two bins and no others
    if settings.coarse_hz:
        # Under that window neighbours share most of their power, so every other bin will do.
        coarse = int(settings.coarse_hz / bin_hz / 2) * 2
        filters[coarse + 1 :: 2], filters[coarse + 2 :: 2] = 0, 2 * filters[coarse + 2 :: 2]
    return filters / filters.sum(dim=0).clamp(min=1e-9)


def band_smoothing(settings: AudioSettings) -> Tensor:
    """Make a (bands, bands) Gaussian blur along frequency."""
    bands = torch.arange(settings.mel_bands).float()
    weights = (-(((bands[:, None] - bands) / settings.discount_bands) ** 2) / 2).exp()
    return weights / weights.sum(dim=1, keepdim=True)


class Spectra(NamedTuple):
    # (batch, 2, bands, frames), for the encoder. Both channels are taken against the background,
    # which discounts the device's response. The first blurs the background along frequency, so
    # that a long wheeze does not cancel itself.
    discounted: Tensor
    # (batch, bands, frames), with the device's response left in, for the familiarity.
    shape: Tensor


class LogMel(nn.Module):
    """The front end turns (batch, samples) into log-mel spectra that are the same at any gain.

    The level and the background look `level_frames` frames around and pad nothing, so they stream.
    """

    taper: Tensor
    filters: Tensor
    smoothing: Tensor

    def __init__(self, settings: AudioSettings) -> None:
        super().__init__()
        self.settings, self.hop = settings, settings.fft_hop_samples
        self.level_frames = settings.level_frames
        self.floor = 10 ** (settings.floor_db / 10)
        self.receptive_samples = settings.fft_samples + (self.level_frames - 1) * self.hop

        self.register_buffer("taper", torch.hann_window(settings.fft_samples), persistent=False)
        self.register_buffer("filters", mel_filters(settings).float(), persistent=False)
        self.register_buffer("smoothing", band_smoothing(settings), persistent=False)

    def mel_power(self, waveform: Tensor) -> Tensor:
        """Return the power as (batch, bands, frames)."""
        if share := self.settings.pre_emphasis:
            # Some stethoscopes' rumble would leak into every band, in stripes like crackles.
            waveform = waveform - share * functional.pad(waveform, (1, -1))
        bins = torch.fft.rfft(waveform.unfold(1, len(self.taper), self.hop) * self.taper)
        return ((bins.real.square() + bins.imag.square()) @ self.filters).transpose(1, 2)

    def forward(self, waveform: Tensor) -> Spectra:
        power = self.mel_power(waveform)[:, None]
        level = self._around(power.sum(dim=2, keepdim=True) + LEAST_POWER)
        floor = self.floor * level
        background = (self._around(power + LEAST_POWER * self.floor) + floor).log()
        margin = self.level_frames // 2
        spectrum = (power[..., margin : power.shape[3] - margin] + floor).log()
        contrasts = torch.cat(
            [spectrum - self.smoothing @ background, spectrum - background], dim=1
        )
        return Spectra(contrasts.clamp(min=DEEPEST_DIP) * SCALE, (spectrum - level.log())[:, 0])

    def _around(self, power: Tensor) -> Tensor:
        """Return the level around each frame.

        Averaging amplitudes, not powers, keeps one click from setting the level.
        """
        return (_running_sum(power.sqrt(), self.level_frames) / self.level_frames).square()


def _running_sum(values: Tensor, count: int) -> Tensor:
    """Sum each run along the last axis by doubling, which is several times quicker than pooling."""
    if count == 1:
        return values
    if count % 2:
        return _running_sum(values[..., :-1], count - 1) + values[..., count - 1 :]
    halves = _running_sum(values, count // 2)
    return halves[..., : -(count // 2)] + halves[..., count // 2 :]


def mask_bands(spectra: Tensor) -> Tensor:
    """Blank up to an eighth of each row's bands, as SpecAugment does."""
    rows, _, bands, _ = spectra.shape
    lowest = torch.randint(bands, (rows, 1, 1, 1))
    above = torch.arange(bands)[:, None] - lowest
    blank = (above >= 0) & (above < torch.randint(bands // 8 + 1, lowest.shape))
    return spectra.masked_fill(blank.to(spectra.device), 0)
