"""Fitting how a recording's window scores become one probability."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import product

import numpy as np

from edgeuq.bundle.spec import Calibration, Pooling, Scaling, Spec
from edgeuq.calibration.platt import fit_logistic, fit_scaling
from edgeuq.numerics import Flags, Floats
from edgeuq.screening.chest.pooling import SoftMaximum

_SHARPNESSES = (1.0, 3.0)
_MOST_JOINED = 13  # clear recordings around one, which makes about two minutes
_LEAST_TO_CHOOSE = 200  # recordings; fewer would choose a form by chance


def fit_pooling(
    spec: Spec, scores: Sequence[Floats], truth: Flags, patients: Sequence[str]
) -> Calibration:
    """Fit each finding's pooling to recordings of (windows, findings), and to longer ones.

    A longer one is a recording among clear ones of the same patient, or else of another.
    """
    clear: dict[str, list[Floats]] = {}
    for windows, row, patient in zip(scores, truth, patients, strict=True):
        if not row.any():
            clear.setdefault(patient, []).append(windows)
    rng, joined = np.random.default_rng(0), []
    for windows, patient in list(zip(scores, patients, strict=True))[:: 2 if clear else len(truth)]:
        around = (
            clear.get(patient) or [*clear.values(), [windows]][rng.integers(max(1, len(clear)))]
        )
        picks = rng.integers(len(around), size=rng.integers(2, _MOST_JOINED))
        joined.append(np.concatenate([windows, *(around[pick] for pick in picks)]))
    truth = np.concatenate([truth, truth[::2][: len(joined)]])
    forms = list(product(sorted({1, spec.segment_windows}), _SHARPNESSES))
    forms = forms if len(scores) >= _LEAST_TO_CHOOSE else [(1, _SHARPNESSES[1])]
    best = [
        min(_fit([own[:, i] for own in (*scores, *joined)], has, *form) for form in forms)
        for i, has in enumerate(truth.T)
    ]
    _, slopes, intercepts, *pooling = zip(*best, strict=True)
    return replace(spec.calibration, scores=Scaling(slopes, intercepts), pooling=Pooling(*pooling))


def _fit(
    recordings: Sequence[Floats], truth: Flags, smoothing: int, sharpness: float
) -> tuple[float, float, float, int, float, float]:
    pooled = []
    for windows in recordings:
        maximum = SoftMaximum(smoothing, sharpness)
        for score in windows.tolist():
            maximum.add(score)
        score, log_count = maximum.result()
        # Taking the mean keeps the length from making a finding likelier, or a lasting one less.
        pooled.append((score - log_count / sharpness, 1))
    scores = (columns := np.array(pooled))[:, 0]
    (slope, intercept), loss = fit_logistic(columns, truth)
    if slope <= 0:
        slope, intercept = fit_scaling(scores, truth)
    return loss, float(slope), float(intercept), smoothing, sharpness, float(slope / sharpness)
