"""The whole model: an encoder, pooling and heads."""

import copy
from typing import NamedTuple

import torch
from torch import Tensor, nn

from edgeuq.bundle.task import Task
from edgeuq.inference.backend import QUALITY
from edgeuq_export.graph.heads import peak_offset
from edgeuq_training.config.recipe import Recipe
from edgeuq_training.nn.encoders import build_encoder
from edgeuq_training.nn.heads import DirichletHead, MahalanobisHead, SoftmaxHead, as_alpha
from edgeuq_training.nn.matrix.head import MatrixHead
from edgeuq_training.nn.spectral_norm import converge_norms, fold_norms

ONLY_SMALL_EXPORTS = "only the small encoder streams and exports: name this one under [[teachers]]"


class Outputs(NamedTuple):
    """These are the heads' outputs for sound that holds one window or several, a hop apart."""

    frames: Tensor  # (batch, frames, findings), logits
    scores: Tensor  # (batch, windows, findings), the logits that are trained and served
    alpha: Tensor  # (batch, windows, classes), Dirichlet concentrations
    distances: Tensor  # (batch, windows, classes), squared
    quality: Tensor  # (batch, windows, quality outputs), logits
    embeddings: Tensor  # (batch, windows, 2 * width)


class Network(nn.Module):
    membership: Tensor  # (classes, findings)

    def __init__(self, recipe: Recipe, task: Task) -> None:
        super().__init__()
        self.settings = settings = recipe.network
        self.encoder = build_encoder(recipe)
        self.framing = self.encoder.framing
        width, classes = settings.width, len(task.classes)
        self.register_buffer("membership", torch.tensor(task.membership).float(), persistent=False)
        self.frame_head = nn.Linear(width, len(task.findings))
        head = SoftmaxHead if settings.head == "softmax" else DirichletHead
        self.classifier = head(2 * width, classes if settings.pooled_classes else 1)
        self.mahalanobis = MahalanobisHead(
            2 * width, classes, settings.distance_rank, settings.unit_centroids
        )
        self.quality_head = nn.Linear(2 * width, len(QUALITY))
        self.matrix = MatrixHead(2 * width, classes) if settings.head == "matrix" else None

    def forward(self, waveform: Tensor) -> Outputs:
        """Run the model on (batch, samples), of any whole number of strides."""
        return self.heads(self.encoder.frames(waveform))

    def heads(self, encoded: Tensor) -> Outputs:
        """Run the heads on the encoder's (batch, frames, width)."""
        frames = self.frame_head(encoded)
        windows = self.windows(encoded)
        # The mean hears what lasts, and the maximum what is brief.
        embeddings = torch.cat([windows.mean(dim=2), windows.amax(dim=2)], dim=2)
        # The heads for uncertainty only read the encoder, so they cannot cost it any accuracy.
        read_only = embeddings.detach() if self.training else embeddings
        scores, alpha = self._classify(frames, read_only)
        distances = self.mahalanobis(read_only.flatten(0, 1)).unflatten(0, read_only.shape[:2])
        return Outputs(frames, scores, alpha, distances, self.quality_head(embeddings), embeddings)

    def windows(self, frames: Tensor) -> Tensor:
        """Turn (batch, frames, ...) into (batch, windows, a window's frames, ...)."""
        return frames.unfold(1, self.framing.window_frames, self.framing.hop_frames).transpose(2, 3)

    def window_scores(self, frames: Tensor) -> Tensor:
        """Pool frames' logits, so that a finding in a tenth of the frames scores as they do."""
        return self.windows(frames).logsumexp(dim=2) - peak_offset(self.framing.window_frames)

    def _classify(self, frames: Tensor, embeddings: Tensor) -> tuple[Tensor, Tensor]:
        scores, alpha = self.window_scores(frames), self.classifier(embeddings)
        if not self.settings.pooled_classes:
            # The head says how much evidence there is, and the scores share it out. With an output
            # for each class, a rare class's is driven to where it has no slope, and stays there.
            shares = (scores.detach() @ self.membership.T).softmax(dim=2)
            alpha = 1 + (alpha - 1) * shares
        if self.matrix is not None and not self.training:  # It is fitted after the rest.
            shares = self.matrix(embeddings.flatten(0, 1)).unflatten(0, embeddings.shape[:2])
            alpha = as_alpha(shares, alpha.sum(dim=2, keepdim=True))
            scores = self._log_odds(alpha)
        if self.settings.pooled_classes:
            scores = (self._log_odds(alpha) + self.windows(frames).amax(dim=2)) / 2
        return scores, alpha

    def _log_odds(self, alpha: Tensor) -> Tensor:
        return ((alpha @ self.membership) / (alpha @ (1 - self.membership))).log()

    def for_export(self, power_steps: int = 300) -> "Network":
        """Make a copy on the CPU, with the norms converged and folded into plain convolutions."""
        network = copy.deepcopy(self).cpu().eval()
        converge_norms(network, power_steps)
        fold_norms(network)
        return network.requires_grad_(False)
