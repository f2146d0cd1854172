"""The loss on one batch: the findings, the quality outputs, and the two heads for uncertainty."""

import torch
from torch import Tensor
from torch.distributions import Dirichlet, kl_divergence
from torch.nn import functional

from edgeuq.inference.backend import NOT_CHEST, POOR
from edgeuq_training.config.recipe import Recipe
from edgeuq_training.datasets.frame_labels import SOMEWHERE, UNKNOWN
from edgeuq_training.nn.network import Outputs
from edgeuq_training.sampling.crops import Batch

_KL_WEIGHT = 0.05
TRIPLET_MARGIN = 0.3
_KL_RAMP = 0.5  # of the run
# The chance that a recording's untimed finding lies wholly outside one of its windows.
_ELSEWHERE = 0.05


def findings_loss(outputs: Outputs, batch: Batch, recipe: Recipe) -> Tensor:
    """Take the cross-entropy against the labels, for each window's score and for each frame."""
    scores, marks = outputs.scores, batch.findings
    windows = functional.softplus(torch.where(marks == 0, scores, -scores))
    # A window of an untimed recording may rightly be clear, so it costs no more than that chance.
    somewhere = -(_ELSEWHERE + (1 - _ELSEWHERE) * scores.sigmoid()).log()
    windows = torch.where(marks == SOMEWHERE, somewhere, windows)[marks != UNKNOWN]
    return _mean(windows) + recipe.training.frame_weight * _binary(outputs.frames, batch.frames)


def distillation_loss(
    outputs: Outputs, frames: Tensor, scores: Tensor, batch: Batch, recipe: Recipe
) -> Tensor:
    """Take the cross-entropy against the teachers' logits, which cover unlabelled sound too."""
    heard = batch.quality[:, 0, NOT_CHEST] != 1  # No teacher was taught what other sound holds.
    if recipe.sensor_kind == "microphone":  # Nor did any hear what a recorder has spoiled.
        heard = (batch.quality[..., POOR] == 0).all(dim=1)
    windows, framewise = (
        _mean(
            functional.binary_cross_entropy_with_logits(own, taught.sigmoid(), reduction="none")[
                heard
            ]
        )
        for own, taught in ((outputs.scores, scores), (outputs.frames, frames))
    )
    return windows + recipe.training.frame_weight * framewise


def quality_loss(outputs: Outputs, batch: Batch) -> Tensor:
    """Take the cross-entropy for every quality output, and again for the one that gates most."""
    logits, marks = outputs.quality, batch.quality
    return _binary(logits, marks) + _binary(logits[..., POOR], marks[..., POOR])


def uncertainty_loss(alpha: Tensor, distances: Tensor, labels: Tensor, progress: float) -> Tensor:
    """Add the Dirichlet head's loss and the Mahalanobis head's, on (windows, classes)."""
    kl = kl_weight(progress) * dirichlet_kl(alpha, labels)
    return _mean(dirichlet_likelihood(alpha, labels) + kl + triplet(distances, labels))


def kl_weight(progress: float) -> float:
    """Hold the KL term back at first, or the head would give no evidence."""
    return _KL_WEIGHT * min(1.0, progress / _KL_RAMP)


def dirichlet_likelihood(alpha: Tensor, labels: Tensor) -> Tensor:
    """Take the negative log of the label's expected probability, for each window."""
    return alpha.sum(dim=1).log() - alpha.gather(1, labels[:, None])[:, 0].log()


def dirichlet_kl(alpha: Tensor, labels: Tensor) -> Tensor:
    """Take the KL divergence from a flat Dirichlet of the evidence given to wrong classes.

    It is the penalty of Sensoy et al., "Evidential Deep Learning to Quantify Classification
    Uncertainty" (2018).
    """
    wrong = torch.where(functional.one_hot(labels, alpha.shape[1]).bool(), 1.0, alpha)
    # Validation would raise on a diverged step, before the loop can say what to put right.
    evidence = Dirichlet(wrong, validate_args=False)
    return kl_divergence(evidence, Dirichlet(torch.ones_like(wrong)))


def triplet(squared_distances: Tensor, labels: Tensor, margin: float = TRIPLET_MARGIN) -> Tensor:
    """Ask that each window's own centroid be nearer than each other one, by `margin`."""
    distances = (squared_distances + 1e-12).sqrt()
    own = distances.gather(1, labels[:, None])
    hinges = (own - distances + margin).relu()
    return hinges.scatter(1, labels[:, None], 0.0).sum(dim=1)


def _binary(logits: Tensor, marks: Tensor) -> Tensor:
    known = (marks == 0) | (marks == 1)
    return _mean(functional.softplus(torch.where(marks == 0, logits, -logits))[known])


def _mean(values: Tensor) -> Tensor:
    """Take the mean, or zero for a batch in which no target is known."""
    return values.sum() / max(1, values.numel())
