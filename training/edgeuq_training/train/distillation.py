"""What teachers say about a crop, and how far a student is from saying it."""

from collections.abc import Sequence
from typing import NamedTuple

import torch
from torch import Tensor
from torch.nn import functional

from edgeuq_training.nn.heads import mean_of
from edgeuq_training.nn.network import Network

_MOST_EVIDENCE = 1000.0  # teachers that agree to the last digit would ask for infinitely much


class Opinion(NamedTuple):
    alpha: Tensor  # (crops, windows, classes)
    frames: Tensor  # (crops, frames, findings), logits
    features: Tensor  # (crops, frames, width)


class Spread(NamedTuple):
    """A spread is a mixture of Dirichlets. Its variances are summed over the classes."""

    mean: Tensor  # (..., classes)
    aleatoric: Tensor  # the mean of the members' variances
    epistemic: Tensor  # the variance of the members' means

    @property
    def evidence(self) -> Tensor:
        """Give the alpha_0 of the one Dirichlet that has this mean and this total variance."""
        widest = (self.mean * (1 - self.mean)).sum(dim=-1)
        return widest / (self.aleatoric + self.epistemic + 1e-12) - 1


def spread_of(alphas: Tensor) -> Spread:
    """Give the spread of (members, ..., classes)."""
    means = mean_of(alphas)
    variances = (means * (1 - means)).sum(dim=-1) / (alphas.sum(dim=-1) + 1)
    mean = means.mean(dim=0)
    return Spread(mean, variances.mean(dim=0), (means - mean).square().sum(dim=-1).mean(dim=0))


def opinion_of(network: Network, frames: Tensor) -> Opinion:
    alpha = network.classifier(network.window_embeddings(frames))
    return Opinion(alpha, network.frame_head(frames), frames)


def window_mean_loss(alpha: Tensor, teachers: Spread) -> Tensor:
    """Give each window's KL divergence of the student's mean from the teachers'."""
    return functional.kl_div(mean_of(alpha).log(), teachers.mean, reduction="none").sum(dim=-1)


def disagreement_loss(alpha: Tensor, teachers: Spread) -> Tensor:
    """Make the student claim little evidence where the teachers disagree.

    The idea is from Malinin et al., "Ensemble Distribution Distillation" (2020).
    """
    wanted = teachers.evidence.clamp(alpha.shape[-1], _MOST_EVIDENCE)
    return (alpha.sum(dim=-1).log() - wanted.log()).square()


def frame_mean_loss(logits: Tensor, teachers: Sequence[Opinion]) -> Tensor:
    chances = torch.stack([teacher.frames.sigmoid() for teacher in teachers]).mean(dim=0)
    return functional.binary_cross_entropy_with_logits(logits, chances, reduction="none")


def feature_loss(projected: Tensor, teachers: Sequence[Opinion]) -> Tensor:
    """Give each frame's mean cosine distance to the teachers' features, less their means."""
    parts = projected.split([teacher.features.shape[2] for teacher in teachers], dim=2)
    likeness = [
        functional.cosine_similarity(part, t.features - t.features.mean(dim=(0, 1)), dim=2)
        for part, t in zip(parts, teachers, strict=True)
    ]
    return 1 - torch.stack(likeness).mean(dim=0)
