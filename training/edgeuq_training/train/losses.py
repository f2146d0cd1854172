"""The method's losses. Each gives one value for each window."""

import math

import torch
from torch import Tensor
from torch.nn import functional

_KL_RAMP = 0.5


def dirichlet_likelihood(alpha: Tensor, labels: Tensor) -> Tensor:
    """The negative log of the label's expected probability."""
    return alpha.sum(dim=1).log() - alpha.gather(1, labels[:, None])[:, 0].log()


def dirichlet_kl(alpha: Tensor, labels: Tensor) -> Tensor:
    """KL from the flat Dirichlet, of the evidence that was given to wrong classes."""
    classes = alpha.shape[1]
    wrong = torch.where(functional.one_hot(labels, classes).bool(), 1.0, alpha)
    total = wrong.sum(dim=1, keepdim=True)
    log_normaliser = total[:, 0].lgamma() - wrong.lgamma().sum(dim=1) - math.lgamma(classes)
    return log_normaliser + ((wrong - 1) * (wrong.digamma() - total.digamma())).sum(dim=1)


def kl_ramp(progress: float) -> float:
    """Held back at first, or the head would learn to give no evidence at all."""
    return min(1.0, progress / _KL_RAMP)


def triplet(squared_distances: Tensor, labels: Tensor, margin: float) -> Tensor:
    """The own centroid must be nearer than each other one, by `margin`."""
    distances = (squared_distances + 1e-12).sqrt()
    own = distances.gather(1, labels[:, None])
    hinges = (own - distances + margin).relu()
    return hinges.scatter(1, labels[:, None], 0.0).sum(dim=1)
