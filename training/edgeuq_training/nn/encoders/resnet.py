"""An ImageNet ResNet on the log-mel spectrogram."""

from dataclasses import replace

import torch
from torch import Tensor
from torch.nn import functional

from edgeuq.errors import DataError
from edgeuq_training.config.sections import AudioSettings, EncoderSettings
from edgeuq_training.nn.encoders.hub import kept_layers, load_pretrained
from edgeuq_training.nn.encoders.large import Trunk
from edgeuq_training.nn.front_end import LogMel, mask_bands

_LEAST_BANDS = 64


class ResNetTrunk(Trunk):
    """A ResNet's trunk keeps `layers` of its four stages.

    The picture's colours are three sizes of FFT: a short one resolves a crackle, and a long one a
    wheeze.
    """

    def __init__(self, audio: AudioSettings, settings: EncoderSettings) -> None:
        super().__init__()
        model = load_pretrained("AutoModel", settings)
        if model.config.model_type != "resnet":
            raise DataError(f"{settings.source!r} is a {model.config.model_type}, not a ResNet")
        stages = kept_layers(settings, len(model.encoder.stages))
        hop, bands = audio.fft_hop_samples, max(audio.mel_bands, _LEAST_BANDS)
        blur = audio.discount_bands * bands // audio.mel_bands
        wide = replace(audio, mel_bands=bands, discount_bands=blur, coarse_hz=0)
        sizes = (
            max(hop, audio.fft_samples // 2 // hop * hop),
            *(audio.fft_samples * n for n in (1, 2)),
        )
        self.colours = torch.nn.ModuleList(LogMel(replace(wide, fft_samples=n)) for n in sizes)
        self._sizes, self._hop, self._heard = sizes, hop, LogMel(wide).receptive_samples
        self.layers = torch.nn.Sequential(model.embedder, *model.encoder.stages[:stages])
        # Its first layers find edges, which carry over as they are, and cost a third of a step.
        self.layers[:2].requires_grad_(False)
        self._stride = 2 ** (stages + 1 + model.config.downsample_in_first_stage)
        self.width = model.config.hidden_sizes[stages - 1] * -(-bands // self._stride)

    def inputs(self, waveform: Tensor) -> Tensor:
        colours = []
        for front_end, size in zip(self.colours, self._sizes, strict=True):
            extra = size - self._sizes[1]  # Padding or trimming by this lines the frames up.
            aligned = functional.pad(waveform, (extra // 2, extra - extra // 2))
            colours.append(front_end(aligned).discounted[:, 0])
        picture = torch.stack(colours, dim=1)
        return mask_bands(picture) if self.training else picture

    def forward(self, inputs: Tensor) -> Tensor:
        maps = self.layers(inputs.contiguous(memory_format=torch.channels_last))
        return maps.flatten(1, 2).transpose(1, 2)

    def timing(self, steps: int, samples: int) -> tuple[float, float]:
        return self._heard / 2, self._hop * self._stride
