"""How well the breath must repeat before its rate is given."""

from dataclasses import replace

import numpy as np

from edgeuq.bundle.spec import Spec
from edgeuq.calibration.labelled import Labelled
from edgeuq.screening.chest.breathing import rate_of
from edgeuq_training.evaluation.breathing import annotated_rate, is_right

_RIGHT_SHARE = 0.9  # against marks that are themselves rough
_LIMITS = np.arange(0.3, 0.7, 0.01)  # Noise alone can reach the first.
_LEAST_RECORDINGS = 50


def with_breathing_limit(spec: Spec, data: Labelled) -> Spec:
    """Choose the lowest limit at which 90% of the rates are right. Too few leave the default."""
    rows = []
    for recording, readings in data:
        bands = [window.bands for window in readings.windows if window.bands is not None]
        if bands and (true := annotated_rate(recording)):
            rate, periodicity = rate_of(np.concatenate(bands), spec.framing.stride_s)
            rows += [(periodicity, is_right(rate, true))] if rate else []
    if len(rows) < _LEAST_RECORDINGS:
        return spec
    periodicity, right = np.array(rows).T
    fitting = (
        x
        for x in _LIMITS
        if right[periodicity >= x].sum() >= _RIGHT_SHARE * (periodicity >= x).sum()
    )
    return replace(spec, least_periodicity=round(float(next(fitting, _LIMITS[-1])), 2))
