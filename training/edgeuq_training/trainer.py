"""The training loop: seeded, saved after each epoch, and the same whether or not it resumed."""

import math
from collections.abc import Sequence
from pathlib import Path

import numpy as np
import torch
from sklearn.metrics import roc_auc_score
from torch import Tensor
from torch.nn import functional
from tqdm import tqdm

from edgeuq.audio import read_mono
from edgeuq.errors import DataError
from edgeuq.manifest import Manifest
from edgeuq_training import losses
from edgeuq_training.batches import Batch, CropSampler
from edgeuq_training.checkpoint import Checkpoint, load_checkpoint, save_checkpoint
from edgeuq_training.network import Network
from edgeuq_training.recipe import Recipe, TrainingSettings
from edgeuq_training.targets import UNKNOWN

_WARM_UP = 0.05
_KL_RAMP = 0.5
_ENCODER_STAGE = 0.85  # of a staged run; the classifier gets the rest
_BREATHING_WEIGHT = 0.5
_MAX_GRADIENT_NORM = 5.0


def choose_device(name: str | None) -> torch.device:
    try:
        device = torch.device(name or ("cuda" if torch.cuda.is_available() else "cpu"))
        torch.zeros(1, device=device)
    except (AssertionError, RuntimeError) as error:
        raise DataError(f"cannot train on {name!r}: {str(error).splitlines()[0]}") from None
    return device


def train(recipe: Recipe, manifest: Manifest, path: Path, device: torch.device) -> Checkpoint:
    """Train up to the recipe's last epoch, going on from the checkpoint at `path` if any."""
    state = _start_or_resume(recipe, manifest, path)
    if state.finished:
        return state
    settings, network = recipe.training, state.network.to(device)
    framing = network.framing
    sampler = CropSampler(manifest.labelled("train"), manifest.task, framing, recipe)
    validation = [
        (torch.from_numpy(read_mono(r.path, framing.sample_rate)).to(device), bool(r.labels))
        for r in manifest.labelled("validation")
        if r.duration_s >= framing.window_s
    ]
    membership = torch.from_numpy(manifest.task.membership).float().to(device)
    optimiser = torch.optim.AdamW(network.parameters(), weight_decay=settings.weight_decay)
    if state.optimiser:
        optimiser.load_state_dict(state.optimiser)

    per_epoch = settings.steps_per_epoch
    steps = settings.epochs * per_epoch
    with tqdm(
        total=steps, initial=state.epochs_done * per_epoch, desc=f"training on {device}"
    ) as bar:
        while not state.finished:
            rng = np.random.default_rng([settings.seed, state.epochs_done])
            total = 0.0
            for step in range(state.epochs_done * per_epoch, (state.epochs_done + 1) * per_epoch):
                batch = Batch(*(t.to(device) for t in sampler.batch(settings.batch_size, rng)))
                total += _step(
                    network,
                    optimiser,
                    batch,
                    membership,
                    settings,
                    step / steps,
                    rng,
                    recipe.augment.band_mask,
                )
                bar.update()
            if not math.isfinite(total):
                raise DataError("the loss is not finite: lower training.learning_rate")
            state.epochs_done += 1
            state.optimiser = None if state.finished else optimiser.state_dict()
            save_checkpoint(state, path)
            auroc = _validation_auroc(network, validation, membership)
            bar.set_postfix(loss=f"{total / per_epoch:.3f}", validation_auroc=f"{auroc:.3f}")
    return state


def _start_or_resume(recipe: Recipe, manifest: Manifest, path: Path) -> Checkpoint:
    if not path.exists():
        torch.manual_seed(recipe.training.seed)
        return Checkpoint(recipe, manifest.task, manifest.sha256(), Network(recipe, manifest.task))
    state = load_checkpoint(path)
    if state.recipe != recipe or state.data_sha256 != manifest.sha256():
        changed = "another recipe" if state.recipe != recipe else "other data"
        raise DataError(
            f"{path} was trained with {changed}: choose another --out, or delete it to start again"
        )
    return state


def _step(
    network: Network,
    optimiser: torch.optim.Optimizer,
    batch: Batch,
    membership: Tensor,
    settings: TrainingSettings,
    progress: float,
    rng: np.random.Generator,
    band_mask: int,
) -> float:
    train_encoder = train_classifier = True
    if settings.order == "staged":
        train_encoder = progress < _ENCODER_STAGE
        train_classifier = not train_encoder
        start, end = (0, _ENCODER_STAGE) if train_encoder else (_ENCODER_STAGE, 1)
        progress = (progress - start) / (end - start)
    for group in optimiser.param_groups:
        warm_up = min(1, 0.05 + progress / _WARM_UP)
        group["lr"] = settings.learning_rate * warm_up * (1 + math.cos(math.pi * progress)) / 2

    network.train(train_encoder)
    with torch.set_grad_enabled(train_encoder):
        spectrum = network.front_end(batch.waveform).contiguous(memory_format=torch.channels_last)
        if band_mask:
            for row in spectrum:
                width = rng.integers(band_mask + 1)
                low = rng.integers(row.shape[1] - width)
                row[:, low : low + width] = 0
        frames = network.frames_of(network.encoder(spectrum))
        embeddings = network.window_embeddings(frames)
    known = batch.classes != UNKNOWN
    embedding, labels = embeddings[known], batch.classes[known]

    terms = []
    if train_encoder:
        network.mahalanobis.update_centroids(embedding, labels)
        triplet = losses.triplet(network.mahalanobis(embedding), labels, settings.triplet_margin)
        breathing = network.breathing_head(embeddings)[..., 0]
        terms += [
            settings.triplet_weight * _mean(triplet),
            settings.frame_weight * _binary_loss(network.frame_head(frames), batch.frames),
            _BREATHING_WEIGHT * _binary_loss(breathing, batch.breathing),
        ]
    if train_classifier:
        alpha = network.dirichlet(embeddings)
        kl_weight = settings.kl_weight * min(1, progress / _KL_RAMP)
        crop_findings = (alpha / alpha.sum(dim=2, keepdim=True)).mean(dim=1) @ membership
        terms += [
            _mean(losses.dirichlet_likelihood(alpha[known], labels)),
            kl_weight * _mean(losses.dirichlet_kl(alpha[known], labels)),
            settings.recording_weight * _binary_loss(crop_findings.logit(1e-6), batch.recording),
        ]
    loss = torch.stack(terms).sum()
    optimiser.zero_grad()
    loss.backward()
    torch.nn.utils.clip_grad_norm_(network.parameters(), _MAX_GRADIENT_NORM)
    optimiser.step()
    return loss.item()


def _mean(values: Tensor) -> Tensor:
    """Zero, not NaN, for a batch in which no target is known."""
    return values.sum() / max(1, len(values))


def _binary_loss(logits: Tensor, targets: Tensor) -> Tensor:
    known = targets != UNKNOWN
    return _mean(
        functional.binary_cross_entropy_with_logits(
            logits[known], targets[known].float(), reduction="none"
        )
    )


@torch.no_grad()
def _validation_auroc(
    network: Network, recordings: Sequence[tuple[Tensor, bool]], membership: Tensor
) -> float:
    """A quick figure for the progress bar. Reported figures come from the exported bundle."""
    plain = network.for_export(power_steps=0).to(membership.device)
    scores = []
    for audio, _ in recordings:
        whole = audio[None, : len(audio) - len(audio) % plain.framing.stride_samples]
        frames = plain.frames_of(plain.encoder(plain.front_end(whole)))
        alpha = plain.dirichlet(plain.window_embeddings(frames))[0]
        scores.append((alpha[:, membership.any(dim=1)].sum(dim=1) / alpha.sum(dim=1)).mean().item())
    return float(roc_auc_score([abnormal for _, abnormal in recordings], scores))
