"""The training loop: seeded, saved after each epoch, and the same whether or not it resumed."""

import sys
import time
from dataclasses import replace
from pathlib import Path

import torch
from torch import Tensor

from edgeuq.bundle.task import Task
from edgeuq.errors import DataError
from edgeuq_training import distributed
from edgeuq_training.config.recipe import Recipe, digest
from edgeuq_training.datasets.frame_labels import UNKNOWN
from edgeuq_training.nn.checkpoint import Checkpoint, save_checkpoint
from edgeuq_training.nn.matrix.fitting import fit_matrix_head
from edgeuq_training.nn.network import Network
from edgeuq_training.nn.spectral_norm import converge_norms
from edgeuq_training.progress import progress
from edgeuq_training.sampling.crops import Batch
from edgeuq_training.train import losses
from edgeuq_training.train.embeddings import embed
from edgeuq_training.train.optimiser import Optimiser
from edgeuq_training.train.predictions import teachers_logits, unheard_changes
from edgeuq_training.train.pretraining.workers import pretrain
from edgeuq_training.train.run import TrainingRun, seeded
from edgeuq_training.train.validation import Validation
from edgeuq_training.train.warm_start import new_weights, start_or_resume

_POWER_STEPS = 100
_OVERLAP_WEIGHT = 0.5
_LEAST_EVIDENCE = 0.01
_LEAST_WINDOWS = 10  # of a class, since a few hard ones may rightly get no evidence
_ENDLESS = 2**62  # crops, where no teacher's predictions are needed for them


def train(recipe: Recipe, run: TrainingRun, path: Path) -> Checkpoint:
    """Train the teachers and then the recipe, going on from the checkpoint at `path` if any."""
    state = start_or_resume(recipe, run, path)
    if state.finished:
        return state
    settings, network = recipe.training, state.network.to(run.device)
    teachers = train_teachers(recipe, run)
    crops = run.crops(recipe, network.framing)
    taught = teachers_logits(teachers, recipe, crops, run) if teachers else None
    validation = Validation(run.dataset_for(recipe), network.framing, recipe.data.dataset)
    if state.epochs_done < settings.pretrain_epochs:
        pretrain(network, crops, settings)
        state.epochs_done = settings.pretrain_epochs
    optimiser = Optimiser(network, settings, run.device, new_weights(state))
    if state.resume:
        optimiser.restore(state.resume)

    for epoch in range(state.epochs_done - settings.pretrain_epochs, settings.epochs):
        started_s, rng = time.process_time(), seeded(settings.seed, epoch, distributed.rank())
        losses_seen, evidence = [], []
        for step in progress(range(settings.steps_per_epoch), f"{recipe.name} on {run.device}"):
            done = (epoch + step / settings.steps_per_epoch) / settings.epochs
            size = settings.batch_size // distributed.count()
            numbers = rng.integers(_ENDLESS if taught is None else len(taught), size=size)
            batch = crops.batch(numbers, unheard_changes(recipe, rng))
            with optimiser.mixed:
                encoded = network.train().encoder.frames(batch.waveform)
            logits = None if taught is None else taught[numbers]
            loss, own = _loss(network, encoded, batch, logits, recipe, done)
            losses_seen.append(optimiser.step(loss, done))
            evidence.append(own)

        if not (loss := torch.stack(losses_seen).mean()).isfinite():
            raise DataError("the loss is not finite: lower training.learning_rate")
        require_evidence(torch.cat(evidence), state.task)
        state.epochs_done += 1
        state.resume = None if state.finished else optimiser.state()
        if state.finished:
            _finish(state, run)
        state.cpu_s += time.process_time() - started_s
        if distributed.rank() == 0:
            save_checkpoint(state, path)
            heading = f"{recipe.name}, epoch {epoch + 1} of {settings.epochs}: loss {loss:.3f}"
            print(f"{heading}; {validation.line(network)}", file=sys.stderr, flush=True)
        distributed.copy_from_first(network)
    return state


def _loss(
    network: Network,
    encoded: Tensor,
    batch: Batch,
    taught: Tensor | None,
    recipe: Recipe,
    done: float,
) -> tuple[Tensor, Tensor]:
    """Return the loss, and each labelled window's evidence for its class, with NaN elsewhere."""
    outputs = network.heads(encoded)
    loss = losses.findings_loss(outputs, batch, recipe)
    if taught is not None:
        teachers = losses.distillation_loss(
            outputs, taught, network.window_scores(taught), batch, recipe
        )
        loss = torch.lerp(teachers, loss, recipe.distillation.labels)
    loss = loss + recipe.training.quality_weight * losses.quality_loss(outputs, batch)

    known = batch.classes != UNKNOWN
    alpha, labels = outputs.alpha[known], batch.classes[known]
    loss = loss + losses.uncertainty_loss(alpha, outputs.distances[known], labels, done)
    if recipe.sensor_kind == "microphone":  # A chest's distances survive int8 without it.
        loss = loss + _OVERLAP_WEIGHT * network.mahalanobis.overlap()
    network.mahalanobis.update_centroids(outputs.embeddings[known], labels)
    own = torch.nn.functional.one_hot(labels, alpha.shape[1]).bool()
    return loss, torch.where(own, alpha.detach() - 1, torch.nan)


def require_evidence(evidence: Tensor, task: Task) -> None:
    """Stop if a class had windows in an epoch, and the Dirichlet head had evidence for none."""
    evidence = torch.cat(distributed.gathered(evidence.cpu()))  # Every rank stops, or none does.
    for name, column in zip(task.classes, evidence.T, strict=True):
        own = column[~column.isnan()]
        if len(own) >= _LEAST_WINDOWS and own.max() < _LEAST_EVIDENCE:
            raise DataError(
                f"the Dirichlet head has no evidence for {name!r} in any of its {len(own)} "
                "windows: add recordings of that class, or lower training.learning_rate"
            )


def _finish(state: Checkpoint, run: TrainingRun) -> None:
    network, recipe = state.network, state.recipe
    converge_norms(network, _POWER_STEPS)
    if network.matrix is not None:
        seeded(recipe.training.seed)
        splits = ("train", "validation" if run.manifest.labelled("validation") else "calibration")
        windows = [embed(network, run.manifest.labelled(split), state.task) for split in splits]
        fit_matrix_head(network.matrix.cpu(), *windows)
        network.to(run.device)


def train_teachers(recipe: Recipe, run: TrainingRun) -> list[Checkpoint]:
    members = (member for teacher in recipe.teachers for member in recipe.recipes_of(teacher))
    return [train_in_work_folder(member, run) for member in members]


def with_folds(state: Checkpoint, run: TrainingRun) -> Checkpoint:
    """Add the networks that cross-fitting calibrates on: the recipe, less each fold in turn."""
    if state.folds:
        return state
    recipes = map(state.recipe.without_fold, range(1, state.recipe.data.cross_fit + 1))
    folds = [train_in_work_folder(recipe, run).network.for_export() for recipe in recipes]
    # They are stored in half precision, and must give the same bundle once they are read back.
    for network in folds:
        network.load_state_dict({name: v.half() for name, v in network.state_dict().items()})
    return replace(state, folds=folds)


def train_in_work_folder(recipe: Recipe, run: TrainingRun) -> Checkpoint:
    """Train under a name made from the recipe and the data, so that none is trained twice."""
    run.work.mkdir(parents=True, exist_ok=True)
    name = f"{recipe.name}-{digest(recipe.sha256(), run.identity)[:16]}.pt"
    return train(recipe, run, run.work / name)
