"""The training loop: seeded, saved after each epoch, and the same whether or not it resumed."""

import time
from dataclasses import replace
from pathlib import Path

import torch
from tqdm import tqdm

from edgeuq.errors import DataError
from edgeuq_training import distributed
from edgeuq_training.config.recipe import Recipe, digest
from edgeuq_training.datasets.rosters import roster_after_training
from edgeuq_training.nn.checkpoint import (
    Checkpoint,
    load_checkpoint,
    locate_checkpoint,
    save_checkpoint,
)
from edgeuq_training.nn.matrix.fitting import fit_matrix_head
from edgeuq_training.nn.network import Network
from edgeuq_training.nn.spectral_norm import converge_norms
from edgeuq_training.train.batches import Feed, open_feed, seeded
from edgeuq_training.train.embeddings import embed
from edgeuq_training.train.evidence import refit_evidence
from edgeuq_training.train.objective import Objective, Supervised
from edgeuq_training.train.optimiser import Optimiser
from edgeuq_training.train.pretraining.workers import SelfSupervised
from edgeuq_training.train.run import TrainingRun
from edgeuq_training.train.warm_start import move_back, take_over

_AVERAGE_EVERY = 10
_POWER_STEPS = 100


def train(recipe: Recipe, material: TrainingRun, path: Path) -> Checkpoint:
    """Train the teachers and then the recipe, going on from the checkpoint at `path` if any."""
    state = _start_or_resume(recipe, material, path)
    distributed.check_agreement(
        (recipe.sha256(), material.identity, state.epochs_done),
        "the recipe, the data or the checkpoint: give them the same, and one folder that all share",
    )
    if state.finished:
        return state
    settings, network = recipe.training, state.network.to(material.device)
    teachers = train_teachers(recipe, material)
    if recipe.distillation.inherit and not state.epochs_done:
        # All but the teacher's further context blocks, which the student has no place for.
        network.load_state_dict(teachers[0].network.state_dict(), strict=False)
    feed = open_feed(recipe, material, network.encoder, teachers)

    seeded(settings.seed)
    if state.epochs_done < settings.pretrain_epochs:
        workers = SelfSupervised(network.framing, recipe.network.width)
        _run(state, workers, range(settings.pretrain_epochs), feed, material, path)
    seeded(settings.seed)
    objective = Supervised(recipe, [teacher.recipe.network.width for teacher in teachers])
    _run(
        state, objective, range(settings.pretrain_epochs, settings.all_epochs), feed, material, path
    )
    return state


def train_teachers(recipe: Recipe, material: TrainingRun) -> list[Checkpoint]:
    members = [member for teacher in recipe.teachers for member in recipe.recipes_of(teacher)]
    deaf_to_fold = [m for m in members if recipe.data.held_out in (0, m.data.held_out)]
    return [train_in_work_folder(member, material) for member in deaf_to_fold]


def with_folds(state: Checkpoint, material: TrainingRun) -> Checkpoint:
    """Add the networks that cross-fitting calibrates on: the recipe, less each fold in turn."""
    if state.folds:
        return state
    recipes = map(state.recipe.without_fold, range(1, state.recipe.data.cross_fit + 1))
    folds = [train_in_work_folder(recipe, material).network.for_export() for recipe in recipes]
    # They are stored in half precision, and must give the same bundle once they are read back.
    for network in folds:
        network.load_state_dict({name: v.half() for name, v in network.state_dict().items()})
    return replace(state, folds=folds)


def train_in_work_folder(recipe: Recipe, material: TrainingRun) -> Checkpoint:
    """Train under a name made from the recipe and the data, so that none is trained twice."""
    material.work.mkdir(parents=True, exist_ok=True)
    name = f"{recipe.name}-{digest(recipe.sha256(), material.identity)[:16]}.pt"
    return train(recipe, material, material.work / name)


def _start_or_resume(recipe: Recipe, material: TrainingRun, path: Path) -> Checkpoint:
    if recipe.training.batch_size % distributed.count():
        raise DataError(
            f"{recipe.name}'s batch_size of {recipe.training.batch_size} cannot be shared evenly "
            f"among {distributed.count()} processes"
        )
    task = material.manifest.task
    if not path.exists():
        torch.manual_seed(recipe.training.seed)
        network = Network(recipe, task)
        start = load_checkpoint(locate_checkpoint(recipe.start)) if recipe.start else None
        if start:
            take_over(network, task, start)
        roster = roster_after_training(recipe, material.manifest, start.roster if start else None)
        return Checkpoint(recipe, task, *material.identity, network, roster=roster)
    state = load_checkpoint(path)
    if state.recipe != recipe or (state.data_sha256, state.other_sound) != material.identity:
        changed = "another recipe" if state.recipe != recipe else "other data"
        raise DataError(
            f"{path} was trained with {changed}: choose another --out, or delete it to start again"
        )
    return state


def _run(
    state: Checkpoint,
    objective: Objective,
    epochs: range,
    feed: Feed,
    material: TrainingRun,
    path: Path,
) -> None:
    settings = state.recipe.training
    descent = Optimiser(state.network, objective, settings, material.device)
    distributed.copy_from_first(state.network)
    if state.resume:
        descent.restore(state.resume)
    supervised, per_epoch = isinstance(objective, Supervised), settings.steps_per_epoch
    steps = len(epochs) * per_epoch
    first_averaged = steps * (1 - settings.averaged_share) if supervised else steps
    doing = "training" if supervised else "pretraining"
    bar = tqdm(
        total=steps,
        initial=(state.epochs_done - epochs.start) * per_epoch,
        desc=f"{doing} {state.recipe.name} on {material.device}",
        disable=distributed.rank() > 0,
        mininterval=1,
    )
    with bar:
        for epoch in range(state.epochs_done, epochs.stop):
            started_s = time.process_time()
            rng, losses = seeded(settings.seed, epoch, distributed.rank()), []
            first = (epoch - epochs.start) * per_epoch
            for step in range(first, first + per_epoch):
                batch = feed.batch(settings.batch_size // distributed.count(), rng)
                losses.append(descent.step(batch, step / steps))
                if step >= first_averaged and (steps - 1 - step) % _AVERAGE_EVERY == 0:
                    descent.add_to_average()
                bar.update()
            loss = torch.stack(losses).mean()
            if not loss.isfinite():
                raise DataError("the loss is not finite: lower training.learning_rate")
            bar.set_postfix(loss=f"{loss:.3f}")
            state.epochs_done += 1
            state.resume = descent.state() if state.epochs_done < epochs.stop else None
            if state.finished:
                _finish(state, descent, feed, material)
            state.cpu_s += time.process_time() - started_s
            if distributed.rank() == 0:
                save_checkpoint(state, path)
            distributed.copy_from_first(state.network)


def _finish(state: Checkpoint, descent: Optimiser, feed: Feed, material: TrainingRun) -> None:
    descent.take_average()
    network, recipe = state.network, state.recipe
    if recipe.start and recipe.training.start_share:
        start = load_checkpoint(locate_checkpoint(recipe.start))
        start.network.to(material.device)
        move_back(network, state.task, start, recipe.training.start_share)
    converge_norms(network, _POWER_STEPS)
    if recipe.training.head_crops:
        refit_evidence(network, feed, recipe.training, seeded(recipe.training.seed))
    if network.matrix is not None:
        seeded(recipe.training.seed)
        splits = (
            "train",
            "validation" if material.manifest.labelled("validation") else "calibration",
        )
        windows = [embed(network, material.manifest.labelled(s), state.task) for s in splits]
        fit_matrix_head(network.matrix.cpu(), *windows)
        network.to(material.device)
