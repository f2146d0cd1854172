"""The encoder that ships.

Its first stages pad nothing in time, so a stream computes each of their frames once. The context
stage is cheap enough to run again over each window, and lets a frame hear several breaths.
"""

from typing import Any

import torch
from torch import Tensor, nn
from torch.nn import functional

from edgeuq.audio.framing import Framing
from edgeuq_training.config.sections import AudioSettings, NetworkSettings
from edgeuq_training.nn.encoders.base import Encoder
from edgeuq_training.nn.front_end import LogMel, mask_bands
from edgeuq_training.nn.spectral_norm import CappedConv

_CONTEXT_GAIN = 0.1


class Dropout(nn.Module):
    """Unlike torch's, this dropout can stay on outside training and in an exported graph."""

    def __init__(self, share: float) -> None:
        super().__init__()
        self.share, self.always = share, False

    def forward(self, inputs: Tensor) -> Tensor:
        if not (self.share and (self.training or self.always)):
            return inputs
        return inputs * ((torch.rand_like(inputs) >= self.share) / (1 - self.share))


def keep_dropping(module: nn.Module) -> None:
    """Leave dropout on outside training, for Monte Carlo dropout.

    The method is from Gal and Ghahramani, "Dropout as a Bayesian Approximation" (2016).
    """
    for layer in module.modules():
        if isinstance(layer, Dropout):
            layer.always = True


class Residual(nn.Module):
    def __init__(self, branch: CappedConv) -> None:
        super().__init__()
        self.branch = branch
        self.margin = branch.time_reach // 2

    def forward(self, inputs: Tensor) -> Tensor:
        # A slice would do the same, but its gradient has another layout, which slows training.
        skipped = functional.pad(inputs, (-self.margin, -self.margin)) if self.margin else inputs
        outputs: Tensor = self.branch(inputs)
        return outputs.add_(skipped).relu_()


class Body(nn.Module):
    """The body gives each stage's output for (batch, channels, bands, frames).

    The last has one band.

    The first stages halve the bands. The next joins those that are left and looks along time.
    The context stage, if there is one, looks further.
    """

    def __init__(self, settings: NetworkSettings, input_shape: tuple[int, int, int]) -> None:
        super().__init__()
        channels, size = input_shape[0], input_shape[1:]
        self.stride_frames = self.receptive_frames = 1

        def conv(out_channels: int, **options: Any) -> CappedConv:
            nonlocal channels, size
            layer = CappedConv((channels, out_channels), size, settings.norm_cap, **options)
            channels, size = out_channels, layer.output_size
            self.receptive_frames += layer.time_reach * self.stride_frames
            self.stride_frames *= layer.time_stride
            return layer

        stages = [
            nn.Sequential(conv(width, stride=(2, stride)), nn.ReLU(), Residual(conv(width)))
            for width, stride in zip(settings.channels, settings.time_strides, strict=True)
        ]
        join = conv(settings.width, kernel=(size[0], 1), pad_frequency=False)
        along_time = [
            Residual(conv(settings.width, kernel=(1, 3), time_dilation=dilation))
            for dilation in settings.dilations
        ]
        self.stages = nn.ModuleList([*stages, nn.Sequential(join, nn.ReLU(), *along_time)])
        context = [
            Residual(conv(settings.width, kernel=(1, 3), time_dilation=dilation, pad_time=True))
            for dilation in settings.context
        ]
        for block in context:
            # Each begins as next to nothing, so that the stages before it learn undisturbed.
            nn.init.constant_(block.branch.norm.weight, _CONTEXT_GAIN)
        if context:
            self.stages.append(nn.Sequential(*context))
        self.dropout = Dropout(settings.dropout)

    def forward(self, inputs: Tensor) -> list[Tensor]:
        layers: list[Tensor] = []
        for stage in self.stages:
            inputs = stage(self.dropout(inputs) if layers else inputs)
            layers.append(inputs)
        return layers


class SmallEncoder(Encoder):
    def __init__(self, audio: AudioSettings, settings: NetworkSettings) -> None:
        front_end = LogMel(audio)
        frames = (audio.window_samples - front_end.receptive_samples) // front_end.hop + 1
        body = Body(settings, (2, audio.mel_bands, frames))
        framing = Framing(
            sample_rate=audio.sample_rate,
            window_samples=audio.window_samples,
            hop_samples=audio.hop_samples,
            stride_samples=front_end.hop * body.stride_frames,
            receptive_samples=front_end.receptive_samples
            + front_end.hop * (body.receptive_frames - 1),
            padded=audio.padded,
        )
        super().__init__(framing)
        self.front_end, self.body = front_end, body

    def prepare(self, waveform: Tensor) -> Tensor:
        spectra = self.front_end(waveform).discounted
        return mask_bands(spectra) if self.training else spectra

    def forward(self, prepared: Tensor, samples: int) -> Tensor:
        return frames_of(self.body(prepared.contiguous(memory_format=torch.channels_last)))

    def describe(self, waveform: Tensor) -> tuple[Tensor, Tensor]:
        """Return the frames, and the features pooled from the spectrum and every stage."""
        spectrum, shape = self.front_end(waveform)
        layers = self.body(spectrum)
        mean = shape.mean(dim=2, keepdim=True)
        spread = ((shape - mean).square().mean(dim=2) + 1e-6).sqrt()
        stage_means = [layer.mean(dim=(2, 3)) for layer in layers]
        return frames_of(layers), torch.cat([mean[..., 0], spread, *stage_means], dim=1)


def frames_of(layers: list[Tensor]) -> Tensor:
    return layers[-1].flatten(1, 2).transpose(1, 2)
