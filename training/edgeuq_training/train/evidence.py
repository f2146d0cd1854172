"""Fitting the Dirichlet head again, on the finished encoder."""

import torch
from numpy.random import Generator
from torch import Tensor
from torch.nn import functional

from edgeuq_training.config.sections import TrainingSettings
from edgeuq_training.datasets.frame_labels import UNKNOWN
from edgeuq_training.nn.heads import EVIDENCE_GAIN, DirichletHead
from edgeuq_training.nn.network import Network
from edgeuq_training.train import losses
from edgeuq_training.train.batches import Feed

_BATCH = 32
_STEPS = 600
_LEARNING_RATE = 0.02
_CROSS_ENTROPY_WEIGHT = 0.3
_RIDGE = 0.01


def refit_evidence(
    network: Network, feed: Feed, settings: TrainingSettings, rng: Generator
) -> None:
    embeddings, labels = [], []
    with torch.no_grad():
        for _ in range(-(-settings.head_crops // _BATCH)):
            crops, prepared, _ = feed.batch(_BATCH, rng)
            frames = network.eval().encoder(prepared, crops.waveform.shape[1])
            known = crops.classes != UNKNOWN
            embeddings.append(network.window_embeddings(frames)[known])
            labels.append(crops.classes[known])
    fit_head(network.classifier, torch.cat(embeddings), torch.cat(labels), settings.kl_weight)


def fit_head(head: DirichletHead, embeddings: Tensor, labels: Tensor, kl_weight: float) -> None:
    """Fit the head from nothing, so that every class can have evidence.

    Early in training a rare class is always wrong. Its softplus is then driven to where it has no
    slope, and never comes back. Cross-entropy before the softplus always has a slope.
    """
    mean, spread = embeddings.mean(dim=0), embeddings.std(dim=0) + 1e-3
    inputs = (embeddings - mean) / spread
    weight, bias = (torch.zeros_like(p, requires_grad=True) for p in head.linear.parameters())
    descent = torch.optim.Adam([weight, bias], _LEARNING_RATE)
    schedule = torch.optim.lr_scheduler.CosineAnnealingLR(descent, _STEPS)
    for _ in range(_STEPS):
        logits = functional.linear(inputs, weight, bias)
        alpha = 1 + functional.softplus(EVIDENCE_GAIN * logits)
        loss = losses.dirichlet_likelihood(alpha, labels)
        loss = loss + kl_weight * losses.dirichlet_kl(alpha, labels)
        loss = loss.mean() + _CROSS_ENTROPY_WEIGHT * functional.cross_entropy(logits, labels)
        descent.zero_grad()
        torch.autograd.backward(loss + _RIDGE * weight.square().sum())
        descent.step()
        schedule.step()
    with torch.no_grad():
        head.linear.weight.copy_(weight / spread)
        head.linear.bias.copy_(bias - head.linear.weight @ mean)
