"""An ImageNet ResNet on the log-mel spectrogram."""

from dataclasses import asdict

import torch
from torch import Tensor

from edgeuq.errors import DataError
from edgeuq_training.config.sections import AudioSettings, EncoderSettings
from edgeuq_training.nn.encoders.hub import kept_layers, load_pretrained
from edgeuq_training.nn.encoders.large import Trunk
from edgeuq_training.nn.front_end import LogMel


class ResNetTrunk(Trunk):
    """A ResNet's trunk keeps `layers` of its four stages."""

    def __init__(self, audio: AudioSettings, settings: EncoderSettings) -> None:
        super().__init__()
        model = load_pretrained("AutoModel", settings)
        if model.config.model_type != "resnet":
            raise DataError(f"{settings.source!r} is a {model.config.model_type}, not a ResNet")
        stages = kept_layers(settings, len(model.encoder.stages))
        self.front_end, self.preparation = LogMel(audio), asdict(audio)
        self.layers = torch.nn.Sequential(model.embedder, *model.encoder.stages[:stages])
        self._stride = 2 ** (stages + 1 + model.config.downsample_in_first_stage)
        self.width = model.config.hidden_sizes[stages - 1] * -(-audio.mel_bands // self._stride)

    def inputs(self, waveform: Tensor) -> Tensor:
        return self.front_end(waveform).discounted

    def forward(self, inputs: Tensor) -> Tensor:
        picture = torch.cat([inputs, inputs[:, :1]], dim=1)
        maps = self.layers(picture.contiguous(memory_format=torch.channels_last))
        return maps.flatten(1, 2).transpose(1, 2)

    def timing(self, steps: int, samples: int) -> tuple[float, float]:
        return self.front_end.receptive_samples / 2, self.front_end.hop * self._stride
