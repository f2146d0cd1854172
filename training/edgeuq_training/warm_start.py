"""Beginning from the weights of a model that has been trained already."""

from pathlib import Path

import torch

from edgeuq.errors import DataError
from edgeuq.task import Task
from edgeuq_training.checkpoint import Checkpoint, load_checkpoint
from edgeuq_training.network import Network

_SHIPPED = Path(__file__).parent / "checkpoints"


def load_start(name_or_path: str) -> Checkpoint:
    """A shipped model's name, a checkpoint, or a bundle that has its checkpoint beside it."""
    shipped = {path.stem: path for path in _SHIPPED.glob("*.pt")}
    given = Path(name_or_path)
    path = shipped.get(name_or_path, given if given.suffix == ".pt" else Path(f"{given}.pt"))
    if not path.is_file():
        raise DataError(
            f"no model {name_or_path!r} to start from: give one of {', '.join(sorted(shipped))}, "
            "or a float checkpoint (.pt)"
        )
    return load_checkpoint(path)


@torch.no_grad()
def take_over(network: Network, task: Task, start: Checkpoint) -> None:
    """The encoder and the quality outputs, and each head's rows for the names that are shared."""
    old, old_task = start.network, start.task
    try:
        network.encoder.load_state_dict(old.encoder.state_dict())
        network.quality_head.load_state_dict(old.quality_head.state_dict())
    except RuntimeError:
        raise DataError(
            f"the recipe's [audio] and [network] are not those of {start.recipe.name}, its start"
        ) from None
    shared = [name for name in task.findings if name in old_task.findings]
    if not shared:
        return
    findings = [(task.findings.index(name), old_task.findings.index(name)) for name in shared]
    old_classes = {frozenset(old_task.class_findings[n]): i for i, n in enumerate(old_task.classes)}
    sets = (frozenset(task.class_findings[name]) for name in task.classes)
    classes = [(row, old_classes[key]) for row, key in enumerate(sets) if key in old_classes]
    heads = (
        (network.frame_head, old.frame_head, findings),
        (network.classifier, old.classifier, classes),
        (network.mahalanobis, old.mahalanobis, classes),
    )
    for head, old_head, rows in heads:
        for values, old_values in zip(
            head.state_dict().values(), old_head.state_dict().values(), strict=True
        ):
            for row, old_row in rows if values.shape[1:] == old_values.shape[1:] else ():
                values[row] = old_values[old_row]
