"""The rule that accepts, for one take or several. Screening and calibration both call it."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from edgeuq.backend import Floats
from edgeuq.spec import Thresholds

Flags = NDArray[np.bool_]

MAX_TAKES = 3


class Verdicts(NamedTuple):
    """The state after each take."""

    findings: Floats  # (..., takes, findings), pooled probabilities
    sure: Flags  # (..., takes, findings), the findings that are accepted
    clear: Flags  # (..., takes), whether the negative class is accepted


def apply_policy(findings: Floats, usable: Flags, signs: Flags, thresholds: Thresholds) -> Verdicts:
    """Pool usable takes by their mean odds, as segments are pooled.

    Takes of one chest share their errors, so multiplying odds would be far too sure. An accepted
    finding stays accepted, and a sign in any take rules the negative class out for good: asking
    until a take sounds clear would only pick out the lucky one.
    """
    odds = np.where(usable[..., None], findings / np.maximum(1 - findings, 1e-15), 0)
    counts = usable.cumsum(axis=-1)
    mean_odds = odds.cumsum(axis=-2) / np.maximum(counts, 1)[..., None]
    pooled = mean_odds / (1 + mean_odds)
    highest = np.maximum.accumulate(pooled, axis=-2)
    sure = highest >= thresholds.findings
    clear = (1 - pooled).prod(axis=-1) >= thresholds.negative
    clear &= (counts > 0) & (signs.cumsum(axis=-1) == 0) & ~sure.any(axis=-1)
    return Verdicts(np.where(sure, highest, pooled), sure, clear)
