"""Beginning from the weights of a model that has been trained already."""

import copy
from collections.abc import Sequence

import torch
from torch import nn

from edgeuq.bundle.task import Task
from edgeuq.errors import DataError
from edgeuq_training.nn.checkpoint import Checkpoint
from edgeuq_training.nn.network import Network


@torch.no_grad()
def take_over(network: Network, task: Task, start: Checkpoint) -> None:
    """Copy the encoder, the quality outputs, and each head's rows for the names that are shared."""
    old, old_task = start.network, start.task
    try:
        network.encoder.load_state_dict(old.encoder.state_dict())
        network.quality_head.load_state_dict(old.quality_head.state_dict())
    except RuntimeError:
        raise DataError(
            f"the recipe's [audio] and [network] are not those of {start.recipe.name}, its start. "
            "To train from nothing, give --from none."
        ) from None
    # Whatever is abnormal in a chest is more like the known findings than like nothing.
    guess = start.recipe.sensor_kind == "stethoscope"
    if not (guess or set(task.findings) & set(old_task.findings)):
        return
    old_sets = [set(old_task.class_findings[name]) for name in old_task.classes]
    findings = [
        [i for i, known in enumerate(old_task.findings) if known == name]
        or list(range(len(old_task.findings) * guess))
        for name in task.findings
    ]
    classes = [
        [i for i, known in enumerate(old_sets) if known == set(task.class_findings[name])]
        or [i for i, known in enumerate(old_sets) if len(known) == 1 and guess]
        for name in task.classes
    ]
    _copy_rows(network.frame_head, old.frame_head, findings)
    _copy_rows(network.classifier, old.classifier, classes)
    _copy_rows(network.mahalanobis, old.mahalanobis, classes)


@torch.no_grad()
def move_back(network: Network, task: Task, start: Checkpoint, share: float) -> None:
    """Move trained weights a share of the way back to where they began.

    That keeps much of what the start did better. The method is from Wortsman et al., "Robust
    Fine-Tuning of Zero-Shot Models" (2022).
    """
    begun = copy.deepcopy(network)
    take_over(begun, task, start)
    for now, then in zip(network.state_dict().values(), begun.state_dict().values(), strict=True):
        if now.is_floating_point():
            now.lerp_(then, share)


def _copy_rows(head: nn.Module, old: nn.Module, sources: Sequence[list[int]]) -> None:
    """Make each row the mean of its sources, if it has any."""
    for values, known in zip(head.state_dict().values(), old.state_dict().values(), strict=True):
        for row, rows in enumerate(sources):
            if rows and values.shape[1:] == known.shape[1:]:
                values[row] = known[rows].mean(dim=0)
