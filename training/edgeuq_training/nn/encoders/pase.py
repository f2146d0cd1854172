"""A PASE+-style waveform encoder, rebuilt from the sizes that Ravanelli et al. (2020) give."""

import math

import torch
from torch import Tensor, nn
from torch.nn import functional

from edgeuq_training.config.sections import EncoderSettings
from edgeuq_training.nn.encoders.large import Trunk, played_at

_RATE = 16000
_SINC_FILTERS = 64
_SINC_LENGTH = 251
_KERNELS = (20, 11, 11, 11, 11, 11, 11)
_STRIDES = (10, 2, 1, 2, 1, 2, 2)
_CHANNELS = (64, 128, 128, 256, 256, 512, 512)
_WIDTH = 256
_LEAST_HZ = 50.0


class SincFilters(nn.Module):
    """Only the edges of these band-pass filters are learned. They start on the mel scale."""

    def __init__(self, count: int, highest_hz: float) -> None:
        super().__init__()
        edges_hz = 700 * torch.linspace(0, math.log1p(highest_hz / 700), count + 1).expm1()
        self.low_khz = nn.Parameter(edges_hz[:-1, None] / 1000)
        self.band_khz = nn.Parameter(edges_hz.diff()[:, None] / 1000)

    def kernels(self) -> Tensor:
        device = self.low_khz.device
        time = torch.arange(_SINC_LENGTH, device=device) - _SINC_LENGTH // 2
        low = (_LEAST_HZ + 1000 * self.low_khz.abs()) / _RATE
        high = (low + (_LEAST_HZ + 1000 * self.band_khz.abs()) / _RATE).clamp(max=0.5)
        below_high, below_low = (2 * edge * torch.sinc(2 * edge * time) for edge in (high, low))
        taper = torch.hamming_window(_SINC_LENGTH, periodic=False, device=device)
        return (below_high - below_low) * taper

    def forward(self, waveform: Tensor) -> Tensor:
        """Filter (batch, samples) to (batch, filters, samples)."""
        return functional.conv1d(waveform[:, None], self.kernels()[:, None], padding="same")


class QuasiRecurrent(nn.Module):
    """A QRNN takes its gates from a convolution, so that only its memory runs step by step."""

    def __init__(self, width: int) -> None:
        super().__init__()
        self.gates = nn.Conv1d(width, 3 * width, 2)

    def forward(self, inputs: Tensor) -> Tensor:
        candidate, forget, output = self.gates(functional.pad(inputs, (1, 0))).chunk(3, dim=1)
        kept = forget.sigmoid()
        memory = [torch.zeros_like(kept[..., 0])]
        for share, new in zip(
            kept.unbind(2), ((1 - kept) * candidate.tanh()).unbind(2), strict=True
        ):
            memory.append(share * memory[-1] + new)
        return output.sigmoid() * torch.stack(memory[1:], dim=2)


class PaseTrunk(Trunk):
    """This is a PASE+-style trunk, in which `narrowing` divides every layer's channels.

    It is rebuilt after Ravanelli et al., "Multi-task self-supervised learning for Robust Speech
    Recognition" (2020).
    """

    def __init__(self, rate: int, high_hz: float, settings: EncoderSettings) -> None:
        super().__init__()
        self._rates = (rate, settings.speed_up, _RATE)
        filters, self.width = _SINC_FILTERS // settings.narrowing, _WIDTH // settings.narrowing
        channels = [count // settings.narrowing for count in _CHANNELS]
        highest_hz = min(high_hz * settings.speed_up, _RATE / 2 - 2 * _LEAST_HZ)
        self.sinc = _normalised(SincFilters(filters, highest_hz), filters)
        self.blocks = nn.ModuleList(
            _normalised(nn.Conv1d(before, after, kernel, stride, (kernel - 1) // 2), after)
            for before, after, kernel, stride in zip(
                [filters, *channels[:-1]], channels, _KERNELS, _STRIDES, strict=True
            )
        )
        self.recurrent = QuasiRecurrent(channels[-1])
        self.skips = nn.ModuleList(nn.Conv1d(count, self.width, 1) for count in channels)
        self.norm = nn.BatchNorm1d(self.width, affine=False)

    def inputs(self, waveform: Tensor) -> Tensor:
        return played_at(waveform, *self._rates)

    def forward(self, inputs: Tensor) -> Tensor:
        layers = [self.sinc(inputs)]
        for block in self.blocks:
            layers.append(block(layers[-1]))
        layers[-1] = self.recurrent(layers[-1])
        steps = layers[-1].shape[2]
        projected = [
            skip(functional.adaptive_avg_pool1d(layer, steps))
            for skip, layer in zip(self.skips, layers[1:], strict=True)
        ]
        return self.norm(torch.stack(projected).sum(dim=0)).transpose(1, 2)


def _normalised(layer: nn.Module, channels: int) -> nn.Sequential:
    return nn.Sequential(layer, nn.BatchNorm1d(channels), nn.PReLU(channels, init=0.0))
