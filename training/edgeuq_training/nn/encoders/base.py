"""What every encoder is to the heads: a waveform in, and a vector for each frame out."""

from typing import Any

import torch
from torch import Tensor, nn

from edgeuq.audio.framing import Framing


class Encoder(nn.Module):
    """An encoder has two parts, so that the output of the one with nothing to learn can be stored.

    `preparation` holds all the settings that `prepare` depends on, or is None where storing its
    result would save nothing. All encoders of one recipe share a framing, so that any can teach
    any other.
    """

    def __init__(self, framing: Framing, preparation: Any) -> None:
        super().__init__()
        self.framing, self.preparation = framing, preparation

    def prepare(self, waveform: Tensor) -> Tensor:
        """Prepare (batch, samples), of any whole number of strides, with no trained weight."""
        raise NotImplementedError

    def forward(self, prepared: Tensor, samples: int) -> Tensor:
        """Encode prepared input to (batch, frames, width)."""
        raise NotImplementedError

    def frames(self, waveform: Tensor) -> Tensor:
        with torch.no_grad():
            prepared = self.prepare(waveform)
        return self(prepared, waveform.shape[1])
