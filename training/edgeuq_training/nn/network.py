"""The whole model: an encoder, pooling and heads."""

import copy
from typing import NamedTuple

import torch
from torch import Tensor, nn

from edgeuq.bundle.task import Task
from edgeuq.errors import DataError
from edgeuq.inference.backend import QUALITY
from edgeuq_training.config.recipe import Recipe
from edgeuq_training.nn.encoders import build_encoder
from edgeuq_training.nn.encoders.small import SmallEncoder
from edgeuq_training.nn.heads import DirichletHead, MahalanobisHead, SoftmaxHead, as_alpha
from edgeuq_training.nn.matrix.head import MatrixHead
from edgeuq_training.nn.spectral_norm import converge_norms, fold_norms

ONLY_SMALL_EXPORTS = "only the small encoder streams and exports: name this one under [[teachers]]"


class Outputs(NamedTuple):
    """The exported graph puts these out for one window, by these names."""

    alpha: Tensor  # (batch, classes)
    distances: Tensor  # (batch, classes), squared
    frames: Tensor  # (batch, frames, findings), logits
    quality: Tensor  # (batch, quality outputs), logits
    features: Tensor  # (batch, features), pooled from the spectrum and every stage


class Network(nn.Module):
    membership: Tensor

    def __init__(self, recipe: Recipe, task: Task) -> None:
        super().__init__()
        settings = recipe.network
        self.encoder = build_encoder(recipe)
        self.framing = self.encoder.framing
        width, classes = settings.width, len(task.classes)
        self.register_buffer("membership", torch.tensor(task.membership).long(), persistent=False)
        self.frame_head = nn.Linear(width, len(task.findings))
        head = SoftmaxHead if settings.head == "softmax" else DirichletHead
        self.classifier = head(2 * width, classes)
        self.mahalanobis = MahalanobisHead(
            2 * width, classes, settings.distance_rank, settings.unit_centroids
        )
        self.quality_head = nn.Linear(2 * width, len(QUALITY))
        self.matrix = MatrixHead(2 * width, classes) if settings.head == "matrix" else None

    def forward(self, waveform: Tensor) -> Outputs:
        """Give the outputs for (batch, window_samples)."""
        if not isinstance(self.encoder, SmallEncoder):
            raise DataError(ONLY_SMALL_EXPORTS)
        frames, features = self.encoder.describe(waveform)
        embedding = pool(frames)
        return Outputs(
            alpha=self.alpha(embedding),
            distances=self.mahalanobis(embedding),
            frames=self.frame_head(frames),
            quality=self.quality_head(embedding),
            features=features,
        )

    def alpha(self, embedding: Tensor) -> Tensor:
        """Give the concentrations.

        A matrix head shares out the evidence that the Dirichlet head found.
        """
        alpha = self.classifier(embedding)
        if self.matrix is None:
            return alpha
        return as_alpha(self.matrix(embedding), alpha.sum(dim=-1, keepdim=True))

    def window_embeddings(self, frames: Tensor) -> Tensor:
        """Pool frames of any length to (batch, windows, 2 * width), with a window every hop."""
        windows = frames.unfold(1, self.framing.window_frames, self.framing.hop_frames)
        return pool(windows.transpose(2, 3))

    def for_export(self, power_steps: int = 300) -> "Network":
        """Make a copy on the CPU, with the norms converged and folded into plain convolutions."""
        network = copy.deepcopy(self).cpu().eval()
        converge_norms(network, power_steps)
        fold_norms(network)
        return network.requires_grad_(False)


def pool(frames: Tensor) -> Tensor:
    """Pool frames by their mean, which hears what lasts, and their maximum, for what is brief."""
    return torch.cat([frames.mean(dim=-2), frames.amax(dim=-2)], dim=-1)
