"""Turning scores into probabilities."""

from collections.abc import Sequence

import numpy as np

from edgeuq.numerics import Flags, Floats, sigmoid

_SLOPES = np.geomspace(0.1, 10, 93)
_BISECTIONS = 30
_LARGEST_LOGIT = 200.0
_ANCHOR_LOGITS = np.linspace(-5, 3, 9)


def fit_scaling(
    scores: Sequence[Floats], truth: Flags, earlier: tuple[float, float] | None = None
) -> tuple[float, float]:
    """Find the slope and intercept under which the examples' mean odds best predict `truth`.

    An example is a recording with one score for each segment, or a frame with one score. With
    one score each this is Platt scaling, and like it smooths the targets against overfitting.
    An `earlier` slope and intercept count as nine more examples, which steadies a small sample.
    """
    positives, negatives = truth.sum(), (~truth).sum()
    targets = np.where(truth, (positives + 1) / (positives + 2), 1 / (negatives + 2))
    if earlier:
        scores = [*scores, *((_ANCHOR_LOGITS[:, None] - earlier[1]) / earlier[0])]
        targets = np.append(targets, sigmoid(_ANCHOR_LOGITS))
    lengths = np.array([len(example) for example in scores])
    flat, starts = np.concatenate(scores), np.cumsum(lengths) - lengths
    fits = []
    for slope in _SLOPES:
        logits = np.logaddexp.reduceat(slope * flat, starts) - np.log(lengths)
        intercept = _best_intercept(logits, float(targets.mean()))
        logits += intercept
        fits.append(((np.logaddexp(0, logits) - targets * logits).sum(), float(slope), intercept))
    return min(fits)[1:]


def _best_intercept(logits: Floats, mean_target: float) -> float:
    """Find the intercept at which the mean prediction is the mean target, where the likelihood
    peaks.
    """
    low, high = -_LARGEST_LOGIT, _LARGEST_LOGIT
    for _ in range(_BISECTIONS):
        middle = (low + high) / 2
        low, high = (
            (middle, high) if sigmoid(logits + middle).mean() < mean_target else (low, middle)
        )
    return (low + high) / 2
