"""Fitting the scalings and thresholds that a bundle's manifest holds."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from edgeuq.backend import Floats
from edgeuq.evidence import sigmoid

Flags = NDArray[np.bool_]

_SLOPES = np.geomspace(0.1, 10, 93)
_BISECTIONS = 30
_LARGEST_LOGIT = 200.0


def fit_scaling(scores: Sequence[Floats], truth: Flags) -> tuple[float, float]:
    """The slope and intercept under which the examples' mean odds best predict `truth`.

    An example is a recording with one score for each segment, or a frame with one score. With
    one score each this is Platt scaling, and like it smooths the targets against overfitting.
    """
    lengths = np.array([len(example) for example in scores])
    flat, starts = np.concatenate(scores), np.cumsum(lengths) - lengths
    positives, negatives = truth.sum(), (~truth).sum()
    targets = np.where(truth, (positives + 1) / (positives + 2), 1 / (negatives + 2))
    fits = []
    for slope in _SLOPES:
        logits = np.logaddexp.reduceat(slope * flat, starts) - np.log(lengths)
        intercept = _best_intercept(logits, float(targets.mean()))
        logits += intercept
        fits.append(((np.logaddexp(0, logits) - targets * logits).sum(), float(slope), intercept))
    return min(fits)[1:]


def _best_intercept(logits: Floats, mean_target: float) -> float:
    """The likelihood peaks where the mean prediction equals the mean target."""
    low, high = -_LARGEST_LOGIT, _LARGEST_LOGIT
    for _ in range(_BISECTIONS):
        middle = (low + high) / 2
        low, high = (
            (middle, high) if sigmoid(logits + middle).mean() < mean_target else (low, middle)
        )
    return (low + high) / 2


def fit_threshold(probabilities: Floats, right: Flags, target_error: float) -> float:
    """The lowest threshold, from 0.5 up, at which the accepted keep to `target_error`.

    Both the counted and the predicted error must keep to it, since few patients make the count
    lucky as often as not. If no threshold does, each answer must meet the target by itself.
    """
    for threshold in np.unique(probabilities[probabilities >= 0.5]):
        accepted = probabilities >= threshold
        counted, predicted = 1 - right[accepted].mean(), 1 - probabilities[accepted].mean()
        if max(counted, predicted) <= target_error:
            return float(threshold)
    return float(min(1.0, max(0.5, 1 - target_error, np.nextafter(probabilities.max(), 1))))
