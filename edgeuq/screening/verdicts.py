"""Takes to a verdict for each finding, as arrays, so that calibration runs the same rule."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from edgeuq.bundle.spec import Source, Spec
from edgeuq.numerics import Flags, Floats, Indices
from edgeuq.screening.rules import LEAST_SITES
from edgeuq.screening.summary import TakeSummary


class Evidence(NamedTuple):
    findings: Floats  # (..., takes, findings)
    peaks: Floats  # (..., takes, findings)
    usable: Flags  # (..., takes)
    sources: Indices  # (..., takes)


class Verdicts(NamedTuple):
    """Verdicts are the state after each take. Every field is (..., takes, findings)."""

    findings: Floats  # pooled probabilities
    present: Flags
    absent: Flags
    signs: Flags
    incurable: Flags  # no take could rule the finding out


def evidence_of(takes: Sequence[TakeSummary], spec: Spec) -> Evidence:
    nothing = np.zeros(len(spec.task.findings))
    return Evidence(
        np.array([take.measures.findings if take.measures else nothing for take in takes]),
        np.array([take.measures.peaks if take.measures else nothing for take in takes]),
        np.array([take.fault is None for take in takes]),
        np.array([take.measures.source if take.measures else 0 for take in takes]),
    )


def verdicts_of(evidence: Evidence, sources: Sequence[Source]) -> Verdicts:
    """Average the odds of the usable takes, and hold them to the strictest of their limits.

    Takes of one chest share their errors, so multiplying odds would be far too sure. A finding
    that was present stays so, and a sign in any take stands for good: asking until a take sounds
    clear would only pick out the lucky one.
    """
    findings, usable = evidence.findings, evidence.usable[..., None]
    limits = np.array([(s.absent, s.present, s.sign) for s in sources])[evidence.sources]
    absent_under = np.minimum.accumulate(np.where(usable, limits[..., 0, :], 1), axis=-2)
    present_from = np.maximum.accumulate(np.where(usable, limits[..., 1, :], 0), axis=-2)
    signs = np.logical_or.accumulate(evidence.peaks >= limits[..., 2, :], axis=-2)

    counts = usable.cumsum(axis=-2)
    odds = np.where(usable, findings / np.maximum(1 - findings, 1e-15), 0)
    mean_odds = odds.cumsum(axis=-2) / np.maximum(counts, 1)
    pooled = mean_odds / (1 + mean_odds)
    sure = np.maximum.accumulate(np.where(pooled >= present_from, pooled, 0), axis=-2)
    present = sure > 0
    absent = (pooled < absent_under) & (counts > 0) & ~signs & ~present
    return Verdicts(np.where(present, sure, pooled), present, absent, signs, absent_under == 0)


def clear_together(negatives: Sequence[float], limit: float) -> bool:
    """Tell whether an examination's sites are negative as a whole, though some are unsure alone.

    `negatives` has each site's probability of the negative class, or 0 for a site that holds a
    sign or had no usable sound. Every site must lean that way.
    """
    enough = limit < 1 and len(negatives) >= LEAST_SITES
    return enough and min(negatives) >= 0.5 and sum(negatives) / len(negatives) >= limit
