"""One of torchaudio's wav2vec 2.0 pipelines."""

import torch
from torch import Tensor

from edgeuq.errors import DataError
from edgeuq_training.config.sections import EncoderSettings
from edgeuq_training.nn.encoders.hub import kept_layers
from edgeuq_training.nn.encoders.large import Trunk, played_at


class TorchaudioTrunk(Trunk):
    def __init__(self, rate: int, settings: EncoderSettings) -> None:
        super().__init__()
        try:
            from torchaudio import pipelines
        except OSError as error:
            raise DataError(f"torchaudio does not match this build of torch: {error}") from None

        pipeline = getattr(pipelines, settings.source, None)
        if not isinstance(pipeline, pipelines.Wav2Vec2Bundle):
            raise DataError(
                f"{settings.source!r} is no wav2vec 2.0 pipeline of torchaudio, as WAV2VEC2_BASE is"
            )
        try:
            self.model = pipeline.get_model().eval()
        except OSError as error:
            raise DataError(f"cannot download {settings.source}: {error}") from None
        self._rates = (rate, settings.speed_up, int(pipeline.sample_rate))
        with torch.no_grad():
            layers = self.model.extract_features(self.inputs(torch.randn(1, 4 * rate)))[0]
        self._layers, self.width = kept_layers(settings, len(layers)), layers[0].shape[2]

    def inputs(self, waveform: Tensor) -> Tensor:
        return played_at(waveform, *self._rates)

    def forward(self, inputs: Tensor) -> Tensor:
        return self.model.extract_features(inputs, num_layers=self._layers)[0][-1]
