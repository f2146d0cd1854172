"""The heads on a window's embedding."""

import torch
from torch import Tensor, nn
from torch.nn import functional

from edgeuq_export.graph.heads import LEAST_EVIDENCE, SOFTMAX_EVIDENCE
from edgeuq_training.distributed import mean_over_ranks

# Softplus grows only linearly, so without a gain evidence builds up too slowly to train.
EVIDENCE_GAIN = 4.0
# A head for the total alone starts with enough, and must move gently or it overshoots to no slope.
_TOTAL_GAIN, _FIRST_TOTAL = 0.25, 10.0
_CENTROID_MOMENTUM = 0.98


class DirichletHead(nn.Module):
    """The head turns (windows, width) into (windows, outputs) of 1 plus evidence.

    It follows "Necessity of Uncertainty Quantification for Audio-driven Healthcare Diagnosis".
    """

    def __init__(self, width: int, outputs: int) -> None:
        super().__init__()
        self.linear = nn.Linear(width, outputs)
        self.gain = EVIDENCE_GAIN if outputs > 1 else _TOTAL_GAIN
        if outputs == 1:
            nn.init.zeros_(self.linear.weight)
            nn.init.constant_(self.linear.bias, _FIRST_TOTAL / self.gain)

    def forward(self, embedding: Tensor) -> Tensor:
        return 1 + functional.softplus(self.gain * self.linear(embedding))


class SoftmaxHead(DirichletHead):
    """A plain classifier is given as a Dirichlet so sharp that it has no epistemic part."""

    def forward(self, embedding: Tensor) -> Tensor:
        return as_alpha(self.linear(embedding).softmax(dim=-1))


def as_alpha(probabilities: Tensor, total: Tensor | float = SOFTMAX_EVIDENCE) -> Tensor:
    return probabilities * total + LEAST_EVIDENCE


class MahalanobisHead(nn.Module):
    """The head turns (windows, width) into (windows, classes) distances, |W_j x - Z_j| squared.

    It follows "Necessity of Uncertainty Quantification for Audio-driven Healthcare Diagnosis".

    The spread of each class is in no loss. It is fitted later, on the quantised graph.
    """

    sums: Tensor
    counts: Tensor

    def __init__(self, width: int, classes: int, rank: int, unit_centroids: bool = False) -> None:
        super().__init__()
        self.unit_centroids = unit_centroids
        self.weight = nn.Parameter(torch.randn(classes, rank, width) / width**0.5)
        self.register_buffer("sums", torch.zeros(classes, rank))
        self.register_buffer("counts", torch.zeros(classes))

    def forward(self, embedding: Tensor) -> Tensor:
        return (self._project(embedding) - self.centroids()).square().sum(dim=2)

    def centroids(self) -> Tensor:
        centroids = self.sums / self.counts.clamp(min=1e-12)[:, None]
        return functional.normalize(centroids, dim=1) if self.unit_centroids else centroids

    def projection(self) -> Tensor:
        """Return the weights at unit scale, as (width, classes * rank)."""
        # With a free scale, a class could shrink W until every input lay on its centroid.
        weight = self.weight / self.weight.square().sum(dim=(1, 2), keepdim=True).sqrt()
        return weight.flatten(0, 1).T

    def overlap(self) -> Tensor:
        """Measure how far each class's directions are from spanning its whole rank.

        The triplet loss alone folds them into one, and int8 rounding then swamps the distances.
        """
        weight = self.projection().T.reshape(self.weight.shape)
        return (weight @ weight.mT).square().sum(dim=(1, 2)).mean()

    @torch.no_grad()
    def update_centroids(self, embedding: Tensor, labels: Tensor) -> None:
        """Move the centroids.

        Sums and counts move apart, so a class that a batch lacks keeps its centroid.
        """
        members = functional.one_hot(labels, len(self.counts)).to(embedding.dtype)
        sums = (self._project(embedding) * members[..., None]).sum(dim=0)
        counts = members.sum(dim=0)
        mean_over_ranks([sums, counts])
        self.sums.lerp_(sums, 1 - _CENTROID_MOMENTUM)
        self.counts.lerp_(counts, 1 - _CENTROID_MOMENTUM)

    def _project(self, embedding: Tensor) -> Tensor:
        return (embedding @ self.projection()).reshape(-1, *self.sums.shape)
