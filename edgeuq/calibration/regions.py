"""Where a source's recordings lie, so that a new one can be told to belong to it or not."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from edgeuq.bundle.familiarity import low_rank
from edgeuq.bundle.spec import Region
from edgeuq.numerics import Floats

_RANK = 8
_FOLDS = 10
_WINDOWS_EACH = 5  # so that a long recording does not outweigh the rest
_WITHIN_REACH = 0.95  # of the source's own recordings
_ENOUGH = 100  # recordings; fewer show too little of what is usual, so the reach is wider


def fit_region(spectra: Sequence[Floats], patients: Sequence[str]) -> Region:
    """Fit a region to each recording's (windows, bands).

    A fit flatters its own recordings, so the reach comes from patients who were held out.
    """
    spectra = [own[np.linspace(0, len(own) - 1, _WINDOWS_EACH).astype(int)] for own in spectra]
    folds = np.unique(patients, return_inverse=True)[1]
    folds = (folds if folds.any() else np.arange(len(folds))) % _FOLDS
    distances = []
    for fold in np.unique(folds):
        region = _shape(np.array(spectra)[folds != fold])
        distances += [
            np.mean([*map(region.distance, own)]) for own in np.array(spectra)[folds == fold]
        ]
    reach = np.quantile(distances, _WITHIN_REACH) * max(1, _ENOUGH / len(spectra)) ** 0.2
    return replace(_shape(np.array(spectra)), reach=round(float(reach), 3))


def _shape(recordings: Floats) -> Region:
    windows = np.concatenate(recordings)
    rank = min(_RANK, len(recordings) // 4)
    directions, variances = low_rank(np.cov(windows, rowvar=False), rank)
    axes = directions * np.sqrt((1 / variances[-1] - 1 / variances[:-1]).clip(min=0))[:, None]
    centre, axes = windows.mean(axis=0).round(6).tolist(), axes.round(6).tolist()
    return Region(tuple(centre), tuple(map(tuple, axes)), float(variances[-1]), reach=1.0)
