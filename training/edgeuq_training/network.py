"""The whole model: front end, encoder, pooling and heads."""

import copy
from typing import NamedTuple

import torch
from torch import Tensor, nn

from edgeuq.errors import DataError
from edgeuq.framing import Framing
from edgeuq.quality import QUALITY
from edgeuq.task import Task
from edgeuq_training.encoder import Encoder
from edgeuq_training.frontend import LogMel
from edgeuq_training.heads import DirichletHead, MahalanobisHead
from edgeuq_training.recipe import Recipe
from edgeuq_training.spectral_norm import converge_norms, fold_norms


class Outputs(NamedTuple):
    """What the exported graph puts out for one window, in this order and by these names."""

    alpha: Tensor  # (batch, classes)
    distances: Tensor  # (batch, classes), squared
    frames: Tensor  # (batch, frames, findings), logits
    quality: Tensor  # (batch, quality outputs), logits
    features: Tensor  # (batch, features), pooled from the spectrum and every stage


class Network(nn.Module):
    def __init__(self, recipe: Recipe, task: Task) -> None:
        super().__init__()
        audio, settings = recipe.audio, recipe.network
        self.front_end = front_end = LogMel(audio)
        spectrum_frames = (audio.window_samples - front_end.receptive_samples) // front_end.hop + 1
        try:
            self.encoder = Encoder(settings, (2, audio.mel_bands, spectrum_frames))
            self.framing = Framing(
                sample_rate=audio.sample_rate,
                window_samples=audio.window_samples,
                hop_samples=audio.hop_samples,
                stride_samples=front_end.hop * self.encoder.stride_frames,
                receptive_samples=front_end.receptive_samples
                + front_end.hop * (self.encoder.receptive_frames - 1),
            )
        except ValueError as error:
            raise DataError(f"the recipe's audio and network do not fit: {error}") from None
        width, classes = settings.width, len(task.classes)
        self.frame_head = nn.Linear(width, len(task.findings))
        self.dirichlet = DirichletHead(2 * width, classes)
        self.mahalanobis = MahalanobisHead(2 * width, classes, settings.distance_rank)
        self.quality_head = nn.Linear(2 * width, len(QUALITY))

    def forward(self, waveform: Tensor) -> Outputs:
        """(batch, window_samples) to that window's outputs."""
        spectrum, shape = self.front_end(waveform)
        layers = self.encoder(spectrum)
        frames = _frames_of(layers)
        embedding = pool(frames)
        mean = shape.mean(dim=2, keepdim=True)
        spread = ((shape - mean).square().mean(dim=2) + 1e-6).sqrt()
        stage_means = [layer.mean(dim=(2, 3)) for layer in layers]
        return Outputs(
            alpha=self.dirichlet(embedding),
            distances=self.mahalanobis(embedding),
            frames=self.frame_head(frames),
            quality=self.quality_head(embedding),
            features=torch.cat([mean[..., 0], spread, *stage_means], dim=1),
        )

    def frames(self, waveform: Tensor) -> Tensor:
        """(batch, samples), of any whole number of strides, to (batch, frames, width)."""
        spectrum = self.front_end(waveform).discounted
        return _frames_of(self.encoder(spectrum.contiguous(memory_format=torch.channels_last)))

    def window_embeddings(self, frames: Tensor) -> Tensor:
        """Frames of audio of any length to (batch, windows, 2 * width), a window every hop."""
        windows = frames.unfold(1, self.framing.window_frames, self.framing.hop_frames)
        return pool(windows.transpose(2, 3))

    def for_export(self, power_steps: int = 300) -> "Network":
        """A copy on the CPU with the norms converged and folded into plain convolutions."""
        network = copy.deepcopy(self).cpu().eval()
        converge_norms(network, power_steps)
        fold_norms(network)
        return network.requires_grad_(False)


def _frames_of(layers: list[Tensor]) -> Tensor:
    return layers[-1].flatten(1, 2).transpose(1, 2)


def pool(frames: Tensor) -> Tensor:
    """The mean hears what lasts and the maximum what is brief."""
    return torch.cat([frames.mean(dim=-2), frames.amax(dim=-2)], dim=-1)
