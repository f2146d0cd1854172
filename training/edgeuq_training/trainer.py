"""The training loop: seeded, saved after each epoch, and the same whether or not it resumed."""

import math
from collections.abc import Mapping, Sequence
from pathlib import Path

import numpy as np
import torch
from torch import Tensor
from torch.nn import functional
from tqdm import tqdm

from edgeuq.audio import read_mono
from edgeuq.certification import auroc
from edgeuq.errors import DataError
from edgeuq.manifest import Manifest
from edgeuq.quality import POOR
from edgeuq_training import losses
from edgeuq_training.batches import Batch, CropSampler
from edgeuq_training.checkpoint import Checkpoint, load_checkpoint, save_checkpoint
from edgeuq_training.network import Network
from edgeuq_training.other_sound import OtherSound
from edgeuq_training.recipe import Recipe, TrainingSettings
from edgeuq_training.targets import UNKNOWN

_WARM_UP = 0.05
_KL_RAMP = 0.5
_ENCODER_STAGE = 0.85  # of a staged run; the classifier gets the rest
_TWIN_WEIGHT = 3.0
_MAX_GRADIENT_NORM = 5.0


def choose_device(name: str | None) -> torch.device:
    try:
        device = torch.device(name or ("cuda" if torch.cuda.is_available() else "cpu"))
        torch.zeros(1, device=device)
    except (AssertionError, RuntimeError) as error:
        raise DataError(f"cannot train on {name!r}: {str(error).splitlines()[0]}") from None
    return device


def train(
    recipe: Recipe,
    manifest: Manifest,
    other_sound: Mapping[str, Sequence[Path]],
    path: Path,
    device: torch.device,
) -> Checkpoint:
    """Train up to the recipe's last epoch, going on from the checkpoint at `path` if any."""
    state = _start_or_resume(recipe, manifest, tuple(other_sound), path)
    if state.finished:
        return state
    settings, network = recipe.training, state.network.to(device)
    framing = network.framing
    other = OtherSound([p for paths in other_sound.values() for p in paths], framing.sample_rate)
    sampler = CropSampler(manifest, other, framing, recipe)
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
                batch = Batch(
                    *(
                        t.to(device)
                        for t in sampler.batch(settings.batch_size, settings.noisy_twins, rng)
                    )
                )
                total += _step(network, optimiser, batch, settings, step / steps)
                bar.update()
            if not math.isfinite(total):
                raise DataError("the loss is not finite: lower training.learning_rate")
            state.epochs_done += 1
            state.optimiser = None if state.finished else optimiser.state_dict()
            save_checkpoint(state, path)
            score = _validation_auroc(network, validation, membership)
            bar.set_postfix(loss=f"{total / per_epoch:.3f}", validation_auroc=f"{score:.3f}")
    return state


def _start_or_resume(
    recipe: Recipe, manifest: Manifest, other_sound: tuple[str, ...], path: Path
) -> Checkpoint:
    if not path.exists():
        torch.manual_seed(recipe.training.seed)
        return Checkpoint(
            recipe, manifest.task, manifest.sha256(), other_sound, Network(recipe, manifest.task)
        )
    state = load_checkpoint(path)
    if state.recipe != recipe or (state.data_sha256, state.other_sound) != (
        manifest.sha256(),
        other_sound,
    ):
        changed = "another recipe" if state.recipe != recipe else "other data"
        raise DataError(
            f"{path} was trained with {changed}: choose another --out, or delete it to start again"
        )
    return state


def _step(
    network: Network,
    optimiser: torch.optim.Optimizer,
    batch: Batch,
    settings: TrainingSettings,
    progress: float,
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
        both = network.frames(torch.cat([batch.waveform, batch.twins]))
        frames, twin_frames = both.split([len(batch.waveform), len(batch.twins)])
        embeddings = network.window_embeddings(frames)
    known = batch.classes != UNKNOWN
    embedding, labels = embeddings[known], batch.classes[known]

    terms = []
    if train_encoder:
        network.mahalanobis.update_centroids(embedding, labels)
        triplet = losses.triplet(network.mahalanobis(embedding), labels, settings.triplet_margin)
        quality = network.quality_head(embeddings)
        drift = _logits(network, twin_frames) - _logits(network, frames[: len(twin_frames)])
        terms += [
            _TWIN_WEIGHT * _mean(drift.square().mean(dim=1)),
            settings.triplet_weight * _mean(triplet),
            settings.frame_weight * _binary_loss(network.frame_head(frames), batch.frames),
            settings.quality_weight * _binary_loss(quality[..., POOR], batch.quality[..., POOR]),
            settings.quality_weight * _binary_loss(quality, batch.quality),
        ]
    if train_classifier:
        alpha = network.dirichlet(embedding)
        kl_weight = settings.kl_weight * min(1, progress / _KL_RAMP)
        terms += [
            _mean(losses.dirichlet_likelihood(alpha, labels)),
            kl_weight * _mean(losses.dirichlet_kl(alpha, labels)),
        ]
    loss = torch.stack(terms).sum()
    optimiser.zero_grad()
    loss.backward()
    torch.nn.utils.clip_grad_norm_(network.parameters(), _MAX_GRADIENT_NORM)
    optimiser.step()
    return loss.item()


def _logits(network: Network, frames: Tensor) -> Tensor:
    """(crops, values): what a window's scores are made of, which a noise floor should not move."""
    alpha = network.dirichlet(network.window_embeddings(frames))
    strongest = network.frame_head(frames).amax(dim=1)
    return torch.cat([strongest, alpha.log().mean(dim=1)], dim=1)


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
        alpha = plain.dirichlet(plain.window_embeddings(plain.frames(whole)))[0]
        scores.append((alpha[:, membership.any(dim=1)].sum(dim=1) / alpha.sum(dim=1)).mean().item())
    return auroc(np.array([abnormal for _, abnormal in recordings]), np.array(scores))
