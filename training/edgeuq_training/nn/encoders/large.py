"""A large trunk, which has its own rate and frames, as an encoder. These teach and do not ship."""

import torch
from torch import Tensor, nn

from edgeuq.audio.framing import Framing
from edgeuq_training.config.sections import EncoderSettings
from edgeuq_training.nn.encoders.base import Encoder

_DROPOUT = 0.1
_PIECE_S = 10.0  # several trunks hear no more than this at once


class Trunk(nn.Module):
    width: int

    def inputs(self, waveform: Tensor) -> Tensor:
        """Make the trunk's input from (batch, samples) at the recipe's rate."""
        raise NotImplementedError

    def forward(self, inputs: Tensor) -> Tensor:
        """Encode the inputs to (batch, steps, width)."""
        raise NotImplementedError

    def timing(self, steps: int, samples: int) -> tuple[float, float]:
        """Find the first step's centre and the distance between steps, in the recipe's samples."""
        return samples / steps / 2, samples / steps


class LargeEncoder(Encoder):
    """A large encoder is a trunk, a projection, and a recurrent layer that hears the breaths
    around.
    """

    def __init__(
        self, trunk: Trunk, framing: Framing, width: int, settings: EncoderSettings, windows: int
    ) -> None:
        super().__init__(framing)
        stride = framing.stride_samples
        self._piece = max(
            framing.window_samples, int(_PIECE_S * framing.sample_rate) // stride * stride
        )
        if settings.tuned_transformer:  # It is wrong at positions that no training crop reached.
            self._piece = min(self._piece, framing.samples_in(windows))
        self.frozen, self._splits, outputs = (
            settings.frozen,
            settings.splits,
            settings.splits * width,
        )
        self.trunk = trunk.requires_grad_(False) if self.frozen else trunk
        self.projection = nn.Sequential(
            nn.Dropout(_DROPOUT),
            nn.Conv1d(trunk.width, outputs, 1),
            nn.BatchNorm1d(outputs),
            nn.ReLU(),
        )
        self.context = nn.GRU(width, width // 2, batch_first=True, bidirectional=True)

    def train(self, mode: bool = True) -> "LargeEncoder":
        super().train(mode)
        self.trunk.train(mode and not self.frozen)
        return self

    def prepare(self, waveform: Tensor) -> Tensor:
        inputs = self.trunk.inputs(waveform)
        return self.trunk.eval()(inputs) if self.frozen else inputs

    def forward(self, prepared: Tensor, samples: int) -> Tensor:
        steps = prepared if self.frozen else self.trunk(prepared)
        first, spacing = self.trunk.timing(steps.shape[1], samples)
        steps = self.projection(steps.transpose(1, 2)).transpose(1, 2).float()
        steps, spacing = (
            steps.unflatten(2, (self._splits, -1)).flatten(1, 2),
            spacing / self._splits,
        )
        first -= spacing * (self._splits - 1) / 2
        with torch.autocast(steps.device.type, enabled=False):  # not every GRU kernel has halves
            steps = steps + self.context(steps)[0]
        framing = self.framing
        frames = torch.arange(framing.frames_in(samples), device=steps.device)
        centres = frames * framing.stride_samples + framing.receptive_samples / 2
        return _at(steps, (centres - first) / spacing)

    def frames(self, waveform: Tensor) -> Tensor:
        framing, samples = self.framing, waveform.shape[1]
        stride, size = framing.stride_samples, self._piece
        pieces, done = [], 0
        while done < framing.frames_in(samples):
            start = max(0, min(done * stride, samples - size))
            piece = super().frames(waveform[:, start : start + size])
            pieces.append(piece[:, done - start // stride :])
            done += pieces[-1].shape[1]
        return torch.cat(pieces, dim=1)


def _at(steps: Tensor, positions: Tensor) -> Tensor:
    """Interpolate linearly along time."""
    last = steps.shape[1] - 1
    positions = positions.clamp(0, last)
    before = positions.long()
    share = (positions - before)[:, None]
    return steps[:, before] * (1 - share) + steps[:, (before + 1).clamp(max=last)] * share


def played_at(waveform: Tensor, rate: int, speed_up: int, new_rate: int) -> Tensor:
    """Resample sound, and bring it to unit level.

    Chest sound lies under the band of speech. Playing it faster moves it there, and costs less.
    """
    samples = round(waveform.shape[1] * new_rate / rate / speed_up)
    if samples != waveform.shape[1]:
        waveform = torch.fft.irfft(torch.fft.rfft(waveform), samples)
    centred = waveform - waveform.mean(dim=1, keepdim=True)
    return centred / (centred.std(dim=1, keepdim=True) + 1e-9)
