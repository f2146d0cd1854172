"""Fitting a small classifier on fixed embeddings."""

import copy
from collections.abc import Callable
from typing import NamedTuple

import torch
from torch import Tensor, nn
from torch.nn import functional

from edgeuq_training.nn.matrix.head import MatrixHead

_STEPS = 800
_CHECK_EVERY = 40
_BATCH = 64
_LEARNING_RATE = 0.002
_TEMPERATURES = torch.logspace(-3, 2, 201)


class Embedded(NamedTuple):
    embeddings: Tensor  # (windows, width)
    labels: Tensor  # (windows,)


def fit_classifier(
    model: nn.Module,
    loss: Callable[[Embedded], Tensor],
    logits: Callable[[Tensor], Tensor],
    training: Embedded,
    held_out: Embedded,
) -> None:
    """Train a classifier, and keep the weights of the best accuracy on `held_out`, as the paper
    does.
    """
    optimiser = torch.optim.Adam(model.parameters(), _LEARNING_RATE)
    best, weights = -1.0, model.state_dict()
    for step in range(1, _STEPS + 1):
        rows = torch.randint(len(training.labels), (_BATCH,))
        optimiser.zero_grad()
        loss(Embedded(training.embeddings[rows], training.labels[rows])).backward()
        optimiser.step()
        if step % _CHECK_EVERY == 0:
            with torch.no_grad():
                right = logits(held_out.embeddings).argmax(dim=1) == held_out.labels
            if (accuracy := right.float().mean().item()) >= best:
                best, weights = accuracy, copy.deepcopy(model.state_dict())
    model.load_state_dict(weights)


def fit_matrix_head(head: MatrixHead, training: Embedded, held_out: Embedded) -> None:
    def loss(batch: Embedded) -> Tensor:
        logits, divergences = head.both_paths(batch.embeddings)
        own = divergences.gather(1, batch.labels[:, None])
        return (functional.cross_entropy(logits, batch.labels) + own.mean()) / 2

    head.set_targets(*training)
    fit_classifier(head, loss, lambda rows: head.both_paths(rows)[0], training, held_out)
    with torch.no_grad():
        _, divergences = head.both_paths(held_out.embeddings)
    head.temperature.fill_(fit_temperature(-divergences, held_out.labels))


def fit_temperature(logits: Tensor, labels: Tensor) -> float:
    losses = torch.stack([functional.cross_entropy(logits / t, labels) for t in _TEMPERATURES])
    return _TEMPERATURES[losses.argmin()].item()
