"""Fitting a small classifier on fixed embeddings."""

import copy
from collections.abc import Callable
from typing import NamedTuple

import torch
from torch import Tensor, nn
from torch.nn import functional

from edgeuq_training.nn.matrix.head import MatrixHead

_STEPS = 1000
_CHECK_EVERY = 100
_BATCH = 64
_LEARNING_RATE = 0.003  # ten times this saturates the matrix path for good
_CONTRAST_TEMPERATURE = 0.1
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
    """Train on balanced classes, and keep the weights of the best balanced accuracy on `held_out`.

    By plain accuracy, which the paper goes by, calling every window normal is hard to beat.
    """
    optimiser = torch.optim.Adam(model.parameters(), _LEARNING_RATE)
    schedule = torch.optim.lr_scheduler.CosineAnnealingLR(optimiser, _STEPS)
    best, weights, chances = -1.0, model.state_dict(), _balancing(training.labels)
    for step in range(1, _STEPS + 1):
        rows = torch.multinomial(chances, _BATCH, replacement=True)
        optimiser.zero_grad()
        loss(Embedded(training.embeddings[rows], training.labels[rows])).backward()
        optimiser.step()
        schedule.step()
        if step % _CHECK_EVERY == 0 or step == _STEPS:
            with torch.no_grad():
                right = logits(held_out.embeddings).argmax(dim=1) == held_out.labels
            if (accuracy := _balancing(held_out.labels)[right].sum().item()) >= best:
                best, weights = accuracy, copy.deepcopy(model.state_dict())
    model.load_state_dict(weights)


def _balancing(labels: Tensor) -> Tensor:
    """Return weights that sum to 1, and to the same for each class."""
    return functional.normalize(1 / labels.bincount()[labels], p=1, dim=0)


def fit_matrix_head(
    head: MatrixHead, training: Embedded, held_out: Embedded, *, contrastive: bool = True
) -> None:
    """Fit the head. Without `contrastive` the loss is the paper's alone.

    That only pulls a prediction towards its own class's matrix. Those matrices are much alike, so
    their mean is a prediction that suits it nearly as well, and that tells no classes apart.
    """

    def loss(batch: Embedded) -> Tensor:
        logits, divergences = head.both_paths(batch.embeddings)
        own = divergences.gather(1, batch.labels[:, None]).mean()
        apart = functional.cross_entropy(-divergences / _CONTRAST_TEMPERATURE, batch.labels)
        return (functional.cross_entropy(logits, batch.labels) + own + contrastive * apart) / 2

    head.set_targets(*training)
    fit_classifier(head, loss, head, training, held_out)
    with torch.no_grad():
        _, divergences = head.both_paths(held_out.embeddings)
    head.temperature.fill_(fit_temperature(-divergences, held_out.labels))


def fit_temperature(logits: Tensor, labels: Tensor) -> float:
    losses = torch.stack([functional.cross_entropy(logits / t, labels) for t in _TEMPERATURES])
    return _TEMPERATURES[losses.argmin()].item()
