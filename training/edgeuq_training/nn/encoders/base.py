"""What every encoder is to the heads: a waveform in, and a vector for each frame out."""

import torch
from torch import Tensor, nn

from edgeuq.audio.framing import Framing


class Encoder(nn.Module):
    """An encoder has two parts, so that only the one that learns runs at a lower precision.

    All encoders of one recipe share a framing, so that any can teach any other.
    """

    def __init__(self, framing: Framing) -> None:
        super().__init__()
        self.framing = framing

    def prepare(self, waveform: Tensor) -> Tensor:
        """Prepare (batch, samples), of any whole number of strides, with no trained weight."""
        raise NotImplementedError

    def forward(self, prepared: Tensor, samples: int) -> Tensor:
        """Encode prepared input to (batch, frames, width)."""
        raise NotImplementedError

    def frames(self, waveform: Tensor) -> Tensor:
        with torch.no_grad(), torch.autocast(waveform.device.type, enabled=False):
            prepared = self.prepare(waveform)
        return self(prepared, waveform.shape[1]).float()
