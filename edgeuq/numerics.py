"""Array types and the logistic function, which every layer shares."""

import numpy as np
from numpy.typing import NDArray

Floats = NDArray[np.float64]


Flags = NDArray[np.bool_]


Indices = NDArray[np.int64]


def logit(chances: Floats) -> Floats:
    return np.log(np.maximum(chances, 1e-300)) - np.log(np.maximum(1 - chances, 1e-15))


def sigmoid(logits: Floats) -> Floats:
    return np.exp(-np.logaddexp(0, -logits))
