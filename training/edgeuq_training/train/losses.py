"""The method's losses. Each gives one value for each window."""

import torch
from torch import Tensor
from torch.distributions import Dirichlet, kl_divergence
from torch.nn import functional

_KL_RAMP = 0.5


def dirichlet_likelihood(alpha: Tensor, labels: Tensor) -> Tensor:
    """Give the negative log of the label's expected probability."""
    return alpha.sum(dim=1).log() - alpha.gather(1, labels[:, None])[:, 0].log()


def dirichlet_kl(alpha: Tensor, labels: Tensor) -> Tensor:
    """Give the KL divergence from a flat Dirichlet, of the evidence that was given to wrong
    classes.

    It is the penalty of Sensoy et al., "Evidential Deep Learning to Quantify Classification
    Uncertainty" (2018).
    """
    wrong = torch.where(functional.one_hot(labels, alpha.shape[1]).bool(), 1.0, alpha)
    # Validation would raise on a diverged step, before the loop can say what to put right.
    evidence = Dirichlet(wrong, validate_args=False)
    return kl_divergence(evidence, Dirichlet(torch.ones_like(wrong)))


def kl_ramp(progress: float) -> float:
    """Give the KL term's weight, which is held back at first or the head would give no evidence."""
    return min(1.0, progress / _KL_RAMP)


def triplet(squared_distances: Tensor, labels: Tensor, margin: float) -> Tensor:
    """Ask that the own centroid be nearer than each other one, by `margin`."""
    distances = (squared_distances + 1e-12).sqrt()
    own = distances.gather(1, labels[:, None])
    hinges = (own - distances + margin).relu()
    return hinges.scatter(1, labels[:, None], 0.0).sum(dim=1)
