"""The residual encoder. Nothing is padded in time, so a frame never depends on the window."""

from typing import Any

from torch import Tensor, nn

from edgeuq_training.recipe import NetworkSettings
from edgeuq_training.spectral_norm import CappedConv


class Residual(nn.Module):
    def __init__(self, branch: CappedConv) -> None:
        super().__init__()
        self.branch = branch
        self.margin = branch.time_reach // 2

    def forward(self, inputs: Tensor) -> Tensor:
        outputs: Tensor = inputs[..., self.margin : -self.margin] + self.branch(inputs)
        return outputs.relu()


class Encoder(nn.Module):
    """(batch, channels, bands, frames) to the output of each stage, the last with one band.

    The first stages halve the bands. The last one joins those that are left and looks along time.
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

    def forward(self, inputs: Tensor) -> list[Tensor]:
        layers = []
        for stage in self.stages:
            inputs = stage(inputs)
            layers.append(inputs)
        return layers
