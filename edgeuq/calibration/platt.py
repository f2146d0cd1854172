"""Turning scores into probabilities."""

import numpy as np

from edgeuq.numerics import Flags, Floats, sigmoid

_STEPS = 50
_RIDGE = 1e-3
_LEAST_SLOPE = 0.1


def fit_logistic(columns: Floats, truth: Flags, base: Floats | float = 0.0) -> tuple[Floats, float]:
    """Fit logit = base + columns @ weights by Newton's method. Returns the weights and the loss.

    As in Platt scaling, the targets are smoothed against overfitting.
    """
    positives, negatives = truth.sum(), (~truth).sum()
    targets = np.where(truth, (positives + 1) / (positives + 2), 1 / (negatives + 2))
    weights = np.zeros(columns.shape[1])
    for _ in range(_STEPS):
        chances = sigmoid(base + columns @ weights)
        curvature = columns.T * (chances * (1 - chances)) @ columns + _RIDGE * np.eye(len(weights))
        step = np.linalg.solve(curvature, columns.T @ (targets - chances) - _RIDGE * weights)
        weights += step / max(1, np.abs(step).max())  # A whole step from far away can overshoot.
    logits = base + columns @ weights
    return weights, float((np.logaddexp(0, logits) - targets * logits).sum())


def fit_offset(logits: Floats, truth: Flags) -> float:
    return float(fit_logistic(np.ones((len(truth), 1)), truth, logits)[0][0])


def fit_scaling(scores: Floats, truth: Flags) -> tuple[float, float]:
    """Fit Platt's slope and intercept. The slope stays above 0, so that the ranking does too."""
    slope = max(_LEAST_SLOPE, fit_logistic(np.c_[scores, np.ones(len(scores))], truth)[0][0])
    return float(slope), fit_offset(slope * scores, truth)
