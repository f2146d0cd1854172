"""One recording boiled down: whether it can be used, and what it holds."""

from dataclasses import dataclass, replace

from edgeuq.bundle.spec import Spec
from edgeuq.numerics import Floats
from edgeuq.result import Event
from edgeuq.screening.gates import Fault
from edgeuq.screening.pooling import Pool, Tally
from edgeuq.screening.totals import Totals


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
    fault = fault or ("empty" if span_s[1] == 0 else tally.fault(span_s[1], totals))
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
    sign = _holds_a_sign(tally, judged if fault else heard, spec)
    judged_s = totals.judged_s if totals else judged.coverage.seconds_until(span_s[1])
    return TakeSummary(fault, measures, sign, judged_s, span_s, totals)


def _within(event: Event, end_s: float) -> Event:
    """Cut an event at the audio's end, since frames can reach into the padding."""
    if event.end_s <= end_s:
        return event
    return replace(event, start_s=round(min(event.start_s, end_s), 3), end_s=round(end_s, 3))


def _holds_a_sign(tally: Tally, wider: Pool, spec: Spec) -> bool:
    """Tell whether anything rules the negative class out.

    A protected finding counts in the `wider` pool too.

    Rubbing sounds like crackles, but little that spoils a window sounds like a wheeze.
    """
    judged, limits = tally.judged, spec.thresholds
    if not judged.windows:
        return False
    for index, name in enumerate(spec.task.findings):
        pool = wider if name in tally.protected else judged
        if (
            judged.strongest_segment()[index] >= 0.5
            or pool.strongest_window()[index] >= limits.window_signs[index]
            or any(e.confidence >= limits.confident_event for e in pool.trackers[name].events())
        ):
            return True
    return False
