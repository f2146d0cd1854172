"""The loss on one batch, from labels and from teachers."""

import math
from collections.abc import Sequence
from contextlib import AbstractContextManager
from typing import Any

import torch
from torch import Tensor, nn
from torch.nn import functional

from edgeuq.audio.framing import Framing
from edgeuq.inference.backend import NOT_CHEST, POOR
from edgeuq_training.config.recipe import Recipe
from edgeuq_training.datasets.frame_labels import SOMEWHERE, UNKNOWN
from edgeuq_training.nn.network import Network
from edgeuq_training.train import distillation, losses
from edgeuq_training.train.batches import Batch

_SOMEWHERE_WEIGHT = 0.1
_SOMEWHERE_FRAMES = 4
_PEAK_SHARE = 0.1
_FALSE_PEAK_FRAMES = 2
_EDGE_FRAMES = 4  # beside a mark, where a finding's own edge may lie
_ENCODER_STAGE = 0.85  # of a staged run; the classifier gets the rest

Autocast = AbstractContextManager[Any]


class Objective(nn.Module):
    """The objective has weights of its own, which serve training alone."""

    def schedule(self, progress: float) -> float:
        """Say how far along its course the learning rate is."""
        return progress

    def forward(self, network: Network, batch: Batch, progress: float, mixed: Autocast) -> Tensor:
        """Give the loss.

        `progress` runs from 0 to 1, and `mixed` lowers the precision of what runs under it.
        """
        raise NotImplementedError


class Supervised(Objective):
    def __init__(self, recipe: Recipe, teacher_widths: Sequence[int]) -> None:
        super().__init__()
        self._settings, self._weights = recipe.training, recipe.distillation
        self._label_weight = recipe.distillation.labels if teacher_widths else 1.0
        self._evidential = recipe.network.head != "softmax"
        if teacher_widths:
            self.projection = nn.Linear(recipe.network.width, sum(teacher_widths))

    def schedule(self, progress: float) -> float:
        if self._settings.order == "joint":
            return progress
        start, end = (0, _ENCODER_STAGE) if progress < _ENCODER_STAGE else (_ENCODER_STAGE, 1)
        return (progress - start) / (end - start)

    def forward(self, network: Network, batch: Batch, progress: float, mixed: Autocast) -> Tensor:
        joint = self._settings.order == "joint"
        train_encoder = joint or progress < _ENCODER_STAGE
        network.train(train_encoder)
        with torch.set_grad_enabled(train_encoder), mixed:
            frames = network.encoder(batch.prepared, batch.crops.waveform.shape[1]).float()
        embeddings = network.window_embeddings(frames)
        terms = self._encoder_terms(network, frames, embeddings, batch) if train_encoder else []
        if joint or not train_encoder:
            alpha = network.classifier(embeddings)
            terms += self._classifier_terms(alpha, batch, self.schedule(progress))
        return torch.stack(terms).sum()

    def _encoder_terms(
        self, network: Network, frames: Tensor, embeddings: Tensor, batch: Batch
    ) -> list[Tensor]:
        settings, crops = self._settings, batch.crops
        known = crops.classes != UNKNOWN
        embedding, labels = embeddings[known], crops.classes[known]
        network.mahalanobis.update_centroids(embedding, labels)
        triplet = losses.triplet(network.mahalanobis(embedding), labels, settings.triplet_margin)
        logits, quality = network.frame_head(frames), network.quality_head(embeddings)
        terms = [
            settings.triplet_weight * _mean(triplet),
            settings.frame_weight * self._label_weight * _binary_loss(logits, crops.frames),
            settings.quality_weight * _binary_loss(quality[..., POOR], crops.quality[..., POOR]),
            settings.quality_weight * _binary_loss(quality, crops.quality),
        ]
        if settings.peak_weight:
            peaks = _peaks(logits, network.framing)[known]
            loss = _binary_loss(peaks, network.membership[labels])
            terms.append(settings.peak_weight * self._label_weight * loss)
        elif (crops.frames == SOMEWHERE).any():
            weight = settings.frame_weight * self._label_weight * _SOMEWHERE_WEIGHT
            terms.append(weight * _somewhere_loss(logits, crops.frames == SOMEWHERE))
        if settings.false_peak_weight:
            terms.append(settings.false_peak_weight * _false_peak_loss(logits, crops.frames))
        if batch.teachers:
            mean = distillation.frame_mean_loss(logits, batch.teachers)
            features = distillation.feature_loss(self.projection(frames), batch.teachers)
            terms += [
                settings.frame_weight * self._weights.mean * _mean(mean[_chests(batch)]),
                self._weights.features * features.mean(),
            ]
        return terms

    def _classifier_terms(self, alpha: Tensor, batch: Batch, progress: float) -> list[Tensor]:
        known = batch.crops.classes != UNKNOWN
        labelled = (alpha[known], batch.crops.classes[known])
        terms = [self._label_weight * _mean(losses.dirichlet_likelihood(*labelled))]
        if self._evidential:
            kl_weight = self._settings.kl_weight * losses.kl_ramp(progress)
            terms.append(self._label_weight * kl_weight * _mean(losses.dirichlet_kl(*labelled)))
        if batch.teachers:
            spread = distillation.spread_of(torch.stack([t.alpha for t in batch.teachers]))
            mean = distillation.window_mean_loss(alpha, spread)
            disagreement = distillation.disagreement_loss(alpha, spread)
            terms += [
                self._weights.mean * _mean(mean[_chests(batch)]),
                self._weights.disagreement * _mean(disagreement[_chests(batch)]),
            ]
        return terms


def _chests(batch: Batch) -> Tensor:
    """Flag the chests, since no teacher was taught what findings another sound has."""
    return batch.crops.quality[:, 0, NOT_CHEST] != 1


def _mean(values: Tensor) -> Tensor:
    """Give the mean, or zero for a batch in which no target is known."""
    return values.sum() / max(1, values.numel())


def _peaks(logits: Tensor, framing: Framing) -> Tensor:
    """Give (crops, windows, findings): the mean logit of each window's strongest frames."""
    windows = logits.unfold(1, framing.window_frames, framing.hop_frames)
    return windows.topk(math.ceil(_PEAK_SHARE * framing.window_frames)).values.mean(dim=-1)


def _somewhere_loss(logits: Tensor, marked: Tensor) -> Tensor:
    """Ask that a finding with no times be in the strongest few of its frames."""
    strongest = logits.masked_fill(~marked, -torch.inf).topk(_SOMEWHERE_FRAMES, dim=1).values
    return _mean(functional.softplus(-strongest[strongest.isfinite()]))


def _false_peak_loss(logits: Tensor, marks: Tensor) -> Tensor:
    """Push down each crop's strongest clear frames.

    One such frame is a false event, yet it is next to nothing in the mean over all frames.
    """
    marked = (marks != 0).float().transpose(1, 2)
    near = functional.max_pool1d(marked, 2 * _EDGE_FRAMES + 1, 1, _EDGE_FRAMES).transpose(1, 2)
    strongest = logits.masked_fill(near > 0, -torch.inf).topk(_FALSE_PEAK_FRAMES, dim=1).values
    return _mean(functional.softplus(strongest[strongest.isfinite()]))


def _binary_loss(logits: Tensor, targets: Tensor) -> Tensor:
    known = (targets == 0) | (targets == 1)
    return _mean(
        functional.binary_cross_entropy_with_logits(
            logits[known], targets[known].float(), reduction="none"
        )
    )
