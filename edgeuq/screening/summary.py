"""One recording boiled down: whether it can be used, and what it holds."""

from collections import Counter
from dataclasses import dataclass, replace

from edgeuq.bundle.spec import Spec
from edgeuq.numerics import Floats
from edgeuq.result import Event
from edgeuq.screening.counting import Totals
from edgeuq.screening.gates import Fault
from edgeuq.screening.pooling import Pool, Tally
from edgeuq.screening.rules import LEAST_JUDGED_SHARE, LEAST_SHARE_FOR_NONE, SLACK_STRIDES


@dataclass(frozen=True)
class TakeScores:
    findings: Floats  # (findings,), calibrated probabilities
    aleatoric: float
    epistemic: float
    unfamiliarity: float
    quality: float
    events: tuple[Event, ...]
    likeliest_moments: tuple[Event, ...]  # one for each finding


@dataclass(frozen=True)
class TakeSummary:
    fault: Fault | None  # why it cannot be used
    measures: TakeScores | None  # None where there was no window of sound
    sign: bool  # whether anything in it rules the negative class out
    judged_s: float
    span_s: tuple[float, float]
    totals: Totals | None = None  # for a whole take of a model that counts


def summarise(
    tally: Tally, spec: Spec, span_s: tuple[float, float], fault: Fault | None = None
) -> TakeSummary:
    """Sum up a recording as one take. A `fault` makes the take unusable, whatever else it holds."""
    judged, heard, totals = tally.judged, tally.heard, tally.totals(span_s[1])
    fault = fault or ("empty" if span_s[1] == 0 else _fault_of(tally, totals, spec, span_s[1]))
    if not heard.windows:
        return TakeSummary(fault, None, False, 0.0, span_s, totals)

    pool = judged if judged.windows else heard
    events = [_within(event, span_s[1]) for t in pool.trackers.values() for event in t.events()]
    aleatoric, epistemic, _, _ = pool.means()
    _, _, unfamiliarity, quality = heard.means()
    moments = tuple(_within(t.likeliest_moment(), span_s[1]) for t in pool.trackers.values())
    measures = TakeScores(
        pool.findings(), aleatoric, epistemic, unfamiliarity, quality, tuple(events), moments
    )
    sign = _holds_a_sign(judged, judged if fault else heard, spec)
    judged_s = totals.judged_s if totals else judged.coverage.seconds_until(span_s[1])
    return TakeSummary(fault, measures, sign, judged_s, span_s, totals)


def _protected(finding: str, spec: Spec) -> bool:
    return finding in spec.protected_findings and not spec.task.counted


def _within(event: Event, end_s: float) -> Event:
    """Cut an event at the audio's end, since frames can reach into the padding."""
    if event.end_s <= end_s:
        return event
    return replace(event, start_s=round(min(event.start_s, end_s), 3), end_s=round(end_s, 3))


def _fault_of(tally: Tally, totals: Totals | None, spec: Spec, end_s: float) -> Fault | None:
    if spec.task.counted and (tally.judged.findings() >= spec.thresholds.findings).any():
        return None  # a cough that was heard stands, whatever the rest was like
    judged_s = tally.judged.coverage.seconds_until(end_s)
    if judged_s < spec.min_judged_s - SLACK_STRIDES * spec.framing.stride_s:
        return _commonest(tally.faults) if tally.faults else "too_short"
    if totals:
        return _fault_of_no_events(tally, totals.judged_s, spec, end_s)
    # Silence before and after a take is no mark against it. Other refused sound is.
    noisy = tally.faults.copy()
    del noisy["silent"]
    if noisy and judged_s < LEAST_JUDGED_SHARE * tally.heard.coverage.seconds_until(end_s):
        return _commonest(noisy)
    return None


def _fault_of_no_events(tally: Tally, judged_s: float, spec: Spec, end_s: float) -> Fault | None:
    """Say why a count of none cannot stand.

    It speaks for the whole recording, so most of that must have been heard.
    """
    if judged_s <= LEAST_SHARE_FOR_NONE * end_s:
        if tally.faults:
            return _commonest(tally.faults)
        # With no window refused, the rest is a stream's gaps, or audio that awaits its window.
        if end_s - judged_s > spec.framing.window_s:
            return "silent"
    heard_in_noise = tally.faults["noise"] and any(
        tracker.events() for tracker in tally.heard.trackers.values()
    )
    return "noise" if heard_in_noise else None


def _commonest(faults: Counter[Fault]) -> Fault:
    return faults.most_common(1)[0][0]


def _holds_a_sign(judged: Pool, wider: Pool, spec: Spec) -> bool:
    """Tell whether anything rules the negative class out.

    A protected finding counts in the `wider` pool too.

    Rubbing sounds like crackles, but little that spoils a window sounds like a wheeze.
    """
    if not judged.windows:
        return False
    limits = spec.thresholds
    for index, name in enumerate(spec.task.findings):
        pool = wider if _protected(name, spec) else judged
        if (
            judged.strongest_segment()[index] >= 0.5
            or pool.strongest_window()[index] >= limits.window_signs[index]
            or any(e.confidence >= limits.confident_event for e in pool.trackers[name].events())
        ):
            return True
    return False
