"""What a Dirichlet's concentrations say about doubt."""

import numpy as np

from edgeuq.backend import Floats

_SHIFT = 6


def digamma(values: Floats) -> Floats:
    """For positive values, without SciPy: the recurrence, then the asymptotic series."""
    steps = (1 / (values[..., None] + np.arange(_SHIFT))).sum(axis=-1)
    large = values + _SHIFT
    inverse = large**-2
    series = inverse * (1 / 12 - inverse * (1 / 120 - inverse / 252))
    return np.asarray(np.log(large) - 0.5 / large - series - steps)


def split_uncertainty(alpha: Floats) -> tuple[float, float]:
    """Aleatoric (the expected entropy) and epistemic (the rest of the entropy), in nats."""
    total = alpha.sum(keepdims=True)
    mean = alpha / total
    aleatoric = float(mean @ (digamma(total + 1) - digamma(alpha + 1)))
    return aleatoric, float(-mean @ np.log(mean)) - aleatoric
