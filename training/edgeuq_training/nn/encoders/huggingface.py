"""A Hugging Face audio encoder, such as wav2vec 2.0, behind its own feature extractor."""

from typing import Any

import torch
from torch import Tensor
from torch.nn.functional import gelu

from edgeuq.errors import DataError
from edgeuq_training.config.sections import EncoderSettings
from edgeuq_training.nn.encoders.hub import kept_layers, load_pretrained
from edgeuq_training.nn.encoders.large import Trunk, played_at

_AST_FRAME_S = 0.01
_AST_EXTRA_TOKENS = 2


class HuggingFaceTrunk(Trunk):
    def __init__(self, rate: int, settings: EncoderSettings) -> None:
        super().__init__()
        self._rate, self._speed_up = rate, settings.speed_up
        config = load_pretrained("AutoConfig", settings)
        if settings.layers:
            config.num_hidden_layers = kept_layers(
                settings, getattr(config, "num_hidden_layers", 0)
            )
        # Masking draws from numpy's global generator, and hides what the frames are asked about.
        config.apply_spec_augment, config.layerdrop = False, 0.0
        self._extractor = load_pretrained("AutoFeatureExtractor", settings)
        model = load_pretrained("AutoModel", settings, config=config, dtype=torch.float32)
        if config.is_encoder_decoder:
            model = model.get_encoder()
        self.model = getattr(model, "audio_model", model).eval()
        # Whisper pads all to 30 s, which would be most of its cost. It hears less as well.
        self._trimmed = config.model_type == "whisper"
        try:
            with torch.no_grad():
                self.width = self(self.inputs(torch.randn(1, rate * self._speed_up))).shape[2]
        except (AttributeError, LookupError, RuntimeError, TypeError, ValueError) as error:
            raise DataError(
                f"{settings.source!r} does not turn audio into hidden states: {error}"
            ) from None

    def inputs(self, waveform: Tensor) -> Tensor:
        rate = self._extractor.sampling_rate
        rows = played_at(waveform, self._rate, self._speed_up, rate) / 10  # within full scale
        span_s = _fixed_span_s(self._extractor)
        if span_s and rows.shape[1] > span_s * rate:
            raise DataError(
                f"the encoder hears {span_s:g} s at most: raise its speed_up, or shorten the crops"
            )
        options = {"max_length": rows.shape[1]} if self._trimmed else {}
        found = self._extractor(
            list(rows.cpu().numpy()), sampling_rate=rate, return_tensors="pt", **options
        )
        return found[self._extractor.model_input_names[0]].float().to(waveform.device)

    def forward(self, inputs: Tensor) -> Tensor:
        if self._trimmed:
            return _whisper_states(self.model, inputs)
        hidden = self.model(inputs).last_hidden_state
        config = self.model.config
        if hasattr(config, "frequency_stride"):  # AST lists its patches a band at a time
            bands = (config.num_mel_bins - config.patch_size) // config.frequency_stride + 1
            return hidden[:, _AST_EXTRA_TOKENS:].unflatten(1, (bands, -1)).mean(dim=1)
        return hidden.mean(dim=2).transpose(1, 2) if hidden.ndim == 4 else hidden

    def timing(self, steps: int, samples: int) -> tuple[float, float]:
        span = _fixed_span_s(self._extractor) * self._rate * self._speed_up
        return super().timing(steps, samples if self._trimmed else round(span) or samples)


def _whisper_states(encoder: Any, inputs: Tensor) -> Tensor:
    hidden = gelu(encoder.conv2(gelu(encoder.conv1(inputs)))).transpose(1, 2)
    hidden = hidden + encoder.embed_positions.weight[: hidden.shape[1]]
    for layer in encoder.layers:
        hidden = layer(hidden, None)
        hidden = hidden[0] if isinstance(hidden, tuple) else hidden
    return encoder.layer_norm(hidden)


def _fixed_span_s(extractor: Any) -> float:
    """Find the length that Whisper, CLAP and AST pad their input to, or 0 if any length will do."""
    return float(
        getattr(extractor, "chunk_length", 0)
        or getattr(extractor, "max_length_s", 0)
        or getattr(extractor, "max_length", 0) * _AST_FRAME_S
    )
