"""Where a run's weights begin: at random, at a trained model's, or where the run was stopped."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

import torch
from torch import Tensor, nn

from edgeuq.bundle.task import Task
from edgeuq.errors import DataError
from edgeuq_training import distributed
from edgeuq_training.config.recipe import Recipe
from edgeuq_training.datasets.rosters import roster_after_training
from edgeuq_training.nn.checkpoint import Checkpoint, load_checkpoint, locate_checkpoint
from edgeuq_training.nn.network import Network
from edgeuq_training.train.run import TrainingRun


def start_or_resume(recipe: Recipe, run: TrainingRun, path: Path) -> Checkpoint:
    if recipe.training.batch_size % distributed.count():
        raise DataError(
            f"{recipe.name}'s batch_size of {recipe.training.batch_size} cannot be shared evenly "
            f"among {distributed.count()} processes"
        )
    state = load_checkpoint(path) if path.exists() else _new(recipe, run)
    # Weights from an earlier release keep their own head.
    network = replace(recipe.network, pooled_classes=state.recipe.network.pooled_classes)
    same_recipe = state.recipe == replace(recipe, network=network)
    if not same_recipe or (state.data_sha256, state.other_sound) != run.identity:
        changed = "other data" if same_recipe else "another recipe"
        raise DataError(
            f"{path} was trained with {changed}: choose another --out, or delete it to start again"
        )
    distributed.check_agreement(
        (recipe.sha256(), run.identity, state.epochs_done),
        "the recipe, the data or the checkpoint: give them the same, and one folder that all share",
    )
    return state


def _new(recipe: Recipe, run: TrainingRun) -> Checkpoint:
    torch.manual_seed(recipe.training.seed)
    task = run.manifest.task
    network = Network(recipe, task)
    start = load_checkpoint(locate_checkpoint(recipe.start)) if recipe.start else None
    if start:
        take_over(network, task, start)
    roster = roster_after_training(recipe, run.manifest, start.roster if start else None)
    return Checkpoint(recipe, task, *run.identity, network, roster=roster)


def new_weights(state: Checkpoint) -> list[Tensor]:
    """List what must learn faster than the weights that are only being fine-tuned.

    That is all but a transformer's trunk, or else a frame head with findings that its start lacks.
    """
    if state.recipe.encoder.tuned_transformer:
        named = state.network.named_parameters()
        return [weight for name, weight in named if not name.startswith("encoder.trunk.")]
    if not state.recipe.start:
        return []
    known = load_checkpoint(locate_checkpoint(state.recipe.start)).task.findings
    return [] if {*state.task.findings} <= {*known} else [*state.network.frame_head.parameters()]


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
    # The old releases' heads shaped their encoder, and tell nothing apart once it has moved.
    if not (network.settings.pooled_classes or old.settings.pooled_classes):
        network.classifier.load_state_dict(old.classifier.state_dict())
        _copy_rows(network.mahalanobis, old.mahalanobis, classes)


def _copy_rows(head: nn.Module, old: nn.Module, sources: Sequence[list[int]]) -> None:
    """Make each row the mean of its sources, if it has any."""
    for values, known in zip(head.state_dict().values(), old.state_dict().values(), strict=True):
        for row, rows in enumerate(sources):
            if rows and values.shape[1:] == known.shape[1:]:
                values[row] = known[rows].mean(dim=0).to(values.device)
