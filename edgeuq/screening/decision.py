"""One or more takes to one answer: accept, ask for a new recording and say why, or refer."""

import math
from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from itertools import compress
from typing import NamedTuple

import numpy as np

from edgeuq.bundle.spec import Spec, Thresholds
from edgeuq.numerics import Flags, Floats
from edgeuq.result import Event, ModelInfo, Result
from edgeuq.screening import messages
from edgeuq.screening.gates import reason_for
from edgeuq.screening.rules import LEAST_SITES, MAX_TAKES
from edgeuq.screening.summary import TakeScores, TakeSummary


class Verdicts(NamedTuple):
    """Verdicts are the state after each take."""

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


def clear_together(negatives: Sequence[float], thresholds: Thresholds) -> bool:
    """Tell whether an examination's sites are negative as a whole, though some are unsure alone.

    `negatives` has each site's probability of the negative class, or 0 for a site that holds a
    sign or had no usable sound. Every site must lean that way.
    """
    return (
        thresholds.examination < 1
        and len(negatives) >= LEAST_SITES
        and min(negatives) >= 0.5
        and sum(negatives) / len(negatives) >= thresholds.examination
    )


def policy_inputs(takes: Sequence[TakeSummary], spec: Spec) -> tuple[Floats, Flags, Flags]:
    """Return each take's findings, whether it is usable, and whether it holds a sign."""
    nothing = np.zeros(len(spec.task.findings))
    return (
        np.array([take.measures.findings if take.measures else nothing for take in takes]),
        np.array([take.fault is None for take in takes]),
        np.array([take.sign for take in takes]),
    )


def decide(takes: Sequence[TakeSummary], spec: Spec, model: ModelInfo) -> Result:
    last = takes[-1]
    usable = [take for take in takes if take.fault is None]
    result = Result(
        decision="rerecord",
        label=None,
        reason=reason_for(last.fault) if last.fault else "low_confidence",
        message=messages.refused(last.fault or "low_confidence", spec),
        judged_s=round(sum(take.judged_s for take in usable or [last]), 3),
        start_s=round(last.span_s[0], 3),
        end_s=round(last.span_s[1], 3),
        takes=len(takes),
        model=model,
        cause=last.fault or "low_confidence",
    )
    if totals := _clearest(usable or [last]).totals:
        result = replace(
            result,
            counts=totals.counts,
            per_hour=totals.per_hour,
            bouts=totals.bouts,
            noisy_s=round(totals.noisy_s, 3),
            hours=totals.hours,
        )
    if usable:
        result = _judged(result, takes, spec)
    elif last.measures:
        result = _with_numbers(result, last.measures.findings, [last.measures], spec)

    if result.decision != "accept" and len(takes) >= MAX_TAKES:
        return referral(result, spec)
    message = messages.with_caveat(result.message, spec)
    return result if message == result.message else replace(result, message=message)


def _clearest(takes: Sequence[TakeSummary]) -> TakeSummary:
    """Choose the take to count from, since takes are tries at one answer and are not added up."""
    return max(takes, key=lambda take: max(take.measures.findings) if take.measures else 0)


def referral(refusal: Result, spec: Spec) -> Result:
    """Return the last refusal, once there are no takes left."""
    # A fault of the device says nothing about the person.
    broken = refusal.sign is None and refusal.reason in ("silent", "clipped")
    cause = "no_usable_sound" if broken else "attempts_exhausted"
    message = messages.with_caveat(messages.refused(cause, spec), spec)
    return replace(refusal, decision="refer", reason="attempts_exhausted", message=message)


def _judged(refusal: Result, takes: Sequence[TakeSummary], spec: Spec) -> Result:
    task = spec.task
    verdicts = apply_policy(*policy_inputs(takes, spec), spec.thresholds)
    chances, sure = verdicts.findings[-1], verdicts.sure[-1]
    pooled = [take.measures for take in takes if take.measures and not take.fault]
    result = _with_numbers(refusal, chances, pooled, spec)
    result = replace(result, sign=any(take.sign for take in takes))
    if not (sure.any() or verdicts.clear[-1]):
        erased = not takes[-1].fault and not takes[-1].sign and any(take.sign for take in takes)
        message = messages.refused("takes_disagree", spec) if erased else result.message
        return replace(result, message=message)

    # Of findings that are no class together, the likeliest gives the label.
    label = task.class_of(task.findings[i] for i in (-chances).argsort() if sure[i])
    sure = task.membership[task.classes.index(label)]
    # Doubt between "wheeze" and "both" is no doubt about the wheeze.
    heard, possible = (
        list(compress(task.findings, which)) for which in (sure, ~sure & (chances >= 0.5))
    )
    events = _in_order([e for i in sure.nonzero()[0] for e in _locate(int(i), pooled)])
    counts = Counter(event.label for event in events) if task.counted else None
    shares = None
    if counts is not None and result.counts:
        counts |= Counter(result.counts)  # The list of events may have been cut short.
        take = _clearest([take for take in takes if not take.fault])
        shares = (take.judged_s / take.span_s[1], (result.noisy_s or 0) / take.span_s[1])
    return replace(
        result,
        decision="accept",
        label=label,
        reason=None,
        cause=None,
        message=messages.accepted(heard, possible, spec, counts=counts, shares=shares),
        confidence=_confidence(chances, sure),
        events=events,
    )


def _with_numbers(
    result: Result, chances: Floats, pooled: Sequence[TakeScores], spec: Spec
) -> Result:
    task = spec.task
    probabilities = task.class_probabilities(chances)
    plausible = probabilities >= spec.thresholds.prediction_set
    strongest = max(pooled, key=lambda measures: max(measures.findings))
    return replace(
        result,
        probabilities=dict(zip(task.classes, probabilities.tolist(), strict=True)),
        findings=dict(zip(task.findings, chances.tolist(), strict=True)),
        prediction_set=tuple(compress(task.classes, plausible)),
        confidence=_confidence(chances, chances >= 0.5),
        aleatoric=sum(measures.aleatoric for measures in pooled) / len(pooled),
        epistemic=sum(measures.epistemic for measures in pooled) / len(pooled),
        unfamiliarity=sum(measures.unfamiliarity for measures in pooled) / len(pooled),
        quality=sum(m.quality for m in pooled) / len(pooled) if spec.on_chest else None,
        events=_in_order(strongest.events),
    )


def _confidence(chances: Floats, named: Flags) -> float:
    """Return the chance that each named finding is there or, if none is named, that none is."""
    return math.prod(list(compress(chances.tolist(), named)) or (1 - chances).tolist())


def _locate(finding: int, pooled: Sequence[TakeScores]) -> list[Event]:
    """Find a finding's events, in the take that had it most clearly."""
    clearest = max(pooled, key=lambda measures: measures.findings[finding])
    moment = clearest.likeliest_moments[finding]
    return [event for event in clearest.events if event.label == moment.label] or [moment]


def _in_order(events: Sequence[Event]) -> tuple[Event, ...]:
    return tuple(sorted(events, key=lambda event: (event.start_s, event.label)))
