"""Pooling and the heads, as a graph. All of it is float."""

import math
from collections.abc import Sequence

import numpy as np

from edgeuq_export.graph.ir import Tensor, joined
from edgeuq_export.graph.streaming import Series
from edgeuq_export.weights import Heads, MatrixHead

# A plain classifier is given as a Dirichlet so sharp that it has no epistemic part.
SOFTMAX_EVIDENCE = 1e4
LEAST_EVIDENCE = 1e-3
_LINEAR_FROM = 30.0  # softplus is then the identity, and exp is still finite
_DIGAMMA_SHIFT = 6


def frames_of(last_stage: Series) -> Tensor:
    """Return (frames, width) for the whole window."""
    return last_stage.whole().in_float().reshape(last_stage.length, -1)


def pooled(frames: Tensor) -> Tensor:
    return joined([frames.mean(0), frames.max(0)], 1)


def peak_offset(frames: int) -> float:
    """Take the log of a tenth of a window's frames, over which their odds are shared."""
    return math.log(frames / 10)


def classified(embedding: Tensor, frame_logits: Tensor, heads: Heads) -> tuple[Tensor, Tensor]:
    """Draw each finding's score and each class's concentration, as the network computes them."""
    logits, strongest = embedding.dense(*heads.classes), frame_logits.max(0)
    if heads.softmax:
        alpha = logits.softmax() * SOFTMAX_EVIDENCE + LEAST_EVIDENCE
    else:
        alpha = (logits.at_most(_LINEAR_FROM).exp() + 1).log().at_least(logits) + 1
    scores = (frame_logits - strongest).exp().sum(0).log() + strongest
    scores = scores - peak_offset(frame_logits.shape[0])
    if not heads.pooled_classes:
        alpha = (scores @ heads.membership.T).softmax() * (alpha - 1) + 1
    if heads.matrix is not None:
        alpha = _matrix_chances(embedding, heads.matrix) * alpha.sum(1) + LEAST_EVIDENCE
        scores = _log_odds(alpha, heads)
    if heads.pooled_classes:
        scores = (_log_odds(alpha, heads) + strongest) * 0.5
    return scores, alpha


def _log_odds(alpha: Tensor, heads: Heads) -> Tensor:
    return ((alpha @ heads.membership) / (alpha @ ~heads.membership)).log()


def distances_of(embedding: Tensor, heads: Heads) -> Tensor:
    classes = len(heads.membership)
    return embedding.dense(*heads.distances).square().reshape(classes, -1).sum(1).reshape(1, -1)


def uncertainty_of(alpha: Tensor) -> Tensor:
    """Return aleatoric (the expected entropy) and epistemic (the rest of the entropy), in nats."""
    classes, total = alpha.shape[1], alpha.sum(1)
    values = joined([alpha, total], 1).reshape(-1, 1)
    # digamma(values + 1), by the recurrence and then the asymptotic series.
    large = values + (_DIGAMMA_SHIFT + 0.5)
    steps = (1 / (values + np.arange(1, _DIGAMMA_SHIFT + 1))).sum(1)
    digamma = large.log() + (1 / 24) / large.square() - steps
    terms = joined([digamma, values.log() - digamma], 1)
    gaps = terms.part(0, classes, 1) - terms.part(0, 0, classes)
    return ((alpha / total) @ gaps).at_least(0)


def features_of(shape: Series, stages: Sequence[Series], embedding: Tensor) -> Tensor:
    """Join the spectrum's mean and spread, and each stage's mean.

    The embedding has the last one's.
    """
    last = embedding.part(1, 0, embedding.shape[1] // 2)
    return joined([*_mean_and_spread(shape), *map(_stage_mean, stages[:-1]), last], 1)


def _mean_and_spread(series: Series) -> tuple[Tensor, Tensor]:
    """Join the moments of each hop, so that a stream need not keep its frames."""
    fresh, bands = min(series.length, series.tensor.shape[0]), series.tensor.shape[1]
    hops, rest = divmod(series.length, fresh)

    def moments(frames: int, count: int) -> Tensor:
        """Describe the newest `frames` of each of the last `count` hops."""
        mean = (rows := series.last(frames)).mean(0)
        return Series(joined([mean, (rows - mean).square().mean(0)], 1), count).whole()

    parts = moments(fresh, hops)
    if rest:
        parts = joined([parts, moments(rest, hops + 1).part(0, 0, 1)], 0)
    shares = np.array([[fresh] * hops + [rest] * bool(rest)]) / series.length
    means, variances = parts.part(1, 0, bands), parts.part(1, bands, bands)
    mean = shares @ means
    return mean, (shares @ (variances + (means - mean).square()) + 1e-6).sqrt()


def _stage_mean(stage: Series) -> Tensor:
    _, frames, bands, channels = stage.tensor.shape
    rows = stage._replace(tensor=stage.tensor.reshape(frames, -1)).whole()
    return rows.in_float().mean(0).reshape(bands, channels).mean(0)


def _matrix_chances(embedding: Tensor, head: MatrixHead) -> Tensor:
    column = ((embedding - head.mean) / head.scale).dense(head.first.weights).reshape(-1, 1)
    output = column * head.first.weights.sum(axis=0) + head.first.bias
    for weights, bias in head.path:
        squashed = output.tanh()
        output = weights.T @ _trace_one(squashed.transposed() @ squashed) @ weights + bias
    symmetric = (output + output.transposed()) * 0.5
    norm = (symmetric.square().reshape(1, -1).sum(1) + 1e-12).sqrt()
    logarithm = symmetric / (norm / head.largest_norm).at_least(1)

    scaled, identity = logarithm / 2**head.squarings, np.eye(logarithm.shape[0])
    power = scaled / head.taylor_terms + identity
    for term in range(head.taylor_terms - 1, 0, -1):
        power = scaled @ power / term + identity
    for _ in range(head.squarings):
        power = power @ power

    classes = len(head.targets)
    gaps = _trace_one(power).reshape(1, -1) - head.targets.reshape(classes, -1)
    log_gaps = logarithm.reshape(1, -1) - head.log_targets.reshape(classes, -1)
    return ((gaps * log_gaps).sum(1).reshape(1, -1) / (-2 * head.temperature)).softmax()


def _trace_one(matrix: Tensor) -> Tensor:
    return matrix / ((matrix * np.eye(matrix.shape[0])).reshape(1, -1).sum(1) + 1e-12)
