"""Pooled evidence to one answer: accept, or ask for a new recording and say why."""

import numpy as np

from edgeuq import messages
from edgeuq.pooling import Pool, Tally
from edgeuq.result import Event, ModelInfo, Reason, Result
from edgeuq.spec import Spec

# The time under the windows is a whole number of strides, so it can fall just short of the file's.
_SLACK_STRIDES = 1


def decide(
    tally: Tally,
    spec: Spec,
    model: ModelInfo,
    span_s: tuple[float, float],
    fault: Reason | None = None,
) -> Result:
    """Answer for the audio in `tally`. A `fault` refuses it, whatever else it holds."""
    task = spec.task
    reason = fault or _unusable(tally, spec)
    pool = tally.judged if tally.judged.windows else tally.heard
    label = probabilities = findings = confidence = aleatoric = epistemic = unfamiliarity = None
    events: list[Event] = []
    message = ""

    if pool.windows:
        chances = pool.findings()
        findings = dict(zip(task.findings, chances.tolist(), strict=True))
        probabilities = dict(
            zip(task.classes, task.class_probabilities(chances).tolist(), strict=True)
        )
        aleatoric, epistemic, _ = pool.doubts()
        *_, unfamiliarity = tally.heard.doubts()
        sure = _names(chances >= spec.thresholds.findings, spec)
        if not (reason or sure or _is_clear(probabilities[task.negative], tally.heard, spec)):
            reason = "low_confidence"

        # Doubt between "wheeze" and "both" is no doubt about the wheeze.
        guess = sure or _names(chances >= 0.5, spec)
        confidence = float(np.prod([findings[name] for name in guess]))
        if not guess:
            confidence = probabilities[task.negative]
        if reason:
            events = tally.heard.events()
        else:
            label, events = task.class_of(sure), _locate(pool, sure)
            possible = [name for name in _names(chances >= 0.5, spec) if name not in sure]
            message = messages.accepted(sure, possible, task)

    if reason:
        message = messages.refused(reason, spec, empty=span_s[1] == 0)
    return Result(
        decision="rerecord" if reason else "accept",
        label=label,
        reason=reason,
        message=message,
        probabilities=probabilities,
        findings=findings,
        confidence=confidence,
        aleatoric=aleatoric,
        epistemic=epistemic,
        unfamiliarity=unfamiliarity,
        events=tuple(sorted(events, key=lambda event: (event.start_s, event.label))),
        judged_s=round(tally.judged.coverage.seconds, 3),
        start_s=round(span_s[0], 3),
        end_s=round(span_s[1], 3),
        model=model,
    )


def _unusable(tally: Tally, spec: Spec) -> Reason | None:
    """Why the audio cannot be judged at all, if that is so."""
    least_s = spec.min_judged_s - _SLACK_STRIDES * spec.framing.stride_s
    # Silence before and after a take is no mark against it. Other refused sound is.
    noisy = tally.faults.copy()
    del noisy["silent"]
    if noisy.total() > tally.judged.windows:
        return noisy.most_common(1)[0][0]
    if tally.judged.coverage.seconds < least_s:
        return tally.faults.most_common(1)[0][0] if tally.faults else "too_short"
    return "poor_quality" if tally.breathing.seconds < least_s else None


def _is_clear(probability: float, heard: Pool, spec: Spec) -> bool:
    """Any sign rules the negative class out, even in a window that was not fit to judge."""
    thresholds = spec.thresholds
    return (
        probability >= thresholds.negative
        and bool((heard.strongest_segment() < 0.5).all())
        and all(event.confidence < thresholds.confident_event for event in heard.events())
    )


def _names(chosen: np.ndarray, spec: Spec) -> list[str]:
    return [name for name, flag in zip(spec.task.findings, chosen, strict=True) if flag]


def _locate(pool: Pool, findings: list[str]) -> list[Event]:
    trackers = [pool.trackers[name] for name in findings]
    return [event for t in trackers for event in t.events() or [t.likeliest_moment()]]
